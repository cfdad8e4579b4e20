use super::course::Topic;
use crate::app::board::BoardCommand;
use crate::app::jobs::Leg;
use crate::core::practice::{Drill, Found};
use crate::core::{Grade, Puzzle};

#[derive(Clone)]
pub(crate) enum Msg {
    Contents,
    Gallery,
    Open(Topic),
    /// The address names a page by this id.
    Addressed(String),
    /// Deals a position for the technique on show.
    Practise,
    /// Deals a whole puzzle whose hardest step is the technique on show.
    Deal,
    Dealt(Option<Box<(Puzzle, Grade)>>),
    /// Deals a position for one of a variant's first ideas.
    Drill(Drill),
    Drilled(Option<Box<Found>>),
    /// Gives away a little more: where to look, and then the answer.
    Help,
    /// Steps through a lesson by this many frames.
    Turn(isize),
    /// Opens the lesson behind a line of a proof.
    Unfold,
    Fold,
    Board(BoardCommand),

    WalkThrough,
    Walked(Leg),
    /// Shows the walk-through's step with this index.
    Jump(usize),
}
