//! The shortest reason why a cell cannot hold a digit.

use super::ladder::finders_up_to;
use super::{Candidates, Conclusion, Evidence, Goal, Step, Technique, what_if};
use crate::core::{Candidate, Level};

/// A digit that is in the way, or else one step up to Hard, or else a proof. There is none if the
/// candidate is true, or the budget runs out.
pub(crate) fn why_not(position: &Candidates, wrong: Candidate) -> Option<Step> {
    let (grid, layout) = (position.grid(), position.layout());
    let twin = || (grid.cells_holding(wrong.digit) & layout.peers(wrong.cell)).first();
    if let Some(holder) = grid[wrong.cell].map(|_| wrong.cell).or_else(twin) {
        return (grid[wrong.cell] != Some(wrong.digit)).then(|| Step {
            technique: Technique::WhatIf,
            rating: Technique::LastCell.rating(),
            conclusion: Conclusion::Remove(vec![wrong]),
            evidence: Evidence::InTheWay(holder),
            is_partial: false,
        });
    }
    let at_a_glance = what_if::at_a_glance(position, wrong);
    let by_a_pattern = || {
        let goal = Goal::Against(wrong);
        finders_up_to(Level::Hard).find_map(|find| find(position, goal))
    };
    at_a_glance.or_else(by_a_pattern).or_else(|| what_if::against(position, wrong))
}
