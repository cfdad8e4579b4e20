//! Pixels, and smaller copies of them.

use std::{array, iter};

use wide::f32x4;

use crate::geometry::{Point, point};

/// Red, green, blue and their grey, each from 0 to 255.
pub type Colour = [f32; 4];
pub const GREY: usize = 3;

/// A picture that is at least one pixel each way.
#[derive(Clone)]
pub struct Image {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// As a [`Colour`] is.
    pub(crate) pixels: Vec<[u8; 4]>,
}

impl Image {
    /// Takes rows of red, green, blue and alpha, and lays them on white. There is none unless the rows are whole.
    pub fn from_rgba(width: usize, rgba: &[u8]) -> Option<Self> {
        let height = rgba.len().checked_div(width.checked_mul(4)?)?;
        let on_white = |&[red, green, blue, alpha]: &[u8; 4]| {
            let [red, green, blue] = [red, green, blue]
                .map(|value| 255 - u32::from(255 - value) * u32::from(alpha) / 255);
            [red, green, blue, (77 * red + 150 * green + 29 * blue) >> 8].map(|value| value as u8)
        };
        let whole = height > 0 && rgba.len() == 4 * width * height;
        whole.then(|| Self {
            width,
            height,
            pixels: rgba.as_chunks().0.iter().map(on_white).collect(),
        })
    }

    /// The pixels in a row.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Rows of red, green, blue and alpha.
    pub fn to_rgba(&self) -> Vec<u8> {
        self.pixels.iter().flat_map(|&[red, green, blue, _]| [red, green, blue, 255]).collect()
    }

    pub(crate) fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut pixels = Vec::with_capacity(width * height);
        for rows in self.pixels.chunks_exact(2 * self.width) {
            let (upper, lower) = rows.split_at(self.width);
            pixels.extend(upper.as_chunks().0.iter().zip(lower.as_chunks().0).map(
                |([a, b], [c, d])| {
                    array::from_fn(|channel| {
                        ([a, b, c, d].iter().map(|pixel| u16::from(pixel[channel])).sum::<u16>()
                            / 4) as u8
                    })
                },
            ));
        }
        Self { width, height, pixels }
    }

    /// The four pixels around a place, and how far it lies from the first. The edges go on for ever.
    fn around(&self, at: Point) -> ([[u8; 4]; 4], Point) {
        let (right, bottom) = (self.width - 1, self.height - 1);
        let (x, y) =
            ((at.x - 0.5).clamp(0.0, right as f32), (at.y - 0.5).clamp(0.0, bottom as f32));
        let (left, top) = (x as usize, y as usize);
        let pixel = |x: usize, y: usize| self.pixels[y.min(bottom) * self.width + x.min(right)];
        let pixels = [
            pixel(left, top),
            pixel(left + 1, top),
            pixel(left, top + 1),
            pixel(left + 1, top + 1),
        ];
        (pixels, point(x - left as f32, y - top as f32))
    }
}

/// A picture, and copies that are each half as wide as the last.
pub struct Pyramid(Vec<Image>);

/// One of those copies, addressed in the pixels of the whole picture.
#[derive(Clone, Copy)]
pub struct Level<'a> {
    pub image: &'a Image,
    /// The picture's pixels along one of its own.
    pub scale: f32,
}

impl Pyramid {
    pub fn new(image: Image) -> Self {
        Self(
            iter::successors(Some(image), |last| {
                (last.width.min(last.height) >= 64).then(|| last.halved())
            })
            .collect(),
        )
    }

    /// From the smallest to the picture itself.
    pub fn levels(&self) -> impl Iterator<Item = Level<'_>> {
        self.0
            .iter()
            .enumerate()
            .rev()
            .map(|(index, image)| Level { image, scale: (1 << index) as f32 })
    }

    /// The smallest level on which `length` still spans `pixels`, or else the picture itself.
    pub fn level_for(&self, length: f32, pixels: f32) -> Level<'_> {
        self.levels()
            .find(|level| length / level.scale >= pixels)
            .unwrap_or(Level { image: &self.0[0], scale: 1.0 })
    }

    pub fn contains(&self, at: Point) -> bool {
        (0.0..=self.0[0].width as f32).contains(&at.x)
            && (0.0..=self.0[0].height as f32).contains(&at.y)
    }
}

impl Level<'_> {
    pub fn grey(self, at: Point) -> f32 {
        let (pixels, Point { x, y }) = self.image.around(at * self.scale.recip());
        let [a, b, c, d] = pixels.map(|pixel| f32::from(pixel[GREY]));
        (a + (b - a) * x) * (1.0 - y) + (c + (d - c) * x) * y
    }

    pub fn pixel(self, at: Point) -> [u8; 4] {
        let (pixels, Point { x, y }) = self.image.around(at * self.scale.recip());
        let [a, b, c, d] = pixels.map(|pixel| f32x4::from_array(pixel.map(f32::from)));
        ((a + (b - a) * x) * (1.0 - y) + (c + (d - c) * x) * y + 0.5)
            .to_array()
            .map(|value| value as u8)
    }
}
