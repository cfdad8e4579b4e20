//! Brings the DOM into line with a view, touching only what has changed since the last one.

use std::rc::Rc;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlDialogElement};

use super::browser::{self, document};
use super::mount::Mount;
use crate::app::ui::{Anchor, Control, View};
use crate::words::{Catalogue, Phrase};

pub const CURSOR: &str = "#board [tabindex='0']";
/// Elements that may hold the focus, though the player can no longer use it there.
const STALE_FOCUS: &str = "[hidden], [data-cell][tabindex='-1']";

pub struct Renderer {
    /// One for each of [`Anchor::ALL`].
    parts: Vec<Mount>,
    /// `None` until the first view.
    catalogue: Option<Rc<Catalogue>>,
    on_first_view: Option<Function>,
    title: Phrase,
    dialog: Option<&'static str>,
}

impl Renderer {
    /// Takes charge of the anchors of `index.html`, or names one that is missing.
    pub fn attach(on_first_view: Option<Function>) -> Result<Self, Anchor> {
        let find =
            |anchor: Anchor| document().get_element_by_id(anchor.id()).map(Mount::of).ok_or(anchor);
        let parts = Anchor::ALL.into_iter().map(find).collect::<Result<_, _>>()?;
        Ok(Self { parts, catalogue: None, on_first_view, title: Phrase::default(), dialog: None })
    }

    /// A phrase in the language that is on the screen.
    pub fn word(&self, phrase: &Phrase) -> String {
        self.catalogue.as_ref().map(|catalogue| catalogue.word(phrase)).unwrap_or_default()
    }

    pub fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    /// The controls of an element and of those around it, the innermost first.
    pub fn controls_at(&self, target: &Element) -> Vec<Control> {
        let mut controls = Vec::new();
        for part in &self.parts {
            part.collect_controls(target, &mut controls);
        }
        controls
    }

    /// Unless the focus is about to move anyway, it is kept off elements that go out of use.
    pub fn show(&mut self, view: View, is_focus_moving: bool) {
        let catalogue = &view.catalogue;
        let before = self.catalogue.replace(Rc::clone(catalogue));
        if before.is_some_and(|before| !Rc::ptr_eq(&before, catalogue)) {
            self.parts.iter().for_each(|part| part.reword(catalogue));
            self.title = Phrase::default();
        }
        let is_new_dialog = self.dialog != view.dialog;
        let focused =
            if is_new_dialog || is_focus_moving { None } else { document().active_element() };
        let mut is_focus_lost = false;
        // Closing, unlike removal, gives the focus back to where it was.
        if let Some(dialog) = self.dialog.filter(|_| is_new_dialog).and_then(dialog) {
            dialog.close();
            // One that an address opened has nowhere to give it back to.
            is_focus_lost = view.dialog.is_none()
                && browser::find(":is(header, main, footer) :focus:not(dialog *)").is_none();
        }
        for (mount, part) in self.parts.iter_mut().zip(view.parts) {
            mount.patch(part, catalogue);
        }
        if self.title != view.title {
            document().set_title(&catalogue.word(&view.title));
        }
        (self.title, self.dialog) = (view.title, view.dialog);
        focused.inspect(|focused| self.rescue_focus(focused));
        if is_focus_lost {
            browser::focus(CURSOR);
        }
        if let Some(dialog) = view.dialog.filter(|_| is_new_dialog).and_then(dialog) {
            let _ = dialog.show_modal();
        }
        if let Some(report) = self.on_first_view.take() {
            let _ = report.call0(&JsValue::NULL);
        }
    }

    fn rescue_focus(&self, focused: &Element) {
        if !focused.is_connected() || browser::closest(focused, STALE_FOCUS).is_some() {
            browser::focus(if self.has_dialog() { "#close" } else { CURSOR });
        } else if browser::closest(focused, "[data-expanded] #tools").is_some()
            && browser::is_invisible(focused)
        {
            // On a narrow screen a lesson takes the place of Hint.
            browser::focus("#hint-next, #hint-actions .primary, #offer button");
        }
    }
}

fn dialog(id: &str) -> Option<HtmlDialogElement> {
    Some(document().get_element_by_id(id)?.unchecked_into())
}
