//! Ink on one cell. Places and lengths are in cells, from its centre.

use std::array;

use picture::patch::{Patch, SIDE};

use crate::glyph::{Glyph, Point};

/// How a glyph is set down.
#[derive(Clone, Copy, Default)]
pub struct Setting {
    pub centre: Point,
    pub height: f32,
    /// 1 keeps the glyph's own width, and -1 mirrors it.
    pub stretch: f32,
    pub slant: f32,
    pub tilt: f32,
    /// How far the ink spreads, in heights.
    pub spread: f32,
    /// How much the upright and the level strokes bow, and the top is wider than the foot.
    pub warp: [f32; 3],
}

/// 0 is paper, and 1 a digit's ink.
#[derive(Clone)]
pub struct Canvas(pub Patch);

fn place(index: usize) -> f32 {
    (index as f32 + 0.5) / SIDE as f32 - 0.5
}

impl Canvas {
    pub const BLANK: Self = Self([0.0; SIDE * SIDE]);

    pub fn change(&mut self, to: impl Fn(Point, f32) -> f32) {
        for (row, values) in self.0.chunks_exact_mut(SIDE).enumerate() {
            for (column, value) in values.iter_mut().enumerate() {
                *value = to((place(column), place(row)), *value);
            }
        }
    }

    /// Covers the shape in which `depth`, the distance from its outline, is positive.
    pub fn fill(&mut self, ink: f32, depth: impl Fn(Point) -> f32) {
        self.change(|point, under| {
            under + (ink - under) * (0.5 + depth(point) * SIDE as f32).clamp(0.0, 1.0)
        });
    }

    pub fn write(&mut self, glyph: &Glyph, ink: f32, setting: Setting) {
        let Setting { centre, height, stretch, slant, tilt, spread, warp } = setting;
        let (sin, cos) = tilt.sin_cos();
        self.fill(ink, |(x, y)| {
            let (x, y) = ((x - centre.0) / height, (y - centre.1) / height);
            if x.abs().max(y.abs()) > 0.9 {
                return -1.0;
            }
            let (x, y) = (x * cos + y * sin, y * cos - x * sin);
            let across = (x * (1.0 + warp[2] * y) + slant * y + warp[0] * y * y) / stretch;
            (glyph.depth_at((across, y + warp[1] * x * x)) + spread) * height
        });
    }

    /// A Gaussian blur, with a width in pixels for each direction.
    pub fn blur(&mut self, across: f32, down: f32) {
        for sigma in [down, across] {
            let weights: [f32; 11] =
                array::from_fn(|tap| (-((tap as f32 - 5.0) / sigma).powi(2) / 2.0).exp());
            let total: f32 = weights.iter().sum();
            let source = self.0;
            for row in 0..SIDE {
                let mut sums = [0.0; SIDE];
                for (tap, weight) in
                    weights.iter().enumerate().filter(|(_, weight)| **weight > 1e-3)
                {
                    let from = (row + tap).saturating_sub(5).min(SIDE - 1) * SIDE;
                    sums.iter_mut()
                        .zip(&source[from..from + SIDE])
                        .for_each(|(sum, value)| *sum += value * weight);
                }
                // Written as a column, so that the second pass blurs the other way.
                sums.iter()
                    .enumerate()
                    .for_each(|(column, sum)| self.0[column * SIDE + row] = sum / total);
            }
        }
    }

    pub fn add(&mut self, other: &Self, times: f32) {
        self.0.iter_mut().zip(other.0).for_each(|(value, other)| *value += other * times);
    }
}
