//! The clues that a supposition looks at again whenever their cells change.

use super::Fact;
use super::cages::{lock_in, narrow, open_cages};
use super::fillings::{Overlap, fillings};
use super::open_part::OpenPart;
use super::ways::{self, Ways};
use super::{Candidates, Difference, Evidence, Goal, Step, SumUse, Technique, Total};
use super::{bounds, innies, limits, partners};
use crate::core::{Candidate, CellSet};

/// The clues of a position, and the sums that they imply. Each is known by its index.
#[derive(Default)]
pub(super) struct Watch {
    clues: Vec<Clue>,
    scopes: Vec<CellSet>,
}

enum Clue {
    Sum(Technique, Total),
    Difference(Difference),
    /// The piece with this index.
    Part(usize),
}

impl Watch {
    pub fn of(start: &Candidates) -> Self {
        let parts = OpenPart::all(start).map(|open| Clue::Part(open.index));
        let cages =
            open_cages(start).map(|open| Clue::Sum(Technique::CageCombinations, open.total()));
        let implied = innies::workable(start).map(|it| Clue::Sum(Technique::InniesAndOuties, it));
        let differences = Difference::all(start).into_iter().map(Clue::Difference);
        let clues: Vec<Clue> = parts.chain(cages).chain(implied).chain(differences).collect();
        let scope = |clue: &Clue| match clue {
            Clue::Sum(_, total) => total.cells,
            Clue::Difference(difference) => difference.cells(),
            Clue::Part(index) => start.layout().digest().pieces[*index].cells,
        };
        Self { scopes: clues.iter().map(scope).collect(), clues }
    }

    /// For each clue, the only cells whose digits and candidates it reasons from.
    pub fn scopes(&self) -> &[CellSet] {
        &self.scopes
    }

    /// Adds to a list what a clue rules out. One that cannot be met rules out every candidate of
    /// its first empty cell.
    pub fn rule_out(&self, index: usize, now: &Candidates, gone: &mut Vec<Candidate>) {
        match &self.clues[index] {
            Clue::Part(index) => {
                OpenPart::new(now, *index).into_iter().for_each(|it| rule_out_by(it, gone))
            }
            Clue::Difference(difference) => gone.append(&mut difference.unused(now)),
            Clue::Sum(_, total) => rule_out_by_sum(total, now, gone),
        }
    }

    /// A step that removes a candidate which [`Self::rule_out`] names.
    pub fn step(&self, index: usize, now: &Candidates, victim: Candidate) -> Option<Step> {
        let (technique, total) = match &self.clues[index] {
            Clue::Part(index) => return step_by(OpenPart::new(now, *index)?, victim),
            Clue::Difference(difference) => return difference.step(now),
            Clue::Sum(technique, total) => (*technique, rest(total, now)),
        };
        let fillings = fillings(now, &total);
        if fillings.is_empty() {
            let remove = now.among(victim.cell.into(), now.of(victim.cell));
            return Step::removing(technique, remove, Evidence::Sum(total, SumUse::Sets(vec![])));
        }
        let narrowing = narrow(now, technique, &total, &fillings);
        narrowing.filter(|step| step.removals().contains(&victim)).or_else(|| {
            let is_cage = technique == Technique::CageCombinations;
            let technique = if is_cage { Technique::NeededDigit } else { technique };
            let goal = Goal::Instance(technique, Fact { candidate: victim, holds: false });
            lock_in(now, technique, &total, &fillings, goal)
        })
    }
}

/// The candidates that some clue rules out by itself, given the digits on the board.
#[cfg(feature = "page")]
pub(crate) fn ruled_out_by_one_clue(grid: &crate::core::Grid) -> Vec<Candidate> {
    let (now, mut gone) = (Candidates::new(grid), Vec::new());
    for total in open_cages(&now).map(|open| open.total()) {
        gone.append(&mut super::fillings::unused(&now, &total, &fillings(&now, &total)));
    }
    OpenPart::all(&now).for_each(|open| add_unkept(open, &Ways::of(open), &mut gone));
    gone
}

/// What is left of a total, now that some of its cells may be filled.
fn rest(total: &Total, now: &Candidates) -> Total {
    let (cells, sum) = (total.cells & now.blanks(), sum_left(total, now));
    Total { cells, sum, source: total.source.clone() }
}

fn sum_left(total: &Total, now: &Candidates) -> usize {
    total.sum.saturating_sub(now.grid().sum_of(total.cells))
}

fn rule_out_by_sum(total: &Total, now: &Candidates, gone: &mut Vec<Candidate>) {
    let cells = total.cells & now.blanks();
    let Some(first) = cells.first() else { return };
    let Overlap { used, needed } = Overlap::of(now, cells, sum_left(total, now));
    if used[0].is_empty() {
        return gone.append(&mut now.among(first.into(), now.of(first)));
    }
    for (cell, used) in cells.iter().zip(used) {
        gone.extend((now.of(cell) - used).iter().map(|digit| Candidate { cell, digit }));
    }
    for digit in needed {
        let places = now.places(digit) & cells;
        if places.len() > 1 {
            gone.append(&mut now.among(now.layout().common_peers(places), digit.into()));
        }
    }
}

fn rule_out_by(open: OpenPart, gone: &mut Vec<Candidate>) {
    let ways = Ways::of(open);
    add_unkept(open, &ways, gone);
    for digit in ways.needed {
        gone.extend(ways::onlookers(open, digit).iter().map(|cell| Candidate { cell, digit }));
    }
}

fn add_unkept(open: OpenPart, ways: &Ways, gone: &mut Vec<Candidate>) {
    for cell in open.blanks {
        let unused = open.position.of(cell) - ways.kept[cell.index()];
        gone.extend(unused.iter().map(|digit| Candidate { cell, digit }));
    }
}

/// The plainest of the part's reasons against a candidate.
fn step_by(open: OpenPart, victim: Candidate) -> Option<Step> {
    let finders = [partners::lone, limits::find, bounds::find, ways::unused, ways::needed_digit];
    finders.iter().find_map(|find| find(open, Goal::Against(victim)))
}
