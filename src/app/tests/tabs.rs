//! One game in several tabs.

use super::browser::{Browser, delete};
use super::*;

const JOINED: &str = "This game was also played elsewhere.";
const ONE_CLASHED: &str = "The moves were put together, but 1 clashed and was left out.";

#[test]
fn two_tabs_on_one_puzzle_stay_in_step() {
    let mut browser = Browser::small(2);
    browser.in_tab(0, |tab| tab.enter(0, 4));
    browser.deliver(1);
    browser.in_tab(1, |tab| tab.enter(1, 1));
    assert_eq!(browser.line(), "41....4112......");
    browser.in_tab(0, |tab| tab.press("Undo"));
    assert_eq!(browser.line(), "4.....4112......");
    assert_eq!(browser.tabs[1].text("#status"), "");
}

#[test]
fn moves_made_in_two_tabs_at_the_same_moment_both_survive() {
    let mut browser = Browser::small(2);
    for (index, placed) in [(0, 4), (1, 1)] {
        browser.in_tab(index, |tab| tab.enter(index, placed));
        browser.in_tab(index, |tab| tab.note(15, 2));
    }
    assert_eq!(browser.line(), "41....4112......");
}

#[test]
fn a_note_that_two_tabs_both_add_is_there_once() {
    let mut browser = Browser::small(2);
    browser.is_full = true;
    (0..2).for_each(|index| browser.in_tab(index, |tab| tab.note(15, 2)));
    browser.is_full = false;
    browser.line();
    assert_eq!(browser.tabs[0].name(15), "Row 4, column 4, empty, notes 2");
}

#[test]
fn a_move_that_clashes_with_another_tabs_is_left_out_and_the_player_is_told() {
    let mut browser = Browser::small(2);
    (0..2).for_each(|index| browser.in_tab(index, |tab| tab.enter(index, 4)));
    assert_eq!(browser.line().matches('4').count(), 2);
    for tab in &browser.tabs {
        assert_eq!(tab.text("#status"), format!("{JOINED} {ONE_CLASHED}"));
    }
}

#[test]
fn the_older_copy_takes_away_no_digit_that_it_never_saw() {
    let older_moves: [fn(&mut Tab); 7] = [
        |tab| tab.enter(0, 3),
        |tab| {
            tab.enter(0, 4);
            tab.press("Erase");
        },
        |tab| {
            [(0, 4), (1, 1), (2, 2)].into_iter().for_each(|(at, it)| tab.enter(at, it));
            tab.send(play::Msg::Restart);
        },
        |tab| {
            delete(tab);
            tab.enter(0, 3);
        },
        |tab| {
            tab.note(0, 3);
            tab.press("Erase");
        },
        |tab| {
            tab.enter(15, 3);
            tab.send(play::Msg::Restart);
        },
        |tab| {
            tab.enter(15, 3);
            tab.send(play::Msg::ReturnToBookmark);
        },
    ];
    for older in older_moves {
        let mut browser = Browser::small(2);
        browser.in_tab(0, |tab| tab.send(play::Msg::SetBookmark));
        browser.settle();
        browser.is_full = true;
        browser.in_tab(0, older);
        browser
            .in_tab(1, |tab| [(0, 4), (1, 1)].into_iter().for_each(|(at, it)| tab.enter(at, it)));
        browser.is_full = false;
        assert_eq!(browser.line(), "41....4112......");
        for tab in &browser.tabs {
            assert_eq!(tab.text("#status"), format!("{JOINED} {ONE_CLASHED}"));
        }
    }
}

#[test]
fn the_older_copy_erases_no_note_that_it_never_saw() {
    let mut browser = Browser::small(2);
    browser.is_full = true;
    browser.in_tab(0, |tab| {
        tab.enter(0, 2);
        tab.press("Erase");
    });
    browser.in_tab(1, |tab| tab.note(0, 4));
    browser.is_full = false;
    browser.line();
    assert_eq!(browser.tabs[1].game().notes(0, 0), [4]);
}

#[test]
fn a_stale_tabs_clock_or_pauses_undo_no_move() {
    let mut browser = Browser::small(2);
    (0..4).for_each(|_| browser.in_tab(0, |tab| tab.press("Pause")));
    browser.reload(1);
    browser.in_tab(1, |tab| tab.enter(0, 4));
    browser.in_tab(0, |tab| tab.wait(9));
    assert_eq!(browser.line(), "4.....4112......");
}

#[test]
fn tabs_on_different_puzzles_leave_each_other_alone() {
    let mut browser = Browser::small(2);
    browser.in_tab(1, |tab| tab.go(&format!("p={OTHER}")));
    browser.in_tab(1, |tab| tab.enter(0, 2));
    browser.settle();
    assert_eq!(browser.tabs[0].line(), SMALL);
}

#[test]
fn cleared_storage_is_written_again() {
    let mut browser = Browser::small(1);
    browser.in_tab(0, |tab| tab.solve());
    let before = browser.disk.clone();
    browser.clear();
    browser.deliver(0);
    assert_eq!(browser.disk, before);
}

#[test]
fn moves_made_in_two_tabs_while_storage_is_full_all_survive() {
    let mut browser = Browser::small(2);
    browser.is_full = true;
    browser.in_tab(0, |tab| {
        [(0, 4), (1, 1), (2, 2)].into_iter().for_each(|(at, it)| tab.enter(at, it))
    });
    browser.in_tab(1, |tab| tab.enter(15, 2));
    browser.is_full = false;
    assert_eq!(browser.line(), "412...4112.....2");
    assert!(browser.tabs[1].text("#status").starts_with(JOINED));
}

#[test]
fn a_deleted_game_stays_deleted_whatever_a_stale_tab_does() {
    let mut browser = Browser::small(3);
    browser.in_tab(0, |tab| tab.enter(0, 4));
    browser.settle();
    browser.in_tab(1, delete);
    browser.in_tab(0, |tab| tab.press("New Game"));
    assert_eq!(Tab::open_with(&browser.address, browser.disk.clone()).line(), SMALL);

    browser.in_tab(1, |tab| tab.enter(1, 1));
    browser.in_tab(2, |tab| tab.wait(1));
    assert_eq!(Tab::open_with(&browser.address, browser.disk.clone()).line(), ".1....4112......");
    assert!(browser.tabs[2].text("#status").contains("deleted"));
}

#[test]
fn an_erasure_never_hits_a_digit_that_another_tab_wrote_over_the_erased_one() {
    let mut browser = Browser::small(2);
    browser.in_tab(0, |tab| tab.enter(0, 3));
    browser.deliver(1);
    browser.in_tab(1, |tab| tab.enter(0, 4));
    browser.in_tab(0, |tab| tab.press("Erase"));
    browser.in_tab(1, |tab| tab.enter(1, 1));
    assert_eq!(browser.line(), "41....4112......");
}
