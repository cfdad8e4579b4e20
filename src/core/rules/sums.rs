//! The sets of different digits that make a sum.

use std::sync::OnceLock;

use borsh::{BorshDeserialize, BorshSerialize};

use crate::core::{Cell, CellSet, DigitSet, Size};

/// One or more cells, whose digits differ and add up to `sum`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Cage {
    pub cells: CellSet,
    pub sum: usize,
}

impl Cage {
    /// The first cell, which shows the sum and by which the cage is named.
    pub fn head(&self) -> Cell {
        self.cells.first().unwrap_or_default()
    }
}

/// Every set of `count` digits of a board that add up to `sum`, in dictionary order.
/// On a 9x9, three digits make 8 as 1+2+5 and as 1+3+4.
pub(crate) fn sets(size: Size, count: usize, sum: usize) -> &'static [DigitSet] {
    static TABLES: [OnceLock<Table>; Size::ALL.len()] =
        [const { OnceLock::new() }; Size::ALL.len()];
    let table = TABLES[size as usize].get_or_init(|| tabulate(size));
    table.get(count).and_then(|by_sum| by_sum.get(sum)).map_or(&[], Vec::as_slice)
}

/// Every set of `count` digits of a board, by rising sum.
pub(crate) fn sets_of(size: Size, count: usize) -> impl Iterator<Item = DigitSet> {
    (0..=house_sum(size)).flat_map(move |sum| sets(size, count, sum)).copied()
}

/// What the digits of a house add up to: 45 on a 9x9.
pub(crate) fn house_sum(size: Size) -> usize {
    DigitSet::first_n(size.side()).sum()
}

/// Sets by their count, and then by their sum.
type Table = Vec<Vec<Vec<DigitSet>>>;

fn tabulate(size: Size) -> Table {
    let side = size.side();
    let mut table = vec![vec![Vec::new(); house_sum(size) + 1]; side + 1];
    // Counting down with the digit 1 as the highest bit gives dictionary order.
    for mirrored in (0..=DigitSet::first_n(side).bits()).rev() {
        let set = DigitSet::from_bits(mirrored.reverse_bits() >> (16 - side));
        table[set.len()][set.sum()].push(set);
    }
    table
}
