use std::collections::HashSet;

use super::disguise::disguised;
use super::exercise::easiest_step;
use super::{Exercise, bank};
use crate::core::lesson::Subject;
use crate::core::logic::{Candidates, Technique, next_step, quick_grade};
use crate::core::rules::kinds;
use crate::core::rules::tests::{predicates, samples};
use crate::core::testing::{VARIANT_TECHNIQUES, cell, digit};
use crate::core::{Candidate, Level, Puzzle, Random, Size, Variant, generate_variant};

fn all_candidates(position: &Candidates) -> Vec<Candidate> {
    let of = |cell| position.of(cell).iter().map(move |digit| Candidate { cell, digit });
    position.blanks().iter().flat_map(of).collect()
}

/// The position has one solution, keeps it among its candidates, and needs just this technique.
fn assert_holds(technique: Technique, position: &Candidates) {
    let puzzle = Puzzle::new(position.grid().clone()).unwrap();
    let is_kept = |cell| position.of(cell).contains(puzzle.solution()[cell].unwrap());
    assert!(position.blanks().iter().all(is_kept), "{technique}");
    assert_eq!(easiest_step(position).unwrap().technique, technique);
}

#[test]
fn every_line_of_the_bank_is_a_position_that_holds_its_technique() {
    let mut count = 0;
    for &technique in Technique::ALL {
        let positions = bank::positions(technique);
        assert!(!positions.is_empty(), "{technique} has no position");
        positions.iter().for_each(|position| assert_holds(technique, position));
        count += positions.len();
    }
    assert_eq!(count, include_str!("bank.txt").lines().filter(|it| !it.starts_with('#')).count());
}

/// What Practise and then Another give.
fn deals(technique: Technique, seed: u32) -> impl Iterator<Item = Exercise> {
    let mut random = Random::from_seed(seed);
    let next = move |last: &Exercise| Some(last.another(&mut random).unwrap());
    std::iter::successors(Exercise::example(technique), next).skip(1)
}

#[test]
fn every_deal_holds_its_technique_and_looks_new() {
    for &technique in Technique::ALL {
        let mut seen = HashSet::new();
        for Exercise { position, .. } in deals(technique, 1).take(6) {
            assert_holds(technique, &position);
            let is_new = seen.insert(position.grid().to_string());
            assert!(is_new || !position.layout().is_standard(), "{technique}");
        }
    }
}

#[test]
fn a_variant_has_many_deals_and_none_repeats_the_last_or_the_example() {
    for technique in VARIANT_TECHNIQUES {
        let example = Exercise::example(technique).unwrap().position;
        let (mut last, mut seen) = (String::new(), HashSet::new());
        for exercise in deals(technique, 3).take(80) {
            let (position, line) = (&exercise.position, exercise.position.grid().to_string());
            assert!(line != last && position.grid() != example.grid(), "{technique}");
            if seen.insert(line.clone()) {
                assert_holds(technique, position);
                let needs_no_notes = *position == Candidates::new(position.grid());
                assert!(needs_no_notes || !exercise.asks_for_a_digit(), "{technique}");
            }
            last = line;
        }
        assert!(seen.len() >= 20, "{technique} has {}", seen.len());
    }
}

#[test]
fn a_disguise_keeps_every_rule_true() {
    let random = &mut Random::from_seed(4);
    for variant in Variant::ALL {
        let puzzle = generate_variant(variant, Size::Nine, Level::Easy, 1).unwrap();
        for _ in 0..16 {
            let solved = disguised(&Candidates::new(puzzle.solution()), random).unwrap();
            let grid = solved.grid();
            let is_allowed = |cell| grid.check_placement(cell, grid[cell].unwrap()).is_ok();
            assert!(grid.layout().cells().iter().all(is_allowed), "{grid}");
            assert!(grid.layout().rules().variants().eq(puzzle.layout().rules().variants()));
        }
    }
}

#[test]
fn a_disguise_keeps_clues_of_any_kind_true() {
    let random = &mut Random::from_seed(5);
    for &kind in kinds::ALL {
        let solution = samples::solved_with(&[kind], Size::Four, random);
        for _ in 0..12 {
            let solved = disguised(&Candidates::new(&solution), random).unwrap();
            assert!(predicates::all_hold(solved.grid()), "{solution} as {}", solved.grid());
        }
    }
}

#[test]
fn a_digit_is_asked_for_only_where_the_board_alone_shows_it() {
    for &technique in Technique::ALL {
        for position in bank::positions(technique) {
            let places = easiest_step(&position).unwrap().placement().is_some();
            assert!(!places || position == Candidates::new(position.grid()), "{technique}");
        }
    }
}

/// Offers every candidate, and gives those that pass. Each of them must be true to the solution.
pub(super) fn right_answers(exercise: &Exercise) -> Vec<Candidate> {
    let puzzle = Puzzle::new(exercise.position.grid().clone()).unwrap();
    let passes = |answer: &Candidate| match exercise.check(*answer) {
        Ok(step) => {
            assert!(step.placement() == Some(*answer) || step.removals().contains(answer));
            let is_true = puzzle.solution()[answer.cell] == Some(answer.digit);
            assert_eq!(is_true, exercise.asks_for_a_digit());
            true
        }
        Err(why) => {
            assert!(why.text.to_string().ends_with('.'));
            false
        }
    };
    all_candidates(&exercise.position).into_iter().filter(passes).collect()
}

/// A disguise changes which instance is found first, and so tells whether any is overlooked.
#[test]
fn the_number_of_right_answers_is_the_same_in_any_disguise() {
    let random = &mut Random::from_seed(2);
    for &technique in Technique::ALL.iter().filter(|&&it| it < Technique::Nishio) {
        let example = Exercise::example(technique).unwrap();
        let position = disguised(&example.position, random).unwrap();
        let step = next_step(&position).filter(|step| step.technique == technique);
        let count = right_answers(&example).len();
        assert!(count > 0, "{technique}");
        if let Some(step) = step {
            assert_eq!(
                right_answers(&Exercise { position, step, ..example }).len(),
                count,
                "{technique}"
            );
        }
    }
}

#[test]
fn every_hidden_single_of_a_position_is_a_right_answer() {
    let exercise = Exercise::example(Technique::HiddenSingle).unwrap();
    let position = &exercise.position;
    let mut singles = all_candidates(position);
    singles.retain(|&Candidate { cell, digit }| {
        position.layout().houses_of(cell).any(|it| position.places_in(it, digit) == cell.into())
    });
    assert!(singles.len() > 1);
    assert_eq!(right_answers(&exercise), singles);
}

#[test]
fn a_forcing_chain_may_refute_any_candidate_that_it_can() {
    let exercise = Exercise::example(Technique::CellForcingChain).unwrap();
    assert!(right_answers(&exercise).len() > exercise.step.removals().len());
}

#[test]
fn a_wrong_digit_is_told_why() {
    let position = Candidates::new(&"......4112......".parse().unwrap());
    let step = next_step(&position).unwrap();
    let exercise = Exercise { subject: Subject::Technique(step.technique), step, position };
    let why = |index, value| {
        let answer = Candidate { cell: cell(index), digit: digit(value) };
        exercise.check(answer).unwrap_err().text.to_string()
    };
    assert_eq!(why(6, 2), "Row 2, column 3 is already filled.");
    assert_eq!(why(4, 4), "Row 2, column 1 cannot be 4, because of the 4 in row 2, column 3.");
    assert_eq!(
        why(0, 3),
        "Nothing puts 3 in row 1, column 1. \
         Its row, its column and its box each have another place for 3."
    );
}

#[test]
fn a_candidate_wrongly_ruled_out_is_told_why() {
    let exercise = Exercise::example(Technique::NakedPair).unwrap();
    let misses = all_candidates(&exercise.position).into_iter();
    let texts: Vec<String> =
        misses.filter_map(|it| Some(exercise.check(it).err()?.text.to_string())).collect();
    let count = |words| texts.iter().filter(|text| text.contains(words)).count();
    assert_eq!(count("cannot be ruled out"), exercise.position.blanks().len());
    assert_eq!(count("part of the pattern"), 4);
    assert_eq!(count("cannot be ruled out") + count("does not show it"), texts.len());
}

#[test]
fn every_technique_has_a_whole_puzzle_that_many_disguises_leave_as_hard() {
    let is_dealt = |technique: Technique, seed| {
        let dealt = super::puzzle_needing(technique, seed);
        dealt.is_some_and(|(puzzle, _)| quick_grade(&puzzle).technique() == technique.name())
    };
    let is_scarce = |&&it: &&Technique| (0..12).filter(|&seed| is_dealt(it, seed)).nth(1).is_none();
    assert_eq!(Vec::from_iter(Technique::ALL.iter().filter(is_scarce)), [] as [&Technique; 0]);
}
