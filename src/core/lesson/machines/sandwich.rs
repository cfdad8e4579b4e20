//! A sandwich: its sum says how far apart its crusts are, and then what lies between them.

use std::ops::Range;

use super::reading::Reading;
use crate::core::lesson::names::addition;
use crate::core::rules::kinds::sandwich::lengths;
use crate::core::rules::sums;
use crate::core::{Cell, CellSet, Digit, DigitSet};
use crate::words::{Phrase, say};

/// A longer row has too many sets to try.
const LARGEST_SIDE: usize = 9;
/// Longer lists would not be read.
const MOST_SPANS_LISTED: usize = 3;
const MOST_DIGITS_LISTED: usize = 24;

/// The places of the two crusts along the row, the earlier first.
type Span = (usize, usize);

pub(super) fn reasons(reading: Reading) -> Option<Vec<Phrase>> {
    let (clue, side) = (reading.open.clue, reading.open.layout().side());
    let crusts = [0, side - 1].map(Digit::from_index).into_iter().collect();
    let lengths = lengths(clue.number(), side);
    let row =
        (side <= LARGEST_SIDE).then_some(Row { reading, cells: &clue.cells, crusts, lengths })?;
    let (most, counts) = (row.lengths.clone().last()?, Phrase::or(row.lengths.clone()));
    let apart = (!crusts.is_subset_of(row.placed())).then(|| say!(sandwich_apart, most, counts));
    Some(apart.into_iter().chain(row.of_crusts().or_else(|| row.of_spans())?).collect())
}

struct Row<'a> {
    reading: Reading<'a>,
    cells: &'a [Cell],
    crusts: DigitSet,
    /// How many cells may lie between the crusts.
    lengths: Range<usize>,
}

impl Row<'_> {
    /// Why a crust cannot stand in the cells: there is nowhere for the other.
    fn of_crusts(&self) -> Option<Vec<Phrase>> {
        let Reading { open, cells, gone, name, .. } = self.reading;
        let others = if gone == self.crusts { gone } else { self.crusts - gone };
        let (mut cramped, mut lone, mut unfilled) = (CellSet::EMPTY, CellSet::EMPTY, Vec::new());
        let digits = gone.is_subset_of(self.crusts).then(|| Phrase::or(gone))?;
        for (place, &cell) in self.cells.iter().enumerate().filter(|it| cells.contains(*it.1)) {
            let is_at_a_distance = |&it: &usize| self.lengths.contains(&(it.abs_diff(place) - 1));
            let far: Vec<_> =
                (0..self.cells.len()).filter(|&it| it != place).filter(is_at_a_distance).collect();
            let partners = far.iter().filter(|&&it| !(self.options(it) & others).is_empty());
            let places: CellSet = partners.clone().map(|&it| self.cells[it]).collect();
            if partners.clone().any(|&it| !self.fillings((it.min(place), it.max(place))).is_empty())
            {
                return None;
            } else if far.is_empty() {
                cramped.insert(cell);
            } else if places.is_empty() {
                lone.insert(cell);
            } else {
                let (cell, places, sum) =
                    (name.cell(cell), name.one_of(places), open.clue.number());
                unfilled.push(say!(sandwich_unfilled, digits = digits.clone(), cell, places, sum));
            }
        }
        let named = |cells: CellSet| (!cells.is_empty()).then(|| name.one_of(cells));
        let cramped = named(cramped).map(|places| say!(sandwich_no_room, places));
        let lone = named(lone).map(|places| say!(sandwich_no_crust, digits, places));
        Some(cramped.into_iter().chain(lone).chain(unfilled).collect())
    }

    /// Where the crusts can be, and what that leaves for the cells.
    fn of_spans(&self) -> Option<Vec<Phrase>> {
        let Reading { open, cells, gone, name, .. } = self.reading;
        let every = (0..self.cells.len()).flat_map(|last| (0..last).map(move |it| (it, last)));
        let spans: Vec<Span> = every.filter(|&span| self.is_possible(span)).collect();
        let ends =
            |&(first, last): &Span| CellSet::from_iter([self.cells[first], self.cells[last]]);
        let row = open.layout().houses_holding(open.piece.cells).next()?;
        let mut texts = Vec::new();
        if spans.len() > MOST_SPANS_LISTED {
            let places = (gone & self.crusts).is_empty().then(|| name.one_of(cells))?;
            texts.push(say!(sandwich_not_outside, places));
        } else if !self.crusts.is_subset_of(self.placed()) {
            let spans = Phrase::or(spans.iter().map(|it| name.within(row, ends(it))));
            texts.push(say!(sandwich_spans, spans));
        }
        let filling = cells - spans.iter().map(ends).reduce(|all, it| all & it)?;
        if filling.is_empty() || gone.is_subset_of(self.crusts) {
            return Some(texts);
        }
        let mut sets: Vec<DigitSet> = Vec::new();
        for set in spans.iter().flat_map(|&span| self.fillings(span)) {
            sets.extend((!sets.contains(&set) && !set.is_empty()).then_some(set));
        }
        let count = sets.iter().map(|set| set.len()).sum();
        let listed = (1..=MOST_DIGITS_LISTED)
            .contains(&count)
            .then(|| say!(sandwich_sets, sets = Phrase::or(sets.into_iter().map(addition))));
        let unused =
            say!(sandwich_unused, digits = Phrase::or(gone), places = name.one_of(filling));
        texts.push(Phrase::sentences(listed.into_iter().chain([unused])));
        Some(texts)
    }

    /// Whether the crusts can stand there, with a filling between them and no crust elsewhere.
    fn is_possible(&self, span @ (first, last): Span) -> bool {
        let mut outside = (0..first).chain(last + 1..self.cells.len());
        can_hold(self.crusts, &[self.options(first), self.options(last)])
            && outside.all(|it| !self.options(it).is_subset_of(self.crusts))
            && !self.fillings(span).is_empty()
    }

    /// The sets that make the sum, and that the cells between two places can hold.
    fn fillings(&self, (first, last): Span) -> Vec<DigitSet> {
        let open = self.reading.open;
        let options: Vec<_> = (first + 1..last).map(|it| self.options(it) - self.crusts).collect();
        let sets = sums::sets(open.layout().size(), options.len(), open.clue.number());
        sets.iter().copied().filter(|&set| can_hold(set, &options)).collect()
    }

    fn placed(&self) -> DigitSet {
        self.reading.open.position.grid().digits_in(self.reading.open.piece.cells)
    }

    /// Even a player with no notes sees that an empty cell cannot repeat a digit of its row.
    fn options(&self, place: usize) -> DigitSet {
        let (cell, options) = (self.cells[place], self.reading.options(self.cells[place]));
        if self.reading.open.blanks.contains(cell) { options - self.placed() } else { options }
    }
}

/// Whether cells with these options can each take a different digit of the set.
fn can_hold(set: DigitSet, options: &[DigitSet]) -> bool {
    options.split_first().is_none_or(|(&first, rest)| {
        (set & first).iter().any(|digit| can_hold(set - digit.into(), rest))
    })
}
