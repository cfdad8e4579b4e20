//! What the page asks of the browser.

use super::Msg;
use super::jobs::{AnyJob, JobId};
use super::photo::Request;
use super::saves::Change;
use crate::core::Cell;
use crate::words::Phrase;

/// Makes a message of a part's bytes, or of their failing to come.
pub(crate) type Reply = Box<dyn Fn(Option<Vec<u8>>) -> Msg>;

/// Something for the browser to do once the view is drawn.
pub(crate) enum Effect {
    /// Writes to storage. A receipt follows if one is wanted, or if any change is missed.
    Store {
        changes: Vec<Change>,
        wants_receipt: bool,
    },
    /// Runs a job in the background.
    Start(JobId, Box<AnyJob>),
    Cancel(JobId),
    /// Focuses the element that this CSS selector finds.
    Focus(&'static str),
    /// Focuses the cursor's cell on the game's board.
    FocusBoard,
    /// Pans the game's board to each of these cells in turn, as far as it takes to show it.
    Pan(Vec<Cell>),
    /// Scrolls a list, and nothing around it, to the item that is marked `aria-current`.
    ScrollList(&'static str),
    /// Notes the open game in the tab's history entry, so that a reload returns to it.
    Remember {
        game: String,
        /// What takes the place of the address's fragment, if anything does.
        fragment: Option<String>,
    },
    Copy(String),
    /// Copies a phrase in the player's language, and reports whether that worked.
    CopyWords(Phrase, fn(bool) -> Msg),
    /// Opens the system's share sheet with a link or some text.
    Share(String),
    Download {
        name: &'static str,
        text: String,
    },
    /// Reads the part with this name: a file that loads only when it is needed.
    Load(String, Reply),
    /// Opens the system's chooser of pictures.
    ChoosePicture,
    ReadPicture(Request),
    /// Opens the browser's print dialog.
    Print,
}
