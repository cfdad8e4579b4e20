//! The symmetry of a puzzle's givens.

use crate::core::rules::sketch::opposite;
use crate::core::{Cell, CellSet, Random, Size};

/// The cells that a half turn exchanges. The centre of a 9x9 is a pair by itself.
pub(super) fn shuffled_pairs(size: Size, random: &mut Random) -> Vec<CellSet> {
    let half = (0..size.cell_count().div_ceil(2)).map(Cell::from_index);
    let mut pairs: Vec<_> = half.map(|it| CellSet::from(it) | opposite(it, size).into()).collect();
    random.shuffle(&mut pairs);
    pairs
}
