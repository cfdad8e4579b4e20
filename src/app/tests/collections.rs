//! Collections that Import keeps, and going on through them.

use super::*;
use crate::app::{Upload, import};
use crate::core::{Level, Size, generate};

const THIRD: &str = "......1421......";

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
fn a_collection_is_kept_by_name_and_next_puzzle_goes_on_through_it() {
    let mut tab = Tab::open("");
    let file = format!("{THIRD}\n{SMALL}\n12..............\n{OTHER}");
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
    assert_eq!(tab.line(), THIRD);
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
