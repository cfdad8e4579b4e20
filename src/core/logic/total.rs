//! Empty cells whose sum is known, from a cage or by the rule of 45.
//!
//! A row adds up to 45. Take away the cages that lie in it, and what is left is the sum of its
//! other cells, the *innies*. Or add up all the cages that reach into it: what exceeds 45 is the sum
//! of their cells outside it, the *outies*. The same goes for any [block](Block) of houses.
//!
//! Any cells with a known sum count as a cage here, such as those at an X, but no cell counts twice.

use borsh::{BorshDeserialize, BorshSerialize};

use crate::core::rules::Cage;
use crate::core::rules::parts::Sum;
use crate::core::{Block, CellSet, DigitSet, Grid, House, Layout};

/// At least one empty cell, and what they add up to.
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Total {
    pub cells: CellSet,
    pub sum: usize,
    pub source: Source,
}

#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Source {
    Cage(Cage),
    /// What the houses still need, less what the cages still need.
    Innies {
        houses: Vec<House>,
        cages: Vec<Cage>,
    },
    /// What the cages still need, less what the houses still need.
    Outies {
        houses: Vec<House>,
        cages: Vec<Cage>,
    },
}

/// A cage that has empty cells.
#[derive(Clone, Copy)]
pub(super) struct OpenCage {
    pub cage: Cage,
    pub cells: CellSet,
    pub sum: usize,
}

impl OpenCage {
    pub fn new(cage: Cage, grid: &Grid, blanks: CellSet) -> Option<Self> {
        let cells = cage.cells & blanks;
        (!cells.is_empty()).then(|| Self {
            cage,
            cells,
            sum: cage.sum - grid.sum_of(cage.cells - blanks),
        })
    }

    pub fn total(self) -> Total {
        Total { cells: self.cells, sum: self.sum, source: Source::Cage(self.cage) }
    }

    /// Adds its cells to some others, unless they overlap, and says whether it did.
    #[inline]
    pub fn joins(&self, others: &mut CellSet) -> bool {
        let is_apart = (self.cells & *others).is_empty();
        if is_apart {
            *others |= self.cells;
        }
        is_apart
    }

    /// The digits that the cage does not hold yet.
    pub fn unused(&self, grid: &Grid) -> DigitSet {
        grid.layout().digits() - grid.digits_in(self.cage.cells)
    }
}

impl Total {
    /// A block's innies and then its outies, where there are from one to `most` of them.
    pub(super) fn around(
        block: &Block,
        grid: &Grid,
        blanks: CellSet,
        open: &[OpenCage],
        most: usize,
    ) -> [Option<Self>; 2] {
        let inside = block.cells & blanks;
        let (mut within, mut reaching) = (CellSet::EMPTY, CellSet::EMPTY);
        for cage in open.iter().filter(|cage| !(cage.cells & inside).is_empty()) {
            cage.joins(&mut reaching);
            if cage.cells.is_subset_of(inside) {
                cage.joins(&mut within);
            }
        }
        let count = |caged: CellSet, cells: CellSet, is_innies: bool| {
            if caged.is_empty() || !(1..=most).contains(&cells.len()) {
                return None;
            }
            let (mut joined, mut cages, mut of_cages) =
                (CellSet::EMPTY, Vec::with_capacity(open.len()), 0usize);
            for cage in open {
                let fits = cage.cells.is_subset_of(caged) && !(cage.cells & inside).is_empty();
                if fits && cage.joins(&mut joined) {
                    cages.push(cage.cage);
                    of_cages += cage.sum;
                }
            }
            let sum = of_cages.abs_diff(block.sum - grid.sum_of(block.cells - blanks));
            let houses = block.houses.clone();
            let source = match is_innies {
                true => Source::Innies { houses, cages },
                false => Source::Outies { houses, cages },
            };
            Some(Self { cells, sum, source })
        };
        let outies = if inside.is_subset_of(reaching) { reaching - inside } else { CellSet::EMPTY };
        [count(within, inside - within, true), count(reaching, outies, false)]
    }

    pub(super) fn as_sum(&self) -> Sum {
        Sum { terms: self.cells.iter().map(|cell| (cell, 1)).collect(), total: self.sum as i32 }
    }

    /// Whether the cells all see each other.
    pub fn has_no_repeats(&self, layout: &Layout) -> bool {
        all_differ(self.cells, layout)
    }
}

pub(super) fn all_differ(cells: CellSet, layout: &Layout) -> bool {
    cells.iter().all(|cell| cells - layout.peers(cell) == cell.into())
}
