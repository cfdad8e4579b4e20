//! Lines on which any three cells in a row hold one digit of each of three classes.

use super::prelude::*;

/// The classes are low, middle and high. Any digits left over are middle ones.
pub(crate) static ENTROPIC: Kind = Kind {
    name: "entropic",
    key: Key::List("entropicline"),
    shape: Shape::Line(Path::Free),
    value: Value::None,
    look: Look::Line(Colour::Peach, Stroke::Dashed, [End::Plain, End::Plain]),
    title: || say!(entropic_title),
    noun: || say!(entropic_noun),
    rule: |Scope { size, .. }| {
        let (side, third) = (size.side(), size.side() / 3);
        say!(
            entropic_rule,
            low = Digit::from_index(third - 1),
            high = Digit::from_index(side - third)
        )
    },
    asks: Clue::rule,
    parts: |clue, setting| {
        let (side, third) = (setting.side(), setting.side() / 3);
        let class = |digit| (digit <= third, digit > side - third);
        Table::new(setting.size, |a, b| class(a) != class(b)).along(&clue.cells, 2)
    },
    ideas: &[],
    dealt: Dealt::Never,
};

/// The classes are the remainders by 3.
pub(crate) static MODULAR: Kind = Kind {
    name: "modular",
    key: Key::List("modularline"),
    shape: Shape::Line(Path::Free),
    value: Value::None,
    look: Look::Line(Colour::Teal, Stroke::DashDot, [End::Plain, End::Plain]),
    title: || say!(modular_title),
    noun: || say!(modular_noun),
    rule: |_| say!(modular_rule),
    asks: Clue::rule,
    parts: |clue, setting| Table::new(setting.size, |a, b| a % 3 != b % 3).along(&clue.cells, 2),
    ideas: &[],
    dealt: Dealt::Never,
};
