//! Givens as Sudoku Exchange and SudokuPad pack them: each character is a digit and the blanks
//! after it.

use super::setup::Slot;

/// A character at index n is the digit n % 10, and then n / 10 blanks.
const ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

/// The 81 cells at the start of some text, and the rest of it.
pub(super) fn unpack(packed: &str) -> Option<(Vec<Slot>, &str)> {
    let (mut slots, mut characters) = (Vec::new(), packed.chars());
    while slots.len() < 81 {
        let index = ALPHABET.find(characters.next()?)?;
        slots.push(Slot::Given(index % 10));
        slots.resize(slots.len() + index / 10, Slot::Given(0));
    }
    (slots.len() == 81).then_some((slots, characters.as_str()))
}
