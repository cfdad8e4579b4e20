//! The reader on whole pictures.

mod apps;
mod painter;
mod photos;
mod screenshots;

use image::RgbaImage;
use picture::{Image, Reading, Refusal};

fn pixels(image: &RgbaImage) -> Image {
    Image::from_rgba(image.width() as usize, image).expect("whole rows")
}

fn read(image: &RgbaImage) -> Result<Reading, Refusal> {
    picture::read(pixels(image))
}

/// How a set of pictures was read.
#[derive(Debug, Default)]
struct Tally {
    pictures: usize,
    /// Those with no wrong cell.
    right: usize,
    /// Those with a wrong cell that is not marked.
    confidently_wrong: usize,
    marks: usize,
}

impl Tally {
    /// Prints what went wrong, if anything did, and says whether all was right.
    fn add(
        &mut self,
        name: &str,
        reading: Result<Reading, Refusal>,
        givens: &str,
        entries: &str,
    ) -> bool {
        self.pictures += 1;
        let Ok(reading) = reading.inspect_err(|refusal| println!("{name}: {refusal:?}")) else {
            return false;
        };
        let (read_givens, read_entries) = (reading.givens(), reading.entries());
        let differs = |read: &str, truth: &str, cell: usize| {
            read.as_bytes().get(cell) != truth.as_bytes().get(cell)
        };
        let wrong: Vec<usize> = (0..givens.len().max(read_givens.len()))
            .filter(|&cell| {
                differs(&read_givens, givens, cell) || differs(&read_entries, entries, cell)
            })
            .collect();
        self.marks += reading.unsure.len();
        self.right += usize::from(wrong.is_empty());
        self.confidently_wrong +=
            usize::from(wrong.iter().any(|cell| !reading.unsure.contains(cell)));
        if !wrong.is_empty() {
            println!("{name}: wrong {wrong:?}, marked {:?}", reading.unsure);
        }
        wrong.is_empty()
    }

    fn assert_right(&self, percent: usize) {
        println!("{self:?}");
        assert!(self.pictures > 0 && self.right * 100 >= self.pictures * percent, "{self:?}");
        assert!(self.marks <= self.pictures * 3, "{self:?}");
    }

    fn assert_rarely_confidently_wrong(&self) {
        assert!(self.confidently_wrong * 100 <= self.pictures, "{self:?}");
    }
}
