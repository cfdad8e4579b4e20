use crate::app::board::BoardCommand;
use crate::app::jobs::Readings;
use crate::app::{Upload, photo};
use crate::core::format::Collection;
use crate::core::{Cell, ParseError, Size};

#[derive(Clone)]
pub(crate) enum Msg {
    /// Text was pasted, or a file was dropped or chosen.
    Upload(Upload),
    Photo(Box<photo::Msg>),
    Text(String),
    Read(Result<Collection, ParseError>),

    /// Starts again with an empty grid.
    Empty(Size),
    Board(BoardCommand),
    /// Leaves a cell empty and goes on to the next.
    Blank,
    Undo,
    /// Says which way the boxes stand, where either way gives one solution.
    Boxes {
        upright: bool,
    },
    Reviewed(Box<Readings>),
    Diagnosed(Vec<Cell>),
    Play,

    /// Picks a puzzle of the collection, counted from 1, as the player typed it.
    Number(String),
    /// Moves through the collection by this many puzzles.
    Turn(isize),
    Name(String),
    /// Opens the kept collection with this key.
    OpenKept(String),
    /// Removes the kept collection with this key, or puts it back.
    ToggleKept(String),

    /// Goes on through the collection that the open game is from. If there is none, or it is
    /// finished, a new game is dealt.
    Next,
    NextReviewed(Box<Readings>),
}
