use super::Choice;
use crate::app::address::Ending;
use crate::core::{GenerateError, Grid, Level, Puzzle, PuzzleError, Size, Variant};

#[derive(Clone)]
pub(crate) enum Msg {
    Variant(Variant),
    Size(Size),
    Level(Level),
    NewGame,
    /// New Game with these rules, at the nearest size and level.
    Pick(Variant),
    /// New Game of the nearest choice.
    Try(Choice),
    Cancel,
    /// The address asks for this, perhaps with a seed.
    Addressed(Choice, Option<u32>),
    Made(Box<Result<Puzzle, GenerateError>>),
    /// A link has these givens, which are slow to check.
    Check(Box<Grid>, Ending),
    Checked(Box<Result<Puzzle, PuzzleError>>),
}
