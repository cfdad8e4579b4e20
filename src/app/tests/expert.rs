//! Colours, the help with cages, and shapes.

use super::*;
use crate::app::settings;
use crate::core::Game;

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
fn a_cell_takes_several_colours_and_a_note_one_of_two_shades() {
    let mut tab = expert(&format!("p={SMALL}"));
    assert!(tab.find("#notes").is_none());
    tab.send(play::Msg::FillNotes);
    tab.press("Colour");
    [1, 3].into_iter().for_each(|colour| tab.enter(0, colour));
    [2, 4, 4].into_iter().for_each(|value| tab.note(0, value));
    let name = "Row 1, column 1, empty, notes 2 3 4, yellow, green, green notes 2, purple notes 4";
    assert_eq!([tab.name(0), tab.reopen().name(0)], [name; 2]);
    assert_eq!(shared(tab.game()).board().shades(cell(0)), tab.game().board().shades(cell(0)));
    tab.note(0, 4);
    assert!(tab.name(0).ends_with("green notes 2"));
    tab.press("Undo");
    assert_eq!(tab.name(0), name);
    tab.press("Erase");
    assert_eq!(tab.name(0), "Row 1, column 1, empty, notes 2 3 4");
}

#[test]
fn saved_colours_replay_as_they_did() {
    let mut tab = Tab::small();
    tab.restore(TOOLS);
    assert_eq!(tab.name(0), "Row 1, column 1, empty, notes 3 4, yellow, green, green notes 4");
    assert!(tab.name(1).ends_with("notes 1 3 4, purple"), "{}", tab.name(1));
    assert_eq!(tab.game().board().crossed_sets().len(), 1);
}

#[test]
fn cells_with_two_notes_can_be_lit() {
    let mut tab = expert(&format!("p={SMALL}"));
    tab.send(settings::Msg::Pairs(true));
    [(0, 2), (0, 3), (1, 3)].into_iter().for_each(|(index, value)| tab.note(index, value));
    assert_eq!(tab.reopen().tinted("two-notes"), [0]);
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
fn shapes_stand_in_for_digits_on_small_standard_boards_alone() {
    let first_key =
        |tab: &Tab| tab.model.view().catalogue.word(&tab.part("#keypad").children[0].text);
    let mut tab = Tab::small();
    tab.send(settings::Msg::Shapes(true));
    assert_eq!(first_key(&tab), "●");
    assert!(tab.text("#paper").contains('★'));
    tab.go("size=9&level=easy&seed=1");
    assert_eq!(first_key(&tab), "1");
    assert!(!tab.text("#paper").contains('★'));
}
