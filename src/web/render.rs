//! Brings the DOM into line with a view, touching only what has changed since the last one.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlDialogElement};

use super::browser::{self, document};
use super::mount::Mount;
use crate::app::view::{Node, View};

/// Elements that may hold the focus, though the player can no longer use it there.
const STALE_FOCUS: &str = "[hidden], [data-cell][tabindex='-1']";

#[derive(Default)]
pub struct Renderer {
    parts: Vec<Mount>,
    dialog: Option<&'static str>,
}

impl Renderer {
    /// Unless the focus is about to move anyway, it is kept off elements that go out of use.
    pub fn show(&mut self, view: View, is_focus_moving: bool) {
        let is_new_dialog = self.dialog != view.dialog;
        let focused =
            if is_new_dialog || is_focus_moving { None } else { document().active_element() };
        if let Some(dialog) = self.dialog.filter(|_| is_new_dialog).and_then(dialog) {
            dialog.close();
        }
        self.patch_parts(view.parts);
        self.dialog = view.dialog;
        focused.inspect(|focused| self.rescue_focus(focused));
        if let Some(dialog) = view.dialog.filter(|_| is_new_dialog).and_then(dialog) {
            let _ = dialog.show_modal();
        }
    }

    fn patch_parts(&mut self, parts: Vec<Node>) {
        let mut before = std::mem::take(&mut self.parts);
        // Parts keep their order, so the one that is wanted is nearly always the cheapest to remove.
        before.reverse();
        for part in parts {
            let known = before.iter().rposition(|mount| mount.can_show(&part));
            let mount = known.map(|at| before.remove(at)).or_else(|| Mount::find(part.tag));
            if let Some(mut mount) = mount {
                mount.patch(part);
                self.parts.push(mount);
            }
        }
        before.into_iter().for_each(Mount::clear);
    }

    fn rescue_focus(&self, focused: &Element) {
        if !focused.is_connected() || browser::closest(focused, STALE_FOCUS).is_some() {
            browser::focus(match self.dialog {
                None => "#board [tabindex='0']",
                Some(_) => "dialog[open] [data-command='close']",
            });
        }
    }
}

/// Fills an element afresh, with something too large to compare on every change.
pub fn replace(part: Node) {
    if let Some(mut mount) = Mount::find_emptied(part.tag) {
        mount.patch(part);
    }
}

fn dialog(id: &str) -> Option<HtmlDialogElement> {
    Some(document().get_element_by_id(id)?.unchecked_into())
}
