//! The inked part of a board's design, which lies over its lines: cages, dots, letters and numbers.
//!
//! It is all strokes and text, so one drawing serves the screen and paper.

use super::design::{CORNER_RADIUS, Design, Point, circle, writing};
use super::labels::{self, Sums};
use super::{cages, decorations, outside};
use crate::app::ui::{Node, node};
use crate::core::rules::{Clue, Look, Shape, Token};
use crate::core::{Cell, Digit};

pub(super) fn marking(design: &Design, sums: Sums, svg: Node) -> Node {
    let labels = if sums == Sums::Omitted { Vec::new() } else { labels::labels(design) };
    design
        .layer("marking", svg)
        .visible(!design.is_plain())
        .children(cages::outlines(design, &labels, sums))
        .children(design.clues().iter().flat_map(|clue| token(design, clue)))
        .children(decorations::pinned(design))
        .children(labels.iter().flat_map(|label| label.view(design, sums)))
        .children(outside::clues(design))
}

/// What a clue has on an edge or a corner.
fn token(design: &Design, clue: &Clue) -> Vec<Node> {
    let number = design.unusual_number(clue).map(|number| number.to_string());
    let dot = |class| {
        let at = design.middle(&clue.cells);
        let dot = circle(class, at, if number.is_some() { 16 } else { 12 });
        [dot].into_iter().chain(number.iter().map(|it| writing(class, at, 26, it))).collect()
    };
    match clue.kind.look {
        Look::Token(Token::WhiteDot) => dot("white"),
        Look::Token(Token::BlackDot) => dot("black"),
        Look::Token(Token::Numeral) => {
            let numeral = if clue.number() == 5 { "V" } else { "X" };
            on_a_clearing(design.middle(&clue.cells), 38, numeral)
        }
        Look::Token(Token::CircledDigits) => circled(design.middle(&clue.cells), clue),
        Look::Line(..) => number.map_or(Vec::new(), |number| {
            on_a_clearing(design.middle(free_stretch(design, clue)), 32, &number)
        }),
        _ => Vec::new(),
    }
}

fn on_a_clearing(at: Point, size: isize, words: &str) -> Vec<Node> {
    vec![circle("clearing", at, 16), writing("", at, size, words)]
}

/// Up to two digits stand in one row, and more in two.
fn circled((x, y): Point, clue: &Clue) -> Vec<Node> {
    let digits: String = clue.digits().map(Digit::symbol).collect();
    let rows = match digits.len() {
        ..=2 => vec![writing("", (x, y), 32, &digits)],
        _ => {
            vec![
                writing("", (x, y - 11), 26, &digits[..2]),
                writing("", (x, y + 11), 26, &digits[2..]),
            ]
        }
    };
    vec![node("g").class("circled").child(circle("ring", (x, y), CORNER_RADIUS)).children(rows)]
}

/// The first two cells of a line that have no other mark between them, if any do.
fn free_stretch<'a>(design: &Design, line: &'a Clue) -> &'a [Cell] {
    let is_taken = |pair: &[Cell]| {
        let mut marks =
            design.clues().iter().filter(|it| matches!(it.kind.shape, Shape::Edge | Shape::Corner));
        marks.any(|mark| design.middle(&mark.cells) == design.middle(pair))
    };
    line.cells.windows(2).find(|pair| !is_taken(pair)).unwrap_or(&line.cells[..2])
}
