//! Cells, and sets of them.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use borsh::{BorshDeserialize, BorshSerialize};

use crate::core::Digit;

/// A cell, numbered row by row from 0. Its [`Layout`](crate::core::Layout) knows where it lies.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    BorshSerialize,
    BorshDeserialize,
)]
pub(crate) struct Cell(u8);

impl Cell {
    /// How many cells the largest layout has.
    pub const LIMIT: usize = 256;

    #[inline]
    pub fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::LIMIT);
        Self(index as u8)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A digit in a cell: one that may go there, or is put there, or is ruled out.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, BorshSerialize, BorshDeserialize,
)]
pub(crate) struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

/// A set of cells, which iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, BorshSerialize, BorshDeserialize)]
pub(crate) struct CellSet([u64; 4]);

impl CellSet {
    pub const EMPTY: Self = Self([0; 4]);

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        let [a, b, c, d] = self.0;
        (a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()) as usize
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        let [a, b, c, d] = self.0;
        a | b | c | d == 0
    }

    #[inline]
    pub fn is_subset_of(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// The member of a set that has exactly one.
    #[inline(always)]
    pub fn only(self) -> Option<Cell> {
        if self.len() == 1 { self.first() } else { None }
    }

    #[inline]
    pub fn iter(self) -> Cells {
        Cells { rest: self, word: 0 }
    }

    #[inline(always)]
    fn combine(self, other: Self, op: impl Fn(u64, u64) -> u64) -> Self {
        let (a, b) = (self.0, other.0);
        Self([op(a[0], b[0]), op(a[1], b[1]), op(a[2], b[2]), op(a[3], b[3])])
    }
}

macro_rules! set_operator {
    ($Op:ident::$op:ident, $OpAssign:ident::$op_assign:ident, $on_words:expr) => {
        impl $Op for CellSet {
            type Output = Self;
            #[inline]
            fn $op(self, other: Self) -> Self {
                self.combine(other, $on_words)
            }
        }

        impl $OpAssign for CellSet {
            #[inline]
            fn $op_assign(&mut self, other: Self) {
                *self = self.$op(other);
            }
        }
    };
}

set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
set_operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

impl From<Cell> for CellSet {
    #[inline]
    fn from(cell: Cell) -> Self {
        let mut set = Self::EMPTY;
        set.insert(cell);
        set
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;
    #[inline]
    fn into_iter(self) -> Cells {
        self.iter()
    }
}

#[derive(Clone)]
pub(crate) struct Cells {
    rest: CellSet,
    word: usize,
}

impl Iterator for Cells {
    type Item = Cell;
    #[inline]
    fn next(&mut self) -> Option<Cell> {
        loop {
            let bits = self.rest.0.get_mut(self.word)?;
            if *bits != 0 {
                let bit = bits.trailing_zeros() as usize;
                *bits &= *bits - 1;
                return Some(Cell::from_index(self.word * 64 + bit));
            }
            self.word += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(indices: &[usize]) -> CellSet {
        indices.iter().copied().map(Cell::from_index).collect()
    }

    #[test]
    fn a_set_holds_all_256_cells() {
        let all: CellSet = (0..Cell::LIMIT).map(Cell::from_index).collect();
        assert_eq!(all.len(), 256);
        assert!(all.iter().map(Cell::index).eq(0..256));
    }

    #[test]
    fn operators_work_across_words() {
        let (a, b) = (set(&[0, 63, 64, 255]), set(&[64, 128]));
        assert_eq!(a & b, set(&[64]));
        assert_eq!(a | b, set(&[0, 63, 64, 128, 255]));
        assert_eq!(a - b, set(&[0, 63, 255]));
        assert_eq!((a & b).only(), Some(Cell::from_index(64)));
        assert_eq!(b.only(), None);
    }
}
