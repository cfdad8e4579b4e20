//! Sudoku itself: grids, rules, solving, grading, generation and text formats.
//!
//! Nothing here knows of a browser or a clock, and all randomness comes from a seed.
//! Rows and columns count from 0 at the top left, and the value 0 stands for an empty cell.

mod board;
#[cfg(feature = "page")]
pub(crate) mod daily;
#[cfg(any(test, feature = "page"))]
mod diagnosis;
mod explain;
pub(crate) mod format;
pub(crate) mod game;
pub(crate) mod generate;
mod grid;
pub(crate) mod lesson;
pub(crate) mod logic;
#[cfg(feature = "page")]
pub(crate) mod practice;
pub(crate) mod presentation;
mod puzzle;
pub(crate) mod rules;
pub(crate) mod search;
#[cfg(feature = "page")]
pub(crate) mod summands;
#[cfg(test)]
pub(crate) mod testing;

pub use board::{Level, NotSquare, Position, Size, rotate_clockwise};
pub use explain::{Step, explain, why_not};
pub use format::{ParseError, parse};
pub use game::Game;
pub use generate::{GenerateError, generate, generate_variant};
pub use grid::{Clash, Grid, LineError};
pub use logic::{Grade, Technique, grade};
pub use puzzle::{Puzzle, PuzzleError};
pub use rules::{BrokenClue, Refusal, RuleError, Variant};
pub use search::{Undecided, count_solutions, solve};

pub(crate) use board::{Candidate, Cell, CellSet, Digit, DigitSet, Random};
pub(crate) use grid::{Block, Bond, Layout, Piece};
pub(crate) use rules::{House, HouseKind};
