//! Where a grid's lines cross in the picture. Each crossing, or node, has its own place, so the page need not be flat.

use crate::geometry::{Point, area, point};
use crate::image::{Image, Pyramid};

/// The pixels along a cell of a straightened grid.
pub const CELL: usize = 64;

#[derive(Clone)]
pub struct Mesh {
    /// In cells. There is one more node each way.
    pub columns: usize,
    pub rows: usize,
    nodes: Vec<Point>,
}

impl Mesh {
    /// Asks `place` where the node at each column and row lies.
    pub fn new(columns: usize, rows: usize, place: impl Fn(Point) -> Point) -> Self {
        Self::from_fn(columns, rows, |column, row| place(point(column as f32, row as f32)))
    }

    pub fn from_fn(columns: usize, rows: usize, place: impl Fn(usize, usize) -> Point) -> Self {
        let nodes = (0..(columns + 1) * (rows + 1))
            .map(|index| place(index % (columns + 1), index / (columns + 1)));
        Self { columns, rows, nodes: nodes.collect() }
    }

    pub fn node(&self, column: usize, row: usize) -> Point {
        self.nodes[row * (self.columns + 1) + column]
    }

    /// With its rows as columns, so that what is written for upright lines serves for level ones too.
    pub fn transposed(&self) -> Self {
        Self::from_fn(self.rows, self.columns, |column, row| self.node(row, column))
    }

    /// The mesh whose straightened picture is this one's after a quarter turn clockwise.
    pub fn turned(&self) -> Self {
        Self::from_fn(self.rows, self.columns, |column, row| self.node(row, self.rows - column))
    }

    pub fn square(&self, left: usize, top: usize, size: usize) -> Self {
        Self::from_fn(size, size, |column, row| self.node(left + column, top + row))
    }

    pub fn corners(&self) -> [Point; 4] {
        [
            self.node(0, 0),
            self.node(self.columns, 0),
            self.node(self.columns, self.rows),
            self.node(0, self.rows),
        ]
    }

    /// The side of the cell in the middle.
    pub fn pitch(&self) -> f32 {
        area(self.square(self.columns / 2, self.rows / 2, 1).corners()).abs().sqrt()
    }

    /// The place that is a share of the way across and down a cell.
    pub fn within(&self, column: usize, row: usize, share: Point) -> Point {
        let along =
            |row: usize| self.node(column, row).towards(self.node(column + 1, row), share.x);
        along(row).towards(along(row + 1), share.y)
    }

    pub fn straighten(&self, pyramid: &Pyramid) -> Image {
        let level = pyramid.level_for(self.pitch(), 0.8 * CELL as f32);
        let (width, height) = (self.columns * CELL, self.rows * CELL);
        let share = |pixel: usize| ((pixel % CELL) as f32 + 0.5) / CELL as f32;
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            pixels.extend(
                (0..width).map(|x| {
                    level.pixel(self.within(x / CELL, y / CELL, point(share(x), share(y))))
                }),
            );
        }
        Image { width, height, pixels }
    }
}
