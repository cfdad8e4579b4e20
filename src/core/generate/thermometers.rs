//! The thermometers of a new puzzle.

use super::shapes::pick;
use crate::core::rules::Clue;
use crate::core::rules::kinds::thermo::THERMO;
use crate::core::{Cell, CellSet, Grid, Random};

const SHORTEST: usize = 3;
/// The walks that are tried for each thermometer, of which the longest is kept.
const WALKS: usize = 12;

/// Lays thermometers along rising digits of a solution, over about two fifths of the board. So that
/// each is easy to follow, none shares a cell with another, crosses one, or doubles back.
pub(super) fn draw(solution: &Grid, random: &mut Random) -> Option<Vec<Clue>> {
    let (layout, mut thermometers) = (solution.layout(), Vec::new());
    let mut free = layout.cells();
    while 5 * free.len() > 3 * layout.cells().len() {
        let walks = (0..WALKS).map(|_| walk(solution, free, random));
        let longest = walks.max_by_key(Vec::len).filter(|cells| cells.len() >= SHORTEST)?;
        longest.iter().for_each(|&cell| free.remove(cell));
        thermometers.push(Clue::new(&THERMO, longest));
    }
    Some(thermometers)
}

fn walk(solution: &Grid, mut free: CellSet, random: &mut Random) -> Vec<Cell> {
    let layout = solution.layout();
    let mut cells: Vec<Cell> = Vec::new();
    let mut choices = free;
    while let Some(cell) = pick(choices, random).filter(|_| cells.len() < layout.side() * 2 / 3) {
        let behind = cells.last().map_or(CellSet::EMPTY, |&last| layout.neighbours(last));
        cells.push(cell);
        free.remove(cell);
        let may_follow = |&next: &Cell| {
            // A slanting step passes between two cells, which another step may join.
            let passed = layout.neighbours(cell) & layout.neighbours(next);
            solution[next] > solution[cell]
                && layout.position(next).touches(layout.position(cell))
                && (passed.is_empty() || !(passed & free).is_empty())
        };
        choices = (free - behind).iter().filter(may_follow).collect();
        // Straight steps read better than slanting ones, so they are often the only choice.
        let straight = choices & layout.neighbours(cell);
        if !straight.is_empty() && random.below(3) > 0 {
            choices = straight;
        }
    }
    cells
}
