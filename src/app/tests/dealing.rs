use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::core::testing::seeded;
use crate::core::{GenerateError, Level, Puzzle, Size, generate};

#[test]
fn a_first_visit_starts_a_9x9_easy_game() {
    let tab = Tab::open("");
    assert_eq!((tab.line().len(), tab.text("#game-level")), (81, "Easy".into()));
}

#[test]
fn an_address_with_a_seed_gives_that_puzzle_at_any_size() {
    for (size, level) in [(Size::Four, Level::Classic), (Size::Twelve, Level::Medium)] {
        let mut tab = Tab::open(&format!("size={}&level={}&seed=7", size.side(), level.name()));
        tab.run_jobs();
        assert_eq!(tab.line(), generate(size, level, 7).unwrap().givens().to_string());
    }
}

#[test]
fn a_bad_address_names_its_fault_and_leaves_a_game_to_play() {
    for (fragment, cause) in [
        ("p=123", "this one has 3"),
        ("p=12.....3...4....", "no solution"),
        ("p=12..............", "several solutions"),
        ("p=11..............", "same row"),
        ("size=5", "4, 6, 9, 12 or 16"),
        ("size=4&level=hard", "4x4 has no Hard level"),
        ("level=nasty", "classic, easy"),
        ("size=9&seed=-1", "whole number"),
        ("hello", "#p="),
        ("p=......4112......~samurai", "\"samurai\""),
        ("p=......4112......&rules=samurai", "\"samurai\""),
        ("p=......4112......&rules=antiknight", "\"antiknight\""),
        ("size=9&rules=samurai", "\"samurai\""),
    ] {
        let tab = Tab::open(fragment);
        assert!(tab.text("#status").contains(cause), "{fragment}: {}", tab.text("#status"));
        assert_eq!(tab.line().len(), 81);
    }
}

#[test]
fn new_game_never_deals_the_puzzle_just_played() {
    let mut tab = Tab::open("size=9&level=classic");
    let mut seen = HashSet::new();
    for _ in 0..300 {
        let before = tab.line();
        tab.press("New Game");
        assert_ne!(tab.line(), before);
        seen.insert(tab.line());
    }
    assert_eq!(seen.len(), 16);
}

#[test]
fn a_classic_puzzle_that_comes_round_again_loses_no_moves_and_is_never_dealt_solved() {
    let mut tab = Tab::open("size=9&level=classic");
    for _ in 0..16 {
        assert!(!tab.model.session().is_touched());
        tab.menu("Fill in candidates");
        tab.press("New Game");
    }
    assert_eq!(tab.text("#status"), "You have started this one before. Your moves are back.");

    tab.solve();
    let solved = tab.model.session().puzzle().clone();
    tab.press("New Game");
    tab.press("New Game");
    assert_eq!(tab.line(), solved.givens().to_string());
}

#[test]
fn a_size_keeps_the_nearest_level_that_it_offers() {
    let mut tab = Tab::open("");
    tab.input("level", "extreme");
    tab.input("size", "6");
    assert_eq!(tab.text("#level"), "StarterEasyMediumHard");
    assert_eq!(tab.attribute("#level", "value").as_deref(), Some("hard"));
}

#[test]
fn the_next_puzzle_is_made_ahead_so_new_game_does_not_wait() {
    let mut tab = Tab::open("");
    tab.input("level", "medium");
    tab.run_jobs();
    assert_eq!(tab.text("#game-level"), "Easy");
    tab.press("New Game");
    assert_eq!(tab.text("#game-level"), "Medium");
    assert_eq!(tab.jobs.len(), 1, "the one after is under way");
}

#[test]
fn the_open_game_stays_playable_during_a_wait() {
    let mut tab = Tab::small();
    tab.input("size", "6");
    tab.input("level", "hard");
    tab.press("New Game");
    tab.enter(0, 4);
    assert!(tab.shows("#waiting"));
    assert_eq!(tab.line(), "4.....4112......");

    tab.run_jobs();
    assert!(!tab.shows("#waiting"));
    assert_eq!((tab.line().len(), tab.text("#game-level")), (36, "Hard".into()));
}

#[test]
fn a_late_answer_replaces_no_game() {
    let interruptions: [fn(&mut Tab); 3] = [
        |tab| tab.press("Cancel"),
        |tab| tab.go(&format!("p={OTHER}")),
        |tab| {
            tab.input("level", "easy");
            tab.press("New Game");
        },
    ];
    for interrupt in interruptions {
        let mut tab = Tab::open("");
        tab.input("level", "medium");
        tab.press("New Game");
        interrupt(&mut tab);
        let line = tab.line();
        tab.run_jobs();
        assert_eq!(tab.line(), line);
        assert!(!tab.shows("#waiting"));
    }
}

#[test]
fn a_budget_that_runs_out_is_reported() {
    let mut tab = Tab::open("");
    tab.input("level", "hard");
    tab.press("New Game");
    tab.answer(Err::<Puzzle, _>(GenerateError::OutOfBudget(Size::Nine, Level::Hard)));
    assert_eq!(
        tab.text("#status"),
        "No new game this time. No 9x9 Hard puzzle turned up in time. Please try again."
    );
    assert_eq!(tab.text("#game-level"), "Easy");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_address_leaves_a_game_to_play(
        fragment in "((p|size|level|seed|moves)=([.0-4]{16}|[0-9]{1,11}|easy|\\PC{0,9})&?){0,3}",
    ) {
        let tab = Tab::open(&fragment);
        prop_assert_eq!(tab.game().grid().clash(), None);
        prop_assert!(tab.model.session().puzzle().solution().is_solved());
    }
}
