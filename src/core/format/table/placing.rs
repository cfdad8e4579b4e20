//! Laying grids over a run of rows, among titles, labels, margins and gaps between boxes.
//!
//! ```text
//!   A B C D      A row or column is *spare* if it could be left out, as these labels and the
//! 1 . 1 . .      last row could. A *placing* is any way to lay a grid over the run that leaves
//! 2 4 . . 2      out only what is spare. There are often several, and then the true one is the
//! 3 1 . . 4      one that reads best: its cells are all values, no two of them clash, and its
//! 4 . . 2 .      blanks are all of one kind. A tie is refused.
//!   . . . .
//! ```

use std::ops::Range;

use super::axis::Axis;
use super::leftovers;
use super::row::{Row, Style, WIDEST, are_a_map, count_labels, side_within};
use crate::core::format::error::Problem;
use crate::core::format::part::{Part, Report};
use crate::core::format::setup::{line_of, puzzle_of};
use crate::core::format::symbol::{Symbol, blank_kinds};
use crate::core::format::text::span;
use crate::core::{Grid, Size};

/// The most empty rows that a sheet leaves between the grids of a stack.
const WIDEST_PARTING: usize = 3;

/// Which rows of a run a grid takes up, and what they hold.
pub type Taken = (Range<usize>, Part);

pub fn grids(run: &[Row]) -> Vec<Taken> {
    let width = run[0].width();
    if run.len() == width && Size::from_side(width).is_some() {
        let is_a_list_of_numbers = run.iter().all(Row::is_only_a_number) && !are_a_map(run);
        return Vec::from_iter((!is_a_list_of_numbers).then(|| Placing::over_all(run).read(run)));
    }
    let spare: Vec<_> = (0..run.len()).map(|index| is_spare(run, index)).collect();
    let sizes = Size::ALL.into_iter().filter(|size| size.side() <= width.min(run.len()));
    let stencils: Vec<_> = sizes.map(|size| Stencil::new(run, &spare, size)).collect();
    if let Some(stack) = stencils.iter().find_map(Stencil::regular_stack) {
        return stack.iter().map(|placing| placing.read(run)).collect();
    }
    // The first row that is not spare must be in a grid: the smallest that can cover it.
    let (mut grids, mut free) = (Vec::new(), 0);
    while let Some(needed) = (free..run.len()).find(|&index| !spare[index]) {
        let mut by_size = stencils.iter().map(|stencil| stencil.placings(free, needed));
        let grid = by_size.find(|placings| !placings.is_empty()).map(|all| best_of(&all, run));
        // Nothing shows where a damaged grid ends, short of a spare row.
        let next_spare = || (needed..run.len()).find(|&index| spare[index]).unwrap_or(run.len());
        free = grid.as_ref().map_or_else(next_spare, |(rows, _)| rows.end);
        grids.extend(grid);
    }
    grids
}

pub fn is_sound_as_one(square: &[Row]) -> bool {
    Placing::over_all(square).fit() > Fit::Clash
}

fn is_spare(run: &[Row], index: usize) -> bool {
    let (row, last) = (&run[index], run.len() - 1);
    let blanks_at = |index: usize| run.get(index).map_or(0, Row::blank_kinds);
    let blanks_beside = blanks_at(index.wrapping_sub(1)) | blanks_at(index + 1);
    let has_other_blanks = row.blank_kinds() != 0 && row.blank_kinds() & blanks_beside == 0;
    let is_a_title = !row.is(Style::Sheet) && (has_other_blanks || row.misfits(WIDEST) > 1);
    // Where blanks are 0 every row is a number, so it takes a row to spare to doubt one.
    let faces_an_empty_row = (index == 0 || index == last) && run[last - index].is_blank();
    is_a_title
        || row.may_be_a_heading()
        || row.is_only_a_number()
        || (row.is_number() && faces_an_empty_row)
}

/// Reads the placing that fits best, or refuses a tie.
fn best_of(placings: &[Placing], run: &[Row]) -> Taken {
    if let [only] = placings {
        return only.read(run);
    }
    let fits: Vec<_> = placings.iter().map(Placing::fit).collect();
    let top = (0..fits.len()).rev().max_by_key(|&index| fits[index]).unwrap_or_default();
    let best = &placings[top];
    // Text in a sheet is a note by one placing, and a bad cell by another.
    let is_a_rival = |(other, fit): &(&Placing, &Fit)| {
        other.cells != best.cells && (**fit == fits[top] || other.cells.contains(&Symbol::TEXT))
    };
    match placings.iter().zip(&fits).find(is_a_rival).filter(|_| fits[top] > Fit::BadCell) {
        None => best.read(run),
        Some((rival, _)) => tie(best.rows, rival.rows, run),
    }
}

fn tie(one: Axis, other: Axis, run: &[Row]) -> Taken {
    let (ones, others) = (one.extent(), other.extent());
    let rows = ones.start.min(others.start)..ones.end.max(others.end);
    let is_disputed = |&row: &usize| one.covers(row) != other.covers(row) && !run[row].is_blank();
    let error = match rows.clone().find(is_disputed) {
        Some(row) => Problem::AmbiguousNumber.on(run[row].line),
        None => Problem::AmbiguousEdges.on(run[rows.start].line),
    };
    (rows.clone(), Part::suspect(span(&run[rows]), error, Report::Always))
}

struct Placing {
    rows: Axis,
    cells: Vec<Symbol>,
}

/// How well a placing reads, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    BadCell,
    Clash,
    MixedBlanks,
    Sound,
}

impl Placing {
    fn new(run: &[Row], rows: Axis, columns: Axis) -> Self {
        let row = |row: usize| columns.places().map(move |column| run[row].cells()[column]);
        Self { rows, cells: rows.places().flat_map(row).collect() }
    }

    fn over_all(square: &[Row]) -> Self {
        let all = Axis::solid(0, square.len());
        Self::new(square, all, all)
    }

    fn fit(&self) -> Fit {
        match line_of(&self.cells).ok().and_then(|line| line.parse::<Grid>().ok()) {
            None => Fit::BadCell,
            Some(grid) if grid.clash().is_some() => Fit::Clash,
            Some(_) if blank_kinds(&self.cells).count_ones() > 1 => Fit::MixedBlanks,
            Some(_) => Fit::Sound,
        }
    }

    fn read(&self, run: &[Row]) -> Taken {
        let rows = &run[self.rows.extent()];
        let part = match puzzle_of(&self.cells) {
            Ok(puzzle) => Part::of(span(rows), Ok(puzzle)),
            Err(problem) => {
                let row = if let Problem::Symbol { at, .. } = problem { at.row } else { 0 };
                let line = run[self.rows.places().nth(row).unwrap_or_default()].line;
                Part::suspect(span(rows), problem.on(line), leftovers::when_to_report(rows))
            }
        };
        (self.rows.extent(), part)
    }
}

/// A grid of one size, to be moved over a run.
struct Stencil<'a> {
    run: &'a [Row],
    size: Size,
    /// For each row, whether a grid may end just above it: it is spare, or starts another grid.
    may_end_above: Vec<bool>,
}

impl<'a> Stencil<'a> {
    fn new(run: &'a [Row], spare: &[bool], size: Size) -> Self {
        let mut stencil = Self { run, size, may_end_above: vec![true; run.len() + 1] };
        for row in (0..run.len()).rev() {
            stencil.may_end_above[row] = spare[row] || stencil.rows_from(row).next().is_some();
        }
        stencil
    }

    /// Several grids from the first row on, each with the same few empty rows after it. If they all
    /// read well, that settles what would be a tie for one of them alone.
    fn regular_stack(&self) -> Option<Vec<Placing>> {
        let side = self.size.side();
        let grid_at = |(start, rows): (usize, &[Row])| {
            let (grid, parting) = rows.split_at_checked(side)?;
            let rows = Axis::solid(start, side);
            let is_apart = parting.iter().all(Row::is_blank) && !grid.iter().all(Row::is_blank);
            let [columns] = is_apart.then(|| self.columns_for(rows))?[..] else { return None };
            Some(Placing::new(self.run, rows, columns)).filter(|it| it.fit() == Fit::Sound)
        };
        let mut strides = (side..=side + WIDEST_PARTING).rev().filter(|&it| it < self.run.len());
        strides.find_map(|stride| {
            (0..).step_by(stride).zip(self.run.chunks(stride)).map(grid_at).collect()
        })
    }

    /// Those that start no higher than the row `free`, and cover the row `needed`.
    fn placings(&self, free: usize, needed: usize) -> Vec<Placing> {
        let side = self.size.side();
        let starts = free.max(needed.saturating_sub(side))..=needed;
        let mut placings = Vec::new();
        for rows in starts.flat_map(|start| self.rows_from(start)).filter(|it| it.covers(needed)) {
            let columns = self.columns_for(rows).into_iter();
            placings.extend(columns.map(|columns| Placing::new(self.run, rows, columns)));
        }
        // Values too large for it show that this is only a corner of a larger grid.
        let is_too_large = |cell: &Symbol| cell.is_cell() && !cell.fits(side);
        let is_widest = side == side_within(self.run[0].width());
        placings.retain(|placing| is_widest || !placing.cells.iter().any(is_too_large));
        placings
    }

    fn rows_from(&self, start: usize) -> impl Iterator<Item = Axis> {
        let both = Axis::with_and_without_gutters(start, self.size.side(), self.size.box_shape().0);
        both.into_iter().filter(|rows| {
            self.may_end_above.get(rows.extent().end) == Some(&true)
                && rows.extent().all(|row| rows.covers(row) || self.run[row].is_blank())
        })
    }

    /// Each choice of columns that leaves out only labels and margins.
    fn columns_for(&self, rows: Axis) -> Vec<Axis> {
        let (side, width) = (self.size.side(), self.run[0].width());
        let is_needed = |&column: &usize| {
            let cells: Vec<_> = rows.places().map(|row| self.run[row].cells()[column]).collect();
            let is_outermost = column == 0 || column == width - 1;
            // A dot or a zero is a cell. Any other blank could be a border or a margin.
            let is_a_cell = |cell: &Symbol| cell.number().is_some() || cell.0 == b'.';
            !(is_outermost && count_labels(&cells) == Some(side)) && cells.iter().any(is_a_cell)
        };
        let needed: Vec<_> = (0..width).filter(|_| width > side).filter(is_needed).collect();
        let from = |start| Axis::with_and_without_gutters(start, side, self.size.box_shape().1);
        let fits = |it: &Axis| it.extent().end <= width && needed.iter().all(|&at| it.covers(at));
        (0..width).flat_map(from).filter(fits).collect()
    }
}
