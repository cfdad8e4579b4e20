//! The tab's history: the game that a reload returns to, and an entry for each layer over that game.
//!
//! ```text
//! ... | another page | the game | a dialog | a page in the dialog |
//!          depth:         0          1               2
//!                     \------------- one stack ------------------/
//! ```
//!
//! Back within a stack closes a layer. A layer that is closed in any other way leaves its entry,
//! because a page can only drop one by a navigation, which would race with the player's. The next
//! layer uses that entry again, and Back passes through it.

use std::cell::{Cell, RefCell};

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::History;

use super::{browser, inbox};
use crate::app::{Location, Msg};

#[derive(Clone, Default)]
struct Entry {
    /// A random number that the entries of one stack share.
    stack: u32,
    depth: usize,
    game: Option<String>,
    address: String,
}

thread_local! {
    /// The entry that the tab is at. After a step it still tells where the tab came from.
    static CURRENT: RefCell<Entry> = RefCell::default();
    static LAYERS: Cell<usize> = const { Cell::new(0) };
}

/// Takes note of where the tab has come to.
pub fn arrive() -> Location {
    let entry = Entry::here();
    let raw = entry.address.split_once('#').map_or("", |(_, fragment)| fragment);
    let fragment = js_sys::decode_uri_component(raw).map_or_else(|_| raw.to_owned(), String::from);
    let remembered = entry.game.clone();
    CURRENT.set(entry);
    Location { fragment, remembered }
}

/// Notes the open game in the tab's entry, and perhaps gives the address another fragment.
pub fn remember(game: String, fragment: Option<String>) {
    CURRENT.with_borrow_mut(|entry| {
        entry.game = Some(game);
        if let Some(fragment) = fragment {
            entry.address = browser::address_without_fragment() + &fragment;
        }
        entry.replace();
    });
}

/// Sees to it that each layer has an entry. They are added as the layers open, because Chromium's
/// Back skips an entry that was added without a press.
pub fn cover(layers: usize) {
    LAYERS.set(layers);
    CURRENT.with_borrow_mut(|entry| {
        while entry.depth < layers {
            // The entry underneath may be a new address's, which has no state yet.
            entry.replace();
            entry.depth += 1;
            history().map(|history| history.push_state(&entry.state(), ""));
        }
    });
}

/// Follows Back, Forward, or a change of the fragment.
pub fn stepped() {
    let (left, reached) = (CURRENT.with_borrow(Clone::clone), Entry::here());
    if reached.stack != left.stack {
        return inbox::send(Msg::Navigated(arrive()));
    }
    let steps_back = left.depth.saturating_sub(reached.depth);
    // The game may have changed since the tab was last at this entry.
    CURRENT.set(Entry { depth: reached.depth, ..left });
    CURRENT.with_borrow(Entry::replace);
    if steps_back > 0 && LAYERS.get() == 0 {
        history().map(|history| history.go_with_delta(-1 - reached.depth as i32));
    } else {
        inbox::send_all(vec![Msg::Back; steps_back]);
    }
}

impl Entry {
    /// An entry that has no state of ours begins a new stack.
    fn here() -> Self {
        let state = history().and_then(|history| history.state().ok()?.dyn_into().ok());
        let state: Array = state.unwrap_or_default();
        Self {
            stack: state.get(0).as_f64().map_or_else(browser::fresh_seed, |stack| stack as u32),
            depth: state.get(1).as_f64().unwrap_or_default() as usize,
            game: state.get(2).as_string(),
            address: browser::window().location().href().unwrap_or_default(),
        }
    }

    fn state(&self) -> JsValue {
        Array::of3(&self.stack.into(), &self.depth.into(), &self.game.as_deref().into()).into()
    }

    fn replace(&self) {
        history().map(|it| it.replace_state_with_url(&self.state(), "", Some(&self.address)));
    }
}

fn history() -> Option<History> {
    browser::window().history().ok()
}
