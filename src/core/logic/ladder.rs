//! The techniques in order, and the choice of the easiest step.

use super::Technique::{self, *};
use super::changes;
use super::what_if::ROUNDS;
use super::{Budget, Candidates, Goal, Rating, Step, chains, fish, locked, singles, what_if};
use super::{aligned_pair, almost_locked, difference};
use super::{bounds, limits, open_part, partners, ways};
use super::{cages, innies, leftovers, subsets, thermometers, uniqueness, wings};
use crate::core::{Grid, Level, Puzzle};

type Finder = fn(&Candidates, Goal) -> Option<Step>;

/// Takes many steps of one kind with no evidence, and says whether there were any.
type Sweep = fn(&mut Candidates, Goal) -> bool;

/// What each rung has yet to look at.
pub(super) type Diary = changes::Diary<{ RUNGS.len() }>;

/// One way to find steps.
struct Rung {
    /// The easiest technique that it can report.
    technique: Technique,
    find: Finder,
    bulk: Bulk,
}

/// How a rung is taken where only the outcome matters. See [`take_in_bulk`].
#[derive(Clone, Copy)]
enum Bulk {
    Swept(Sweep),
    /// The other rungs of its level do all that it does.
    Skipped,
    OneByOne,
}

/// Easiest first. Suppositions come after them all.
const RUNGS: &[Rung] = &[
    // Easy
    rung(LastCell, singles::last_cell).skipped(),
    rung(CageRemainder, |at, goal| cages::find(at, goal, cages::remainder)).skipped(),
    rung(HiddenSingle, singles::hidden).swept(singles::sweep_hidden),
    rung(ThermometerRange, thermometers::find).swept(thermometers::sweep),
    rung(ClueLimits, |at, goal| open_part::find(at, goal, limits::beyond_thermometers))
        .swept(|at, goal| open_part::sweep(at, goal, limits::beyond_thermometers)),
    rung(UniqueSum, |at, goal| cages::find(at, goal, cages::unique_sum))
        .swept(|at, goal| cages::sweep(at, goal, cages::unique_sum)),
    // Medium
    rung(DirectPointing, locked::direct).skipped(),
    rung(RuleOf45, innies::rule_of_45),
    rung(DirectHiddenPair, |at, goal| subsets::direct(at, 2, goal)),
    rung(CageCombinations, |at, goal| cages::find(at, goal, cages::combinations))
        .swept(cages::sweep_combinations),
    rung(ThermometerSqueeze, |at, goal| {
        open_part::find(at, partners::widened(at, goal), partners::find)
    })
    .swept(|at, goal| open_part::sweep(at, partners::widened(at, goal), partners::find)),
    rung(SumBounds, |at, goal| open_part::find(at, goal, bounds::find))
        .swept(|at, goal| open_part::sweep(at, goal, bounds::find)),
    rung(NakedSingle, singles::naked).swept(singles::sweep_naked),
    rung(ClueCombinations, |at, goal| open_part::find(at, goal, ways::unused_by_few))
        .swept(|at, goal| open_part::sweep(at, goal, ways::unused_by_few)),
    rung(DirectHiddenTriple, |at, goal| subsets::direct(at, 3, goal)),
    rung(Pointing, locked::find).swept(locked::sweep),
    rung(NeededDigit, |at, goal| cages::find(at, goal, cages::needed_digit))
        .swept(|at, goal| cages::sweep(at, goal, cages::needed_digit)),
    rung(NeededDigit, |at, goal| open_part::find(at, goal, ways::needed_by_few))
        .swept(|at, goal| open_part::sweep(at, goal, ways::needed_by_few)),
    rung(CommonPeer, locked::common_peer),
    // Hard
    rung(NakedPair, |at, goal| subsets::naked(at, 2, goal)),
    rung(InniesAndOuties, innies::find),
    rung(XWing, |at, goal| fish::find(at, 2, goal)),
    // Clue combinations of many cells are rated just above an X-wing.
    rung(XWing, |at, goal| open_part::find(at, goal, ways::unused_by_many)),
    rung(HiddenPair, |at, goal| subsets::hidden(at, 2, goal)),
    rung(LawOfLeftovers, leftovers::find),
    rung(NakedTriple, |at, goal| subsets::naked(at, 3, goal)),
    rung(BlockedCombination, cages::blocked),
    rung(Swordfish, |at, goal| fish::find(at, 3, goal)),
    rung(HiddenTriple, |at, goal| subsets::hidden(at, 3, goal)),
    rung(Skyscraper, chains::two_strong_links),
    rung(XyWing, |at, goal| wings::find(at, 3, goal)),
    rung(UniqueRectangle, uniqueness::unique_loop),
    // Expert
    rung(NakedQuad, |at, goal| subsets::naked(at, 4, goal)),
    rung(Jellyfish, |at, goal| fish::find(at, 4, goal)),
    rung(HiddenQuad, |at, goal| subsets::hidden(at, 4, goal)),
    rung(ThreeStrongLinks, chains::three_strong_links),
    rung(WxyzWing, |at, goal| wings::find(at, 4, goal)),
    rung(Bug, uniqueness::bug),
    rung(LargeWing, |at, goal| wings::find(at, 5, goal)),
    rung(XCycle, chains::x_chain),
    rung(XyCycle, chains::xy_cycle),
    // A wing of six cells is rated as the simplest X-chain.
    rung(XChain, |at, goal| wings::find(at, 6, goal)),
    rung(AlternatingCycle, chains::alternating_chain),
    // Extreme
    // Innies less outies are rated as a Sue de Coq.
    rung(SueDeCoq, difference::find),
    rung(SueDeCoq, almost_locked::sue_de_coq),
    rung(AlignedPairExclusion, aligned_pair::find),
    rung(AlsXz, almost_locked::xz),
];

const fn rung(technique: Technique, find: Finder) -> Rung {
    Rung { technique, find, bulk: Bulk::OneByOne }
}

impl Rung {
    const fn swept(self, sweep: Sweep) -> Self {
        Self { bulk: Bulk::Swept(sweep), ..self }
    }

    const fn skipped(self) -> Self {
        Self { bulk: Bulk::Skipped, ..self }
    }
}

/// The place of the first rung whose easiest technique is of this level or a harder one.
fn first_rung_of(level: Level) -> usize {
    RUNGS.partition_point(|rung| rung.technique.rating().level() < level)
}

/// The finders whose easiest technique is of this level or an easier one.
pub(super) fn finders_up_to(level: Level) -> impl Iterator<Item = Finder> {
    let rungs = RUNGS.iter().take_while(move |rung| rung.technique.rating().level() <= level);
    rungs.map(|rung| rung.find)
}

/// The finders that may report a technique, the likeliest first.
pub(super) fn finders_of(technique: Technique) -> impl Iterator<Item = Finder> {
    let rungs = RUNGS.iter().rev().filter(move |it| it.technique.rating() <= technique.rating());
    rungs
        .take_while(move |it| it.technique.rating().level() == technique.rating().level())
        .map(|it| it.find)
}

/// The easiest step that needs no nested supposition.
///
/// The position must have exactly one solution, and the candidates must include it.
#[cfg(any(test, feature = "page"))]
pub(crate) fn next_step(candidates: &Candidates) -> Option<Step> {
    next_step_within(candidates, &mut Diary::new(candidates), &mut { Budget::ONE_STEP })
}

/// What [`next_step`] gives, if that is Hard or easier. It takes far less than a frame.
#[cfg(feature = "page")]
pub(crate) fn quick_step(candidates: &Candidates) -> Option<Step> {
    step_up_to(candidates, Rating::top_of(Level::Hard))
}

/// What [`next_step`] gives, if that is within `ceiling` and no forcing chain.
pub(crate) fn step_up_to(candidates: &Candidates, ceiling: Rating) -> Option<Step> {
    easiest_pattern(candidates, &mut Diary::new(candidates), Level::Easy, ceiling)
}

/// A use of the technique that proves the fact, if the position has one.
#[cfg(feature = "page")]
pub(crate) fn instance(
    candidates: &Candidates,
    technique: Technique,
    fact: super::Fact,
) -> Option<Step> {
    let goal = Goal::Instance(technique, fact);
    if technique == WhatIf {
        return goal.accept(what_if::against(candidates, fact.candidate));
    }
    finders_up_to(technique.rating().level())
        .find_map(|find| find(candidates, goal))
        .or_else(|| what_if::forcing_chain(candidates, goal, &mut { Budget::ONE_STEP }))
}

/// The easiest step, again and again, until the puzzle is solved or the budget runs out.
pub(crate) fn steps(puzzle: &Puzzle) -> impl Iterator<Item = Step> + use<> {
    let (mut candidates, solution) = (Candidates::new(puzzle.givens()), puzzle.solution().clone());
    let (mut diary, mut budget) = (Diary::new(&candidates), Budget::WHOLE_PUZZLE);
    std::iter::from_fn(move || {
        if candidates.blanks().is_empty() {
            return None;
        }
        let mut rounds = 0..ROUNDS;
        let step = rounds
            .find_map(|round| step_within(&candidates, &mut diary, &solution, round, &mut budget));
        step.inspect(|step| candidates.apply(step))
    })
}

/// As [`steps`], up to the first that needs nesting, and within a few seconds.
#[cfg(feature = "page")]
pub(super) fn unnested_steps(puzzle: &Puzzle) -> impl Iterator<Item = Step> + use<> {
    let (mut candidates, mut budget) = (Candidates::new(puzzle.givens()), Budget::QUICK_GRADE);
    let mut diary = Diary::new(&candidates);
    std::iter::from_fn(move || {
        let step =
            next_step_within(&candidates, &mut diary, &mut budget).filter(|_| !budget.is_spent());
        step.inspect(|step| candidates.apply(step))
    })
}

/// One of the [`ROUNDS`] of the search for a step. The first gives [`next_step`] if there is one,
/// and each tries harder than the last for a proof with nested suppositions.
#[cfg(feature = "page")]
pub(crate) fn step_in_round(candidates: &Candidates, solution: &Grid, round: u32) -> Option<Step> {
    step_within(candidates, &mut Diary::new(candidates), solution, round, &mut {
        Budget::WHOLE_PUZZLE
    })
}

fn step_within(
    candidates: &Candidates,
    diary: &mut Diary,
    solution: &Grid,
    round: u32,
    budget: &mut Budget,
) -> Option<Step> {
    let unnested = (round == 0).then(|| next_step_within(candidates, diary, budget)).flatten();
    unnested.or_else(|| what_if::nested(candidates, solution, round, budget))
}

fn next_step_within(
    candidates: &Candidates,
    diary: &mut Diary,
    budget: &mut Budget,
) -> Option<Step> {
    easiest_pattern(candidates, diary, Level::Easy, Rating::top_of(Level::Extreme)).or_else(|| {
        budget.allow(Budget::ONE_STEP, |left| what_if::forcing_chain(candidates, Goal::Any, left))
    })
}

/// The easiest step short of forcing chains, if it is within `ceiling`. Levels below `floor` are
/// skipped.
pub(super) fn easiest_pattern(
    candidates: &Candidates,
    diary: &mut Diary,
    floor: Level,
    ceiling: Rating,
) -> Option<Step> {
    diary.catch_up(candidates);
    let mut easiest: Option<Step> = None;
    for (index, Rung { technique, find, .. }) in RUNGS.iter().enumerate().skip(first_rung_of(floor))
    {
        let rating = technique.rating();
        if rating > ceiling || easiest.as_ref().is_some_and(|step| step.rating <= rating) {
            break;
        }
        match diary.unread(index).and_then(|changes| find(candidates, Goal::Since(changes))) {
            None => diary.mark_read(index),
            step => Step::keep_easier(&mut easiest, step),
        }
    }
    easiest.filter(|step| step.rating <= ceiling)
}

/// Takes some steps of Easy or of Medium, the cheapest to find first, and gives the rating of their
/// rung if there were any. The steps of those levels end in the same position whatever their order.
pub(super) fn take_in_bulk(
    candidates: &mut Candidates,
    diary: &mut Diary,
    ceiling: Rating,
) -> Option<Rating> {
    diary.catch_up(candidates);
    let rungs = || RUNGS.iter().enumerate().take_while(|it| it.1.technique.rating() <= ceiling);
    for (index, rung) in rungs() {
        if let (Bulk::Swept(sweep), Some(changes)) = (rung.bulk, diary.unread(index)) {
            diary.mark_read(index);
            if sweep(candidates, Goal::Since(changes)) {
                return Some(rung.technique.rating());
            }
        }
    }
    for (index, rung) in rungs() {
        if let (Bulk::OneByOne, Some(changes)) = (rung.bulk, diary.unread(index)) {
            if let Some(step) = (rung.find)(candidates, Goal::Since(changes)) {
                candidates.apply(&step);
                return Some(step.rating);
            }
            diary.mark_read(index);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::{Size, Variant, generate, generate_variant};

    #[test]
    fn the_rungs_rise() {
        assert!(RUNGS.is_sorted_by_key(|rung| rung.technique.rating()));
    }

    #[test]
    fn looking_only_at_what_has_changed_finds_the_same_steps() {
        for variant in Variant::ALL {
            let puzzle = generate_variant(variant, Size::Nine, Level::Hard, 2).unwrap();
            let mut candidates = Candidates::new(puzzle.givens());
            for step in steps(&puzzle) {
                assert_eq!(Some(&step), next_step(&candidates).as_ref(), "{}", puzzle.givens());
                candidates.apply(&step);
            }
        }
    }

    #[test]
    fn forcing_chains_stop_when_the_budget_is_spent() {
        let puzzle = generate(Size::Nine, Level::Extreme, 1).unwrap();
        let mut candidates = Candidates::new(puzzle.givens());
        let (mut diary, mut budget) = (Diary::new(&candidates), Budget(5));
        while let Some(step) = next_step_within(&candidates, &mut diary, &mut budget) {
            candidates.apply(&step);
        }
        assert!(budget.is_spent());
        assert_eq!(next_step(&candidates).unwrap().rating.level(), Level::Extreme);
    }
}
