//! What-if steps: suppose a candidate, follow what must happen, and show where it breaks.
//!
//! A [`Trial`] follows the supposition to a dead end. An [`Outline`] is the part of it that the dead
//! end rests on, and the [`Editor`] makes a step of that. The step is named for the simplest means
//! that do the job:
//!
//! | Means | Technique |
//! |---|---|
//! | One digit's places | Nishio |
//! | Choices of two, until a cell is empty or a house has no place | Cell or house forcing chain |
//! | Singles and clues | Dynamic forcing chain |
//! | Small patterns too | Dynamic forcing chain with patterns |
//! | Further suppositions too | What if |

mod editor;
mod memory;
mod nesting;
mod outline;
mod suspects;
mod trial;

use super::{Budget, Candidates, DeadEnd, Fact, Goal, Step, Technique};
use crate::core::{Candidate, Grid};
use editor::{Editor, tenths};
use outline::{Outline, Why};
use suspects::{best, rivals, suspects};
use trial::{Means, Trial};

/// Once there is a proof, the search for a better one may do this much work for each of its facts.
const SECOND_THOUGHTS: u32 = 3_000;
/// A proof that leads to a digit is worth one that is so many times shorter and does not.
const WORTH_OF_A_DIGIT: usize = 2;

/// The work that one candidate gets in the first round of nesting. Each round doubles it.
const FIRST_ALLOWANCE: u32 = 200_000;
/// How many candidates a round of nesting tries, unless they use up its work first.
const TRIED_IN_A_ROUND: usize = 12;
/// A few seconds on a phone, so that a worker is not silent for long.
const WORK_OF_A_ROUND: u32 = 40_000_000;
/// How many rounds of nesting there are before logic gives up.
pub(crate) const ROUNDS: u32 = 7;

/// The best proof that needs no nesting, by the simplest means that give one.
pub(super) fn forcing_chain(
    position: &Candidates,
    goal: Goal,
    budget: &mut Budget,
) -> Option<Step> {
    let kinds = [
        (Technique::Nishio, Means::OneDigit),
        (Technique::CellForcingChain, Means::Links),
        (Technique::DynamicForcingChain, Means::Singles),
        (Technique::DynamicForcingChainPlus, Means::Patterns),
    ];
    let mut suspects = suspects(position);
    suspects.retain(|&candidate| goal.cares_for(Fact { candidate, holds: false }));
    let mut trial = Trial::new(position, *budget);
    let mut kinds = kinds.into_iter().filter(|&(name, _)| goal.reaches(name));
    let step = kinds.find_map(|(name, means)| {
        trial.means = means;
        let outline = best_chain(&mut trial, &suspects, name)?;
        let name = match (means, outline.dead_end) {
            (Means::Links, DeadEnd::House(..)) => Technique::HouseForcingChain,
            _ => name,
        };
        goal.accept(Editor(&trial.watch).finish(position, outline, name))
    });
    *budget = trial.budget;
    step
}

/// The lowest rated refutation. Of those that rate alike, one that leads to a digit is best.
fn best_chain(trial: &mut Trial, suspects: &[Candidate], name: Technique) -> Option<Outline> {
    let (start, bookmark) = (trial.start, trial.bookmark());
    let (mut found, mut unsettled, mut stop_at) = (Vec::new(), start.clone(), 0);
    for &suspect in suspects {
        if trial.budget.0 <= stop_at {
            break;
        }
        if !unsettled.has(suspect) {
            continue;
        }
        trial.make(suspect, Why::Supposed);
        trial.follow();
        if let Some(outline) = Outline::of(trial, 0) {
            stop_at = stop_at.max(left_to_settle(trial.budget, outline.size(start)));
            found.push(outline);
        } else {
            // What follows from a harmless supposition is harmless too.
            let placed = trial.moves.iter().filter(|made| made.why.places());
            placed.for_each(|made| unsettled.remove(made.candidate));
        }
        trial.go_back(&bookmark);
    }
    found.into_iter().min_by_key(|outline| {
        let size = outline.size(start);
        (tenths(name, size, 1), rivals(start, outline.supposed), size)
    })
}

/// What will be left of the budget when it is time to settle for a proof of this size.
fn left_to_settle(budget: Budget, size: usize) -> u32 {
    budget.0.saturating_sub(SECOND_THOUGHTS.saturating_mul(size as u32))
}

/// Some candidate that a dynamic forcing chain refutes.
pub(super) fn any_refuted(position: &Candidates) -> Option<Candidate> {
    let mut trial = Trial::new(position, Budget::ONE_STEP);
    suspects(position).into_iter().find(|&suspect| trial.probe(suspect).refutation.is_some())
}

/// A proof with suppositions inside it, if one turns up in this round. The solution only spares the
/// search from supposing what is true.
pub(super) fn nested(
    position: &Candidates,
    solution: &Grid,
    round: u32,
    budget: &mut Budget,
) -> Option<Step> {
    let mut trial = Trial::new(position, *budget);
    let mut ranked = Vec::new();
    for suspect in suspects(position) {
        if solution[suspect.cell] != Some(suspect.digit) {
            ranked.push((trial.probe(suspect).reach * trial.worth_of_removing(suspect), suspect));
        }
    }
    *budget = trial.budget;

    let (mut found, mut allowance) = (Vec::new(), FIRST_ALLOWANCE << round);
    let mut stop_at = budget.0.saturating_sub(WORK_OF_A_ROUND);
    for (_, suspect) in best(ranked, TRIED_IN_A_ROUND) {
        if budget.0 <= stop_at {
            break;
        }
        let before = budget.0;
        let outline = budget.allow(Budget(allowance), |left| {
            trial.budget = *left;
            let outline = trial.refute(suspect, 0);
            *left = trial.budget;
            outline
        });
        if let Some(outline) = outline {
            // A search that takes much longer than this one will not find a shorter proof.
            allowance = allowance.min(2 * (before - budget.0));
            stop_at = stop_at.max(left_to_settle(*budget, outline.size(position)));
            found.push(outline);
        }
    }
    let outline = found.into_iter().min_by_key(|outline| {
        let leads_to_a_digit = rivals(position, outline.supposed) == 1;
        outline.size(position) * if leads_to_a_digit { 1 } else { WORTH_OF_A_DIGIT }
    })?;
    Editor(&trial.watch).finish(position, outline, Technique::WhatIf)
}

/// A step that rules out the candidate by one clue, or by the cell or house that it empties at once.
pub(super) fn at_a_glance(position: &Candidates, suspect: Candidate) -> Option<Step> {
    let mut trial = Trial::new(position, Budget::ONE_STEP);
    trial.make(suspect, Why::Supposed);
    if let Some(outline) = Outline::of(&trial, 0) {
        let single = match outline.dead_end {
            DeadEnd::Cell(_) => Technique::NakedSingle,
            DeadEnd::House(..) => Technique::HiddenSingle,
        };
        let step = Editor(&trial.watch).finish(position, outline, Technique::WhatIf)?;
        return Some(Step { rating: single.rating(), ..step });
    }
    (0..trial.watch.scopes().len()).find_map(|clue| {
        let mut gone = Vec::new();
        trial.watch.rule_out(clue, position, &mut gone);
        gone.contains(&suspect).then(|| trial.watch.step(clue, position, suspect))?
    })
}

/// A proof against a candidate that no clue rules out, in a position where easier steps may wait.
pub(super) fn against(position: &Candidates, suspect: Candidate) -> Option<Step> {
    let mut trial = Trial::new(position, Budget(FIRST_ALLOWANCE << ROUNDS));
    trial.make(suspect, Why::Supposed);
    trial.survey();
    let outline = trial.press_on(0, 1)?;
    let name = if outline.depth() > 1 { Technique::WhatIf } else { Technique::DynamicForcingChain };
    let step = Editor(&trial.watch).finish(position, outline, name)?;
    Some(Step { technique: Technique::WhatIf, ..step })
}
