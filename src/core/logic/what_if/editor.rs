//! Turning an outline into a step: cutting what it can do without, and finding the evidence.

use std::rc::Rc;

use super::outline::{Draft, Outline, Why};
use super::trial::pattern;
use crate::core::Candidate;
use crate::core::logic::watch::Watch;
use crate::core::logic::{Candidates, Conclusion, DeadEnd, Evidence, Fact, Goal, Proof, Rating};
use crate::core::logic::{Step, Technique, singles};

/// The tenths that each supposition after the second adds to a rating.
const HARDER_BY_DEPTH: usize = 3;
/// Deeper proofs are rated no higher.
const DEEPEST_RATED: usize = 5;
/// Trying a proof without a step means replaying all that follow it. So a step with more than this
/// many after it is kept if any of them looks at its cells.
const LONGEST_REPLAY: usize = 200;

pub(super) struct Editor<'a>(pub &'a Watch);

impl Editor<'_> {
    /// The step that rules out what the outline supposes, with only what its dead end needs.
    pub fn finish(
        &self,
        position: &Candidates,
        mut outline: Outline,
        name: Technique,
    ) -> Option<Step> {
        self.cut(position, &mut outline);
        self.write(position, &outline, name)
    }

    /// Tries the proof without each candidate that it places or rules out, the last first.
    fn cut(&self, position: &Candidates, outline: &mut Outline) {
        let mut position = position.supposing(outline.supposed);
        let mut positions = Vec::new();
        for draft in &mut outline.drafts {
            if let Why::Refuted(inner) = &mut draft.why {
                self.cut(&position, Rc::make_mut(inner));
            }
            positions.push(position.clone());
            draft.apply(&mut position);
        }
        let mut later_steps = 0;
        for (index, before) in positions.into_iter().enumerate().rev() {
            if later_steps > LONGEST_REPLAY {
                return;
            }
            for at in (0..outline.drafts[index].candidates.len()).rev() {
                let (mut shorter, mut after) = (outline.drafts[index].clone(), before.clone());
                shorter.candidates.remove(at);
                shorter.apply(&mut after);
                if self.leads_to(after, &outline.drafts[index + 1..], outline.dead_end) {
                    outline.drafts[index] = shorter;
                }
            }
            if outline.drafts[index].candidates.is_empty() {
                outline.drafts.remove(index);
            } else {
                later_steps += outline.drafts[index].length();
            }
        }
    }

    fn leads_to(&self, mut position: Candidates, drafts: &[Draft], dead_end: DeadEnd) -> bool {
        for draft in drafts {
            if !self.holds(&position, draft) {
                return false;
            }
            draft.apply(&mut position);
        }
        let (cells, digits) = dead_end.options(&position);
        cells.is_empty() || digits.is_empty()
    }

    fn holds(&self, position: &Candidates, Draft { candidates, why }: &Draft) -> bool {
        let Candidate { cell, digit } = candidates[0];
        match why {
            Why::Supposed | Why::Denied => false,
            Why::LastInCell => position.of(cell) == digit.into(),
            Why::LastInHouse(id) => {
                position.places_in(&position.layout().houses()[*id], digit) == cell.into()
            }
            Why::Clue(clue) => {
                let mut gone = Vec::new();
                self.0.rule_out(*clue, position, &mut gone);
                candidates.iter().all(|it| gone.contains(it))
            }
            Why::Pattern(..) => candidates.iter().all(|&it| self.step(position, why, it).is_some()),
            Why::Refuted(inner) => {
                self.leads_to(position.supposing(inner.supposed), &inner.drafts, inner.dead_end)
            }
        }
    }

    fn write(&self, start: &Candidates, outline: &Outline, name: Technique) -> Option<Step> {
        let (mut position, mut steps) = (start.supposing(outline.supposed), Vec::new());
        for draft in &outline.drafts {
            let mut left = draft.candidates.clone();
            while let Some(&first) = left.first() {
                let mut step = self.step(&position, &draft.why, first)?;
                left.retain(|it| *it != first && !step.removals().contains(it));
                if let Conclusion::Remove(gone) = &mut step.conclusion {
                    let is_new = |it: &Candidate| {
                        !steps.iter().any(|step: &Step| step.removals().contains(it))
                    };
                    step.is_partial = !gone.iter().all(|it| draft.candidates.contains(it));
                    gone.retain(|it| draft.candidates.contains(it) && is_new(it));
                }
                steps.push(step);
            }
            draft.apply(&mut position);
        }
        let proof = Proof { supposed: outline.supposed, steps, dead_end: outline.dead_end };
        let step = Step::removing(name, vec![outline.supposed], Evidence::WhatIf(proof))?;
        Some(step.harder_by(tenths(name, outline.size(start), outline.depth())))
    }

    /// A step that places the candidate or rules it out, for this reason.
    fn step(&self, position: &Candidates, why: &Why, candidate: Candidate) -> Option<Step> {
        match why {
            Why::Supposed | Why::Denied => None,
            Why::LastInCell => {
                Some(Step::placing(Technique::NakedSingle, candidate, Evidence::NakedSingle))
            }
            Why::LastInHouse(id) => {
                Some(singles::last_place(candidate, position.layout().houses()[*id]))
            }
            Why::Clue(clue) => self.0.step(*clue, position, candidate),
            Why::Pattern(technique, _) => {
                pattern(position, Goal::Instance(*technique, Fact { candidate, holds: false }))
            }
            Why::Refuted(inner) => {
                let is_nested = inner.depth() > 1;
                let name =
                    if is_nested { Technique::WhatIf } else { Technique::DynamicForcingChain };
                self.write(position, inner, name)
            }
        }
    }
}

/// What a proof's size and depth add to its technique's rating.
pub(super) fn tenths(name: Technique, size: usize, depth: usize) -> u8 {
    let for_depth = depth.min(DEEPEST_RATED).saturating_sub(2) * HARDER_BY_DEPTH;
    // The simplest Nishio is already long enough to earn a tenth, which its rating includes.
    (Rating::for_length(size) + for_depth as u8).saturating_sub((name == Technique::Nishio).into())
}
