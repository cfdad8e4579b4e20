//! Recursive search on any layout.
//!
//! It branches on the [need](board) with the fewest options for the dead ends it has caused, so it
//! is drawn to the part of the grid where the trouble is. Until it has a solution it also starts
//! again at growing intervals, so that one bad early guess cannot use up the budget.

mod board;
mod geometry;

use self::board::{Board, DeadEnd, Need};
pub(super) use self::geometry::Geometry;
use super::{Query, Stop};
use crate::core::Grid;

/// In the units of [`Board::work`].
const BUDGET: u32 = 10_000_000;
const DEAD_ENDS_BEFORE_FIRST_RESTART: u32 = 32;

pub(super) fn search(geometry: &Geometry, grid: &Grid, query: &mut Query) -> Result<(), Stop> {
    let Some(mut board) = Board::new(geometry, grid) else { return Ok(()) };
    if let Some(excluded) = query.excluded() {
        board.remove(excluded);
    }
    let weights = vec![1; board.option_counts().len()];
    let mut search = Search { board, weights, patience: 0 };
    let mut patience = DEAD_ENDS_BEFORE_FIRST_RESTART;
    loop {
        search.patience = patience;
        match search.explore(query) {
            Err(Stop::Stalled) => patience += patience / 2,
            ending => return ending,
        }
    }
}

struct Search<'a> {
    board: Board<'a>,
    /// For each need, one more than the dead ends it has caused.
    weights: Vec<u32>,
    /// The dead ends left before a restart.
    patience: u32,
}

impl Search<'_> {
    /// Counts the solutions of the board. A guess that has been explored stays ruled out, so a
    /// restart keeps what was proven at the top level.
    fn explore(&mut self, query: &mut Query) -> Result<(), Stop> {
        loop {
            if let Err(DeadEnd(need)) = self.board.propagate() {
                self.weights[need] += 1;
                if query.may_restart() && self.board.is_guessing() {
                    self.patience = self.patience.checked_sub(1).ok_or(Stop::Stalled)?;
                }
                return Ok(());
            }
            let Some(need) = self.tightest_need() else {
                return query.record(|solution| solution.clone_from(self.board.grid()));
            };
            if self.board.work() > BUDGET {
                return Err(Stop::OutOfBudget);
            }
            let guess = self.board.first_option(need, query.branch(self.board.options(need))?);
            self.board.save();
            self.board.place(guess);
            let ending = self.explore(query);
            self.board.restore();
            ending?;
            self.board.remove(guess);
        }
    }

    /// The open need with the most weight for each option.
    fn tightest_need(&self) -> Option<Need> {
        let (mut best, mut best_count, mut best_weight) = (None, 1, 0);
        for (need, (count, &weight)) in self.board.option_counts().zip(&self.weights).enumerate() {
            // Met needs lie at random, so a branch to skip them would be mispredicted.
            let weight = weight * u32::from(count != 0);
            if weight * best_count > best_weight * count {
                (best, best_count, best_weight) = (Some(need), count, weight);
            }
        }
        best
    }
}
