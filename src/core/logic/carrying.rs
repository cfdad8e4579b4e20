//! Whether a puzzle's extra rules do a fair share of its work.

use super::Technique::{HiddenSingle, LastCell, NakedSingle};
use super::ladder::finders_of;
use super::{Candidates, Evidence, Fact, Goal, Step};
use crate::core::{Grid, Layout};

/// Whether at least a quarter of a puzzle's steps that are not singles use its extra rules. A step
/// does so if its technique would not prove the same without them. Zones take the place of boxes,
/// so every step of a jigsaw rests on them.
pub(crate) fn is_carried(givens: &Grid, path: &[Step]) -> bool {
    if givens.layout().rules().zones().is_some() {
        return true;
    }
    let counts = |step: &Step| ![LastCell, HiddenSingle, NakedSingle].contains(&step.technique);
    let needed = path.iter().filter(|step| counts(step)).count().div_ceil(4);
    let mut ruled = path.iter().filter(|step| is_on_a_clue(step)).count();
    let mut plain = Candidates::new(&givens.under(Layout::of(givens.size())));
    for step in path {
        if ruled >= needed {
            break;
        }
        ruled += usize::from(counts(step) && !is_on_a_clue(step) && !holds_in(&plain, step));
        plain.apply(step);
    }
    ruled >= needed
}

fn is_on_a_clue(step: &Step) -> bool {
    matches!(step.evidence, Evidence::Part(..) | Evidence::Sum(..) | Evidence::Range(_))
}

fn holds_in(plain: &Candidates, step: &Step) -> bool {
    let proves = |fact| {
        let goal = Goal::Instance(step.technique, fact);
        finders_of(step.technique).any(|find| find(plain, goal).is_some())
    };
    let placed = step.placement().map(|candidate| Fact { candidate, holds: true });
    let removed = step.removals().iter().map(|&candidate| Fact { candidate, holds: false });
    placed.into_iter().chain(removed).all(proves)
}
