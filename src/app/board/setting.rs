//! What a screen reader hears of the extra rules at a cell.

use crate::core::rules::{Clue, Look, Path, Shape, Value};
use crate::core::{Cell, Digit, Grid, HouseKind};
use crate::words::{Phrase, say};

/// Each clue that touches it, and then its zone and its diagonals. A standard cell has none.
pub(super) fn setting(grid: &Grid, cell: Cell) -> Vec<Phrase> {
    let (layout, mut parts) = (grid.layout(), Vec::new());
    if layout.is_standard() {
        return parts;
    }
    let mut zone = None;
    for clue in layout.rules().clues() {
        if let Shape::Map { .. } = clue.kind.shape {
            zone = Some(clue.numbers[cell.index()]).filter(|&number| number > 0);
        } else if let Some(index) = clue.cells.iter().position(|&other| other == cell) {
            parts.extend(place_in(grid, clue, index).into_iter().flatten());
        }
    }
    parts.extend(zone.map(|number| say!(cell_zone, number)));
    let diagonals = layout.houses_of(cell).filter(|house| house.kind == HouseKind::Diagonal);
    parts.extend(diagonals.map(|house| say!(cell_diagonal, falling = house.is_falling())));
    parts
}

/// The clue as it is at one of its cells, and for a line where it goes next.
fn place_in(grid: &Grid, clue: &Clue, index: usize) -> [Option<Phrase>; 2] {
    let at = |index: usize| grid.layout().position(clue.cells[index]);
    let (place, count, head) = (index + 1, clue.cells.len(), at(0));
    let next = (place < count).then(|| at(place));
    let (words, onward) = match clue.kind.shape {
        _ if clue.kind.look == Look::Outline && !clue.numbers.is_empty() => {
            let (sum, placed) = (clue.number(), grid.sum_of(clue.cell_set()));
            (say!(cell_cage, count, sum, left = sum.saturating_sub(placed), head), None)
        }
        Shape::Line(Path::Short) => (
            say!(cell_thermometer, place, count),
            next.map(|next| say!(cell_thermometer_next, next)),
        ),
        Shape::Line(_) | Shape::Arrow => (
            say!(cell_line, clue = name(clue), place, count),
            next.map(|next| say!(cell_line_next, next)),
        ),
        Shape::Edge | Shape::Twins => {
            (say!(cell_pair, clue = name(clue), other = at((index + count / 2) % count)), None)
        }
        Shape::Corner | Shape::Set | Shape::Cage | Shape::Row | Shape::Slant => {
            (say!(cell_group, clue = name(clue), head), None)
        }
        Shape::Cell | Shape::Flag | Shape::Map { .. } => (name(clue), None),
    };
    [Some(words), onward]
}

/// As in `arrow` and `sandwich (15)`.
fn name(clue: &Clue) -> Phrase {
    let noun = (clue.kind.noun)();
    let numbers = match clue.kind.value {
        _ if clue.numbers.is_empty() => return noun,
        Value::OfShape => return noun,
        Value::DigitSet | Value::DigitList => Phrase::Verbatim(
            clue.digits().map(Digit::symbol).flat_map(|it| [' ', it]).skip(1).collect(),
        ),
        _ => clue.number().into(),
    };
    say!(cell_numbered, noun, numbers)
}
