//! A jigsaw's law of leftovers.
//!
//! Some rows hold the same digits as an equal number of zones. Take away the cells that they share,
//! and what is left of the rows holds the same digits as what is left of the zones.

use super::{Candidates, Evidence, Goal, Step, Technique};
use crate::core::{CellSet, House, HouseKind};

/// Larger leftovers seldom lack a digit, and are hard to see.
const MOST_CELLS: usize = 5;

/// A digit that one leftover cannot hold leaves the other. Smaller leftovers come first.
pub(super) fn find(candidates: &Candidates, goal: Goal) -> Option<Step> {
    let layout = candidates.layout();
    layout.houses().iter().find(|house| house.kind == HouseKind::Zone)?;
    let is_lines = |houses: &[House]| matches!(houses[0].kind, HouseKind::Row | HouseKind::Column);
    let steps = layout.blocks().iter().filter(|it| is_lines(&it.houses)).filter_map(|block| {
        let is_mostly_inside =
            |it: &&House| it.kind.is_box() && 2 * (it.cells & block.cells).len() > layout.side();
        let zones: Vec<House> = layout.houses().iter().filter(is_mostly_inside).copied().collect();
        let (inside, outside) =
            (block.cells - House::union(&zones), House::union(&zones) - block.cells);
        if zones.len() != block.houses.len() || inside.len() > MOST_CELLS {
            return None;
        }
        let step = |from: CellSet, other: CellSet| {
            let possible = other
                .iter()
                .fold(candidates.grid().digits_in(other), |all, it| all | candidates.of(it));
            let remove = candidates.among(from, layout.digits() - possible);
            let evidence =
                Evidence::Leftovers { lines: block.houses.clone(), zones: zones.clone() };
            goal.accept(Step::removing(Technique::LawOfLeftovers, remove, evidence))
        };
        Some((inside.len(), step(inside, outside).or_else(|| step(outside, inside))?))
    });
    steps.min_by_key(|(cells, _)| *cells).map(|(_, step)| step)
}
