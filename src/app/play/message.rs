use crate::app::board::BoardCommand;
use crate::core::logic::Techniques;
use crate::core::{Candidate, Cell, CellSet, Digit, DigitSet, Grade};
use crate::words::Phrase;

#[derive(Clone)]
pub(crate) enum Msg {
    Board(BoardCommand),
    /// A key of the keypad, and whether it was held, right-clicked or pressed with Shift.
    Keypad {
        digit: Digit,
        as_note: bool,
    },
    Mode(Mode),
    NextMode,
    ToggleNotes,
    SelectAll,
    Undo,
    Redo,
    Restart,
    FillNotes,
    Finish,
    Check,
    /// Crosses out a set of the cage with this head, or brings it back.
    ToggleSet(Cell, DigitSet),
    SetBookmark,
    ReturnToBookmark,
    TogglePause,
    ToggleMagnified,

    /// The player was given a hint, which showed these techniques.
    CountHint(Techniques),
    /// Places a digit that a hint has found.
    Place(Candidate),
    /// Records what a hint has ruled out.
    RuleOut(Vec<Candidate>),
    /// Undoes until this many moves are on the board, to before a mistake.
    GoBack(usize),
    /// Erases the wrong digits that a hint has found.
    Withdraw(CellSet),
    /// Puts back a note that a hint has found to be missing.
    Note(Candidate),

    ShareResult(Phrase),
    /// Whether the browser did copy the result.
    Copied(bool),
    /// The puzzle's grade, and the techniques that it needs.
    Graded((Grade, Techniques)),
    Visibility(bool),
    Tick,
}

/// What a digit does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mode {
    #[default]
    Digit,
    Corner,
    Notes,
    Colour,
}

impl Mode {
    /// In the order in which Space goes through them.
    pub const ALL: [Self; 4] = [Self::Digit, Self::Corner, Self::Notes, Self::Colour];

    pub fn name(self) -> &'static str {
        match self {
            Self::Digit => "digit",
            Self::Corner => "corner",
            Self::Notes => "notes",
            Self::Colour => "colour",
        }
    }
}
