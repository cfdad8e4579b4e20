//! Points, and the perspective that takes one flat surface to another.

use std::ops::{Add, Mul, Sub};

/// A place or a step. In a picture `x` runs right and `y` down, and the first pixel covers 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// Across.
    pub x: f32,
    /// Down.
    pub y: f32,
}

pub fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub(crate) fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The area that two steps span. It is positive if `other` points clockwise of this.
    pub(crate) fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub(crate) fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    pub(crate) fn rounded(self) -> Self {
        point(self.x.round(), self.y.round())
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, times: f32) -> Self {
        point(self.x * times, self.y * times)
    }
}

/// The area of a quadrilateral, positive if its corners run clockwise.
pub fn area([a, b, c, d]: [Point; 4]) -> f32 {
    (c - a).cross(d - b) / 2.0
}

/// Takes `(x, y)` to `(ax + by + c, dx + ey + f) / (gx + hy + 1)`, measured from a pair of origins.
pub struct Perspective {
    terms: [f32; 8],
    origins: (Point, Point),
}

impl Perspective {
    /// The one that best takes the first of each pair to the second. `stiffness` holds it towards a view from
    /// straight ahead, so that a few rough pairs are enough.
    pub fn fit(pairs: &[(Point, Point)], stiffness: f32) -> Option<Self> {
        let origins = *pairs.first()?;
        let mut equations = [[0.0; 9]; 8];
        for &(from, to) in pairs {
            let (Point { x, y }, Point { x: u, y: v }) = (from - origins.0, to - origins.1);
            for row in [
                [x, y, 1.0, 0.0, 0.0, 0.0, -x * u, -y * u, u],
                [0.0, 0.0, 0.0, x, y, 1.0, -x * v, -y * v, v],
            ] {
                for (equation, factor) in equations.iter_mut().zip(row) {
                    equation
                        .iter_mut()
                        .zip(row)
                        .for_each(|(sum, term)| *sum += f64::from(factor) * f64::from(term));
                }
            }
        }
        equations[6][6] += f64::from(stiffness);
        equations[7][7] += f64::from(stiffness);
        Some(Self { terms: solve(equations)?, origins })
    }

    pub fn apply(&self, from: Point) -> Point {
        let ([a, b, c, d, e, f, g, h], Point { x, y }) = (self.terms, from - self.origins.0);
        // Nothing lies beyond the horizon, where the divisor would change its sign.
        self.origins.1
            + point(a * x + b * y + c, d * x + e * y + f) * (g * x + h * y + 1.0).max(0.1).recip()
    }
}

/// Gauss-Jordan elimination. The equations of a least-squares fit need no pivoting.
fn solve(mut equations: [[f64; 9]; 8]) -> Option<[f32; 8]> {
    for index in 0..8 {
        let pivot = Some(equations[index][index]).filter(|&pivot| pivot > 1e-6)?;
        let unit = equations[index].map(|term| term / pivot);
        for equation in &mut equations {
            let factor = equation[index];
            equation.iter_mut().zip(unit).for_each(|(term, unit)| *term -= factor * unit);
        }
        equations[index] = unit;
    }
    Some(equations.map(|equation| equation[8] as f32))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SQUARE: [(f32, f32); 4] = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)];

    fn from_square(corners: [(f32, f32); 4]) -> Option<Perspective> {
        let pairs: Vec<_> = SQUARE
            .iter()
            .zip(corners)
            .map(|(&(x, y), (u, v))| (point(x, y), point(u, v)))
            .collect();
        Perspective::fit(&pairs, 0.0)
    }

    #[test]
    fn the_centre_of_a_square_goes_to_where_the_diagonals_cross() {
        let perspective =
            from_square([(100.0, 0.0), (200.0, 0.0), (300.0, 400.0), (0.0, 400.0)]).unwrap();
        assert!((perspective.apply(point(0.5, 0.5)) - point(150.0, 100.0)).length() < 0.01);
    }

    #[test]
    fn corners_in_one_place_give_no_perspective() {
        assert!(from_square([(5.0, 5.0); 4]).is_none());
    }
}
