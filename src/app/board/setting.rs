//! What a screen reader hears of the extra rules at a cell.

use crate::core::{Cell, Grid, HouseKind};
use crate::words::{Phrase, say};

/// Its cage, its places on thermometers, its zone and its diagonals. A standard cell has none.
pub(super) fn setting(grid: &Grid, cell: Cell) -> Vec<Phrase> {
    let (layout, mut parts) = (grid.layout(), Vec::new());
    if layout.is_standard() {
        return parts;
    }
    if let Some(cage) = layout.cage_of(cell) {
        let (count, left) = (cage.cells.len(), cage.sum.saturating_sub(grid.sum_of(cage.cells)));
        let head = layout.position(cage.head());
        parts.push(say!(cell_cage, count, sum = cage.sum, left, head));
    }
    for cells in layout.thermometers() {
        if let Some(index) = cells.iter().position(|&other| other == cell) {
            let next = cells.get(index + 1).map(|&next| layout.position(next));
            parts.push(say!(cell_thermometer, place = index + 1, count = cells.len()));
            parts.extend(next.map(|next| say!(cell_thermometer_next, next)));
        }
    }
    parts.extend(layout.houses_of(cell).filter_map(|house| match house.kind {
        HouseKind::Zone => Some(say!(cell_zone, number = house.index + 1)),
        HouseKind::Diagonal => Some(say!(cell_diagonal, falling = house.is_falling())),
        _ => None,
    }));
    parts
}
