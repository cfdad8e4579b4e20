//! An element beside what it shows, so that a change needs no search of the DOM.

use std::mem::{replace, take};

use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::browser::{self, document};
use crate::app::view::{Node, Parts};

const SVG: &str = "http://www.w3.org/2000/svg";

pub struct Mount {
    element: Element,
    /// Its children have moved to `children`.
    shown: Box<Parts>,
    children: Vec<Mount>,
}

impl Mount {
    /// Takes charge of an element of `index.html`.
    pub fn find(selector: &'static str) -> Option<Self> {
        Some(Self::new(browser::find(selector)?.into(), selector))
    }

    /// Takes charge of an element of `index.html`, and drops whatever is in it.
    pub fn find_emptied(selector: &'static str) -> Option<Self> {
        Self::find(selector).inspect(|mount| mount.element.set_text_content(None))
    }

    fn create(node: Node) -> Option<Self> {
        let element = match node.tag {
            "svg" | "path" | "polygon" | "text" => {
                document().create_element_ns(Some(SVG), node.tag)
            }
            tag => document().create_element(tag),
        };
        let mut mount = Self::new(element.ok()?, node.tag);
        mount.patch(node);
        Some(mount)
    }

    fn new(element: Element, tag: &'static str) -> Self {
        Self { element, shown: Box::new(Parts { tag, ..Parts::default() }), children: Vec::new() }
    }

    pub fn can_show(&self, node: &Node) -> bool {
        self.shown.key == node.key && self.shown.tag == node.tag
    }

    /// Makes the element show a node, and says whether that changed anything.
    pub fn patch(&mut self, node: Node) -> bool {
        if node.plan.is_some() && node.plan == self.shown.plan {
            return false;
        }
        let old = replace(&mut self.shown, node.into_parts());
        let is_new_text = old.text != self.shown.text;
        if is_new_text {
            self.element.set_text_content(Some(&self.shown.text));
            self.children.clear();
        }
        let has_changed =
            self.patch_children() || is_new_text || old.attributes != self.shown.attributes;
        if has_changed {
            // Attributes come last, as a select's value needs its options.
            self.patch_attributes(&old);
        }
        has_changed
    }

    fn patch_attributes(&self, old: &Parts) {
        let Self { element, shown: new, .. } = self;
        for (name, _) in old.attributes.iter().filter(|(name, _)| new.attribute(name).is_none()) {
            let _ = element.remove_attribute(name);
        }
        for (name, value) in &new.attributes {
            match *name {
                "value" if new.tag != "option" => set_live(element, name, &value.into()),
                "checked" => set_live(element, name, &(value == "true").into()),
                _ if old.attribute(name) != Some(value) => drop(element.set_attribute(name, value)),
                _ => {}
            }
        }
    }

    fn patch_children(&mut self) -> bool {
        let (mut done, mut has_changed) = (0, false);
        for node in take(&mut self.shown.children) {
            if let Some(gone) = self.children[done..].iter().position(|old| old.can_show(&node)) {
                has_changed |= self.remove_children(done, gone) | self.children[done].patch(node);
            } else {
                let Some(made) = Self::create(node) else { continue };
                let next = self.children.get(done).map(|next| &*next.element);
                let _ = self.element.insert_before(&made.element, next);
                self.children.insert(done, made);
                has_changed = true;
            }
            done += 1;
        }
        self.remove_children(done, self.children.len() - done) || has_changed
    }

    fn remove_children(&mut self, first: usize, count: usize) -> bool {
        self.children.drain(first..first + count).for_each(|gone| gone.element.remove());
        count > 0
    }

    /// Takes back all that the element was given.
    pub fn clear(mut self) {
        self.patch(Node::default());
    }
}

/// Setting a control to the value that it has would move its caret.
fn set_live(control: &Element, name: &str, value: &JsValue) {
    if browser::property(control, name) != *value {
        browser::set_property(control, name, value);
    }
}
