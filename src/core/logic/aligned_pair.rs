//! Aligned pair exclusion. Two cells cannot take two digits of an almost locked set that they both
//! see, as it has only one to spare. A candidate of the first cell goes if that leaves it no partner
//! in the second.

use super::almost_locked::all_sets;
use super::{Candidates, Evidence, Goal, Step, Subset, Technique};
use crate::core::{Candidate, Cell, CellSet, DigitSet};

/// A pair is checked against each set in turn, so the sets have to be easy to see.
const MOST_CELLS: usize = 2;

pub(super) fn find(candidates: &Candidates, goal: Goal) -> Option<Step> {
    let (layout, blanks) = (candidates.layout(), candidates.blanks());
    let with_peers = |set: Subset| (set, layout.common_peers(set.cells) & blanks);
    let sets: Vec<_> = all_sets(candidates, MOST_CELLS).into_iter().map(with_peers).collect();
    blanks.iter().find_map(|cell| {
        let seen: Vec<_> = sets.iter().filter(|(_, peers)| peers.contains(cell)).collect();
        candidates.of(cell).iter().find_map(|digit| {
            let near: Vec<_> =
                seen.iter().copied().filter(|it| it.0.digits.contains(digit)).collect();
            let partners = near.iter().fold(CellSet::EMPTY, |all, (_, peers)| all | *peers);
            (partners - cell.into()).iter().find_map(|partner| {
                let victim = Candidate { cell, digit };
                let excluders = excluders(candidates, victim, partner, &near)?;
                let evidence = Evidence::AlignedPair { partner, excluders };
                goal.accept(Step::removing(Technique::AlignedPairExclusion, vec![victim], evidence))
            })
        })
    })
}

/// Sets that between them keep every candidate of the partner from going with the victim. Those
/// `near` have the victim's digit and see its cell, and come with all the cells that they see.
fn excluders(
    candidates: &Candidates,
    victim: Candidate,
    partner: Cell,
    near: &[&(Subset, CellSet)],
) -> Option<Vec<Subset>> {
    let is_seen = candidates.layout().peers(victim.cell).contains(partner);
    let twin = if is_seen { victim.digit.into() } else { DigitSet::EMPTY };
    let (mut open, mut excluders) = (candidates.of(partner) - twin, Vec::new());
    for (set, _) in near.iter().filter(|(_, peers)| peers.contains(partner)) {
        let excluded = (set.digits - victim.digit.into()) & open;
        if !excluded.is_empty() {
            open = open - excluded;
            excluders.push(*set);
        }
    }
    open.is_empty().then_some(excluders)
}
