//! The clues of one constraint.
//!
//! A cell is its index. So is a corner, among rows of `side + 1`, and a place outside the grid,
//! among rows of `side + 2`. Each row has `2 * side` edges: left of each cell, then below each.

use jzon::JsonValue;

use crate::core::format::document::number;
use crate::core::format::error::{Lack, Problem};
use crate::core::format::setters::draft::Draft;
use crate::core::format::setters::fields::{Place, cell_at, seen_from};
use crate::core::rules::{Clue, Kind, Shape};
use crate::core::{Cell, Position, Size};

pub fn read(draft: &mut Draft, kind: &'static Kind, constraint: &JsonValue) -> Result<(), Problem> {
    for clue in clues(kind, constraint, draft.size).ok_or(Problem::OffTheBoard(kind))? {
        // A bulb lists its units first. Where there is a solution, that shows which way it reads.
        let bulb = &clue.cells[..if kind.shape == Shape::Arrow { clue.number() } else { 0 }];
        if draft.solution.is_none() && !bulb.iter().rev().is_sorted() {
            draft.lacks(Problem::Lacks(Lack::Pill));
        }
        // The editor leaves empty clues behind.
        if !clue.cells.is_empty() {
            draft.add(clue);
        }
    }
    Ok(())
}

pub fn cells(ids: &JsonValue, size: Size) -> Option<Vec<Cell>> {
    let cell = |id| number(id).filter(|&id| id < size.cell_count()).map(Cell::from_index);
    ids.members().map(cell).collect()
}

pub fn outer_place(clue: &JsonValue, size: Size) -> Option<Place> {
    let (row, column) = split(&clue["outerCell"], size.side() + 2)?;
    Some((row - 1, column - 1))
}

fn split(id: &JsonValue, row_length: usize) -> Option<Place> {
    number(id).map(|id| ((id / row_length) as isize, (id % row_length) as isize))
}

/// `None` if one of them names a cell that is not there.
fn clues(kind: &'static Kind, constraint: &JsonValue, size: Size) -> Option<Vec<Clue>> {
    let cells = |ids: &JsonValue| cells(ids, size);
    let mut clues = Vec::new();
    let mut add = |cells: Vec<Cell>, values: &JsonValue| {
        let numbers = values.members().chain([values]).filter_map(number).collect();
        clues.push(Clue { kind, cells, numbers });
    };
    match kind.shape {
        Shape::Cell => {
            cells(&constraint["cells"])?.into_iter().for_each(|it| add(vec![it], &JsonValue::Null));
        }
        Shape::Set => add(cells(&constraint["cells"])?, &JsonValue::Null),
        Shape::Cage => {
            for cage in constraint["cages"].members() {
                add(cells(&cage["cells"])?, &cage["value"]);
            }
        }
        Shape::Line(_) => {
            for line in constraint["lines"].members().chain(constraint["thermometers"].members()) {
                add(cells(line)?, &constraint["minDifference"]);
            }
        }
        // Each group holds one digit.
        Shape::Twins => {
            for group in constraint["groups"].members() {
                cells(group)?.windows(2).for_each(|pair| add(pair.into(), &JsonValue::Null));
            }
        }
        Shape::Arrow => {
            for arrow in constraint["bulbsWithArrows"].members() {
                let bulb = cells(&arrow["bulbCells"]).filter(|bulb| bulb.len() <= size.side())?;
                let no_shaft = arrow["arrows"].is_empty().then_some(&JsonValue::Null);
                for line in arrow["arrows"].members().chain(no_shaft) {
                    let shaft = cells(line)?.into_iter().skip_while(|cell| bulb.contains(cell));
                    add(bulb.iter().copied().chain(shaft).collect(), &bulb.len().into());
                }
            }
        }
        Shape::Edge | Shape::Corner | Shape::Row | Shape::Slant => {
            for clue in constraint["clues"].members() {
                let values = if clue.has_key("digits") { &clue["digits"] } else { &clue["value"] };
                add(cells_beside(clue, kind.shape, size)?, values);
            }
        }
        Shape::Flag | Shape::Map { .. } => {}
    }
    Some(clues)
}

/// The cells of a clue that stands on an edge, on a corner or outside the grid.
fn cells_beside(clue: &JsonValue, shape: Shape, size: Size) -> Option<Vec<Cell>> {
    let side = size.side();
    let places = match shape {
        Shape::Edge => match split(&clue["edge"], 2 * side)? {
            (row, at) if at < side as isize => vec![(row, at - 1), (row, at)],
            (row, at) => vec![(row, at - side as isize), (row + 1, at - side as isize)],
        },
        Shape::Corner => {
            let (row, column) = split(&clue["corner"], side + 1)?;
            vec![(row - 1, column - 1), (row - 1, column), (row, column - 1), (row, column)]
        }
        _ => {
            let steps: &[Place] = match clue["diagonal"].as_i8() {
                Some(1) => &[(-1, 1), (1, -1)],
                Some(-1) => &[(1, 1), (-1, -1)],
                _ => &Position::SIDES,
            };
            let cells = seen_from(outer_place(clue, size)?, steps, size);
            return (!cells.is_empty()).then_some(cells);
        }
    };
    places.into_iter().map(|place| cell_at(place, size)).collect()
}
