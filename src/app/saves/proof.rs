//! Knowing that a saved puzzle has one solution, without a long search in the page.
//!
//! A hard killer or a sparse 16x16 takes seconds to prove. So its save holds its solution, which
//! is enough to open it, and a worker proves it again once it is on the board.

use std::collections::BTreeMap;
use std::fmt;

use super::record::SaveError;
use crate::app::fields::Fields;
use crate::core::{Grid, Puzzle, PuzzleError};

/// The effort of a search that takes about a frame.
const EFFORT_IN_THE_PAGE: u32 = 500;

/// Whether the givens are a puzzle, unless it would take a worker to tell.
pub(in crate::app) fn prove_in_the_page(givens: &Grid) -> Option<Result<Puzzle, PuzzleError>> {
    if is_always_quick(givens) {
        return Some(Puzzle::new(givens.clone()));
    }
    Some(Puzzle::within(givens.clone(), EFFORT_IN_THE_PAGE))
        .filter(|answer| !matches!(answer, Err(PuzzleError::Undecided(_))))
}

fn is_always_quick(givens: &Grid) -> bool {
    givens.layout().is_standard() && givens.size().side() <= 9
}

/// The solution that is saved with a puzzle that may be slow to prove.
#[derive(Clone)]
pub(in crate::app) struct Proof(Option<String>);

impl Proof {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self((!is_always_quick(puzzle.givens())).then(|| puzzle.solution().cells_text()))
    }

    pub fn read(fields: Fields) -> Self {
        Self(fields.get("solution").map(str::to_owned))
    }
}

/// Writes one more field of a record, or nothing.
impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|solution| write!(f, "&solution={solution}"))
    }
}

/// Why a puzzle's solution cannot be relied on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Doubt {
    /// A worker has yet to answer.
    Pending,
    /// The search gave up.
    Undecided(PuzzleError),
    Disproved(PuzzleError),
}

/// What this visit knows of the saved puzzles that may be slow to prove.
#[derive(Default)]
pub(in crate::app) struct Proofs {
    /// By line, the puzzles whose solution is at hand, from a save or from a search.
    solved: BTreeMap<String, Puzzle>,
    /// By line, what each search found.
    verdicts: BTreeMap<String, Result<(), PuzzleError>>,
    /// The givens that wait for a worker, the most urgent first.
    wanted: Vec<Grid>,
}

impl Proofs {
    /// The puzzle of a save. If that takes a worker, it is asked for.
    pub(super) fn puzzle(&mut self, givens: &Grid, proof: &Proof) -> Result<Puzzle, SaveError> {
        let puzzle = self.puzzle_at_once(givens, proof);
        if puzzle == Err(SaveError::Pending) && !self.wanted.contains(givens) {
            self.wanted.push(givens.clone());
        }
        puzzle
    }

    pub(super) fn puzzle_at_once(
        &mut self,
        givens: &Grid,
        proof: &Proof,
    ) -> Result<Puzzle, SaveError> {
        if is_always_quick(givens) {
            return Puzzle::new(givens.clone()).map_err(|_| SaveError::NoPuzzle);
        }
        let line = givens.to_string();
        if !self.solved.contains_key(&line) && !self.verdicts.contains_key(&line) {
            match proof.0.as_ref().and_then(|it| Puzzle::proven_earlier(givens.clone(), it)) {
                Some(puzzle) => drop(self.solved.insert(line.clone(), puzzle)),
                // After one slow puzzle the rest go to the worker, or their frames would add up.
                None if self.wanted.is_empty() => self.try_in_the_page(givens),
                None => {}
            }
        }
        let is_judged = self.verdicts.contains_key(&line);
        let error = if is_judged { SaveError::NoPuzzle } else { SaveError::Pending };
        self.solved.get(&line).cloned().ok_or(error)
    }

    /// Has a puzzle proved ahead of all others, if only a save vouches for it.
    pub fn confirm(&mut self, givens: &Grid) {
        if self.doubt(givens) == Some(Doubt::Pending) && self.next_wanted() != Some(givens) {
            self.wanted.retain(|other| other != givens);
            self.wanted.insert(0, givens.clone());
            self.try_in_the_page(givens);
        }
    }

    /// There is none about a puzzle that came from no save.
    pub fn doubt(&self, givens: &Grid) -> Option<Doubt> {
        let line = (!is_always_quick(givens)).then(|| givens.to_string())?;
        match self.verdicts.get(&line) {
            None => self.solved.contains_key(&line).then_some(Doubt::Pending),
            Some(Ok(())) => None,
            Some(&Err(error @ PuzzleError::Undecided(_))) => Some(Doubt::Undecided(error)),
            Some(&Err(error)) => Some(Doubt::Disproved(error)),
        }
    }

    pub fn next_wanted(&self) -> Option<&Grid> {
        self.wanted.first()
    }

    pub(super) fn learn(&mut self, givens: &Grid, answer: Result<Puzzle, PuzzleError>) {
        let line = givens.to_string();
        self.wanted.retain(|other| other != givens);
        self.verdicts.insert(line.clone(), answer.as_ref().map(drop).map_err(|error| *error));
        match answer {
            Ok(puzzle) => drop(self.solved.insert(line, puzzle)),
            // The game can still be played, by the solution that it was saved with.
            Err(PuzzleError::Undecided(_)) => {}
            Err(_) => drop(self.solved.remove(&line)),
        }
    }

    fn try_in_the_page(&mut self, givens: &Grid) {
        if let Some(answer) = prove_in_the_page(givens) {
            self.learn(givens, answer);
        }
    }
}
