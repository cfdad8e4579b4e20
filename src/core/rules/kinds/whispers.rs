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
    rule: |scope| match scope.may_number(&WHISPERS) {
        true => say!(whispers_numbered, gap = usual_gap(scope.size)),
        false => say!(whispers_rule, gap = usual_gap(scope.size)),
    },
    asks: |clue, _| say!(whispers_asks, gap = clue.number()),
    parts: |clue, setting| {
        Table::new(setting.size, |a, b| a.abs_diff(b) >= clue.number()).along(&clue.cells, 1)
    },
    ideas: &[
        Idea { id: "no-middle", applies: |it| it.has_partners(0) },
        Idea { id: "low-high", applies: swings },
        Idea { id: "one-partner", applies: |it| it.has_partners(1) },
    ],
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

/// A neighbour is known to be low or high, and keeps a digit of its own half from the cell. Under
/// a smaller gap, a line may pass through the middle instead.
fn swings(line: &Finding) -> bool {
    let low = DigitSet::first_n(line.side / 2);
    let high = DigitSet::first_n(line.side) - DigitSet::first_n(line.side.div_ceil(2));
    let neighbour =
        DigitSet::union((line.part.cells() - line.cell.into()).iter().map(line.options));
    let is_half = |half: DigitSet| neighbour.is_subset_of(half) && !(line.gone & half).is_empty();
    (line.is_by_a_digit() || line.reason == Reason::Candidates)
        && 2 * line.numbers[0] >= line.side
        && (is_half(low) || is_half(high))
}
