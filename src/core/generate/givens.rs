//! How many givens a new puzzle is to have, and those that the digging starts from.

use super::pairs::shuffled_pairs;
use crate::core::logic::{Assessment, Rating};
use crate::core::rules::{Clue, Dealt, Kind};
use crate::core::{CellSet, Grid, Layout, Level, Random};

#[derive(Clone, Copy)]
pub(super) struct Aim {
    /// A sparser puzzle would be a long scan for a player of the level.
    pub fewest: usize,
    /// With more than these, digging goes on although the level is met.
    pub most: usize,
    /// The branchings that the search may spend on one proof. Puzzles that need more are too hard.
    /// There is no search where logic assumes nothing, as an assessment is then proof enough.
    pub effort: Option<u32>,
    /// How many clues an attempt tries to do without.
    pub clues_tried: usize,
    /// The techniques up to this finish the puzzle before any search takes givens away.
    pub start: Rating,
    level: Level,
    is_drawn: bool,
}

impl Aim {
    pub const EFFORT: u32 = 200;
    /// Among drawn clues, a branching takes longer and rules out more.
    const EFFORT_AMONG_CLUES: u32 = 40;

    /// Clues do the work of givens, and would not be needed beside many.
    pub fn of(layout: &Layout, level: Level, ceiling: Rating) -> Self {
        let is_drawn = layout.rules().kinds().any(is_drawn);
        let is_killer = !layout.cages().is_empty();
        let [fewest, most] = match level {
            Level::Easy if layout.is_standard() => [36, 81],
            Level::Easy if is_killer => [12, 81],
            Level::Easy if is_drawn => [22, 81],
            Level::Easy => [28, 81],
            Level::Medium if is_killer => [6, 81],
            Level::Medium if is_drawn => [10, 81],
            _ if is_killer => [0, 0],
            _ if is_drawn => [0, 10],
            _ => [0, 81],
        }
        .map(|on_a_9x9| layout.cells().len() * on_a_9x9 / 162 * 2);
        // Easy logic is the quickest to dig with. But it would leave many givens among drawn clues,
        // and a Medium puzzle with hardly a Medium step.
        let is_gentle = !is_drawn && !layout.is_standard() && level > Level::Medium;
        let start =
            ceiling.min(Rating::top_of(if is_gentle { Level::Easy } else { Level::Medium }));
        let effort = if is_drawn { Self::EFFORT_AMONG_CLUES } else { Self::EFFORT };
        // Only steps above Medium assume one solution, and none of them does so in a cage.
        let effort = (level > Level::Medium && !is_killer).then_some(effort);
        // Once no given is spare, a clue seldom is, and each try has to set the solver up again.
        let clues_tried = if effort.is_some() { 1 } else { usize::MAX };
        Self { fewest, most, effort, clues_tried, start, level, is_drawn }
    }

    /// The givens to dig from, in the groups that come and go together.
    pub fn first_givens(self, solution: &Grid, random: &mut Random) -> Option<Vec<CellSet>> {
        let layout = solution.layout();
        if self.most == 0 {
            return Some(Vec::new());
        }
        let mut groups = shuffled_pairs(layout.size(), random);
        if layout.is_standard() || self.level == Level::Extreme {
            return Some(groups);
        }
        // A few givens among many clues show no symmetry, and it would take more of them.
        if self.is_drawn && self.level > Level::Medium {
            groups = groups.into_iter().flatten().map(CellSet::from).collect();
            random.shuffle(&mut groups);
        }
        self.build_up(solution, &groups)
    }

    /// How many groups are compared for the one that tells the most, after so many givens. That takes
    /// time, so it starts only once the clues of a Hard puzzle have proved weak.
    fn choices_after(self, givens: usize) -> usize {
        let is_sparing = self.is_drawn && self.level == Level::Hard;
        1 + if is_sparing { 2 * givens.saturating_sub(self.most / 2) } else { 0 }
    }

    /// Gives digits wherever logic is stuck, until it finishes. No clue is ever wholly given.
    fn build_up(self, solution: &Grid, groups: &[CellSet]) -> Option<Vec<CellSet>> {
        let layout = solution.layout();
        let mut assessment = Assessment::new(&Grid::empty(layout.clone()), self.start);
        let clues: Vec<_> = layout.rules().clues().iter().map(Clue::cell_set).collect();
        let (mut chosen, mut given, mut rest) =
            (Vec::new(), CellSet::EMPTY, groups.iter().copied().cycle());
        while given.len() < self.fewest || !assessment.fills(layout.cells()) {
            let wanted = if given.len() < self.fewest {
                layout.cells() - given
            } else {
                assessment.blanks()
            };
            let is_wanted = |&group: &CellSet| {
                let spoils = |clue: &CellSet| !clue.is_empty() && clue.is_subset_of(given | group);
                !(group & wanted).is_empty() && !clues.iter().any(spoils)
            };
            let choices = rest
                .by_ref()
                .take(groups.len())
                .filter(is_wanted)
                .take(self.choices_after(given.len()));
            let outcomes = choices.map(|group| (group, assessment.given(solution, group)));
            let group;
            (group, assessment) = outcomes.min_by_key(|(_, after)| after.candidate_count())?;
            given |= group;
            // The first were given with the least known, and are the likeliest to be spare.
            chosen.insert(0, group);
        }
        Some(chosen)
    }
}

pub(super) fn is_drawn(kind: &Kind) -> bool {
    matches!(kind.dealt, Dealt::Drawn(..))
}
