use std::collections::HashSet;

use super::*;
use crate::app::learn;
use crate::core::Variant;
use crate::core::lesson::Subject;

fn dealt(tab: &Tab) -> Option<Variant> {
    tab.game().puzzle().layout().rules().dealt_as()
}

#[test]
fn every_variant_is_chosen_dealt_and_named_in_statistics() {
    let mut tab = Tab::small();
    for &variant in &Variant::ALL[1..] {
        tab.send(Msg::CloseDialog);
        tab.input("#rules", variant.name());
        tab.input("#level", "easy");
        tab.press("New Game");
        tab.run_jobs();
        assert_eq!(dealt(&tab), Some(variant));
        assert_eq!(tab.attribute("#rules", "value").unwrap(), variant.name());
        tab.solve();
    }
    let mut tab = tab.reopen();
    tab.menu("Statistics");
    for variant in &Variant::ALL[1..] {
        assert!(tab.text("#scores").contains(&format!("{} 9 × 9 Easy", variant.title())));
    }
}

#[test]
fn every_variant_is_named_in_my_games_and_states_its_rule_on_a_worksheet() {
    let mut tab = Tab::small();
    for &variant in &Variant::ALL[1..] {
        tab.go(&format!("level=easy&rules={}&seed=1", variant.name()));
        tab.run_jobs();
        let blank = tab.game().grid().blanks().first().unwrap();
        tab.enter(blank.index(), tab.game().puzzle().solution()[blank].unwrap().value());
        tab.menu("My games");
        assert!(tab.text("#games-dialog").contains(&format!("{} 9 × 9", variant.title())));
        tab.press("Close");

        tab.menu("Print");
        tab.input("#print-rules", variant.name());
        tab.input("#print-count", "1");
        tab.press("Make worksheets");
        tab.run_jobs();
        tab.press("Print worksheets");
        let rules = variant
            .kinds()
            .into_iter()
            .map(|kind| (kind.rule)(tab.game().grid().layout().scope()).to_string());
        assert!(rules.into_iter().all(|it| tab.text("#paper").contains(&it)), "{variant:?}");
        tab.send(Msg::CloseDialog);
    }
}

#[test]
fn sums_says_which_sandwich_is_whose() {
    let mut tab = Tab::open("p=......4112......~sandwich-0_00010203-2_0004080C");
    tab.press("Sums");
    tab.note(0, 4);
    assert_eq!(tab.text("#rule"), "Row 1: 0 = no digits · Column 1: 2 = 2");
}

#[test]
fn a_cell_between_an_x_and_a_v_is_told_which_asks_what() {
    let mut tab = Tab::open("size=9&level=easy&rules=xv&seed=1");
    tab.note(24, 4);
    assert_eq!(
        tab.text("#rule"),
        "The digits at the V add up to 5. The digits at the X add up to 10."
    );
}

#[test]
fn the_select_opens_the_gallery_where_a_tap_deals() {
    let mut tab = Tab::small();
    tab.input("#rules", "gallery");
    assert_eq!(tab.text("#dialog-heading"), "Kinds of Sudoku");
    let is_card = |node: &&Node| node.tag == "button" && text_of(node).contains("white dot");
    let shown = shown_within(tab.part("#learn-dialog"));
    tab.send(pressed(shown.iter().find(is_card).unwrap()).unwrap().clone());
    tab.run_jobs();
    assert_eq!((tab.dialog(), dealt(&tab)), (None, Some(Variant::Kropki)));
}

#[test]
fn every_variant_has_a_page_whose_ideas_can_be_practised_and_a_puzzle_to_try() {
    let mut tab = Tab::small();
    for &variant in &Variant::ALL[1..] {
        tab.go(&format!("learn={}", variant.name()));
        for subject in Subject::all_of(variant) {
            assert!(tab.text("#learn-dialog").contains(&subject.claim().to_string()));
        }
    }
    tab.go("learn=whispers");
    tab.press("Practise: No middle digit");
    assert_eq!(tab.text("#learn-dealing"), "Making a puzzle");
    tab.run_jobs();
    assert_eq!(tab.text("#dialog-heading"), "No middle digit");
    assert!(tab.text("#learn-caption").starts_with("A whisper has no 5"));
    tab.send(Msg::Back);
    assert_eq!(tab.text("#dialog-heading"), "Whispers");
    tab.press("Try an easy 6 × 6");
    tab.run_jobs();
    assert_eq!(dealt(&tab), Some(Variant::Whispers));
}

#[test]
fn practice_on_clues_does_not_recur() {
    for technique in ["unique-sum", "thermometer-range"] {
        let mut tab = Tab::open(&format!("learn={technique}"));
        let mut seen = HashSet::new();
        for _ in 0..30 {
            tab.send(learn::Msg::Practise);
            tab.run_jobs();
            assert!(seen.insert(text_of(&tab.part("#learn-frame"))));
        }
    }
}

#[test]
fn the_variant_of_the_day_opens_by_its_address_and_counts_as_a_daily() {
    let mut tab = Tab::open("daily=2027-01-31&level=variant");
    tab.run_jobs();
    let title = dealt(&tab).unwrap().title();
    tab.solve();
    assert!(tab.text("#status").contains(&format!("Daily {title}, 31 January 2027.")));
}
