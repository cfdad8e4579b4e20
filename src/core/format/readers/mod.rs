//! The formats, a file for each.

mod array;
mod barred;
mod candidates;
#[cfg(feature = "page")]
mod daily;
mod drawn;
mod exchange;
mod filler;
mod hodoku;
mod ipuz;
mod json;
mod killer;
mod line;
mod link;
mod open_sudoku;
mod own;
mod sdk;
mod sheet;
mod simple_sudoku;
mod solo;
mod solo_save;
mod spaced;
mod unread;
mod wiki;

use super::code::{self, CodeReader};
use super::part::Reader;
use super::setters;

/// Formats that name themselves come first, and those that accept the most come last.
pub(super) const READERS: &[Reader] = &[
    filler::read,
    ipuz::read,
    solo_save::read,
    killer::read_arrows,
    open_sudoku::read,
    json::read,
    sdk::read,
    simple_sudoku::read,
    own::read_rules,
    |text| code::read(text, CODES, &[array::read, line::read]),
    hodoku::read,
    array::read,
    sheet::read,
    spaced::read,
    barred::read,
    candidates::read,
    drawn::read_with_entries,
    drawn::read,
    line::read,
];

/// The formats of one word, several of which may share a line.
const CODES: &[CodeReader] = &[
    setters::read_link,
    own::read,
    killer::read_code,
    wiki::read,
    exchange::read,
    solo::read,
    unread::read,
    link::read,
    #[cfg(feature = "page")]
    daily::read,
];
