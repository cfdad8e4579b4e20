//! Whether a puzzle's extra rules do a fair share of its work.

use super::Technique::{HiddenSingle, LastCell, NakedSingle};
use super::ladder::finders_up_to;
use super::{Candidates, Evidence, Fact, Goal, Step, Technique, steps};
use crate::core::{Layout, Puzzle};

/// The hardest technique of a puzzle, if at least a quarter of its steps that are not singles use its extra
/// rules. A step does so if its technique would not prove the same without them. Zones take the
/// place of boxes, so every step of a jigsaw rests on them.
pub(crate) fn hardest_if_carried(puzzle: &Puzzle) -> Option<Technique> {
    let is_jigsaw = puzzle.layout().rules().zones().is_some();
    let mut plain = Candidates::new(&puzzle.givens().under(Layout::of(puzzle.size())));
    let (mut hardest, mut all, mut ruled) = ((LastCell.rating(), LastCell), 0, 0);
    for step in steps(puzzle) {
        if ![LastCell, HiddenSingle, NakedSingle].contains(&step.technique) {
            all += 1;
            ruled += usize::from(is_jigsaw || !holds_in(&plain, &step));
        }
        if step.rating > hardest.0 {
            hardest = (step.rating, step.technique);
        }
        plain.apply(&step);
    }
    (4 * ruled >= all).then_some(hardest.1)
}

fn holds_in(plain: &Candidates, step: &Step) -> bool {
    let proves = |fact| {
        let goal = Goal::Instance(step.technique, fact);
        finders_up_to(step.technique.rating().level()).any(|find| find(plain, goal).is_some())
    };
    let placed = step.placement().map(|candidate| Fact { candidate, holds: true });
    let removed = step.removals().iter().map(|&candidate| Fact { candidate, holds: false });
    let is_on_a_clue =
        matches!(step.evidence, Evidence::Part(..) | Evidence::Sum(..) | Evidence::Range(_));
    !is_on_a_clue && placed.into_iter().chain(removed).all(proves)
}
