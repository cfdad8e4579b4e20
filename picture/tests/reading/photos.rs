//! Phone photos of newspapers, in `photos/` of the folder `SUDOKU_SHARED`.

use std::path::PathBuf;
use std::{env, fs};

use crate::{Tally, read};

/// The files' own orientation is not applied, so some are on their sides.
fn tally(set: &str) -> Tally {
    let folder = PathBuf::from(env::var_os("SUDOKU_SHARED").expect("SUDOKU_SHARED names a folder"))
        .join("photos");
    let labels = fs::read_to_string(folder.join("labels.txt")).expect("labels");
    let mut tally = Tally::default();
    for (name, givens) in
        labels.lines().filter(|line| line.starts_with(set)).filter_map(|line| line.split_once(' '))
    {
        let photo = image::open(folder.join(name)).expect("a photo").into_rgba8();
        tally.add(name, read(&photo), givens, &".".repeat(givens.len()));
    }
    tally
}

#[test]
#[ignore = "needs SUDOKU_SHARED"]
fn printed_puzzles_are_read_and_their_mistakes_are_marked() {
    let tally = tally("printed/");
    tally.assert_right(97);
    tally.assert_rarely_confidently_wrong();
}

#[test]
#[ignore = "needs SUDOKU_SHARED"]
fn handwriting_is_left_out() {
    tally("handwritten/").assert_right(85);
}
