//! Screenshots of real apps, as they are and as a careless camera would take them, and pictures with no puzzle.

use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};
use picture::{Image, Point, Refusal, read_within};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::{pixels, read};

const SOLO: &str =
    "25........6..15.3..3.76.....86...2......4......7...69.....21.7..1.53..4........59";
const SOLO_6: &str = "...56......1..645..521..5......41...";
const SOLO_4: &str = "..34........24..";
const GNOME_LIGHT: &str =
    "5.......1217...6.......7.5846129......9.5.2......4618975.6.......3...8656.......7";
const GNOME_DARK: &str =
    "17.2...8495.....27...178.....3.8.2.9..17.26..5.2.9.7.....436...41.....6363...7.52";

fn fixture(name: &str) -> RgbaImage {
    image::open(format!("{}/tests/fixtures/{name}.png", env!("CARGO_MANIFEST_DIR")))
        .expect("a fixture")
        .into_rgba8()
}

fn givens(image: &RgbaImage) -> Result<String, Refusal> {
    read(image).map(|reading| reading.givens())
}

#[test]
fn real_apps_give_their_givens_and_entries_and_no_pencil_marks() {
    let apps: [(_, _, &[(usize, char)]); 5] = [
        ("solo-9", SOLO, &[(2, '9'), (11, '4'), (12, '1')]),
        ("solo-6", SOLO_6, &[]),
        ("solo-4", SOLO_4, &[]),
        ("gnome-light", GNOME_LIGHT, &[(19, '2'), (39, '4'), (59, '6')]),
        ("gnome-dark", GNOME_DARK, &[(19, '2')]),
    ];
    for (name, givens, entries) in apps {
        let reading = read(&fixture(name)).unwrap();
        assert_eq!(reading.givens(), givens, "{name}");
        let read_entries: Vec<_> =
            reading.entries().char_indices().filter(|&(_, cell)| cell != '.').collect();
        assert_eq!(read_entries, entries, "{name}");
        assert!(reading.unsure.len() <= 3, "{name}: {:?}", reading.unsure);
    }
}

/// Turned by an angle, seen from one side, on a page that curves, and half in shadow.
fn photographed(page: &RgbaImage, degrees: f32) -> RgbaImage {
    let (sin, cos) = degrees.to_radians().sin_cos();
    let photo = RgbaImage::from_fn(900, 900, |x, y| {
        let (x, y) = (x as f32 / 450.0 - 1.0, y as f32 / 450.0 - 1.0);
        let (light, depth) = (0.7 - 0.25 * (20.0 * (x + 0.3 * y)).tanh(), 0.8 / (1.0 + 0.2 * y));
        let (u, v) = ((x * cos + y * sin) * depth, (y * cos - x * sin) * depth);
        let pixel = imageops::sample_bilinear(page, u + 0.5, v + 0.5 + 0.02 * (6.0 * u).sin());
        let [red, green, blue, _] = pixel
            .map_or([120, 90, 60, 255], |pixel| pixel.0)
            .map(|value| (f32::from(value) * light) as u8);
        Rgba([red, green, blue, 255])
    });
    imageops::fast_blur(&photo, 1.0)
}

#[test]
fn a_grid_is_read_at_any_angle_on_a_curved_page_in_shadow() {
    for (name, expected) in [("solo-9", SOLO), ("solo-6", SOLO_6), ("solo-4", SOLO_4)] {
        for degrees in [10.0, 45.0, 100.0, 180.0, 235.0, 290.0] {
            assert_eq!(
                givens(&photographed(&fixture(name), degrees)).as_deref(),
                Ok(expected),
                "{name} at {degrees}"
            );
        }
    }
}

#[test]
fn rough_corners_in_any_order_are_enough() {
    for (name, expected) in [("solo-9", SOLO), ("solo-6", SOLO_6), ("solo-4", SOLO_4)] {
        let image = fixture(name);
        let [a, b, c, d] = read(&image).unwrap().corners;
        let off = |corner: Point, x, y| corner + Point { x, y };
        let corners = [off(c, 9.0, -7.0), off(a, -8.0, 6.0), off(b, 5.0, 9.0), off(d, 7.0, 7.0)];
        assert_eq!(read_within(pixels(&image), corners).unwrap().givens(), expected);
    }
}

#[test]
fn corners_that_enclose_nothing_are_refused() {
    let image = fixture("solo-9");
    for place in [0.0, 200.0, -1e30, f32::INFINITY, f32::NAN] {
        let corners =
            [0.0, 1.0, 2.0, 3.0].map(|step| Point { x: place + step, y: place + step * step });
        assert!(read_within(pixels(&image), corners).is_err(), "{place}");
    }
}

#[test]
fn a_killer_is_refused_for_its_cages() {
    assert_eq!(givens(&fixture("solo-killer")), Err(Refusal::Cages));
}

#[test]
fn part_of_a_grid_is_not_taken_for_a_smaller_one() {
    assert_eq!(givens(&fixture("solo-12")), Err(Refusal::NoGrid));
    let whole = fixture("solo-9");
    for (width, height) in [(240, 270), (330, 360), (330, whole.height())] {
        let part = imageops::crop_imm(&whole, 0, 0, width, height).to_image();
        assert!(givens(&part).is_err(), "{width}x{height}");
    }
}

#[test]
fn a_digit_too_blurred_to_read_is_marked() {
    let mut image = fixture("solo-9");
    let [first, _, last, _] = read(&image).unwrap().corners;
    // The 8 in row 4, column 2.
    let cell = (last.x - first.x) / 9.0;
    let (x, y, side) =
        ((first.x + 1.1 * cell) as u32, (first.y + 3.1 * cell) as u32, (0.8 * cell) as u32);
    let smudge =
        imageops::blur(&imageops::crop_imm(&image, x, y, side, side).to_image(), cell / 10.0);
    imageops::replace(&mut image, &smudge, x.into(), y.into());
    let reading = read(&image).unwrap();
    assert!(reading.unsure.contains(&28), "{} {:?}", reading.givens(), reading.unsure);
}

#[test]
fn pictures_of_nothing_have_no_grid() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let noise = RgbaImage::from_fn(200, 150, |_, _| Rgba(random.random()));
    let graph_paper = RgbaImage::from_fn(800, 600, |x, y| {
        Rgba([0, 0, 0, if x % 20 == 0 || y % 20 == 0 { 255 } else { 0 }])
    });
    let blanks = [(1, 1), (1, 500), (500, 1), (500, 2), (300, 300)]
        .map(|(width, height)| RgbaImage::new(width, height));
    for image in blanks.into_iter().chain([
        imageops::resize(&noise, 800, 600, FilterType::Triangle),
        noise,
        graph_paper,
    ]) {
        assert_eq!(givens(&image), Err(Refusal::NoGrid), "{:?}", image.dimensions());
    }
}

#[test]
fn only_whole_rows_make_an_image() {
    for (width, bytes) in [(0, 0), (0, 4), (1, 0), (2, 12), (usize::MAX, 4)] {
        assert!(Image::from_rgba(width, &vec![0; bytes]).is_none());
    }
}
