//! Which rows of a run are a grid's, or which of its columns.

use std::ops::Range;

#[derive(Clone, Copy)]
pub struct Axis {
    start: usize,
    side: usize,
    box_length: usize,
    /// How many rows or columns lie between two boxes: none or one.
    gutter: usize,
}

impl Axis {
    pub fn solid(start: usize, side: usize) -> Self {
        Self { start, side, box_length: side, gutter: 0 }
    }

    pub fn with_and_without_gutters(start: usize, side: usize, box_length: usize) -> [Self; 2] {
        [0, 1].map(|gutter| Self { start, side, box_length, gutter })
    }

    pub fn places(self) -> impl Iterator<Item = usize> + Clone {
        (0..self.side).map(move |index| self.start + index + index / self.box_length * self.gutter)
    }

    /// From its first place to its last, with the gutters.
    pub fn extent(self) -> Range<usize> {
        self.start..self.start + self.side + (self.side / self.box_length - 1) * self.gutter
    }

    pub fn covers(self, place: usize) -> bool {
        self.extent().contains(&place)
            && (place - self.start) % (self.box_length + self.gutter) < self.box_length
    }
}
