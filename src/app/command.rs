//! What keys, buttons and pointers ask of a board.

use crate::core::{Cell, Digit};

/// Something done to a board, by key, button or pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoardCommand {
    Select {
        cell: Cell,
        extend: bool,
    },
    /// The cell got the focus, which a screen reader can move by itself.
    Focused(Cell),
    /// A press that selected the cell has ended there.
    Tap(Cell),
    Move {
        motion: Motion,
        extend: bool,
    },
    Enter {
        digit: Digit,
        as_note: bool,
    },
    Erase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    Up,
    Down,
    Left,
    Right,
    RowStart,
    RowEnd,
    ColumnStart,
    ColumnEnd,
    First,
    Last,
}
