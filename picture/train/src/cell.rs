//! Draws a cell as a camera or a screen would show it, and says what it holds.

use std::array;
use std::f32::consts::TAU;

use picture::patch::{self, Patch, Polarity, Shades};

use crate::canvas::{Canvas, Setting};
use crate::chance::Chance;
use crate::glyph::{Digits, Glyph, Point};

pub struct Glyphs {
    pub typeset: Vec<Vec<Digits>>,
    pub handwriting: Vec<Vec<Digits>>,
    pub penned: Vec<Digits>,
}

pub struct Example {
    pub patch: Patch,
    /// 0 for none.
    pub digit: usize,
    pub handwritten: bool,
    pub turned: bool,
    pub caged: bool,
}

pub fn draw(glyphs: &Glyphs, chance: &mut Chance) -> Example {
    let digit = if chance.happens(0.22) { 0 } else { 1 + chance.below(9) };
    let handwritten = digit > 0 && chance.happens(0.27);
    let caged = chance.happens(if digit == 0 { 0.15 } else { 0.025 });
    let turned = digit > 0 && !handwritten && chance.happens(0.12);
    let mut artist = Artist {
        glyphs,
        photo: handwritten || chance.happens(0.68),
        chance,
        canvas: Canvas::BLANK,
    };
    // The depth of this cell's ink, beside the usual depth in its grid.
    let strength =
        if digit == 0 || artist.chance.happens(0.7) { 1.0 } else { artist.chance.scale(0.22, 1.0) };

    artist.ground();
    if caged {
        artist.cage();
    }
    match digit {
        0 if artist.chance.happens(0.4) => artist.notes(),
        0 => {}
        _ if handwritten => artist.handwrite(digit),
        _ => artist.typeset(digit),
    }
    artist.lines();
    artist.expose(caged, handwritten);

    let mut grey = artist.canvas.0.map(|ink| 200.0 - 80.0 * ink);
    for _ in 0..if turned { 1 + chance.below(3) } else { 0 } {
        grey = patch::turned(&grey);
    }
    let shades = Shades::of(&grey);
    let usual = if digit == 0 {
        chance.between(0.25, 0.5)
    } else {
        shades.depth(Polarity::Dark) / strength
    };
    Example {
        patch: shades.normalise(&grey, Polarity::Dark, usual),
        digit,
        handwritten,
        turned,
        caged,
    }
}

struct Artist<'a> {
    glyphs: &'a Glyphs,
    chance: &'a mut Chance,
    canvas: Canvas,
    photo: bool,
}

impl<'a> Artist<'a> {
    fn font(&mut self) -> &'a Digits {
        let package = self.chance.pick(&self.glyphs.typeset);
        self.chance.pick(package)
    }

    fn hand(&mut self) -> &'a Digits {
        let package = self.chance.pick(&self.glyphs.handwriting);
        let fonts = if self.chance.happens(0.7) { &self.glyphs.penned } else { package };
        self.chance.pick(fonts)
    }

    fn near_centre(&mut self, reach: f32) -> Point {
        (self.chance.around(reach), self.chance.around(reach))
    }

    /// What lies under the ink: print that shows through, specks and creases, or an app's highlight.
    fn ground(&mut self) {
        if self.photo && self.chance.happens(0.3) {
            let (font, ink, height) =
                (self.font(), self.chance.between(0.03, 0.2), self.chance.scale(0.25, 0.9));
            for _ in 0..=self.chance.below(3) {
                let setting = Setting {
                    centre: self.near_centre(0.5),
                    height,
                    stretch: -1.0,
                    ..Setting::default()
                };
                self.canvas.write(self.chance.pick(font), ink, setting);
            }
            self.canvas.blur(0.9, 0.9);
        }
        if self.photo && self.chance.happens(0.1) {
            let (centre, radius) = (self.near_centre(0.5), self.chance.between(0.01, 0.06));
            self.canvas.fill(self.chance.between(0.2, 1.0), |(x, y)| {
                radius - length(x - centre.0, y - centre.1)
            });
        }
        if self.chance.happens(0.08) {
            let ((sin, cos), offset) =
                (self.chance.between(0.0, TAU).sin_cos(), self.chance.around(0.5));
            let half = self.chance.between(0.005, 0.04);
            self.canvas.fill(self.chance.between(-0.3, 0.5), |(x, y)| {
                half - (x * cos + y * sin - offset).abs()
            });
        }
        if self.chance.happens(if self.photo { 0.04 } else { 0.25 }) {
            let half = self.chance.between(0.38, 0.5);
            let radius = half * *self.chance.pick(&[0.0, 0.3, 1.0]);
            let corner = |along: f32| (along.abs() - half + radius).max(0.0);
            let inside = |(x, y): Point| {
                (radius - length(corner(x), corner(y))).max(half - x.abs().max(y.abs()) - radius)
            };
            if self.chance.happens(0.5) {
                self.canvas.fill(self.chance.between(-1.0, 1.0), |point| -inside(point));
            } else {
                let half = self.chance.between(0.01, 0.04);
                self.canvas.fill(self.chance.between(0.2, 1.2), |point| half - inside(point).abs());
            }
        }
    }

    fn typeset(&mut self, digit: usize) {
        let distortion = if self.photo { 1.0 } else { 0.3 };
        let setting = Setting {
            centre: self.near_centre(0.14),
            height: self.chance.between(0.32, if self.photo { 0.76 } else { 0.8 }),
            stretch: 0.97 + self.chance.around(0.28),
            slant: self.chance.around(0.08) * distortion,
            tilt: self.chance.around(0.07) * distortion,
            spread: self.chance.between(-0.012, 0.025) * distortion,
            warp: [0.0; 3],
        };
        let glyph = &self.font()[digit - 1];
        self.canvas.write(glyph, 1.0, setting);
    }

    fn handwrite(&mut self, digit: usize) {
        let haste = self.chance.between(0.4, 1.1);
        let setting = Setting {
            centre: self.near_centre(0.2),
            height: self.chance.between(0.34, 0.75),
            stretch: 1.05 + self.chance.around(0.35),
            slant: (0.12 + self.chance.around(0.45)) * haste,
            tilt: self.chance.around(0.25) * haste,
            spread: self.chance.between(-0.005, 0.035),
            warp: array::from_fn(|_| self.chance.around(0.5) * haste),
        };
        let glyph = &self.hand()[digit - 1];
        self.canvas.write(glyph, 1.0, setting);
    }

    fn small(&mut self, glyph: &Glyph, ink: f32, centre: Point, height: f32) {
        self.canvas.write(
            glyph,
            ink,
            Setting { centre, height, stretch: 1.0, ..Setting::default() },
        );
    }

    /// Pencil marks: each digit in its own ninth of the cell, or a few in a row.
    fn notes(&mut self) {
        let font = if self.photo && self.chance.happens(0.6) { self.hand() } else { self.font() };
        let (ink, height) = (self.chance.between(0.3, 1.2), self.chance.between(0.13, 0.26));
        let (shift, pitch) = (self.near_centre(0.05), self.chance.between(0.24, 0.33));
        if self.chance.happens(0.6) {
            let share = self.chance.between(0.1, 0.9);
            for (index, glyph) in font.iter().enumerate() {
                let along = |place: usize| (place as f32 - 1.0) * pitch;
                if self.chance.happens(share) {
                    self.small(
                        glyph,
                        ink,
                        (shift.0 + along(index % 3), shift.1 + along(index / 3)),
                        height,
                    );
                }
            }
        } else {
            let (count, row) =
                (1 + self.chance.below(4), *self.chance.pick(&[-pitch, 0.0, 0.0, pitch]));
            for index in 0..count {
                let across = (index as f32 - (count - 1) as f32 / 2.0) * height * 0.85;
                let glyph = self.chance.pick(font);
                self.small(glyph, ink, (shift.0 + across, shift.1 + row), height);
            }
        }
    }

    /// An outline, most often dashed, just inside up to four sides, and sometimes the sum in a corner.
    fn cage(&mut self) {
        let (inset, half) = (self.chance.between(0.35, 0.45), self.chance.between(0.004, 0.018));
        let (period, phase) = (self.chance.between(0.09, 0.22), self.chance.between(1.0, 2.0));
        let (ink, first) = (self.chance.between(0.4, 1.2), self.chance.below(4));
        let dash = if !self.photo && self.chance.happens(0.3) {
            1.0
        } else {
            self.chance.between(0.22, 0.35)
        };
        let mut sides = [false; 4];
        for (side, share) in [1.0, 0.6, 0.7, 0.3].into_iter().enumerate() {
            sides[(first + side) % 4] = self.chance.happens(share);
        }
        for side in (0..4).filter(|&side| sides[side]) {
            let end = |next: usize| if sides[(side + next) % 4] { inset } else { 1.0 };
            let (before, after) = (end(3), end(1));
            self.canvas.fill(ink, |point| {
                let (out, along) = from_side(side, point);
                let dashed = (dash - (((along + phase) / period).fract() - 0.5).abs()) * period;
                (half - (out - inset).abs()).min(dashed).min(after - along).min(along + before)
            });
        }
        if self.chance.happens(0.4) {
            let (font, height) = (self.font(), self.chance.between(0.13, 0.24));
            let corner = height / 2.0 - 0.44;
            for index in 0..=self.chance.below(2) {
                let (glyph, across) =
                    (self.chance.pick(font), corner + index as f32 * height * 0.75);
                self.canvas
                    .fill(0.0, |(x, y)| height * 0.55 - (x - across).abs().max((y - corner).abs()));
                self.small(glyph, 1.0, (across, corner), height);
            }
        }
    }

    /// The grid's lines, never quite where they should be.
    fn lines(&mut self) {
        let ink = if !self.photo && self.chance.happens(0.2) {
            -0.4
        } else {
            self.chance.scale(0.15, 1.8)
        };
        for side in 0..4 {
            let thick = self.chance.happens(0.33);
            let half = if thick {
                self.chance.between(0.02, 0.09)
            } else {
                self.chance.between(0.005, 0.03)
            };
            let ink =
                if thick && self.chance.happens(0.7) { self.chance.between(0.7, 2.0) } else { ink };
            let reach = if self.chance.happens(0.1) { 0.16 } else { 0.05 };
            let (middle, slope) = (0.5 + self.chance.around(reach), self.chance.around(0.05));
            self.canvas.fill(ink, |point| {
                let (out, along) = from_side(side, point);
                half - (out - middle + slope * along).abs()
            });
        }
    }

    /// What the lens, the light and the camera's own processing do. A cage is only drawn where it could be seen.
    fn expose(&mut self, caged: bool, handwritten: bool) {
        let most = match (self.photo && !caged, handwritten) {
            (false, _) => 0.8,
            (true, true) => 1.3,
            (true, false) => 2.0,
        };
        let blur = self.chance.between(0.2, most);
        self.canvas.blur(blur * self.chance.scale(0.75, 1.3), blur * self.chance.scale(0.75, 1.3));
        if !self.photo && self.chance.happens(0.7) {
            return;
        }
        let mut grain = Canvas(array::from_fn(|_| self.chance.between(-1.0, 1.0)));
        let coarseness = self.chance.between(0.3, 1.4);
        grain.blur(coarseness, coarseness);
        self.canvas.add(&grain, self.chance.scale(0.01, 0.14) * (1.0 + coarseness));
        if self.chance.happens(0.4) {
            let mut soft = self.canvas.clone();
            soft.blur(1.6, 1.6);
            soft.add(&self.canvas, -1.0);
            self.canvas.add(&soft, -self.chance.between(0.0, 1.2));
        }
        let ((sin, cos), offset) =
            (self.chance.between(0.0, TAU).sin_cos(), self.chance.around(0.5));
        let shadow = if self.chance.happens(0.15) {
            self.chance.between(0.0, 0.6)
        } else {
            self.chance.around(0.15)
        };
        let softness = self.chance.scale(0.1, 1.0);
        self.canvas.change(|(x, y), ink| {
            ink + shadow * ((x * cos + y * sin - offset) / softness).clamp(-0.5, 0.5)
        });
    }
}

fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}

/// How far a point lies towards a side, and along it towards the next side clockwise. The top is side 0.
fn from_side(side: usize, (x, y): Point) -> Point {
    [(-y, x), (x, y), (y, -x), (-x, -y)][side]
}
