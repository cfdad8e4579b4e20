//! Digits rise from a thermometer's bulb.
//!
//! Every two cells are tied, and not only neighbours, so that digits out of order are refused across
//! a gap. Leaving too little room is for the player to see.

use super::prelude::*;

pub(crate) static THERMO: Kind = Kind {
    name: "thermo",
    key: Key::List("thermometer"),
    shape: Shape::Line(Path::Short),
    value: Value::None,
    look: Look::Line(Colour::Grey, Stroke::Wide, [End::Bulb, End::Plain]),
    title: || say!(thermo_title),
    noun: || say!(thermo_noun),
    rule: |_| say!(thermo_rule),
    asks: Clue::rule,
    parts: |clue, setting| {
        Table::new(setting.size, |a, b| a < b).along(&clue.cells, setting.side())
    },
    ideas: &[Idea::technique("thermometer-range"), Idea::technique("thermometer-squeeze")],
    dealt: Dealt::Drawn(10, |sketch, bulb| {
        let line = sketch.line(bulb, 3..=6, &|digits, _| digits.is_sorted_by(|a, b| a < b))?;
        Some(Clue::new(&THERMO, line))
    }),
};

/// Its digits may also stay the same.
pub(crate) static SLOW_THERMO: Kind = Kind {
    name: "slowthermo",
    key: Key::List("slowthermometer"),
    shape: Shape::Line(Path::Directed),
    value: Value::None,
    look: Look::Line(Colour::Grey, Stroke::Dashed, [End::Bulb, End::Plain]),
    title: || say!(slowthermo_title),
    noun: || say!(slowthermo_noun),
    rule: |_| say!(slowthermo_rule),
    asks: Clue::rule,
    parts: |clue, setting| {
        Table::new(setting.size, |a, b| a <= b).along(&clue.cells, setting.side())
    },
    ideas: &[],
    dealt: Dealt::Never,
};
