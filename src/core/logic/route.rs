//! The way to the next digit, without the steps that it can do without.

use super::{Evidence, PartUse, Rating, Step, SumUse, Technique};
use crate::core::{Candidate, CellSet, DigitSet, House, Layout, Level};

/// A way that changes technique more often than this is too long to take a technique at a time.
const MOST_CHANGES: usize = 4;

/// Of steps that follow one another, those that the last rests on, and then the last.
pub(crate) fn needed(steps: Vec<Step>, layout: &Layout) -> Vec<Step> {
    let mut kept: Vec<Step> = Vec::new();
    for step in steps.into_iter().rev() {
        if kept.is_empty() || kept.iter().any(|later| later.rests_on(&step, layout)) {
            kept.push(step);
        }
    }
    kept.reverse();
    kept
}

/// The steps up to the first that is news, and its index. If that is an elimination, those like it
/// that rest on no other news come with it.
pub(crate) fn first_lot(
    mut steps: Vec<Step>,
    layout: &Layout,
    is_news: impl Fn(&Step) -> bool,
) -> Option<(Vec<Step>, usize)> {
    let first = steps.iter().position(&is_news)?;
    let likeness = Likeness::on(&steps[first..]);
    let later = steps.split_off(first + 1);
    if let Some(kind) = likeness.of(&steps[first]) {
        let mut put_off: Vec<Step> = Vec::new();
        for step in later {
            let is_alike = likeness.of(&step) == Some(kind);
            let fits = step.placement().is_none() && (is_alike || !is_news(&step));
            let is_ready = !put_off.iter().any(|earlier| step.rests_on(earlier, layout));
            if fits && is_ready { steps.push(step) } else { put_off.push(step) }
        }
        steps.truncate(steps.iter().rposition(&is_news)? + 1);
    }
    Some((steps, first))
}

/// Which eliminations of a way go together.
enum Likeness {
    Short,
    /// It has the rating of its hardest step, unless that lies beyond its end.
    Long(Option<Rating>),
}

#[derive(Clone, Copy, PartialEq)]
enum Lot {
    Of(Technique),
    /// All that a long way does not turn on.
    Routine,
}

impl Likeness {
    fn on(way: &[Step]) -> Self {
        let changes = way.windows(2).filter(|two| two[0].technique != two[1].technique).count();
        let reaches_digit = way.last().is_some_and(|step| step.placement().is_some());
        let hardest = way.iter().map(|step| step.rating).max().filter(|_| reaches_digit);
        if changes > MOST_CHANGES { Self::Long(hardest) } else { Self::Short }
    }

    /// None for a step that is a hint of its own.
    fn of(&self, step: &Step) -> Option<Lot> {
        let (level, own) = (step.rating.level(), Lot::Of(step.technique));
        match *self {
            Self::Short => (level <= Level::Medium).then_some(own),
            Self::Long(_) if level > Level::Hard => None,
            Self::Long(hardest) if level == Level::Hard && hardest == Some(step.rating) => {
                Some(own)
            }
            Self::Long(_) => Some(Lot::Routine),
        }
    }
}

impl Step {
    /// Whether its evidence may fail unless an earlier step is taken.
    fn rests_on(&self, earlier: &Self, layout: &Layout) -> bool {
        let misses = |&gone: &Candidate| self.evidence.needs_gone(gone, self.placement(), layout);
        earlier.placement().is_some() || earlier.removals().iter().any(misses)
    }
}

impl Evidence {
    /// Whether it may count on a candidate's being ruled out. In doubt, it does.
    fn needs_gone(&self, gone: Candidate, placed: Option<Candidate>, layout: &Layout) -> bool {
        let is_in = |cells: CellSet| cells.contains(gone.cell);
        let is_among = |cells, digits: DigitSet| is_in(cells) && digits.contains(gone.digit);
        let is_other_digit = placed.is_some_and(|it| it.cell == gone.cell);
        let is_other_place =
            |house: &House| placed.is_some_and(|it| is_among(house.cells, it.digit.into()));
        match self {
            Self::HiddenSingle { house } => is_other_place(house),
            Self::NakedSingle | Self::Range(_) | Self::Sum(_, SumUse::OneSet(_)) => is_other_digit,
            Self::Direct { pattern, house, .. } => {
                is_other_place(house) || pattern.needs_gone(gone, None, layout)
            }
            Self::Locked { digit, base: house, .. } | Self::CommonPeer { digit, house, .. } => {
                is_among(house.cells, (*digit).into())
            }
            Self::NakedSet(set) => is_in(set.cells),
            Self::HiddenSet(set) => is_among(set.house.cells, set.digits),
            Self::Fish { digit, bases, .. } => is_among(House::union(bases), (*digit).into()),
            Self::Wing { pivot, pincers, .. } => {
                *pivot == gone.cell || pincers.contains(&gone.cell)
            }
            Self::Chain(chain) if layout.is_standard() => {
                let mut strong = chain.nodes.iter().zip(&chain.links).filter(|(_, it)| it.strong);
                strong.any(|(node, link)| match link.house {
                    Some(house) => is_among(house.cells, node.digit.into()),
                    None => is_in(node.cells),
                })
            }
            Self::Sum(_, SumUse::LastCell) => false,
            Self::Sum(total, SumUse::Sets(_) | SumUse::Needed(..)) => is_in(total.cells),
            Self::Part(_, PartUse::SharedPartner(_)) => true,
            Self::Part(index, _) => is_in(layout.digest().pieces[*index].cells),
            _ => true,
        }
    }
}
