//! Cells that hold the same digits as others.

use super::prelude::*;

/// A line reads the same both ways.
pub(crate) static PALINDROME: Kind = Kind {
    name: "palindrome",
    key: Key::List("palindrome"),
    shape: Shape::Line(Path::Reversible),
    value: Value::None,
    look: Look::Line(Colour::Grey, Stroke::Thin, [End::Plain, End::Plain]),
    title: || say!(palindrome_title),
    noun: || say!(palindrome_noun),
    rule: |_| say!(palindrome_rule),
    asks: Clue::rule,
    parts: |clue, setting| {
        let half = &clue.cells[..clue.cells.len() / 2];
        alike(half.iter().zip(clue.cells.iter().rev()), setting)
    },
    ideas: &[
        Idea { id: "mirror-digit", applies: |it| it.is_by_a_digit() },
        Idea { id: "mirror-candidates", applies: |it| it.reason == Reason::Candidates },
    ],
    dealt: Dealt::Drawn(8, |sketch, end| {
        let line = sketch.line(end, 3..=7, &|digits, length| {
            let twin = digits.get(length - digits.len());
            twin.is_none() || twin == digits.last()
        })?;
        Some(Clue::new(&PALINDROME, line))
    }),
};

/// Two shapes match, cell by cell.
pub(crate) static CLONE: Kind = Kind {
    name: "clone",
    key: Key::List("clone"),
    shape: Shape::Twins,
    value: Value::None,
    look: Look::Shaded(Colour::Yellow, Some(Token::Equals)),
    title: || say!(clone_title),
    noun: || say!(clone_noun),
    rule: |_| say!(clone_rule),
    asks: Clue::rule,
    parts: |clue, setting| {
        let (cells, twins) = clue.cells.split_at(clue.cells.len() / 2);
        alike(cells.iter().zip(twins), setting)
    },
    ideas: &[],
    dealt: Dealt::Never,
};

fn alike<'a>(pairs: impl Iterator<Item = (&'a Cell, &'a Cell)>, setting: &Setting) -> Vec<Part> {
    Table::new(setting.size, |a, b| a == b).between(pairs.map(|(&a, &b)| [a, b]))
}
