//! The limits of a thermometer, whose pairs are read as one: each cell needs room to rise.

use super::{Candidates, Evidence, Goal, Step, Stretch, Technique};
use crate::core::{Candidate, Cell};

/// A step on any thermometer, and one that places a digit if there is any.
pub(super) fn find(candidates: &Candidates, goal: Goal) -> Option<Step> {
    let thermometers = candidates.layout().digest().thermometers.iter();
    let steps = thermometers
        .filter(|cells| goal.looks_at(cells.iter().copied().collect()))
        .filter_map(|cells| range(candidates, cells, goal));
    steps.min_by_key(|step| step.placement().is_none())
}

/// Takes all the steps on each thermometer in turn, and says whether there were any.
pub(super) fn sweep(candidates: &mut Candidates, goal: Goal) -> bool {
    let mut has_moved = false;
    for cells in &candidates.layout().clone().digest().thermometers {
        while goal.looks_at(cells.iter().copied().collect())
            && let Some(step) = range(candidates, cells, goal)
        {
            candidates.apply(&step);
            has_moved = true;
        }
    }
    has_moved
}

/// Each empty cell has to leave room for those between it and the next digit, or the end.
fn range(candidates: &Candidates, thermometer: &[Cell], goal: Goal) -> Option<Step> {
    let (grid, technique) = (candidates.grid(), Technique::ThermometerRange);
    let mut removal = None;
    let mut start = 0;
    for cells in thermometer.split(|&cell| grid[cell].is_some()) {
        let below = thermometer[..start].last().copied();
        let above = thermometer.get(start + cells.len()).copied();
        start += cells.len() + 1;
        let stretch = Stretch { cells: cells.to_vec(), below, above };
        let evidence = || Evidence::Range(stretch.clone());
        let mut remove = Vec::new();
        for (cell, range) in stretch.ranges(grid) {
            if let Some(digit) = (candidates.of(cell) & range).only()
                && let single = Step::placing(technique, Candidate { cell, digit }, evidence())
                && let step @ Some(_) = goal.accept(single)
            {
                return step;
            }
            remove.append(&mut candidates.among(cell.into(), candidates.of(cell) - range));
        }
        if removal.is_none() && !remove.is_empty() {
            removal = goal.accept(Step::removing(technique, remove, evidence()));
        }
    }
    removal
}
