//! The zones of a new jigsaw.

use super::shapes::{border, is_connected, pick};
use crate::core::rules::Clue;
use crate::core::rules::kinds::zones::JIGSAW;
use crate::core::{CellSet, House, Layout, Random, Size};

/// Enough tries that little is left of the boxes.
const TRADES_PER_CELL: usize = 8;

/// Starts from the boxes, and has neighbours trade cells while both stay in one piece. Some such
/// boards have no solution.
pub(super) fn draw(size: Size, random: &mut Random) -> Option<Clue> {
    let layout = &Layout::of(size);
    let boxes = layout.houses().iter().filter(|house| house.kind.is_box());
    let mut zones: Vec<CellSet> = boxes.map(|house| house.cells).collect();
    for _ in 0..TRADES_PER_CELL * size.cell_count() {
        let (a, b) = (random.below(zones.len()), random.below(zones.len()));
        let Some(taken) = pick(border(layout, zones[a]) & zones[b], random) else { continue };
        let Some(given) = pick(border(layout, zones[b]) & zones[a], random) else { continue };
        let traded = [(a, given, taken), (b, taken, given)];
        let [new_a, new_b] = traded.map(|(zone, out, new)| (zones[zone] - out.into()) | new.into());
        if is_shapely(layout, new_a) && is_shapely(layout, new_b) {
            (zones[a], zones[b]) = (new_a, new_b);
        }
    }
    let is_plain = |house: &House| zones.contains(&house.cells);
    if layout.houses().iter().any(is_plain) {
        return None;
    }
    let zone_of = |cell| zones.iter().position(|zone| zone.contains(cell));
    Some(Clue::map(&JIGSAW, &layout.cells().iter().map(zone_of).collect::<Vec<_>>()))
}

/// In one piece, and on a 9x9 not all a thin snake, which is hard to follow by eye.
fn is_shapely(layout: &Layout, zone: CellSet) -> bool {
    let joints = zone.iter().map(|it| (layout.neighbours(it) & zone).len()).sum::<usize>() / 2;
    (joints >= zone.len() || zone.len() < 9) && is_connected(layout, zone)
}
