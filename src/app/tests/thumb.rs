//! The ways to play with fewer taps, Check, the win, and the expert tools.

use super::*;
use crate::app::board::Motion;
use crate::app::play::Mode;
use crate::app::settings;

impl Tab {
    fn with(setting: fn(bool) -> settings::Msg) -> Self {
        let mut tab = Self::small();
        tab.send(setting(true));
        tab
    }

    /// A tap that is too long after the last to be a double one.
    fn tap(&mut self, index: usize) {
        self.now += 500;
        self.tap_again(index);
    }

    fn tap_again(&mut self, index: usize) {
        self.board(BoardCommand::Select { cell: cell(index), extend: false });
        self.board(BoardCommand::Tap(cell(index)));
    }

    fn hold(&mut self, value: u8) {
        self.send(play::Msg::Keypad { digit: digit(value), as_note: true });
    }

    fn selected(&self) -> Vec<usize> {
        let is_selected =
            |&index: &usize| attribute(&self.cell(index), "aria-selected").unwrap() == "true";
        (0..16).filter(is_selected).collect()
    }

    fn is_unaided(&self) -> bool {
        self.model.session().details.is_unaided()
    }
}

#[test]
fn a_cells_own_digit_on_the_keypad_clears_it_and_a_held_key_notes() {
    let mut tab = Tab::small();
    tab.press("4");
    tab.press("4");
    assert_eq!(tab.line(), "4.....4112......", "a double tap counts once");
    tab.now += 500;
    tab.press("4");
    tab.hold(3);
    assert_eq!(tab.name(0), "Row 1, column 1, empty, notes 3");
    assert_eq!(attribute(&tab.buttons("3")[0], "data-noted").as_deref(), Some("true"));
}

#[test]
fn with_digit_first_a_key_latches_and_each_tap_applies_it() {
    let mut tab = Tab::with(settings::Msg::DigitFirst);
    tab.press("4");
    assert_eq!((tab.line(), tab.tinted("match")), (SMALL.into(), vec![6]));
    tab.tap(0);
    tab.tap_again(0);
    tab.tap(11);
    assert_eq!(tab.line(), "4.....4112.4....");
    tab.tap(11);
    tab.tap(1);
    assert_eq!(tab.line(), "4.....4112......");
    assert!(tab.text("#status").starts_with("Sorry"));

    tab.hold(3);
    tab.tap(1);
    assert_eq!(tab.name(1), "Row 1, column 2, empty, notes 3");
    tab.hold(3);
    tab.tap(2);
    assert_eq!(tab.name(2), "Row 1, column 3, empty");
}

#[test]
fn automatic_candidates_follow_the_board_and_keep_what_was_struck_out() {
    let mut tab = Tab::with(settings::Msg::Automatic);
    tab.note(0, 3);
    tab.enter(1, 4);
    assert_eq!(tab.name(0), "Row 1, column 1, empty, notes 2");
    tab.press("Erase");
    assert_eq!(tab.reopen().name(0), "Row 1, column 1, empty, notes 2 4");
    tab.note(0, 1);
    assert!(tab.text("#status").starts_with("1 cannot go there."));
    tab.note(0, 3);
    assert_eq!(tab.name(0), "Row 1, column 1, empty, notes 2 3 4");
    assert!(tab.is_unaided());
}

#[test]
fn filling_in_candidates_never_brings_back_one_that_was_removed() {
    let mut tab = Tab::small();
    tab.menu("Fill in candidates");
    tab.note(0, 3);
    tab.enter(0, 2);
    tab.press("Erase");
    tab.menu("Fill in candidates");
    assert_eq!(tab.name(0), "Row 1, column 1, empty, notes 2 4");
}

#[test]
fn a_double_tap_places_a_lone_note() {
    let mut tab = Tab::small();
    tab.note(0, 4);
    tab.tap(0);
    tab.tap(0);
    assert_eq!(tab.line(), SMALL);
    tab.tap_again(0);
    assert_eq!(tab.line(), "4.....4112......");
}

#[test]
fn finish_is_one_move_and_no_aid_and_only_comes_near_the_end() {
    let mut tab = Tab::open("size=9&level=easy&seed=1");
    let puzzle = tab.game().puzzle().clone();
    let mut blanks = puzzle.givens().blanks().iter();
    while !tab.shows("#finish") {
        let cell = blanks.next().unwrap();
        tab.enter(cell.index(), puzzle.solution()[cell].unwrap().value());
    }
    let before = tab.line();
    assert!((2..=10).contains(&before.matches('.').count()));
    tab.press("Finish");
    assert!(tab.text("#status").starts_with("You are brilliant!") && tab.is_unaided());
    assert!(tab.reopen().game().grid().is_solved());
    tab.press("Undo");
    assert_eq!(tab.line(), before);
}

#[test]
fn check_counts_the_wrong_digits_and_then_shows_them() {
    let mut tab = Tab::small();
    tab.press("Check");
    assert!(tab.is_unaided());
    tab.enter(15, 2);
    tab.press("Check");
    assert_eq!((tab.text("#status"), tab.is_unaided()), ("All correct so far.".into(), false));

    tab.enter(0, 3);
    tab.enter(1, 4);
    tab.press("Check");
    assert_eq!(tab.text("#status"), "2 digits are wrong. Press Check again to see which.");
    assert_eq!(tab.cells_of_class("flagged"), [0; 0]);
    tab.press("Check");
    assert_eq!(tab.name(0), "Row 1, column 1, 3, wrong");
    let mut tab = tab.reopen();
    assert_eq!(tab.cells_of_class("flagged"), [0, 1]);
    tab.enter(0, 2);
    for tab in [tab.reopen(), tab] {
        assert_eq!(tab.cells_of_class("flagged"), [1], "a changed digit is not judged unasked");
    }
}

#[test]
fn the_keypads_mode_survives_a_reload() {
    let mut tab = Tab::with(settings::Msg::Expert);
    for mode in Mode::ALL.into_iter().rev() {
        tab.send(play::Msg::Mode(mode));
        assert_eq!(tab.reopen().attribute("#root", "data-mode").as_deref(), Some(mode.name()));
    }
}

#[test]
fn mistakes_can_show_at_once_which_is_aid_and_an_illegal_digit_is_still_refused() {
    let mut tab = Tab::with(settings::Msg::Mistakes);
    tab.enter(4, 4);
    assert_eq!((tab.line(), tab.is_unaided()), (SMALL.into(), true));
    tab.enter(0, 3);
    assert_eq!((tab.cells_of_class("flagged"), tab.reopen().is_unaided()), (vec![0], false));
}

#[test]
fn the_win_takes_the_keypads_place_and_ends_the_how_to_line() {
    let mut tab = Tab::small();
    assert!(tab.shows("#how-to"));
    for seconds in [30, 10] {
        tab.press("New Game");
        tab.wait(seconds);
        tab.solve();
    }
    tab.run_jobs();
    let victory = tab.text("#victory");
    assert!(victory.starts_with("00:10new best00:20your averageHardest step: "), "{victory}");
    assert!(!tab.shows("#keypad-area"));

    tab.press("Share result");
    let Some(Effect::CopyWords(line, _)) = tab.effects.pop() else { panic!("nothing was copied") };
    assert_eq!(line.to_string(), "Sudoku, 4 × 4 Easy. Solved in 00:10 with no hints.");
    tab.press("Next puzzle");
    assert!(tab.shows("#keypad-area") && !tab.shows("#how-to"));
}

#[test]
fn a_finished_house_gets_a_flourish() {
    let mut tab = Tab::small();
    tab.enter(4, 2);
    assert!(
        !tab.part("#tints").children.iter().any(|it| attribute(it, "class").unwrap() == "flourish")
    );
    tab.enter(5, 3);
    assert_eq!(tab.tinted("flourish"), [4, 5, 6, 7]);
}

#[test]
fn corner_marks_colours_and_the_bookmark_are_spoken_undone_saved_and_shared() {
    let mut tab = Tab::with(settings::Msg::Expert);
    tab.note(0, 2);
    tab.press("Corner");
    tab.enter(0, 4);
    tab.press("Colour");
    tab.enter(0, 1);
    tab.enter(6, 2);
    tab.menu("Set a bookmark");
    tab.press("Digit");
    tab.enter(1, 4);
    let names = |tab: &Tab| [tab.name(0), tab.name(6)];
    let guessed = ["Row 1, column 1, empty, notes 2, yellow", "Row 2, column 3, 4, given, purple"];
    assert_eq!(names(&tab), guessed);

    let moves = crate::app::saves::moves::encode(&tab.game().progress(false));
    for mut tab in [tab.reopen(), Tab::open(&format!("p={SMALL}&moves={moves}"))] {
        assert_eq!(names(&tab), guessed);
        tab.menu("Return to the bookmark");
        assert_eq!(tab.name(0), "Row 1, column 1, empty, notes 2, corner marks 4, yellow");
        assert_eq!(tab.line(), SMALL);
        tab.press("Undo");
        assert_eq!(names(&tab), guessed);
    }
}

#[test]
fn erase_takes_a_colour_last_and_the_modes_go_with_the_setting() {
    let mut tab = Tab::with(settings::Msg::Expert);
    tab.enter(0, 4);
    tab.send(play::Msg::Mode(Mode::Colour));
    tab.enter(0, 3);
    tab.send(settings::Msg::Expert(false));
    tab.press("Erase");
    assert_eq!(tab.name(0), "Row 1, column 1, empty, green");
    tab.press("Erase");
    assert_eq!(tab.name(0), "Row 1, column 1, empty");
}

#[test]
fn a_selection_grows_and_shrinks_and_a_double_click_takes_a_digits_cells() {
    let mut tab = Tab::with(settings::Msg::Expert);
    for motion in [Motion::Right, Motion::Right, Motion::Left] {
        tab.board(BoardCommand::Move { motion, extend: true });
    }
    assert_eq!(tab.selected(), [0, 1]);
    tab.tap(7);
    tab.tap_again(7);
    assert_eq!(tab.selected(), [7, 8]);
    tab.send(play::Msg::SelectAll);
    assert_eq!(tab.selected().len(), 16);
}

#[test]
fn a_double_tap_places_nothing_while_the_keys_give_colours_or_corner_marks() {
    for mode in [Mode::Colour, Mode::Corner] {
        let mut tab = Tab::with(settings::Msg::Expert);
        tab.note(0, 4);
        tab.send(play::Msg::Mode(mode));
        tab.tap(0);
        tab.tap_again(0);
        assert_eq!(tab.line(), SMALL);
    }
}

#[test]
fn the_how_to_line_and_help_follow_digit_first() {
    let mut tab = Tab::with(settings::Msg::DigitFirst);
    assert!(tab.text("#how-to").contains("Tap a digit, then its cells."));
    tab.press("How to play");
    let words = tab.text("#how-to") + &tab.text("#help-dialog");
    assert!(words.contains("A digit, then cells") && !words.contains("cell, then"), "{words}");
}

#[test]
fn check_finds_an_answer_that_was_struck_out_of_complete_candidates() {
    let mut filled = Tab::small();
    filled.menu("Fill in candidates");
    for mut tab in [Tab::with(settings::Msg::Automatic), filled] {
        tab.note(0, 3);
        tab.press("Check");
        assert_eq!(tab.text("#status"), "All correct so far.");
        tab.note(0, 4);
        tab.press("Check");
        assert_eq!(
            tab.text("#status"),
            "The right digit is struck out in 1 cell. Press Check again to see which."
        );
        tab.press("Check");
        assert_eq!((tab.cells_of_class("flagged"), tab.is_unaided()), (vec![0], false));
    }
    let mut tab = Tab::small();
    tab.enter(15, 2);
    [4, 4, 3].into_iter().for_each(|value| tab.note(0, value));
    tab.press("Check");
    assert_eq!(tab.text("#status"), "All correct so far.", "partial notes claim nothing");
}

#[test]
fn a_brief_message_goes_by_itself_and_a_refusal_stays_until_it_is_closed() {
    let mut tab = Tab::with(settings::Msg::DigitFirst);
    tab.enter(0, 4);
    tab.press("New Game");
    tab.wait(5);
    assert_eq!(tab.text("#status"), "Your last game is in Menu, My games.");
    tab.wait(1);
    assert_eq!(tab.text("#status"), "");

    tab.go(&format!("p={SMALL}"));
    tab.press("4");
    tab.tap(4);
    tab.wait(60);
    tab.press("Dismiss");
    assert_eq!(tab.text("#status"), "");
    tab.tap(11);
    assert_eq!(tab.line(), "4.....4112.4....", "the digit is still latched");
}

#[test]
fn a_magnified_board_pans_to_a_hint_once_and_ends_on_its_cell() {
    let mut tab = Tab::open("size=16&level=easy&seed=1");
    tab.press("Magnify the board");
    tab.press("Hint");
    tab.press("Show why");
    let Some(Effect::Pan(cells)) = tab.effects.pop() else { panic!("it did not pan") };
    tab.effects.clear();
    tab.wait(2);
    assert!(tab.effects.is_empty());
    tab.press("Apply");
    assert_eq!(cells.last().copied(), tab.game().board().last_placed());
}

#[test]
fn a_move_on_several_cells_counts_only_those_that_it_changes_and_undo_names_a_note() {
    let mut tab = Tab::small();
    let select_row = |tab: &mut Tab| {
        (4..8).for_each(|at| tab.board(BoardCommand::Select { cell: cell(at), extend: at > 4 }));
    };
    select_row(&mut tab);
    tab.board(BoardCommand::Enter { digit: digit(3), as_note: true });
    assert_eq!(tab.text("#announcer"), "Note 3 added. 2 cells.");
    tab.press("Undo");
    assert_eq!(tab.text("#announcer"), "Undone. Note 3 removed. 2 cells.");
    tab.enter(4, 2);
    select_row(&mut tab);
    tab.press("Erase");
    assert_eq!(tab.text("#announcer"), "Row 2, column 1 cleared.");
}

#[test]
fn a_result_is_not_said_to_be_copied_once_the_board_has_changed() {
    let mut tab = Tab::small();
    tab.solve();
    tab.send(play::Msg::Copied(true));
    assert!(tab.text("#hardest-step").contains("copied"));
    [play::Msg::Undo, play::Msg::Redo].into_iter().for_each(|msg| tab.send(msg));
    assert!(!tab.text("#hardest-step").contains("copied"));
}

#[test]
fn a_magnified_board_draws_back_for_a_proof_that_would_not_fit_unless_the_player_insists() {
    let mut tab = Tab::open("size=16&level=easy&seed=1");
    let is_magnified = |tab: &Tab| tab.attribute("#window", "data-magnified").is_some();
    tab.press("Magnify the board");
    ["Hint", "Show why"].into_iter().for_each(|name| tab.press(name));
    assert!(!is_magnified(&tab));
    tab.press("Apply");
    assert!(is_magnified(&tab));

    ["Hint", "Show why"].into_iter().for_each(|name| tab.press(name));
    assert!(!is_magnified(&tab));
    tab.send(pressed(&tab.part("#hint-magnify")).unwrap().clone());
    assert!(is_magnified(&tab));
}
