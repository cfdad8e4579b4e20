//! A board as one small drawing of strokes and text, which print with backgrounds off.

use super::marking::Sums;
use super::ruling::{CELL, lines};
use crate::app::ui::{Node, text};
use crate::core::{Grid, Position};

/// The digits of `shown`, with those of `givens` in bold.
pub(in crate::app) fn figure(shown: &Grid, givens: &Grid, sums: Sums) -> Node {
    let layout = shown.layout();
    let has_sums = sums != Sums::Omitted && !layout.cages().is_empty();
    lines(layout, sums).flag("data-caged", has_sums).children(layout.cells().iter().filter_map(
        |cell| {
            let (digit, Position { row, column }) = (shown[cell]?, layout.position(cell));
            let digit = text("text", digit.into())
                .shown("x", &(column * CELL + CELL / 2))
                .shown("y", &(row * CELL + CELL / 2));
            Some(digit.class(if givens[cell].is_some() { "bold" } else { "" }))
        },
    ))
}
