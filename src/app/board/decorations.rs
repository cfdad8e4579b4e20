//! What a setter drew. Most of it joins the wash. A small shape on a grid line, such as a dot, is
//! *pinned* over the lines in its true colours, as a rule may call it black or white.

use super::design::{self, Design, arrowhead, path, through, writing};
use crate::app::ui::{Node, node};
use crate::core::presentation::{CELL, Drawing, Paint, Pen, Point};

/// The widest shape that is pinned, in a setter's measure.
const WIDEST_PIN: i16 = 75;
/// How far from a grid line its centre may lie.
const NEAR: i16 = 6;

pub(super) fn washed(design: &Design) -> Option<Node> {
    let drawings = design.decorations.iter().filter(|it| !is_pinned(design, it));
    group("decorations", drawings.filter_map(|it| draw(it, false)).collect())
}

pub(super) fn pinned(design: &Design) -> Option<Node> {
    let drawings = design.decorations.iter().filter(|it| is_pinned(design, it));
    let is_bare =
        |it: &Drawing| matches!(it, Drawing::Text { centre, .. } if !has_pin(design, *centre));
    group("pins", drawings.filter_map(|it| draw(it, is_bare(it))).collect())
}

fn group(class: &str, nodes: Vec<Node>) -> Option<Node> {
    let scale = format!("scale({}e-2)", design::CELL * 100 / isize::from(CELL));
    (!nodes.is_empty()).then(|| node("g").class(class).attr("transform", &scale).children(nodes))
}

/// Black or a dark grey, which stands for the ink of any theme.
pub(super) fn is_ink(Paint([red, green, blue, opacity]): Paint) -> bool {
    red.max(green).max(blue) < 0x70 && opacity > 0x80
}

/// It leaves no mark on white paper.
pub(super) fn is_blank(Paint([red, green, blue, opacity]): Paint) -> bool {
    red.min(green).min(blue) > 0xF8 || opacity == 0
}

fn is_on_a_line(design: &Design, Point { x, y }: Point) -> bool {
    let far = design.layout.side() as i16 * CELL;
    let is_near = |at: i16| (at + NEAR) % CELL <= 2 * NEAR;
    [x, y].iter().all(|at| (-NEAR..=far + NEAR).contains(at)) && (is_near(x) || is_near(y))
}

/// The width of a shape that is pinned.
pub(super) fn pin_width(design: &Design, drawing: &Drawing) -> Option<i16> {
    let &Drawing::Shape { centre, size: [width, height], pen, fill, .. } = drawing else {
        return None;
    };
    let is_seen = !is_blank(fill) || (pen.width > 0 && !is_blank(pen.paint));
    Some(width.max(height))
        .filter(|&it| it <= WIDEST_PIN && is_seen && is_on_a_line(design, centre))
}

/// Whether a pinned shape covers this point.
fn has_pin(design: &Design, at: Point) -> bool {
    design.decorations.iter().any(|drawing| match (drawing, pin_width(design, drawing)) {
        (Drawing::Shape { centre, fill, .. }, Some(width)) if fill.0[3] > 0 => {
            centre.x.abs_diff(at.x).max(centre.y.abs_diff(at.y)) < width.unsigned_abs() / 2
        }
        _ => false,
    })
}

pub(super) fn is_pinned(design: &Design, drawing: &Drawing) -> bool {
    match *drawing {
        Drawing::Text { centre, size, .. } => {
            size <= WIDEST_PIN && (is_on_a_line(design, centre) || has_pin(design, centre))
        }
        _ => pin_width(design, drawing).is_some(),
    }
}

fn point(Point { x, y }: Point) -> design::Point {
    (x.into(), y.into())
}

/// Points of a drawing, each with how far it spreads across and down, in the board's measure.
pub(super) fn spread(drawing: &Drawing) -> Vec<(design::Point, design::Point)> {
    let scaled = |(x, y): design::Point| {
        (x * design::CELL / isize::from(CELL), y * design::CELL / isize::from(CELL))
    };
    let around = |centre: Point, (width, height): design::Point, angle: i16| {
        let is_upright = (45..135).contains(&angle.rem_euclid(180));
        let (across, down) = if is_upright { (height, width) } else { (width, height) };
        (scaled(point(centre)), scaled((across / 2, down / 2)))
    };
    match drawing {
        Drawing::Line { pen, fill, .. } | Drawing::Shape { pen, fill, .. }
            if is_blank(pen.paint) && is_blank(*fill) =>
        {
            Vec::new()
        }
        Drawing::Line { points, pen, .. } => {
            points.iter().map(|&it| around(it, (pen.width.into(), pen.width.into()), 0)).collect()
        }
        Drawing::Shape { centre, size: [width, height], angle, .. } => {
            vec![around(*centre, ((*width).into(), (*height).into()), *angle)]
        }
        Drawing::Text { centre, text, size, angle, .. } => {
            let (count, size) = (text.chars().count().min(200) as isize, isize::from(*size));
            vec![around(*centre, (count * size * 5 / 8, size), *angle)]
        }
        Drawing::Cage { .. } => Vec::new(),
    }
}

/// Text that is bare stands on a grid line with no shape under it. Cages are drawn with the rest.
fn draw(drawing: &Drawing, is_bare: bool) -> Option<Node> {
    let painted = |element: Node, Pen { paint, width }, fill: Paint| {
        element.shown("style", &format_args!("fill:{fill};stroke:{paint};stroke-width:{width}"))
    };
    let turned = |element: Node, Point { x, y }, angle: i16| {
        element.shown("transform", &format_args!("rotate({angle} {x} {y})"))
    };
    Some(match *drawing {
        Drawing::Line { ref points, pen, fill, has_arrowhead } => {
            let points: Vec<_> = points.iter().copied().map(point).collect();
            let barbs = match points[..] {
                [] => return None,
                [.., from, tip] if has_arrowhead => {
                    arrowhead(from, tip, 9 + isize::from(pen.width))
                }
                _ => String::new(),
            };
            painted(path("", &(through(&points) + &barbs)), pen, fill)
        }
        Drawing::Shape { centre, size, angle, is_round, pen, fill } => {
            let ((x, y), [width, height]) = (point(centre), size.map(|it| isize::from(it.max(0))));
            let shape = node("rect")
                .shown("x", &(x - width / 2))
                .shown("y", &(y - height / 2))
                .shown("width", &width)
                .shown("height", &height)
                .shown("rx", &if is_round { (width.min(height) + 1) / 2 } else { 0 });
            painted(turned(shape, centre, angle), pen, fill)
        }
        Drawing::Text { centre, ref text, size, angle, paint } => {
            let class = if is_bare { "bare" } else { "" };
            let text =
                turned(writing(class, point(centre), size.max(0).into(), text), centre, angle);
            match is_bare && is_ink(paint) {
                true => text,
                false => text.shown("style", &format_args!("fill:{paint}")),
            }
        }
        Drawing::Cage { .. } => return None,
    })
}
