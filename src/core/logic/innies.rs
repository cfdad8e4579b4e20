//! The rule of 45: see [`Total`].

use super::cages::{last_cell, lock_in, narrow, open_cages};
use super::fillings::fillings;
use super::open_part::OpenPart;
use super::total::OpenCage;
use super::{Candidates, Goal, Step, Technique, Total};
use crate::core::rules::{Cage, Part};

/// The most cells in which digits may repeat. More have too many ways to make their sum.
const MOST_CELLS: usize = 4;

/// The tenths that one, two, three, four and more cells add to the rating.
const HARDER_BY_CELLS: [u8; 5] = [0, 2, 5, 8, 15];

/// One cell sticks into or out of one house.
pub(super) fn rule_of_45(candidates: &Candidates, goal: Goal) -> Option<Step> {
    let mut totals = totals(candidates, 1, 1).into_iter();
    totals.find_map(|total| goal.accept(last_cell(Technique::RuleOf45, total)))
}

/// The same over several houses, or for several cells. Fewer cells come first.
pub(super) fn find(candidates: &Candidates, goal: Goal) -> Option<Step> {
    let (layout, technique) = (candidates.layout(), Technique::InniesAndOuties);
    let totals: Vec<Total> = workable(candidates).collect();
    let with_cells = |count| totals.iter().filter(move |total| total.cells.len() == count);
    (1..layout.side()).flat_map(with_cells).find_map(|total| {
        let count = total.cells.len();
        if count == 1 {
            return goal.accept(last_cell(technique, total.clone()));
        }
        let fillings = fillings(candidates, total);
        let step = goal
            .accept(narrow(candidates, technique, total, &fillings))
            .or_else(|| lock_in(candidates, technique, total, &fillings, goal))?;
        Some(step.harder_by(HARDER_BY_CELLS[count.min(HARDER_BY_CELLS.len()) - 1]))
    })
}

/// The innies and outies whose ways to be filled can be listed, each once.
pub(super) fn workable(candidates: &Candidates) -> impl Iterator<Item = Total> {
    let (layout, mut known) = (candidates.layout(), Vec::new());
    totals(candidates, layout.side(), layout.side() - 1).into_iter().filter(move |total| {
        let is_new = !known.contains(&total.cells);
        known.push(total.cells);
        is_new && (total.cells.len() <= MOST_CELLS || total.has_no_repeats(layout))
    })
}

/// The innies and outies of blocks of up to so many houses, the smallest blocks first.
fn totals(candidates: &Candidates, most_houses: usize, most_cells: usize) -> Vec<Total> {
    let (mut totals, open) = (Vec::new(), known_sums(candidates));
    if open.is_empty() {
        return totals;
    }
    for block in candidates.layout().blocks().iter().take_while(|it| it.houses.len() <= most_houses)
    {
        let most = if block.houses.len() == 1 { most_cells } else { most_cells.min(MOST_CELLS) };
        let found = Total::around(block, candidates.grid(), candidates.blanks(), &open, most);
        totals.extend(found.into_iter().flatten());
    }
    totals
}

/// The cages, and the other clues that count as cages.
pub(super) fn known_sums(candidates: &Candidates) -> Vec<OpenCage> {
    open_cages(candidates).chain(OpenPart::all(candidates).filter_map(as_cage)).collect()
}

/// The empty cells of a part, if their sum is known: as at an X, or on an arrow with a full circle.
fn as_cage(open: OpenPart) -> Option<OpenCage> {
    let sum = match open.part {
        Part::Sum(sum) => {
            let rest = open.rest_of(sum);
            let sign = rest.terms[0].1.signum();
            rest.terms.iter().all(|&(_, weight)| weight == sign).then_some(())?;
            usize::try_from(rest.total * sign).ok()?
        }
        _ => open.piece.total?.checked_sub(open.position.grid().sum_of(open.piece.cells))?,
    };
    Some(OpenCage { cage: Cage { cells: open.blanks, sum }, cells: open.blanks, sum })
}
