//! One listener for each type of event, and what keys and form controls say.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlElement, HtmlInputElement, KeyboardEvent};

use super::browser::{self, callback, document, property, target};
use super::inbox::{self, send};
use super::page::{Page, controls_at};
use super::{history, journal, picture, pointer, storage, transfer};
use crate::app::keys::{KeyPress, Keyboard};
use crate::app::saves::KEY_PREFIX;
use crate::app::ui::Control;
use crate::app::{Msg, StorageNews, play};

/// A handler gives up, with `None`, on an event that is not its business.
type Handler = fn(&Event) -> Option<()>;

const HANDLERS: &[(&str, Handler)] = &[
    ("click", pointer::click),
    ("contextmenu", pointer::context_menu),
    ("mousedown", pointer::mouse_down),
    ("pointerdown", pointer::down),
    ("pointermove", pointer::moved),
    ("pointerdown", picture::grab_corner),
    ("pointermove", picture::drag_corner),
    ("pointerup", |_| pointer::release()),
    ("pointercancel", |_| pointer::release()),
    ("focusin", pointer::focus_in),
    ("keydown", key_down),
    ("keyup", key_up),
    ("input", input),
    ("change", change),
    ("cancel", dialog_cancelled),
    ("close", |event| is_of_a_dialog(event).then(|| send(Msg::CloseDialog))),
    ("paste", transfer::paste),
    ("dragover", transfer::drag_over),
    ("drop", transfer::dropped),
    ("storage", stored),
    ("pageshow", page_shown),
    ("pagehide", page_hidden),
    ("popstate", stepped),
    ("visibilitychange", |_| tell(play::Msg::Visibility(!document().hidden()))),
];

const TICK_MILLIS: i32 = 1000;
const TAB_STOPS: &str =
    "dialog[open] :is(button, input, select, textarea, summary, [tabindex='0'])";

thread_local! {
    static KEYBOARD: RefCell<Keyboard> = RefCell::default();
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
    let tick = callback(|_| tick());
    let _ = window.set_interval_with_callback_and_timeout_and_arguments_0(&tick, TICK_MILLIS);
}

fn tell(msg: impl Into<Msg>) -> Option<()> {
    send(msg);
    Some(())
}

fn key_down(event: &Event) -> Option<()> {
    let keys: &KeyboardEvent = event.dyn_ref()?;
    let (key, code) = (keys.key(), keys.code());
    let in_dialog = Page::current()?.renderer.borrow().has_dialog();
    if in_dialog && key == "Tab" {
        return hold_focus(keys);
    }
    if in_dialog && key == "Escape" && !keys.is_composing() {
        event.prevent_default();
        return tell(Msg::CloseDialog);
    }
    if !keys.alt_key() && !matches!(&*key, "Enter" | " " | "F4") {
        pass_over_door(event);
    }
    // Fields take all keys, and Space presses a button that the keyboard went to.
    let presses =
        key == " " && !withhold_space(event) && target(event, "button, summary").is_some();
    if presses || target(event, "input, select, textarea").is_some() {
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
    let key = KEYBOARD.with_borrow(|keyboard| keyboard.press(press))?;
    // Whoever works by pointer looks at the board's cursor, and not at the focus.
    let region = if pointer::is_at_clicked_button(event) {
        browser::find("main")?.into()
    } else {
        target(event, if in_dialog { "dialog *" } else { "*" })?
    };
    let route = controls_at(&region)?.into_iter().find_map(|control| match control {
        Control::Keys(route) => Some(route),
        _ => None,
    })?;
    let msg = route(key)?;
    event.prevent_default();
    tell(msg)
}

/// A key that steps through a closed select chooses each option on its way. So an option that opens
/// a dialog is out of its reach, and is chosen only from the open list.
fn pass_over_door(event: &Event) -> Option<()> {
    let door = target(event, "select")?.query_selector("[data-door]").ok()??;
    browser::set_property(&door, "disabled", &true.into());
    let reopen =
        Closure::once_into_js(move || browser::set_property(&door, "disabled", &false.into()));
    browser::window().set_timeout_with_callback(reopen.unchecked_ref()).ok().map(drop)
}

fn key_up(event: &Event) -> Option<()> {
    let key = event.dyn_ref::<KeyboardEvent>()?.key();
    KEYBOARD.with_borrow_mut(|keyboard| keyboard.release(&key, event.time_stamp() as _));
    if key == " " {
        withhold_space(event);
    }
    Some(())
}

/// Keeps Space from repeating the last click, and says whether it had to.
fn withhold_space(event: &Event) -> bool {
    let is_withheld = pointer::is_at_clicked_button(event);
    if is_withheld {
        event.prevent_default();
    }
    is_withheld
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
    let field = target(event, "*")?;
    let Control::Type(typed) = *controls_at(&field)?.first()? else { return None };
    tell(typed(property(&field, "value").as_string()?))
}

fn change(event: &Event) -> Option<()> {
    let field = target(event, "*")?;
    match controls_at(&field)?.first()? {
        Control::Choose(options) => {
            tell(options.get(property(&field, "selectedIndex").as_f64()? as usize)?.clone())
        }
        Control::File(chosen) => {
            let chooser: HtmlInputElement = field.unchecked_into();
            transfer::read_file(&chooser.files()?.get(0)?, *chosen);
            // Otherwise the same file could not be chosen twice.
            chooser.set_value("");
            Some(())
        }
        _ => None,
    }
}

/// Android's Back reaches an open dialog in this way, and not through the history.
fn dialog_cancelled(event: &Event) -> Option<()> {
    is_of_a_dialog(event).then(|| event.prevent_default())?;
    tell(Msg::Back)
}

/// A file chooser fires `cancel` too.
fn is_of_a_dialog(event: &Event) -> bool {
    event.target().is_some_and(|target| property(&target, "tagName") == "DIALOG")
}

fn stepped(_: &Event) -> Option<()> {
    history::stepped();
    Some(())
}

fn tick() {
    inbox::send_all(vec![play::Msg::Tick.into(), StorageNews::Tick.into()]);
}

/// The value is read afresh, as the event's own may have been overwritten since.
fn stored(event: &Event) -> Option<()> {
    match property(event, "key").as_string() {
        Some(key) => tell(storage::news_of(key.strip_prefix(KEY_PREFIX)?.to_owned())?),
        // Storage was cleared.
        None => tell(StorageNews::HoldsAll(storage::entries())),
    }
}

/// A page kept for the Back button has missed every storage event meanwhile.
fn page_shown(event: &Event) -> Option<()> {
    property(event, "persisted")
        .is_truthy()
        .then(|| send(StorageNews::HoldsAll(storage::entries())))
}

fn page_hidden(_: &Event) -> Option<()> {
    tick();
    journal::flush();
    Some(())
}
