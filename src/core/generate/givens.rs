//! How many givens a new puzzle is to have, and those that the digging starts from.

use super::pairs::shuffled_pairs;
use crate::core::logic::{Assessment, Rating, Technique};
use crate::core::rules::{Clue, Dealt, Kind};
use crate::core::{Candidate, CellSet, Grid, Layout, Level, Puzzle, Random};

#[derive(Clone, Copy)]
pub(super) struct Aim {
    /// A sparser puzzle would be a long scan for a player of the level.
    pub fewest: usize,
    /// With more than these, digging goes on although the level is met.
    pub most: usize,
    /// The branchings that the search may spend on one proof. Puzzles that need more are too hard.
    pub effort: u32,
    /// The level whose techniques finish the puzzle before any search takes givens away.
    pub start: Level,
    level: Level,
    is_drawn: bool,
}

impl Aim {
    /// Clues do the work of givens, and would not be needed beside many.
    pub fn of(layout: &Layout, level: Level, shunned: Option<Technique>) -> Self {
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
        // A Medium puzzle that is dug to the end nearly always needs these.
        let is_gentle = level == Level::Medium
            && matches!(shunned, Some(Technique::CommonPeer | Technique::ClueCombinations));
        let start = if is_gentle { Level::Easy } else { level.min(Level::Medium) };
        let effort = if is_drawn && level < Level::Extreme { 40 } else { 200 };
        Self { fewest, most, effort, start, level, is_drawn }
    }

    /// Givens with one solution, in the groups that come and go together.
    pub fn first_givens(self, solution: &Grid, random: &mut Random) -> Option<Vec<CellSet>> {
        let layout = solution.layout();
        if self.most == 0 {
            return Puzzle::within(Grid::empty(layout.clone()), self.effort)
                .ok()
                .map(|_| Vec::new());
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
        self.build_up(solution, groups)
    }

    /// Gives digits wherever logic is stuck, until it finishes. No clue is ever wholly given.
    fn build_up(self, solution: &Grid, mut groups: Vec<CellSet>) -> Option<Vec<CellSet>> {
        let layout = solution.layout();
        let ceiling = Rating::top_of(self.start);
        let mut assessment = Assessment::new(&Grid::empty(layout.clone()), ceiling);
        let clues: Vec<_> = layout.rules().clues().iter().map(Clue::cell_set).collect();
        let mut given = CellSet::EMPTY;
        groups.retain(|&group| {
            let is_wanted = given.len() < self.fewest || !assessment.fills(group);
            let spoils = |clue: &CellSet| !clue.is_empty() && clue.is_subset_of(given | group);
            if !is_wanted || clues.iter().any(spoils) {
                return false;
            }
            for cell in group & assessment.blanks() {
                solution[cell]
                    .into_iter()
                    .for_each(|digit| assessment.give(Candidate { cell, digit }));
            }
            given |= group;
            true
        });
        // The first were given with the least known, and are the likeliest to be spare.
        groups.reverse();
        assessment.fills(layout.cells()).then_some(groups)
    }
}

pub(super) fn is_drawn(kind: &Kind) -> bool {
    matches!(kind.dealt, Dealt::Drawn(..))
}
