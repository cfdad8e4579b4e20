//! A cell's digit says where in one of its houses its own place stands as a digit.
//!
//! In column 1, a 7 says that this row has its 1 in column 7.

use super::prelude::*;

pub(crate) static COLUMN_INDEXER: Kind = Kind {
    name: "columnindexer",
    key: Key::List("columnindexer"),
    shape: Shape::Cell,
    value: Value::None,
    look: Look::Shaded(Colour::Red, Some(Token::Across)),
    title: || say!(columnindexer_title),
    noun: || say!(columnindexer_noun),
    rule: |_| say!(columnindexer_rule),
    asks: Clue::rule,
    parts: |clue, setting| {
        index(clue.head(), line_through(clue.head(), |at| at.row, setting), setting)
    },
    ideas: &[],
    dealt: Dealt::Never,
};

pub(crate) static ROW_INDEXER: Kind = Kind {
    name: "rowindexer",
    key: Key::List("rowindexer"),
    shape: Shape::Cell,
    value: Value::None,
    look: Look::Shaded(Colour::Blue, Some(Token::Down)),
    title: || say!(rowindexer_title),
    noun: || say!(rowindexer_noun),
    rule: |_| say!(rowindexer_rule),
    asks: Clue::rule,
    parts: |clue, setting| {
        index(clue.head(), line_through(clue.head(), |at| at.column, setting), setting)
    },
    ideas: &[],
    dealt: Dealt::Never,
};

pub(crate) static BOX_INDEXER: Kind = Kind {
    name: "boxindexer",
    key: Key::List("boxindexer"),
    shape: Shape::Cell,
    value: Value::None,
    look: Look::Shaded(Colour::Green, Some(Token::Within)),
    title: || say!(boxindexer_title),
    noun: || say!(boxindexer_noun),
    rule: |_| say!(boxindexer_rule),
    asks: Clue::rule,
    parts: |clue, setting| {
        index(clue.head(), setting.box_of(clue.head()).unwrap_or_default(), setting)
    },
    ideas: &[],
    dealt: Dealt::Never,
};

fn line_through(cell: Cell, line_of: fn(Position) -> usize, setting: &Setting) -> CellSet {
    let line = |cell| line_of(Position::of(cell, setting.size));
    setting.cells().filter(|&other| line(other) == line(cell)).collect()
}

/// The cell names another's place just if that other holds the cell's own place.
fn index(cell: Cell, house: CellSet, setting: &Setting) -> Vec<Part> {
    let own = house.iter().take_while(|&other| other <= cell).count();
    let tie = |(other, place): (Cell, usize)| {
        Table::new(setting.size, |a, b| (a == place) == (b == own)).between([[cell, other]])
    };
    let mut parts: Vec<Part> = house.iter().zip(1..).flat_map(tie).collect();
    if house.len() < setting.side() {
        parts.push(Part::Allowed(cell, DigitSet::first_n(house.len())));
    }
    parts
}
