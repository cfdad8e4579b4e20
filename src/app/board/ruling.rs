//! The lines of a board, and the numbers along its sides.

use std::fmt::Write;

use super::design::RULED_CELL as CELL;
use crate::app::ui::{Node, div, node, text};
use crate::core::{Cell, Layout, Position};

/// A layer over the cells. Borders on the cells themselves would be painted anew with every key.
pub(super) fn overlay(layout: &Layout, layer: Node) -> Node {
    let (side, whole) = (layout.side(), layout.side() * CELL);
    let numbers = |class| div(class).children((1..=side).map(|number| text("span", number.into())));
    let svg = node("svg").shown("viewBox", &format_args!("0 0 {whole} {whole}"));
    layer
        .class("ruling")
        .attr("aria-hidden", "true")
        .child(lines(layout, svg))
        .child(numbers("column-numbers"))
        .child(numbers("row-numbers"))
}

/// Adds thin lines within boxes or zones, and thick ones around them.
pub(super) fn lines(layout: &Layout, svg: Node) -> Node {
    let zones = layout.rules().zones();
    let are_together = |a: Cell, b: Cell| match &zones {
        Some(zones) => zones.iter().all(|zone| zone.contains(a) == zone.contains(b)),
        None => layout.share_a_box(a, b),
    };
    let whole = layout.side() * CELL;
    let (mut thin, mut thick) = (String::new(), format!("M0 0H{whole}V{whole}H0Z"));
    for cell in layout.cells() {
        let Position { row, column } = layout.position(cell);
        for (row, column, stroke) in [(row, column + 1, 'v'), (row + 1, column, 'h')] {
            if let Some(next) = layout.cell_at(row, column) {
                let path = if are_together(cell, next) { &mut thin } else { &mut thick };
                let _ = write!(path, "M{} {}{stroke}{CELL}", column * CELL, row * CELL);
            }
        }
    }
    svg.child(node("path").class("thin").attr("d", &thin))
        .child(node("path").class("thick").attr("d", &thick))
        .class(match zones {
            Some(_) => "marked zoned",
            None if layout.is_standard() => "",
            None => "marked",
        })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::{Grid, Size};

    #[test]
    fn thick_lines_follow_the_boxes_of_a_6x6() {
        let drawing = lines(&Layout::of(Size::Six), node("svg"));
        let thick = drawing.children[1].attribute("d").unwrap().to_string();
        let strokes = |direction| thick.split('M').filter(move |part| part.contains(direction));
        assert_eq!(strokes('v').filter(|stroke| stroke.starts_with("30 ")).count(), 6);
        assert_eq!((strokes('v').count(), strokes('h').count()), (6, 12));
    }

    #[test]
    fn a_small_zone_has_a_border_and_cells_in_no_zone_have_none_between_them() {
        let grid: Grid = "................~zones-1100000000000000".parse().unwrap();
        let drawing = lines(grid.layout(), node("svg"));
        let thick = drawing.children[1].attribute("d").unwrap().to_string();
        assert_eq!(thick, "M0 0H40V40H0ZM0 10h10M20 0v10M10 10h10");
    }
}
