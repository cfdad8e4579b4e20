//! One position to learn from.

use super::disguise::disguised;
use super::{bank, misses};
use crate::core::lesson::{Frame, Subject};
use crate::core::logic::{self, Candidates, Fact, Step, Technique};
use crate::core::{Candidate, Random, solve};

/// A disguise is drawn again if it repeats a board, or puts first another technique that is
/// equally easy.
const MOST_DISGUISES: usize = 64;

/// A position in which a technique or an idea is the next step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Exercise {
    pub subject: Subject,
    pub position: Candidates,
    /// One use of the subject there. It may have others.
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
            let position = disguised(&positions[random.below(positions.len())], random)?;
            Self::new(technique, Some(position).filter(|it| !known.contains(&it.grid()))?)
        })
    }

    fn new(technique: Technique, position: Candidates) -> Option<Self> {
        let step = easiest_step(&position).filter(|step| step.technique == technique)?;
        Some(Self { subject: Subject::Technique(technique), position, step })
    }

    /// Whether the answer is a digit to place. If not, it is a candidate to rule out.
    pub fn asks_for_a_digit(&self) -> bool {
        self.step.placement().is_some()
    }

    /// The use of the subject that gives this answer, or else why there is none.
    pub fn check(&self, answer: Candidate) -> Result<Step, Box<Frame>> {
        if self.step.placement() == Some(answer) || self.step.removals().contains(&answer) {
            return Ok(self.step.clone());
        }
        let fact = Fact { candidate: answer, holds: self.asks_for_a_digit() };
        let instance = |technique| logic::instance(&self.position, technique, fact);
        let found = match self.subject {
            Subject::Technique(technique) => instance(technique),
            Subject::Idea(_) => (kindred(self.step.technique).iter().copied())
                .filter_map(instance)
                .find(|step| self.subject.accounts_for(step, &self.position, answer)),
        };
        found.ok_or_else(|| Box::new(misses::explain(&self.position, &self.step, answer)))
    }
}

/// The techniques by which the same idea may come.
fn kindred(technique: Technique) -> &'static [Technique] {
    use Technique::*;
    match technique {
        LastCell | HiddenSingle => &[LastCell, HiddenSingle],
        Pointing | Claiming | CommonPeer => &[Pointing, Claiming, CommonPeer],
        NeededDigit => &[NeededDigit],
        _ => &[ClueLimits, MissingPartner, SumBounds, ClueCombinations],
    }
}

/// Only a nested supposition needs the solution, which takes a search.
pub(super) fn easiest_step(position: &Candidates) -> Option<Step> {
    let nested = || logic::step_in_round(position, &solve(position.grid()).ok()??, 0);
    logic::next_step(position).or_else(nested)
}
