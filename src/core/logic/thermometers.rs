//! What rising digits say of a thermometer's cells.

use super::{Candidates, Evidence, Goal, Step, Stretch, Technique};
use crate::core::{Candidate, Cell, DigitSet};

type ThermometerFinder = fn(&Candidates, &[Cell], Goal) -> Option<Step>;

/// A step on any thermometer, and one that places a digit if there is any.
pub(super) fn find(candidates: &Candidates, goal: Goal, finder: ThermometerFinder) -> Option<Step> {
    let thermometers = candidates.layout().thermometers();
    let steps = thermometers.filter_map(|cells| finder(candidates, cells, goal));
    steps.min_by_key(|step| step.placement().is_none())
}

/// Takes all the steps on each thermometer in turn, and says whether there were any.
pub(super) fn sweep(candidates: &mut Candidates, finder: ThermometerFinder) -> bool {
    let mut has_moved = false;
    for cells in candidates.layout().clone().thermometers() {
        while let Some(step) = finder(candidates, cells, Goal::Any) {
            candidates.apply(&step);
            has_moved = true;
        }
    }
    has_moved
}

/// Each empty cell has to leave room for those between it and the next digit, or the end.
pub(super) fn range(candidates: &Candidates, thermometer: &[Cell], goal: Goal) -> Option<Step> {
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

/// What a filled cell rules out in the empty one next to it.
pub(super) fn beside_a_digit(candidates: &Candidates, &[lower, upper]: &[Cell; 2]) -> Option<Step> {
    let stretch = match [lower, upper].map(|cell| candidates.blanks().contains(cell)) {
        [false, true] => Stretch { cells: vec![upper], below: Some(lower), above: None },
        [true, false] => Stretch { cells: vec![lower], below: None, above: Some(upper) },
        _ => return None,
    };
    let (cell, range) = stretch.ranges(candidates.grid()).next()?;
    let remove = candidates.among(cell.into(), candidates.of(cell) - range);
    Step::removing(Technique::ThermometerRange, remove, Evidence::Range(stretch))
}

/// A cell is above the least candidate of the one before, and below the greatest of the next.
pub(super) fn squeeze(candidates: &Candidates, thermometer: &[Cell], goal: Goal) -> Option<Step> {
    thermometer.windows(2).map(|pair| (pair[0], pair[1])).find_map(|(lower, upper)| {
        let (least, most) = (candidates.of(lower).first()?, candidates.of(upper).last()?);
        let too_low = DigitSet::first_n(least.amount());
        let too_high = candidates.of(lower) - DigitSet::first_n(most.amount() - 1);
        let step = |cell: Cell, digits| {
            let remove = candidates.among(cell.into(), digits);
            let evidence = Evidence::Squeeze { lower, upper };
            goal.accept(Step::removing(Technique::ThermometerSqueeze, remove, evidence))
        };
        step(upper, too_low).or_else(|| step(lower, too_high))
    })
}
