//! Draws what an app would: boxes and type, with smooth edges.

use ab_glyph::{Font, FontVec};
use image::{Rgba, RgbaImage};

/// Red, green and blue, as in CSS.
pub type Colour = u32;

pub struct Painter(pub RgbaImage);

impl Painter {
    pub fn new(width: f32, height: f32, colour: Colour) -> Self {
        let [_, red, green, blue] = colour.to_be_bytes();
        Self(RgbaImage::from_pixel(width as u32, height as u32, Rgba([red, green, blue, 255])))
    }

    fn blend(&mut self, x: f32, y: f32, colour: Colour, cover: f32) {
        let Some(pixel) = self.0.get_pixel_mut_checked(x as i32 as u32, y as i32 as u32) else {
            return;
        };
        for (under, over) in pixel.0.iter_mut().zip(&colour.to_be_bytes()[1..]) {
            *under = (f32::from(*under)
                + (f32::from(*over) - f32::from(*under)) * cover.clamp(0.0, 1.0))
            .round() as u8;
        }
    }

    /// A box about a centre, with rounded corners.
    pub fn fill(
        &mut self,
        (x, y): (f32, f32),
        (width, height): (f32, f32),
        radius: f32,
        colour: Colour,
    ) {
        let pixels = |centre: f32, length: f32| {
            (centre - length / 2.0) as i32..=(centre + length / 2.0) as i32
        };
        let beyond = |pixel: i32, centre: f32, length: f32| {
            (pixel as f32 + 0.5 - centre).abs() - length / 2.0 + radius
        };
        for row in pixels(y, height) {
            for column in pixels(x, width) {
                let (across, down) = (beyond(column, x, width), beyond(row, y, height));
                let outside =
                    if across > 0.0 && down > 0.0 { across.hypot(down) } else { across.max(down) }
                        - radius;
                self.blend(column as f32, row as f32, colour, 0.5 - outside);
            }
        }
    }

    /// A character about a centre, in type whose 8 is `height` tall.
    pub fn write(
        &mut self,
        font: &FontVec,
        character: char,
        (x, y): (f32, f32),
        height: f32,
        colour: Colour,
    ) {
        let outline =
            |character, scale: f32| font.outline_glyph(font.glyph_id(character).with_scale(scale));
        let Some(eight) = outline('8', 1000.0) else { return };
        let Some(glyph) = outline(character, 1000.0 * height / eight.px_bounds().height()) else {
            return;
        };
        let bounds = glyph.px_bounds();
        let (left, top) =
            ((x - bounds.width() / 2.0).round(), (y + height / 2.0 + bounds.min.y).round());
        glyph.draw(|column, row, cover| {
            self.blend(left + column as f32, top + row as f32, colour, cover)
        });
    }
}
