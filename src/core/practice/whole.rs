//! A whole puzzle whose hardest step is a chosen technique.
//!
//! Dealing at random would never meet the rarer techniques, so each has a puzzle in `puzzles.txt`.

use super::disguise::disguised;
use crate::core::logic::{Candidates, Technique, quick_grade};
use crate::core::{Grade, Puzzle, Random};

/// The technique's puzzle in a disguise, unless that puts first another step that is as easy, and
/// so changes the hardest.
pub(crate) fn puzzle_needing(technique: Technique, seed: u32) -> Option<(Puzzle, Grade)> {
    let mut entries = include_str!("puzzles.txt").lines().filter_map(|line| line.split_once(' '));
    let (_, line) = entries.find(|&(id, _)| id == technique.id())?;
    let image = disguised(&Candidates::new(&line.parse().ok()?), &mut Random::from_seed(seed))?;
    let puzzle = Puzzle::new(image.grid().clone()).ok()?;
    let grade = quick_grade(&puzzle);
    (grade.hardest() == Some(technique)).then_some((puzzle, grade))
}
