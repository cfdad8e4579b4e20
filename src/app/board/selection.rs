//! The cursor, and the cells selected with it. Neither is part of undo.

use crate::app::command::{BoardCommand, Motion};
use crate::core::{Cell, CellSet, Grid, Layout, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) struct Selection {
    cursor: Cell,
    cells: CellSet,
}

impl Selection {
    pub fn at(cursor: Cell) -> Self {
        Self { cursor, cells: cursor.into() }
    }

    pub fn at_first_blank(grid: &Grid) -> Self {
        Self::at(grid.blanks().first().unwrap_or_default())
    }

    pub fn cursor(self) -> Cell {
        self.cursor
    }

    pub fn cells(self) -> CellSet {
        self.cells
    }

    /// Adds to the selection, and leaves the cursor where it is.
    pub fn select(&mut self, cells: CellSet) {
        self.cells |= cells;
    }

    /// Obeys a command that moves the cursor, and says whether the focus should follow.
    pub fn steer(&mut self, command: BoardCommand, layout: &Layout) -> bool {
        let (cell, extend) = match command {
            BoardCommand::Select { cell, extend } => (cell, extend),
            BoardCommand::Focused(cell) if cell != self.cursor => (cell, false),
            BoardCommand::Move { motion, extend } => (self.target(motion, layout), extend),
            _ => return false,
        };
        if !layout.cells().contains(cell) {
            return false;
        }
        let mut kept = if extend { self.cells } else { CellSet::EMPTY };
        // An arrow back into the selection lets go of the cell that it leaves.
        if matches!(command, BoardCommand::Move { .. }) && kept.contains(cell) {
            kept.remove(self.cursor);
        }
        *self = Self { cursor: cell, cells: kept | cell.into() };
        true
    }

    /// The cursor stops at an edge, as the WAI-ARIA grid pattern asks.
    fn target(self, motion: Motion, layout: &Layout) -> Cell {
        let Position { row, column } = layout.position(self.cursor);
        let last = layout.side() - 1;
        let (row, column) = match motion {
            Motion::Up => (row.saturating_sub(1), column),
            Motion::Down => (row + 1, column),
            Motion::Left => (row, column.saturating_sub(1)),
            Motion::Right => (row, column + 1),
            Motion::RowStart => (row, 0),
            Motion::RowEnd => (row, last),
            Motion::ColumnStart => (0, column),
            Motion::ColumnEnd => (last, column),
            Motion::First => (0, 0),
            Motion::Last => (last, last),
        };
        layout.cell_at(row, column).unwrap_or(self.cursor)
    }
}
