//! All that a cell has beside its digit.

use crate::core::game::COLOURS;
use crate::core::{Digit, DigitSet};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Marks {
    pub notes: SmallDigits,
    pub corner: SmallDigits,
    /// The candidates that the player took out.
    pub struck_out: DigitSet,
    /// What hints have proven impossible. The player cannot edit these, so hints can trust them.
    pub ruled_out: DigitSet,
    /// What clues ruled out when the candidates were last filled in.
    pub excluded: DigitSet,
    pub colours: DigitSet,
    /// For each colour, the candidates that have it.
    pub shades: [DigitSet; COLOURS],
}

/// A cell's notes, or its corner marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SmallDigits {
    pub shown: DigitSet,
    /// Those that an entry is in the way of. They come back when it goes.
    pub hidden: DigitSet,
}

impl Marks {
    /// A note that is taken out in this way counts as struck out, until it is put back.
    pub fn note(&mut self, digit: Digit, is_noted: bool) {
        self.notes.set(digit, is_noted);
        if is_noted { self.struck_out.remove(digit) } else { self.struck_out.insert(digit) }
    }

    /// A candidate has one colour at most.
    pub fn shade(&mut self, digit: Digit, colour: Option<Digit>) {
        self.shades.iter_mut().for_each(|shaded| shaded.remove(digit));
        colour.into_iter().for_each(|colour| self.shades[colour.index()].insert(digit));
    }

    pub fn small_digits(&mut self) -> [&mut SmallDigits; 2] {
        [&mut self.notes, &mut self.corner]
    }

    pub fn clear_small_digits(&mut self) {
        (self.notes, self.corner) = Default::default();
    }
}

impl SmallDigits {
    #[cfg(feature = "page")]
    pub fn all(self) -> DigitSet {
        self.shown | self.hidden
    }

    pub(super) fn set(&mut self, digit: Digit, is_written: bool) {
        self.hidden.remove(digit);
        if is_written { self.shown.insert(digit) } else { self.shown.remove(digit) }
    }

    pub(super) fn hide(&mut self, digits: DigitSet) {
        *self = Self { shown: self.shown - digits, hidden: self.hidden | (self.shown & digits) };
    }

    pub(super) fn bring_back(&mut self, digits: DigitSet) {
        *self = Self { shown: self.shown | (self.hidden & digits), hidden: self.hidden - digits };
    }
}
