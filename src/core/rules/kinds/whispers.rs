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
    dealt: Dealt::Drawn(9, |sketch, end| {
        let gap = usual_gap(sketch.size);
        let swings = |digits: &[usize], _| digits.windows(2).all(|it| it[0].abs_diff(it[1]) >= gap);
        Some(Clue::new(&WHISPERS, sketch.line(end, 3..=7, &swings)?).with(gap))
    }),
};

/// That of a German whisper. A Dutch whisper has one less.
fn usual_gap(size: Size) -> usize {
    size.side().div_ceil(2)
}
