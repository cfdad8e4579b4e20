//! The variant of the day. All of it is frozen.
//!
//! The days go round the lines of `variants.txt`, which are Medium puzzles:
//!
//! ```text
//! thermo ..4.c....~RULES|~TWINNED
//! ```
//!
//! After the variant's name come the cells and the rules, as in any line. The clues after the bar
//! each stand for a twin as well, half a turn away. The letters `a` to `i` are *spare* digits: with
//! all of them given the puzzle is still Medium, and so it is with any of them.
//!
//! Clues depend on their digits, so each *visit* to a line can only turn or mirror it. Once the
//! turns are used up, the spare digits count the rounds in binary, so no two dates have one puzzle.

use super::Date;
use crate::core::rules::Clue;
use crate::core::{Cell, Digit, Grid, Layout, Size, Variant};

const BANK: &str = include_str!("variants.txt");
const LINES: usize = 100;
const TURNS: usize = 8;
const HALF_TURN: usize = 6;
const SPARES: usize = 13;
/// More days than there are dates.
const CYCLE: usize = (LINES * TURNS) << SPARES;
/// 2026-01-01, so that the dates which are played have the fewest spare digits.
const FIRST_DAY: usize = 739_982;

struct Base {
    variant: Variant,
    cells: &'static [u8],
    rules: &'static str,
    twinned: &'static str,
}

pub(super) fn variant_on(date: Date) -> Variant {
    visit_on(date).0.variant
}

pub(super) fn givens_on(date: Date) -> Grid {
    let (base, visit) = visit_on(date);
    base.grid(visit)
}

pub(super) fn date_of(givens: &Grid) -> Option<Date> {
    let variant = givens.layout().rules().dealt_as()?;
    for (line, base) in bases().enumerate().filter(|(_, base)| base.variant == variant) {
        for turn in 0..TURNS {
            let is_given = |index| usize::from(givens[turned(index, turn)].is_some());
            let round = base.spares().rev().fold(0, |round, index| 2 * round + is_given(index));
            let visit = round * TURNS + turn;
            let date = Date(((FIRST_DAY + visit * LINES + line) % CYCLE) as u32);
            let has_the_digits = base.givens(visit).all(|(cell, it)| givens[cell] == Some(it));
            if date <= Date::LAST && has_the_digits && base.grid(visit) == *givens {
                return Some(date);
            }
        }
    }
    None
}

/// A puzzle that shows what a variant looks like.
pub(crate) fn sample(variant: Variant) -> Option<Grid> {
    Some(bases().find(|base| base.variant == variant)?.grid(0))
}

fn bases() -> impl Iterator<Item = Base> {
    BANK.lines().filter_map(|line| {
        let (name, puzzle) = line.split_once(' ')?;
        let (cells, rules) = puzzle.split_at_checked(81)?;
        let (rules, twinned) = rules.split_once('|')?;
        Some(Base { variant: Variant::from_name(name)?, cells: cells.as_bytes(), rules, twinned })
    })
}

fn visit_on(date: Date) -> (Base, usize) {
    let day = (date.0 as usize + CYCLE - FIRST_DAY) % CYCLE;
    (bases().collect::<Vec<_>>().swap_remove(day % LINES), day / LINES)
}

/// Where a visit puts the cell with this index.
fn turned(index: usize, visit: usize) -> Cell {
    let flipped = |line, bit| if visit & bit == 0 { line } else { 8 - line };
    let (row, column) = (flipped(index / 9, 2), flipped(index % 9, 4));
    Cell::from_index(if visit & 1 == 0 { row * 9 + column } else { column * 9 + row })
}

fn turned_clues(rules: &str, visit: usize) -> Option<Vec<Clue>> {
    let upright: Grid = (".".repeat(81) + rules).parse().ok()?;
    let clues = upright.layout().rules().clues().iter();
    Some(clues.map(|clue| clue.moved(&|cell| turned(cell.index(), visit))).collect())
}

impl Base {
    fn spares(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..81).filter(|&index| self.cells[index].is_ascii_lowercase())
    }

    fn givens(&self, visit: usize) -> impl Iterator<Item = (Cell, Digit)> {
        let is_counted = move |&(bit, _): &(usize, usize)| (visit / TURNS) >> bit & 1 == 1;
        let spares = self.spares().enumerate().filter(is_counted).map(|(_, index)| index);
        // The low four bits count from 1 in both `1` to `9` and `a` to `i`.
        let digit = |index: usize| Digit::from_index(usize::from(self.cells[index] % 16) - 1);
        let indices = (0..81).filter(|&index| self.cells[index].is_ascii_digit()).chain(spares);
        indices.map(move |index| (turned(index, visit), digit(index)))
    }

    fn grid(&self, visit: usize) -> Grid {
        let mut grid = Grid::empty(self.layout(visit).unwrap_or_else(|| Layout::of(Size::Nine)));
        self.givens(visit).for_each(|(cell, digit)| grid[cell] = Some(digit));
        grid
    }

    fn layout(&self, visit: usize) -> Option<Layout> {
        let mut clues = turned_clues(self.rules, visit)?;
        clues.extend(turned_clues(self.twinned, visit)?);
        clues.extend(turned_clues(self.twinned, visit ^ HALF_TURN)?);
        Layout::with_clues(Size::Nine, clues)
    }
}
