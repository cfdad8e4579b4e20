//! Finding the grids in rows of cells, whichever reader cut the lines into cells.
//!
//! 1. Borders that look like empty rows are taken out.
//! 2. The rows fall into *runs*: rows of one width, as far as a gap between two grids.
//! 3. Each grid is [placed](placing) in its run.
//! 4. The rows that are [left over](leftovers) are a title, or what remains of a puzzle.

mod axis;
mod leftovers;
mod placing;
mod row;

pub(super) use row::{Cells, Row, Style, side_around};

use self::placing::Taken;
use self::row::{NARROWEST, WIDEST, side_within};
use super::error::Problem;
use super::part::{Found, Part, Report};
use super::setup::puzzle_of;
use super::symbol::{blank_kinds, count_unknown_blanks, is_serial_number, symbols};
use super::text::{Text, span};

/// Reads the grids in all the lines that `cells` can cut up.
pub(super) fn read_with(text: &Text, cells: fn(&str) -> Option<Cells>) -> Vec<Part> {
    let mut parts = Vec::new();
    text.blocks(&mut |_, line| cells(line), &mut |block| read(block.rows, &mut parts));
    parts
}

pub(super) fn read(rows: Vec<Row>, parts: &mut Vec<Part>) {
    let rows = without_borders(rows);
    let (mut start, mut first_left_over) = (0, 0);
    while start < rows.len() {
        let run = first_run(&rows[start..]);
        for (taken, part) in small_puzzles(run).unwrap_or_else(|| placing::grids(run)) {
            leftovers::report(&rows[first_left_over..start + taken.start], parts);
            parts.push(part);
            first_left_over = start + taken.end;
        }
        start += run.len();
    }
    leftovers::report(&rows[first_left_over..], parts);
}

/// A line of dashes, dots or stars is an empty row only if it is written as the other rows are.
/// Otherwise it is a border, and counts towards the gap before the next row.
fn without_borders(mut rows: Vec<Row>) -> Vec<Row> {
    let usual_blanks = blank_kinds(&symbols(".0 "));
    let (mut blanks, mut has_width) = (0, [false; Cells::MAX_WIDTH + 2]);
    for row in rows.iter().filter(|row| !row.is_blank()) {
        blanks |= row.blank_kinds();
        has_width[row.width()] = true;
    }
    let blanks = if blanks == 0 { usual_blanks } else { blanks };
    let is_like_the_others = |row: &Row| {
        // Dots that are one too few or too many are a slip, which deserves its message.
        let slip = usize::from(row.blank_kinds() & !usual_blanks == 0);
        let near = &has_width[row.width().saturating_sub(slip)..=row.width() + slip];
        (near.contains(&true) || !has_width.contains(&true)) && row.blank_kinds() & !blanks == 0
    };
    let mut gap = 0u8;
    rows.retain_mut(|row| {
        let is_of_a_sheet = row.is(Style::Sheet) && row.width() >= NARROWEST;
        let is_a_row = !row.is_blank() || is_of_a_sheet || is_like_the_others(row);
        row.gap = row.gap.saturating_add(gap);
        gap = if is_a_row { 0 } else { row.gap.saturating_add(1) };
        is_a_row
    });
    rows
}

fn first_run(rows: &[Row]) -> &[Row] {
    let width = rows[0].width();
    let ends_before = |&index: &usize| rows[index].width() != width || starts_a_grid(rows, index);
    &rows[..(1..rows.len()).find(ends_before).unwrap_or(rows.len())]
}

/// Whether a row is parted from those above it, which start at the top of a grid.
fn starts_a_grid(rows: &[Row], index: usize) -> bool {
    let (width, gap) = (rows[index].width(), rows[index].gap);
    let side = side_within(width);
    let from_here = rows.get(index..index + side).unwrap_or_default();
    if index.is_multiple_of(side) {
        return gap > 0 || row::are_a_map(&rows[index - side..index]) || row::are_a_map(from_here);
    }
    // The two bands of a 4x4 grid may be further apart than one grid is from the next.
    let is_between_bands = side == 4 && index % 4 == 2;
    let is_closer = |row: &Row| row.gap < gap && row.width() == width;
    !is_between_bands && from_here.split_first().is_some_and(|(_, rest)| rest.iter().all(is_closer))
}

/// Sixteen cells are a 4x4 puzzle or a row of a 16x16 one. If most hold nothing above 4, they are
/// puzzles.
fn small_puzzles(run: &[Row]) -> Option<Vec<Taken>> {
    if run[0].width() != WIDEST {
        return None;
    }
    let is_small = |row: &&Row| {
        (row.is(Style::Sheet) || row.is(Style::Even))
            && row.misfits(4) == count_unknown_blanks(row.cells())
    };
    let filled = run.iter().filter(|row| !row.is_blank());
    let small = filled.clone().filter(is_small).count();
    if run.len() == WIDEST && run[1].gap == 0 && placing::is_sound_as_one(run) {
        let fault = Part::of(span(run), Err(Problem::AmbiguousSize));
        return (small == WIDEST).then(|| vec![(0..WIDEST, fault)]);
    }
    let read = |(index, row): (usize, &Row)| {
        let lines = row.line..row.line + 1;
        let part = match puzzle_of(row.cells()) {
            Ok(puzzle) if run.len() == 1 && is_serial_number(row.cells()) => {
                Part { lines, found: Found::Unlikely(puzzle) }
            }
            Ok(puzzle) => Part::of(lines, Ok(puzzle)),
            Err(problem) => Part::suspect(lines, problem.on(row.line), Report::Always),
        };
        (index..index + 1, part)
    };
    let are_small = small * 2 >= filled.count() && (small > 0 || run.len() == 1);
    are_small.then(|| run.iter().enumerate().map(read).collect())
}
