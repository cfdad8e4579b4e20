//! Where dead ends have come from. A search that keeps to those cells needs far fewer suppositions.

use super::outline::Outline;
use super::suspects::rivals;
use crate::core::logic::Candidates;
use crate::core::{Candidate, CellSet};

/// The blame for one dead end, which its cells share.
const DEAD_END: u64 = 4096;
/// What every cell starts with, and what the cells of each clue share besides.
const AT_FIRST: u64 = DEAD_END / 10;
const FOR_A_CLUE: u64 = 4 * AT_FIRST;
/// What the supposed cell gets on top of its share.
const FOR_THE_SUPPOSITION: u64 = DEAD_END / 10;
/// Each dead end takes one part in so many from all earlier blame.
const FADING: u64 = 512;

/// For each cell, how much it has had to do with recent dead ends.
pub(super) struct Blame(Vec<u64>);

impl Blame {
    pub fn new(cell_count: usize, clues: &[CellSet]) -> Self {
        let mut by_cell = vec![AT_FIRST; cell_count];
        for clue in clues {
            clue.iter().for_each(|cell| by_cell[cell.index()] += FOR_A_CLUE / clue.len() as u64);
        }
        Self(by_cell)
    }

    /// Shares a dead end among the cells of its proof. The fewer candidates a cell had `before` the
    /// supposition, the more it gets.
    pub fn share_out(&mut self, outline: &Outline, before: &Candidates) {
        self.0.iter_mut().for_each(|blame| *blame -= *blame / FADING);
        self.0[outline.supposed.cell.index()] += FOR_THE_SUPPOSITION;
        let touched = outline.drafts.iter().flat_map(|draft| &draft.candidates);
        let cells: CellSet = touched.chain([&outline.supposed]).map(|it| it.cell).collect();
        for cell in cells {
            self.0[cell.index()] += DEAD_END / (cells.len() * before.of(cell).len()) as u64;
        }
    }

    /// The blame of a candidate's cell, for each alternative that the candidate has.
    pub fn of(&self, candidate: Candidate, position: &Candidates) -> u64 {
        self.0[candidate.cell.index()] / rivals(position, candidate).max(1) as u64
    }
}
