//! What there is to explain.

use crate::core::lesson::names::Names;
use crate::core::logic::{Blanks, OpenPart};
use crate::core::{Cell, CellSet, DigitSet};

/// A part, read with or without candidates, that keeps the digits that are `gone` from the cells.
#[derive(Clone, Copy)]
pub(super) struct Reading<'a> {
    pub open: OpenPart<'a>,
    pub blanks: Blanks,
    pub cells: CellSet,
    pub gone: DigitSet,
    pub name: Names<'a>,
}

impl Reading<'_> {
    pub fn options(self, cell: Cell) -> DigitSet {
        self.open.options(cell, self.blanks)
    }
}
