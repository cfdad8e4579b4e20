//! Names and figures that several features show.

use crate::app::Millis;
use crate::core::daily::Daily;
use crate::core::{Cell, Digit, Grid, Layout, Level, Size, Variant};
use crate::words::{Phrase, say};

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

/// As in `Killer 9 × 9 Hard` and `Daily Hard, 31 January 2027`.
pub(in crate::app) fn puzzle_of(givens: &Grid, level: Option<Level>) -> Phrase {
    match Daily::with_givens(givens) {
        Some(daily) => daily.into(),
        None => with_rules(givens.layout().rules().variants(), puzzle(givens.size(), level)),
    }
}

/// Puts the names of any extra rules before a puzzle's label.
pub(in crate::app) fn with_rules(
    rules: impl IntoIterator<Item = Variant>,
    label: Phrase,
) -> Phrase {
    let extra: Vec<Variant> = rules.into_iter().filter(|&it| it != Variant::Standard).collect();
    let name = |puzzle, rule: &Variant| say!(variant_puzzle_name, name = rule.title(), puzzle);
    extra.iter().rev().fold(label, name)
}

/// As in `7 to go` and `solved`.
pub(in crate::app) fn to_go(blanks: usize) -> Phrase {
    say!(cells_to_go, blanks)
}

/// The name of the colour that a digit stands for.
pub(in crate::app) fn colour(colour: Digit) -> Phrase {
    say!(colour_name, colour)
}

/// A sentence for each extra rule. It is empty for a standard puzzle.
pub(in crate::app) fn extra_rules(layout: &Layout) -> Phrase {
    Phrase::sentences(layout.rules().kinds().map(|kind| (kind.rule)(layout.size())))
}

/// As in `Row 1, column 2 holds 5.`
pub(in crate::app) fn contents(grid: &Grid, cell: Cell) -> Phrase {
    let position = grid.layout().position(cell);
    match grid[cell] {
        Some(digit) => say!(cell_now_holds, position, digit),
        None => say!(cell_now_empty, position),
    }
}
