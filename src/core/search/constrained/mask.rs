//! Bit masks of digits.

use crate::core::Digit;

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
