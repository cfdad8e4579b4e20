//! A between line: its circles bound the digits on it, and those bound the circles.

use super::reading::Reading;
use crate::core::lesson::sides;
use crate::core::{Cell, Digit, DigitSet};
use crate::words::{Phrase, say};

pub(super) fn reasons(reading: Reading) -> Option<Vec<Phrase>> {
    let &[first, ref inner @ .., last] = &reading.open.clue.cells[..] else { return None };
    let line = Line { reading, inner };
    let mut texts = Vec::new();
    if inner.iter().any(|&it| reading.cells.contains(it)) {
        texts = line.by_the_circles(first, last)?;
    }
    for (circle, other) in [(first, last), (last, first)] {
        if reading.cells.contains(circle) {
            texts.extend([line.unfit(circle, other, true)?, line.unfit(circle, other, false)?]);
        }
    }
    Some(texts)
}

struct Line<'a> {
    reading: Reading<'a>,
    inner: &'a [Cell],
}

impl Line<'_> {
    /// What the circles leave for the cells between, if need be once it is known which is lower.
    fn by_the_circles(&self, first: Cell, last: Cell) -> Option<Vec<Phrase>> {
        let Reading { gone, name, .. } = self.reading;
        let options = |cell| self.reading.options(cell);
        let bounds = |lower: DigitSet, higher: DigitSet| {
            let (least, most) = (lower.first()?, higher.last()?);
            (gone & between(least, most)).is_empty().then(|| say!(between_bounds, least, most))
        };
        let either = options(first) | options(last);
        let in_order = |(lower, higher)| {
            let cramped = self.cramped(options(higher).first()?, options(lower).last()?)?;
            let order = say!(between_order, cell = name.cell(lower), other = name.cell(cramped));
            Some(vec![order, bounds(options(lower), options(higher))?])
        };
        let in_any_order = bounds(either, either).map(|text| vec![text]);
        in_any_order.or_else(|| [(first, last), (last, first)].into_iter().find_map(in_order))
    }

    /// Why the digits cannot be the lower circle, or the higher. It is enough to show that for the
    /// one that comes nearest.
    fn unfit(&self, circle: Cell, other: Cell, is_lower: bool) -> Option<Phrase> {
        let Reading { gone, name, .. } = self.reading;
        let reach = |cell| {
            let options = self.reading.options(cell);
            if is_lower { options.last() } else { options.first() }
        };
        let own = if is_lower { gone.first() } else { gone.last() }?;
        let ends = |far: Digit| if is_lower { (own, far) } else { (far, own) };
        let is_short =
            |&&cell: &&Cell| reach(cell).map(ends).is_some_and(|(low, high)| low >= high);
        let limit = |cell: Cell| {
            let bound = reach(cell)?;
            let amount = match self.reading.options(cell).len() {
                1 => bound.into(),
                _ if is_lower => say!(amount_most, most = bound),
                _ => say!(amount_least, least = bound),
            };
            Some(sides::is(name.cell(cell), amount))
        };
        let mut sentences = match self.inner.iter().chain([&other]).find(is_short) {
            Some(&cell) => vec![limit(cell)?],
            None => {
                let (low, high) = ends(reach(other)?);
                let cell = name.cell(self.cramped(low, high)?);
                let has_room = !between(low, high).is_empty();
                let unmet = has_room.then(|| say!(between_nothing, cell, low, high));
                [limit(other)?].into_iter().chain(unmet).collect()
            }
        };
        let (digits, cell) = (Phrase::or(gone), name.cell(circle));
        sentences.push(say!(between_unfit, is_lower, digits, cell));
        Some(Phrase::sentences(sentences))
    }

    /// A cell that could hold nothing between these circles.
    fn cramped(&self, low: Digit, high: Digit) -> Option<Cell> {
        let is_cramped =
            |&cell: &Cell| (self.reading.options(cell) & between(low, high)).is_empty();
        self.inner.iter().copied().find(is_cramped)
    }
}

fn between(low: Digit, high: Digit) -> DigitSet {
    DigitSet::first_n(high.index()) - DigitSet::first_n(low.amount())
}
