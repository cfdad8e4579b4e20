use std::collections::HashSet;

use super::tests::right_answers;
use super::{Drill, Exercise};
use crate::core::lesson::{Subject, teach};
use crate::core::logic::{Candidates, quick_step};
use crate::core::testing::digit;
use crate::core::{Candidate, Cell, Digit, Grid, Variant, solve};
use crate::words::Phrase;

fn drills() -> impl Iterator<Item = Drill> {
    let of = |variant| {
        Subject::all_of(variant).into_iter().map(move |subject| Drill { variant, subject })
    };
    Variant::ALL.into_iter().flat_map(of)
}

/// An exercise, and how many puzzles were dealt for it.
fn deal(drill: Drill, seed: u32) -> (Exercise, u32) {
    let mut search = drill.search(seed);
    let found = std::iter::repeat_with(|| search.advance()).flatten().next().flatten();
    (found.unwrap_or_else(|| panic!("{drill:?}")).exercise(drill.subject), search.puzzles_dealt)
}

#[test]
fn every_choice_of_new_game_has_two_or_three_ideas_with_words_of_their_own() {
    for variant in Variant::ALL.into_iter().filter(|it| !it.kinds().is_empty()) {
        assert!((2..=3).contains(&Subject::all_of(variant).len()), "{variant:?}");
    }
    let mut said = HashSet::new();
    for Drill { subject, .. } in drills() {
        assert!(said.insert(Phrase::from(subject).to_string()), "{subject:?}");
        assert!(said.insert(subject.claim().to_string()), "{subject:?}");
    }
}

#[test]
fn every_idea_turns_up_well_within_the_budget_and_its_step_is_true() {
    for drill in drills() {
        let (Exercise { step, position, .. }, puzzles) = deal(drill, 0);
        assert!(puzzles <= 32, "{drill:?} took {puzzles} puzzles");
        assert_eq!(teach(&step, &position).subject(), drill.subject);
        let solution = solve(position.grid()).unwrap().unwrap();
        let is_true = |it: &Candidate| solution[it.cell] == Some(it.digit);
        assert!(step.placement().iter().all(is_true) && !step.removals().iter().any(is_true));
    }
}

#[test]
fn any_instance_of_an_idea_is_a_right_answer_and_no_other_step_is() {
    let subject = Subject::all_of(Variant::Whispers)[0];
    let (exercise, _) = deal(Drill { variant: Variant::Whispers, subject }, 0);
    let lines = exercise.position.layout().rules().clues().iter().flat_map(|it| it.cells.clone());
    let mut fives = Vec::from_iter(lines.map(|cell| Candidate { cell, digit: digit(5) }));
    fives.retain(|&it| exercise.position.has(it));
    fives.sort_by_key(|it| it.cell);
    assert_eq!(right_answers(&exercise), fives);
}

/// Prints how many puzzles ten positions take.
#[test]
#[ignore = "a wide sweep"]
fn sweep_of_ideas() {
    for drill in drills() {
        let puzzles = (0..10).map(|seed| deal(drill, 1000 * seed).1).sum::<u32>();
        println!("{puzzles:4} {}", Phrase::from(drill.subject));
        assert!(puzzles <= 120, "{drill:?}");
    }
}

/// The names of the steps on a board of this side that starts with these givens, as far as they go,
/// and what they leave in the first cells.
fn outcome(side: usize, givens: &str, rules: &str, cells: usize) -> (Vec<String>, String) {
    let grid: Grid = format!("{givens:.<0$}~{rules}", side * side).parse().unwrap();
    let (mut position, mut names) = (Candidates::new(&grid), Vec::new());
    while let Some(step) = quick_step(&position) {
        names.push(Phrase::from(Subject::of(&step, &position)).to_string());
        position.apply(&step);
    }
    let left = |cell| position.grid()[cell].map_or(position.of(cell), Into::into);
    let written = |cell| left(cell).iter().map(Digit::symbol).collect::<String>();
    (names, Vec::from_iter((0..cells).map(Cell::from_index).map(written)).join(" "))
}

/// Each figure that a claim in the catalogue gives, worked out on a board with just that clue.
#[test]
fn the_examples_in_the_claims_are_true_and_get_their_names() {
    let sandwich = |sum| format!("sandwich-{sum}_000102030405060708");
    let examples = [
        ("One up, one down", "5", "nonconsecutive", "5 123789"),
        ("Unique sum", "", "killer-3_0001", "12 12"),
        ("Unique sum", "", "killer-17_0001", "89 89"),
        ("High circle", "", "arrow-1_00010203", "6789"),
        ("Low digits on the arrow", "", "arrow-1_000102", "3456789 12345678"),
        ("Last cell of the arrow", "72", "arrow-1_000102", "7 2 5"),
        ("Large sandwich", "", &sandwich(35), "19 2345678"),
        ("Large sandwich", "", &sandwich(22), "123456789 123456789 123456789 123456789 2345678"),
        ("The other crust", "1", &sandwich(0), "1 9"),
        ("The filling", "1..9", &sandwich(5), "1 23 23 9"),
        ("Too high for the sum", "", "littlekiller-6_020A12", "456789 456789 123"),
        ("Too low for the sum", "", "littlekiller-24_020A12", "123456 123456 789"),
        ("Thermometer range", "", "thermo-000102030405", "1234"),
        ("No middle digit", "", "whispers-5_0001", "12346789 12346789"),
        ("Low and high by turns", "1", "whispers-5_0001", "1 6789"),
        ("Low and high by turns", "4", "whispers-5_0001", "4 9"),
        ("Only one partner", "", "whispers-5_000102", "12346789 123789"),
        ("Within reach", "1", "renban-000102", "1 23 23"),
        ("In every run", "", "renban-0405060708", "12346789"),
        ("Runs that fit", "........3", "renban-000102", "456789"),
        ("No extremes between", "", "between-000102", "123456789 2345678"),
        ("Within the circles", "3.7", "between-000102", "3 456 7"),
        ("Beyond the line", ".46", "between-00010203", "123789"),
        ("Never at a black dot", "", "ratio-2_0001", "123468"),
        ("Across the dot", "1", "ratio-2_0001", "1 2"),
        ("Across the dot", "9", "difference-1_0001", "9 8"),
        ("Pairs at a dot", "........6", "ratio-2_0001", "1248"),
        ("Low digits at a V", "", "xv-5_0001", "1234"),
        ("No 5 at an X", "", "xv-10_0001", "12346789"),
        ("The rest of the sum", "3", "xv-10_0001", "3 7"),
        ("No room for others", "", "quadruple-1_2_3_4_0001090A", "1234"),
        ("Odd only", "", "odd-00", "13579"),
        ("Even only", "", "even-00", "2468"),
    ];
    for (name, givens, rules, left) in examples {
        let (names, found) = outcome(9, givens, rules, left.split(' ').count());
        assert!(names.iter().any(|it| it == name), "{name} in {names:?}");
        assert_eq!(found, left, "{name}");
    }
}

#[test]
fn an_idea_is_not_named_where_the_size_or_the_numbers_make_it_untrue() {
    let names = |side, givens, rules| outcome(side, givens, rules, 0).0;
    assert_eq!(names(6, "", "whispers-3_0001"), [""; 0]);
    assert_eq!(names(6, "1", "whispers-3_0001"), ["Low and high by turns"]);
    // A Dutch whisper may pass through 5.
    assert_eq!(names(9, "", "whispers-4_0001"), [""; 0]);
    assert_eq!(names(9, "1", "whispers-4_0001"), ["Clue limits"]);
    assert_eq!(names(9, "", "ratio-3_0001")[0], "Never at a black dot");
    assert_eq!(names(9, "", "difference-7_0001")[0], "Clue limits");
    // On a 6x6, an X lacks far more than the 5.
    assert_eq!(names(6, "", "xv-10_0001")[0], "Clue limits");
    assert!(!names(9, "", "arrow-2_0001020304").contains(&"High circle".into()));
}
