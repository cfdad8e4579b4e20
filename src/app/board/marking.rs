//! What extra rules add to a board: cages, thermometers and diagonals.
//!
//! It is all strokes and text, so one drawing serves the screen and paper.

use std::fmt::Write;

use super::pieces::{self, Label};
use crate::app::ui::{Node, node, text};
use crate::core::rules::Cage;
use crate::core::{Cell, Layout, Position};
use crate::words::Phrase;

/// The width of a cell in this drawing.
const CELL: isize = 120;
/// How far a cage's outline lies inside its cells.
const INSET: isize = 10;
/// How far a label stands from its cell's edges, and from the outline below it.
const LABEL_MARGIN: isize = 7;

/// How cages' sums are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::app) enum Sums {
    Usual,
    /// For a grid that is printed small.
    Large,
    /// For an answer, which is too small for them.
    Omitted,
}

impl Sums {
    fn font_size(self) -> isize {
        if self == Self::Large { 40 } else { 29 }
    }

    /// From the top of the cell.
    fn baseline(self) -> isize {
        LABEL_MARGIN + (self.font_size() * 3 + 1) / 4
    }

    /// How much of the top and the left side a label takes from an outline.
    fn gap(self, label: &Label) -> (isize, isize) {
        let figures = label.sum.map_or(0, |sum| sum.ilog10() as usize + 1) + label.letter.len();
        (figures as isize * self.font_size() * 5 / 8, self.baseline() + LABEL_MARGIN - INSET)
    }

    fn labels(self, layout: &Layout) -> Vec<Label> {
        if self == Self::Omitted { Vec::new() } else { pieces::labels(layout) }
    }
}

/// Rows down and columns across.
type Step = (isize, isize);

/// An `svg` element that fills the drawing that it is put in.
pub(super) fn marking(layout: &Layout, sums: Sums) -> Node {
    let whole = layout.side() as isize * CELL;
    let mut drawing = cover(layout, node("svg"));
    if layout.rules().kinds().any(|kind| kind.name == "diagonal") {
        let cross = format!("M0 0L{whole} {whole}M0 {whole}L{whole} 0");
        drawing = drawing.child(path("diagonals", &cross));
    }
    if layout.thermometers().next().is_some() {
        let parts = layout.thermometers().flat_map(|cells| thermometer(layout, cells));
        drawing = drawing.child(node("g").class("thermometers").children(parts));
    }
    if !layout.cages().is_empty() {
        let labels = sums.labels(layout);
        let outlines = layout.cages().iter().map(|cage| outline(layout, cage, &labels, sums));
        drawing = drawing
            .child(path("cages", &outlines.collect::<String>()))
            .children(labels.iter().map(|it| label(layout, it, sums)));
    }
    drawing
}

/// A cage's outline once more, to pick it out.
pub(super) fn chosen_cage((layout, cage): &(Layout, Option<Cage>), svg: Node) -> Node {
    let outline = cage.map(|cage| outline(layout, &cage, &pieces::labels(layout), Sums::Usual));
    let outline = outline.map(|strokes| path("cages chosen", &strokes));
    cover(layout, svg).attr("aria-hidden", "true").visible(cage.is_some()).children(outline)
}

fn cover(layout: &Layout, svg: Node) -> Node {
    let whole = layout.side() as isize * CELL;
    svg.class("marking").shown("viewBox", &format_args!("0 0 {whole} {whole}"))
}

fn path(class: &str, data: &str) -> Node {
    node("path").class(class).attr("d", data)
}

fn centre(layout: &Layout, cell: Cell) -> (isize, isize) {
    let Position { row, column } = layout.position(cell);
    (column as isize * CELL + CELL / 2, row as isize * CELL + CELL / 2)
}

/// The tube, and the bulb as a wider stroke of no length.
fn thermometer(layout: &Layout, cells: &[Cell]) -> [Node; 2] {
    let mut tube = String::from("M");
    for (x, y) in cells.iter().map(|&cell| centre(layout, cell)) {
        let _ = write!(tube, "{x} {y} ");
    }
    let (x, y) = centre(layout, cells[0]);
    [path("tube", &tube), path("bulb", &format!("M{x} {y}h0"))]
}

fn label(layout: &Layout, label: &Label, sums: Sums) -> Node {
    let (x, y) = centre(layout, label.cell);
    let sum = label.sum.map(|sum| sum.to_string()).unwrap_or_default();
    text("text", Phrase::Verbatim(sum + &label.letter))
        .class("sum")
        .shown("style", &format_args!("font-size:{}px", sums.font_size()))
        .shown("x", &(x - CELL / 2 + LABEL_MARGIN))
        .shown("y", &(y - CELL / 2 + sums.baseline()))
}

/// A stroke along each side of a cell that faces out of the cage.
fn outline(layout: &Layout, cage: &Cage, labels: &[Label], sums: Sums) -> String {
    let mut strokes = String::new();
    for cell in cage.cells {
        let (at, (x, y)) = (layout.position(cell), centre(layout, cell));
        let label = labels.iter().find(|label| label.cell == cell);
        let gap = label.map_or((0, 0), |label| sums.gap(label));
        let is_inside =
            |step: Step| at.cell_at(step, layout.size()).is_some_and(|it| cage.cells.contains(it));
        for (down, across) in Position::SIDES.into_iter().filter(|&out| !is_inside(out)) {
            // How far from its middle the stroke runs one way: to an outer corner, on into the next
            // cell, or round an inner corner.
            let reach = |way: isize| {
                let along = (way * across.abs(), way * down.abs());
                match (is_inside(along), is_inside((along.0 + down, along.1 + across))) {
                    (false, _) => CELL / 2 - INSET,
                    (true, false) => CELL / 2,
                    (true, true) => CELL / 2 + INSET,
                }
            };
            let for_label = match (down, across) {
                (-1, 0) => gap.0,
                (0, -1) => gap.1,
                _ => 0,
            };
            let (back, out) = (reach(-1) - for_label, CELL / 2 - INSET);
            let length = back + reach(1);
            let _ = match across {
                0 => write!(strokes, "M{} {}h{length}", x - back, y + down * out),
                _ => write!(strokes, "M{} {}v{length}", x + across * out, y - back),
            };
        }
    }
    strokes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::Grid;

    #[test]
    fn a_bent_cage_is_outlined_round_its_inner_corner_and_left_open_for_its_sum() {
        let grid: Grid = "................~killer-6_000104".parse().unwrap();
        let layout = grid.layout();
        let strokes = outline(layout, &layout.cages()[0], &pieces::labels(layout), Sums::Usual);
        let expected = [
            "M28 10h92M10 36v84",
            "M120 10h110M230 10v100M110 110h120",
            "M10 120v110M110 110v120M10 230h100",
        ];
        assert_eq!(strokes, expected.concat());
    }
}
