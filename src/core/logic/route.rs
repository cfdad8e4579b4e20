//! The way to the next digit, without the steps that it can do without.

use super::{Evidence, PartUse, Step, SumUse};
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

/// The steps up to the first that is news, and its index. If that is a routine elimination, those
/// like it that rest on no other news come with it. On a short way, those of its technique are like
/// it, and on a long way all that are routine.
pub(crate) fn first_lot(
    mut steps: Vec<Step>,
    layout: &Layout,
    is_news: impl Fn(&Step) -> bool,
) -> Option<(Vec<Step>, usize)> {
    let first = steps.iter().position(&is_news)?;
    let changes = steps[first..].windows(2).filter(|two| two[0].technique != two[1].technique);
    let is_long = changes.count() > MOST_CHANGES;
    // Where the next digit needs more than Hard steps, those are no longer what it turns on.
    let reaches_digit = steps.last()?.placement().is_some();
    let routine = if is_long && !reaches_digit { Level::Hard } else { Level::Medium };
    let is_routine = |step: &Step| step.rating.level() <= routine;
    let (later, technique) = (steps.split_off(first + 1), steps[first].technique);
    if is_routine(&steps[first]) {
        let mut put_off: Vec<Step> = Vec::new();
        for step in later {
            let is_alike = is_routine(&step) && (is_long || step.technique == technique);
            let fits = step.placement().is_none() && (is_alike || !is_news(&step));
            let is_ready = !put_off.iter().any(|earlier| step.rests_on(earlier, layout));
            if fits && is_ready { steps.push(step) } else { put_off.push(step) }
        }
        steps.truncate(steps.iter().rposition(&is_news)? + 1);
    }
    Some((steps, first))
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
