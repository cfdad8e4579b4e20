//! All that is drawn on a board before any digit, and the geometry that its layers share.

use std::fmt::Write;
use std::rc::Rc;

use crate::app::ui::{Node, node, text};
use crate::core::presentation::{Drawing, Paint};
use crate::core::rules::{Clue, Look, Shape};
use crate::core::{Cell, CellSet, Layout, Position};
use crate::words::Phrase;

/// The width of a cell in these drawings.
pub(super) const CELL: isize = 120;
/// The same in the drawing of the lines, which may hold these.
pub(super) const RULED_CELL: usize = 10;
/// The radius of a circle on a corner.
pub(super) const CORNER_RADIUS: isize = 29;
/// How far an outline lies inside its cells. One that overlaps others takes a deeper place.
pub(super) const INSETS: [isize; 3] = [10, 17, 24];

/// Across and down, from the top left corner of the grid.
pub(super) type Point = (isize, isize);
/// Rows down and columns across.
pub(super) type Step = (isize, isize);

/// A board's rules, and what its setter drew on it.
#[derive(Clone, PartialEq)]
pub(super) struct Design {
    pub layout: Layout,
    pub decorations: Rc<[Drawing]>,
}

/// A cage of a rule, or one that is only drawn.
pub(super) struct Outlined {
    pub cells: CellSet,
    pub caption: String,
    pub paint: Option<Paint>,
}

impl Design {
    pub fn new(layout: &Layout, decorations: &[Drawing]) -> Self {
        Self { layout: layout.clone(), decorations: decorations.into() }
    }

    pub fn clues(&self) -> &[Clue] {
        self.layout.rules().clues()
    }

    pub fn is_plain(&self) -> bool {
        self.layout.is_standard() && self.decorations.is_empty()
    }

    /// Killer cages come first, and so always have the outermost place.
    pub fn cages(&self) -> Vec<Outlined> {
        let mut cages = Vec::new();
        for is_killer in [true, false] {
            let outlined = self.clues().iter().filter(|clue| clue.kind.look == Look::Outline);
            for clue in outlined.filter(|clue| (clue.kind.shape == Shape::Cage) == is_killer) {
                let caption = clue.numbers.first().map(usize::to_string).unwrap_or_default();
                cages.push(Outlined { cells: clue.cell_set(), caption, paint: None });
            }
        }
        for drawing in self.decorations.iter() {
            if let Drawing::Cage { cells, label, paint } = drawing {
                let cells = self.layout.cells() & cells.iter().copied().collect();
                cages.push(Outlined { cells, caption: label.clone(), paint: Some(*paint) });
            }
        }
        cages
    }

    pub fn width(&self) -> isize {
        self.layout.side() as isize * CELL
    }

    pub fn centre(&self, cell: Cell) -> Point {
        let Position { row, column } = self.layout.position(cell);
        (column as isize * CELL + CELL / 2, row as isize * CELL + CELL / 2)
    }

    /// The centre of one cell, the edge between two, or the corner between four.
    pub fn middle(&self, cells: &[Cell]) -> Point {
        let centres = cells.iter().map(|&cell| self.centre(cell));
        let (x, y) = centres.fold((0, 0), |sum, (x, y)| (sum.0 + x, sum.1 + y));
        (x / cells.len() as isize, y / cells.len() as isize)
    }

    pub fn beside(&self, cell: Cell, step: Step) -> Option<Cell> {
        self.layout.position(cell).cell_at(step, self.layout.size())
    }

    /// The number of a dot or a line, if it is not the one that setters leave out.
    pub fn unusual_number(&self, clue: &Clue) -> Option<usize> {
        let usual = clue.kind.value.usual(self.layout.size())?;
        Some(clue.number()).filter(|&number| number != usual)
    }

    /// Makes an `svg` element cover the grid, by itself or within the drawing of its lines.
    pub fn layer(&self, class: &str, svg: Node) -> Node {
        let (whole, outer) = (self.width(), self.layout.side() * RULED_CELL);
        svg.class(class)
            .attr("aria-hidden", "true")
            .shown("viewBox", &format_args!("0 0 {whole} {whole}"))
            .shown("width", &outer)
            .shown("height", &outer)
    }
}

pub(super) fn path(class: &str, data: &str) -> Node {
    node("path").class(class).attr("d", data)
}

/// Path data. One point gives a stroke of no length, which round ends make a disc.
pub(super) fn through(points: &[Point]) -> String {
    let mut data = String::from("M");
    for (x, y) in points {
        let _ = write!(data, "{x} {y} ");
    }
    data + "h0"
}

/// Path data for the two barbs at the end of a line.
pub(super) fn arrowhead(from: Point, tip: Point, length: isize) -> String {
    let (dx, dy) = (from.0 - tip.0, from.1 - tip.1);
    let distance = (dx as f64 * dx as f64 + dy as f64 * dy as f64).sqrt().max(1.0);
    let part = |way: isize| (way as f64 * length as f64 / distance) as isize;
    let (x, y) = (part(dx), part(dy));
    through(&[(tip.0 + x - y, tip.1 + y + x), tip, (tip.0 + x + y, tip.1 + y - x)])
}

pub(super) fn circle(class: &str, (x, y): Point, radius: isize) -> Node {
    node("circle").class(class).shown("cx", &x).shown("cy", &y).shown("r", &radius)
}

pub(super) fn writing(class: &str, (x, y): Point, size: isize, words: &str) -> Node {
    text("text", Phrase::verbatim(words))
        .class(class)
        .shown("font-size", &size)
        .shown("x", &x)
        .shown("y", &y)
}
