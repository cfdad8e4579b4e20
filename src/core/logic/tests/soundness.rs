//! Every step is held to the solution, which the search finds independently.

use std::collections::BTreeSet;

use super::{audit, walk};
use crate::core::logic::{
    Assessment, Candidates, Rating, Step, Technique, Verdict, grade, next_step, steps,
};
use crate::core::testing::layout;
use crate::core::{Candidate, Cell, Grid, Layout, Level, Puzzle, Random, Size};
use crate::core::{generate, search};

/// Checks the steps from a position, and gives the techniques that they used.
pub(super) fn check_from(start: Candidates, puzzle: &Puzzle) -> BTreeSet<Technique> {
    walk(start).map(|(before, step)| check_step(&before, &step, puzzle)).collect()
}

/// Checks every step of a puzzle, nested suppositions included, and that they finish it.
pub(super) fn check(puzzle: &Puzzle) -> BTreeSet<Technique> {
    let path = checked_path(puzzle).unwrap_or_else(|| panic!("{puzzle:?} is not finished"));
    path.iter().map(|step| step.technique).collect()
}

/// Checks every step of a puzzle, and gives them if they finish it.
pub(super) fn checked_path(puzzle: &Puzzle) -> Option<Vec<Step>> {
    let (path, mut position) = (Vec::from_iter(steps(puzzle)), Candidates::new(puzzle.givens()));
    for step in &path {
        check_step(&position, step, puzzle);
        position.apply(step);
    }
    position.blanks().is_empty().then_some(path)
}

fn check_step(before: &Candidates, step: &Step, puzzle: &Puzzle) -> Technique {
    let is_true = |it: &Candidate| puzzle.solution()[it.cell] == Some(it.digit);
    assert!(step.placement().iter().all(is_true), "{step:?} in {puzzle:?}");
    assert!(!step.removals().iter().any(is_true), "{step:?} in {puzzle:?}");
    audit::evidence(before, step);
    step.technique
}

/// A puzzle with no regard to level or symmetry, dug as deep as `effort` can prove unique.
fn dug(layout: &Layout, seed: u32, effort: u32) -> Puzzle {
    let random = &mut Random::from_seed(seed);
    dug_from(search::random_solution(layout, random).unwrap(), random, effort)
}

pub(super) fn dug_from(mut givens: Grid, random: &mut Random, effort: u32) -> Puzzle {
    let mut cells: Vec<Cell> = givens.layout().cells().iter().collect();
    random.shuffle(&mut cells);
    let solver = search::Solver::of(givens.layout());
    for cell in cells {
        let digit = givens[cell].take().unwrap();
        if solver.has_solution_without(&givens, Candidate { cell, digit }, effort) != Ok(false) {
            givens[cell] = Some(digit);
        }
    }
    Puzzle::new(givens).unwrap()
}

/// The givens, some right entries, and fewer wrong candidates, as hints may find a game.
fn partway(puzzle: &Puzzle, random: &mut Random) -> Candidates {
    let mut grid = puzzle.givens().clone();
    for cell in grid.blanks().iter().filter(|_| random.below(30) == 0) {
        grid[cell] = puzzle.solution()[cell];
    }
    let mut candidates = Candidates::new(&grid);
    for candidate in candidates.among(grid.blanks(), grid.layout().digits()) {
        if puzzle.solution()[candidate.cell] != Some(candidate.digit) && random.below(15) == 0 {
            candidates.remove(candidate);
        }
    }
    candidates
}

/// Checks puzzles of every size from their start and from partway, more of them as `scale` grows.
fn check_every_size(scale: u32) -> BTreeSet<Technique> {
    let mut used = BTreeSet::new();
    for (size, count) in Size::ALL.into_iter().zip([20, 200, 200, 8, 2]) {
        for seed in 0..count * scale {
            let puzzle = dug(&Layout::of(size), seed, if size.side() > 9 { 2 } else { 100 });
            used.append(&mut check(&puzzle));
            let start = partway(&puzzle, &mut Random::from_seed(seed));
            used.append(&mut check_from(start, &puzzle));
        }
    }
    used
}

#[test]
fn every_step_agrees_with_the_solution_on_every_size() {
    let used = check_every_size(1);
    assert!(used.contains(&Technique::UniqueRectangle) && used.len() >= 30, "{used:?}");
}

#[test]
#[ignore = "a wide sweep"]
fn every_step_agrees_with_the_solution_over_a_wide_sweep() {
    let used = check_every_size(12);
    assert!(used.contains(&Technique::DynamicForcingChain) && used.len() >= 38, "{used:?}");
}

#[test]
fn every_step_agrees_with_the_solution_on_irregular_boxes() {
    let layout = layout(Size::Six, "jigsaw-000111002211022331223335444355444555");
    let used: BTreeSet<_> = (0..300).flat_map(|seed| check(&dug(&layout, seed, 100))).collect();
    assert!(used.len() >= 15, "{used:?}");
}

#[test]
fn an_assessment_finds_the_graded_level_or_stops_at_its_ceiling() {
    for (size, count) in [(Size::Six, 300), (Size::Nine, 300), (Size::Twelve, 10)] {
        for seed in 0..count {
            let puzzle = dug(&Layout::of(size), seed, if size.side() > 9 { 2 } else { 100 });
            let (level, rating) =
                (grade(&puzzle).level(), steps(&puzzle).map(|it| it.rating).max());
            for ceiling in [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme]
            {
                let mut assessment = Assessment::new(puzzle.givens(), Rating::top_of(ceiling));
                let verdict = std::iter::repeat_with(|| assessment.advance()).flatten().next();
                let Some(Verdict::Solved(found)) = verdict else {
                    assert!(level > ceiling, "{puzzle:?}");
                    continue;
                };
                assert!(found.level() == level && level <= ceiling, "{puzzle:?}");
                if matches!(level, Level::Hard | Level::Expert) {
                    assert_eq!(Some(found), rating, "{puzzle:?}");
                }
            }
        }
    }
}

#[test]
fn a_full_grid_needs_no_step_and_is_easy() {
    let full =
        Puzzle::new(generate(Size::Nine, Level::Easy, 1).unwrap().solution().clone()).unwrap();
    assert_eq!(next_step(&Candidates::new(full.givens())), None);
    assert_eq!((grade(&full).level(), grade(&full).rating()), (Level::Easy, 1.0));
}

#[test]
#[cfg(feature = "page")]
#[ignore = "takes seconds"]
fn the_quick_grade_of_a_sparse_16x16_stops_at_nested_suppositions() {
    let puzzle = crate::core::testing::puzzle(
        "6.......2......G.7..E.F4.G98...1.95..1...C.73....1.F9.5...4.6...\
         A.B...8....G..DC.G.7F.9....C...2.D.4..E.1.F...8.F..C.DGB..8...7A\
         2A...B..73C.E..F.E...8...F....A34...5....B628...13..D2.......6.7\
         ...2.E...9.A1......AB.2......5..5...A9C.D2EF..4.3......5.......8",
    );
    let grade = crate::core::logic::quick_grade(&puzzle);
    assert_eq!((grade.level(), grade.technique()), (Level::Extreme, "What if"));
}
