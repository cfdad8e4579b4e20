//! One position to learn from.

use super::disguise::disguised;
use super::{bank, misses};
use crate::core::lesson::Frame;
use crate::core::logic::{self, Candidates, Fact, Step, Technique};
use crate::core::{Candidate, Random, Size, Variant, generate_variant, solve};

/// A disguise is drawn again if it repeats a board, or puts first another technique that is
/// equally easy.
const MOST_DISGUISES: usize = 64;
/// The puzzles that are dealt in search of one that uses a technique.
const MOST_PUZZLES: usize = 32;

/// A position in which a technique is the easiest step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Exercise {
    pub position: Candidates,
    /// One use of the technique there. It may have others.
    pub step: Step,
}

impl Exercise {
    /// The same position every time.
    pub fn example(technique: Technique) -> Option<Self> {
        Self::new(technique, bank::positions(technique).into_iter().next()?)
    }

    /// A position for the same technique, on a board that is neither this one nor the example.
    pub fn another(&self, random: &mut Random) -> Option<Self> {
        let technique = self.step.technique;
        let positions = bank::positions(technique);
        let known = [positions.first()?.grid(), self.position.grid()];
        (0..MOST_DISGUISES).find_map(|_| {
            let model = &positions[random.below(positions.len())];
            // Clues depend on their digits, which leaves too few disguises.
            let has_clues = model.layout().rules().clues().iter().any(|it| !it.cells.is_empty());
            let variant = model.layout().rules().dealt_as().filter(|_| has_clues);
            if let Some(fresh) = variant.and_then(|it| Self::dealt(it, technique, random)) {
                return Some(fresh);
            }
            let position = disguised(model, random)?;
            Self::new(technique, Some(position).filter(|it| !known.contains(&it.grid()))?)
        })
    }

    /// A position on the way through a new puzzle of the variant.
    pub fn dealt(variant: Variant, technique: Technique, random: &mut Random) -> Option<Self> {
        let level = technique.rating().level();
        (0..MOST_PUZZLES).find_map(|_| {
            let puzzle = generate_variant(variant, Size::Nine, level, random.seed()).ok()?;
            let mut position = Candidates::new(puzzle.givens());
            for step in logic::steps(&puzzle) {
                // A digit is asked for on a board that shows no candidates.
                let is_fair =
                    step.placement().is_none() || position == Candidates::new(position.grid());
                if step.technique == technique && is_fair {
                    return Some(Self { position, step });
                }
                position.apply(&step);
            }
            None
        })
    }

    fn new(technique: Technique, position: Candidates) -> Option<Self> {
        let step = easiest_step(&position).filter(|step| step.technique == technique)?;
        Some(Self { position, step })
    }

    /// Whether the answer is a digit to place. If not, it is a candidate to rule out.
    pub fn asks_for_a_digit(&self) -> bool {
        self.step.placement().is_some()
    }

    /// The use of the technique that gives this answer, or else why there is none.
    pub fn check(&self, answer: Candidate) -> Result<Step, Box<Frame>> {
        if self.step.placement() == Some(answer) || self.step.removals().contains(&answer) {
            return Ok(self.step.clone());
        }
        let fact = Fact { candidate: answer, holds: self.asks_for_a_digit() };
        logic::instance(&self.position, self.step.technique, fact)
            .ok_or_else(|| Box::new(misses::explain(&self.position, &self.step, answer)))
    }
}

/// Only a nested supposition needs the solution, which takes a search.
pub(super) fn easiest_step(position: &Candidates) -> Option<Step> {
    let nested = || logic::step_in_round(position, &solve(position.grid()).ok()??, 1);
    logic::next_step(position).or_else(nested)
}
