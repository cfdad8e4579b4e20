//! Back closes what lies over the game.

use super::*;

/// Goes back until nothing lies over the game, and gives the dialog on show after each step.
fn go_back(tab: &mut Tab) -> Vec<Option<&'static str>> {
    let layers = tab.model.view().layers;
    let step = |left| {
        tab.send(Msg::Back);
        assert_eq!(tab.model.view().layers, left);
        tab.dialog()
    };
    (0..layers).rev().map(step).collect()
}

#[test]
fn back_closes_any_dialog_and_leaves_the_game() {
    let mut tab = Tab::small();
    for name in ["Import", "Share", "Print", "My games", "Settings", "Daily"] {
        tab.menu(name);
        assert_eq!(go_back(&mut tab), [None], "{name}");
    }
    assert_eq!(tab.line(), SMALL);
}

#[test]
fn back_leaves_a_page_of_learn_by_the_way_that_led_to_it() {
    let mut tab = Tab::small();
    tab.press("Learn");
    tab.press("Walk through my puzzle");
    assert_eq!(go_back(&mut tab), [Some("learn-dialog"), None]);
    tab.go("learn=x-wing");
    assert_eq!(go_back(&mut tab), [None]);
}

#[test]
fn back_closes_a_dialog_before_the_lesson_under_it() {
    let mut tab = Tab::small();
    ["Hint", "Show why", "Menu"].into_iter().for_each(|name| tab.press(name));
    assert_eq!(go_back(&mut tab), [None, None]);
    assert_eq!(tab.text("#status"), "");
}
