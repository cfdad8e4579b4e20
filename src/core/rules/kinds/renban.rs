//! Lines whose digits are a run, or are nowhere near each other.

use super::prelude::*;

/// Different digits make a run just if no two are as far apart as there are cells.
pub(crate) static RENBAN: Kind = Kind {
    name: "renban",
    key: Key::List("renban"),
    shape: Shape::Line(Path::Free),
    value: Value::None,
    look: Look::Line(Colour::Purple, Stroke::Wide, [End::Plain, End::Plain]),
    title: || say!(renban_title),
    noun: || say!(renban_noun),
    rule: |_| say!(renban_rule),
    asks: Clue::rule,
    parts: |clue, setting| {
        let count = clue.cell_set().len();
        every_two(
            clue,
            Table::new(setting.size, |a, b| (1..count).contains(&a.abs_diff(b))),
            setting,
        )
    },
    ideas: &[
        Idea { id: "run-reach", applies: |it| it.is_by_a_digit() },
        Idea { id: "run-needs", applies: |it| it.reason == Reason::Needed },
        Idea { id: "run-fits", applies: |it| it.reason == Reason::Ways },
    ],
    dealt: Dealt::Drawn(10, |sketch, end| {
        let line = sketch.line(end, 3..=5, &|digits, length| {
            let (before, last) = (&digits[..digits.len() - 1], digits[digits.len() - 1]);
            before.iter().all(|it| (1..length).contains(&it.abs_diff(last)))
        })?;
        Some(Clue::new(&RENBAN, line))
    }),
};

pub(crate) static NABNER: Kind = Kind {
    name: "nabner",
    key: Key::List("nabner"),
    shape: Shape::Line(Path::Free),
    value: Value::None,
    look: Look::Line(Colour::Yellow, Stroke::Dotted, [End::Plain, End::Plain]),
    title: || say!(nabner_title),
    noun: || say!(nabner_noun),
    rule: |_| say!(nabner_rule),
    asks: Clue::rule,
    parts: |clue, setting| {
        every_two(clue, Table::new(setting.size, |a, b| a.abs_diff(b) > 1), setting)
    },
    ideas: &[],
    dealt: Dealt::Never,
};

/// The table holds between every two cells. The sets of digits that follow say more at once.
fn every_two(clue: &Clue, table: Table, setting: &Setting) -> Vec<Part> {
    let cells: Vec<Cell> = clue.cell_set().iter().collect();
    let goes_with_the_rest = |set: DigitSet, digit: Digit| {
        (set - digit.into()).is_subset_of(table.partners(0, digit.into()))
    };
    let sets = sums::sets_of(setting.size, cells.len())
        .filter(|&set| set.iter().all(|digit| goes_with_the_rest(set, digit)));
    let mut parts = table.along(&cells, setting.side());
    parts.push(Part::Combination(clue.cell_set(), sets.collect()));
    parts
}
