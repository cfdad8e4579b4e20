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

mod blame;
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
use trial::{Means, Pace, Trial};

/// Once there is a proof, the search for a better one may do this much work for each of its facts.
const SECOND_THOUGHTS: u32 = 3_000;
/// A proof that leads to a digit is worth one that is so many times shorter and does not.
const WORTH_OF_A_DIGIT: usize = 2;

/// How many rounds of nesting there are before logic gives up. The first is careful, and the
/// others hasty.
pub(crate) const ROUNDS: u32 = 4;
/// How many candidates the careful round tries, and the work that each gets.
const TRIED_WITH_CARE: usize = 12;
const ALLOWANCE_WITH_CARE: u32 = 200_000;
/// Each round doubles it. The last takes a few seconds on a phone, which a worker may be silent for.
const WORK_OF_A_ROUND: u32 = 10_000_000;
/// A hasty round first spends one part in so many on learning where the blame lies.
const SCOUTING: u32 = 20;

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
    let mut wrong = suspects(position);
    wrong.retain(|suspect| solution[suspect.cell] != Some(suspect.digit));
    let mut trial = Trial::new(position, *budget);
    let outline = match round {
        0 => shortest_nested(&mut trial, &wrong),
        _ => in_haste(&mut trial, round, &|trial| trial.refute_one_of(wrong.clone(), 0)),
    };
    *budget = trial.budget;
    Editor(&trial.watch).finish(position, outline?, Technique::WhatIf)
}

/// The shortest refutation of a few suspects that settle much, both when true and when false.
fn shortest_nested(trial: &mut Trial, suspects: &[Candidate]) -> Option<Outline> {
    let score = |&it| (trial.probe(it).reach * trial.worth_of_removing(it), it);
    let ranked = suspects.iter().map(score).collect();
    let (mut found, mut allowance, mut stop_at) = (Vec::new(), ALLOWANCE_WITH_CARE, 0);
    for (_, suspect) in best(ranked, TRIED_WITH_CARE) {
        let before = trial.budget.0;
        if before <= stop_at {
            break;
        }
        if let Some(outline) = trial.within(allowance, |trial| trial.refute(suspect, 0)) {
            // A search that takes much longer than this one will not find a shorter proof.
            allowance = allowance.min(2 * (before - trial.budget.0));
            stop_at = stop_at.max(left_to_settle(trial.budget, outline.size(trial.start)));
            found.push(outline);
        }
    }
    found.into_iter().min_by_key(|outline| {
        let leads_to_a_digit = rivals(trial.start, outline.supposed) == 1;
        outline.size(trial.start) * if leads_to_a_digit { 1 } else { WORTH_OF_A_DIGIT }
    })
}

/// Tries a search briefly, and then starts it again with the blame that it has gathered.
fn in_haste(
    trial: &mut Trial,
    round: u32,
    search: &dyn Fn(&mut Trial) -> Option<Outline>,
) -> Option<Outline> {
    trial.pace = Pace::Hasty;
    let work = WORK_OF_A_ROUND << round;
    [work / SCOUTING, work].into_iter().find_map(|most| trial.within(most, search))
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
    let mut trial = Trial::new(position, Budget::WHOLE_PUZZLE);
    let search = |trial: &mut Trial| {
        let bookmark = trial.bookmark();
        trial.make(suspect, Why::Supposed);
        trial.survey();
        let outline = trial.press_on(0, 1);
        trial.go_back(&bookmark);
        outline
    };
    let with_care = trial.within(WORK_OF_A_ROUND, search);
    let outline = with_care.or_else(|| in_haste(&mut trial, ROUNDS - 1, &search))?;
    let name = if outline.depth() > 1 { Technique::WhatIf } else { Technique::DynamicForcingChain };
    let step = Editor(&trial.watch).finish(position, outline, name)?;
    Some(Step { technique: Technique::WhatIf, ..step })
}
