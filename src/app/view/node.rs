//! Elements as plain data. Text is only ever text: there is no way to give markup.

use std::fmt::Display;
use std::ops::Deref;

use super::cell::{self, Look};
use super::controls::{self, Keypad};
use super::ruling;
use crate::app::model::Choice;
use crate::core::{Layout, Size};

/// An element to make, or with a tag of `#` and an id, changes to one in `index.html`.
///
/// The fields are boxed so that the builder passes one pointer, which keeps the wasm small.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Node(Box<Parts>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Parts {
    pub tag: &'static str,
    /// A node is patched only into one with the same tag and key. Otherwise it is made anew.
    pub key: u32,
    /// `value` and `checked` stand for the live state of a form control.
    pub attributes: Vec<(&'static str, String)>,
    /// A node has text or children, never both.
    pub text: String,
    pub children: Vec<Node>,
    pub plan: Option<Plan>,
}

/// Stands for attributes and contents that are costly to build and seldom change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Plan {
    Row(Vec<Look>),
    Cell(Look),
    Keypad(Box<Keypad>),
    Sizes(Size),
    Levels(Choice),
    Ruling(Layout),
}

impl Plan {
    fn build(&self) -> Node {
        match self {
            Self::Row(looks) => cell::row(looks),
            Self::Cell(look) => look.element(),
            Self::Keypad(keypad) => keypad.element(),
            Self::Sizes(chosen) => controls::size_select(*chosen),
            Self::Levels(choice) => controls::level_select(*choice),
            Self::Ruling(layout) => ruling::overlay(layout),
        }
    }
}

impl Parts {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(other, _)| *other == name).map(|(_, value)| value.as_str())
    }
}

impl Deref for Node {
    type Target = Parts;
    fn deref(&self) -> &Parts {
        &self.0
    }
}

#[inline(never)]
pub(super) fn node(tag: &'static str) -> Node {
    Node(Box::new(Parts { tag, ..Parts::default() }))
}

impl Node {
    pub(super) fn planned(mut self, plan: Plan) -> Self {
        self.0.plan = Some(plan);
        self
    }

    /// The node's parts, with those that its plan stands for.
    pub fn into_parts(self) -> Box<Parts> {
        let Some(plan) = &self.plan else { return self.0 };
        let mut parts = plan.build().0;
        (parts.tag, parts.key, parts.plan) = (self.tag, self.key, self.0.plan);
        parts
    }

    /// The node with every plan in it carried out.
    #[cfg(all(test, not(target_arch = "wasm32")))]
    pub fn built(self) -> Self {
        let mut parts = self.into_parts();
        parts.children = parts.children.into_iter().map(Self::built).collect();
        Self(parts)
    }

    #[inline(never)]
    pub(super) fn attr(mut self, name: &'static str, value: &str) -> Self {
        self.0.attributes.push((name, value.to_owned()));
        self
    }

    #[inline(never)]
    pub(super) fn shown(mut self, name: &'static str, value: &dyn Display) -> Self {
        self.0.attributes.push((name, value.to_string()));
        self
    }

    /// Sets an attribute to `true`, or leaves it out.
    #[inline(never)]
    pub(super) fn flag(self, name: &'static str, on: bool) -> Self {
        if on { self.attr(name, "true") } else { self }
    }

    pub(super) fn class(self, class: &str) -> Self {
        self.attr("class", class)
    }

    pub(super) fn visible(self, visible: bool) -> Self {
        self.flag("hidden", !visible)
    }

    /// Unlike `disabled`, this lets a button keep the focus.
    pub(super) fn enabled(self, enabled: bool) -> Self {
        self.flag("aria-disabled", !enabled)
    }

    pub(super) fn key(mut self, key: u32) -> Self {
        self.0.key = key;
        self
    }

    #[inline(never)]
    pub(super) fn text(mut self, text: &dyn Display) -> Self {
        self.0.text = text.to_string();
        self
    }

    #[inline(never)]
    pub(super) fn child(mut self, child: Self) -> Self {
        self.0.children.push(child);
        self
    }

    pub(super) fn children(self, children: impl IntoIterator<Item = Self>) -> Self {
        children.into_iter().fold(self, Self::child)
    }
}
