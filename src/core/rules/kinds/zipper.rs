//! Pairs as far from the middle of a line have one sum, which is any middle digit.

use super::prelude::*;

pub(crate) static ZIPPER: Kind = Kind {
    name: "zipper",
    key: Key::List("zipperline"),
    shape: Shape::Line(Path::Reversible),
    value: Value::None,
    look: Look::Line(Colour::Lilac, Stroke::Zip, [End::Plain, End::Plain]),
    title: || say!(zipper_title),
    noun: || say!(zipper_noun),
    rule: |_| say!(zipper_rule),
    asks: Clue::rule,
    parts: |clue, _| {
        let (cells, last) = (&clue.cells, clue.cells.len() - 1);
        let group = |place: usize| match place == last - place {
            true => vec![cells[place]],
            false => vec![cells[place], cells[last - place]],
        };
        Sum::all_equal(&(0..=last / 2).rev().map(group).collect::<Vec<_>>())
    },
    ideas: &[],
    dealt: Dealt::Never,
};
