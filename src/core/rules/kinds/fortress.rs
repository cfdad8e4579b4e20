//! A cell is less, or more, than each side neighbour that lacks the same mark.

use super::prelude::*;

pub(crate) static MINIMUM: Kind = Kind {
    name: "minimum",
    key: Key::List("minimum"),
    shape: Shape::Cell,
    value: Value::None,
    look: Look::Token(Token::ChevronsIn),
    title: || say!(minimum_title),
    noun: || say!(minimum_noun),
    rule: |_| say!(minimum_rule),
    asks: Clue::rule,
    parts: |clue, setting| Table::new(setting.size, |a, b| a < b).between(walls(clue, setting)),
    ideas: &[],
    dealt: Dealt::Never,
};

pub(crate) static MAXIMUM: Kind = Kind {
    name: "maximum",
    key: Key::List("maximum"),
    shape: Shape::Cell,
    value: Value::None,
    look: Look::Token(Token::ChevronsOut),
    title: || say!(maximum_title),
    noun: || say!(maximum_noun),
    rule: |_| say!(maximum_rule),
    asks: Clue::rule,
    parts: |clue, setting| Table::new(setting.size, |a, b| a > b).between(walls(clue, setting)),
    ideas: &[],
    dealt: Dealt::Never,
};

fn walls(clue: &Clue, setting: &Setting) -> Vec<[Cell; 2]> {
    let neighbours = setting.around(clue.head(), &Position::SIDES).iter();
    neighbours.filter(|&it| !setting.has(clue.kind, &[it])).map(|it| [clue.head(), it]).collect()
}
