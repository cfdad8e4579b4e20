//! The variant of the day. All of it is frozen.
//!
//! The days go round the lines of `variants.txt`. A line has a variant's name, and then a solved
//! grid with its rules, in which `a` to `i` stand for the digits that are not given. Clues depend
//! on their digits, so each *visit* to a line only turns or mirrors it, and gives four more cells.

use super::Date;
use crate::core::{Cell, Digit, Grid, Layout, Size, Variant};

const BANK: &str = include_str!("variants.txt");
const TURNS: usize = 8;
/// A line's first 50 blanks lie in runs of these lengths, and a visit gives one cell of each. They
/// share no factor with each other or with the turns, so no two visits are alike.
const RUNS: [usize; 4] = [9, 11, 13, 17];

struct Base {
    variant: Variant,
    cells: &'static [u8],
    rules: &'static str,
}

pub(super) fn variant_on(date: Date) -> Variant {
    visit_on(date).0.variant
}

pub(super) fn givens_on(date: Date) -> Grid {
    let (base, visit) = visit_on(date);
    base.grid(visit, base.extras(visit))
}

pub(super) fn date_of(givens: &Grid) -> Option<Date> {
    let (variant, bases) = (givens.layout().rules().dealt_as()?, bases());
    let is_given = |visit, index| givens[turned(index, visit)].is_some();
    for (line, base) in bases.iter().enumerate().filter(|(_, base)| base.variant == variant) {
        let agrees = |&turn: &usize| {
            (0..81).all(|it| givens[turned(it, turn)].is_none_or(|digit| digit == base.digit(it)))
        };
        for turn in (0..TURNS).filter(agrees) {
            let mut visits = (turn..=Date::LAST.0 as usize / bases.len()).step_by(TURNS);
            let blanks = base.blanks();
            let visit =
                visits.find(|&visit| places(visit).iter().all(|&it| is_given(visit, blanks[it])));
            let date = visit.map(|visit| Date((visit * bases.len() + line) as u32));
            if let Some(date) = date.filter(|&it| it <= Date::LAST && givens_on(it) == *givens) {
                return Some(date);
            }
        }
    }
    None
}

/// A puzzle that shows what a variant looks like.
pub(crate) fn sample(variant: Variant) -> Option<Grid> {
    Some(bases().into_iter().find(|base| base.variant == variant)?.grid(0, Vec::new()))
}

fn bases() -> Vec<Base> {
    let base = |line: &'static str| {
        let (name, puzzle) = line.split_once(' ')?;
        let (cells, rules) = puzzle.split_at_checked(81)?;
        Some(Base { variant: Variant::from_name(name)?, cells: cells.as_bytes(), rules })
    };
    BANK.lines().filter_map(base).collect()
}

fn visit_on(date: Date) -> (Base, usize) {
    let (mut bases, day) = (bases(), date.0 as usize);
    let count = bases.len();
    (bases.swap_remove(day % count), day / count)
}

/// The places among a line's blanks of the cells that a visit gives.
fn places(visit: usize) -> [usize; 4] {
    let mut end = 0;
    RUNS.map(|run| {
        end += run;
        end - 1 - visit % run
    })
}

/// Where a visit puts the cell with this index.
fn turned(index: usize, visit: usize) -> Cell {
    let flipped = |line, bit| if visit & bit == 0 { line } else { 8 - line };
    let (row, column) = (flipped(index / 9, 2), flipped(index % 9, 4));
    Cell::from_index(if visit & 1 == 0 { row * 9 + column } else { column * 9 + row })
}

impl Base {
    fn digit(&self, index: usize) -> Digit {
        // The low four bits count from 1 in both `1` to `9` and `a` to `i`.
        Digit::from_index(usize::from(self.cells[index] % 16) - 1)
    }

    fn blanks(&self) -> Vec<usize> {
        (0..81).filter(|&index| !self.cells[index].is_ascii_digit()).collect()
    }

    fn extras(&self, visit: usize) -> Vec<usize> {
        let blanks = self.blanks();
        places(visit).map(|place| blanks[place]).into()
    }

    fn grid(&self, visit: usize, extras: Vec<usize>) -> Grid {
        let mut grid = Grid::empty(self.layout(visit).unwrap_or_else(|| Layout::of(Size::Nine)));
        for index in (0..81).filter(|&index| self.cells[index].is_ascii_digit()).chain(extras) {
            grid[turned(index, visit)] = Some(self.digit(index));
        }
        grid
    }

    fn layout(&self, visit: usize) -> Option<Layout> {
        let upright: Grid = (".".repeat(81) + self.rules).parse().ok()?;
        let clues = upright.layout().rules().clues().iter();
        let clues = clues.map(|clue| clue.moved(&|cell| turned(cell.index(), visit)));
        Layout::with_clues(Size::Nine, clues.collect())
    }
}
