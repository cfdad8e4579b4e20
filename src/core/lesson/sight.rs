//! Why a cell has to differ from others, where extra rules make that hard to see.

use super::frame::{Drawing, Frame};
use super::teacher::Teacher;
use crate::core::{Bond, Cell, CellSet, House, HouseKind};
use crate::words::{Phrase, say};

/// Says how the cell sees each of the places.
pub(super) fn frame(teacher: &Teacher, cell: Cell, places: CellSet, drawing: &Drawing) -> Frame {
    let bond_with = |place| teacher.layout().bond(cell, place);
    let (mut left, mut reasons) = (places, Vec::new());
    while let Some(bond) = left.first().and_then(bond_with) {
        let alike: CellSet = left.iter().filter(|&place| bond_with(place) == Some(bond)).collect();
        let (bond, title): (Phrase, _) = match bond {
            Bond::House(house) => (house.kind.into(), Phrase::default()),
            Bond::Rule(rule) => (rule.into(), (rule.title)()),
        };
        reasons.push(say!(name_seen_cells, cells = teacher.name.cells(alike), bond, title));
        left -= alike;
    }
    let text = say!(differs_from, cell = teacher.name.cell(cell), places = Phrase::and(reasons));
    Frame { text, drawing: Drawing { area: cell.into(), pattern: places, ..drawing.clone() } }
}

/// That frame, unless rows, columns and boxes explain it all.
pub(super) fn if_unusual(
    teacher: &Teacher,
    cell: Cell,
    places: CellSet,
    drawing: &Drawing,
) -> Option<Frame> {
    let is_unusual = |place| {
        matches!(
            teacher.layout().bond(cell, place),
            Some(
                Bond::Rule(_)
                    | Bond::House(House {
                        kind: HouseKind::Diagonal | HouseKind::Region | HouseKind::Group,
                        ..
                    })
            )
        )
    };
    places.iter().any(is_unusual).then(|| frame(teacher, cell, places, drawing))
}

/// The same for each cell that the step takes a digit from, as it sees all that digit's places.
pub(super) fn of_removals(teacher: &Teacher, places: CellSet, drawing: &Drawing) -> Vec<Frame> {
    let removals = teacher.step.removals().iter();
    removals.filter_map(|gone| if_unusual(teacher, gone.cell, places, drawing)).collect()
}
