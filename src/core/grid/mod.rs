//! A board under its rules: what follows from them, the values on it, and its line.

mod blocks;
mod clash;
mod digest;
mod layout;
mod line;
mod values;

pub use clash::Clash;
pub use line::LineError;
pub use values::Grid;

pub(crate) use blocks::Block;
pub(crate) use digest::Piece;
pub(crate) use layout::{Bond, Layout};
