//! Names and figures that several features show.

use crate::app::Millis;
use crate::core::daily::Daily;
use crate::core::rules::RuleName;
use crate::core::{Cell, Digit, Grid, Level, Size};
use crate::words::{Phrase, say};

/// The most rules that a puzzle's label names.
pub(in crate::app) const MOST_NAMED: usize = 2;

/// As in `04:12` and `1:04:12`.
pub(in crate::app) fn clock(time: Millis) -> Phrase {
    let (minutes, seconds) = (time / 60_000, time / 1000 % 60);
    Phrase::Verbatim(match minutes / 60 {
        0 => format!("{minutes:02}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    })
}

/// As in `9 × 9`.
pub(in crate::app) fn size(size: Size) -> Phrase {
    say!(size_name, side = size.side())
}

/// As in `9 × 9 Hard`. A puzzle has no level until it is graded.
pub(in crate::app) fn puzzle(of: Size, level: Option<Level>) -> Phrase {
    match level {
        Some(level) => say!(puzzle_name, size = size(of), level),
        None => size(of),
    }
}

/// As in `9 × 9 As drawn`.
pub(in crate::app) fn as_drawn(of: Size) -> Phrase {
    say!(puzzle_name, size = size(of), level = say!(as_drawn))
}

/// As in `Killer 9 × 9 Hard` and `Daily Hard, 31 January 2027`.
pub(in crate::app) fn puzzle_of(givens: &Grid, level: Option<Level>) -> Phrase {
    match Daily::with_givens(givens) {
        Some(daily) => daily.into(),
        None if givens.layout().is_as_drawn() => as_drawn(givens.size()),
        None => with_rules(givens.layout().rules().names(), puzzle(givens.size(), level)),
    }
}

/// Puts the names of any extra rules before a puzzle's label. Of many, it names the first and
/// counts the rest, as in `Arrow (+3) Hard`.
pub(in crate::app) fn with_rules(
    names: impl IntoIterator<Item = RuleName>,
    label: Phrase,
) -> Phrase {
    let names: Vec<_> = names.into_iter().collect();
    if names.len() <= MOST_NAMED {
        return with_every_rule(&names, label);
    }
    let (named, others) = names.split_at(MOST_NAMED - 1);
    with_every_rule(named, say!(variant_more_rules, count = others.len(), puzzle = label))
}

pub(in crate::app) fn with_every_rule(names: &[RuleName], label: Phrase) -> Phrase {
    let name = |puzzle, name: &RuleName| say!(variant_puzzle_name, name = name.title(), puzzle);
    names.iter().rev().fold(label, name)
}

/// As in `7 to go` and `solved`.
pub(in crate::app) fn to_go(blanks: usize) -> Phrase {
    say!(cells_to_go, blanks)
}

/// The name of the colour that a digit stands for.
pub(in crate::app) fn colour(colour: Digit) -> Phrase {
    say!(colour_name, colour)
}

/// As in `Row 1, column 2 holds 5.`
pub(in crate::app) fn contents(grid: &Grid, cell: Cell) -> Phrase {
    let position = grid.layout().position(cell);
    match grid[cell] {
        Some(digit) => say!(cell_now_holds, position, digit),
        None => say!(cell_now_empty, position),
    }
}
