//! The lines of a board, and the numbers along its sides.

use std::fmt::Write;

use super::marking::{Sums, marking};
use crate::app::ui::{Node, div, node, text};
use crate::core::{Layout, Position};

/// The width of a cell in the drawing.
pub(super) const CELL: usize = 10;

/// A layer over the cells. Borders on the cells themselves would be painted anew with every key.
pub(super) fn overlay(layout: &Layout, layer: Node) -> Node {
    let numbers =
        |class| div(class).children((1..=layout.side()).map(|number| text("span", number.into())));
    layer
        .class("ruling")
        .attr("aria-hidden", "true")
        .child(lines(layout, Sums::Usual))
        .child(numbers("column-numbers"))
        .child(numbers("row-numbers"))
}

/// A drawing with thin lines within boxes, and thick ones around them, and any extra rules.
pub(super) fn lines(layout: &Layout, sums: Sums) -> Node {
    let whole = layout.side() * CELL;
    let (mut thin, mut thick) = (String::new(), format!("M0 0H{whole}V{whole}H0Z"));
    for cell in layout.cells() {
        let Position { row, column } = layout.position(cell);
        for (row, column, stroke) in [(row, column + 1, 'v'), (row + 1, column, 'h')] {
            if let Some(next) = layout.cell_at(row, column) {
                let path = if layout.share_a_box(cell, next) { &mut thin } else { &mut thick };
                let _ = write!(path, "M{} {}{stroke}{CELL}", column * CELL, row * CELL);
            }
        }
    }
    node("svg")
        .shown("viewBox", &format_args!("0 0 {whole} {whole}"))
        .child(node("path").class("thin").attr("d", &thin))
        .child(node("path").class("thick").attr("d", &thick))
        .class(match layout.rules().zones() {
            Some(_) => "marked zoned",
            None if layout.is_standard() => "",
            None => "marked",
        })
        .children((!layout.is_standard()).then(|| marking(layout, sums)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::Size;

    #[test]
    fn thick_lines_follow_the_boxes_of_a_6x6() {
        let drawing = lines(&Layout::of(Size::Six), Sums::Usual);
        let thick = drawing.children[1].attribute("d").unwrap().to_string();
        let strokes = |direction| thick.split('M').filter(move |part| part.contains(direction));
        assert_eq!(strokes('v').filter(|stroke| stroke.starts_with("30 ")).count(), 6);
        assert_eq!((strokes('v').count(), strokes('h').count()), (6, 12));
    }
}
