//! A quick way to a puzzle's level, for the generator.
//!
//! It climbs the same ladder as [`grade`](super::grade()) and gives the same level, with less work:
//!
//! | Steps | Are taken | Because |
//! |---|---|---|
//! | Easy, Medium | In bulk | Any order ends in the same position |
//! | Hard, Expert | As grading takes them | Another order could spoil a unique rectangle |
//! | Extreme | As they come | Any of them settles the level |

use super::ladder::{Diary, easiest_pattern, take_in_bulk};
use super::{Candidates, Rating, Technique, chains, what_if};
use crate::core::{Candidate, CellSet, Grid, Level};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// The ladder finishes the puzzle. A Hard or Expert one has this rating, and any other has one
    /// of the same level.
    Solved(Rating),
    /// The techniques up to the ceiling were not enough.
    Stuck,
}

/// A puzzle being solved with the techniques up to some rating, a step at a time.
#[derive(Clone)]
pub(crate) struct Assessment {
    candidates: Candidates,
    diary: Diary,
    ceiling: Rating,
    hardest: Rating,
    /// That of the hardest step, if it is Hard or Expert.
    technique: Option<Technique>,
}

impl Assessment {
    /// Above Medium, the givens must have exactly one solution. A ceiling within Easy or Medium
    /// allows all the steps of each finder whose easiest technique is under it.
    pub fn new(givens: &Grid, ceiling: Rating) -> Self {
        let (candidates, hardest) = (Candidates::new(givens), Rating::top_of(Level::Easy));
        Self { diary: Diary::new(&candidates), candidates, ceiling, hardest, technique: None }
    }

    /// The technique that grading finds hardest, if that is Hard or Expert.
    pub fn technique(&self) -> Option<Technique> {
        self.technique
    }

    /// The level of the hardest step so far.
    pub fn level(&self) -> Level {
        self.hardest.level()
    }

    /// The cells that are still empty.
    pub fn blanks(&self) -> CellSet {
        self.candidates.blanks()
    }

    /// How many candidates are left in all.
    pub fn candidate_count(&self) -> usize {
        self.candidates.layout().digits().iter().map(|it| self.candidates.places(it).len()).sum()
    }

    /// How far the techniques up to Medium get if these cells of the solution are given too.
    pub fn given(&self, solution: &Grid, cells: CellSet) -> Self {
        let mut after = self.clone();
        for cell in cells & self.blanks() {
            solution[cell]
                .into_iter()
                .for_each(|digit| after.candidates.place(Candidate { cell, digit }));
        }
        after.fills(after.blanks());
        after
    }

    /// Takes at most one step above Medium, and gives the verdict once there is one.
    pub fn advance(&mut self) -> Option<Verdict> {
        if self.fills(self.blanks()) {
            return Some(Verdict::Solved(self.hardest));
        }
        let Some(rating) = self.take_pattern().or_else(|| self.take_forcing_chain()) else {
            return Some(Verdict::Stuck);
        };
        self.hardest = self.hardest.max(rating);
        None
    }

    /// Whether the techniques up to Medium, or a lower ceiling, fill these cells. They assume
    /// nothing, so this proves that all solutions agree there.
    pub fn fills(&mut self, cells: CellSet) -> bool {
        let ceiling = self.ceiling.min(Rating::top_of(Level::Medium));
        while !(cells & self.candidates.blanks()).is_empty() {
            let Some(rating) = take_in_bulk(&mut self.candidates, &mut self.diary, ceiling) else {
                return false;
            };
            self.hardest = self.hardest.max(rating);
        }
        true
    }

    /// Whether alternating chains, taken in bulk, finish the puzzle. It is far quicker than an
    /// assessment, and shows that most hard puzzles need no forcing chain.
    pub fn yields_to_chains(mut self) -> bool {
        while !self.fills(self.blanks()) {
            if !chains::sweep(&mut self.candidates) {
                return false;
            }
        }
        true
    }

    /// Takes the easiest Hard or Expert step, unless the puzzle is known to be Extreme.
    fn take_pattern(&mut self) -> Option<Rating> {
        if self.hardest.level() == Level::Extreme {
            return None;
        }
        let ceiling = self.ceiling.min(Rating::top_of(Level::Expert));
        let step = easiest_pattern(&self.candidates, &mut self.diary, Level::Hard, ceiling)?;
        if step.rating > self.hardest {
            self.technique = Some(step.technique);
        }
        self.candidates.apply(&step);
        Some(step.rating)
    }

    /// Removes the first candidate that a forcing chain refutes, if the ceiling allows those.
    fn take_forcing_chain(&mut self) -> Option<Rating> {
        if self.ceiling.level() < Level::Extreme {
            return None;
        }
        let refuted = what_if::any_refuted(&self.candidates)?;
        self.candidates.remove(refuted);
        Some(Technique::DynamicForcingChain.rating())
    }
}
