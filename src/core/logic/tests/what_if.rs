//! Proofs with nested suppositions, and the answers to "Why not?".

use super::audit;
use super::soundness::check;
use crate::core::lesson::summary;
use crate::core::logic::{Candidates, Evidence, Step, Technique, grade, why_not};
use crate::core::testing::puzzle;
use crate::core::{Candidate, Level, Puzzle, Size, Variant, generate, generate_variant};

/// Arto Inkala's puzzle of 2012, which Sukaku Explainer rates 10.7.
const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

#[test]
fn a_famous_puzzle_is_finished_by_nested_suppositions() {
    let puzzle = puzzle(INKALA);
    assert!(check(&puzzle).contains(&Technique::WhatIf));
    let grade = grade(&puzzle);
    assert_eq!((grade.level(), grade.technique()), (Level::Extreme, "What if"));
    #[cfg(feature = "page")]
    assert_eq!(crate::core::logic::quick_grade(&puzzle).technique(), grade.technique());
    assert!((10.0..11.6).contains(&grade.rating()), "{grade:?}");
}

#[test]
#[cfg(feature = "page")]
fn every_round_of_nesting_gives_a_proof_that_holds() {
    use crate::core::logic::{ROUNDS, step_in_round};
    let killer = generate_variant(Variant::Killer, Size::Nine, Level::Hard, 1).unwrap();
    for puzzle in [puzzle(INKALA), killer] {
        let mut path = super::walk(Candidates::new(puzzle.givens()));
        let (position, _) = path.find(|(_, step)| step.rating.level() >= Level::Hard).unwrap();
        for round in 1..ROUNDS {
            let step = step_in_round(&position, puzzle.solution(), round).unwrap();
            assert_eq!(step.technique, Technique::WhatIf);
            audit::evidence(&position, &step);
        }
    }
}

/// Checks the reason against every `stride`th wrong digit of the empty cells, and gives them all.
fn reasons(puzzle: &Puzzle, stride: usize) -> Vec<Step> {
    let (position, layout) = (Candidates::new(puzzle.givens()), puzzle.layout());
    let of = |cell| layout.digits().iter().map(move |digit| Candidate { cell, digit });
    let all = position.blanks().iter().flat_map(of);
    let wrong = all.filter(|it| puzzle.solution()[it.cell] != Some(it.digit)).step_by(stride);
    let reason = |wrong| {
        let step = why_not(&position, wrong).unwrap_or_else(|| panic!("{wrong:?} in {puzzle:?}"));
        assert!(step.removals().contains(&wrong));
        match step.evidence {
            Evidence::InTheWay(holder) => {
                assert!(layout.peers(wrong.cell).contains(holder));
                assert_eq!(puzzle.givens()[holder], Some(wrong.digit));
            }
            _ => audit::evidence(&position, &step),
        }
        assert!(summary(&step, &position).to_string().ends_with('.'));
        step
    };
    wrong.map(reason).collect()
}

#[test]
fn every_wrong_digit_has_a_reason_of_one_of_three_kinds() {
    let steps = reasons(&generate(Size::Nine, Level::Hard, 1).unwrap(), 1);
    let is_a_peer = |step: &Step| matches!(step.evidence, Evidence::InTheWay(_));
    assert!(steps.iter().any(is_a_peer));
    assert!(steps.iter().any(|step| !is_a_peer(step) && step.proof().is_none()));
    assert!(steps.iter().filter_map(Step::proof).any(|proof| proof.steps.len() > 3));
}

#[test]
fn wrong_digits_have_reasons_under_extra_rules_and_in_the_hardest_puzzles() {
    for variant in [Variant::Killer, Variant::Thermo, Variant::AntiKnight] {
        reasons(&generate_variant(variant, Size::Nine, Level::Hard, 1).unwrap(), 11);
    }
    reasons(&puzzle(INKALA), 37);
}

#[test]
fn a_right_digit_has_no_reason_against_it() {
    let puzzle = generate(Size::Nine, Level::Expert, 1).unwrap();
    let position = Candidates::new(puzzle.givens());
    for cell in puzzle.layout().cells() {
        let digit = puzzle.solution()[cell].unwrap();
        assert_eq!(why_not(&position, Candidate { cell, digit }), None);
    }
}
