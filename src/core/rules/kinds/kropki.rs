//! Kropki dots, and what the lack of one says.

use super::prelude::*;

const USUAL_RATIO: usize = 2;

const ACROSS: Idea = Idea { id: "across-dot", applies: |it| it.is_by_a_digit() };
const PAIRS: Idea = Idea { id: "dot-pairs", applies: |it| it.reason == Reason::Candidates };

/// A white dot.
pub(crate) static DIFFERENCE: Kind = Kind {
    name: "difference",
    key: Key::List("difference"),
    shape: Shape::Edge,
    value: Value::Amount(|_| 1),
    look: Look::Token(Token::WhiteDot),
    title: || say!(difference_title),
    noun: || say!(difference_noun),
    rule: |scope| match scope.may_number(&DIFFERENCE) {
        true => say!(difference_numbered),
        // The rule of black dots comes next, and speaks for both.
        false if scope.may_have(&[&RATIO]) => say!(difference_rule),
        false => with_some_left_out(say!(difference_rule), scope),
    },
    asks: |clue, _| say!(difference_asks, gap = clue.number()),
    parts: |clue, setting| {
        Table::new(setting.size, |a, b| a.abs_diff(b) == clue.number()).along(&clue.cells, 1)
    },
    ideas: &[ACROSS, PAIRS],
    dealt: Dealt::Drawn(15, |sketch, cell| {
        Some(Clue::new(&DIFFERENCE, sketch.edge(cell, |a, b| a + 1 == b)?).with(1))
    }),
};

/// A black dot.
pub(crate) static RATIO: Kind = Kind {
    name: "ratio",
    key: Key::List("ratio"),
    shape: Shape::Edge,
    value: Value::Amount(|_| USUAL_RATIO),
    look: Look::Token(Token::BlackDot),
    title: || say!(ratio_title),
    noun: || say!(ratio_noun),
    rule: |scope| match scope.may_number(&RATIO) {
        true => say!(ratio_numbered),
        false => with_some_left_out(say!(ratio_rule), scope),
    },
    asks: |clue, _| say!(ratio_asks, times = clue.number()),
    parts: |clue, setting| {
        Table::new(setting.size, |a, b| in_ratio(a, b, clue.number())).along(&clue.cells, 1)
    },
    ideas: &[Idea { id: "black-dot", applies: |it| it.has_partners(0) }, ACROSS, PAIRS],
    dealt: Dealt::Drawn(9, |sketch, cell| {
        Some(Clue::new(&RATIO, sketch.edge(cell, |a, b| a * USUAL_RATIO == b)?).with(USUAL_RATIO))
    }),
};

pub(crate) static NONCONSECUTIVE: Kind = Kind {
    name: "nonconsecutive",
    key: Key::Flags(&["nonconsecutive"]),
    shape: Shape::Flag,
    value: Value::None,
    look: Look::Unmarked,
    title: || say!(nonconsecutive_title),
    noun: || say!(nonconsecutive_noun),
    rule: |scope| match scope.may_have(&[&DIFFERENCE, &RATIO]) {
        true => say!(nonconsecutive_dotted),
        false => say!(nonconsecutive_rule),
    },
    asks: Clue::rule,
    parts: |_, setting| {
        Table::new(setting.size, |a, b| a.abs_diff(b) != 1).between(undotted(setting))
    },
    ideas: &[
        Idea { id: "next-digits", applies: |it| it.is_by_a_digit() },
        Idea { id: "close-candidates", applies: |it| it.reason == Reason::Candidates },
    ],
    dealt: Dealt::AsFlag,
};

/// Side neighbours with no dot are in no ratio that the black dots use.
pub(crate) static ALL_RATIOS: Kind = Kind {
    name: "allratios",
    key: Key::Negative("ratio"),
    shape: Shape::Flag,
    value: Value::None,
    look: Look::Unmarked,
    title: || say!(allratios_title),
    noun: || say!(allratios_noun),
    rule: |_| say!(allratios_rule),
    asks: Clue::rule,
    parts: |_, setting| {
        let dots = setting.clues.iter().filter(|clue| clue.kind == &RATIO);
        let mut ratios: Vec<usize> = dots.map(Clue::number).collect();
        if ratios.is_empty() {
            ratios.push(USUAL_RATIO);
        }
        let is_in_none = |a, b| !ratios.iter().any(|&ratio| in_ratio(a, b, ratio));
        Table::new(setting.size, is_in_none).between(undotted(setting))
    },
    ideas: &[],
    dealt: Dealt::Never,
};

/// Newspapers show every dot, so their readers have to be told otherwise.
fn with_some_left_out(rule: Phrase, scope: Scope) -> Phrase {
    let are_all_shown = scope.may_have(&[&NONCONSECUTIVE, &ALL_RATIOS]);
    if are_all_shown { rule } else { Phrase::sentences([rule, say!(marks_left_out)]) }
}

fn in_ratio(a: usize, b: usize, ratio: usize) -> bool {
    a == b * ratio || b == a * ratio
}

fn undotted(setting: &Setting) -> Vec<[Cell; 2]> {
    setting.unmarked_edges(&[&DIFFERENCE, &RATIO])
}
