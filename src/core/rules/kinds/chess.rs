//! Cells a chess piece's move apart differ.

use super::prelude::*;

/// As rows down and columns across. A king's other moves stay in a row or a column.
const KNIGHTS_MOVES: [(isize, isize); 4] = [(1, -2), (1, 2), (2, -1), (2, 1)];
const KINGS_MOVES: [(isize, isize); 2] = [(1, -1), (1, 1)];

pub(crate) static ANTIKNIGHT: Kind = Kind {
    name: "antiknight",
    key: Key::Flags(&["antiknight"]),
    shape: Shape::Flag,
    value: Value::None,
    look: Look::Unmarked,
    title: || say!(antiknight_title),
    noun: || say!(antiknight_noun),
    rule: |_| say!(antiknight_rule),
    asks: Clue::rule,
    parts: |_, setting| apart(&KNIGHTS_MOVES, setting),
    ideas: &[
        Idea { id: "knight-reach", applies: |it| it.reason == Reason::Blocks },
        Idea { id: "knight-fork", applies: |it| it.reason == Reason::Sees },
    ],
    dealt: Dealt::AsFlag,
};

pub(crate) static ANTIKING: Kind = Kind {
    name: "antiking",
    key: Key::Flags(&["antiking"]),
    shape: Shape::Flag,
    value: Value::None,
    look: Look::Unmarked,
    title: || say!(antiking_title),
    noun: || say!(antiking_noun),
    rule: |_| say!(antiking_rule),
    asks: Clue::rule,
    parts: |_, setting| apart(&KINGS_MOVES, setting),
    ideas: &[
        Idea { id: "king-reach", applies: |it| it.reason == Reason::Blocks },
        Idea { id: "king-fork", applies: |it| it.reason == Reason::Sees },
    ],
    dealt: Dealt::AsFlag,
};

fn apart(moves: &[(isize, isize)], setting: &Setting) -> Vec<Part> {
    setting
        .pairs(moves)
        .into_iter()
        .map(|pair| Part::Distinct(pair.into_iter().collect()))
        .collect()
}
