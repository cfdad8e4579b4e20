//! Sums that no clue states, but that follow from each house adding up to the same: the rule of 45.

use crate::core::rules::parts::Sum;
use crate::core::{CellSet, Layout};

/// Longer equations say too little to be worth their time, unless they lie in one house.
const MOST_CELLS: usize = 5;

/// The digits of `added`, less those of `subtracted`, come to `total`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Equation {
    pub added: CellSet,
    pub subtracted: CellSet,
    pub total: i32,
}

impl Equation {
    /// Gives nothing for a sum with other weights than 1 and -1.
    pub fn of(sum: &Sum) -> Option<Self> {
        let with = |weight| sum.terms.iter().filter(move |it| it.1 == weight).map(|it| it.0);
        let equation =
            Self { added: with(1).collect(), subtracted: with(-1).collect(), total: sum.total };
        (equation.len() == sum.terms.len()).then_some(equation)
    }

    pub fn sum(&self) -> Sum {
        let subtracted = self.subtracted.iter().map(|cell| (cell, -1));
        Sum::new(self.added.iter().map(|cell| (cell, 1)).chain(subtracted), self.total)
    }

    fn len(&self) -> usize {
        (self.added | self.subtracted).len()
    }

    fn negated(self) -> Self {
        Self { added: self.subtracted, subtracted: self.added, total: -self.total }
    }

    /// The two added up, unless that gives a cell the weight 2 or -2.
    fn plus(self, other: Self) -> Option<Self> {
        let (added, subtracted) = (self.added | other.added, self.subtracted | other.subtracted);
        let doubled = (self.added & other.added) | (self.subtracted & other.subtracted);
        let total = self.total + other.total;
        doubled.is_empty().then(|| Self {
            added: added - subtracted,
            subtracted: subtracted - added,
            total,
        })
    }

    /// Takes away each of the known equations that makes it shorter, and passes the test.
    fn shortened(mut self, known: &[Self], test: impl Fn(&Self) -> bool) -> Self {
        for &other in known {
            // It can shorten this only if most of its cells are here.
            let cells = other.added | other.subtracted;
            if (cells & self.added).is_empty()
                || 2 * (cells & (self.added | self.subtracted)).len() <= cells.len()
            {
                continue;
            }
            let results = [other, other.negated()].into_iter().filter_map(|it| self.plus(it));
            self = results.into_iter().find(|it| it.len() < self.len() && test(it)).unwrap_or(self);
        }
        // The first cell is always added, so that an equation has one form.
        if (self.added | self.subtracted).first() == self.added.first() {
            self
        } else {
            self.negated()
        }
    }
}

/// What is left of each block's sum, without the known sums that lie in it, and without those that
/// lie mostly in it. One with no cells and a total shows that the known sums cannot all hold.
pub(super) fn equations(layout: &Layout, known: &[Equation]) -> Vec<Equation> {
    let mut equations = Vec::new();
    for block in if known.is_empty() { &[] } else { layout.blocks() } {
        let whole =
            Equation { added: block.cells, subtracted: CellSet::EMPTY, total: block.sum as i32 };
        let inside =
            whole.shortened(known, |it| (it.added | it.subtracted).is_subset_of(block.cells));
        let shortest = whole.shortened(known, |_| true);
        let most_inside = if block.houses.len() == 1 { layout.side() - 1 } else { MOST_CELLS - 1 };
        for (equation, most) in [(inside, most_inside), (shortest, MOST_CELLS)] {
            let says_something = equation.len() > 0 || equation.total != 0;
            let is_short = equation.len() <= most && equation.len() < whole.len();
            if says_something && is_short && !equations.contains(&equation) {
                equations.push(equation);
            }
        }
    }
    equations
}
