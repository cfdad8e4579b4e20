//! Recursive search under any clues, in any mix and on any layout.
//!
//! Clues take digits from cells by the handful, where [`general`](super::general) pays for each one.
//! So this solver keeps only a mask for each cell, and treats houses, the parts of clues and the
//! sums that houses imply alike, as [relations](relations).
//!
//! It branches on the cell with the most [blame](blame) and the fewest digits. Until it has a
//! solution it also starts again at growing intervals.

mod balance;
mod blame;
mod board;
mod combination;
mod implied;
mod links;
mod mask;
mod places;
mod relation;
mod relations;

use self::blame::Blame;
use self::board::Board;
use self::mask::{digit_bit, first_digit};
pub(super) use self::relations::Relations;
use super::{Query, Stop};
use crate::core::{Cell, Grid};

/// In visits to a cell, of a few nanoseconds each. It is twice what the 9x9 killers made to
/// defeat solvers need.
const BUDGET: i64 = 1_500_000_000;
/// A larger board that is not settled soon will not be settled at all.
const BUDGET_BEYOND_9X9: i64 = 200_000_000;
/// What a query's effort allows for each branching, so that it bounds the time under any clues.
const WORK_PER_BRANCHING: i64 = 10_000;
const DEAD_ENDS_BEFORE_FIRST_RESTART: u32 = 1000;

pub(super) fn search(relations: &Relations, grid: &Grid, query: &mut Query) -> Result<(), Stop> {
    let mut board = relations.empty_board();
    for cell in grid.layout().cells() {
        board.keep(cell, grid[cell].map_or(u16::MAX, digit_bit));
    }
    if let Some(excluded) = query.excluded() {
        board.keep(excluded.cell, !digit_bit(excluded.digit));
    }
    let budget = if grid.size().side() > 9 { BUDGET_BEYOND_9X9 } else { BUDGET };
    let work_left = budget.min((i64::from(query.effort()) + 1) * WORK_PER_BRANCHING);
    let mut search =
        Search { relations, board, blame: Blame::new(relations.clues()), patience: 0, work_left };
    let mut patience = DEAD_ENDS_BEFORE_FIRST_RESTART;
    loop {
        search.patience = patience;
        match search.explore(None, query) {
            Err(Stop::Stalled) => patience = patience.saturating_mul(4),
            ending => return ending,
        }
    }
}

struct Search<'a> {
    relations: &'a Relations,
    board: Board,
    blame: Blame,
    /// The dead ends left before a restart.
    patience: u32,
    work_left: i64,
}

impl Search<'_> {
    /// Counts the solutions of the board, on which a cell may just have been `guessed`. A guess
    /// that has been explored stays ruled out, so a restart keeps what was proven at the top level.
    fn explore(&mut self, mut guessed: Option<Cell>, query: &mut Query) -> Result<(), Stop> {
        loop {
            if let Err(suspects) = self.relations.propagate(&mut self.board, &mut self.work_left) {
                return self.back_out(suspects, guessed, query);
            }
            if self.work_left < 0 {
                return Err(Stop::OutOfBudget);
            }
            let Some(cell) = self.blame.tightest_cell(self.board.all_digits()) else {
                return query.record(|solution| {
                    for (index, &digits) in self.board.all_digits().iter().enumerate() {
                        solution[Cell::from_index(index)] = Some(first_digit(digits));
                    }
                });
            };
            let (cell, digits) = self.better_pair(cell).unwrap_or((cell, self.board.digits(cell)));
            let guess = query.branch(digits)?;
            guessed = Some(cell);
            self.work_left -= 4 * self.board.all_digits().len() as i64;
            self.board.save();
            self.board.keep(cell, guess);
            let ending = self.explore(guessed, query);
            self.board.restore();
            ending?;
            self.board.keep(cell, !guess);
        }
    }

    fn back_out(
        &mut self,
        suspects: &[Cell],
        guessed: Option<Cell>,
        query: &Query,
    ) -> Result<(), Stop> {
        let Some(before) = self.board.before_guess() else { return Ok(()) };
        self.blame.share_out(suspects, guessed, before);
        if query.may_restart() {
            self.patience = self.patience.checked_sub(1).ok_or(Stop::Stalled)?;
        }
        Ok(())
    }

    /// A cell and its digits that have just two places in some house, if that is the better bet.
    /// On a thermometer every cell may have many digits, while 1 and 9 have few places. Cages gain
    /// nothing by it.
    fn better_pair(&self, cell: Cell) -> Option<(Cell, u16)> {
        let spare = self.board.digits(cell).count_ones() - 1;
        if spare == 1 || !self.relations.layout().cages().is_empty() {
            return None;
        }
        let (mut best, mut best_score) = (None, self.blame.of(cell) / spare as f32);
        for house in self.relations.houses() {
            let (mut once, mut twice, mut thrice) = (0, 0, 0);
            for &cell in house {
                let digits = self.board.digits(cell);
                (thrice, twice, once) =
                    (thrice | twice & digits, twice | once & digits, once | digits);
            }
            for &cell in house {
                let (paired, score) =
                    (self.board.digits(cell) & twice & !thrice, self.blame.of(cell));
                if paired != 0 && score > best_score {
                    (best, best_score) = (Some((cell, paired)), score);
                }
            }
        }
        best
    }
}
