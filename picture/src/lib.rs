//! Reads the Sudoku in a photo or a screenshot: pixels in, a grid and its doubts out.
//!
//! | Step | Module |
//! |---|---|
//! | Find flat, squarish areas, which may be cells | `holes` |
//! | Join those that lie in rows and columns | `lattice` |
//! | Follow the lines between them, and see where the grid ends | `mesh`, `trace`, `frame` |
//! | Straighten each cell, turn the grid upright, and score each digit | `cells`, `patch`, `network` |
//! | Tell givens from handwriting and from entries | `ink` |
//! | Let the rules choose where there is doubt | `settle`, `rules` |

mod cells;
mod frame;
mod geometry;
mod holes;
mod image;
mod ink;
mod lattice;
mod mesh;
pub mod network;
pub mod patch;
mod reader;
mod rules;
mod settle;
mod trace;

pub use geometry::Point;
pub use image::Image;
pub use reader::{read, read_within};

/// What a cell holds. Handwriting and pencil marks count as nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Content {
    /// No typeset digit.
    Empty,
    /// A digit of the puzzle.
    Given(u8),
    /// A digit that a player typed into another app.
    Entry(u8),
}

/// A grid as it was read.
pub struct Reading {
    /// The cells along a side: 4, 6 or 9.
    pub size: usize,
    /// The cells, row by row.
    pub cells: Vec<Content>,
    /// The cells that a person should check, in order.
    pub unsure: Vec<usize>,
    /// The grid's corners in the picture, clockwise from its own top left.
    pub corners: [Point; 4],
    /// The grid alone, square and upright.
    pub straightened: Image,
}

/// Why a picture gave no grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    /// It shows no whole 4x4, 6x6 or 9x9 grid.
    NoGrid,
    /// It shows a grid, but too few digits are clear.
    Illegible,
    /// The grid has a killer's cages, and its digits alone would be another puzzle.
    Cages,
}

impl Content {
    fn given(self) -> Option<u8> {
        match self {
            Self::Given(digit) => Some(digit),
            Self::Empty | Self::Entry(_) => None,
        }
    }

    fn entry(self) -> Option<u8> {
        match self {
            Self::Entry(digit) => Some(digit),
            Self::Empty | Self::Given(_) => None,
        }
    }
}

impl Reading {
    /// The givens, with a dot for every other cell.
    pub fn givens(&self) -> String {
        self.line(Content::given)
    }

    /// The entries, with a dot for every other cell.
    pub fn entries(&self) -> String {
        self.line(Content::entry)
    }

    fn line(&self, digit: fn(Content) -> Option<u8>) -> String {
        self.cells
            .iter()
            .map(|&cell| digit(cell).map_or('.', |digit| char::from(b'0' + digit)))
            .collect()
    }
}
