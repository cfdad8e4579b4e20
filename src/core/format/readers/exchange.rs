//! Sudoku Exchange's share links, whose `s` holds packed givens.

use crate::core::format::blanks::unpack;
use crate::core::format::code::{Answer, Code};
use crate::core::format::error::{Problem, Source};
use crate::core::format::setup::game;
use crate::core::format::text::{parameter, split_while};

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
