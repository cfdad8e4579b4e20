//! Everything that can happen to the page.

use std::any::Any;
use std::rc::Rc;

use super::address::{Ending, Location};
use super::clock::Zone;
use super::jobs::JobId;
use super::notice::Notice;
use super::saves::Missed;
use super::session::Session;
use crate::core::{Game, Puzzle, PuzzleError};

#[derive(Clone)]
pub(crate) enum Msg {
    /// One feature's own message, such as `play::Msg::Undo.into()`. Only `model/routing.rs` wraps
    /// and unwraps these, so the markup and the jobs that carry them need know no feature.
    Feature(Rc<dyn Any>),

    // For the page as a whole.
    Open(Box<Opening>),
    /// A link's givens have been checked.
    Linked(Box<Result<Puzzle, PuzzleError>>, Ending),
    Show(Dialog),
    CloseDialog,
    /// Closes the dialog, and then goes on.
    CloseAnd(Box<Msg>),
    /// Puts away the hint, the message and a selection of several cells.
    Dismiss,
    /// Puts away the message alone.
    CloseMessage,
    /// Saves were changed behind the backs of the features that they belong to.
    SavesChanged,
    /// A saved game's givens have been checked.
    Proved(Box<Result<Puzzle, PuzzleError>>),

    // From the browser.
    Navigated(Location),
    /// Closes the topmost of the layers that lie over the game.
    Back,
    Storage(StorageNews),
    ZoneChanged(Zone),
    /// A job's answer, as bytes.
    Answered(JobId, Vec<u8>),
}

#[derive(Clone)]
pub(crate) enum StorageNews {
    /// Storage holds this under the key, perhaps because another tab put it there.
    Holds { key: String, value: Option<String> },
    /// Storage holds just this, after it was cleared or the page was frozen.
    HoldsAll(Vec<(String, String)>),
    /// The copy that is kept against crashes holds this.
    Recovered(Vec<(String, String)>),
    /// Whether that copy takes writes, and so keeps those that storage refuses.
    Reserve(bool),
    /// So many changes were made, and these were not.
    Receipt { written: usize, missed: Vec<Missed> },
    /// A second has passed, or the page is about to go.
    Tick,
}

impl From<StorageNews> for Msg {
    fn from(news: StorageNews) -> Self {
        Self::Storage(news)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialog {
    Menu,
    Daily,
    Help,
    Learn,
    Library,
    Rules,
    Statistics,
    Settings,
    Import,
    Share,
    Print,
}

/// A game to put on the board.
#[derive(Clone)]
pub(crate) struct Opening {
    pub(super) session: Session,
    /// Whether the address asked for it, and so may stay as it is.
    pub(super) is_addressed: bool,
    /// Whether it has moves that are not saved yet.
    pub(super) is_changed: bool,
    pub(super) notice: Option<Notice>,
    /// Someone else's progress in it, which the player may take in place of their own.
    pub(super) offer: Option<Game>,
}

impl Opening {
    pub(super) fn of(session: Session) -> Self {
        Self { session, is_addressed: false, is_changed: false, notice: None, offer: None }
    }

    pub(super) fn addressed(session: Session) -> Self {
        Self { is_addressed: true, ..Self::of(session) }
    }

    pub(super) fn saying(self, notice: Option<Notice>) -> Self {
        Self { notice, ..self }
    }
}

impl From<Opening> for Msg {
    fn from(opening: Opening) -> Self {
        Self::Open(Box::new(opening))
    }
}
