//! Import.

use super::*;
use crate::app::{Upload, import};
use crate::core::{Level, Size, generate};

impl Tab {
    pub(super) fn paste(&mut self, text: &str) -> String {
        self.send(import::Msg::Upload(Upload::Bytes(text.into())));
        self.run_jobs();
        self.text("#import-verdict")
    }

    pub(super) fn draft(&self) -> String {
        let rows = self.part("#draft").children.clone();
        let value = |cell: &Node| attribute(cell, "data-value").filter(|value| !value.is_empty());
        rows.iter()
            .flat_map(|row| &row.children)
            .map(|cell| value(cell).unwrap_or(".".into()))
            .collect()
    }

    pub(super) fn marked(&self) -> Vec<usize> {
        let rows = self.part("#draft").children.clone();
        let cells = rows.iter().flat_map(|row| &row.children).enumerate();
        let is_marked = |cell: &Node| attribute(cell, "class").unwrap().contains("flagged");
        cells.filter(|(_, cell)| is_marked(cell)).map(|(index, _)| index).collect()
    }

    pub(super) fn type_givens(&mut self, cells: &str) {
        for cell in cells.chars() {
            match cell.to_digit(10) {
                Some(value) => {
                    self.board(BoardCommand::Enter { digit: digit(value as u8), as_note: false })
                }
                None => self.send(import::Msg::Blank),
            }
        }
    }

    fn next_puzzle(&mut self) {
        self.send(import::Msg::Next);
        self.run_jobs();
    }
}

#[test]
fn the_player_sees_the_grade_and_picks_from_a_collection_before_playing() {
    let mut tab = Tab::open("");
    let before = tab.line();
    assert!(tab.paste(&format!("{SMALL}\n{OTHER}")).starts_with("One solution. Level: Easy."));
    assert_eq!((tab.text("#import-count"), tab.line()), ("of 2".into(), before));

    tab.press("Next puzzle");
    tab.run_jobs();
    tab.press("Play");
    assert_eq!((tab.line(), tab.dialog()), (OTHER.into(), None));
}

#[test]
fn a_failed_import_names_the_cause_and_leaves_the_game_as_it_was() {
    for (text, cause) in [
        ("12.....3...4....", "no solution"),
        ("12..............", "several solutions"),
        ("1..1............", "row 1, column 1 and the 1 at row 1, column 4"),
        ("4123234112343412", "solved already"),
        ("Remember to buy milk.", "puzzle"),
    ] {
        let mut tab = Tab::small();
        tab.enter(0, 4);
        assert!(tab.paste(text).contains(cause), "{text}: {}", tab.text("#import-verdict"));
        tab.press("Play");
        assert_eq!(tab.line(), "4.....4112......");
    }
}

#[test]
fn givens_can_be_fixed_on_the_spot() {
    let mut tab = Tab::open("");
    assert!(tab.paste("......4.12......").contains("several solutions"));
    tab.enter(7, 4);
    assert_eq!(tab.text("#import-verdict"), "Sorry, it is already present in the row!");
    tab.enter(7, 1);
    tab.run_jobs();
    tab.press("Play");
    assert_eq!(tab.line(), SMALL);
}

#[test]
fn too_much_input_is_refused_with_no_job() {
    let mut tab = Tab::open("");
    tab.send(import::Msg::Upload(Upload::TooLarge));
    assert!(tab.text("#import-verdict").contains("16 MB"));
    assert!(tab.jobs.is_empty());
}

#[test]
fn typing_fills_along_the_row_and_erase_takes_back_the_last_cell() {
    let mut tab = Tab::open("");
    tab.menu("Import");
    tab.type_givens("53..7....6.4");
    tab.board(BoardCommand::Erase);
    tab.type_givens(".1");
    assert_eq!(tab.draft(), format!("{:.<81}", "53..7....6..1"));
}

#[test]
fn a_digit_that_clashes_shifts_no_other_and_stays_in_sight() {
    let mut tab = Tab::open("");
    tab.menu("Import");
    tab.type_givens("53..5....6..195.");
    tab.run_jobs();
    assert_eq!((tab.draft(), tab.marked()), (format!("{:.<81}", "53..5....6..195"), vec![0, 4]));
    assert!(tab.text("#import-verdict").contains("column 1 and the 5 at row 1, column 5"));
    tab.input("import-size", "4");
    tab.type_givens("172");
    assert_eq!(tab.draft(), format!("{:.<16}", "1.2"));
}

#[test]
fn a_collection_outlasts_a_stray_paste_another_puzzle_and_a_reload() {
    let mut tab = Tab::open("");
    tab.paste(&format!("{SMALL}\n{OTHER}"));
    tab.press("Next puzzle");
    tab.input("import-name", "Class 4");
    assert!(tab.paste("hello").ends_with("The grid is as it was."));
    tab.paste("......1421......");
    tab.press("Undo the last change");

    let mut tab = tab.reopen();
    tab.paste("hello");
    assert_eq!(tab.attribute("#import-number", "value").unwrap(), "2");
    tab.press("Play");
    assert_eq!(tab.line(), OTHER);
    tab.menu("Import");
    assert!(tab.text("#import-shelf").contains("Class 40 of 2 solved"));
}

#[test]
fn progress_outlasts_a_reload_or_is_said_to_be_gone() {
    for (padding, words, first) in
        [(0, "come along", "4"), (Upload::MAX_SHOWN, "Import it again", ".")]
    {
        let mut tab = Tab::open("");
        tab.paste(&format!("+4{}{}", &SMALL[1..], "\n".repeat(padding)));
        let mut tab = tab.reopen();
        tab.menu("Import");
        tab.run_jobs();
        assert!(tab.text("#import-verdict").contains(words), "{}", tab.text("#import-verdict"));
        tab.press("Play");
        assert_eq!(tab.line(), format!("{first}{}", &SMALL[1..]));
    }
}

#[test]
fn a_kept_collection_keeps_its_name_and_its_puzzles() {
    let (mut tab, both) = (Tab::open(""), format!("{SMALL}\n{OTHER}"));
    let kept = |tab: &Tab| {
        tab.disk.iter().find(|(key, _)| key.starts_with("collection:")).unwrap().1.clone()
    };
    tab.paste(&both);
    tab.input("import-name", "Class 4");
    tab.press("Play");
    let before = kept(&tab);
    for typed in ["", "......1421......"] {
        tab.paste(&both);
        tab.type_givens(typed);
        tab.run_jobs();
        tab.press("Play");
        assert_eq!((tab.dialog(), kept(&tab)), (None, before.clone()));
    }
}

#[test]
fn a_grid_without_givens_is_said_to_be_one() {
    assert!(Tab::open("").paste(&".".repeat(81)).contains("has no givens"));
}

#[test]
fn typed_givens_outlast_all_that_used_to_wipe_them() {
    let mut tab = Tab::open("");
    tab.menu("Import");
    tab.input("import-size", "4");
    tab.type_givens(SMALL);
    tab.input("import-text", "x");
    tab.run_jobs();
    tab.input("import-text", "");
    tab.paste("Remember to buy milk.");
    assert_eq!(tab.draft(), SMALL);

    tab.menu("Import");
    tab.run_jobs();
    tab.press("Play");
    assert_eq!(tab.line(), SMALL);
    tab.paste(&format!("{OTHER}\n1..4.4..2..3.3.."));
    tab.press("Next puzzle");

    for mut tab in [tab.reopen(), tab] {
        tab.menu("Import");
        tab.press("Undo the last change");
        assert_eq!((tab.draft(), tab.shows("#import-picker")), (SMALL.into(), false));
    }
}

#[test]
fn a_draft_that_is_no_puzzle_is_marked_where_it_goes_wrong() {
    let mut tab = Tab::open("");
    assert!(tab.paste("12.....3...4.1..").contains("Without any one of the marked givens"));
    assert_eq!(tab.marked(), [0, 7]);
    assert!(tab.paste("..343412..434321").contains("differ in the marked cells"));
    assert_eq!(tab.marked(), [0, 1, 8, 9]);
}

#[test]
fn what_was_skipped_is_listed_beside_what_was_read() {
    let mut tab = Tab::open("");
    let verdict = tab.paste(&format!("{SMALL}\n<b> {}", &OTHER[1..]));
    assert!(
        verdict.starts_with("One solution.")
            && verdict.ends_with("1 part of the text was skipped.")
    );
    let listed = tab.text("#import-skipped");
    assert!(listed.contains("On line 2, the puzzle has 15 cells") && listed.contains("<b> 1..4"));
}

#[test]
fn upright_boxes_are_taken_where_only_they_fit_and_asked_about_where_both_do() {
    let (mut turned, mut asked) = (0, 0);
    for seed in 0..100 {
        let wide = generate(Size::Six, Level::Easy, seed).unwrap().givens().to_string();
        let upright: String = (0..36).map(|cell| &wide[cell % 6 * 6 + cell / 6..][..1]).collect();
        let mut tab = Tab::small();
        if tab.paste(&upright).contains("Which does yours have?") {
            tab.press("Play");
            assert_eq!(tab.line(), SMALL);
            tab.press("Upright boxes");
            tab.run_jobs();
            asked += 1;
        } else {
            turned += 1;
        }
        tab.press("Play");
        assert_eq!(tab.line(), format!("{upright}~jigsaw-112233112233112233445566445566445566"));
    }
    assert!(turned > 0 && asked > 0, "{turned} turned, {asked} asked");
}

#[test]
fn the_question_of_boxes_outlasts_a_reload_and_next_puzzle_asks_it_too() {
    let either = ".5.13.....54.45..11..54.56.....21.6.";
    let asks = |tab: &Tab| tab.text("#import-verdict").contains("Which does yours have?");
    let mut tab = Tab::small();
    tab.paste(either);
    tab.paste(OTHER);
    tab.press("Undo the last change");
    tab.run_jobs();
    assert!(asks(&tab));
    let mut tab = tab.reopen();
    tab.menu("Import");
    tab.run_jobs();
    assert!(asks(&tab));

    tab.paste(&format!("{OTHER}\n{either}"));
    tab.press("Play");
    tab.solve();
    tab.next_puzzle();
    assert!(asks(&tab));
    tab.press("Upright boxes");
    tab.run_jobs();
    tab.press("Play");
    assert!(tab.line().starts_with(&format!("{either}~jigsaw")));
}

#[test]
fn text_that_is_no_puzzle_yet_outlasts_a_reload() {
    let mut tab = Tab::small();
    tab.menu("Import");
    for typed in ["53..7....6..195", "", &format!("{OTHER}\n53..7....6..195....98....6.8")] {
        tab.input("#import-text", typed);
        tab.run_jobs();
        tab = tab.reopen();
        tab.menu("Import");
        assert_eq!(tab.attribute("#import-text", "value").unwrap(), typed);
    }
    tab.paste("no puzzle");
    tab = tab.reopen();
    tab.menu("Import");
    assert_eq!(tab.attribute("#import-text", "value").unwrap(), "no puzzle");
}

#[test]
fn the_keypad_can_leave_a_cell_blank() {
    let mut tab = Tab::small();
    tab.menu("Import");
    tab.press("Leave blank");
    tab.type_givens("5");
    assert!(tab.draft().starts_with(".5."));
    assert_eq!(tab.text("#import-echo"), "Row 1, column 2 holds 5.");
}

#[test]
fn moves_are_said_to_be_back_only_if_they_are() {
    let mut tab = Tab::open("");
    for (entered, is_back) in [
        (SMALL.replacen('.', "+4", 1), false),
        (SMALL.replacen("..", ".+1", 1), false),
        (SMALL.into(), true),
    ] {
        tab.paste(&entered);
        tab.press("Play");
        assert_eq!(tab.text("#status").contains("Your moves on it are back"), is_back, "{entered}");
    }
}

#[test]
fn another_programs_entries_and_candidates_come_along() {
    let mut tab = Tab::open("");
    let line = include_str!("../../../tests/fixtures/imports/placed-line.txt");
    assert!(
        tab.paste(&line.replacen("..+6", ".+4+6", 1))
            .ends_with("Its entries and notes come along.")
    );
    tab.press("Play");
    assert!(tab.line().starts_with("..6..9.4.") && !tab.game().is_given(cell(2)));
    assert_eq!(tab.game().notes(0, 0), [1, 7]);
    assert!(tab.text("#status").contains("1 entry that came with this puzzle breaks a rule"));
}

#[test]
fn a_collection_is_kept_by_name_and_next_puzzle_goes_on_through_it() {
    let third = "......1421......";
    let mut tab = Tab::open("");
    let file = format!("{third}\n{SMALL}\n12..............\n{OTHER}");
    tab.send(import::Msg::Upload(Upload::File("club & co.txt".into(), file.into())));
    tab.run_jobs();
    tab.press("Next puzzle");
    tab.run_jobs();
    tab.press("Play");
    tab.solve();

    let mut tab = tab.reopen();
    tab.next_puzzle();
    assert_eq!(
        (tab.line(), tab.text("#status")),
        (OTHER.into(), "Puzzle 4 of 4 in club & co.txt.".into())
    );
    tab.solve();

    let mut tab = tab.reopen();
    tab.menu("Import");
    assert!(tab.text("#import-shelf").contains("club & co.txt2 of 4 solved"));
    tab.press("Open club & co.txt");
    tab.run_jobs();
    assert_eq!(tab.draft(), OTHER);
    assert!(tab.text("#import-verdict").ends_with("You have solved it before."));

    tab.press("Remove club & co.txt");
    assert!(!tab.disk.keys().any(|key| key.starts_with("collection:")));
    tab.press("Put back");
    tab.send(Msg::CloseDialog);
    tab.next_puzzle();
    assert_eq!(tab.line(), third);
    tab.solve();
    tab.next_puzzle();
    assert!(tab.text("#announcer").starts_with("New game"), "{}", tab.text("#announcer"));
}

#[test]
fn what_is_not_kept_of_a_collection_is_said() {
    let nine = generate(Size::Nine, Level::Easy, 1).unwrap().givens().to_string();
    let others = |count: usize| {
        (1..=count).map(|index| format!("\n{:.<76}{index:05}", "123456789")).collect::<String>()
    };
    let mut tab = Tab::small();
    for count in 1001..=1011 {
        tab.paste(&format!("{nine}\n{:.<77}{count}{}", "987654321", others(count)));
        tab.press("Play");
        let words = if count < 1011 { "Puzzles 1 to 1000 are kept" } else { "you have 10 already" };
        assert!(tab.text("#status").contains(words), "{}", tab.text("#status"));
    }
}

#[test]
fn typing_goes_on_where_it_was_after_a_reload() {
    let mut tab = Tab::open("");
    tab.menu("Import");
    tab.type_givens("53..7..");
    let mut tab = tab.reopen();
    tab.menu("Import");
    tab.type_givens("1");
    assert_eq!(tab.draft(), format!("{:.<81}", "53..7..1"));

    let mut tab = tab.reopen();
    tab.menu("Import");
    tab.press("Undo the last change");
    tab.type_givens("2");
    assert_eq!(tab.draft(), format!("{:.<81}", "53..7..2"));
}

#[test]
fn a_screen_reader_hears_a_verdict_only_when_it_changes() {
    let mut tab = Tab::open("");
    tab.menu("Import");
    let mut heard = Vec::new();
    for key in "53..7....6..195".chars() {
        tab.type_givens(&key.to_string());
        heard.push(tab.text("#import-news"));
        tab.run_jobs();
        heard.push(tab.text("#import-news"));
    }
    for length in 1..=OTHER.len() {
        tab.input("import-text", &OTHER[..length]);
        heard.push(tab.text("#import-news"));
        tab.run_jobs();
        heard.push(tab.text("#import-news"));
    }
    heard.dedup();
    let starts: Vec<_> = heard.iter().map(|words| words.split('.').next().unwrap()).collect();
    let expected = ["", "This puzzle has several solutions", "No puzzle was found", "One solution"];
    assert_eq!(starts, expected);
    assert_eq!(tab.attribute("#import-verdict", "aria-live"), None);
}

const THIRD: &str = "......1421......";

#[test]
fn a_repeated_or_damaged_puzzle_shifts_no_number() {
    let mut tab = Tab::open("");
    tab.paste(&[SMALL, SMALL, &OTHER[1..], OTHER, THIRD].join("\n"));
    tab.input("import-number", "3");
    assert!(tab.text("#import-verdict").starts_with("Puzzle 3 is missing"));
    tab.input("import-number", "2");
    tab.run_jobs();
    tab.press("Play");
    tab.solve();
    tab.next_puzzle();
    assert_eq!(tab.line(), OTHER);
    assert!(tab.text("#status").starts_with("Puzzle 4 of 5"), "{}", tab.text("#status"));
}

#[test]
fn next_puzzle_stays_in_the_collection_that_was_played() {
    for (earlier, later) in [(OTHER, THIRD), (THIRD, OTHER)] {
        let mut tab = Tab::open("");
        for second in [earlier, later] {
            tab.sleep(1);
            tab.paste(&format!("{SMALL}\n{second}"));
            tab.press("Play");
        }
        tab.solve();
        tab.next_puzzle();
        assert_eq!(tab.line(), later);
    }
}

#[test]
fn import_reopens_on_the_puzzle_reached_and_with_its_typo_mended() {
    for padding in [0, Upload::MAX_SHOWN] {
        let file = format!("......4.12......\n{OTHER}\n{THIRD}{}", "\n".repeat(padding));
        let mut tab = Tab::open("");
        tab.paste(&file);
        tab.enter(7, 1);
        tab.run_jobs();
        tab.press("Play");
        tab.solve();
        tab.next_puzzle();
        for mut tab in [tab.reopen(), tab] {
            tab.menu("Import");
            assert_eq!(tab.attribute("#import-number", "value").unwrap(), "2");
            assert_eq!(tab.draft(), OTHER);
            tab.press("Previous puzzle");
            assert_eq!(tab.draft(), SMALL);
            tab.paste(&file);
            assert_eq!(tab.draft(), SMALL);
        }
    }
}

#[test]
fn the_kept_part_of_a_large_collection_has_the_numbers_of_its_file() {
    let filler = (0..1100).map(|index| format!("{:.<76}{index:05}\n", "123456789"));
    let mut tab = Tab::open("");
    tab.paste(&format!("{}{SMALL}\n{OTHER}", filler.collect::<String>()));
    tab.input("import-number", "1101");
    tab.run_jobs();
    tab.press("Play");
    tab.solve();
    let mut tab = tab.reopen();
    tab.next_puzzle();
    assert!(tab.text("#status").starts_with("Puzzle 1102 of 1102"), "{}", tab.text("#status"));
}
