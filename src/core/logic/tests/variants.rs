//! Steps under extra rules, held to the solution and to their evidence.

use std::collections::BTreeSet;

use super::soundness::{check, checked_path, dug_from};
use crate::core::logic::{Evidence, Proof, Rating, Step, Technique, grade, steps};
use crate::core::testing::{VARIANT_TECHNIQUES, mixed_rules, puzzle, setters_set, variant_set};
use crate::core::{Level, Puzzle, Random, Size, Variant, generate_variant};

fn check_mixes(size: Size, count: u32) -> BTreeSet<Technique> {
    let dug = |seed| {
        let random = &mut Random::from_seed(seed);
        dug_from(mixed_rules(size, random), random, 50)
    };
    (0..count).map(dug).flat_map(|puzzle| check(&puzzle)).collect()
}

#[test]
fn every_step_is_sound_under_any_mix_of_rules() {
    let mut used = check_mixes(Size::Six, 400);
    used.append(&mut check_mixes(Size::Four, 100));
    used.extend(super::clues::mixed_puzzles(Size::Six, 150).flat_map(|puzzle| check(&puzzle)));
    assert!(VARIANT_TECHNIQUES.iter().all(|technique| used.contains(technique)), "{used:?}");
}

#[test]
#[ignore = "a wide sweep"]
fn every_step_is_sound_under_mixed_rules_on_9x9() {
    assert!(check_mixes(Size::Nine, 40).contains(&Technique::DynamicForcingChain));
}

#[test]
fn expert_chains_run_through_cages_and_thermometers() {
    for variant in [Variant::Killer, Variant::Thermo] {
        let expert = |seed| generate_variant(variant, Size::Nine, Level::Expert, seed).unwrap();
        let has_a_tie = |puzzle: Puzzle| {
            check(&puzzle);
            steps(&puzzle).any(|step| {
                matches!(step.evidence, Evidence::Chain(chain) if chain.nodes.windows(2)
                    .any(|ends| ends[0].cells != ends[1].cells && ends[0].digit != ends[1].digit))
            })
        };
        assert!((0..10).map(expert).any(has_a_tie), "{variant:?}");
    }
}

#[test]
#[ignore = "needs SUDOKU_SHARED"]
fn logic_finishes_solos_variants_and_its_killers_need_no_forcing_chain() {
    for columns in variant_set("solo") {
        let puzzle = puzzle(&columns[0]);
        let hardest = check(&puzzle).last().unwrap().rating().level();
        assert!(puzzle.layout().cages().is_empty() || hardest < Level::Extreme, "{columns:?}");
    }
}

/// Checks every step of a set's puzzles, and that all but so many are finished. It gives the length
/// of the median proof.
fn check_set(set: &str, puzzles: impl Iterator<Item = Puzzle>, most_unfinished: usize) -> usize {
    let (mut unfinished, mut lengths) = (Vec::new(), Vec::new());
    for (line, puzzle) in (1..).zip(puzzles) {
        match checked_path(&puzzle) {
            Some(path) => lengths.extend(path.iter().filter_map(Step::proof).map(length)),
            None => unfinished.push(line),
        }
    }
    lengths.sort_unstable();
    let median = lengths[lengths.len() / 2];
    println!("{set}: median proof {median} steps, unfinished lines {unfinished:?}");
    assert!(unfinished.len() <= most_unfinished, "{set}: {unfinished:?}");
    median
}

fn lines_of(set: &str) -> impl Iterator<Item = Puzzle> {
    variant_set(set).into_iter().map(|columns| puzzle(&columns[0]))
}

#[test]
#[ignore = "needs SUDOKU_SHARED"]
fn sound_steps_finish_every_setters_line() {
    assert!(check_set("setters.txt", lines_of("setters"), 0) <= 12);
}

#[test]
#[ignore = "needs SUDOKU_SHARED"]
fn sound_steps_finish_every_hard_killer() {
    check_set("killer-hard.txt", lines_of("killer-hard"), 0);
}

#[test]
#[ignore = "needs SUDOKU_SHARED"]
fn sound_steps_finish_all_but_one_of_the_setters_puzzles_of_every_kind() {
    let puzzles = |set| setters_set(set).into_iter().map(|it| Puzzle::new(it.1).unwrap());
    assert!(check_set("setters.jsonl", puzzles("setters"), 1) <= 12);
    assert!(check_set("links.jsonl", puzzles("links"), 0) <= 12);
}

/// How many steps a proof has, with those of the proofs inside it.
fn length(proof: &Proof) -> usize {
    proof.steps.iter().map(|step| 1 + step.proof().map_or(0, length)).sum()
}

#[test]
#[ignore = "needs SUDOKU_SHARED"]
fn diagonal_grades_agree_with_published_ratings() {
    let set = variant_set("diagonal-rated");
    let (mut same_level, mut same_rating) = (0, 0);
    for columns in &set {
        let (ours, published) = (grade(&puzzle(&columns[0])), columns[1].parse::<f64>().unwrap());
        let level = Rating::from_tenths((published * 10.0).round() as u8).level();
        same_level += usize::from(ours.level() == level);
        same_rating += usize::from(ours.rating() == published);
    }
    println!("diagonal-rated: of {}, level {same_level}, rating {same_rating}", set.len());
    assert!(same_level + 2 >= set.len());
}
