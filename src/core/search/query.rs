//! What a solver is asked, and how far it has come.

use super::Undecided;
use crate::core::{Candidate, Grid, Random};

/// Why a solver left some branches unexplored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    LimitReached,
    OutOfBudget,
    /// It has gone long without a solution, and a fresh start is likely to do better.
    Stalled,
}

pub(super) struct Query<'a> {
    limit: u32,
    effort: u32,
    excluded: Option<Candidate>,
    solution: Option<&'a mut Grid>,
    random: Option<&'a mut Random>,
    count: u32,
    branchings: u32,
}

impl<'a> Query<'a> {
    /// Counts solutions, and stops at `limit`.
    #[inline]
    pub fn up_to(limit: u32) -> Self {
        let effort = u32::MAX;
        Self {
            limit,
            effort,
            excluded: None,
            solution: None,
            random: None,
            count: 0,
            branchings: 0,
        }
    }

    /// Allows at most `effort` branchings. A solver's own budget applies as well.
    pub fn within(self, effort: u32) -> Self {
        Self { effort, ..self }
    }

    /// Keeps a digit out of a blank cell.
    pub fn without(self, excluded: Candidate) -> Self {
        Self { excluded: Some(excluded), ..self }
    }

    /// Writes each solution in turn over a copy of the grid.
    pub fn writing_to(self, solution: &'a mut Grid) -> Self {
        Self { solution: Some(solution), ..self }
    }

    /// Tries branches in a random order.
    pub fn guessing_with(self, random: &'a mut Random) -> Self {
        Self { random: Some(random), ..self }
    }

    #[inline]
    pub fn excluded(&self) -> Option<Candidate> {
        self.excluded
    }

    #[inline]
    pub fn effort(&self) -> u32 {
        self.effort
    }

    #[inline]
    pub fn branchings(&self) -> u32 {
        self.branchings
    }

    #[inline]
    pub fn is_satisfied(&self) -> bool {
        self.count == self.limit
    }

    /// After a solution, a restart would count it twice.
    #[inline]
    pub fn may_restart(&self) -> bool {
        self.count == 0
    }

    /// Pays for one branching, and picks from a mask of options the bit to try first.
    #[inline(always)]
    pub fn branch(&mut self, mut options: u16) -> Result<u16, Stop> {
        if self.branchings == self.effort {
            return Err(Stop::OutOfBudget);
        }
        self.branchings += 1;
        if let Some(random) = &mut self.random {
            for _ in 0..random.below(options.count_ones() as usize) {
                options &= options - 1;
            }
        }
        Ok(options & options.wrapping_neg())
    }

    /// Counts a solution, and calls `write` if solutions are wanted.
    #[inline(always)]
    pub fn record(&mut self, write: impl FnOnce(&mut Grid)) -> Result<(), Stop> {
        if let Some(solution) = &mut self.solution {
            write(solution);
        }
        self.count += 1;
        if self.is_satisfied() { Err(Stop::LimitReached) } else { Ok(()) }
    }

    /// The count, given how the search ended.
    #[inline]
    pub fn answer(&self, ending: Result<(), Stop>) -> Result<u32, Undecided> {
        match ending {
            Ok(()) | Err(Stop::LimitReached) => Ok(self.count),
            Err(Stop::OutOfBudget | Stop::Stalled) => Err(Undecided),
        }
    }
}
