//! Import: what it says of a text, and what Play then opens.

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

    pub(super) fn next_puzzle(&mut self) {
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
fn too_much_input_is_refused_with_no_job() {
    let mut tab = Tab::open("");
    tab.send(import::Msg::Upload(Upload::TooLarge));
    assert!(tab.text("#import-verdict").contains("16 MB"));
    assert!(tab.jobs.is_empty());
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
fn a_grid_without_givens_is_said_to_be_one() {
    assert!(Tab::open("").paste(&".".repeat(81)).contains("has no givens"));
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
