//! Arithmetic on amounts that are known only within bounds.

use crate::core::{Digit, DigitSet};

/// The least and the most that something can come to.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub least: i32,
    pub most: i32,
}

impl Bounds {
    /// Those of a cell with these digits.
    #[inline]
    pub(super) fn of(digits: DigitSet) -> Self {
        let value = |digit: Option<Digit>| digit.map_or(0, |it| it.value().into());
        Self { least: value(digits.first()), most: value(digits.last()) }
    }

    #[inline]
    pub fn times(self, weight: i32) -> Self {
        let (a, b) = (self.least * weight, self.most * weight);
        if weight < 0 { Self { least: b, most: a } } else { Self { least: a, most: b } }
    }

    #[inline]
    pub(super) fn plus(self, other: Self) -> Self {
        Self { least: self.least + other.least, most: self.most + other.most }
    }

    /// The digits that, times the weight, can make the total with an amount within these bounds.
    #[inline]
    pub(super) fn completions(self, total: i32, weight: i32) -> DigitSet {
        let left =
            Self { least: total - self.most, most: total - self.least }.times(weight.signum());
        let up_to = |amount: i32| DigitSet::up_to(amount / weight.abs());
        up_to(left.most) - up_to(left.least - 1)
    }
}
