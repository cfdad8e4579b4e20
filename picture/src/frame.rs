//! Decides which part of a mesh is the grid, and so its size.
//!
//! Only the lines inside a grid are required: an app may draw no border, and a photo may cut one off.

use std::ops::Range;

use crate::geometry::{Perspective, Point, point};
use crate::image::Pyramid;
use crate::lattice::Lattice;
use crate::mesh::Mesh;
use crate::trace::{Edges, Tracer};

const SIZES: [usize; 3] = [9, 6, 4];
/// The share of its inner lines that a grid must show.
const LEAST_SHOWN: f32 = 0.65;

/// A square of cells in a mesh.
#[derive(Clone, Copy)]
struct Frame {
    /// Its first column and row.
    start: [usize; 2],
    size: usize,
}

/// The grid that a lattice is part of.
pub fn around(pyramid: &Pyramid, lattice: &Lattice) -> Option<Mesh> {
    let (mesh, cells) = lattice.mesh()?;
    let tracer = Tracer::new(pyramid, &mesh, &cells);
    let (mesh, edges) = tracer.trace(&tracer.trace(&mesh).0);
    let frames = SIZES.into_iter().flat_map(|size| {
        let starts = move |cells: usize| 0..(cells + 1).saturating_sub(size);
        let rows = starts(mesh.rows);
        starts(mesh.columns)
            .flat_map(move |left| rows.clone().map(move |top| Frame { start: [left, top], size }))
    });
    let (_, frame) =
        frames.map(|frame| (frame.merit(&edges), frame)).max_by(|a, b| a.0.total_cmp(&b.0))?;
    let is_grid = frame.shown(&edges) >= LEAST_SHOWN
        && !frame.has_a_blank_row(&edges)
        && !frame.is_part_of_more(&edges);
    is_grid.then(|| tracer.trace(&mesh.square(frame.start[0], frame.start[1], frame.size)).0)
}

/// The grids between four corners that run clockwise: that of the size whose lines show best, or those of several
/// sizes if the lines leave it open.
pub fn between(pyramid: &Pyramid, corners: [Point; 4]) -> Vec<Mesh> {
    let square = [point(0.0, 0.0), point(1.0, 0.0), point(1.0, 1.0), point(0.0, 1.0)];
    let Some(to_picture) =
        Perspective::fit(&square.into_iter().zip(corners).collect::<Vec<_>>(), 0.0)
    else {
        return Vec::new();
    };
    let grids = SIZES.map(|size| {
        let mesh = Mesh::new(size, size, |node| to_picture.apply(node * (size as f32).recip()));
        let cells: Vec<_> = (0..size * size).map(|cell| (cell % size, cell / size)).collect();
        let tracer = Tracer::new(pyramid, &mesh, &cells);
        let (mesh, edges) = tracer.trace(&tracer.trace(&mesh).0);
        (Frame { start: [0, 0], size }.shown(&edges), mesh)
    });
    let best = grids.iter().map(|&(shown, _)| shown).fold(0.0, f32::max);
    grids.into_iter().filter(|&(shown, _)| shown > best - 0.15).map(|(_, mesh)| mesh).collect()
}

/// The sum of some lines' edges beside some rows. Any that are outside the mesh are missing.
fn total(edges: &Edges, lines: impl Iterator<Item = usize>, rows: Range<usize>) -> f32 {
    lines.filter_map(|line| edges.get(line)?.get(rows.clone())).flatten().sum()
}

impl Frame {
    /// Its columns and its rows, in a mesh or in the transpose.
    fn spans(self, direction: usize) -> (Range<usize>, Range<usize>) {
        let span = |start: usize| start..start + self.size;
        (span(self.start[direction]), span(self.start[1 - direction]))
    }

    fn inner_edges(self) -> f32 {
        (2 * self.size * (self.size - 1)) as f32
    }

    fn shown(self, edges: &[Edges; 2]) -> f32 {
        let shown = [0, 1].map(|direction| {
            let (columns, rows) = self.spans(direction);
            total(&edges[direction], columns.skip(1), rows)
        });
        (shown[0] + shown[1]) / self.inner_edges()
    }

    /// An inner edge counts for the frame if it is there, and against it if not. A border only counts for it.
    fn merit(self, edges: &[Edges; 2]) -> f32 {
        let borders = [0, 1].map(|direction| {
            let (columns, rows) = self.spans(direction);
            total(&edges[direction], [columns.start, columns.end].into_iter(), rows)
        });
        (self.shown(edges) - 0.5) * self.inner_edges() + (borders[0] + borders[1]) / 4.0
    }

    /// The boxes of a 9x9 are most of a 4x4, but nothing crosses the fourth row. Glare may hide a row of a 9x9.
    fn has_a_blank_row(self, edges: &[Edges; 2]) -> bool {
        let is_blank = |direction: usize| {
            let (columns, mut rows) = self.spans(direction);
            rows.any(|row| {
                total(&edges[direction], columns.clone().skip(1), row..row + 1)
                    < 0.3 * (self.size - 1) as f32
            })
        };
        self.size < 9 && (is_blank(0) || is_blank(1))
    }

    /// Whether its lines run on, as in a 16x16, or in a 9x9 of which only some is in the picture. Those of a 9x9 may
    /// run on one way, into a keypad or the next puzzle.
    fn is_part_of_more(self, edges: &[Edges; 2]) -> bool {
        let [down, across] = [0, 1].map(|direction| {
            let (columns, rows) = self.spans(direction);
            let beyond = [rows.start.checked_sub(1), Some(rows.end)].into_iter().flatten();
            beyond
                .map(|row| total(&edges[direction], columns.clone().skip(1), row..row + 1))
                .any(|shown| shown > 0.8 * (self.size - 1) as f32)
        });
        if self.size == 9 { down && across } else { down || across }
    }
}
