//! A cage's digits differ, and add up to its sum.

use super::prelude::*;

pub(crate) static KILLER: Kind = Kind {
    name: "killer",
    key: Key::List("killercage"),
    shape: Shape::Cage,
    value: Value::Total,
    look: Look::Outline,
    title: || say!(killer_title),
    noun: || say!(killer_noun),
    rule: |_| say!(killer_rule),
    asks: asks,
    parts: parts,
};

/// A cage that is no killer cage, as it has no sum or overlaps another.
pub(crate) static CAGE: Kind = Kind {
    name: "cage",
    key: Key::List("killercage"),
    shape: Shape::Set,
    value: Value::MaybeTotal,
    look: Look::Outline,
    title: || say!(cage_title),
    noun: || say!(cage_noun),
    rule: |_| say!(cage_rule),
    asks: asks,
    parts: parts,
};

fn asks(cage: &Clue, _: Size) -> Phrase {
    cage.numbers.first().map_or_else(|| say!(cage_asks), |&sum| say!(killer_asks, sum))
}

fn parts(cage: &Clue, _: &Setting) -> Vec<Part> {
    let sum = cage.numbers.first().map(|&total| Part::Sum(Sum::of(&cage.cells, total)));
    [Part::Distinct(cage.cell_set())].into_iter().chain(sum).collect()
}
