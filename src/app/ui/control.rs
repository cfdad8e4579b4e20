//! What an element does, declared on the element itself.

use crate::app::command::BoardCommand;
use crate::app::keys::Key;
use crate::app::{Msg, Upload};
use crate::core::Cell;

/// Says which message an element's events become.
#[derive(Clone)]
pub(crate) enum Control {
    /// A button or a checkbox.
    Press(Msg),
    /// A button with a second message for a long press, a right click or a click with Shift.
    PressOrHold(Box<[Msg; 2]>),
    /// A select, with a message for each of its options.
    Choose(Vec<Msg>),
    /// A text or number field.
    Type(fn(String) -> Msg),
    /// A file chooser.
    File(fn(Upload) -> Msg),
    /// A region that takes the keys pressed within it. The innermost one decides.
    Keys(fn(Key) -> Option<Msg>),
    /// A board, which takes what is done to its cells.
    Board(fn(BoardCommand) -> Msg),
    Cell(Cell),
}
