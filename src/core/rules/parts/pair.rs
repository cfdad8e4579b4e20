//! Two cells, and the pairs of digits that they may hold.

use super::{Options, Part, Unmet};
use crate::core::{Cell, Digit, DigitSet, Size};

/// For each of the two cells and each digit in it, the digits that the other may then hold.
/// For "the first is less" on a 4x4:
///
/// ```text
///             1     2    3    4
/// first  |  234 |  34 |  4 |     |
/// second |      |   1 | 12 | 123 |
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Table([[DigitSet; Digit::MAX as usize]; 2]);

impl Table {
    pub fn new(size: Size, go_together: impl Fn(usize, usize) -> bool) -> Self {
        let (digits, mut table) = (DigitSet::first_n(size.side()), Self(Default::default()));
        for a in digits {
            for b in digits.iter().filter(|b| go_together(a.amount(), b.amount())) {
                table.0[0][a.index()].insert(b);
                table.0[1][b.index()].insert(a);
            }
        }
        table
    }

    /// A part for each two cells. A line that comes back to a cell does not pair it with itself.
    pub fn between(self, pairs: impl IntoIterator<Item = [Cell; 2]>) -> Vec<Part> {
        let pairs = pairs.into_iter().filter(|[a, b]| a != b);
        pairs.map(|cells| Part::Pair(Pair { cells, table: self })).collect()
    }

    /// A part for each two cells of a line that are at most `reach` steps apart, the earlier cell
    /// first. Among those that end in one cell, the nearest come first.
    pub fn along(self, line: &[Cell], reach: usize) -> Vec<Part> {
        let before = |end: usize| line[..end].iter().rev().take(reach);
        let pairs = (0..line.len()).flat_map(|end| before(end).map(move |&it| [it, line[end]]));
        self.between(pairs)
    }

    /// What the other cell may hold if the one on this side, 0 or 1, holds any of these digits.
    #[inline]
    pub fn partners(&self, side: usize, digits: DigitSet) -> DigitSet {
        DigitSet::union(digits.iter().map(|digit| self.partners_of(side, digit)))
    }

    #[inline(always)]
    pub fn partners_of(&self, side: usize, digit: Digit) -> DigitSet {
        self.0[side][digit.index()]
    }

    pub fn forbids_twins(&self) -> bool {
        self.0[0].iter().enumerate().all(|(index, it)| !it.contains(Digit::from_index(index)))
    }
}

pub(crate) struct Pair {
    pub cells: [Cell; 2],
    pub table: Table,
}

impl Pair {
    /// Both are filled, and do not go together.
    pub(super) fn is_broken(&self, values: [Option<Digit>; 2]) -> bool {
        matches!(values, [Some(a), Some(b)] if !self.table.partners(0, a.into()).contains(b))
    }

    /// Keeps the digits that have a partner.
    pub fn narrow(&self, options: &mut impl Options) -> Result<(), Unmet> {
        let [a, b] = self.cells;
        options.keep_some(b, self.table.partners(0, options.of(a)))?;
        options.keep_some(a, self.table.partners(1, options.of(b)))
    }
}
