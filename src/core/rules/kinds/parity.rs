//! A cell's digit is odd, or even.

use super::prelude::*;

pub(crate) static ODD: Kind = Kind {
    name: "odd",
    key: Key::List("odd"),
    shape: Shape::Cell,
    value: Value::None,
    look: Look::Token(Token::Disc),
    title: || say!(odd_title),
    noun: || say!(odd_noun),
    rule: |_| say!(odd_rule),
    asks: Clue::rule,
    parts: |clue, setting| vec![Part::Allowed(clue.head(), setting.digits(|it| it % 2 == 1))],
    ideas: &[Idea { id: "odd-only", applies: |it| it.reason == Reason::Placed }],
    dealt: Dealt::Drawn(16, |sketch, cell| {
        (sketch.digit(cell) % 2 == 1).then(|| Clue::new(&ODD, [cell]))
    }),
};

pub(crate) static EVEN: Kind = Kind {
    name: "even",
    key: Key::List("even"),
    shape: Shape::Cell,
    value: Value::None,
    look: Look::Token(Token::Square),
    title: || say!(even_title),
    noun: || say!(even_noun),
    rule: |_| say!(even_rule),
    asks: Clue::rule,
    parts: |clue, setting| vec![Part::Allowed(clue.head(), setting.digits(|it| it % 2 == 0))],
    ideas: &[Idea { id: "even-only", applies: |it| it.reason == Reason::Placed }],
    dealt: Dealt::Drawn(16, |sketch, cell| {
        sketch.digit(cell).is_multiple_of(2).then(|| Clue::new(&EVEN, [cell]))
    }),
};
