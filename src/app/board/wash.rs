//! The pale part of a board's design: shading, lines and arrows.
//!
//! It is drawn once, for white paper. On the screen the style sheet blends it into the board, so
//! that white is clear and digits keep their strength, and turns it over for the dark theme.

use std::fmt::Debug;

use super::decorations;
use super::design::{CELL, Design, Point, arrowhead, circle, path, through};
use crate::app::ui::{Node, node};
use crate::core::rules::{Clue, Colour, End, Look, Stroke, Token};
use crate::core::{Cell, CellSet, HouseKind, Position};

/// Shading stops short of its cells' edges, so that two regions side by side stay two.
const SHADE_INSET: isize = 5;

/// Fills an `svg` element, which is hidden if there is nothing to draw.
pub(super) fn wash(design: &Design, svg: Node) -> Node {
    let kinds = design.clues().chunk_by(|a, b| a.kind == b.kind);
    let mut groups: Vec<Node> = kinds.flat_map(|clues| of_kind(design, clues)).collect();
    groups.extend(decorations::washed(design));
    design.layer("wash", svg).visible(!groups.is_empty()).children(groups)
}

/// White hides what lies below it in its own group, and nothing in any other.
fn of_kind(design: &Design, clues: &[Clue]) -> Vec<Node> {
    let each =
        |colour, draw: &dyn Fn(&Clue) -> Node| vec![group(colour).children(clues.iter().map(draw))];
    match clues[0].kind.look {
        Look::Diagonals => vec![group(Colour::Grey).child(diagonals(design))],
        Look::Shaded(colour, _) => each(colour, &|clue| shade(design, clue.cell_set())),
        Look::Token(Token::Disc) => {
            each(Colour::Grey, &|clue| circle("solid", design.middle(&clue.cells), 47))
        }
        Look::Token(Token::Square) => each(Colour::Grey, &|clue| {
            let (x, y) = design.middle(&clue.cells);
            path("solid", &format!("M{} {}h88v88h-88z", x - 44, y - 44))
        }),
        Look::Token(Token::ChevronsIn) => fortress(design, clues, -1),
        Look::Token(Token::ChevronsOut) => fortress(design, clues, 1),
        Look::Line(colour, stroke, ends) => {
            let (lesser, others): (Vec<_>, Vec<_>) =
                clues.iter().partition(|clue| is_one_under_usual(design, clue));
            let by_colour = [(colour, others), (Colour::Orange, lesser)].into_iter();
            by_colour
                .filter(|(_, clues)| !clues.is_empty())
                .map(|(colour, clues)| lines(design, &clues, stroke, ends, group(colour)))
                .collect()
        }
        Look::Arrow => vec![arrows(design, clues)],
        Look::Unmarked | Look::Borders | Look::Outline | Look::Token(_) | Look::Outside(_) => {
            Vec::new()
        }
    }
}

fn group(colour: Colour) -> Node {
    named(node("g"), "data-paint", &colour)
}

/// The style sheet knows colours and strokes by the names that they have here.
fn named(element: Node, attribute: &'static str, value: &dyn Debug) -> Node {
    element.shown(attribute, &format_args!("{value:?}"))
}

/// Setters draw such a line in orange, as they do a Dutch whisper.
fn is_one_under_usual(design: &Design, clue: &Clue) -> bool {
    clue.kind.value.usual(design.layout.size()) == Some(clue.number() + 1)
}

fn diagonals(design: &Design) -> Node {
    let whole = design.width();
    let houses = design.layout.houses().iter().filter(|house| house.kind == HouseKind::Diagonal);
    let strokes = houses.map(|house| match house.is_falling() {
        true => through(&[(0, 0), (whole, whole)]),
        false => through(&[(0, whole), (whole, 0)]),
    });
    path("diagonals", &strokes.collect::<String>())
}

/// A rectangle for each cell, each pair and each square of four, which run together.
fn shade(design: &Design, cells: CellSet) -> Node {
    let mut data = String::new();
    for cell in cells {
        let has = |step| design.beside(cell, step).is_some_and(|it| cells.contains(it));
        let ((x, y), half) = (design.centre(cell), CELL / 2 - SHADE_INSET);
        for (down, across) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            if has((down, 0)) && has((0, across)) && has((down, across)) {
                let (width, height) = (2 * half + across * CELL, 2 * half + down * CELL);
                data += &format!("M{} {}h{width}v{height}h-{width}z", x - half, y - half);
            }
        }
    }
    path("shade", &data)
}

/// Shaded cells, with a chevron on each side that faces an unmarked one. They point out if `way`
/// is 1, and in if it is -1.
fn fortress(design: &Design, clues: &[Clue], way: isize) -> Vec<Node> {
    let cells: CellSet = clues.iter().map(Clue::head).collect();
    let mut chevrons = String::new();
    for cell in cells {
        let is_wall = |&step: &_| design.beside(cell, step).is_some_and(|it| !cells.contains(it));
        for (down, across) in Position::SIDES.into_iter().filter(is_wall) {
            let (x, y) = design.centre(cell);
            let at = |out: isize, aside: isize| {
                (x + across * out + down * aside, y + down * out + across * aside)
            };
            let (tip, base) = (49 + 5 * way, 49 - 5 * way);
            chevrons += &through(&[at(base, -14), at(tip, 0), at(base, 14)]);
        }
    }
    let strokes = named(group(Colour::Grey), "data-stroke", &Stroke::Thin);
    vec![
        group(Colour::Grey).child(shade(design, cells)),
        strokes.child(path("chevrons", &chevrons)),
    ]
}

fn centres(design: &Design, cells: &[Cell]) -> Vec<Point> {
    cells.iter().map(|&cell| design.centre(cell)).collect()
}

fn lines(design: &Design, clues: &[&Clue], stroke: Stroke, ends: [End; 2], group: Node) -> Node {
    let data: String = clues.iter().map(|clue| through(&centres(design, &clue.cells))).collect();
    let second_stroke = match stroke {
        Stroke::Double => Some(path("hollow", &data)),
        Stroke::Dashed => Some(path("track", &data)),
        Stroke::Zip => Some(path("teeth", &data)),
        _ => None,
    };
    let marks = clues.iter().flat_map(|clue| {
        let cells = [clue.head(), clue.cells[clue.cells.len() - 1]];
        [0, 1].map(|which| end(ends[which], design.centre(cells[which])))
    });
    named(group, "data-stroke", &stroke)
        .child(path("line", &data))
        .children(second_stroke)
        .children(marks.flatten())
}

fn end(end: End, (x, y): Point) -> Option<Node> {
    match end {
        End::Plain => None,
        End::Bulb => Some(circle("bulb", (x, y), 46)),
        End::Circle => Some(circle("end", (x, y), 49)),
        End::Diamond => Some(path("end", &format!("M{x} {}l55 55-55 55-55-55z", y - 55))),
    }
}

/// A bulb is a wide stroke with a white one along it, so one cell gives a circle and more a pill.
fn arrows(design: &Design, clues: &[Clue]) -> Node {
    let (mut shafts, mut bulbs) = (String::new(), String::new());
    for clue in clues {
        let points = centres(design, &clue.cells);
        let (bulb, shaft) = points.split_at(clue.number());
        let distance = |(x, y): &&Point| (x - shaft[0].0).pow(2) + (y - shaft[0].1).pow(2);
        let start = bulb.iter().min_by_key(distance).unwrap_or(&bulb[0]);
        let line = [&[*start], shaft].concat();
        shafts += &through(&line);
        shafts += &arrowhead(line[line.len() - 2], line[line.len() - 1], 19);
        bulbs += &through(bulb);
    }
    let parts = [path("shaft", &shafts), path("pill", &bulbs), path("pill hollow", &bulbs)];
    named(group(Colour::Grey), "data-stroke", &Stroke::Thin).children(parts)
}
