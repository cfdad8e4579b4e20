//! What a setter puts round a puzzle: words and drawings. They travel beside its line, and are no
//! part of what makes it that puzzle.
//!
//! Lengths are in hundredths of a cell, and angles in degrees clockwise. Colours are numbers and
//! words stay text, so nothing here can become markup.

use borsh::{BorshDeserialize, BorshSerialize};

use super::Cell;

/// The length of a cell's side.
pub(crate) const CELL: i16 = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Presentation {
    pub title: String,
    pub author: String,
    /// The rules in the setter's own words, with line breaks.
    pub rules: String,
    /// Whether the setter hid clues under fog, which we lift.
    pub had_fog: bool,
    /// From the bottom up. All lie under the digits.
    pub drawings: Vec<Drawing>,
}

/// Setters draw for white paper, and often hide one drawing under a white one.
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Drawing {
    /// With round ends and joints. A cell's colour is a rectangle, and a polygon a filled line.
    Line { points: Vec<Point>, pen: Pen, fill: Paint, has_arrowhead: bool },
    /// A rectangle, or if it is round then a circle or a pill.
    Shape { centre: Point, size: [i16; 2], angle: i16, is_round: bool, pen: Pen, fill: Paint },
    /// One line of it, whose letters are `size` high.
    Text { centre: Point, text: String, size: i16, angle: i16, paint: Paint },
    /// A dashed outline, with the label in its first cell.
    Cage { cells: Vec<Cell>, label: String, paint: Paint },
}

/// From the top left corner of the grid. It may lie outside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Point {
    pub x: i16,
    pub y: i16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Pen {
    pub paint: Paint,
    pub width: i16,
}

/// Red, green, blue and opacity. The default is no paint at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Paint(pub [u8; 4]);

/// As CSS has it: `#rrggbbaa`.
impl std::fmt::Display for Paint {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "#{:08x}", u32::from_be_bytes(self.0))
    }
}
