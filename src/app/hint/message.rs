use crate::app::jobs::Leg;
use crate::core::Digit;
use crate::core::logic::Step;

#[derive(Clone)]
pub(crate) enum Msg {
    /// Starts, goes on to the next stage or frame, or at the end makes the move.
    Advance,
    /// Goes from the first words straight to the proof.
    ShowWhy,
    /// Makes the move, from whichever frame.
    Apply,
    /// Steps through a proof by this many frames, and back into the steps that it rests on.
    Turn(isize),
    /// Opens the lesson behind a line of a proof.
    Unfold,
    Fold,
    /// A worker has got some way towards the next step that is news.
    Found(Leg),

    /// Asks about a wrong entry, or else waits for a digit to ask about.
    WhyNot,
    /// Asks about this digit in the cursor's cell.
    Pick(Digit),
    /// A worker has found the reason, or that logic has run out.
    Refuted(Option<Box<Step>>),
    /// The player does want to know whether the digit is right.
    Tell,
}
