//! Typing and mending givens in Import.

use super::*;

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
