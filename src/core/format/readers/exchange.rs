//! Sudoku Exchange's share links, where each character of `s` is a digit and the blanks after it.

use crate::core::format::code::{Answer, Code};
use crate::core::format::error::{Problem, Source};
use crate::core::format::setup::{Slot, game};
use crate::core::format::text::{parameter, split_while};

/// A character at index n is the digit n % 10, and then n / 10 blanks.
const ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

pub fn read(code: &Code) -> Answer {
    let (packed, rest) = split_while(parameter(code.text, "s")?, |one| one.is_ascii_alphanumeric());
    if packed.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    match unpack(packed).filter(|(_, more)| more.is_empty()) {
        Some((slots, _)) => Some(game(&slots, "")),
        // These are cells, or a forum has shortened the link's text.
        None if rest.starts_with("..") => None,
        None => {
            code.text.contains("sudokuexchange").then_some(Err(Problem::Damaged(Source::Exchange)))
        }
    }
}

/// The 81 cells at the start of some text, and the rest of it.
pub fn unpack(packed: &str) -> Option<(Vec<Slot>, &str)> {
    let (mut slots, mut characters) = (Vec::new(), packed.chars());
    while slots.len() < 81 {
        let index = ALPHABET.find(characters.next()?)?;
        slots.push(Slot::Given(index % 10));
        slots.resize(slots.len() + index / 10, Slot::Given(0));
    }
    (slots.len() == 81).then_some((slots, characters.as_str()))
}
