//! The ways to fill some cells from their candidates so that they make a sum.

use super::amounts::Bounds;
use super::total::all_differ;
use super::{Candidates, Total};
use crate::core::rules::parts::Sum;
use crate::core::rules::sums;
use crate::core::{Candidate, Cell, CellSet, Digit, DigitSet};

const LIMIT: usize = Digit::MAX as usize;

/// The most cells of a sum whose every way is tried.
pub(super) const MOST_TERMS: usize = 8;

/// A digit, or a set of them, for each of some cells in reading order.
pub(super) type PerCell = [DigitSet; LIMIT];

/// All the ways that use one set of digits.
#[derive(Clone, Copy)]
pub(super) struct Filling {
    pub set: DigitSet,
    /// What each cell takes in one way or another.
    digits: PerCell,
}

impl Filling {
    pub fn allows(&self, total: &Total, Candidate { cell, digit }: Candidate) -> bool {
        total.cells.iter().zip(self.digits).any(|(it, digits)| it == cell && digits.contains(digit))
    }
}

/// Digits may repeat only among a few cells, as then every way has to be tried.
pub(super) fn fillings(candidates: &Candidates, total: &Total) -> Vec<Filling> {
    let mut fillings: Vec<Filling> = Vec::new();
    if !total.has_no_repeats(candidates.layout()) {
        for_each_way(candidates, &total.as_sum(), &mut |way| {
            let mut digits = [DigitSet::EMPTY; LIMIT];
            digits.iter_mut().zip(way).for_each(|(slot, &digit)| slot.insert(digit));
            fillings.push(Filling { set: way.iter().copied().collect(), digits });
        });
        return fillings;
    }
    let options: Vec<DigitSet> = total.cells.iter().map(|cell| candidates.of(cell)).collect();
    let any = options.iter().fold(DigitSet::EMPTY, |any, &digits| any | digits);
    for &set in sums::sets(candidates.layout().size(), options.len(), total.sum) {
        if set.is_subset_of(any)
            && let Some(digits) = share_out(set, &options)
        {
            fillings.push(Filling { set, digits });
        }
    }
    fillings
}

/// What all the ways to make a sum have in common.
pub(super) struct Overlap {
    /// What each cell takes in one way or another.
    pub used: PerCell,
    /// The digits that every way uses.
    pub needed: DigitSet,
}

impl Overlap {
    /// It is quicker than going through the [`fillings`], as it skips a set that could add nothing.
    pub fn of(candidates: &Candidates, cells: CellSet, sum: usize) -> Self {
        let (layout, mut options) = (candidates.layout(), PerCell::default());
        let mut overlap = Self { used: PerCell::default(), needed: layout.digits() };
        if !all_differ(cells, layout) {
            let terms = cells.iter().map(|cell| (cell, 1)).collect();
            for_each_way(candidates, &Sum { terms, total: sum as i32 }, &mut |way| {
                overlap.add(way.iter().copied().collect(), way.iter().map(|&digit| digit.into()));
            });
            return overlap;
        }
        options.iter_mut().zip(cells).for_each(|(slot, cell)| *slot = candidates.of(cell));
        let options = &options[..cells.len()];
        let any = DigitSet::union(options.iter().copied());
        let mut unused = any;
        for &set in sums::sets(layout.size(), options.len(), sum) {
            let is_news = !(set & unused).is_empty() || !overlap.needed.is_subset_of(set);
            if set.is_subset_of(any)
                && is_news
                && let Some(shares) = share_out(set, options)
            {
                overlap.add(set, shares.into_iter());
                let left = options.iter().zip(overlap.used).map(|(&all, used)| all - used);
                unused = DigitSet::union(left);
            }
        }
        overlap
    }

    #[inline]
    fn add(&mut self, set: DigitSet, shares: impl Iterator<Item = DigitSet>) {
        self.used.iter_mut().zip(shares).for_each(|(used, digits)| *used |= digits);
        self.needed = self.needed & set;
    }
}

/// The candidates of the cells that none of these fillings uses.
pub(super) fn unused<'a>(
    candidates: &Candidates,
    total: &Total,
    fillings: impl IntoIterator<Item = &'a Filling>,
) -> Vec<Candidate> {
    let mut used = [DigitSet::EMPTY; LIMIT];
    for filling in fillings {
        used.iter_mut().zip(filling.digits).for_each(|(used, digits)| *used |= digits);
    }
    let mut unused = Vec::new();
    for (cell, used) in total.cells.iter().zip(used) {
        unused.extend((candidates.of(cell) - used).iter().map(|digit| Candidate { cell, digit }));
    }
    unused
}

/// Visits each choice of a candidate for each cell that makes the sum, with peers differing.
pub(super) fn for_each_way(candidates: &Candidates, sum: &Sum, visit: &mut dyn FnMut(&[Digit])) {
    let mut later = [Bounds::default(); MOST_TERMS];
    for (index, &(cell, weight)) in sum.terms.iter().enumerate().skip(1).rev() {
        later[index - 1] = later[index].plus(Bounds::of(candidates.of(cell)).times(weight));
    }
    let way = Vec::with_capacity(sum.terms.len());
    Walk { candidates, terms: &sum.terms, later, way, visit }.extend(sum.total);
}

/// A way on its way to being complete.
struct Walk<'a> {
    candidates: &'a Candidates,
    terms: &'a [(Cell, i32)],
    /// What the terms after each can come to.
    later: [Bounds; MOST_TERMS],
    way: Vec<Digit>,
    visit: &'a mut dyn FnMut(&[Digit]),
}

impl Walk<'_> {
    fn extend(&mut self, left: i32) {
        let index = self.way.len();
        let Some(&(cell, weight)) = self.terms.get(index) else { return (self.visit)(&self.way) };
        let peers = self.candidates.layout().peers(cell);
        let seen = self.terms.iter().zip(&self.way).filter(|((it, _), _)| peers.contains(*it));
        let unseen = self.candidates.of(cell) - seen.map(|(_, &digit)| digit).collect();
        for digit in unseen & self.later[index].completions(left, weight) {
            self.way.push(digit);
            self.extend(left - weight * i32::from(digit.value()));
            self.way.pop();
        }
    }
}

/// Gives each cell a different digit of the set, out of its `options`. If that can be done, says
/// which digits each cell has in some way of doing it.
pub(super) fn share_out(set: DigitSet, options: &[DigitSet]) -> Option<PerCell> {
    let (mut shares, mut fewest) = ([DigitSet::EMPTY; LIMIT], LIMIT);
    for (share, &digits) in shares.iter_mut().zip(options) {
        *share = digits & set;
        fewest = fewest.min(share.len());
    }
    // Most sets are settled at a glance: a cell has none of their digits, or every cell has all.
    if fewest == 0 || fewest == set.len() {
        return (fewest > 0).then_some(shares);
    }
    let mut seating = Seating { options, owners: [0; LIMIT], free: set };
    for cell in 0..options.len() {
        seating.seat(cell, &mut { set }).then_some(())?;
    }
    // A cell can take another's digit just if that one can take a third's, and so on round to the
    // digit that the first gave up. So work out which digits each digit can pass on to.
    let mut reach = [DigitSet::EMPTY; LIMIT];
    for digit in set {
        reach[digit.index()] = options[seating.owner(digit)] & set;
    }
    for via in set {
        let onward = reach[via.index()];
        for from in set {
            let digits = &mut reach[from.index()];
            *digits |= if digits.contains(via) { onward } else { DigitSet::EMPTY };
        }
    }
    for own in set {
        let share = &mut shares[seating.owner(own)];
        for digit in *share {
            let is_on_a_round = reach[digit.index()].contains(own);
            *share = *share - if is_on_a_round { DigitSet::EMPTY } else { digit.into() };
        }
    }
    Some(shares)
}

/// Digits on their way to being shared out among cells, which are known by their index.
struct Seating<'a> {
    options: &'a [DigitSet],
    owners: [u8; LIMIT],
    free: DigitSet,
}

impl Seating<'_> {
    #[inline]
    fn owner(&self, digit: Digit) -> usize {
        self.owners[digit.index()].into()
    }

    /// Finds a digit for a cell, moving other cells on to `untried` digits if none is free.
    fn seat(&mut self, cell: usize, untried: &mut DigitSet) -> bool {
        let options = self.options[cell];
        while let Some(digit) = (options & self.free).first().or((options & *untried).first()) {
            untried.remove(digit);
            if self.free.contains(digit) || self.seat(self.owner(digit), untried) {
                self.free.remove(digit);
                self.owners[digit.index()] = cell as u8;
                return true;
            }
        }
        false
    }
}
