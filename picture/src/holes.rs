//! A hole is a flat, squarish area with edges all round it: perhaps the inside of a cell.
//!
//! Edges are the same whether lines are dark or light, so nothing need be known of the grid yet. Not every cell has
//! to be found.

use crate::geometry::{Point, area, point};
use crate::image::{GREY, Image, Level};

/// The changes of grey, over two pixels, that are each tried as the least that makes an edge. The lowest finds faint
/// lines on smooth paper, and the highest strong lines on grainy paper.
const STEEPNESSES: [u8; 4] = [3, 6, 12, 24];
/// The areas of a hole, in pixels. A larger one is found on a smaller level.
const AREAS: std::ops::Range<usize> = 40..4000;

#[derive(Clone, Copy)]
pub struct Hole {
    pub centre: Point,
    /// One side, and the next clockwise.
    pub sides: [Point; 2],
}

impl Hole {
    pub fn side(&self) -> f32 {
        self.sides[0].cross(self.sides[1]).sqrt()
    }
}

/// The holes at every steepness, so a cell may be found more than once.
pub fn find(level: Level) -> Vec<Hole> {
    let slopes = slopes(level.image);
    let width = level.image.width;
    let (mut holes, mut region) = (Vec::new(), Vec::new());
    for steepness in STEEPNESSES {
        let mut open: Vec<bool> = slopes.iter().map(|&slope| slope < steepness).collect();
        for start in 0..open.len() {
            if !open[start] {
                continue;
            }
            flood(&mut open, width, start, &mut region);
            if AREAS.contains(&region.len()) {
                let place = |&index: &usize| {
                    point((index % width) as f32 + 0.5, (index / width) as f32 + 0.5) * level.scale
                };
                holes.extend(as_hole(&region.iter().map(place).collect::<Vec<_>>(), level.scale));
            }
        }
    }
    holes
}

/// Sobel's measure of how fast the grey changes. The picture's rim is as steep as can be, so no flood passes it.
fn slopes(image: &Image) -> Vec<u8> {
    let width = image.width;
    let greys: Vec<i16> = image.pixels.iter().map(|pixel| i16::from(pixel[GREY])).collect();
    let mut slopes = vec![u8::MAX; greys.len()];
    for row in 1..image.height - 1 {
        let [above, level, below] =
            [row - 1, row, row + 1].map(|row| greys[row * width..][..width].windows(3));
        for (slope, ((a, b), c)) in
            slopes[row * width + 1..].iter_mut().zip(above.zip(level).zip(below))
        {
            let across = a[2] + 2 * b[2] + c[2] - a[0] - 2 * b[0] - c[0];
            let down = c[0] + 2 * c[1] + c[2] - a[0] - 2 * a[1] - a[2];
            // In the very middle of a thin line nothing slopes, but the grey bends.
            let bend = (b[0] + b[2] + a[1] + c[1] - 4 * b[1]).abs();
            *slope = (across.abs().max(down.abs()).max(bend) / 4) as u8;
        }
    }
    slopes
}

/// Closes the open pixels that are joined to `start`, and leaves them in `region`.
fn flood(open: &mut [bool], width: usize, start: usize, region: &mut Vec<usize>) {
    region.clear();
    region.push(start);
    open[start] = false;
    let mut next = 0;
    while let Some(&index) = region.get(next) {
        for neighbour in [index - 1, index + 1, index - width, index + width] {
            if std::mem::take(&mut open[neighbour]) {
                region.push(neighbour);
            }
        }
        next += 1;
    }
}

/// Takes the ends of the region's longest diagonal, and what lies farthest on each side of it, as its corners.
fn as_hole(points: &[Point], pixel: f32) -> Option<Hole> {
    let farthest = |measure: &dyn Fn(Point) -> f32| {
        points
            .iter()
            .map(|&at| (measure(at), at))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, at)| at)
    };
    let middle =
        points.iter().fold(Point::default(), |sum, &at| sum + at) * (points.len() as f32).recip();
    let a = farthest(&|at| (at - middle).length())?;
    let c = farthest(&|at| (at - a).length())?;
    let (b, d) = (farthest(&|at| (at - a).cross(c - a))?, farthest(&|at| (c - a).cross(at - a))?);
    let hole = Hole {
        centre: (a + b + c + d) * 0.25,
        sides: [(b - a + c - d) * 0.5, (d - a + c - b) * 0.5],
    };

    let [one, other] = hole.sides.map(Point::length);
    let is_parallelogram = (a + c - b - d).length() < 0.3 * hole.side();
    let is_squarish =
        one.max(other) < 1.7 * one.min(other) && hole.side().powi(2) > 0.8 * one * other;
    // A digit takes some of the inside.
    let is_filled =
        (0.4..1.5).contains(&(points.len() as f32 * pixel * pixel / area([a, b, c, d])));
    (is_parallelogram && is_squarish && is_filled).then_some(hole)
}
