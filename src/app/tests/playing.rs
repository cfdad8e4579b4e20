use proptest::prelude::*;

use super::*;
use crate::app::board::Motion;
use crate::core::testing::seeded;

#[test]
fn a_refusal_is_shown_and_marks_the_cell_in_the_way() {
    let mut tab = Tab::small();
    tab.enter(4, 4);
    assert_eq!(
        tab.text("#status"),
        "Sorry, it is already present in the row! The 4 in row 2, column 3 is in the way."
    );
    assert_eq!(tab.cells_of_class("flagged"), [6]);
    assert_eq!(tab.line(), SMALL);

    tab.enter(4, 2);
    assert_eq!(tab.text("#status"), "");
    assert_eq!(tab.cells_of_class("flagged"), [0; 0]);
}

#[test]
fn a_given_takes_no_digit_no_note_and_no_erase() {
    let mut tab = Tab::small();
    let attempts: [fn(&mut Tab); 3] = [|t| t.enter(6, 2), |t| t.note(6, 2), |t| t.press("Erase")];
    for attempt in attempts {
        attempt(&mut tab);
        assert_eq!(tab.text("#status"), "You cannot modify an initial value (in red)");
        assert_eq!(tab.name(6), "Row 2, column 3, 4, given");
        tab.send(Msg::Dismiss);
    }
}

#[test]
fn the_cursor_tints_its_peers_and_matching_digits() {
    let mut tab = Tab::small();
    tab.board(BoardCommand::Select { cell: cell(7), extend: false });
    assert_eq!(tab.tinted("peer"), [2, 3, 4, 5, 6, 11, 15]);
    assert_eq!(tab.tinted("match"), [8]);
    tab.menu("Fill in candidates");
    assert_eq!(tab.tinted("matching-note"), [1, 14]);
    tab.board(BoardCommand::Move { motion: Motion::Left, extend: true });
    assert_eq!(["peer", "match", "matching-note"].map(|class| tab.tinted(class).len()), [0; 3]);
}

#[test]
fn the_tints_cover_the_cursor_and_each_of_its_peers_once_at_every_size() {
    for side in [4, 6, 9, 12, 16] {
        let mut tab = Tab::open(&format!("size={side}&level=easy&seed=1"));
        tab.run_jobs();
        let layout = tab.game().grid().layout().clone();
        assert_eq!(layout.side(), side);
        for index in 0..side * side {
            tab.board(BoardCommand::Select { cell: cell(index), extend: false });
            let peers: Vec<_> = layout.peers(cell(index)).iter().map(|peer| peer.index()).collect();
            assert_eq!((tab.tinted("cursor"), tab.tinted("peer")), (vec![index], peers));
        }
    }
}

#[test]
fn placing_a_digit_takes_it_from_its_peers_notes_and_undo_brings_all_back() {
    let mut tab = Tab::small();
    tab.enter(15, 2);
    tab.note(1, 4);
    tab.note(1, 3);
    tab.note(11, 4);
    tab.enter(0, 4);
    assert_eq!(tab.name(1), "Row 1, column 2, empty, notes 3");
    assert_eq!(tab.name(11), "Row 3, column 4, empty, notes 4");
    assert_eq!(tab.cells_of_class("last"), [0]);

    tab.press("Undo");
    assert_eq!(tab.name(1), "Row 1, column 2, empty, notes 3 4");
    assert_eq!(tab.cells_of_class("last"), [15]);
    assert_eq!(tab.text("#announcer"), "Undone. Row 1, column 1 is empty.");

    tab.press("Redo");
    assert_eq!(tab.cells_of_class("last"), [0]);
}

#[test]
fn a_refused_digit_touches_no_note() {
    let mut tab = Tab::small();
    tab.note(0, 1);
    tab.note(1, 1);
    tab.enter(0, 1);
    assert_eq!(tab.name(0), "Row 1, column 1, empty, notes 1");
    assert_eq!(tab.name(1), "Row 1, column 2, empty, notes 1");
}

#[test]
fn a_digit_in_several_cells_is_a_note_in_each_empty_one() {
    let mut tab = Tab::small();
    tab.note(4, 3);
    for _ in 0..2 {
        tab.board(BoardCommand::Move { motion: Motion::Right, extend: true });
    }
    tab.press("3");
    assert_eq!([4, 5, 6].map(|index| text_of(&tab.cell(index))), ["3 ", "3 ", "4"]);
    tab.wait(1);
    tab.press("3");
    assert_eq!([4, 5, 6].map(|index| text_of(&tab.cell(index))), ["", "", "4"]);
}

#[test]
fn one_action_fills_in_all_candidates() {
    let mut tab = Tab::small();
    tab.menu("Fill in candidates");
    assert_eq!([0, 1, 4].map(|index| text_of(&tab.cell(index))), ["2 3 4 ", "1 3 4 ", "2 3 "]);
}

#[test]
fn restart_can_be_undone() {
    let mut tab = Tab::small();
    tab.enter(0, 4);
    tab.menu("Restart");
    assert_eq!(tab.line(), SMALL);
    tab.press("Undo");
    assert_eq!(tab.line(), "4.....4112......");
}

#[test]
fn undo_reaches_back_through_hundreds_of_moves() {
    let mut tab = Tab::small();
    let mut boards = Vec::new();
    for step in 0..200 {
        boards.push(tab.game().board().clone());
        tab.note(step % 3, (step % 4) as u8 + 1);
    }
    for board in boards.iter().rev() {
        tab.press("Undo");
        assert_eq!(tab.game().board(), board);
    }
    assert_eq!(tab.attribute("#undo", "aria-disabled").as_deref(), Some("true"));
}

#[test]
fn undo_never_crosses_into_another_puzzle() {
    let mut tab = Tab::small();
    tab.enter(0, 4);
    tab.go(&format!("p={OTHER}"));
    tab.press("Undo");
    assert_eq!(tab.line(), OTHER);
}

#[test]
fn the_keypad_counts_what_is_left() {
    let mut tab = Tab::small();
    tab.enter(0, 4);
    let keypad = tab.part("#keypad");
    let left: Vec<_> =
        keypad.children.iter().filter_map(|key| attribute(key, "data-left")).collect();
    assert_eq!(left, ["2", "3", "4", "2"]);
}

#[test]
fn a_hidden_tab_stops_the_clock_but_does_not_lift_the_players_pause() {
    let mut tab = Tab::small();
    tab.wait(5);
    tab.send(play::Msg::Visibility(false));
    tab.wait(100);
    tab.send(play::Msg::Visibility(true));
    tab.wait(2);
    assert_eq!(tab.text("#clock"), "00:07");

    tab.press("Pause");
    tab.send(play::Msg::Visibility(false));
    tab.send(play::Msg::Visibility(true));
    tab.wait(100);
    tab.enter(0, 4);
    assert_eq!((tab.text("#clock"), tab.line()), ("00:07".into(), SMALL.into()));
}

#[test]
fn resume_in_my_games_lifts_a_pause() {
    let mut tab = Tab::small();
    tab.enter(0, 4);
    tab.press("Pause");
    tab.press("New Game");
    tab.menu("My games");
    tab.press("Resume");
    tab.wait(3);
    assert_eq!(tab.text("#clock"), "00:03");
    assert_eq!(tab.reopen().attribute("#root", "data-paused"), None);
}

#[test]
fn a_sleeping_computer_adds_no_time() {
    let mut tab = Tab::small();
    tab.wait(5);
    tab.sleep(8 * 3600);
    tab.sleep(4 * 60);
    assert_eq!(tab.text("#clock"), "00:05");
}

#[test]
fn a_win_counts_once_and_undo_changes_neither_its_time_nor_its_aid() {
    let mut tab = Tab::small();
    (0..745).for_each(|_| tab.sleep(5));
    tab.solve();
    assert_eq!(tab.text("#status"), "You are brilliant! Solved in 1:02:05 with no hints.");

    tab.press("Undo");
    tab.wait(60);
    tab.press("Hint");
    tab.press("Redo");
    assert_eq!(tab.text("#status"), "You are brilliant! Solved in 1:02:05 with no hints.");
    tab.menu("Statistics");
    assert_eq!(tab.text("#clock"), "1:02:05");
    assert_eq!(tab.text("#scores"), "4 × 4 Easy11:02:051:02:05");
}

#[test]
fn only_an_unaided_win_sets_a_best_time() {
    let mut tab = Tab::small();
    tab.wait(30);
    tab.solve();
    tab.go(&format!("p={OTHER}"));
    tab.press("Hint");
    tab.run_jobs();
    tab.wait(10);
    tab.solve();
    assert_eq!(tab.text("#status"), "You are brilliant! Solved in 00:10 with 1 hint.");
    tab.menu("Statistics");
    assert_eq!(tab.text("#scores"), "4 × 4 Easy200:3000:20");
}

#[test]
fn the_board_takes_nothing_while_a_dialog_is_open() {
    let mut tab = Tab::small();
    tab.press("How to play");
    tab.enter(0, 4);
    assert_eq!(tab.line(), SMALL);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_play_breaks_a_rule_and_all_of_it_survives_a_reload(
        actions in prop::collection::vec((0..14usize, 0..40usize, 1..8u8), 80),
    ) {
        const BUTTONS: [&str; 9] =
            ["Erase", "Undo", "Redo", "Restart", "Fill in candidates", "Notes", "Hint", "Hint", "Hint"];
        let mut tab = Tab::open("size=6&level=hard&seed=1");
        tab.jobs.clear();
        let givens = tab.model.session().puzzle().givens().clone();
        for (action, index, value) in actions {
            match BUTTONS.get(action) {
                Some(button) if tab.buttons(button).is_empty() => tab.menu(button),
                Some(button) => tab.press(button),
                None if action == 9 => {
                    tab.board(BoardCommand::Select { cell: cell(index), extend: true });
                }
                None => tab.enter(index, value),
            }
            tab.run_jobs();
            let grid = tab.game().grid();
            prop_assert_eq!(grid.clash(), None);
            prop_assert!(givens.filled().iter().all(|cell| grid[cell] == givens[cell]));
        }
        prop_assert_eq!(tab.reopen().model.session().clone(), tab.model.session().clone());
    }
}
