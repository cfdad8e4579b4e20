//! The links of a chain, drawn over the board from candidate to candidate.

use super::Scene;
use super::slots::{Point, Room, canvas};
use crate::app::ui::{Node, node};
use crate::core::lesson::Arrow;
use crate::core::logic;

/// An arrow this many frames old has faded as far as it will.
const OLDEST: usize = 4;

pub(super) fn overlay(scene: &Scene, room: Room) -> Node {
    let arrows = scene.drawing.map_or(&[][..], |drawing| &drawing.arrows);
    let mut groups = Vec::new();
    for end in arrows.iter().flat_map(|arrow| [arrow.from, arrow.to]) {
        if end.cells.len() > 1 && !groups.contains(&end) {
            groups.push(end);
        }
    }
    canvas("arrows", scene.grid.layout())
        .children(groups.into_iter().map(|group| band(scene, room, group)))
        .children(arrows.iter().map(|arrow| path(scene, room, arrow)))
}

/// Ties the candidates of a group together, so that an arrow can meet them as one.
fn band(scene: &Scene, room: Room, group: logic::Node) -> Node {
    let discs = discs(scene, room, group);
    let points: String = discs.iter().map(|((x, y), _)| format!("{x},{y} ")).collect();
    let width = discs.first().map_or(0, |(_, radius)| 2 * radius);
    node("polyline").class("group").attr("points", &points).shown("stroke-width", &width)
}

/// A gentle curve, so that links along one line do not hide each other or the notes between.
fn path(scene: &Scene, room: Room, arrow: &Arrow) -> Node {
    let ((from, from_radius), (to, to_radius)) =
        (end(scene, room, arrow.from), end(scene, room, arrow.to));
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let length = distance(from, to);
    let bend = (length / 6).clamp(70, 110);
    let control =
        ((from.0 + to.0) / 2 + dy * bend / length, (from.1 + to.1) / 2 - dx * bend / length);
    let ((x1, y1), (x2, y2)) =
        (towards(from, control, from_radius), towards(to, control, to_radius));
    node("path")
        .shown("d", &format_args!("M{x1} {y1}Q{} {} {x2} {y2}", control.0, control.1))
        .class(if arrow.strong { "strong" } else { "weak" })
        .shown("data-age", &arrow.age.min(OLDEST))
}

/// Where arrows meet a node: at its candidate, or on the band between the first two of a group.
fn end(scene: &Scene, room: Room, node: logic::Node) -> (Point, i32) {
    match discs(scene, room, node)[..] {
        [(a, radius), (b, _), ..] => (((a.0 + b.0) / 2, (a.1 + b.1) / 2), radius),
        [disc] => disc,
        [] => Default::default(),
    }
}

/// The centre and radius of each candidate's mark.
fn discs(
    scene: &Scene,
    room: Room,
    logic::Node { digit, cells }: logic::Node,
) -> Vec<(Point, i32)> {
    let disc = |cell| {
        let slots = room.for_marks(&scene.marks(cell));
        slots.disc(scene.grid.layout().position(cell), digit)
    };
    cells.iter().map(disc).collect()
}

fn towards(from: Point, to: Point, by: i32) -> Point {
    let length = distance(from, to);
    (from.0 + (to.0 - from.0) * by / length, from.1 + (to.1 - from.1) * by / length)
}

/// At least 1, so that it can divide.
fn distance(a: Point, b: Point) -> i32 {
    (f64::from((a.0 - b.0).pow(2) + (a.1 - b.1).pow(2)).sqrt() as i32).max(1)
}
