//! Elements as plain data. Text is only ever a [`Phrase`]: there is no way to give markup.

use std::any::Any;
use std::fmt::Display;
use std::ops::Deref;
use std::rc::Rc;

use super::control::Control;
use crate::words::Phrase;

/// An element. The fields are boxed so that the builder passes one pointer, which keeps the wasm small.
#[derive(Clone, Default)]
pub(crate) struct Node(Box<Parts>);

#[derive(Clone, Default)]
pub(crate) struct Parts {
    /// A node is patched only into one with the same tag, id and key. Otherwise it is made anew.
    pub tag: &'static str,
    pub id: &'static str,
    pub key: u32,
    /// `value` and `checked` stand for the live state of a form control.
    pub attributes: Vec<(&'static str, Phrase)>,
    /// A node has text or children, never both.
    pub text: Phrase,
    pub children: Vec<Node>,
    pub control: Option<Control>,
    plan: Option<Rc<dyn Plan>>,
}

/// Stands for attributes and contents that are costly to build and seldom change.
trait Plan: Any {
    fn fill(&self, node: Node) -> Node;

    fn equals(&self, other: &dyn Any) -> bool;
}

struct Planned<D> {
    data: D,
    fill: fn(&D, Node) -> Node,
}

impl<D: PartialEq + 'static> Plan for Planned<D> {
    fn fill(&self, node: Node) -> Node {
        (self.fill)(&self.data, node)
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref::<Self>().is_some_and(|other| self.data == other.data)
    }
}

impl Parts {
    pub fn attribute(&self, name: &str) -> Option<&Phrase> {
        self.attributes.iter().find(|(other, _)| *other == name).map(|(_, value)| value)
    }

    /// Whether both come from equal plans, and so need not be built to be compared.
    pub fn has_the_plan_of(&self, other: &Self) -> bool {
        matches!((&self.plan, &other.plan), (Some(ours), Some(theirs)) if ours.equals(&**theirs))
    }
}

impl Deref for Node {
    type Target = Parts;
    fn deref(&self) -> &Parts {
        &self.0
    }
}

pub(in crate::app) fn node(tag: &'static str) -> Node {
    Node(Box::new(Parts { tag, ..Parts::default() }))
}

impl Node {
    /// Leaves the rest of the element to `fill`, which runs only when `data` has changed.
    pub(in crate::app) fn planned<D: PartialEq + 'static>(
        mut self,
        data: D,
        fill: fn(&D, Self) -> Self,
    ) -> Self {
        self.0.plan = Some(Rc::new(Planned { data, fill }));
        self
    }

    /// The node's parts, with those that its plan stands for.
    pub fn into_parts(self) -> Box<Parts> {
        match self.plan.clone() {
            Some(plan) => plan.fill(self).0,
            None => self.0,
        }
    }

    /// The node with every plan in it carried out.
    #[cfg(all(test, not(target_arch = "wasm32")))]
    pub fn built(self) -> Self {
        let mut parts = self.into_parts();
        parts.children = parts.children.into_iter().map(Self::built).collect();
        Self(parts)
    }

    pub(in crate::app) fn id(mut self, id: &'static str) -> Self {
        self.0.id = id;
        self
    }

    pub(in crate::app) fn key(mut self, key: u32) -> Self {
        self.0.key = key;
        self
    }

    pub(in crate::app) fn control(mut self, control: Control) -> Self {
        self.0.control = Some(control);
        self
    }

    /// Sets an attribute that a player sees or hears.
    pub(in crate::app) fn worded(mut self, name: &'static str, value: Phrase) -> Self {
        self.0.attributes.push((name, value));
        self
    }

    pub(in crate::app) fn label(self, label: Phrase) -> Self {
        self.worded("aria-label", label)
    }

    pub(in crate::app) fn attr(self, name: &'static str, value: &str) -> Self {
        self.worded(name, Phrase::Verbatim(value.to_owned()))
    }

    pub(in crate::app) fn shown(self, name: &'static str, value: &dyn Display) -> Self {
        self.worded(name, Phrase::verbatim(value))
    }

    /// Sets an attribute to `true`, or leaves it out.
    pub(in crate::app) fn flag(self, name: &'static str, on: bool) -> Self {
        if on { self.attr(name, "true") } else { self }
    }

    pub(in crate::app) fn class(self, class: &str) -> Self {
        self.attr("class", class)
    }

    pub(in crate::app) fn visible(self, visible: bool) -> Self {
        self.flag("hidden", !visible)
    }

    /// Unlike `disabled`, this lets a button keep the focus.
    pub(in crate::app) fn enabled(self, enabled: bool) -> Self {
        self.flag("aria-disabled", !enabled)
    }

    pub(in crate::app) fn text(mut self, text: Phrase) -> Self {
        self.0.text = text;
        self
    }

    pub(in crate::app) fn child(mut self, child: Self) -> Self {
        self.0.children.push(child);
        self
    }

    pub(in crate::app) fn children(self, children: impl IntoIterator<Item = Self>) -> Self {
        children.into_iter().fold(self, Self::child)
    }
}
