//! The moves of a trial that its dead end rests on.

use super::trial::{Trial, Why};
use crate::core::logic::{Candidates, DeadEnd};
use crate::core::{Candidate, CellSet, DigitSet};

/// What a step on a clue or a pattern adds to a proof's size: as much as a single of three places.
const SIZE_OF_A_REMOVAL: usize = 3;

/// A proof without its evidence.
#[derive(Clone)]
pub(super) struct Outline {
    pub supposed: Candidate,
    pub drafts: Vec<Draft>,
    pub dead_end: DeadEnd,
    /// The moves from before the supposition that it rests on, by index.
    premises: Vec<usize>,
}

/// A step without its evidence. It places its one candidate, or rules them all out.
#[derive(Clone)]
pub(super) struct Draft {
    pub candidates: Vec<Candidate>,
    pub why: Why,
}

impl Outline {
    /// Works back from a trial's dead end, if it has one, to the supposition that is move `first`.
    /// A clue is taken to rest on all that its cells have lost, which may be more than it needs.
    pub fn of(trial: &Trial, first: usize) -> Option<Self> {
        let (dead_end, layout) = (trial.dead_end?, trial.start.layout());
        let mut is_needed = vec![false; trial.moves.len()];
        let cite = |is_needed: &mut [bool], cells: CellSet, digits: DigitSet, before: usize| {
            for cell in cells {
                for digit in (trial.start.of(cell) - trial.now.of(cell)) & digits {
                    let taker = trial.taker(Candidate { cell, digit });
                    is_needed[taker] |= taker < before;
                }
            }
        };
        let (cells, digits) = dead_end.options(trial.start);
        cite(&mut is_needed, cells, digits, trial.moves.len());
        for (index, made) in trial.moves.iter().enumerate().skip(first).rev() {
            if !is_needed[index] {
                continue;
            }
            let Candidate { cell, digit } = made.candidate;
            let (cells, digits) = match &made.why {
                Why::Supposed | Why::Denied => continue,
                Why::LastInCell => (cell.into(), layout.digits()),
                Why::LastInHouse(id) => (layout.houses()[*id].cells, digit.into()),
                Why::Clue(clue) => (trial.watch.scopes()[*clue], layout.digits()),
                Why::Pattern(_, grounds) => **grounds,
                Why::Refuted(inner) => {
                    inner.premises.iter().for_each(|&premise| is_needed[premise] = true);
                    continue;
                }
            };
            cite(&mut is_needed, cells, digits, made.found_after);
        }

        let later = trial.moves.iter().zip(&is_needed).skip(first + 1);
        let needed: Vec<_> =
            later.filter_map(|(made, is_needed)| is_needed.then_some(made)).collect();
        let drafts = needed.chunk_by(|a, b| a.found_after == b.found_after).map(|moves| Draft {
            candidates: moves.iter().map(|made| made.candidate).collect(),
            why: moves[0].why.clone(),
        });
        Some(Self {
            supposed: trial.moves[first].candidate,
            drafts: drafts.collect(),
            dead_end,
            premises: (0..first).filter(|&index| is_needed[index]).collect(),
        })
    }

    /// About how many facts it states: one for each digit that it places, and one for each
    /// candidate whose loss it points to. `start` is the position before any supposition.
    pub fn size(&self, start: &Candidates) -> usize {
        let size_of = |Draft { candidates, why }: &Draft| match why {
            Why::Supposed | Why::Denied => 1,
            Why::LastInCell => start.of(candidates[0].cell).len(),
            Why::LastInHouse(id) => {
                start.places_in(&start.layout().houses()[*id], candidates[0].digit).len()
            }
            Why::Clue(_) | Why::Pattern(..) => SIZE_OF_A_REMOVAL,
            Why::Refuted(inner) => inner.size(start),
        };
        // Each lost option ends a chain of its own, which starts at the supposition.
        let (cells, digits) = self.dead_end.options(start);
        2 * cells.len() * digits.len() + self.drafts.iter().map(size_of).sum::<usize>()
    }

    /// How many suppositions are open at once, at the most.
    pub fn depth(&self) -> usize {
        let inner = self.drafts.iter().filter_map(|draft| match &draft.why {
            Why::Refuted(inner) => Some(inner.depth()),
            _ => None,
        });
        1 + inner.max().unwrap_or(0)
    }
}

impl Draft {
    pub fn apply(&self, position: &mut Candidates) {
        for &candidate in &self.candidates {
            if self.why.places() { position.place(candidate) } else { position.remove(candidate) }
        }
    }
}
