//! The sizes of board, and the levels each offers.

use std::fmt;

use borsh::{BorshDeserialize, BorshSerialize};

use crate::core::Level;
use crate::words::Phrase;

/// How many cells a board has along each side.
///
/// ```
/// # use sudoku_wasm::core::Size;
/// assert_eq!(Size::Twelve.to_string(), "12x12");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, BorshSerialize, BorshDeserialize)]
#[non_exhaustive]
pub enum Size {
    /// 4x4, with 2x2 boxes.
    Four,
    /// 6x6, with boxes of 2 rows and 3 columns.
    Six,
    /// 9x9, with 3x3 boxes.
    Nine,
    /// 12x12, with boxes of 3 rows and 4 columns.
    Twelve,
    /// 16x16, with 4x4 boxes.
    Sixteen,
}

impl Size {
    pub(crate) const ALL: [Self; 5] =
        [Self::Four, Self::Six, Self::Nine, Self::Twelve, Self::Sixteen];

    /// The size with this many cells along a side, if there is one.
    ///
    /// ```
    /// # use sudoku_wasm::core::Size;
    /// assert_eq!([9, 8].map(Size::from_side), [Some(Size::Nine), None]);
    /// ```
    pub fn from_side(side: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.side() == side)
    }

    pub(crate) fn from_cell_count(count: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.cell_count() == count)
    }

    /// The number of cells along a side, which is also the largest value.
    ///
    /// ```
    /// # use sudoku_wasm::core::Size;
    /// assert_eq!(Size::Sixteen.side(), 16);
    /// ```
    #[inline]
    pub fn side(self) -> usize {
        let (rows, columns) = self.box_shape();
        rows * columns
    }

    #[inline]
    pub(crate) fn cell_count(self) -> usize {
        self.side() * self.side()
    }

    /// The rows and columns of one box.
    #[inline]
    pub(crate) fn box_shape(self) -> (usize, usize) {
        match self {
            Self::Four => (2, 2),
            Self::Six => (2, 3),
            Self::Nine => (3, 3),
            Self::Twelve => (3, 4),
            Self::Sixteen => (4, 4),
        }
    }

    /// The levels that [`generate`](fn@crate::core::generate) offers at this size, easiest first.
    ///
    /// ```
    /// # use sudoku_wasm::core::{Level, Size};
    /// assert_eq!(Size::Six.levels().last(), Some(&Level::Hard));
    /// ```
    pub fn levels(self) -> &'static [Level] {
        use Level::{Classic, Easy, Expert, Extreme, Hard, Medium, Starter};
        match self {
            Self::Four => &[Starter, Classic, Easy],
            Self::Six => &[Starter, Easy, Medium, Hard],
            Self::Nine => &[Starter, Classic, Easy, Medium, Hard, Expert, Extreme],
            Self::Twelve | Self::Sixteen => &[Easy, Medium, Hard, Expert],
        }
    }
}

/// Writes the size as in `9x9`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.side())
    }
}

impl From<Size> for Phrase {
    fn from(size: Size) -> Self {
        Self::verbatim(size)
    }
}
