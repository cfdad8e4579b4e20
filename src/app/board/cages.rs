//! The dashed outlines of cages.

use std::fmt::Write;

use super::decorations;
use super::design::{CELL, Design, INSETS, Step, path};
use super::labels::{self, Label, Sums};
use crate::app::ui::Node;
use crate::core::{CellSet, Position};

pub(super) fn outlines(design: &Design, labels: &[Label], sums: Sums) -> Vec<Node> {
    let (mut inked, mut painted) = (String::new(), Vec::new());
    let mut taken = [CellSet::EMPTY; INSETS.len()];
    for cage in design.cages() {
        let depth = taken.iter().position(|&cells| (cells & cage.cells).is_empty()).unwrap_or(0);
        taken[depth] |= cage.cells;
        let strokes = outline(design, cage.cells, INSETS[depth], labels, sums);
        match cage.paint.filter(|&paint| !decorations::is_ink(paint)) {
            Some(paint) if decorations::is_blank(paint) => {}
            Some(paint) => {
                painted.push(path("cages", &strokes).shown("style", &format_args!("color:{paint}")))
            }
            None => inked += &strokes,
        }
    }
    painted.extend((!inked.is_empty()).then(|| path("cages", &inked)));
    painted
}

/// A killer cage's outline once more, to pick it out.
pub(super) fn chosen((design, cells): &(Design, Option<CellSet>), svg: Node) -> Node {
    let strokes = |cells| outline(design, cells, INSETS[0], &labels::labels(design), Sums::Usual);
    let outline = cells.map(|cells| path("cages chosen", &strokes(cells)));
    design.layer("marking", svg).visible(cells.is_some()).children(outline)
}

/// A stroke along each side of a cell that faces out of the cage.
fn outline(design: &Design, cells: CellSet, inset: isize, labels: &[Label], sums: Sums) -> String {
    let mut strokes = String::new();
    for cell in cells {
        let (x, y) = design.centre(cell);
        let label = labels.iter().find(|label| label.cell == cell);
        let gap = label.map_or((0, 0), |label| label.gap(sums, inset));
        let is_inside = |step: Step| design.beside(cell, step).is_some_and(|it| cells.contains(it));
        for (down, across) in Position::SIDES.into_iter().filter(|&out| !is_inside(out)) {
            // How far from its middle the stroke runs one way: to an outer corner, on into the next
            // cell, or round an inner corner.
            let reach = |way: isize| {
                let along = (way * across.abs(), way * down.abs());
                match (is_inside(along), is_inside((along.0 + down, along.1 + across))) {
                    (false, _) => CELL / 2 - inset,
                    (true, false) => CELL / 2,
                    (true, true) => CELL / 2 + inset,
                }
            };
            let for_label = match (down, across) {
                (-1, 0) => gap.0,
                (0, -1) => gap.1,
                _ => 0,
            };
            let (back, out) = (reach(-1) - for_label, CELL / 2 - inset);
            let length = (back + reach(1)).max(0);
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

    fn strokes(rules: &str) -> String {
        let grid: Grid = format!("................~{rules}").parse().unwrap();
        let design = Design::new(grid.layout(), &[]);
        let outlines = outlines(&design, &labels::labels(&design), Sums::Usual);
        outlines[0].attribute("d").unwrap().to_string()
    }

    #[test]
    fn a_bent_cage_is_outlined_round_its_inner_corner_and_left_open_for_its_sum() {
        let expected = [
            "M28 10h92M10 36v84",
            "M120 10h110M230 10v100M110 110h120",
            "M10 120v110M110 110v120M10 230h100",
        ];
        assert_eq!(strokes("killer-6_000104"), expected.concat());
    }

    #[test]
    fn a_cage_that_overlaps_another_lies_inside_it_and_needs_no_sum() {
        let strokes = strokes("cage-01~killer-3_0001");
        assert!(strokes.ends_with("M137 17h86M137 17v86M223 17v86M137 103h86"), "{strokes}");
    }
}
