//! Why an automaton rules digits out, as a player would work it out.
//!
//! A machine only accepts or refuses, so the reasons are found afresh for each kind. Each is checked
//! against the position. A step that has none is told in general words.

mod between;
mod reading;
mod sandwich;

use super::names::Names;
use crate::core::logic::{Blanks, OpenPart};
use crate::core::rules::kinds::{
    between::BETWEEN, quadruple::QUADRUPLE, sandwich::SANDWICH, skyscraper::SKYSCRAPER,
};
use crate::core::{Cell, CellSet, Digit, DigitSet};
use crate::words::{Phrase, say};
use reading::Reading;

/// A text for each frame, on why the digits that are `gone` fit none of the cells.
pub(super) fn reasons(
    open: OpenPart,
    blanks: Blanks,
    cells: CellSet,
    gone: DigitSet,
) -> Option<Vec<Phrase>> {
    let reading = Reading { open, blanks, cells, gone, name: Names(open.layout()) };
    match open.clue.kind {
        _ if gone.is_empty() => None,
        kind if kind == &SANDWICH => sandwich::reasons(reading),
        kind if kind == &BETWEEN => between::reasons(reading),
        kind if kind == &SKYSCRAPER => reading.cells.iter().map(|it| view(reading, it)).collect(),
        kind if kind == &QUADRUPLE => Some(vec![quadruple(reading)?]),
        _ => None,
    }
}

/// Beyond a digit, only higher ones can be seen.
fn view(reading: Reading, cell: Cell) -> Option<Phrase> {
    let Reading { open, gone, name, .. } = reading;
    let place = open.clue.cells.iter().position(|&it| it == cell)?;
    let most = place + 1 + open.layout().side() - gone.first()?.amount();
    let (digits, cell) = (Phrase::or(gone), name.cell(cell));
    (most < open.clue.number()).then(|| say!(skyscrapers_too_few, digits, cell, most))
}

/// The missing digits fill the empty cells, or one of them has a single place.
fn quadruple(reading: Reading) -> Option<Phrase> {
    let Reading { open, cells, gone, name, .. } = reading;
    let mut missing: Vec<Digit> = open.clue.digits().collect();
    for placed in open.clue.cells.iter().filter_map(|&it| open.position.grid()[it]) {
        let twin = missing.iter().position(|&it| it == placed);
        twin.map(|place| missing.remove(place));
    }
    if missing.len() == open.blanks.len() && !missing.iter().any(|&it| gone.contains(it)) {
        return Some(say!(quadruple_full, digits = Phrase::and(missing)));
    }
    missing.iter().filter(|&&digit| !gone.contains(digit)).find_map(|&digit| {
        let places: CellSet =
            open.blanks.iter().filter(|&it| reading.options(it).contains(digit)).collect();
        let count = missing.iter().filter(|&&it| it == digit).count();
        (places.len() == count && cells.is_subset_of(places))
            .then(|| say!(quadruple_places, digit, cells = name.cells(places)))
    })
}
