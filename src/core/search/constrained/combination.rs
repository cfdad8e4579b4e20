//! Propagation of different digits that make one of some sets, as those of a cage or a renban do.
//!
//! The sets lie side by side in vectors, so that a cell is held to
//! eight of them at once. For three cells that add up to 9:
//!
//! ```text
//! sets             | 126 | 135 | 234 |
//! a cell of 4 5 6  |   6 |   5 |   4 |
//! a cell of 2 6    |  26 |     |  2  |   so 135 is out, and the first cell loses its 5
//! ```

use wide::u16x8;

use super::board::Board;
use super::mask::has_several;
use crate::core::rules::parts::Unmet;
use crate::core::{Cell, CellSet, Digit, DigitSet, Layout};

const LIMIT: usize = Digit::MAX as usize;
const NONE: u16x8 = u16x8::ZERO;

pub(super) struct Combination {
    /// Spare lanes hold the empty set, which fits no cell.
    sets: Vec<u16x8>,
    overlaps: Vec<Overlap>,
}

/// A house that has several of the cells. Others of them may lie `outside` it.
struct Overlap {
    outside: Vec<Cell>,
    rest_of_house: Vec<Cell>,
}

impl Combination {
    /// The cells must all see each other.
    pub fn new(layout: &Layout, cells: CellSet, sets: &[DigitSet]) -> Self {
        let houses = layout.houses().iter().filter(|house| (house.cells & cells).len() > 1);
        let overlaps = houses.map(|house| Overlap {
            outside: (cells - house.cells).iter().collect(),
            rest_of_house: (house.cells - cells).iter().collect(),
        });
        let lanes = |sets: &[DigitSet]| {
            u16x8::from_array(std::array::from_fn(|lane| {
                sets.get(lane).map_or(0, |set| set.bits())
            }))
        };
        let sets = sets.chunks(8).map(lanes).collect();
        Self { sets, overlaps: overlaps.collect() }
    }

    /// How many times it goes over its cells.
    pub fn passes(&self) -> usize {
        2 + 3 * self.sets.len()
    }

    /// Keeps the digits of the sets that still fit, and locks in those that every set needs.
    pub fn narrow(&self, cells: &[Cell], board: &mut Board) -> Result<(), Unmet> {
        let (mut seats, mut options) = ([Cell::default(); LIMIT], [0; LIMIT]);
        let (mut count, mut placed, mut open) = (0, 0, 0);
        for &cell in cells {
            let (digits, seat) = (board.digits(cell), count % LIMIT);
            let if_open = u16::from(has_several(digits)).wrapping_neg();
            (seats[seat], options[seat]) = (cell, digits);
            (open, placed) = (open | digits & if_open, placed | digits & !if_open);
            count += usize::from(if_open & 1);
        }
        let (count, placed) = (count.min(LIMIT), splat(placed));
        // A digit is spare if some set that fits does without it.
        let (mut kept, mut spare, mut any) = ([NONE; LIMIT], NONE, NONE);
        for &sets in &self.sets {
            // The open cells share out the rest of each set that has the placed digits.
            let has_the_placed = (placed & !sets).simd_eq(NONE);
            let rests = sets & !placed & has_the_placed;
            let fits = has_the_placed & share_out(rests, &options[..count], &mut kept);
            spare |= fits & !rests;
            any |= fits;
        }
        if union(any) == 0 {
            return Err(Unmet);
        }
        for seat in 0..count {
            board.keep(seats[seat], union(kept[seat]));
        }
        let needed = open & !union(spare);
        if needed != 0 {
            for overlap in &self.overlaps {
                let locked = needed & !board.digits_in(&overlap.outside);
                if locked & board.digits_in(&overlap.rest_of_house) != 0 {
                    board.keep_in_all(&overlap.rest_of_house, !locked);
                }
            }
        }
        Ok(())
    }
}

/// Gives full lanes for the sets that the cells could share out, as far as one round of singles
/// shows, and adds to `kept` what each cell could take of those.
#[inline(always)]
fn share_out(sets: u16x8, options: &[u16], kept: &mut [u16x8; LIMIT]) -> u16x8 {
    let all_but_lowest = |digits: u16x8| digits & (digits - u16x8::ONE);
    let (mut once, mut twice, mut taken, mut faults) = (NONE, NONE, NONE, NONE);
    for &digits in options {
        let digits = splat(digits) & sets;
        let single = digits & all_but_lowest(digits).simd_eq(NONE);
        faults |= single & taken;
        taken |= single;
        twice |= once & digits;
        once |= digits;
    }
    faults |= once ^ sets;
    let share = |digits: u16| {
        let digits = splat(digits) & sets;
        let only_here = digits & !twice;
        let free = digits & (!taken | all_but_lowest(digits).simd_eq(NONE));
        (only_here | (free & only_here.simd_eq(NONE)), only_here)
    };
    for &digits in options {
        let (share, only_here) = share(digits);
        faults |= share.simd_eq(NONE) | all_but_lowest(only_here);
    }
    let fits = faults.simd_eq(NONE);
    for seat in 0..options.len() {
        kept[seat] |= share(options[seat]).0 & fits;
    }
    fits
}

/// The digits in any lane.
#[inline(always)]
fn union(lanes: u16x8) -> u16 {
    let [low, high]: [u64; 2] = wide::bytemuck::cast(lanes);
    let four = low | high;
    let two = four | four >> 32;
    (two | two >> 16) as u16
}

/// Spelt out, because a build for size turns `u16x8::splat` into a loop.
#[inline(always)]
fn splat(it: u16) -> u16x8 {
    u16x8::from_array([it, it, it, it, it, it, it, it])
}
