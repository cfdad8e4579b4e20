//! A line's ends are far apart, and its other digits lie outside their range.

use super::prelude::*;

pub(crate) static LOCKOUT: Kind = Kind {
    name: "lockout",
    key: Key::List("lockout"),
    shape: Shape::Line(Path::Reversible),
    value: Value::None,
    look: Look::Line(Colour::Blue, Stroke::Thin, [End::Diamond, End::Diamond]),
    title: || say!(lockout_title),
    noun: || say!(lockout_noun),
    rule: |scope| say!(lockout_rule, gap = least_gap(scope.size)),
    asks: Clue::rule,
    parts: |clue, setting| {
        let is_outside = |low, high, digit| digit < low || high < digit;
        super::between::judged_by_ends(clue, setting, least_gap(setting.size), is_outside)
    },
    ideas: &[],
    dealt: Dealt::Never,
};

fn least_gap(size: Size) -> usize {
    size.side() / 2
}
