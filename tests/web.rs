//! The markup of `index.html`, driven through DOM events: `wasm-pack test --headless --chrome`.
#![cfg(all(feature = "page", target_arch = "wasm32"))]
#![cfg(test)]

use js_sys::Promise;
use sudoku_wasm::core::{Puzzle, grade};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::*;
use web_sys::{
    Document, Element, Event, EventInit, HtmlElement, HtmlSelectElement, KeyboardEvent,
    KeyboardEventInit, MouseEvent, MouseEventInit, Window,
};

wasm_bindgen_test_configure!(run_in_browser);

const MARKUP: &str = include_str!("../www/index.html");
/// Solved, it reads 4123 / 2341 / 1234 / 3412.
const SMALL: &str = "......4112......";

fn window() -> Window {
    web_sys::window().unwrap()
}

fn document() -> Document {
    window().document().unwrap()
}

fn find(selector: &str) -> HtmlElement {
    document().query_selector(selector).unwrap().expect(selector).unchecked_into()
}

fn text(selector: &str) -> String {
    find(selector).text_content().unwrap()
}

/// Opens the page as on a first visit.
fn open(fragment: &str) {
    window().local_storage().unwrap().unwrap().clear().unwrap();
    reopen(fragment);
}

fn reopen(fragment: &str) {
    // The test runner's own elements are in the body, so the page gets a holder beside them.
    if let Some(old) = document().get_element_by_id("root") {
        old.remove();
    }
    let holder = document().create_element("div").unwrap();
    holder.set_id("root");
    holder.set_inner_html(MARKUP.split_once("<body>").unwrap().1);
    document().body().unwrap().append_child(&holder).unwrap();
    let address = format!("#{fragment}");
    window().history().unwrap().replace_state_with_url(&JsValue::NULL, "", Some(&address)).unwrap();
    sudoku_wasm::__start_page(None, None, None).unwrap();
}

fn cells() -> Vec<Element> {
    let all = document().query_selector_all("[role=grid] > [role=row] > [role=gridcell]").unwrap();
    (0..all.length()).map(|index| all.get(index).unwrap().unchecked_into()).collect()
}

fn line() -> String {
    let symbol = |cell: &Element| {
        let value = cell.get_attribute("data-value").unwrap().parse().ok();
        value.and_then(|value| char::from_digit(value, 17)).unwrap_or('.').to_ascii_uppercase()
    };
    cells().iter().map(symbol).collect()
}

fn point_at(index: usize) {
    let init = MouseEventInit::new();
    init.set_bubbles(true);
    let event = MouseEvent::new_with_mouse_event_init_dict("pointerdown", &init).unwrap();
    cells()[index].dispatch_event(&event).unwrap();
}

fn press(key: &str) {
    let init = KeyboardEventInit::new();
    init.set_bubbles(true);
    init.set_key(key);
    let event = KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init).unwrap();
    document().active_element().unwrap().dispatch_event(&event).unwrap();
}

fn enter(index: usize, key: &str) {
    point_at(index);
    press(key);
}

fn choose(selector: &str, value: &str) {
    let select: HtmlSelectElement = find(selector).unchecked_into();
    select.set_value(value);
    let init = EventInit::new();
    init.set_bubbles(true);
    select.dispatch_event(&Event::new_with_event_init_dict("change", &init).unwrap()).unwrap();
}

fn puzzle() -> Puzzle {
    Puzzle::new(line().parse().unwrap()).unwrap()
}

async fn until(condition: impl Fn() -> bool) {
    for _ in 0..2000 {
        if condition() {
            return;
        }
        let pause = Promise::new(&mut |resolve, _| {
            window().set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, 5).unwrap();
        });
        pause.await.unwrap();
    }
    panic!("the page never got there");
}

#[wasm_bindgen_test]
fn the_board_has_its_roles_values_and_names() {
    open(&format!("p={SMALL}"));
    assert_eq!(line(), SMALL);
    let given = &cells()[6];
    assert_eq!(given.get_attribute("aria-readonly").unwrap(), "true");
    assert_eq!(given.get_attribute("aria-label").unwrap(), "Row 2, column 3, 4, given");
    assert!(!cells()[0].has_attribute("aria-readonly"));
}

#[wasm_bindgen_test]
fn each_refusal_shows_its_message_and_changes_nothing() {
    open(&format!("p={SMALL}"));
    for (index, key, message) in [
        (6, "2", "You cannot modify an initial value (in red)"),
        (6, "0", "You cannot modify an initial value (in red)"),
        (4, "4", "Sorry, it is already present in the row!"),
        (0, "1", "Sorry, it is already present in the column!"),
        (3, "4", "Sorry, it is already present in the 2x2 zone!"),
    ] {
        enter(index, key);
        assert_eq!(text("[role=status] strong"), message);
        assert_eq!(line(), SMALL);
    }
}

#[wasm_bindgen_test]
fn arrows_move_and_the_keypad_and_erase_act_on_the_cursor() {
    open(&format!("p={SMALL}"));
    enter(0, "ArrowRight");
    find("#keypad button").click();
    assert_eq!(line(), ".1....4112......");
    find("#erase").click();
    assert_eq!(line(), SMALL);
}

#[wasm_bindgen_test]
fn every_size_can_be_chosen_and_won() {
    open("");
    for side in [4, 6, 9, 12, 16] {
        choose("#size", &side.to_string());
        find("#new-game").click();
        let (givens, solution) = (line(), puzzle().solution().to_string().to_lowercase());
        assert_eq!(givens.len(), side * side);
        for (index, _) in givens.match_indices('.') {
            enter(index, &solution[index..=index]);
        }
        assert!(text("[role=status]").contains("brilliant"));
    }
}

#[wasm_bindgen_test]
fn a_game_and_its_history_come_back_from_storage() {
    open(&format!("p={SMALL}"));
    enter(0, "4");
    reopen("");
    assert_eq!(line(), "4.....4112......");
    find("#undo").click();
    assert_eq!(line(), SMALL);
}

#[wasm_bindgen_test]
async fn a_graded_game_is_made_even_with_no_worker() {
    open("");
    choose("#level", "hard");
    find("#new-game").click();
    until(|| document().get_element_by_id("waiting").is_none()).await;
    assert_eq!(text("#game-level"), "Hard");
    assert_eq!(grade(&puzzle()).level().name(), "hard");
}
