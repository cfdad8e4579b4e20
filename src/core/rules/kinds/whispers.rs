//! Neighbours on a line differ by at least its number.

use super::prelude::*;

pub(crate) static WHISPERS: Kind = Kind {
    name: "whispers",
    key: Key::List("whispers"),
    shape: Shape::Line(Path::Free),
    value: Value::Amount(usual_gap),
    look: Look::Line(Colour::Green, Stroke::Medium, [End::Plain, End::Plain]),
    title: || say!(whispers_title),
    noun: || say!(whispers_noun),
    rule: |size| say!(whispers_rule, gap = usual_gap(size)),
    asks: |clue, _| say!(whispers_asks, gap = clue.number()),
    parts: |clue, setting| {
        Table::new(setting.size, |a, b| a.abs_diff(b) >= clue.number()).along(&clue.cells, 1)
    },
};

/// That of a German whisper. A Dutch whisper has one less.
fn usual_gap(size: Size) -> usize {
    size.side().div_ceil(2)
}
