//! Bit masks of digits.

use crate::core::{Digit, DigitSet};

#[inline(always)]
pub(super) fn digit_bit(digit: Digit) -> u16 {
    1 << digit.index()
}

#[inline(always)]
pub(super) fn first_digit(mask: u16) -> Digit {
    Digit::from_index(mask.trailing_zeros() as usize)
}

#[inline(always)]
pub(super) fn has_several(mask: u16) -> bool {
    mask & mask.wrapping_sub(1) != 0
}

/// The least digit of a mask.
#[inline(always)]
pub(super) fn lowest(mask: u16) -> i32 {
    DigitSet::from_bits(mask).lowest()
}

/// The greatest digit of a mask.
#[inline(always)]
pub(super) fn highest(mask: u16) -> i32 {
    DigitSet::from_bits(mask).highest()
}

/// The digits from 1 to `most`.
#[inline(always)]
pub(super) fn up_to(most: i32) -> u16 {
    DigitSet::up_to(most).bits()
}
