//! The entries of a kind's list.

use jzon::JsonValue;

use super::names::{names, place};
use crate::core::format::document::number;
use crate::core::format::error::Problem;
use crate::core::format::setters::draft::Draft;
use crate::core::format::setters::fields::{Place, cell_at, seen_from, text};
use crate::core::format::setters::sketch;
use crate::core::rules::{Clue, Fault, Kind, Shape, Value};
use crate::core::{Cell, Position, Size};

/// The name of each step along a diagonal.
pub const DIRECTIONS: [(&str, Place); 4] =
    [("UL", (-1, -1)), ("UR", (-1, 1)), ("DL", (1, -1)), ("DR", (1, 1))];

pub fn read(draft: &mut Draft, kind: &'static Kind, entries: &JsonValue) -> Result<(), Problem> {
    if !entries.is_array() {
        return Err(Problem::Clue(Fault::NoCells(kind)));
    }
    for entry in entries.members() {
        let clues = clues(kind, entry, draft.size).ok_or(Problem::OffTheBoard(kind))?;
        if clues.is_empty() || clues.iter().any(|clue| clue.cells.is_empty()) {
            return Err(Problem::Clue(Fault::NoCells(kind)));
        }
        let numbers = numbers(kind.value, entry);
        for mut clue in clues {
            if let Some(numbers) = &numbers {
                clue.numbers.extend(numbers);
                draft.add(clue);
            } else {
                let label = text(&entry["value"]);
                draft.draw(sketch::labelled(&clue, &label, draft.size));
                draft.lacks(Problem::Value(kind));
            }
        }
    }
    Ok(())
}

/// The clues of one entry, without its value. `None` if it names a cell that is not there.
fn clues(kind: &'static Kind, entry: &JsonValue, size: Size) -> Option<Vec<Clue>> {
    let cell = |name: &JsonValue| cell_at(place(name)?, size);
    let list = |names: &JsonValue| names.members().map(cell).collect::<Option<Vec<Cell>>>();
    let cells = || names(entry).into_iter().map(cell).collect::<Option<Vec<Cell>>>();
    let lines = || entry["lines"].members().map(list).collect::<Option<Vec<_>>>();
    let outside = |steps: &[Place]| {
        let place = place(&entry["cell"]).filter(|&place| cell_at(place, size).is_none())?;
        Some(seen_from(place, steps, size)).filter(|cells| !cells.is_empty())
    };
    let groups = match kind.shape {
        Shape::Cell => cells()?.into_iter().map(|cell| vec![cell]).collect(),
        Shape::Line(_) => lines()?,
        Shape::Arrow => {
            let (bulb, mut lines) = (cells()?, lines()?);
            lines.resize(lines.len().max(1), Vec::new());
            let arrow = |line: Vec<Cell>| {
                let cells = bulb.iter().copied().chain(line.into_iter().skip(1));
                Clue::new(kind, cells).with(bulb.len())
            };
            return Some(lines.into_iter().map(arrow).collect());
        }
        Shape::Twins => {
            let (cells, twins) = (cells()?, list(&entry["cloneCells"])?);
            (cells.len() == twins.len()).then(|| vec![[cells, twins].concat()])?
        }
        Shape::Row => vec![outside(&Position::SIDES)?],
        Shape::Slant => match DIRECTIONS.iter().find(|(name, _)| entry["direction"] == *name) {
            Some(&(_, step)) if entry["cells"].is_empty() => vec![outside(&[step])?],
            _ => vec![cells()?],
        },
        Shape::Edge | Shape::Corner | Shape::Set | Shape::Cage => vec![cells()?],
        Shape::Flag | Shape::Map { .. } => Vec::new(),
    };
    Some(groups.into_iter().map(|cells| Clue::new(kind, cells)).collect())
}

/// `None` if the entry has a value that is no number.
fn numbers(value: Value, entry: &JsonValue) -> Option<Vec<usize>> {
    match (value, text(&entry["value"]).trim()) {
        (Value::DigitSet | Value::DigitList, _) => entry["values"].members().map(number).collect(),
        (Value::None | Value::OfShape, _) | (_, "") => Some(Vec::new()),
        (Value::Numeral, "V" | "v") => Some(vec![5]),
        (Value::Numeral, "X" | "x") => Some(vec![10]),
        _ => Some(vec![number(&entry["value"])?]),
    }
}
