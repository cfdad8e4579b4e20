//! Digits, and sets of them.

use std::fmt::{self, Write};
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use borsh::{BorshDeserialize, BorshSerialize};

use crate::words::Phrase;

/// A value from 1 to 16, shown as `1`-`9` and then `A`-`G`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, BorshSerialize, BorshDeserialize,
)]
pub(crate) struct Digit(std::num::NonZeroU8);

impl Digit {
    pub const MAX: u8 = 16;

    #[inline]
    pub fn new(value: u8) -> Option<Self> {
        std::num::NonZeroU8::new(value).filter(|value| value.get() <= Self::MAX).map(Self)
    }

    /// The inverse of [`Self::index`].
    #[inline]
    pub fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::MAX.into());
        Self(std::num::NonZeroU8::MIN.saturating_add(index as u8))
    }

    /// Reads a symbol in either case.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(u32::from(Self::MAX) + 1)? as u8)
    }

    #[inline]
    pub fn value(self) -> u8 {
        self.0.get()
    }

    /// The value, to add up.
    #[inline]
    pub fn amount(self) -> usize {
        self.value().into()
    }

    /// Counts from 0, for tables.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.value() - 1)
    }

    pub fn symbol(self) -> char {
        char::from(b"123456789ABCDEFG"[self.index()])
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.symbol())
    }
}

impl From<Digit> for Phrase {
    fn from(digit: Digit) -> Self {
        Self::Values(digit.to_string())
    }
}

/// A set of digits, which iterates in rising order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, BorshSerialize, BorshDeserialize)]
pub(crate) struct DigitSet(u16);

impl DigitSet {
    pub const EMPTY: Self = Self(0);

    /// The digits from 1 to `count`.
    #[inline]
    pub fn first_n(count: usize) -> Self {
        Self(((1u32 << count) - 1) as u16)
    }

    /// The digits that are in any of the sets.
    #[inline(always)]
    pub fn union(sets: impl Iterator<Item = Self>) -> Self {
        let mut union = Self::EMPTY;
        for set in sets {
            union |= set;
        }
        union
    }

    /// The inverse of [`Self::bits`].
    #[inline]
    pub fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// One bit for each digit, at its [index](Digit::index).
    #[inline]
    pub fn bits(self) -> u16 {
        self.0
    }

    #[inline]
    pub fn contains(self, digit: Digit) -> bool {
        !(self & digit.into()).is_empty()
    }

    #[inline]
    pub fn insert(&mut self, digit: Digit) {
        *self |= digit.into();
    }

    #[inline]
    pub fn remove(&mut self, digit: Digit) {
        *self = *self - digit.into();
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn first(self) -> Option<Digit> {
        (!self.is_empty()).then(|| Digit::from_index(self.0.trailing_zeros() as usize))
    }

    #[inline]
    pub fn last(self) -> Option<Digit> {
        self.0.checked_ilog2().map(|index| Digit::from_index(index as usize))
    }

    pub fn sum(self) -> usize {
        self.iter().map(Digit::amount).sum()
    }

    /// The digits from 1 to `most`, which may be any number.
    #[inline(always)]
    pub fn up_to(most: i32) -> Self {
        Self::first_n(most.clamp(0, Digit::MAX.into()) as usize)
    }

    /// The least digit as a number. There must be one.
    #[inline(always)]
    pub fn lowest(self) -> i32 {
        self.0.trailing_zeros() as i32 + 1
    }

    /// The greatest digit as a number, or 0.
    #[inline(always)]
    pub fn highest(self) -> i32 {
        (u16::BITS - self.0.leading_zeros()) as i32
    }

    #[inline]
    pub fn is_subset_of(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// The member of a set that has exactly one.
    #[inline]
    pub fn only(self) -> Option<Digit> {
        self.first().filter(|_| self.0.is_power_of_two())
    }

    #[inline]
    pub fn iter(self) -> Digits {
        Digits(self)
    }
}

impl From<Digit> for DigitSet {
    #[inline]
    fn from(digit: Digit) -> Self {
        Self(1 << digit.index())
    }
}

impl BitAnd for DigitSet {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for DigitSet {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for DigitSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Sub for DigitSet {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, |set, digit| set | digit.into())
    }
}

impl IntoIterator for DigitSet {
    type Item = Digit;
    type IntoIter = Digits;
    #[inline]
    fn into_iter(self) -> Digits {
        self.iter()
    }
}

#[derive(Clone)]
pub(crate) struct Digits(DigitSet);

impl Iterator for Digits {
    type Item = Digit;
    #[inline]
    fn next(&mut self) -> Option<Digit> {
        let digit = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(digit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sixteen_digits_fit_in_a_set() {
        let symbols: String = DigitSet::first_n(16).iter().map(Digit::symbol).collect();
        assert_eq!(symbols, "123456789ABCDEFG");
    }

    #[test]
    fn letters_are_read_in_either_case() {
        assert_eq!(Digit::from_symbol('g'), Digit::new(16));
        assert_eq!(Digit::from_symbol('A'), Digit::new(10));
        assert_eq!(Digit::from_symbol('H'), None);
        assert_eq!(Digit::from_symbol('0'), None);
    }

    #[test]
    fn only_a_set_of_one_has_an_only_member() {
        assert_eq!(DigitSet::first_n(0).only(), None);
        assert_eq!(DigitSet::first_n(1).only(), Digit::new(1));
        assert_eq!(DigitSet::first_n(2).only(), None);
    }
}
