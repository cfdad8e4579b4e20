//! The JSON of f-puzzles. Where a kind's clues stand in it, and what fields they have, follows from
//! the kind's key, shape and value.

mod clues;
mod drawings;
mod names;
#[cfg(any(test, feature = "page"))]
mod write;

#[cfg(feature = "page")]
pub use write::links_elsewhere;
#[cfg(any(test, feature = "page"))]
pub use write::to_json;

use jzon::JsonValue;

use super::draft::{Draft, kind_listed_as};
use super::fields;
use crate::core::Cell;
use crate::core::format::document::{self, number};
use crate::core::format::error::{Problem, Source};
use crate::core::format::setup::{self, Slot};
use crate::core::rules::{Clue, Key, Shape, kinds};

/// Keys that hold no rule, besides those of drawings and fog.
const NO_RULES: &str = "size grid title author ruleset solution metadata negative \
    highlightConflicts disabledlogic truecandidatesoptions";
const FOG: [&str; 3] = ["fogofwar", "foglight", "triggereffect"];

pub fn read(json: &JsonValue) -> Result<Draft, Problem> {
    let cells = document::square(&json["grid"]).ok_or(Problem::Damaged(Source::FPuzzles))?;
    let mut draft = Draft::new(cells.iter().map(|cell| slot(cell, false)).collect())?;
    read_cells(&mut draft, &cells);
    json.entries().chain(json["metadata"].entries()).for_each(|(key, it)| draft.note(key, it));
    draft.add_flags(|key| match key {
        Key::Flags(flags) => flags.iter().all(|&flag| json[flag] == true),
        Key::Negative(word) => json["negative"].contains(word),
        Key::List(_) | Key::OfCell(_) => false,
    });
    let mut unknown = Vec::new();
    for (key, entries) in json.entries().filter(|(_, entries)| !entries.is_empty()) {
        if let Some(kind) = kind_listed_as(key) {
            clues::read(&mut draft, kind, entries)?;
        } else if FOG.contains(&key) {
            draft.presentation.had_fog = true;
        } else if !is_known(key) {
            draft.lacks(Problem::rule(key));
            unknown.extend(entries.members());
        }
    }
    for word in json["negative"].members().map(fields::text) {
        let is_of = |key| matches!(key, Key::Negative(its) if its == word);
        if !FOG.contains(&word.as_str()) && !kinds::ALL.iter().any(|kind| is_of(kind.key)) {
            draft.lacks(Problem::rule(&format!("negative {word}")));
        }
    }
    drawings::read(&mut draft, json, &cells, &unknown);
    settle_values(&mut draft, &cells);
    Ok(draft)
}

fn is_known(key: &str) -> bool {
    let is_of = |its| matches!(its, Key::Flags(flags) if flags.contains(&key));
    NO_RULES.split(' ').chain(drawings::KEYS).any(|known| known == key)
        || kinds::ALL.iter().any(|kind| is_of(kind.key))
}

/// Reads the rules that are fields of each cell.
fn read_cells(draft: &mut Draft, cells: &[&JsonValue]) {
    for kind in kinds::ALL {
        let Key::OfCell(field) = kind.key else { continue };
        if let Shape::Map { .. } = kind.shape {
            let zone = |(cell, usual): (&&JsonValue, usize)| match cell.has_key(field) {
                true => number(&cell[field]),
                false => Some(usual),
            };
            let usual = setup::boxes(draft.size.box_shape());
            draft.regions = Some(cells.iter().zip(usual).map(zone).collect());
            continue;
        }
        for (index, cell) in cells.iter().enumerate().filter(|(_, cell)| !cell[field].is_empty()) {
            let numbers = cell[field].members().filter_map(number).collect();
            draft.add(Clue { kind, cells: vec![Cell::from_index(index)], numbers });
        }
    }
}

/// Values that are not marked as given are a player's, unless they must be something else.
fn settle_values(draft: &mut Draft, cells: &[&JsonValue]) {
    let is_bare = draft.presentation.drawings.is_empty()
        && draft.clues.iter().all(|clue| clue.cells.is_empty())
        && cells.iter().all(|cell| cell["given"] != true);
    let values = cells.iter().map(|cell| number(&cell["value"]).filter(|&value| value > 0));
    if is_bare && draft.solution.is_none() {
        draft.slots = cells.iter().map(|cell| slot(cell, true)).collect();
    } else if let Some(values) = values.collect::<Option<Vec<_>>>() {
        for slot in draft.slots.iter_mut().filter(|slot| matches!(slot, Slot::Entry(_))) {
            *slot = Slot::Given(0);
            draft.solution.get_or_insert_with(|| values.clone());
        }
    }
}

fn slot(cell: &JsonValue, is_given: bool) -> Slot {
    let marks = cell["centerPencilMarks"].members().chain(cell["cornerPencilMarks"].members());
    match number(&cell["value"]) {
        Some(value) if is_given || cell["given"] == true => Slot::Given(value),
        Some(value @ 1..) => Slot::Entry(value),
        _ => Slot::Notes(setup::digits(marks.filter_map(number))),
    }
}
