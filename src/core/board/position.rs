//! A cell as a row and a column.

use std::fmt;

use borsh::{BorshDeserialize, BorshSerialize};

use crate::core::{Cell, CellSet, Size};
use crate::words::{Phrase, say};

/// Where a cell lies, counted from 0 at the top left.
///
/// ```
/// # use sudoku_wasm::core::Position;
/// assert_eq!(Position { row: 4, column: 7 }.to_string(), "row 5, column 8");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, BorshSerialize, BorshDeserialize)]
pub struct Position {
    /// How many rows lie above it.
    pub row: usize,
    /// How many columns lie to its left.
    pub column: usize,
}

impl Position {
    /// Steps to the cells that share a side, as rows down and columns across.
    pub(crate) const SIDES: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
    /// Steps to the cells that share only a corner.
    pub(crate) const CORNERS: [(isize, isize); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

    #[inline]
    pub(crate) fn of(cell: Cell, size: Size) -> Self {
        Self { row: cell.index() / size.side(), column: cell.index() % size.side() }
    }

    /// The cell so many rows down and columns across, if that is on the board.
    pub(crate) fn cell_at(self, (down, across): (isize, isize), size: Size) -> Option<Cell> {
        let on_board = |from: usize, by| from.checked_add_signed(by).filter(|&it| it < size.side());
        let (row, column) = (on_board(self.row, down)?, on_board(self.column, across)?);
        Some(Cell::from_index(row * size.side() + column))
    }

    pub(crate) fn cells_at(self, steps: &[(isize, isize)], size: Size) -> CellSet {
        steps.iter().filter_map(|&step| self.cell_at(step, size)).collect()
    }

    /// Whether the two share a side or a corner.
    pub(crate) fn touches(self, other: Self) -> bool {
        self.row.abs_diff(other.row).max(self.column.abs_diff(other.column)) == 1
    }
}

/// Writes the position as a player counts it, from 1: `row 5, column 8`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Phrase::from(*self).fmt(f)
    }
}

impl From<Position> for Phrase {
    fn from(Position { row, column }: Position) -> Self {
        say!(position, row = row.saturating_add(1), column = column.saturating_add(1))
    }
}
