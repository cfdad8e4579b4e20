//! Recursive search under cages, thermometers and knight's moves, in any mix and on any layout.
//!
//! Sums take digits from cells by the handful, where [`general`](super::general) pays for each one.
//! So this solver keeps only a mask for each cell, and treats houses, cages, thermometers and the
//! sums that houses imply alike, as [relations](relations).
//!
//! It branches on the cell with the most blame for past dead ends and the fewest digits. Until it
//! has a solution it also starts again at growing intervals.

mod board;
mod cage;
mod implied;
mod mask;
mod relations;

use self::board::Board;
use self::mask::{digit_bit, first_digit, has_several};
use self::relations::Relations;
use super::{Query, Stop};
use crate::core::{Cell, Grid};

/// In cells visited.
const BUDGET: u32 = 300_000_000;
/// Killers can be thousands of times harder than any other puzzle of their size.
const BUDGET_WITH_CAGES: u32 = 800_000_000;
const DEAD_ENDS_BEFORE_FIRST_RESTART: u32 = 1000;

pub(super) fn search(grid: &Grid, query: &mut Query) -> Result<(), Stop> {
    let Some(relations) = &Relations::of(grid.layout()) else { return Ok(()) };
    let mut board = relations.empty_board();
    for cell in grid.layout().cells() {
        board.keep(cell, grid[cell].map_or(u16::MAX, digit_bit));
    }
    for (cell, &digit) in
        grid.layout().cells().iter().zip(grid.layout().rules().answer().unwrap_or(&[]))
    {
        board.keep(cell, digit_bit(digit));
    }
    if let Some(excluded) = query.excluded() {
        board.keep(excluded.cell, !digit_bit(excluded.digit));
    }
    let has_cages = !grid.layout().cages().is_empty();
    let blame = [1.0; Cell::LIMIT];
    let mut search = Search { relations, board, blame, patience: 0, work: 0, has_cages };
    let mut patience = DEAD_ENDS_BEFORE_FIRST_RESTART;
    loop {
        search.patience = patience;
        match search.explore(query) {
            Err(Stop::Stalled) => patience = patience.saturating_mul(4),
            ending => return ending,
        }
    }
}

struct Search<'a> {
    relations: &'a Relations<'a>,
    board: Board,
    /// For each cell, one more than its share of the dead ends so far.
    blame: [f32; Cell::LIMIT],
    /// The dead ends left before a restart.
    patience: u32,
    work: u32,
    has_cages: bool,
}

impl Search<'_> {
    /// Counts the solutions of the board. A guess that has been explored stays ruled out, so a
    /// restart keeps what was proven at the top level.
    fn explore(&mut self, query: &mut Query) -> Result<(), Stop> {
        loop {
            if let Err(cells) = self.relations.propagate(&mut self.board, &mut self.work) {
                return self.back_out(cells, query);
            }
            let Some(cell) = self.tightest_cell() else {
                return query.record(|solution| {
                    for (index, &digits) in self.board.all_digits().iter().enumerate() {
                        solution[Cell::from_index(index)] = Some(first_digit(digits));
                    }
                });
            };
            if self.work > if self.has_cages { BUDGET_WITH_CAGES } else { BUDGET } {
                return Err(Stop::OutOfBudget);
            }
            let (cell, digits) = self.better_pair(cell).unwrap_or((cell, self.board.digits(cell)));
            let guess = query.branch(digits)?;
            self.board.save();
            self.board.keep(cell, guess);
            let ending = self.explore(query);
            self.board.restore();
            ending?;
            self.board.keep(cell, !guess);
        }
    }

    /// Shares out the blame for a dead end among those of its cells that were open before the
    /// guess. The fewer digits a cell had, the more it gets.
    fn back_out(&mut self, cells: &[Cell], query: &Query) -> Result<(), Stop> {
        let Some(before) = self.board.before_guess() else { return Ok(()) };
        let open = cells.iter().map(|cell| cell.index()).filter(|&it| has_several(before[it]));
        let sharers = open.clone().count() as u32;
        open.for_each(|it| self.blame[it] += 1.0 / (sharers * before[it].count_ones()) as f32);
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
        if spare == 1 || self.has_cages {
            return None;
        }
        let (mut best, mut best_score) = (None, self.blame[cell.index()] / spare as f32);
        for house in self.relations.houses() {
            let (mut once, mut twice, mut thrice) = (0, 0, 0);
            for &cell in house {
                let digits = self.board.digits(cell);
                (thrice, twice, once) =
                    (thrice | twice & digits, twice | once & digits, once | digits);
            }
            for &cell in house {
                let (paired, score) =
                    (self.board.digits(cell) & twice & !thrice, self.blame[cell.index()]);
                if paired != 0 && score > best_score {
                    (best, best_score) = (Some((cell, paired)), score);
                }
            }
        }
        best
    }

    /// The open cell with the most blame for each digit that it has to lose.
    fn tightest_cell(&self) -> Option<Cell> {
        let (mut best, mut best_score) = (None, 0.0);
        for (index, digits) in self.board.all_digits().iter().enumerate() {
            let spare = digits.count_ones() - 1;
            let score = if spare == 0 { 0.0 } else { self.blame[index] / spare as f32 };
            if score > best_score {
                (best, best_score) = (Some(Cell::from_index(index)), score);
            }
        }
        best
    }
}
