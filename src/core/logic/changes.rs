//! What has changed since each finder last came up empty, so that it need not look everywhere again.
//!
//! Most patterns lie in one house, one part or one digit. If that had no step and has not changed,
//! it still has none: elsewhere, the candidates that a step could remove only get fewer.

use super::Candidates;
use crate::core::{CellSet, Digit, DigitSet};

/// Each candidate that has gone was one of these digits in one of these cells.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Changes {
    pub cells: CellSet,
    pub digits: DigitSet,
}

/// Follows one position as it loses candidates, for so many finders.
#[derive(Clone)]
pub(super) struct Diary<const FINDERS: usize> {
    places: [CellSet; Digit::MAX as usize],
    unread: [Changes; FINDERS],
}

impl<const FINDERS: usize> Diary<FINDERS> {
    /// At first, all of the position is new to every finder.
    pub fn new(position: &Candidates) -> Self {
        let all = Changes { cells: position.layout().cells(), digits: position.layout().digits() };
        let places = std::array::from_fn(|index| position.places(Digit::from_index(index)));
        Self { places, unread: [all; FINDERS] }
    }

    /// Takes note of what the position has lost since the last call.
    pub fn catch_up(&mut self, position: &Candidates) {
        let mut new = Changes::default();
        for digit in position.layout().digits() {
            let places = position.places(digit);
            let lost = std::mem::replace(&mut self.places[digit.index()], places) - places;
            if !lost.is_empty() {
                new.cells |= lost;
                new.digits.insert(digit);
            }
        }
        for unread in &mut self.unread {
            unread.cells |= new.cells;
            unread.digits |= new.digits;
        }
    }

    #[inline]
    pub fn unread(&self, finder: usize) -> Option<Changes> {
        Some(self.unread[finder]).filter(|it| !it.digits.is_empty())
    }

    /// The finder has no step left in the position as it was last noted.
    #[inline]
    pub fn mark_read(&mut self, finder: usize) {
        self.unread[finder] = Changes::default();
    }
}
