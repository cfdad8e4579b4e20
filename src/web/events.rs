//! One listener for each type of event, which turns it into a message.

use std::cell::{Cell as Slot, RefCell};

use wasm_bindgen::prelude::*;
use web_sys::{
    ClipboardEvent, DragEvent, Element, Event, HtmlElement, HtmlInputElement, KeyboardEvent,
    MouseEvent,
};

use super::browser::{self, callback, closest, document, property};
use super::page::{self, send};
use super::transfer;
use crate::app::keys::{KeyPress, Keyboard};
use crate::app::saves::KEY_PREFIX;
use crate::app::{BoardCommand, Command, Msg, Upload};
use crate::core::Cell;

/// A handler gives up, with `None`, on an event that is not its business.
type Handler = fn(&Event) -> Option<()>;

const HANDLERS: &[(&str, Handler)] = &[
    ("click", click),
    ("pointerdown", pointer_down),
    ("pointermove", pointer_move),
    ("focusin", focus_in),
    ("keydown", key_down),
    ("keyup", key_up),
    ("input", input),
    ("change", change),
    ("cancel", dialog_closed),
    ("close", dialog_closed),
    ("paste", paste),
    ("dragover", drag_over),
    ("drop", dropped),
    ("storage", stored),
    ("pageshow", page_shown),
    ("pagehide", |_| tell(Msg::Tick)),
    ("popstate", |_| tell(Msg::Navigated(browser::location()))),
    ("visibilitychange", |_| tell(Msg::Visibility(!document().hidden()))),
];

const TICK_MILLIS: i32 = 1000;
/// In pixels: more than a finger slips in a tap, and less than a cell, so a fast drag skips none.
const DRAG_STEP: i32 = 10;
/// Any cell but the cursor's.
const OTHER_CELL: &str = "[data-cell][tabindex='-1']";
const TAB_STOPS: &str =
    "dialog[open] :is(button, input, select, textarea, summary, [tabindex='0'])";

thread_local! {
    static KEYBOARD: RefCell<Keyboard> = RefCell::default();
    /// How far a drag that began on a cell has got.
    static DRAGGED_TO: Slot<Option<(i32, i32)>> = const { Slot::new(None) };
}

pub fn listen() {
    let window = browser::window();
    for &(name, handler) in HANDLERS {
        let listener = callback(move |event| {
            handler(event.unchecked_ref());
        });
        // Capturing also catches events that do not bubble, such as a dialog's.
        let _ = window.add_event_listener_with_callback_and_bool(name, &listener, true);
    }
    let tick = callback(|_| send(Msg::Tick));
    let _ = window.set_interval_with_callback_and_timeout_and_arguments_0(&tick, TICK_MILLIS);
}

fn tell(msg: Msg) -> Option<()> {
    send(msg);
    Some(())
}

fn tell_board(command: BoardCommand) -> Option<()> {
    tell(Msg::Command(Command::Board(command)))
}

/// The event's target, or its nearest ancestor, that matches the selector.
fn target(event: &Event, selector: &str) -> Option<Element> {
    closest(&event.target()?.dyn_into().ok()?, selector)
}

fn cell_of(element: &Element) -> Option<Cell> {
    let index: u8 = closest(element, "[data-cell]")?.get_attribute("data-cell")?.parse().ok()?;
    Some(Cell::from_index(index.into()))
}

fn click(event: &Event) -> Option<()> {
    if let Some(button) = target(event, "[data-command]:not([aria-disabled])") {
        return tell(Msg::Command(Command::of_button(&button.get_attribute("data-command")?)?));
    }
    // Assistive technology clicks with no pointer.
    let cell = cell_of(&target(event, "*")?).filter(|_| property(event, "detail") == 0)?;
    tell_board(BoardCommand::Select { cell, extend: false })
}

fn pointer_down(event: &Event) -> Option<()> {
    let pointer: &MouseEvent = event.unchecked_ref();
    // A second finger means a pinch.
    let is_main = pointer.button() == 0 && property(event, "isPrimary") != false;
    let cell = cell_of(&target(event, "*")?).filter(|_| is_main);
    DRAGGED_TO.set(cell.map(|_| (pointer.client_x(), pointer.client_y())));
    let extend = pointer.shift_key() || pointer.ctrl_key() || pointer.meta_key();
    tell_board(BoardCommand::Select { cell: cell?, extend })
}

fn pointer_move(event: &Event) -> Option<()> {
    let pointer: &MouseEvent = event.unchecked_ref();
    let from = DRAGGED_TO.take().filter(|_| pointer.buttons() == 1)?;
    let (dx, dy) = (pointer.client_x() - from.0, pointer.client_y() - from.1);
    let steps = dx.abs().max(dy.abs()) / DRAG_STEP;
    DRAGGED_TO.set(Some(if steps > 0 { (from.0 + dx, from.1 + dy) } else { from }));
    for step in 1..=steps {
        // A touch reports the element it began on, not the one under it.
        let (x, y) = (from.0 + dx * step / steps, from.1 + dy * step / steps);
        let under = document().element_from_point(x as f32, y as f32);
        if let Some(cell) = under.and_then(|it| cell_of(&closest(&it, OTHER_CELL)?)) {
            tell_board(BoardCommand::Select { cell, extend: true });
        }
    }
    Some(())
}

fn focus_in(event: &Event) -> Option<()> {
    tell_board(BoardCommand::Focused(cell_of(&target(event, OTHER_CELL)?)?))
}

fn key_down(event: &Event) -> Option<()> {
    let keys: &KeyboardEvent = event.dyn_ref()?;
    let (key, code) = (keys.key(), keys.code());
    let in_dialog = page::current()?.has_dialog();
    if in_dialog && key == "Tab" {
        return hold_focus(keys);
    }
    if target(event, "input, select, textarea").is_some() {
        return None;
    }
    let press = KeyPress {
        key: &key,
        code: &code,
        shift: keys.shift_key(),
        control: keys.ctrl_key() || keys.meta_key(),
        alt: keys.alt_key(),
        num_lock: keys.get_modifier_state("NumLock"),
        repeat: keys.repeat(),
        at: event.time_stamp() as _,
    };
    let command = KEYBOARD.with_borrow(|keyboard| keyboard.press(press))?;
    let is_for_draft =
        || matches!(command, Command::Board(_)) && target(event, ".editor").is_some();
    if in_dialog && !is_for_draft() {
        return None;
    }
    event.prevent_default();
    tell(Msg::Command(command))
}

fn key_up(event: &Event) -> Option<()> {
    let key = event.dyn_ref::<KeyboardEvent>()?.key();
    KEYBOARD.with_borrow_mut(|keyboard| keyboard.release(&key, event.time_stamp() as _));
    Some(())
}

/// Wraps Tab around a dialog. Left alone, it would go on to the browser's own controls.
fn hold_focus(tab: &KeyboardEvent) -> Option<()> {
    let all = document().query_selector_all(TAB_STOPS).ok()?;
    let stops = (0..all.length()).filter_map(|index| all.get(index));
    let stops = stops.map(JsCast::unchecked_into::<HtmlElement>);
    let mut stops = stops.filter(|stop| stop.offset_parent().is_some());
    let first = stops.next()?;
    let last = stops.next_back().unwrap_or_else(|| first.clone());
    let (end, other_end) = if tab.shift_key() { (first, last) } else { (last, first) };
    if document().active_element()? == *end {
        tab.prevent_default();
        other_end.focus().ok()?;
    }
    Some(())
}

fn input(event: &Event) -> Option<()> {
    report_value(&target(event, "textarea, input:not([type='file'])")?)
}

fn change(event: &Event) -> Option<()> {
    let Some(chooser) = target(event, "[type='file']") else {
        return report_value(&target(event, "select")?);
    };
    let chooser: HtmlInputElement = chooser.unchecked_into();
    let message = if chooser.id() == "restore-file" { Msg::Restore } else { Msg::Import };
    transfer::read_file(&chooser.files()?.get(0)?, message);
    // Otherwise the same file could not be chosen twice.
    chooser.set_value("");
    Some(())
}

fn report_value(control: &Element) -> Option<()> {
    let value = if property(control, "type") == "checkbox" {
        property(control, "checked").is_truthy().to_string()
    } else {
        property(control, "value").as_string()?
    };
    tell(Msg::Input { id: control.id(), value })
}

fn dialog_closed(event: &Event) -> Option<()> {
    // A file chooser fires `cancel` too, and `close` comes late, when another dialog may be open.
    let is_dialog = property(&event.target()?.into(), "tagName") == "DIALOG";
    let is_current = event.type_() == "cancel" || browser::find("dialog[open]").is_none();
    (is_dialog && is_current).then(|| send(Msg::Command(Command::CloseDialog)))
}

fn paste(event: &Event) -> Option<()> {
    let pasted = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?;
    let fits = (1..=Upload::MAX_SHOWN).contains(&(transfer::text_of(&pasted).length() as usize));
    let is_typing = target(event, "#print-dialog input, #import-number").is_some();
    if is_typing || (fits && target(event, "#import-text").is_some()) {
        return None;
    }
    event.prevent_default();
    transfer::import(&pasted);
    Some(())
}

fn drag_over(event: &Event) -> Option<()> {
    event.prevent_default();
    Some(())
}

fn dropped(event: &Event) -> Option<()> {
    event.prevent_default();
    transfer::import(&event.unchecked_ref::<DragEvent>().data_transfer()?);
    Some(())
}

/// The value is read afresh, as the event's own may have been overwritten since.
fn stored(event: &Event) -> Option<()> {
    let key = property(event, "key").as_string()?.strip_prefix(KEY_PREFIX)?.to_owned();
    let news = page::current()?.storage.borrow().news_of(key)?;
    tell(news)
}

/// A page kept for the Back button has missed every storage event meanwhile.
fn page_shown(event: &Event) -> Option<()> {
    let page = page::current().filter(|_| property(event, "persisted").is_truthy())?;
    let entries = page.storage.borrow().entries();
    let news = entries.into_iter().filter_map(|(key, _)| page.storage.borrow().news_of(key));
    page::send_all(news.collect());
    Some(())
}
