//! Steps under every kind of clue, held to what the kinds mean and not to their parts.

use super::soundness::{checked_path, dug_from};
use super::{audit, walk};
use crate::core::logic::{
    Assessment, Candidates, Evidence, Rating, Step, Verdict, grade, step_up_to,
};
use crate::core::rules::tests::{predicates, samples};
use crate::core::rules::{Kind, Part, kinds};
use crate::core::testing::setters_set;
use crate::core::{Candidate, Grid, Layout, Level, Puzzle, Random, Size};

/// Puzzles with few givens, under random clues of up to four kinds.
pub(crate) fn mixed_puzzles(size: Size, count: u32) -> impl Iterator<Item = Puzzle> {
    (0..count).map(move |seed| {
        let random = &mut Random::from_seed(seed);
        dug_from(samples::any_mix(size, random), random, 50)
    })
}

/// A 6x6 with few givens, under random clues of one kind.
pub(crate) fn puzzle_with(kind: &'static Kind, seed: u32) -> Puzzle {
    let random = &mut Random::from_seed(seed);
    dug_from(samples::solved_with(&[kind], Size::Six, random), random, 50)
}

/// Every way to fill a grid with no twins in a row or a column.
fn latin_squares(grid: &Grid) -> Vec<Grid> {
    let layout = grid.layout();
    let Some(cell) = grid.blanks().first() else { return vec![grid.clone()] };
    let lines = layout.houses_of(cell).take(2).flat_map(|line| line.cells).collect();
    let with = |digit| {
        let mut next = grid.clone();
        next[cell] = Some(digit);
        latin_squares(&next)
    };
    (layout.digits() - grid.digits_in(lines)).iter().flat_map(with).collect()
}

/// A puzzle that opens as drawn may have many solutions by the rules that are known.
#[test]
fn every_step_holds_in_all_the_grids_that_the_predicates_allow() {
    let (mut steps, mut open_ended) = (0, 0);
    for seed in 0..400 {
        let random = &mut Random::from_seed(seed);
        let (size, blanks) = if seed % 4 == 0 { (Size::Six, 24) } else { (Size::Four, 15) };
        let solution = samples::any_mix(size, random);
        let answer = solution.values().iter().flatten().copied().collect();
        let drawn = Layout::new(size, solution.layout().rules().clone().with_answer(answer));
        let givens = samples::with_blanks(&solution, blanks, random).under(drawn);
        let mut grids = latin_squares(&givens);
        grids.retain(predicates::all_hold);
        open_ended += usize::from(grids.len() > 1);
        for (before, step) in walk(Candidates::new(&givens)) {
            let holds = |it: &Candidate| {
                grids.iter().filter(|grid| grid[it.cell] == Some(it.digit)).count()
            };
            assert!(
                step.placement().iter().all(|it| holds(it) == grids.len()),
                "{step:?} in {givens}"
            );
            assert!(step.removals().iter().all(|it| holds(it) == 0), "{step:?} in {givens}");
            audit::evidence(&before, &step);
            steps += 1;
        }
    }
    assert!(steps > 4000 && open_ended > 100, "{steps} steps, {open_ended} open-ended");
}

#[test]
fn every_kind_that_asks_more_than_to_differ_gives_steps_of_its_own() {
    let on_a_clue = |step: &Step| {
        matches!(step.evidence, Evidence::Part(..) | Evidence::Range(_) | Evidence::Sum(..))
    };
    let only_differs = |part: &Part| matches!(part, Part::House(..) | Part::Distinct(_));
    for &kind in kinds::ALL {
        let mut puzzles = (0..30).map(|seed| puzzle_with(kind, seed));
        let asks_more = |it: Puzzle| !it.layout().parts().all(|it| only_differs(it.1));
        if puzzles.clone().take(4).any(asks_more) {
            assert!(puzzles.any(|it| checked_path(&it).unwrap().iter().any(on_a_clue)), "{kind:?}");
        }
    }
}

/// Dealing takes Easy and Medium steps in bulk, which is right only if their order does not matter.
#[test]
fn steps_in_bulk_come_to_the_graded_level() {
    for puzzle in mixed_puzzles(Size::Six, 150) {
        let level = grade(&puzzle).level();
        for ceiling in [Level::Easy, Level::Medium] {
            let verdict = Assessment::new(puzzle.givens(), Rating::top_of(ceiling)).advance();
            assert_eq!(verdict != Some(Verdict::Stuck), level <= ceiling, "{puzzle:?}");
        }
    }
}

/// Each step short of a supposition in the setters' puzzles, with its position and their solution.
pub(crate) fn setters_steps(set: &str) -> impl Iterator<Item = (Candidates, Step, String)> + use<> {
    setters_set(set).into_iter().flat_map(|(_, givens, solution)| {
        let mut position = Candidates::new(&givens);
        std::iter::from_fn(move || {
            let step = step_up_to(&position, Rating::top_of(Level::Extreme))?;
            let before = position.clone();
            position.apply(&step);
            Some((before, step, solution.clone()))
        })
    })
}

#[test]
#[ignore = "needs SUDOKU_SHARED"]
fn no_step_is_unsound_on_the_setters_puzzles() {
    for set in ["setters", "links", "maker"] {
        let (mut on_parts, mut finished) = (0, 0);
        for (before, step, solution) in setters_steps(set) {
            let is_true =
                |it: &Candidate| solution.chars().nth(it.cell.index()) == Some(it.digit.symbol());
            assert!(step.placement().iter().all(is_true), "{step:?} in {}", before.grid());
            assert!(!step.removals().iter().any(is_true), "{step:?} in {}", before.grid());
            audit::evidence(&before, &step);
            on_parts += usize::from(matches!(step.evidence, Evidence::Part(..)));
            finished += usize::from(before.blanks().len() == 1 && step.placement().is_some());
        }
        println!("{set}: {on_parts} steps on parts, {finished} finished with no supposition");
        assert!(on_parts > 0 && finished > 0, "{set}");
    }
}
