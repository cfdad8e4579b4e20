//! Buttons, fields and dialogs.

use super::control::Control;
use super::icon::Icon;
use super::labels;
use super::node::{Node, node};
use crate::app::{Msg, Upload};
use crate::core::{Level, Size};
use crate::words::{Phrase, say};

pub(in crate::app) fn text(tag: &'static str, text: Phrase) -> Node {
    node(tag).text(text)
}

pub(in crate::app) fn div(class: &str) -> Node {
    node("div").class(class)
}

/// A paragraph whose changes are read out.
pub(in crate::app) fn live(id: &'static str, words: Phrase) -> Node {
    text("p", words).id(id).attr("aria-live", "polite")
}

/// A button with nothing on it yet.
pub(in crate::app) fn bare_button(msg: impl Into<Msg>) -> Node {
    node("button").control(Control::Press(msg.into()))
}

pub(in crate::app) fn button(label: Phrase, msg: impl Into<Msg>) -> Node {
    bare_button(msg).text(label)
}

pub(in crate::app) fn icon_button(icon: Icon, label: Phrase, msg: impl Into<Msg>) -> Node {
    bare_button(msg).class("icon").label(label).child(icon.view())
}

/// A button with its icon over its name.
pub(in crate::app) fn tool(
    id: &'static str,
    icon: Icon,
    label: Phrase,
    msg: impl Into<Msg>,
) -> Node {
    bare_button(msg).id(id).child(icon.view()).child(text("span", label))
}

/// A select of options, each with the value that scripts know it by, its label and its message.
pub(in crate::app) fn select(chosen: &str, options: Vec<(String, Phrase, Msg)>) -> Node {
    let make = |(value, label, msg): (String, _, _)| (option(&value, label), msg);
    select_of(chosen, options.into_iter().map(make).collect())
}

pub(in crate::app) fn option(value: &str, label: Phrase) -> Node {
    text("option", label).attr("value", value)
}

/// A select of ready-made options, each with its message.
pub(in crate::app) fn select_of(chosen: &str, options: Vec<(Node, Msg)>) -> Node {
    let (mut select, mut messages) = (node("select").attr("autocomplete", "off"), Vec::new());
    for (option, msg) in options {
        select = select.child(option);
        messages.push(msg);
    }
    select.attr("value", chosen).control(Control::Choose(messages))
}

pub(in crate::app) fn size_select(chosen: Size, choose: fn(Size) -> Msg) -> Node {
    let option = |size: Size| (size.side().to_string(), labels::size(size), choose(size));
    select(&chosen.side().to_string(), Size::ALL.map(option).into())
}

pub(in crate::app) fn level_select(
    offered: &[Level],
    chosen: Level,
    choose: fn(Level) -> Msg,
) -> Node {
    let option = |&level: &Level| (level.name().to_owned(), level.into(), choose(level));
    select(chosen.name(), offered.iter().map(option).collect())
}

/// A field with its name above it.
pub(in crate::app) fn labelled(label: Phrase, field: Node) -> Node {
    node("label").child(text("span", label)).child(field)
}

/// A line with a checkbox, which sends `set` of its other state.
pub(in crate::app) fn checkbox(
    id: &'static str,
    label: Phrase,
    checked: bool,
    set: fn(bool) -> Msg,
) -> Node {
    switch(id, label, None, checked, set)
}

/// The same, and perhaps a sentence on what it does.
pub(in crate::app) fn switch<M: Into<Msg>>(
    id: &'static str,
    label: Phrase,
    about: Option<Phrase>,
    checked: bool,
    set: fn(bool) -> M,
) -> Node {
    let input = node("input").id(id).attr("type", "checkbox").shown("checked", &checked);
    let words =
        node("span").child(text("span", label)).children(about.map(|about| text("small", about)));
    node("label")
        .class("inline")
        .child(words)
        .child(input.control(Control::Press(set(!checked).into())))
}

/// An `input` of some `kind` that holds what the player typed.
pub(in crate::app) fn input(
    id: &'static str,
    kind: &str,
    value: &str,
    typed: fn(String) -> Msg,
) -> Node {
    let input = node("input").id(id).attr("type", kind).attr("autocomplete", "off");
    input.attr("value", value).control(Control::Type(typed))
}

pub(in crate::app) fn file_button(
    id: &'static str,
    label: Phrase,
    chosen: fn(Upload) -> Msg,
) -> Node {
    let input = node("input").id(id).class("unseen").attr("type", "file");
    labelled(label, input.control(Control::File(chosen))).class("button")
}

/// A modal dialog with its heading. It keeps keys from the game behind it.
pub(in crate::app) fn dialog(id: &'static str, title: Phrase) -> Node {
    let close = icon_button(Icon::CLOSE, say!(close), Msg::CloseDialog).id("close");
    let heading = div("heading").child(text("h2", title).id("dialog-heading")).child(close);
    let dialog = node("dialog").id(id).attr("aria-labelledby", "dialog-heading");
    dialog.control(Control::Keys(|_| None)).child(heading)
}
