//! The digits on an arrow add up to its bulb.

use super::prelude::*;

/// A bulb of several cells reads as a number, left to right or downward.
pub(crate) static ARROW: Kind = Kind {
    name: "arrow",
    key: Key::List("arrow"),
    shape: Shape::Arrow,
    value: Value::OfShape,
    look: Look::Arrow,
    title: || say!(arrow_title),
    noun: || say!(arrow_noun),
    rule: |_| say!(arrow_rule),
    asks: |clue, scope| if clue.number() == 1 { clue.rule(scope) } else { say!(arrow_asks) },
    parts: |clue, _| {
        let (bulb, shaft) = clue.cells.split_at(clue.number());
        let figures = bulb.iter().rev().copied().zip([-1, -10, -100]);
        vec![Part::Sum(Sum::new(shaft.iter().map(|&cell| (cell, 1)).chain(figures), 0))]
    },
    ideas: &[
        Idea {
            id: "high-circle",
            applies: |it| is_plain(it) && it.cell == it.cells[0] && it.is_too_low(),
        },
        Idea {
            id: "low-shaft",
            applies: |it| is_plain(it) && it.cell != it.cells[0] && it.is_too_high(),
        },
        Idea { id: "arrow-rest", applies: |it| it.is_the_rest() },
    ],
    dealt: Dealt::Drawn(10, |sketch, bulb| {
        let line = sketch.line(bulb, 3..=5, &|digits, length| {
            let shaft: usize = digits[1..].iter().sum();
            if digits.len() < length { shaft < digits[0] } else { shaft == digits[0] }
        })?;
        Some(Clue::new(&ARROW, line).with(1))
    }),
};

/// The two ends add up to the same as the cells between.
pub(crate) static DOUBLE_ARROW: Kind = Kind {
    name: "doublearrow",
    key: Key::List("doublearrow"),
    shape: Shape::Line(Path::Reversible),
    value: Value::None,
    look: Look::Line(Colour::Grey, Stroke::Double, [End::Circle, End::Circle]),
    title: || say!(doublearrow_title),
    noun: || say!(doublearrow_noun),
    rule: |_| say!(doublearrow_rule),
    asks: Clue::rule,
    parts: |clue, _| {
        let (ends, between) = ends_and_between(clue);
        Sum::all_equal(&[between.to_vec(), ends.to_vec()])
    },
    ideas: &[],
    dealt: Dealt::Never,
};

/// Whether an arrow has one circle, and several cells that add up to it.
fn is_plain(arrow: &Finding) -> bool {
    arrow.numbers == [1] && arrow.cells.len() > 2
}
