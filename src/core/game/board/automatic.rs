//! Automatic candidates. No move rests on these, so they are free to improve with logic.

use super::{Board, Move};
use crate::core::logic::ruled_out_by_one_clue;
use crate::core::{Candidate, Cell, DigitSet};

impl Board {
    /// With automatic candidates, those stand in for the notes.
    pub fn shown_notes(&self, cell: Cell, is_automatic: bool) -> DigitSet {
        if is_automatic {
            self.candidates(cell) - self.against_clues(cell)
        } else {
            self.notes(cell)
        }
    }

    /// The automatic candidates of an empty cell, and those that the player has struck out.
    pub fn possible(&self, cell: Cell) -> DigitSet {
        self.grid.allowed_in(cell) - self.closed(cell) - self.against_clues(cell)
    }

    /// The move that notes what automatic candidates would show.
    pub fn fill(&self) -> Move {
        let excluded = |cell| {
            let digits = self.against_clues(cell) & self.grid.allowed_in(cell);
            digits.iter().map(move |digit| Candidate { cell, digit })
        };
        Move::FillCandidates(self.grid.blanks().iter().flat_map(excluded).collect())
    }

    fn against_clues(&self, cell: Cell) -> DigitSet {
        if self.grid.layout().is_standard() {
            return DigitSet::EMPTY;
        }
        self.against_clues.get_or_init(|| {
            let mut by_cell = vec![DigitSet::EMPTY; self.marks.len()];
            for Candidate { cell, digit } in ruled_out_by_one_clue(&self.grid) {
                by_cell[cell.index()].insert(digit);
            }
            by_cell
        })[cell.index()]
    }
}
