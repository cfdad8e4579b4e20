//! The clues that a supposition looks at again whenever their cells change.

use super::Fact;
use super::cages::{lock_in, narrow, open_cages};
use super::fillings::{fillings, unused};
use super::{Candidates, Evidence, Goal, Step, SumUse, Technique, Total, innies, thermometers};
use crate::core::{Candidate, Cell, CellSet};

/// The clues of a position, and the sums that they imply. Each is known by its index.
#[derive(Default)]
pub(super) struct Watch {
    clues: Vec<Clue>,
    scopes: Vec<CellSet>,
}

enum Clue {
    Sum(Technique, Total),
    /// Neighbours on a thermometer, the lower first.
    Rise([Cell; 2]),
}

impl Watch {
    pub fn of(start: &Candidates) -> Self {
        let cages =
            open_cages(start).map(|open| Clue::Sum(Technique::CageCombinations, open.total()));
        let implied = innies::workable(start).map(|it| Clue::Sum(Technique::InniesAndOuties, it));
        let pairs = start.layout().thermometers().flat_map(|cells| cells.windows(2));
        let rises = pairs.map(|pair| Clue::Rise([pair[0], pair[1]]));
        let clues: Vec<Clue> = rises.chain(cages).chain(implied).collect();
        let scope = |clue: &Clue| match clue {
            Clue::Sum(_, total) => total.cells,
            Clue::Rise(pair) => pair.iter().copied().collect(),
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
            Clue::Rise(pair) => gone.extend(rise(now, pair).iter().flat_map(Step::removals)),
            Clue::Sum(_, total) => {
                let total = rest(total, now);
                let Some(first) = total.cells.first() else { return };
                let (layout, fillings) = (now.layout(), fillings(now, &total));
                if fillings.is_empty() {
                    return gone.append(&mut now.among(first.into(), now.of(first)));
                }
                gone.append(&mut unused(now, &total, &fillings));
                if total.cells.len() == 1 {
                    return;
                }
                for digit in fillings.iter().fold(layout.digits(), |all, it| all & it.set) {
                    let places = now.places(digit) & total.cells;
                    if places.len() > 1 {
                        gone.append(&mut now.among(layout.common_peers(places), digit.into()));
                    }
                }
            }
        }
    }

    /// A step that removes a candidate which [`Self::rule_out`] names.
    pub fn step(&self, index: usize, now: &Candidates, victim: Candidate) -> Option<Step> {
        let (technique, total) = match &self.clues[index] {
            Clue::Rise(pair) => return rise(now, pair),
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

/// What is left of a total, now that some of its cells may be filled.
fn rest(total: &Total, now: &Candidates) -> Total {
    let sum = total.sum.saturating_sub(now.grid().sum_of(total.cells));
    Total { cells: total.cells & now.blanks(), sum, source: total.source.clone() }
}

fn rise(now: &Candidates, pair: &[Cell; 2]) -> Option<Step> {
    match pair.iter().all(|&cell| now.blanks().contains(cell)) {
        true => thermometers::squeeze(now, pair, Goal::Any),
        false => thermometers::beside_a_digit(now, pair),
    }
}
