//! A board as one small drawing of strokes and text, which print with backgrounds off.

use super::design::{self, Design, RULED_CELL as CELL};
use super::labels::{self, Sums};
use super::marking::marking;
use super::outside::Margins;
use super::ruling::lines;
use super::wash::wash;
use crate::app::ui::{Node, node, text};
use crate::core::presentation::Drawing;
use crate::core::{Grid, Position};
use crate::words::{Phrase, SHAPES};

/// The digits of `shown`, with those of `givens` in bold. It is square, whatever stands outside it.
pub(in crate::app) fn figure(
    shown: &Grid,
    givens: &Grid,
    sums: Sums,
    decorations: &[Drawing],
    has_shapes: bool,
) -> Node {
    let (layout, design) = (shown.layout(), Design::new(shown.layout(), decorations));
    let has_labels = sums != Sums::Omitted && !labels::labels(&design).is_empty();
    let digits = layout.cells().iter().filter_map(|cell| {
        let (digit, Position { row, column }) = (shown[cell]?, layout.position(cell));
        let shape = SHAPES.get(digit.index()).copied().filter(|_| has_shapes);
        let digit = text("text", Phrase::verbatim(shape.unwrap_or(digit.symbol())))
            .shown("x", &(column * CELL + CELL / 2))
            .shown("y", &(row * CELL + CELL / 2));
        Some(digit.class(if givens[cell].is_some() { "bold" } else { "" }))
    });
    let margins = Margins::of(&design);
    let [left, top, extra] =
        [margins.0[0], margins.0[1], margins.extra()].map(|it| it * CELL as isize / design::CELL);
    let whole = (layout.side() * CELL) as isize + extra;
    let svg = node("svg")
        .shown("viewBox", &format_args!("{} {} {whole} {whole}", -left, -top))
        .flag("data-caged", has_labels)
        .children((!design.is_plain()).then(|| wash(&design, node("svg"))));
    let marking = (!design.is_plain()).then(|| marking(&design, sums, node("svg")));
    lines(layout, svg).children(marking).children(digits)
}
