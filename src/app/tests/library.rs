//! My games: resuming, deleting, backing up and restoring.

use super::browser::Browser;
use super::saving::{VERSION_1, key, two_games};
use super::*;
use crate::app::{Upload, import, library, settings};

impl Tab {
    pub(super) fn backup(&mut self) -> String {
        self.menu("My games");
        self.press("Back up to a file");
        let Some(Effect::Download { text, .. }) = self.effects.pop() else { panic!("no download") };
        text
    }

    /// How many games My games lists.
    pub(super) fn listed(&mut self) -> usize {
        self.menu("My games");
        let count = self.buttons("Delete").len();
        self.press("Close");
        count
    }

    pub(super) fn wins(&mut self) -> usize {
        self.menu("Statistics");
        let rows = self.find("#scores").map(|scores| scores.children.clone()).unwrap_or_default();
        rows.iter().map(|row| text_of(&row.children[1]).parse::<usize>().unwrap()).sum()
    }

    pub(super) fn restore(&mut self, text: &str) -> String {
        self.menu("My games");
        self.send(library::Msg::Restore(Upload::Bytes(text.into())));
        self.text("#games-report")
    }
}

#[test]
fn my_games_resumes_a_game_and_deletes_one_with_a_way_back() {
    let mut tab = Tab::open_with("", two_games());
    tab.menu("My games");
    tab.press_nth("Resume", 1);
    assert_eq!(tab.line(), "21..4..21..4..2.");

    tab.menu("My games");
    for index in [0, 1] {
        let line = tab.line();
        tab.press_nth("Delete", index);
        assert_eq!(tab.reopen().listed(), 1);
        tab.send(library::Msg::Restore(Upload::Bytes("milk".into())));
        tab.press("Bring back");
        assert_eq!((tab.reopen().listed(), tab.line()), (2, line));
    }
    tab.press("Delete");
    assert_eq!(tab.listed(), 1);
}

#[test]
fn a_backup_adds_its_moves_to_those_here_and_brings_back_what_was_deleted() {
    let backup = Tab::open_with("", two_games()).backup();
    let mut tab = Tab::small();
    tab.enter(15, 2);
    assert_eq!(tab.restore(&backup), "Restored 2 games.");
    assert_eq!((tab.line(), tab.listed()), ("4.....4112.....2".into(), 2));
    assert_eq!(tab.restore(&backup), "Restored 0 games. 2 games were here already.");

    tab.press("Delete");
    tab.press("Delete");
    assert_eq!(tab.restore(&backup), "Restored 2 games.");
    assert_eq!(tab.reopen().line(), "4.....4112......");
}

#[test]
fn a_deleted_game_whose_puzzle_was_begun_again_is_not_said_to_be_here() {
    let mut tab = Tab::small();
    tab.enter(0, 4);
    let backup = tab.backup();
    let delete = |tab: &mut Tab| {
        tab.menu("My games");
        ["Delete", "Close"].into_iter().for_each(|name| tab.press(name));
    };
    tab.send(Msg::CloseDialog);
    delete(&mut tab);
    tab.enter(1, 1);
    assert!(tab.restore(&backup).starts_with("Restored 0 games. 1 game was left out"));
    tab.send(Msg::CloseDialog);
    delete(&mut tab);
    assert_eq!(tab.restore(&backup), "Restored 1 game.");
    assert_eq!(tab.restore(&backup), "Restored 0 games. 1 game was here already.");

    tab.send(Msg::CloseDialog);
    tab.press("Undo");
    tab.enter(1, 1);
    assert_eq!(tab.reopen().restore(&backup), "Restored 0 games. 1 game was here already.");
}

#[test]
fn deleting_a_game_works_in_a_full_storage_and_leaves_it_all_of_its_room() {
    let details = "level=&revision=1&changed=5&elapsed=9&hints=0&head-start=false&paused=false";
    let shortest = format!("v=1&givens={OTHER}&{details}&won=false&played=1&moves=p002&end");
    let mut tab = Tab::open_with(&format!("p={SMALL}"), Disk::from([(key(OTHER), shortest)]));
    tab.is_full = true;
    tab.enter(0, 4);
    tab.menu("My games");
    tab.send(library::Msg::Delete(key(OTHER)));
    assert!(tab.disk[&key(OTHER)].contains("&empty=true"));
    tab.press("Close");
    assert!(!tab.disk.contains_key(&key(OTHER)));
}

#[test]
fn a_backup_that_is_dropped_anywhere_is_restored() {
    let backup = Tab::open_with("", two_games()).backup();
    let mut tab = Tab::open("");
    tab.send(import::Msg::Upload(Upload::Bytes(
        format!("\u{FEFF}{}", backup.replace('\n', "\r\n")).into(),
    )));
    assert_eq!(tab.text("#games-report"), "Restored 2 games.");
}

#[test]
fn a_restore_into_full_storage_is_linear_and_says_what_was_stored() {
    let mut many = Tab::open("size=4");
    for _ in 0..60 {
        many.send(play::Msg::FillNotes);
        many.press("New Game");
    }
    let mut tab = Tab::small();
    tab.is_full = true;
    assert_eq!(
        tab.restore(&many.backup()),
        "Restored 0 games. Storage would not take 60 more, which last only until you leave this page."
    );
    tab.wait(10);
    assert!(tab.writes_tried < 100, "{} writes", tab.writes_tried);

    tab.is_full = false;
    tab.wait(1);
    assert_eq!(tab.text("#games-report"), "Restored 60 games.");
}

#[test]
fn wins_of_two_devices_add_up_and_none_counts_twice() {
    let device = |seeds: std::ops::Range<u32>| {
        let mut tab = Tab::small();
        for seed in seeds {
            tab.go(&format!("size=4&level=easy&seed={seed}"));
            tab.solve();
            tab.press("New Game");
        }
        tab
    };
    let (backup, mut tab) = (device(0..3).backup(), device(3..5));
    for _ in 0..2 {
        tab.restore(&backup);
        assert_eq!(tab.wins(), 5);
    }
    tab.go("size=6");
    tab.restore(VERSION_1);
    tab.press("Clear solved");
    assert!(!tab.shows("#solved-games"));
    assert_eq!(tab.wins(), 8);
}

#[test]
fn a_win_that_is_undone_is_unfinished_and_clear_solved_leaves_it() {
    let mut tab = Tab::small();
    tab.solve();
    tab.press("Undo");
    let line = tab.line();
    tab.go(&format!("p={OTHER}"));
    assert_eq!(tab.text("#status"), "Your last game is in Menu, My games.");
    tab.solve();
    tab.press("New Game");
    tab.menu("My games");
    assert!(tab.text("#unfinished-games").contains("1 to go"));
    tab.press("Clear solved");
    assert_eq!(tab.text("#games-report"), "Cleared 1 solved game. Your statistics stay.");
    tab.press("Resume");
    assert_eq!((tab.line(), tab.wins()), (line, 2));
}

#[test]
fn clear_solved_leaves_the_win_on_the_board() {
    let mut tab = Tab::small();
    tab.solve();
    tab.go(&format!("p={OTHER}"));
    tab.solve();
    tab.menu("My games");
    tab.press("Clear solved");
    assert_eq!(
        tab.text("#games-report"),
        "Cleared 1 solved game. Your statistics stay. The game on the board stays, as it is open."
    );
    assert!(tab.text("#status").starts_with("You are brilliant!"));
    assert_eq!(tab.listed(), 1);
}

#[test]
fn a_damaged_backup_gives_what_it_can_and_says_what_it_could_not() {
    let backup = Tab::open_with("", two_games()).backup();
    assert_eq!(
        Tab::open("").restore(&backup[..backup.rfind("&moves").unwrap()]),
        "Restored 1 game. Skipped 1 line, damaged or from a newer version. The file was cut short."
    );
    assert_eq!(Tab::open("").restore("milk"), "That file is not a backup of this game.");
}

#[test]
fn clear_solved_can_be_taken_back() {
    let mut tab = Tab::small();
    tab.solve();
    tab.go(&format!("p={OTHER}"));
    tab.solve();
    tab.press("New Game");
    tab.menu("My games");
    tab.press("Clear solved");
    assert_eq!(tab.reopen().listed(), 0);
    tab.press("Bring back solved");
    assert_eq!((tab.buttons("View").len(), tab.buttons("Bring back solved").len()), (2, 0));
    assert_eq!((tab.reopen().listed(), tab.wins()), (2, 2));
}

#[test]
fn the_list_follows_another_tab_and_a_deleted_game_keeps_its_row() {
    let mut browser = Browser::small(2);
    browser.in_tab(0, |tab| tab.menu("My games"));
    browser.in_tab(1, |tab| {
        tab.enter(0, 4);
        tab.go(&format!("p={OTHER}"));
        tab.wait(1);
        tab.enter(0, 2);
    });
    browser.settle();
    browser.in_tab(0, |tab| tab.press_nth("Delete", 1));
    browser.in_tab(1, |tab| tab.enter(2, 3));
    browser.settle();
    let list = browser.tabs[0].part("#unfinished-games");
    let rows: Vec<_> = list.children[0].children.iter().map(text_of).collect();
    assert!(rows[0].contains("8 to go") && rows[1].contains("deleted"), "{rows:?}");
}

#[test]
fn back_up_and_restore_say_what_they_did() {
    let mut first = Tab::open_with("", two_games());
    first.send(settings::Msg::Mistakes(true));
    let backup = first.backup();
    assert_eq!(
        first.text("#games-report"),
        "Downloading a backup with 2 games, your statistics and your settings."
    );
    assert_eq!(
        Tab::open("").restore(&backup),
        "Restored 2 games. Its settings now apply. \
         “Show mistakes at once” is now on, which counts as aid."
    );
    assert_eq!(first.restore(&backup), "Restored 0 games. 2 games were here already.");
}
