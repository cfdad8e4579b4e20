//! Digits as a pen makes them. Handwriting fonts are few and neat, and these add the variety that they lack.

use crate::chance::Chance;
use crate::glyph::{Digits, Glyph, Point};

/// The ways to write each digit. A stroke passes through points, each a column and a row from 0 to 9, and a point
/// that is given twice is a corner. A comma lifts the pen.
const WAYS: [&[&str]; 9] = [
    &["50 45 49", "60 45 39", "23 50 50 55 59", "32 50 50 55 49, 29 79"],
    &["22 40 61 64 37 19 19 48 89", "21 50 72 56 29 17 36 68 89", "21 40 62 45 28 28 58 88"],
    &["21 50 72 44 44 76 68 39 18", "20 70 70 44 44 76 59 28", "30 60 62 34 34 65 67 29"],
    &[
        "30 24 15 15 45 85, 61 65 59",
        "60 33 16 16 86, 60 65 69",
        "20 23 35 64, 70 65 59",
        "50 24 26 85, 63 49",
    ],
    &["70 30 30 24 24 54 76 59 28", "80 41 32 34 56 58 39 18", "31 24 24 55 67 49 28, 31 80"],
    &["60 33 26 39 68 76 55 37", "50 24 27 49 77 65 46 49", "70 42 26 28 48 66 55 26"],
    &["10 40 70 70 55 39", "10 70 70 55 49, 25 75", "22 20 20 51 70 70 64 49"],
    &[
        "61 40 21 34 66 59 39 27 44 71",
        "70 40 32 45 57 39 18 36 62 80",
        "40 22 44 62 40, 44 27 49 77 44",
    ],
    &["61 40 22 34 53 61 61 65 59", "71 40 22 34 72 72 67 49 28", "60 31 14 34 61 61 55 39"],
];

pub fn digits(chance: &mut Chance) -> Digits {
    WAYS.map(|ways| {
        let width = chance.between(0.07, 0.14);
        let mut path = Vec::new();
        for stroke in chance.pick(ways).split(',') {
            let mut points: Vec<Point> = Vec::new();
            let mut last = "";
            for name in stroke.split_whitespace() {
                let place = |axis: usize| f32::from(name.as_bytes()[axis] - b'0') - 4.5;
                let shaken = (
                    (place(0) + chance.around(1.1)) * width,
                    (place(1) + chance.around(0.9)) / 9.5,
                );
                points.push(if name == last { points[points.len() - 1] } else { shaken });
                last = name;
            }
            path.extend(curve(&points));
        }
        let radius = chance.between(0.035, 0.095);
        Glyph::around(&path, |_, _, distance| radius - distance)
    })
}

/// Close points on the Catmull-Rom spline through `points`.
fn curve(points: &[Point]) -> impl Iterator<Item = Point> {
    const STEPS: usize = 24;
    (0..=(points.len() - 1) * STEPS).map(|step| {
        let [a, b, c, d] = [0, 1, 2, 3]
            .map(|ahead| points[(step / STEPS + ahead).saturating_sub(1).min(points.len() - 1)]);
        let t = (step % STEPS) as f32 / STEPS as f32;
        let blend = |a: f32, b: f32, c: f32, d: f32| {
            b + t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
                / 2.0
        };
        (blend(a.0, b.0, c.0, d.0), blend(a.1, b.1, c.1, d.1))
    })
}
