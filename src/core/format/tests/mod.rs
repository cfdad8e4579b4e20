mod forms;
mod links;
mod neighbours;
mod programs;
mod progress;
mod properties;
mod refusals;
mod surroundings;

use super::{Collection, MAX_INPUT_BYTES, boxed, parse, read};

const NINE: &str =
    "....275..37.4...9....5.34..2....1..4...9...2..9..74.31..1..6....4.3....7.........";
const SOLVED: &str =
    "489127563375468192162593478237681954814935726596274831921746385648359217753812649";
const OTHER: &str =
    "....9.......7.82.......4837.79...6.1.21.764...34..2......46.......3.19......8...6";
const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const FOUR: &str = ".1..4..21..4..2.";
const SIX: &str = "3.5.....2...65...12...46...6.....1.4";

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/imports/{name}")).unwrap()
}

fn sixteen() -> String {
    let rows = include_str!("../../../../tests/fixtures/imports/sixteen-letters.txt");
    rows.replace('\n', "").to_ascii_uppercase()
}

/// A line as rows, with this for a blank and this between cells.
fn rows(line: &str, blank: &str, between: &str) -> String {
    map_rows(line, |_, row| spaced(row, between).replace('.', blank))
}

/// A line as rows, each rewritten with its number from 1.
fn map_rows(line: &str, write: impl Fn(usize, &str) -> String) -> String {
    let side = line.len().isqrt();
    (0..side).map(|row| write(row + 1, &line[row * side..][..side]) + "\n").collect()
}

fn spaced(cells: &str, between: &str) -> String {
    cells.chars().map(String::from).collect::<Vec<_>>().join(between)
}

fn drawn(line: &str) -> String {
    boxed(&line.parse().unwrap())
}

/// Another puzzle for each number: the same one with its digits turned that many times.
fn turned(line: &str, turns: u32) -> String {
    let side = line.len().isqrt() as u32;
    let turn = |digit: u32| char::from_digit((digit - 1 + turns) % side + 1, 10).unwrap();
    line.chars().map(|cell| cell.to_digit(10).map_or(cell, turn)).collect()
}

fn lines_of(found: &Collection) -> Vec<&str> {
    found.distinct().map(|puzzle| puzzle.line.as_str()).collect()
}

#[track_caller]
fn assert_reads(text: impl AsRef<[u8]>, lines: &[&str]) {
    let found = read(text.as_ref()).map_err(|error| error.to_string());
    let found = found.as_ref().map(|found| (lines_of(found), &found.skipped));
    assert_eq!(found, Ok((lines.into(), &vec![])), "\n{}", String::from_utf8_lossy(text.as_ref()));
}

#[track_caller]
fn assert_refuses(text: impl AsRef<[u8]>, words: &str) {
    let found = parse(&text).map(Iterator::collect::<Vec<_>>).map_err(|error| error.to_string());
    let shown = String::from_utf8_lossy(text.as_ref());
    assert!(found.as_ref().is_err_and(|error| error.contains(words)), "{found:?}\n{shown:.999}");
}
