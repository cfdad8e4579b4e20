//! Cells that, each times a weight, add up to a number.

use super::{Options, Part, Unmet};
use crate::core::{Cell, Digit, DigitSet};

/// How many later groups each is compared with, so that a long line makes no flood of parts.
const GROUPS_COMPARED: usize = 8;

/// An arrow of two cells is `1 a + 1 b - 1 circle = 0`. Digits may repeat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sum {
    /// In reading order, each cell once, and no weight 0.
    pub terms: Vec<(Cell, i32)>,
    pub total: i32,
}

impl Sum {
    /// The weights of a cell that comes more than once add up.
    pub fn new(weighted: impl IntoIterator<Item = (Cell, i32)>, total: i32) -> Self {
        let mut terms: Vec<(Cell, i32)> = Vec::new();
        for (cell, weight) in weighted {
            match terms.binary_search_by_key(&cell, |&(cell, _)| cell) {
                Ok(place) => terms[place].1 += weight,
                Err(place) => terms.insert(place, (cell, weight)),
            }
        }
        terms.retain(|&(_, weight)| weight != 0);
        Self { terms, total }
    }

    pub fn of(cells: &[Cell], total: usize) -> Self {
        Self::new(cells.iter().map(|&cell| (cell, 1)), total as i32)
    }

    /// The groups of cells all add up to the same.
    pub fn all_equal(groups: &[Vec<Cell>]) -> Vec<Part> {
        let mut parts = Vec::new();
        for (index, group) in groups.iter().enumerate() {
            for other in groups[index + 1..].iter().take(GROUPS_COMPARED) {
                let terms = group.iter().map(|&it| (it, 1)).chain(other.iter().map(|&it| (it, -1)));
                parts.push(Part::Sum(Self::new(terms, 0)));
            }
        }
        parts
    }

    /// A sum has two sides: the cells that are added, and the total with those that are subtracted.
    /// It is visibly wrong once one side is full, and the other [misses] it.
    pub(super) fn is_broken(&self, value: &dyn Fn(Cell) -> Option<Digit>) -> bool {
        let side = |sign: i32, start: i32| {
            let terms = self.terms.iter().filter(|(_, weight)| weight.signum() == sign);
            terms.fold((start, true), |(sum, is_full), &(cell, weight)| match value(cell) {
                Some(digit) => (sum + weight.abs() * i32::from(digit.value()), is_full),
                None => (sum, false),
            })
        };
        match (side(1, 0), side(-1, self.total)) {
            ((left, true), (right, true)) => left != right,
            ((full, true), (partial, false)) | ((partial, false), (full, true)) => partial >= full,
            ((_, false), (_, false)) => false,
        }
    }

    /// Keeps the digits that leave the total between the least and the most that the others make.
    #[inline]
    pub fn narrow(&self, options: &mut impl Options) -> Result<(), Unmet> {
        // How far the terms may rise above their least, and fall below their most.
        let (mut may_rise, mut may_fall) = (self.total, -self.total);
        for &(cell, weight) in &self.terms {
            let (low, high) = (options.of(cell).lowest(), options.of(cell).highest());
            may_rise -= (weight * low).min(weight * high);
            may_fall += (weight * low).max(weight * high);
        }
        if may_rise < 0 || may_fall < 0 {
            return Err(Unmet);
        }
        self.terms.iter().try_for_each(|&(cell, weight)| {
            let (low, high) = (options.of(cell).lowest(), options.of(cell).highest());
            let (up, down) = if weight < 0 { (may_fall, may_rise) } else { (may_rise, may_fall) };
            let (most, least) = (low + up / weight.abs(), high - down / weight.abs());
            options.keep_some(cell, DigitSet::up_to(most) - DigitSet::up_to(least - 1))
        })
    }
}

/// Whether some cells are full with another sum, or have reached this one with cells to spare.
pub(crate) fn misses(total: usize, values: &[Option<Digit>]) -> bool {
    let sum: usize = values.iter().flatten().map(|digit| digit.amount()).sum();
    if values.contains(&None) { sum >= total } else { sum != total }
}
