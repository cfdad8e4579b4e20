//! Screenshots of made-up apps, in the fonts of the folder `SUDOKU_FONTS`, which the network has never seen.

use std::{env, fs};

use ab_glyph::FontVec;
use image::RgbaImage;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use walkdir::WalkDir;

use crate::painter::{Colour, Painter};
use crate::{Tally, read};

const SCREENSHOTS: u64 = 400;

/// The page, a cell, thin lines, thick lines, givens, entries, pencil marks, a highlight and the cursor.
const THEMES: [[Colour; 9]; 10] = [
    [0xffffff, 0xffffff, 0xbec6d4, 0x344861, 0x344861, 0x0072e3, 0x6e7c8c, 0xe2ebf3, 0xbbdefb],
    [0xffffff, 0xffffff, 0x000000, 0x000000, 0x000000, 0x1d6ae5, 0x1d6ae5, 0xeeeeee, 0xffe680],
    [0xf2f2f2, 0xffffff, 0xdddddd, 0x888888, 0x222222, 0x2e8b3d, 0x777777, 0xf9eac2, 0xffda00],
    [0xe9dcc0, 0xf8f0dc, 0xc2ae88, 0x6b4f2a, 0x3b2a14, 0xb5451b, 0x8a7550, 0xeddcb0, 0xe5c478],
    [0x3a6ea5, 0xfafafa, 0xb0b0b0, 0x303030, 0x101010, 0x808080, 0x606060, 0xe4f0e4, 0xc8e6c9],
    [0xfdf2f8, 0xffffff, 0xf0c4dc, 0xb04080, 0x402038, 0x9333ea, 0x907088, 0xfbe4f0, 0xf5c0dc],
    [0x121212, 0x1e1e1e, 0x444444, 0x9e9e9e, 0xeeeeee, 0x64b5f6, 0x9e9e9e, 0x2c2c34, 0x264f78],
    [0x000000, 0x000000, 0x555555, 0xffffff, 0xffffff, 0xffb74d, 0xaaaaaa, 0x202020, 0x404060],
    [0x14161c, 0x2b303b, 0x181b22, 0x000000, 0xd8dee9, 0x88e0a0, 0x8892a6, 0x363d4b, 0x4c566a],
    [0x002b36, 0x073642, 0x35606b, 0x93a1a1, 0xeee8d5, 0x2aa198, 0x839496, 0x0e4654, 0x1c5a6a],
];

fn fonts() -> Vec<FontVec> {
    let folder = env::var_os("SUDOKU_FONTS").expect("SUDOKU_FONTS names a folder");
    let paths = WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .flatten()
        .map(|entry| entry.into_path());
    let upright = paths.filter(|path| {
        let name = path.to_string_lossy();
        // Paratype numbers its italics 56 and 76.
        (name.ends_with(".ttf") || name.ends_with(".otf"))
            && !["Italic", "56F", "76F", "Light"].iter().any(|mark| name.contains(mark))
    });
    upright.filter_map(|path| FontVec::try_from_vec(fs::read(path).ok()?).ok()).collect()
}

/// The givens and the entries of a game in progress, with its digits shuffled.
fn game(random: &mut Xoshiro256PlusPlus) -> (String, String) {
    let puzzles: Vec<_> = include_str!("../fixtures/puzzles.txt")
        .lines()
        .filter_map(|line| line.split_once(' '))
        .collect();
    let (givens, solution) = puzzles[random.random_range(0..puzzles.len())];
    let mut digits: Vec<char> = ('1'..='9').take(givens.len().isqrt()).collect();
    digits.shuffle(random);
    let renamed = |cell: char| cell.to_digit(10).map_or('.', |digit| digits[digit as usize - 1]);
    let done = if random.random_bool(0.4) { 0.0 } else { random.random_range(0.1..0.9) };
    let entry = |(given, digit)| {
        if given == '.' && random.random_bool(done) { renamed(digit) } else { '.' }
    };
    (
        givens.chars().map(renamed).collect(),
        givens.chars().zip(solution.chars()).map(entry).collect(),
    )
}

fn screenshot(
    givens: &str,
    entries: &str,
    font: &FontVec,
    random: &mut Xoshiro256PlusPlus,
) -> RgbaImage {
    let [page, paper, thin, thick, given, entry, note, highlight, cursor] =
        THEMES[random.random_range(0..THEMES.len())];
    let size = givens.len().isqrt();
    let (tall, wide) = (size.isqrt(), size / size.isqrt());
    let cell: f32 = random.random_range(30.0..110.0);
    let side = cell * size as f32;
    let (left, top) = (cell * random.random_range(0.1..3.0), cell * random.random_range(1.0..3.0));
    let mut painter = Painter::new(side + 2.0 * left, top + side + 3.0 * cell, page);
    let at = |column: f32, row: f32| (left + column * cell, top + row * cell);
    let middle = size as f32 / 2.0;

    // Cells are either ruled, or tiles with gaps between them.
    let are_tiles = random.random_bool(0.2);
    let (fine, heavy) =
        ((cell * random.random_range(0.01..0.04)).max(1.0), cell * random.random_range(0.05..0.1));
    let (tile, radius) = if are_tiles { (cell * 0.93, cell * 0.1) } else { (cell + 1.0, 0.0) };
    painter.fill(at(middle, middle), (side, side), 0.0, thin);
    let (height, has_notes) = (cell * random.random_range(0.4..0.7), random.random_bool(0.5));
    let (selected, shades_boxes) =
        (random.random_range(0..size * size * 3 / 2), random.random_bool(0.15));
    for (index, (given_digit, entry_digit)) in givens.chars().zip(entries.chars()).enumerate() {
        let (column, row) = (index % size, index / size);
        let is_lit = match shades_boxes {
            true => (column / wide + row / tall) % 2 == 0,
            false => column == selected % size || row == selected / size,
        };
        let ground = if index == selected {
            cursor
        } else if is_lit {
            highlight
        } else {
            paper
        };
        let centre = at(column as f32 + 0.5, row as f32 + 0.5);
        painter.fill(centre, (tile, tile), radius, ground);
        match (given_digit, entry_digit) {
            ('.', '.') if has_notes => {
                for (place, digit) in
                    ('1'..='9').take(size).enumerate().filter(|_| random.random_bool(0.35))
                {
                    let along = |place: usize| (place as f32 - 1.0) * 0.29 * cell;
                    painter.write(
                        font,
                        digit,
                        (centre.0 + along(place % 3), centre.1 + along(place / 3)),
                        0.19 * cell,
                        note,
                    );
                }
            }
            ('.', '.') => {}
            ('.', digit) => painter.write(font, digit, centre, height, entry),
            (digit, _) => painter.write(font, digit, centre, height, given),
        }
    }

    let lines = if random.random_bool(0.75) { 0..size + 1 } else { 1..size };
    let is_dashed = random.random_bool(0.1);
    for line in lines.clone().filter(|_| !are_tiles) {
        let dashes = if is_dashed { size * 8 } else { 1 };
        let length = side / dashes as f32 * if is_dashed { 0.6 } else { 1.0 };
        for along in (0..dashes).map(|dash| (dash as f32 + 0.5) * size as f32 / dashes as f32) {
            painter.fill(at(line as f32, along), (fine, length), 0.0, thin);
            painter.fill(at(along, line as f32), (length, fine), 0.0, thin);
        }
    }
    for line in lines {
        if line % wide == 0 {
            painter.fill(at(line as f32, middle), (heavy, side + heavy), 0.0, thick);
        }
        if line % tall == 0 {
            painter.fill(at(middle, line as f32), (side + heavy, heavy), 0.0, thick);
        }
    }

    // A clock above, and a keypad below.
    let keypad = size as f32 + random.random_range(0.9..2.2);
    for (place, (letter, digit)) in "Hard12:47".chars().zip('1'..='9').take(size).enumerate() {
        painter.write(font, letter, at(0.3 + place as f32 * 0.3, -0.5), 0.3 * cell, note);
        painter.fill(
            at(place as f32 + 0.5, keypad),
            (0.9 * cell, 0.9 * cell),
            0.1 * cell,
            highlight,
        );
        painter.write(font, digit, at(place as f32 + 0.5, keypad), height, entry);
    }
    painter.0
}

#[test]
#[ignore = "needs SUDOKU_FONTS"]
fn screenshots_give_their_givens_and_their_entries() {
    let (fonts, mut tally) = (fonts(), Tally::default());
    for seed in 0..SCREENSHOTS {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (givens, entries) = game(&mut random);
        let image =
            screenshot(&givens, &entries, fonts.choose(&mut random).expect("a font"), &mut random);
        let path = format!("{}/screenshot-{seed}.png", env!("CARGO_TARGET_TMPDIR"));
        if !tally.add(&path, read(&image), &givens, &entries) {
            image.save(path).expect("room to keep it");
        }
    }
    tally.assert_right(99);
    tally.assert_rarely_confidently_wrong();
}
