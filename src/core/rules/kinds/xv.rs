//! Two cells add up to 10 at an X, and to 5 at a V.

use super::prelude::*;

pub(crate) static XV: Kind = Kind {
    name: "xv",
    key: Key::List("xv"),
    shape: Shape::Edge,
    value: Value::Numeral,
    look: Look::Token(Token::Numeral),
    title: || say!(xv_title),
    noun: || say!(xv_noun),
    rule: |scope| match scope.may_have(&[&ALL_XV]) {
        true => say!(xv_rule),
        false => Phrase::sentences([say!(xv_rule), say!(marks_left_out)]),
    },
    asks: |clue, _| say!(xv_asks, sum = clue.number()),
    parts: |clue, setting| {
        Table::new(setting.size, |a, b| a + b == clue.number()).along(&clue.cells, 1)
    },
    ideas: &[
        Idea { id: "low-v", applies: |it| it.numbers == [5] && it.has_partners(0) },
        Idea {
            id: "no-half-x",
            applies: |it| {
                it.numbers == [10] && it.gone.only() == Digit::new(5) && it.has_partners(0)
            },
        },
        Idea { id: "xv-partner", applies: |it| it.is_the_rest() },
    ],
    dealt: Dealt::Drawn(18, |sketch, cell| {
        let edge = sketch.edge(cell, |a, b| a + b == 5 || a + b == 10)?;
        Some(Clue::new(&XV, edge).with(sketch.sum_of(&edge)))
    }),
};

/// Side neighbours with no letter make neither sum.
pub(crate) static ALL_XV: Kind = Kind {
    name: "allxv",
    key: Key::Negative("xv"),
    shape: Shape::Flag,
    value: Value::None,
    look: Look::Unmarked,
    title: || say!(allxv_title),
    noun: || say!(allxv_noun),
    rule: |_| say!(allxv_rule),
    asks: Clue::rule,
    parts: |_, setting| {
        Table::new(setting.size, |a, b| a + b != 5 && a + b != 10)
            .between(setting.unmarked_edges(&[&XV]))
    },
    ideas: &[],
    dealt: Dealt::Never,
};
