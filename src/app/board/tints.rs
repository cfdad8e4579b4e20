//! The cursor and its shading: its row, column and box, and the digits and notes that match it.
//!
//! It is one drawing under the cells. As backgrounds, it would have the browser paint every row of
//! digits anew with each step of the cursor. Each tint is a polygon, because a path's data is a
//! style, and changing it costs a round of style work.

use std::fmt::Write;

use super::Scene;
use super::slots::{CELL, Room, canvas};
use crate::app::ui::{Node, node};
use crate::core::{Cell, CellSet, Digit, Layout, Position};

type Pair = (usize, usize);

pub(super) fn underlay(scene: &Scene, room: Room) -> Node {
    let (grid, layout) = (scene.grid, scene.grid.layout());
    // Tints would muddle a hint's drawing, or a selection of several cells.
    let cursor = scene.selection.cells().only().filter(|_| scene.drawing.is_none());
    let digit = scene.lit.or_else(|| grid[cursor?]);
    let peers = cursor.map_or(CellSet::EMPTY, |cursor| layout.peers(cursor));
    let holders = digit.map_or(CellSet::EMPTY, |digit| grid.cells_holding(digit));
    let tint = |class, points: String| node("polygon").class(class).attr("points", &points);
    // A new key makes a new element, and so the animation runs again.
    let flourish = (!scene.finished.is_empty())
        .then(|| tint("flourish", cells(layout, scene.finished)).key(grid.filled().len() as u32));
    let pairs = (scene.lights_pairs && scene.drawing.is_none())
        .then(|| tint("two-notes", cells(layout, scene.pairs())));
    canvas("tints", layout)
        .flag("data-hinted", scene.drawing.is_some())
        .child(tint("peer", cells(layout, peers)))
        .children(pairs)
        .child(tint("match", cells(layout, holders - scene.selection.cells())))
        .child(tint(
            "matching-note",
            digit.map(|digit| notes(scene, room, digit)).unwrap_or_default(),
        ))
        .children(flourish)
        .child(tint("cursor", ring(layout, scene.selection.cursor())))
}

/// Only the corners, because the cursor is stroked.
fn ring(layout: &Layout, cursor: Cell) -> String {
    let Position { row, column } = layout.position(cursor);
    let mut points = String::new();
    add_points(&mut points, &corners((column * CELL, row * CELL), (CELL, CELL)));
    points
}

/// Covers cells with a few large rectangles, which Chromium parses sooner than a square for each.
fn cells(layout: &Layout, mut uncovered: CellSet) -> String {
    let mut points = String::new();
    while let Some(corner) = uncovered.first() {
        let Position { row, column } = layout.position(corner);
        let run = |row, most| -> CellSet {
            let cells = (column..column + most).map_while(|column| layout.cell_at(row, column));
            cells.take_while(|&cell| uncovered.contains(cell)).collect()
        };
        let width = run(row, layout.side()).len();
        let runs = (row..).map(|row| run(row, width)).take_while(|run| run.len() == width);
        let covered = runs.fold(CellSet::EMPTY, |covered, run| covered | run);
        let height = covered.len() / width;
        add_rectangle(&mut points, (column * CELL, row * CELL), (width * CELL, height * CELL));
        uncovered -= covered;
    }
    points
}

fn notes(scene: &Scene, room: Room, digit: Digit) -> String {
    let mut points = String::new();
    for cell in scene.grid.blanks() {
        let (notes, marks) = (scene.notes(cell), scene.marks(cell));
        let slots = if marks.iter().any(|&(marked, _)| marked == digit) {
            room.for_marks(&marks)
        } else if notes.contains(digit) {
            room.for_shown(notes, scene.note_style(cell))
        } else {
            continue;
        };
        let ((x, y), radius) = slots.disc(scene.grid.layout().position(cell), digit);
        let (corner, side) = (((x - radius) as usize, (y - radius) as usize), 2 * radius as usize);
        add_rectangle(&mut points, corner, (side, side));
    }
    points
}

/// Adds to a polygon by a trip out from the left edge and back, which itself covers nothing.
fn add_rectangle(points: &mut String, corner: Pair, size: Pair) {
    let [first, second, third, fourth] = corners(corner, size);
    let edge = (0, first.1);
    add_points(points, &[edge, second, third, fourth, first, edge]);
}

/// Clockwise from the top left.
fn corners((left, top): Pair, (width, height): Pair) -> [Pair; 4] {
    let (right, bottom) = (left + width, top + height);
    [(left, top), (right, top), (right, bottom), (left, bottom)]
}

fn add_points(points: &mut String, more: &[Pair]) {
    for (x, y) in more {
        let _ = write!(points, "{x},{y} ");
    }
}
