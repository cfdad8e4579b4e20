//! The small values that everything else is made of.

mod cell;
mod digit;
mod level;
mod position;
mod random;
mod rotation;
mod size;

pub use level::Level;
pub use position::Position;
pub use rotation::{NotSquare, rotate_clockwise};
pub use size::Size;

pub(crate) use cell::{Candidate, Cell, CellSet};
pub(crate) use digit::{Digit, DigitSet};
pub(crate) use random::Random;
