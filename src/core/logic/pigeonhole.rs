//! The search that subsets, fish and wings share: some things that have few options between them.

use wide::i16x16;

use super::{Candidates, Step};
use crate::core::{Cell, CellSet, Digit, DigitSet};

const LIMIT: usize = Digit::MAX as usize;

/// Up to 16 things, each with a set of options from 0 to 15. Sets are bit masks.
#[derive(Default)]
pub(super) struct Table([u16; LIMIT]);

/// Turns some things, and the options that they have between them, into a step.
type ToStep<'a> = &'a mut dyn FnMut(u16, u16) -> Option<Step>;

impl Table {
    #[inline]
    pub fn allow(&mut self, thing: usize, option: usize) {
        self.0[thing] |= 1 << option;
    }

    /// Offers each choice of `count` things that have just `width` options, counting the `given`
    /// ones, until one makes a step. A thing with one option is a single, and is left out.
    pub fn find(&self, count: usize, width: usize, given: u16, to_step: ToStep) -> Option<Step> {
        self.choose(count, width, given, &mut |things, options| {
            self.is_contested(things, options).then(|| to_step(things, options))?
        })
    }

    /// The things that each option has.
    fn transposed(&self) -> Self {
        let rows = i16x16::from_array(self.0.map(u16::cast_signed));
        Self(std::array::from_fn(|option| {
            (rows << (LIMIT - 1 - option) as u32).to_bitmask() as u16
        }))
    }

    fn choose(&self, count: usize, width: usize, given: u16, to_step: ToStep) -> Option<Step> {
        let mut usable = 0;
        for (thing, options) in self.0.iter().enumerate() {
            usable |= u16::from((2..=width).contains(&(options.count_ones() as usize))) << thing;
        }
        Choice { table: self, width, to_step }.extend(0, given, usable, count)
    }

    /// Whether another thing has one of the options. Nothing follows from a choice that is alone
    /// with its options, and most choices are.
    fn is_contested(&self, things: u16, options: u16) -> bool {
        let others = (0..LIMIT).filter(|thing| things >> thing & 1 == 0);
        others.fold(0, |wanted, thing| wanted | self.0[thing]) & options != 0
    }
}

struct Choice<'a> {
    table: &'a Table,
    width: usize,
    to_step: ToStep<'a>,
}

impl Choice<'_> {
    fn extend(&mut self, things: u16, options: u16, mut rest: u16, needed: usize) -> Option<Step> {
        if needed == 0 {
            let is_exact = options.count_ones() as usize == self.width;
            return if is_exact { (self.to_step)(things, options) } else { None };
        }
        while rest.count_ones() as usize >= needed {
            let thing = rest.trailing_zeros() as usize;
            rest &= rest - 1;
            let options = options | self.table.0[thing];
            if options.count_ones() as usize <= self.width
                && let Some(step) = self.extend(things | 1 << thing, options, rest, needed - 1)
            {
                return Some(step);
            }
        }
        None
    }
}

/// The numbers in a mask, in rising order.
fn members(mask: u16) -> impl Iterator<Item = usize> {
    DigitSet::from_bits(mask).iter().map(Digit::index)
}

/// The empty cells among some cells of one house, numbered so that a table can hold them.
pub(super) struct Lineup {
    cells: [Cell; LIMIT],
    len: usize,
    digits_by_cell: Table,
}

/// Turns some cells and digits into a step.
type SubsetToStep<'a> = &'a mut dyn FnMut(CellSet, DigitSet) -> Option<Step>;

impl Lineup {
    pub fn new(candidates: &Candidates, cells: CellSet) -> Self {
        let mut lineup =
            Self { cells: [Cell::default(); LIMIT], len: 0, digits_by_cell: Table::default() };
        for cell in cells & candidates.blanks() {
            lineup.cells[lineup.len] = cell;
            lineup.digits_by_cell.0[lineup.len] = candidates.of(cell).bits();
            lineup.len += 1;
        }
        lineup
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// Offers each `count` cells whose candidates, with the `given` digits, are `width` digits.
    pub fn find_cells(
        &self,
        count: usize,
        width: usize,
        given: DigitSet,
        to_step: SubsetToStep,
    ) -> Option<Step> {
        self.digits_by_cell.find(count, width, given.bits(), &mut |cells, digits| {
            to_step(self.cells_at(cells), DigitSet::from_bits(digits))
        })
    }

    /// Visits each `count` cells that have `width` digits, whether or not other cells want those.
    pub fn each_cells(&self, count: usize, width: usize, visit: &mut dyn FnMut(CellSet, DigitSet)) {
        self.digits_by_cell.choose(count, width, 0, &mut |cells, digits| {
            visit(self.cells_at(cells), DigitSet::from_bits(digits));
            None
        });
    }

    /// Offers each `count` digits that fit just as many cells.
    pub fn find_digits(&self, count: usize, to_step: SubsetToStep) -> Option<Step> {
        self.digits_by_cell.transposed().find(count, count, 0, &mut |digits, cells| {
            to_step(self.cells_at(cells), DigitSet::from_bits(digits))
        })
    }

    fn cells_at(&self, mask: u16) -> CellSet {
        members(mask).map(|index| self.cells[index]).collect()
    }
}
