//! Grids of candidates, as forums show them and `.sdx` files keep them: nine rows of nine tokens.
//!
//! | Token | Is |
//! |---|---|
//! | `289`, `*28-9` | Candidates, perhaps with marks that point at a pattern |
//! | `<4>` | A given |
//! | `*7*`, `u7`, `+7` | An entry |
//! | `4` | A given, unless the grid writes all its givens as `<4>` |

use crate::core::DigitSet;
use crate::core::format::error::Problem;
use crate::core::format::part::{Found, Part};
use crate::core::format::setup::{self, Slot};
use crate::core::format::text::{Placed, Text, before_remark, names_a_cell, pieces, span};

const SIDE: usize = 9;

/// No puzzle has fewer, so fewer `<4>` only point at some of its givens.
const FEWEST_GIVENS: usize = 17;

pub fn read(text: &Text) -> Vec<Part> {
    let mut parts = Vec::new();
    text.blocks(&mut |_, line| row(line), &mut |block| {
        let is_labels = |row: &[Slot]| row.iter().map(lone_digit).eq((1..=SIDE).map(Some));
        let has_labels = block.rows.len() % SIDE == 1 && is_labels(&block.rows[0].row);
        let rows = &block.rows[has_labels.into()..];
        // Grids that stand apart are cut apart, so that a missing row spoils only its own.
        let stacks = rows.chunk_by(|_, next| next.gap < 2 || rows.len().is_multiple_of(SIDE));
        parts.extend(stacks.flat_map(|stack| stack.chunks(SIDE)).filter_map(grid));
    });
    parts
}

fn grid(rows: &[Placed<Vec<Slot>>]) -> Option<Part> {
    let slots: Vec<_> = rows.iter().flat_map(|placed| placed.row.clone()).collect();
    let found = match rows.iter().position(|placed| placed.row.len() != SIDE) {
        _ if !is_of_candidates(&slots) || rows.len() < 3 => return None,
        Some(index) => {
            let (row, cells) = (index + 1, rows[index].row.len());
            Err(Problem::RowLength { row, cells, needed: SIDE }.on(rows[index].line))
        }
        None if rows.len() < SIDE => {
            Err(Problem::Shape { rows: rows.len(), columns: SIDE }.on(rows[0].line))
        }
        None => position(&slots).map_err(|problem| problem.on(rows[0].line)),
    };
    Some(Part { lines: span(rows), found: found.unwrap_or_else(|e| Found::Damage(e.into())) })
}

fn row(line: &str) -> Option<Vec<Slot>> {
    let line = line.trim_ascii();
    let is_a_word = |word: &str| {
        let word = word.trim_end_matches([')', '.']);
        names_a_cell(word) || (word.len() > 2 && word.bytes().all(|it| it.is_ascii_alphabetic()))
    };
    let (line, remark) = line.split_at(before_remark(line, is_a_word).unwrap_or(line).len());
    // A token too many before a word is the start of the remark, as in `24 clues`.
    let is_before_a_word = remark.trim_start().starts_with(char::is_alphabetic);
    let most = if is_before_a_word { SIDE } else { SIDE + 2 };
    // Outside the outer bars there may be a label and a remark.
    let is_boxed = line.matches('|').count() >= 4;
    let inner = if is_boxed { &line[line.find('|')?..line.rfind('|')?] } else { line };
    let words = pieces(inner, |one| matches!(one, ' ' | '\t' | '|' | ':' | '!'));
    let words =
        words.filter(|word| *word == "." || word.contains(|one: char| one.is_ascii_digit()));
    let mut is_quoted = false;
    let fields = inner.split(|one| {
        is_quoted ^= one == '"';
        !is_quoted && matches!(one, ',' | ';')
    });
    slots(words, most).or_else(|| slots(fields, most))
}

fn slots<'a>(tokens: impl Iterator<Item = &'a str>, most: usize) -> Option<Vec<Slot>> {
    let slots: Vec<_> = tokens.take(most).map(str::trim_ascii).map(slot).collect::<Option<_>>()?;
    // A row with a token too few or too many deserves its message.
    (slots.len().abs_diff(SIDE) <= 1).then_some(slots)
}

fn slot(token: &str) -> Option<Slot> {
    let value = |digit: &u8| usize::from(digit - b'0');
    match token.as_bytes() {
        b"." | b"0" => Some(Slot::Notes(DigitSet::EMPTY)),
        [b'<', digit @ b'1'..=b'9', b'>'] => Some(Slot::Given(value(digit))),
        [b'*', digit @ b'1'..=b'9', b'*'] | [b'u' | b'+', digit @ b'1'..=b'9'] => {
            Some(Slot::Entry(value(digit)))
        }
        bytes => {
            let numbers = bytes.iter().filter(|byte| byte.is_ascii_digit()).map(value);
            let notes = setup::digits(numbers.clone());
            (notes.len() == numbers.count() && !token.contains('.')).then_some(Slot::Notes(notes))
        }
    }
}

fn count(slots: &[Slot], passes: fn(Slot) -> bool) -> usize {
    slots.iter().filter(|&&slot| passes(slot)).count()
}

fn marks_givens(slots: &[Slot]) -> bool {
    count(slots, |slot| matches!(slot, Slot::Given(_))) >= FEWEST_GIVENS
}

/// Candidates stand in place of blanks. Among blanks, or in a cell or two, more digits are a slip.
fn is_of_candidates(slots: &[Slot]) -> bool {
    let blanks = count(slots, |slot| slot == Slot::Notes(DigitSet::EMPTY));
    let undecided = count(slots, |slot| matches!(slot, Slot::Notes(notes) if notes.len() > 1));
    let has_entries = count(slots, |slot| matches!(slot, Slot::Entry(_))) > 0;
    let is_finished = has_entries && blanks == 0 && slots.len() == SIDE * SIDE;
    undecided > blanks.max(2) || marks_givens(slots) || is_finished
}

fn lone_digit(slot: &Slot) -> Option<usize> {
    let Slot::Notes(notes) = slot else { return None };
    Some(notes.only()?.value().into())
}

fn position(slots: &[Slot]) -> Result<Found, Problem> {
    let are_givens = !marks_givens(slots);
    let settle = |slot| lone_digit(slot).filter(|_| are_givens).map_or(*slot, Slot::Given);
    setup::game(&slots.iter().map(settle).collect::<Vec<_>>(), "").map(Found::State)
}
