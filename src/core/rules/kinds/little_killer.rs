//! A diagonal adds up to the number outside the grid. Its digits may repeat.

use super::prelude::*;

pub(crate) static LITTLE_KILLER: Kind = Kind {
    name: "littlekiller",
    key: Key::List("littlekillersum"),
    shape: Shape::Slant,
    value: Value::Total,
    look: Look::Outside(Frame::Pointer),
    title: || say!(littlekiller_title),
    noun: || say!(littlekiller_noun),
    rule: |_| say!(littlekiller_rule),
    asks: |clue, _| say!(littlekiller_asks, sum = clue.number()),
    parts: |clue, _| vec![Part::Sum(Sum::of(&clue.cells, clue.number()))],
};
