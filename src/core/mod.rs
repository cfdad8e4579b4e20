//! Sudoku itself: grids, rules, solving, grading, generation and text formats.
//!
//! Nothing here knows of a browser or a clock, and all randomness comes from a seed.
//! Rows and columns count from 0 at the top left, and the value 0 stands for an empty cell.

mod blocks;
mod cell;
mod clash;
#[cfg(feature = "page")]
pub(crate) mod daily;
#[cfg(any(test, feature = "page"))]
mod diagnosis;
mod digest;
mod digit;
mod explain;
pub(crate) mod format;
pub(crate) mod game;
pub(crate) mod generate;
mod grid;
mod layout;
pub(crate) mod lesson;
mod level;
mod line;
pub(crate) mod logic;
mod position;
#[cfg(feature = "page")]
pub(crate) mod practice;
pub(crate) mod presentation;
mod puzzle;
mod random;
mod rotation;
pub(crate) mod rules;
pub(crate) mod search;
mod size;
#[cfg(test)]
pub(crate) mod testing;

pub use clash::Clash;
pub use explain::{Step, explain, why_not};
pub use format::{ParseError, parse};
pub use game::Game;
pub use generate::{GenerateError, generate, generate_variant};
pub use grid::Grid;
pub use level::Level;
pub use line::LineError;
pub use logic::{Grade, Technique, grade};
pub use position::Position;
pub use puzzle::{Puzzle, PuzzleError};
pub use rotation::{NotSquare, rotate_clockwise};
pub use rules::{BrokenClue, Refusal, RuleError, Variant};
pub use search::{Undecided, count_solutions, solve};
pub use size::Size;

pub(crate) use blocks::Block;
pub(crate) use cell::{Candidate, Cell, CellSet};
pub(crate) use digit::{Digit, DigitSet};
pub(crate) use layout::{Bond, Layout};
pub(crate) use random::Random;
pub(crate) use rules::{House, HouseKind};
