//! A long diagonal holds each digit once.

use super::prelude::*;

const IDEAS: &[Idea] = &[
    Idea { id: "diagonal-scan", applies: |it| it.reason == Reason::OnlyPlace },
    Idea { id: "diagonal-confines", applies: |it| it.reason == Reason::Confined },
    Idea { id: "diagonal-points", applies: |it| it.reason == Reason::Sees },
];

/// Both of them.
pub(crate) static DIAGONAL: Kind = Kind {
    name: "diagonal",
    key: Key::Flags(&["diagonal-", "diagonal+"]),
    shape: Shape::Flag,
    value: Value::None,
    look: Look::Diagonals,
    title: || say!(diagonal_title),
    noun: || say!(diagonal_noun),
    rule: |_| say!(diagonal_rule),
    asks: Clue::rule,
    parts: |_, setting| vec![falling(setting), rising(setting)],
    ideas: IDEAS,
    dealt: Dealt::AsFlag,
};

pub(crate) static FALLING: Kind = Kind {
    name: "falling",
    key: Key::Flags(&["diagonal-"]),
    shape: Shape::Flag,
    value: Value::None,
    look: Look::Diagonals,
    title: || say!(falling_title),
    noun: || say!(falling_noun),
    rule: |_| say!(falling_rule),
    asks: Clue::rule,
    parts: |_, setting| vec![falling(setting)],
    ideas: IDEAS,
    dealt: Dealt::Never,
};

pub(crate) static RISING: Kind = Kind {
    name: "rising",
    key: Key::Flags(&["diagonal+"]),
    shape: Shape::Flag,
    value: Value::None,
    look: Look::Diagonals,
    title: || say!(rising_title),
    noun: || say!(rising_noun),
    rule: |_| say!(rising_rule),
    asks: Clue::rule,
    parts: |_, setting| vec![rising(setting)],
    ideas: IDEAS,
    dealt: Dealt::Never,
};

/// Puts the rule of both diagonals in the place of the two rules of one.
pub(crate) fn join_diagonals(clues: &mut Vec<Clue>) {
    let has = |kind| clues.contains(&Clue::flag(kind));
    if has(&DIAGONAL) || (has(&FALLING) && has(&RISING)) {
        clues.retain(|clue| ![&DIAGONAL, &FALLING, &RISING].contains(&clue.kind));
        clues.push(Clue::flag(&DIAGONAL));
    }
}

fn falling(setting: &Setting) -> Part {
    diagonal(setting, |row| row)
}

fn rising(setting: &Setting) -> Part {
    diagonal(setting, |row| setting.side() - 1 - row)
}

fn diagonal(setting: &Setting, column_in: impl Fn(usize) -> usize) -> Part {
    let cell = |row| Cell::from_index(row * setting.side() + column_in(row));
    Part::House(HouseKind::Diagonal, (0..setting.side()).map(cell).collect())
}
