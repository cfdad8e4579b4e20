//! What is saved as a game goes on, and what opens again.

use proptest::prelude::*;

use super::*;
use crate::core::testing::seeded;

pub(super) const VERSION_1: &str = include_str!("../../../tests/fixtures/saves/version-1.txt");
const VERSION_2: &str = include_str!("../../../tests/fixtures/saves/version-2.txt");
const WINS_AND_SETTINGS: &str = "Its wins were added to your statistics. Its settings now apply.";

pub(super) fn key(line: &str) -> String {
    format!("game:{line}")
}

/// Storage with one move made in each of two puzzles. `SMALL` was open last.
pub(super) fn two_games() -> Disk {
    let mut tab = Tab::open(&format!("p={OTHER}"));
    tab.enter(0, 2);
    tab.go(&format!("p={SMALL}"));
    tab.wait(1);
    tab.enter(0, 4);
    tab.disk
}

#[test]
fn version_1_opens_whole_from_storage_and_from_a_backup() {
    let entries = VERSION_1.lines().skip(1).filter_map(|line| line.split_once(' '));
    let from_storage = Tab::open_with("", entries.map(|(k, v)| (k.into(), v.into())).collect());
    let mut from_backup = Tab::open("");
    assert_eq!(from_backup.restore(VERSION_1), format!("Restored 2 games. {WINS_AND_SETTINGS}"));
    from_backup.go(&format!("p={SMALL}"));

    for mut tab in [from_storage, from_backup] {
        assert_eq!(tab.text("#clock"), "01:23");
        assert_eq!(tab.attribute("#root", "data-theme").as_deref(), Some("dark"));
        assert_eq!(tab.attribute("#root", "data-paused").as_deref(), Some("true"));
        assert!(!tab.shows("#timer"));
        assert_eq!(tab.model.session().details.hints, 2);
        assert_eq!(tab.line(), "4.....4112......");
        assert_eq!(tab.name(1), "Row 1, column 2, empty, notes 1");
        assert_eq!(tab.name(15), "Row 4, column 4, empty, notes 2 3");

        tab.press("Resume");
        tab.press("Redo");
        assert_eq!(tab.line(), "4.....4112.....2");
        tab.menu("Statistics");
        assert_eq!(tab.text("#scores"), "4 × 4 Classic300:41none");
        tab.menu("My games");
        assert!(tab.text("#games").contains("4 × 4 Classicsolved · 00:41"));
    }
}

#[test]
fn version_2_opens_whole_from_storage_and_from_a_backup() {
    let entries = VERSION_2.lines().skip(1).filter_map(|line| line.split_once(' '));
    let from_storage = Tab::open_with("", entries.map(|(k, v)| (k.into(), v.into())).collect());
    let mut from_backup = Tab::open("");
    assert!(from_backup.restore(VERSION_2).starts_with("Restored 1 game. Its wins"));
    from_backup.press("Resume");

    for mut tab in [from_storage, from_backup] {
        let (board, details) = (tab.game().board(), tab.model.session().details);
        assert_eq!((tab.line(), tab.text("#clock")), ("4.....4112....12".into(), "01:23".into()));
        assert_eq!((details.hints, details.checks, details.clashed, details.round), (1, 2, 1, 1));
        assert_eq!(board.notes(cell(1)), digit(1).into());
        assert_eq!(board.corner(cell(4)), digit(2).into());
        assert_eq!(board.struck_out(cell(4)), digit(3).into());
        assert_eq!([6, 7].map(|index| board.colours(cell(index)).only()), [Some(digit(2)), None]);
        assert_eq!(board.bookmark().unwrap().grid().to_string(), "4.....4112......");

        tab.press("Redo");
        assert_eq!(tab.line(), "41....4112....12");
        assert_eq!(tab.wins(), 2);
    }
}

#[test]
fn an_untouched_game_is_not_listed_but_a_reload_returns_to_it() {
    let mut tab = Tab::open("");
    tab.wait(5);
    assert_eq!(tab.reopen().text("#clock"), "00:05");
    tab.press("New Game");
    assert_eq!(tab.listed(), 0);
    let kept = tab.disk.len();
    tab.send(Msg::CloseDialog);
    tab.press("New Game");
    assert_eq!(tab.disk.len(), kept, "one with no time on its clock is not kept");
    assert_eq!(tab.reopen().line(), tab.line());
}

#[test]
fn a_pause_before_the_first_move_survives_a_reload() {
    let mut tab = Tab::small();
    tab.wait(9);
    tab.press("Pause");
    let mut tab = tab.reopen();
    assert!(tab.attribute("#root", "data-paused").is_some());
    assert_eq!(tab.text("#clock"), "00:09");
    tab.press("Pause");
    assert_eq!(tab.listed(), 0);
}

#[test]
fn a_game_whose_save_vanished_is_saved_again_before_another_opens() {
    let mut tab = Tab::open_with("", two_games());
    tab.disk.clear();
    tab.send(StorageNews::Holds { key: key(SMALL), value: None });
    tab.press("New Game");
    assert!(tab.disk[&key(SMALL)].contains("moves=d004"));
}

#[test]
fn a_move_writes_the_same_however_many_games_are_stored() {
    let writes = |disk| {
        let mut tab = Tab::open_with(&format!("p={SMALL}"), disk);
        tab.now = 1;
        tab.enter(0, 4);
        let effects = tab.model.update(1, play::Msg::FillNotes.into());
        let Some(Effect::Store { changes, .. }) = effects.first() else {
            panic!("nothing was saved")
        };
        changes.iter().map(|change| change.key.clone()).collect::<Vec<_>>()
    };
    let mut many = Tab::open("size=6");
    for _ in 0..50 {
        many.menu("Fill in candidates");
        many.press("New Game");
    }
    assert_eq!(writes(many.disk), writes(Disk::new()));
    assert_eq!(writes(Disk::new()), [key(SMALL)]);
}

#[test]
fn a_save_that_cannot_be_opened_is_set_aside_and_the_others_open() {
    let good = two_games()[&key(SMALL)].clone();
    for (bad, why) in [
        (good[..good.len() - 8].to_owned(), "was cut short"),
        ("{\"board\": []}".to_owned(), "is damaged"),
        (good.replace("played=1", "played=2"), "is damaged"),
        (good.replace(SMALL, OTHER), "is damaged"),
        (good.replace("d004", "d001"), "breaks the rules"),
        (good.replace("d004", "d062"), "breaks the rules"),
        (good.replace("d004", "pFF4"), "breaks the rules"),
        (good.replace("d004", "r004"), "breaks the rules"),
    ] {
        let mut disk = two_games();
        disk.insert(key(SMALL), bad.clone());
        let mut tab = Tab::open_with("", disk);
        assert!(tab.text("#status").contains(why), "{bad}: {}", tab.text("#status"));

        tab.enter(1, 1);
        assert_eq!(tab.disk[&format!("aside:1:{}", key(SMALL))], bad);
        tab.go(&format!("p={OTHER}"));
        assert_eq!(tab.line(), "21..4..21..4..2.");
    }
}

#[test]
fn without_storage_the_game_plays_on_and_says_so() {
    let mut tab = Tab::small();
    tab.is_full = true;
    tab.enter(0, 4);
    assert!(tab.text("#status").starts_with("This game cannot be saved. Storage is full."));
    assert!(tab.backup().contains("moves=d004"));
}

#[test]
fn a_win_does_not_hide_that_storage_is_full_and_is_kept_once_there_is_room() {
    let mut tab = Tab::small();
    tab.is_full = true;
    tab.solve();
    assert!(tab.text("#status").contains("This game cannot be saved. Storage is full."));
    assert!(tab.text("#status").starts_with("You are brilliant!"));
    tab.is_full = false;
    tab.wait(1);
    assert_eq!(tab.reopen().wins(), 1);
}

#[test]
fn the_warning_of_full_storage_can_be_closed_and_comes_back_with_the_win() {
    let mut tab = Tab::small();
    tab.is_full = true;
    tab.enter(0, 4);
    tab.press("Dismiss");
    tab.wait(3);
    tab.enter(1, 1);
    assert_eq!(tab.text("#status"), "");
    tab.solve();
    assert!(tab.text("#unsaved").contains("This game cannot be saved."));

    tab.is_full = false;
    tab.wait(2);
    tab.is_full = true;
    tab.press("Undo");
    tab.note(15, 2);
    assert!(tab.text("#status").starts_with("This game cannot be saved."));
}

#[test]
fn the_clock_stops_behind_a_dialog() {
    let mut tab = Tab::small();
    tab.wait(3);
    tab.press("Menu");
    tab.wait(60);
    tab.press("Close");
    assert_eq!(tab.text("#clock"), "00:03");
}

#[test]
fn retyping_a_digit_keeps_redo() {
    let mut tab = Tab::small();
    [(0, 4), (1, 1), (2, 2)].into_iter().for_each(|(index, value)| tab.enter(index, value));
    tab.press("Undo");
    tab.enter(0, 4);
    tab.press("Redo");
    assert_eq!(tab.line(), "412...4112......");
}

#[test]
fn new_game_says_where_an_unfinished_game_went() {
    let mut tab = Tab::small();
    tab.press("New Game");
    assert_eq!(tab.text("#status"), "");
    tab.send(play::Msg::FillNotes);
    tab.press("New Game");
    assert_eq!(tab.text("#status"), "Your last game is in Menu, My games.");
}

#[test]
fn a_link_with_too_many_moves_is_refused_with_the_limit() {
    let open = |moves: String| Tab::open(&format!("p={SMALL}&moves={moves}"));
    assert_eq!(open("n100".repeat(5000)).game().played(), 5000);
    for tab in [open("n100".repeat(5001)), open(format!("n1{}", "00".repeat(50_000)))] {
        assert!(tab.text("#status").contains("5000 moves or 100000 characters"));
        assert_eq!(tab.game().played(), 0);
    }
}

#[test]
fn a_tab_that_meets_a_newer_save_asks_to_be_reloaded_and_overwrites_nothing() {
    let newer = Disk::from([key(SMALL), "settings".into()].map(|key| (key, "v=99&new".into())));
    let at_the_start = Tab::open_with(&format!("p={SMALL}"), newer.clone());
    let mut on_writing = Tab::small();
    on_writing.enter(1, 1);
    on_writing.disk.extend(newer.clone());

    for mut tab in [at_the_start, on_writing] {
        tab.enter(0, 4);
        tab.send(crate::app::settings::Msg::Timer(false));
        tab.wait(3);
        let status = tab.text("#status");
        assert!(status.starts_with("This game cannot be saved.") && status.contains("Reload"));
        tab.press("New Game");
        tab.send(StorageNews::Recovered(two_games().into_iter().collect()));
        assert!(newer.iter().all(|(key, value)| tab.disk[key] == *value));
        assert!(!tab.disk.keys().any(|key| key.starts_with("aside:")));
        assert!(tab.backup().contains("settings v=99&new"));
    }
}

#[test]
fn moves_that_a_released_tab_kept_beside_a_newer_save_are_taken_back() {
    let mut disk = two_games();
    let mut beside = Tab::small();
    beside.enter(15, 2);
    disk.insert(format!("aside:0:{}", key(SMALL)), beside.disk[&key(SMALL)].clone());
    let mut tab = Tab::open_with("", disk);
    tab.wait(1);
    assert_eq!(tab.reopen().line(), "4.....4112.....2");
    assert!(!tab.disk.keys().any(|key| key.starts_with("aside:")));
}

#[test]
fn a_collection_is_said_to_be_kept_only_once_it_is() {
    let mut tab = Tab::open("");
    tab.is_full = true;
    let file = crate::app::Upload::Bytes(format!("{SMALL}\n{OTHER}").into());
    tab.send(crate::app::import::Msg::Upload(file));
    tab.run_jobs();
    tab.press("Play");
    assert_eq!(tab.line(), SMALL);
    assert!(!tab.text("#status").contains("collection is kept"));
    tab.is_full = false;
    tab.wait(1);
    assert!(tab.text("#status").contains("collection is kept"));
}

#[test]
fn full_storage_is_said_to_lose_moves_only_while_there_is_no_reserve() {
    let mut tab = Tab::small();
    tab.is_full = true;
    tab.enter(0, 4);
    for (is_working, words) in [(true, "Your moves are kept"), (false, "This game cannot be saved")]
    {
        tab.send(StorageNews::Reserve(is_working));
        assert!(tab.text("#status").starts_with(words), "{}", tab.text("#status"));
    }
}

#[test]
fn what_an_older_release_set_aside_is_taken_back_with_the_moves_made_there() {
    let mut disk = two_games();
    let ours = disk.remove(&key(SMALL)).unwrap();
    disk.insert(format!("aside:1:{}", key(SMALL)), ours);
    let theirs = "&level=easy&revision=1&changed=5&elapsed=9&hints=0&head-start=false&paused=false&won=false";
    disk.insert(key(SMALL), format!("v=1&givens={SMALL}{theirs}&played=1&moves=p0F2&end"));
    let mut tab = Tab::open_with("", disk);
    tab.wait(1);
    assert_eq!(tab.line(), "4.....4112.....2");
    assert_eq!(tab.disk.keys().filter(|key| key.starts_with("aside:")).count(), 0);
}

#[test]
fn what_a_crash_took_from_storage_comes_back_from_the_journal() {
    let mut before = Tab::small();
    before.enter(0, 4);
    let on_disk = before.disk.clone();
    before.enter(1, 1);
    before.wait(1);
    before.go(&format!("p={OTHER}"));
    before.enter(0, 2);

    let mut tab = Tab::open_with("", on_disk);
    tab.send(StorageNews::Recovered(before.disk.into_iter().collect()));
    assert_eq!(tab.line(), "21..4..21..4..2.");
    tab.go(&format!("p={SMALL}"));
    assert_eq!(tab.reopen().line(), "41....4112......");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_damage_to_a_save_loses_it_or_breaks_the_page(
        at in any::<prop::sample::Index>(),
        length in 0..4usize,
        noise in "[0-9A-Ga-z&=.]{0,3}|\\PC",
    ) {
        let mut disk = two_games();
        let save = disk.get_mut(&key(SMALL)).unwrap();
        let start = at.index(save.len() - length);
        save.replace_range(start..start + length, &noise);
        let damaged = save.clone();

        let tab = Tab::open_with("", disk);
        prop_assert!(tab.disk.values().any(|value| *value == damaged));
        prop_assert_eq!(tab.game().grid().clash(), None);
    }
}
