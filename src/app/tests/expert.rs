//! Colours, the help with cages, and shapes.

use super::browser::Browser;
use super::*;
use crate::app::settings;
use crate::core::{Game, Technique};

const TOOLS: &str = include_str!("../../../tests/fixtures/saves/version-3-tools.txt");

fn expert(address: &str) -> Tab {
    let mut tab = Tab::open(address);
    tab.run_jobs();
    tab.send(settings::Msg::Expert(true));
    tab
}

/// The game that a link with this one's progress gives.
fn shared(game: &Game) -> Game {
    crate::app::saves::game::replay(game.puzzle().clone(), game.progress(false)).unwrap()
}

#[test]
fn a_cell_takes_several_colours_and_a_note_one_of_them() {
    let mut tab = expert(&format!("p={SMALL}"));
    assert!(tab.find("#notes").is_none());
    tab.send(play::Msg::FillNotes);
    tab.press("Colour");
    assert_eq!(tab.text("#status"), "Hold a colour to use it on notes.");
    [1, 3].into_iter().for_each(|colour| tab.enter(0, colour));
    for (colour, values) in [(3, &[2, 4][..]), (2, &[4])] {
        tab.note(0, colour);
        values.iter().for_each(|&value| tab.enter(0, value));
    }
    let name = "Row 1, column 1, empty, notes 2 3 4, yellow, green, 4 in purple, 2 in green";
    assert_eq!([tab.name(0), tab.reopen().name(0)], [name; 2]);
    assert_eq!(shared(tab.game()).board().shades(cell(0)), tab.game().board().shades(cell(0)));
    tab.enter(0, 4);
    assert!(tab.name(0).ends_with("yellow, green, 2 in green"));
    tab.press("Undo");
    assert_eq!(tab.name(0), name);
    tab.press("Erase");
    assert_eq!(tab.name(0), "Row 1, column 1, empty, notes 2 3 4");
}

#[test]
fn a_brush_colours_notes_above_nine_by_taps_until_it_is_put_down() {
    let mut tab = expert("size=12&level=easy&seed=1");
    tab.send(settings::Msg::DigitFirst(true));
    let blank = tab.game().grid().blanks().first().unwrap();
    tab.note(blank.index(), 12);
    tab.press("Colour");
    tab.send(play::Msg::Keypad { digit: digit(9), as_note: true });
    tab.press("C");
    tab.board(BoardCommand::Tap(blank));
    assert!(tab.name(blank.index()).ends_with("notes C, C in grey"));
    tab.press("Colour");
    assert_eq!((tab.part("#keypad").children.len(), tab.text("#status")), (9, String::new()));
}

#[test]
fn marks_and_skills_of_two_tabs_add_up_and_go_in_a_backup() {
    let mut browser = Browser::small(2);
    browser.in_tab(0, |tab| tab.send(play::Msg::FillNotes));
    browser.deliver(1);
    for (index, technique) in [Technique::XWing, Technique::Pointing].into_iter().enumerate() {
        browser.in_tab(index, |tab| {
            let own = index as u8 + 2;
            tab.send(settings::Msg::Expert(true));
            tab.press("Colour");
            tab.enter(0, own);
            tab.note(0, own);
            tab.enter(0, own + 1);
            tab.send(play::Msg::ToggleSet(cell(index), digit(own).into()));
            tab.send(play::Msg::CountHint([technique].into_iter().collect()));
        });
    }
    assert_eq!(browser.line(), SMALL);
    let mut restored = Tab::small();
    restored.restore(&browser.tabs[0].backup());
    for tab in browser.tabs.iter_mut().chain([&mut restored]) {
        let name = "Row 1, column 1, empty, notes 2 3 4, purple, green, 3 in purple, 4 in green";
        assert_eq!((tab.name(0), tab.game().board().crossed_sets().len()), (name.into(), 2));
        assert_eq!(tab.model.session().details.shown.iter().count(), 2);
        assert_eq!(tab.skills(), ["PointingX-wing", ""]);
    }
}

#[test]
fn saved_colours_replay_as_they_did() {
    let mut tab = Tab::small();
    tab.restore(TOOLS);
    assert_eq!(tab.name(0), "Row 1, column 1, empty, notes 3 4, yellow, green, 4 in green");
    assert!(tab.name(1).ends_with("notes 1 3 4, purple"), "{}", tab.name(1));
    assert_eq!(tab.game().board().crossed_sets().len(), 1);
}

#[test]
fn pairs_lights_the_cells_with_two_candidates_and_follows_undo() {
    let mut tab = expert(&format!("p={SMALL}"));
    tab.press("Pairs");
    let bare = tab.tinted("two-notes");
    assert_eq!(bare, [2, 3, 4, 11, 12, 13]);
    [(0, 2), (0, 3), (2, 3)].into_iter().for_each(|(index, value)| tab.note(index, value));
    assert_eq!(tab.reopen().tinted("two-notes"), [0, 3, 4, 11, 12, 13]);
    (0..3).for_each(|_| tab.press("Undo"));
    assert_eq!(tab.tinted("two-notes"), bare);
    tab.press("Pairs");
    tab.press("Redo");
    assert_eq!(tab.game().notes(0, 0), [2]);
}

#[test]
fn a_killer_totals_a_selection_and_has_its_sets_crossed_out() {
    let mut tab = expert(&format!("p={SMALL}~killer-7_000104"));
    let grid = tab.game().grid().clone();
    let cage = grid.layout().cages()[0];
    let select = |tab: &mut Tab, count| {
        for (index, cell) in cage.cells.iter().take(count).enumerate() {
            tab.board(BoardCommand::Select { cell, extend: index > 0 });
        }
    };
    select(&mut tab, cage.cells.len());
    assert_eq!(tab.text("#rule"), "Selected: 7");
    select(&mut tab, 2);
    assert_eq!(tab.text("#rule"), "Selected: 0 + 2 empty cells");
    (0..4).for_each(|it| tab.board(BoardCommand::Select { cell: cell(it), extend: it > 0 }));
    assert_eq!(tab.text("#rule"), "Selected: 10");

    select(&mut tab, 1);
    tab.press("Sums");
    let set = crate::core::rules::sums::sets(grid.size(), cage.cells.len(), cage.sum)[0];
    tab.press(&crate::core::lesson::addition(set).to_string());
    assert_eq!(attribute(&tab.part("#rule").children[1], "aria-pressed").unwrap(), "true");
    assert_eq!(tab.reopen().game().board().crossed_sets(), [(cage.head(), set)]);
    assert_eq!(shared(tab.game()).board().crossed_sets(), [(cage.head(), set)]);
    tab.press("Undo");
    assert!(tab.game().board().crossed_sets().is_empty());
}

#[test]
fn shapes_stand_in_for_digits_on_small_boards_whose_rules_need_no_numbers() {
    let first_key =
        |tab: &Tab| tab.model.view().catalogue.word(&tab.part("#keypad").children[0].text);
    let mut tab = Tab::small();
    tab.send(settings::Msg::Shapes(true));
    assert_eq!(first_key(&tab), "●");
    assert!(tab.text("#paper").contains('★'));
    for (rules, key) in [("jigsaw", "●"), ("diagonal", "●"), ("killer", "1"), ("oddeven", "1")]
    {
        tab.go(&format!("size=6&level=easy&rules={rules}&seed=1"));
        assert_eq!(first_key(&tab), key, "{rules}");
    }
    tab.go("size=9&level=easy&seed=1");
    assert_eq!(first_key(&tab), "1");
    assert!(!tab.text("#paper").contains('★'));
}

#[test]
fn how_to_play_and_check_speak_of_shapes_where_they_stand_in_for_digits() {
    let mut tab = Tab::open("size=6&level=easy&seed=1");
    let slip = tab.wrong_digit(|_| true);
    tab.enter(slip.cell.index(), slip.digit.value());
    for (has_shapes, noun, other) in [(true, "shape", "digit"), (false, "digit", "shape")] {
        tab.send(settings::Msg::Shapes(has_shapes));
        tab.press("Check");
        assert!(tab.text("#status").starts_with(&format!("1 {noun} is wrong.")));
        assert!(tab.text("#how-to").contains(noun) && !tab.text("#how-to").contains(other));
    }
}
