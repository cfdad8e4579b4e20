//! How much each cell has had to do with dead ends, so that search can go where the trouble is.
//!
//! The numbers were tuned on setters' puzzles and hard killers. Speed is not sensitive to them.

use super::mask::has_several;
use crate::core::Cell;

/// What every cell starts with, and what each clue adds among its cells, in dead ends.
const AT_FIRST: f32 = 0.1;
const FOR_A_CLUE: f32 = 0.4;
/// The share of a dead end that goes to the cell last guessed.
const FOR_THE_GUESS: f32 = 0.1;
/// Each dead end weighs this much more than the one before, so that old ones fade.
const GROWTH: f32 = 1.002;
/// All is scaled down by this before it can overflow.
const HEAVIEST: f32 = 1e15;

pub(super) struct Blame {
    by_cell: [f32; Cell::LIMIT],
    /// What the next dead end weighs.
    weight: f32,
}

impl Blame {
    pub fn new<'a>(clues: impl Iterator<Item = &'a [Cell]>) -> Self {
        let mut by_cell = [AT_FIRST; Cell::LIMIT];
        for cells in clues {
            cells.iter().for_each(|cell| by_cell[cell.index()] += FOR_A_CLUE / cells.len() as f32);
        }
        Self { by_cell, weight: 1.0 }
    }

    #[inline]
    pub fn of(&self, cell: Cell) -> f32 {
        self.by_cell[cell.index()]
    }

    /// Shares a dead end among those of its cells that were open `before` the guess. The fewer
    /// digits a cell had, the more it gets.
    pub fn share_out(&mut self, suspects: &[Cell], guessed: Option<Cell>, before: &[u16]) {
        let open = suspects.iter().map(|cell| cell.index()).filter(|&it| has_several(before[it]));
        let share = self.weight / open.clone().count() as f32;
        open.for_each(|it| self.by_cell[it] += share / before[it].count_ones() as f32);
        if let Some(cell) = guessed {
            self.by_cell[cell.index()] += self.weight * FOR_THE_GUESS;
        }
        self.weight *= GROWTH;
        if self.weight > HEAVIEST {
            self.weight /= HEAVIEST;
            // A cell with no blame at all would never be chosen.
            self.by_cell.iter_mut().for_each(|it| *it = (*it / HEAVIEST).max(1.0 / HEAVIEST));
        }
    }

    /// The open cell with the most blame for each digit that it has to lose.
    pub fn tightest_cell(&self, masks: &[u16]) -> Option<Cell> {
        let (mut best, mut best_score) = (None, 0.0);
        for (index, digits) in masks.iter().enumerate() {
            let spare = digits.count_ones() - 1;
            let score = if spare == 0 { 0.0 } else { self.by_cell[index] / spare as f32 };
            if score > best_score {
                (best, best_score) = (Some(Cell::from_index(index)), score);
            }
        }
        best
    }
}
