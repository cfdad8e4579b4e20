use crate::core::logic::Step;

#[derive(Clone)]
pub(crate) enum Msg {
    /// Starts, goes on to the next stage or frame, or at the end makes the move.
    Advance,
    /// Makes the move, from whichever frame.
    Apply,
    /// Steps through a proof by this many frames, and back into the steps that it rests on.
    Turn(isize),
    /// A worker has found the steps up to the next that is news, or that logic has run out.
    Found(Option<Vec<Step>>),
}
