//! A digit's shape as a field of distances from its outline, which can be drawn at any size and weight.

use std::path::Path;
use std::{array, fs, io};

use ab_glyph::{Font, FontRef};
use walkdir::WalkDir;

const SIDE: usize = 48;
/// The digit's height, in steps of the field.
const HEIGHT: f32 = 32.0;
/// A font is rasterised this much finer than the field.
const FINENESS: usize = 3;

pub type Point = (f32, f32);

/// The digits 1 to 9 in one style.
pub type Digits = [Glyph; 9];

/// Lengths are in heights of the digit, from its centre. Distances are positive inside the ink.
pub struct Glyph(Vec<f32>);

impl Glyph {
    /// Takes the distance to the nearest of `points`, and asks `depth` what that is at a place in the field.
    pub fn around(points: &[Point], depth: impl Fn(usize, usize, f32) -> f32) -> Self {
        let place = |index: usize| (index as f32 - SIDE as f32 / 2.0) / HEIGHT;
        let mut squares = vec![f32::MAX; SIDE * SIDE];
        for (x, y) in points {
            for (row, squares) in squares.chunks_exact_mut(SIDE).enumerate() {
                for (column, square) in squares.iter_mut().enumerate() {
                    *square = square.min((place(column) - x).powi(2) + (place(row) - y).powi(2));
                }
            }
        }
        Self(
            squares
                .iter()
                .enumerate()
                .map(|(index, square)| depth(index % SIDE, index / SIDE, square.sqrt()))
                .collect(),
        )
    }

    fn of_font(font: &FontRef, digit: char) -> Option<Self> {
        const FINE: usize = SIDE * FINENESS;
        let id = Some(font.glyph_id(digit)).filter(|id| id.0 != 0)?;
        let tall = HEIGHT * FINENESS as f32;
        let trial = font.outline_glyph(id.with_scale(1000.0))?.px_bounds().height();
        let outline = font.outline_glyph(id.with_scale(1000.0 * tall / trial))?;
        let bounds = outline.px_bounds();
        let left = (FINE - 2).checked_sub(bounds.width() as usize)? / 2 + 1;
        let top = (FINE - bounds.height() as usize) / 2;
        let mut inked = vec![[false; FINE]; FINE];
        outline.draw(|x, y, cover| inked[top + y as usize][left + x as usize] = cover > 0.5);
        let place = |fine: f32| (fine - FINE as f32 / 2.0) / tall;
        let mut edge = Vec::new();
        for (x, y) in (1..FINE).flat_map(|y| (1..FINE).map(move |x| (x, y))) {
            if inked[y][x] != inked[y][x - 1] {
                edge.push((place(x as f32 - 0.5), place(y as f32)));
            } else if inked[y][x] != inked[y - 1][x] {
                edge.push((place(x as f32), place(y as f32 - 0.5)));
            }
        }
        let glyph = Self::around(&edge, |x, y, distance| {
            if inked[y * FINENESS][x * FINENESS] { distance } else { -distance }
        });
        // A hairline weight is no puzzle's type.
        glyph.0.iter().any(|&depth| depth > 0.025).then_some(glyph)
    }

    pub fn depth_at(&self, (x, y): Point) -> f32 {
        let (x, y) = (x * HEIGHT + SIDE as f32 / 2.0, y * HEIGHT + SIDE as f32 / 2.0);
        let field = 0.0..(SIDE - 1) as f32;
        if !field.contains(&x) || !field.contains(&y) {
            return -1.0;
        }
        let row = |start: usize| self.0[start] + (self.0[start + 1] - self.0[start]) * x.fract();
        let start = y as usize * SIDE + x as usize;
        row(start) + (row(start + SIDE) - row(start)) * y.fract()
    }
}

/// The upright fonts of each package in a folder. They stay apart so that a large family weighs no more than a small.
pub fn packages(folder: &Path) -> io::Result<Vec<Vec<Digits>>> {
    let mut packages = Vec::new();
    for package in WalkDir::new(folder).min_depth(1).max_depth(1).sort_by_file_name() {
        let mut fonts = Vec::new();
        for file in WalkDir::new(package?.path()).sort_by_file_name() {
            let file = file?;
            if file.file_type().is_file()
                && is_upright_text(&file.file_name().to_string_lossy().to_lowercase())
            {
                fonts.extend(digits_of(&fs::read(file.path())?));
            }
        }
        packages.extend((!fonts.is_empty()).then_some(fonts));
    }
    Ok(packages)
}

fn is_upright_text(name: &str) -> bool {
    const SLANTED: [&str; 8] = ["ital", "obli", "i.otf", "it.", "z003", "chorus", "_mo.", "ocrbl"];
    const NOT_PLAIN: [&str; 8] = ["math", "symbol", "d05", "_i.", "_k.", "ocrbe", "ocrbf", "ocrbx"];
    (name.ends_with(".ttf") || name.ends_with(".otf"))
        && !SLANTED.iter().chain(&NOT_PLAIN).any(|other| name.contains(other))
}

fn digits_of(file: &[u8]) -> Option<Digits> {
    let font = FontRef::try_from_slice(file).ok()?;
    let glyphs: [_; 9] =
        array::from_fn(|index| Glyph::of_font(&font, char::from(b'1' + index as u8)));
    glyphs.into_iter().collect::<Option<Vec<_>>>()?.try_into().ok()
}
