//! A cell's digit is one of those that the setter has marked in it.

use super::prelude::*;

pub(crate) static PENCILMARK: Kind = Kind {
    name: "pencilmark",
    key: Key::OfCell("givenPencilMarks"),
    shape: Shape::Cell,
    value: Value::DigitSet,
    look: Look::Token(Token::Digits),
    title: || say!(pencilmark_title),
    noun: || say!(pencilmark_noun),
    rule: |_| say!(pencilmark_rule),
    asks: |clue, _| say!(pencilmark_asks, digits = Phrase::or(clue.digits())),
    parts: |clue, _| vec![Part::Allowed(clue.head(), clue.digits().collect())],
    ideas: &[],
    dealt: Dealt::Never,
};
