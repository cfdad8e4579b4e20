//! An element beside what it shows, so that a change needs no search of the DOM.

use std::mem::{replace, take};

use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::browser::{self, document};
use crate::app::ui::{Control, Node, Parts};
use crate::words::{Catalogue, Phrase};

const SVG: &str = "http://www.w3.org/2000/svg";
const SVG_TAGS: &[&str] = &["svg", "g", "path", "polygon", "polyline", "circle", "rect", "text"];

pub struct Mount {
    element: Element,
    /// Its children have moved to `children`.
    shown: Box<Parts>,
    children: Vec<Mount>,
}

impl Mount {
    pub fn of(element: Element) -> Self {
        Self { element, shown: Box::default(), children: Vec::new() }
    }

    fn create(node: Node, catalogue: &Catalogue) -> Self {
        let element = match node.tag {
            tag if SVG_TAGS.contains(&tag) => document().create_element_ns(Some(SVG), tag),
            tag => document().create_element(tag),
        };
        let mut mount = Self::of(element.expect_throw("a view has only well-formed tags"));
        if !node.id.is_empty() {
            mount.element.set_id(node.id);
        }
        mount.patch(node, catalogue);
        mount
    }

    fn can_show(&self, node: &Node) -> bool {
        (self.shown.key, self.shown.id, self.shown.tag) == (node.key, node.id, node.tag)
    }

    /// Adds the controls from `target` out to this element, and says whether it holds `target`.
    pub fn collect_controls(&self, target: &Element, controls: &mut Vec<Control>) -> bool {
        let holds_it = self.element.contains(Some(target));
        if holds_it {
            self.children.iter().any(|child| child.collect_controls(target, controls));
            controls.extend(self.shown.control.clone());
        }
        holds_it
    }

    /// Makes the element show a node, and says whether that changed anything.
    pub fn patch(&mut self, node: Node, catalogue: &Catalogue) -> bool {
        if node.has_the_plan_of(&self.shown) {
            return false;
        }
        let old = replace(&mut self.shown, node.into_parts());
        let is_new_text = old.text != self.shown.text;
        if is_new_text {
            self.element.set_text_content(Some(&catalogue.word(&self.shown.text)));
            self.children.clear();
        }
        let has_changed = self.patch_children(catalogue)
            || is_new_text
            || old.attributes != self.shown.attributes;
        if has_changed {
            // Attributes come last, as a select's value needs its options.
            self.patch_attributes(&old, catalogue);
        }
        has_changed
    }

    /// Puts all that the element and those within it say into another language.
    pub fn reword(&self, catalogue: &Catalogue) {
        if self.shown.text != Phrase::default() {
            self.element.set_text_content(Some(&catalogue.word(&self.shown.text)));
        }
        self.children.iter().for_each(|child| child.reword(catalogue));
        for (name, value) in &self.shown.attributes {
            if let Phrase::Message(..) | Phrase::List(..) = value {
                let _ = self.element.set_attribute(name, &catalogue.word(value));
            }
        }
    }

    fn patch_attributes(&self, old: &Parts, catalogue: &Catalogue) {
        let Self { element, shown: new, .. } = self;
        for (name, _) in old.attributes.iter().filter(|(name, _)| new.attribute(name).is_none()) {
            let _ = element.remove_attribute(name);
        }
        for (name, value) in &new.attributes {
            match *name {
                "value" if new.tag != "option" => {
                    set_live(element, name, &catalogue.word(value).into())
                }
                "checked" => set_live(element, name, &(*value == Phrase::from(true)).into()),
                _ if old.attribute(name) == Some(value) => {}
                _ => drop(element.set_attribute(name, &catalogue.word(value))),
            }
        }
    }

    fn patch_children(&mut self, catalogue: &Catalogue) -> bool {
        let (nodes, mut has_changed) = (take(&mut self.shown.children), false);
        let count = nodes.len();
        for (done, node) in nodes.into_iter().enumerate() {
            if let Some(gone) = self.children[done..].iter().position(|old| old.can_show(&node)) {
                has_changed |=
                    self.remove_children(done, gone) | self.children[done].patch(node, catalogue);
            } else {
                let made = Self::create(node, catalogue);
                let next = self.children.get(done).map(|next| &*next.element);
                let _ = self.element.insert_before(&made.element, next);
                self.children.insert(done, made);
                has_changed = true;
            }
        }
        self.remove_children(count, self.children.len() - count) || has_changed
    }

    fn remove_children(&mut self, first: usize, count: usize) -> bool {
        self.children.drain(first..first + count).for_each(|gone| gone.element.remove());
        count > 0
    }
}

/// Setting a control to the value that it has would move its caret.
fn set_live(control: &Element, name: &str, value: &JsValue) {
    if browser::property(control, name) != *value {
        browser::set_property(control, name, value);
    }
}
