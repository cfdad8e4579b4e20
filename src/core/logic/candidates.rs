//! What logic knows about a position.

use crate::core::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, House, Layout};

/// A grid, and the digits that each empty cell may still take. These are never a player's notes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Candidates {
    grid: Grid,
    blanks: CellSet,
    by_cell: [DigitSet; Cell::LIMIT],
    by_digit: [CellSet; Digit::MAX as usize],
}

impl Candidates {
    /// Every digit that clashes with no value of the grid.
    pub fn new(grid: &Grid) -> Self {
        let layout = grid.layout();
        let blanks = grid.blanks();
        let mut by_digit = [CellSet::EMPTY; Digit::MAX as usize];
        by_digit[..layout.side()].fill(blanks);
        for cell in layout.cells() {
            if let Some(digit) = grid[cell] {
                by_digit[digit.index()] -= layout.peers(cell);
            }
        }
        let mut by_cell = [DigitSet::EMPTY; Cell::LIMIT];
        for digit in layout.digits() {
            by_digit[digit.index()].iter().for_each(|cell| by_cell[cell.index()].insert(digit));
        }
        Self { grid: grid.clone(), blanks, by_cell, by_digit }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    #[inline]
    pub fn layout(&self) -> &Layout {
        self.grid.layout()
    }

    #[inline]
    pub fn blanks(&self) -> CellSet {
        self.blanks
    }

    /// The candidates of a cell. A filled cell has none.
    #[inline]
    pub fn of(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell.index()]
    }

    #[inline]
    pub fn has(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.of(cell).contains(digit)
    }

    /// The cells that have the digit as a candidate.
    #[inline]
    pub fn places(&self, digit: Digit) -> CellSet {
        self.by_digit[digit.index()]
    }

    #[inline(always)]
    pub fn places_in(&self, house: &House, digit: Digit) -> CellSet {
        self.places(digit) & house.cells
    }

    /// The empty cells with exactly two candidates.
    pub(super) fn bivalue_cells(&self) -> CellSet {
        self.blanks.iter().filter(|&cell| self.of(cell).len() == 2).collect()
    }

    /// The candidates that are one of these digits in one of these cells.
    pub(super) fn among(&self, cells: CellSet, digits: DigitSet) -> Vec<Candidate> {
        let mut found = Vec::new();
        for digit in digits {
            for cell in self.places(digit) & cells {
                found.push(Candidate { cell, digit });
            }
        }
        found
    }

    #[inline]
    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.by_cell[cell.index()].remove(digit);
        self.by_digit[digit.index()].remove(cell);
    }

    /// The position if this candidate were true.
    pub fn supposing(&self, candidate: Candidate) -> Self {
        let mut position = self.clone();
        position.place(candidate);
        position
    }

    pub(super) fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid[cell] = Some(digit);
        self.blanks.remove(cell);
        for digit in self.of(cell) {
            self.remove(Candidate { cell, digit });
        }
        for cell in self.places(digit) & self.layout().peers(cell) {
            self.remove(Candidate { cell, digit });
        }
    }
}
