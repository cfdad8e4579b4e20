//! What a cage's sum says of its cells.

use super::fillings::{Filling, Overlap, fillings, unused};
use super::total::OpenCage;
use super::{Candidates, Evidence, Goal, Obstacle, Step, SumUse, Technique, Total};
use crate::core::rules::sums;
use crate::core::{Candidate, CellSet, Digit, DigitSet};

/// It is harder to see that a set's digit cannot go in some cell than that no set has it.
const HARDER_BY_ARRANGEMENT: u8 = 3;

type CageFinder = fn(&Candidates, OpenCage, Goal) -> Option<Step>;

pub(super) fn open_cages(candidates: &Candidates) -> impl Iterator<Item = OpenCage> {
    let cages = candidates.layout().digest().cages.iter();
    cages.filter_map(|&cage| OpenCage::new(cage, candidates.grid(), candidates.blanks()))
}

/// The easiest step in any cage. Of two alike, it is the one in fewer cells.
pub(super) fn find(candidates: &Candidates, goal: Goal, finder: CageFinder) -> Option<Step> {
    let found = |open: OpenCage| Some((finder(candidates, open, goal)?, open.cells.len()));
    let cages = candidates.layout().digest().cages.iter().filter(|it| goal.looks_at(it.cells));
    let open = |&cage| OpenCage::new(cage, candidates.grid(), candidates.blanks());
    let steps = cages.filter_map(open).filter_map(found);
    let (step, _) =
        steps.min_by_key(|(it, cells)| (it.rating, it.placement().is_none(), *cells))?;
    Some(step)
}

/// Takes all the steps in each cage in turn, and says whether there were any.
pub(super) fn sweep(candidates: &mut Candidates, goal: Goal, finder: CageFinder) -> bool {
    let mut has_moved = false;
    for &cage in &candidates.layout().clone().digest().cages {
        while goal.looks_at(cage.cells)
            && let Some(open) = OpenCage::new(cage, candidates.grid(), candidates.blanks())
            && let Some(step) = finder(candidates, open, goal)
        {
            candidates.apply(&step);
            has_moved = true;
        }
    }
    has_moved
}

/// A cage's last cell takes what is left of the sum.
pub(super) fn remainder(_: &Candidates, open: OpenCage, goal: Goal) -> Option<Step> {
    goal.accept(last_cell(Technique::CageRemainder, open.total()))
}

pub(super) fn last_cell(technique: Technique, total: Total) -> Option<Step> {
    let (cell, digit) = (total.cells.only()?, Digit::new(u8::try_from(total.sum).ok()?)?);
    Some(Step::placing(
        technique,
        Candidate { cell, digit },
        Evidence::Sum(total, SumUse::LastCell),
    ))
}

/// Only one set of the digits that a cage lacks makes what is left of its sum.
pub(super) fn unique_sum(candidates: &Candidates, open: OpenCage, goal: Goal) -> Option<Step> {
    let (layout, unused) = (candidates.layout(), open.unused(candidates.grid()));
    let sets = sums::sets(layout.size(), open.cells.len(), open.sum).iter();
    let mut sets = sets.filter(|set| set.is_subset_of(unused));
    let set = *sets.next().filter(|_| sets.next().is_none())?;
    let evidence = || Evidence::Sum(open.total(), SumUse::OneSet(set));
    let single = |cell| {
        let single = Candidate { cell, digit: (candidates.of(cell) & set).only()? };
        goal.accept(Step::placing(Technique::UniqueSum, single, evidence()))
    };
    open.cells.iter().find_map(single).or_else(|| {
        let remove = candidates.among(open.cells, layout.digits() - set);
        goal.accept(Step::removing(Technique::UniqueSum, remove, evidence()))
    })
}

/// A candidate goes if no set that still fits the cage can put it there.
pub(super) fn combinations(candidates: &Candidates, open: OpenCage, goal: Goal) -> Option<Step> {
    let (total, technique) = (open.total(), Technique::CageCombinations);
    let fillings = fillings(candidates, &total);
    let in_no_set = fillings.iter().fold(candidates.layout().digits(), |rest, it| rest - it.set);
    let evidence = || Evidence::Sum(total.clone(), SumUse::Sets(sets_of(&fillings)));
    let remove = Some(candidates.among(total.cells, in_no_set)).filter(|it| !it.is_empty());
    goal.accept(remove.and_then(|remove| Step::removing(technique, remove, evidence()))).or_else(
        || {
            goal.accept(narrow(candidates, technique, &total, &fillings))
                .map(|it| it.harder_by(HARDER_BY_ARRANGEMENT))
        },
    )
}

/// Does all that [`combinations`] can in each cage, at one look, and says whether there was any.
pub(super) fn sweep_combinations(candidates: &mut Candidates, goal: Goal) -> bool {
    let changed: Vec<_> =
        open_cages(candidates).filter(|it| goal.looks_at(it.cage.cells)).collect();
    let mut has_moved = false;
    for OpenCage { cells, sum, .. } in changed {
        for (cell, used) in cells.iter().zip(Overlap::of(candidates, cells, sum).used) {
            for digit in candidates.of(cell) - used {
                candidates.remove(Candidate { cell, digit });
                has_moved = true;
            }
        }
    }
    has_moved
}

/// Removes the candidates that no filling uses.
pub(super) fn narrow(
    candidates: &Candidates,
    technique: Technique,
    total: &Total,
    fillings: &[Filling],
) -> Option<Step> {
    let remove = Some(unused(candidates, total, fillings)).filter(|it| !it.is_empty())?;
    let sets =
        if total.has_no_repeats(candidates.layout()) { sets_of(fillings) } else { Vec::new() };
    Step::removing(technique, remove, Evidence::Sum(total.clone(), SumUse::Sets(sets)))
}

/// A digit that every set needs is in the cage, and so in no cell that sees all its places there.
pub(super) fn needed_digit(candidates: &Candidates, open: OpenCage, goal: Goal) -> Option<Step> {
    let total = open.total();
    lock_in(candidates, Technique::NeededDigit, &total, &fillings(candidates, &total), goal)
}

pub(super) fn lock_in(
    candidates: &Candidates,
    technique: Technique,
    total: &Total,
    fillings: &[Filling],
    goal: Goal,
) -> Option<Step> {
    let layout = candidates.layout();
    let needed = fillings.iter().fold(layout.digits(), |needed, filling| needed & filling.set);
    needed.iter().find_map(|digit| {
        let places = candidates.places(digit) & total.cells;
        let victims = layout.common_peers(places) & candidates.places(digit);
        let sets = || if total.has_no_repeats(layout) { sets_of(fillings) } else { Vec::new() };
        let evidence = || Evidence::Sum(total.clone(), SumUse::Needed(sets(), digit));
        goal.accept(match places.only() {
            Some(cell) => Some(Step::placing(technique, Candidate { cell, digit }, evidence())),
            None if victims.is_empty() => None,
            None => Step::removing(technique, candidates.among(victims, digit.into()), evidence()),
        })
    })
}

/// A set is out if it would leave nothing for a cell or a cage nearby, or leave a house without a
/// digit. A candidate goes if only such sets use it.
pub(super) fn blocked(candidates: &Candidates, goal: Goal) -> Option<Step> {
    let with_fillings = |open: OpenCage| (open, fillings(candidates, &open.total()));
    let cages: Vec<(OpenCage, Vec<Filling>)> = open_cages(candidates).map(with_fillings).collect();
    cages.iter().filter(|(_, fillings)| fillings.len() > 1).find_map(|(open, fillings)| {
        let total = open.total();
        let obstacle = |it: &Filling| obstacle(candidates, open.cells, it.set, &cages);
        let judged: Vec<_> = fillings.iter().map(|it| (it, obstacle(it))).collect();
        let clear = judged.iter().filter(|(_, obstacle)| obstacle.is_none()).map(|(it, _)| *it);
        unused(candidates, &total, clear).into_iter().find_map(|victim| {
            // The lesson speaks only of the sets that stand in the way of one removal.
            let (out, kept): (Vec<_>, Vec<_>) =
                judged.iter().partition(|(filling, _)| filling.allows(&total, victim));
            let remove = unused(candidates, &total, kept.iter().map(|it: &&(&Filling, _)| it.0));
            let out: Vec<_> = out.iter().filter_map(|it| Some((it.0.set, it.1?))).collect();
            let is_blocked = !out.is_empty();
            let evidence = Evidence::Sum(total.clone(), SumUse::Blocked(sets_of(fillings), out));
            goal.accept(
                Step::removing(Technique::BlockedCombination, remove, evidence)
                    .filter(|_| is_blocked),
            )
        })
    })
}

/// What would go wrong if these cells held this set.
fn obstacle(
    candidates: &Candidates,
    cells: CellSet,
    set: DigitSet,
    cages: &[(OpenCage, Vec<Filling>)],
) -> Option<Obstacle> {
    let layout = candidates.layout();
    // The places that each digit would keep outside the cells.
    let mut kept = [CellSet::EMPTY; Digit::MAX as usize];
    let mut losers = CellSet::EMPTY;
    for digit in layout.digits() {
        let places = candidates.places(digit);
        let is_used = set.contains(digit);
        let lost = if is_used { layout.common_peers(places & cells) } else { CellSet::EMPTY };
        kept[digit.index()] = places - lost;
        losers |= places & lost;
    }
    let is_kept = |digit: Digit, cells: CellSet| !(kept[digit.index()] & cells).is_empty();
    let is_emptied = |&cell: &_| !candidates.of(cell).iter().any(|it| is_kept(it, cell.into()));
    let starved_cage = || {
        let mut near = cages.iter().filter(|(other, _)| !(other.cells & losers).is_empty());
        let (other, _) = near.find(|(other, fillings)| {
            !fillings.iter().any(|it| it.set.iter().all(|digit| is_kept(digit, other.cells)))
        })?;
        Some(Obstacle::Cage(other.cage))
    };
    let starved_house = || {
        (layout.digits() - set).iter().find_map(|digit| {
            let mut houses =
                (candidates.places(digit) & cells).iter().flat_map(|it| layout.houses_of(it));
            let house =
                houses.find(|house| candidates.places_in(house, digit).is_subset_of(cells))?;
            Some(Obstacle::House(*house, digit))
        })
    };
    losers.iter().find(is_emptied).map(Obstacle::Cell).or_else(starved_house).or_else(starved_cage)
}

fn sets_of(fillings: &[Filling]) -> Vec<DigitSet> {
    fillings.iter().map(|filling| filling.set).collect()
}
