//! What a part narrows.

use crate::core::{Cell, DigitSet};

/// No digits that are left can meet a part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unmet;

/// The digits that each cell may hold. Search and logic each keep them in a way of their own.
pub(crate) trait Options {
    fn of(&self, cell: Cell) -> DigitSet;

    /// Rules out all but these digits.
    fn keep(&mut self, cell: Cell, digits: DigitSet);

    /// The same, and fails if that leaves none.
    #[inline]
    fn keep_some(&mut self, cell: Cell, digits: DigitSet) -> Result<(), Unmet> {
        self.keep(cell, digits);
        if self.of(cell).is_empty() { Err(Unmet) } else { Ok(()) }
    }
}

impl Options for [DigitSet; Cell::LIMIT] {
    #[inline]
    fn of(&self, cell: Cell) -> DigitSet {
        self[cell.index()]
    }

    #[inline]
    fn keep(&mut self, cell: Cell, digits: DigitSet) {
        self[cell.index()] = self[cell.index()] & digits;
    }
}
