//! Saved puzzles that are slow to prove. The tests give the worker's answers.

use std::sync::LazyLock;

use super::saving::key;
use super::*;
use crate::app::settings;
use crate::core::{Grid, Puzzle, PuzzleError, Undecided, solve};

/// These rules have so few solutions that the first takes more than a frame to find.
static SLOW: LazyLock<[String; 2]> = LazyLock::new(|| {
    let line = format!("{}~antiknight~diagonal", ".".repeat(81));
    let solution = solve(&line.parse().unwrap()).unwrap().unwrap().cells_text();
    [line, solution]
});

fn proven() -> Result<Puzzle, PuzzleError> {
    let givens: Grid = SLOW[0].parse().unwrap();
    Ok(Puzzle::proven_earlier(givens, &SLOW[1]).unwrap())
}

/// Storage with a game of one move, which was open last. The solution says that the move is wrong.
fn saved(line: &str, solution: Option<&str>) -> Disk {
    let wrong = if SLOW[1].starts_with('1') { 2 } else { 1 };
    let solution = solution.map(|cells| format!("&solution={cells}")).unwrap_or_default();
    let puzzle = format!("givens={line}{solution}&level=easy");
    let details = "changed=5&elapsed=9&hints=0&head-start=false&paused=false&won=false";
    let game = format!("v=1&{puzzle}&{details}&played=1&moves=p00{wrong}&end");
    Disk::from([(key(line), game), ("last".into(), format!("v=1&{puzzle}&opened=5&end"))])
}

fn slow_game_with_its_solution() -> Tab {
    let tab = Tab::open_with("", saved(&SLOW[0], Some(&SLOW[1])));
    assert_eq!(tab.model.game_key(), key(&SLOW[0]));
    tab
}

fn is_set_aside(tab: &Tab, line: &str) -> bool {
    let is_aside = |at: &String| at.starts_with("aside:") && at.ends_with(line);
    !tab.disk.contains_key(&key(line)) && tab.disk.keys().any(is_aside)
}

#[test]
fn no_digit_is_called_wrong_until_the_stored_solution_is_proved() {
    let mut tab = slow_game_with_its_solution();
    tab.send(settings::Msg::Mistakes(true));
    let unmarked = tab.name(0);
    tab.press("Check");
    assert_eq!(tab.text("#status"), "Checking the puzzle.");
    tab.answer(proven());
    assert!(tab.text("#status").starts_with("1 digit is wrong"), "{}", tab.text("#status"));
    assert_ne!(tab.name(0), unmarked);
}

#[test]
fn a_game_whose_stored_solution_is_one_of_several_is_set_aside_for_good() {
    let mut slow = slow_game_with_its_solution();
    slow.press("Check");
    slow.answer(Err::<Puzzle, _>(PuzzleError::SeveralSolutions));
    let open = format!("{}~diagonal", ".".repeat(16));
    let quick = Tab::open_with("", saved(&open, Some("1234341243212143")));

    for (tab, line) in [(slow, &SLOW[0]), (quick, &open)] {
        assert!(tab.text("#status").contains("several solutions"), "{}", tab.text("#status"));
        assert_ne!(tab.model.game_key(), key(line));
        let mut later = tab.reopen();
        later.wait(2);
        assert!(is_set_aside(&later, line));
    }
}

#[test]
fn a_game_that_the_search_gives_up_on_plays_on_without_aid() {
    let mut tab = slow_game_with_its_solution();
    tab.answer(Err::<Puzzle, _>(PuzzleError::Undecided(Undecided)));
    for aid in ["Check", "Hint"] {
        tab.press(aid);
        assert!(tab.text("#status").starts_with("The search is undecided"));
    }
    assert_eq!((tab.model.game_key(), tab.game().played()), (key(&SLOW[0]), 1));
}

#[test]
fn a_slow_save_with_no_solution_opens_once_a_worker_has_proved_it() {
    let mut tab = Tab::open_with("", saved(&SLOW[0], None));
    assert!(tab.text("#waiting").starts_with("Checking the puzzle"));
    tab.answer(proven());
    assert_eq!((tab.model.game_key(), tab.game().played()), (key(&SLOW[0]), 1));
    tab.wait(1);
    assert_eq!(tab.reopen().model.game_key(), key(&SLOW[0]));
}

#[test]
fn my_games_lists_a_slow_save_once_a_worker_has_proved_it() {
    let mut tab = Tab::open_with(&format!("p={SMALL}"), saved(&SLOW[0], None));
    tab.menu("My games");
    assert!(tab.buttons("Resume").is_empty());
    assert!(tab.nodes().iter().any(|it| it.text.to_string().ends_with("still being checked.")));
    tab.answer(proven());
    assert_eq!(tab.buttons("Resume").len(), 1);
}

#[test]
fn a_slow_game_in_a_backup_is_restored_once_a_worker_has_proved_it() {
    let game = &saved(&SLOW[0], None)[&key(&SLOW[0])];
    let backup = format!("sudoku-wasm backup 1\n{} {game}\nend\n", key(&SLOW[0]));
    for (answer, report, games) in [
        (proven(), "Restored 1 game.", 1),
        (Err(PuzzleError::NoSolution), "Restored 0 games. Skipped 1 line", 0),
    ] {
        let mut tab = Tab::small();
        assert_eq!(tab.restore(&backup), "Restored 0 games. Some games are still being checked.");
        tab.answer(answer);
        assert!(tab.text("#games-report").starts_with(report));
        assert_eq!(tab.reopen().listed(), games);
    }
}
