//! Propagation of a sum whose digits may repeat, and some of which may count against it.
//!
//! It goes beyond [`Sum::narrow`] by knowing which cells see each other: three such cells make at
//! least 6. With three open cells or fewer it is exact.

use std::ops::Range;

use super::board::Board;
use super::mask::{has_several, highest, lowest, up_to};
use crate::core::rules::parts::{Sum, Unmet};
use crate::core::{Cell, CellSet, Layout};

const MOST_GROUPS: usize = 12;

pub(super) struct Balance {
    /// Group by group.
    cells: Vec<Cell>,
    groups: Vec<Group>,
    total: i32,
}

/// Cells that all see each other, and have the same weight.
struct Group {
    places: Range<usize>,
    weight: i32,
}

/// What the open cells of a group can hold.
#[derive(Clone, Copy, Default)]
struct Span {
    /// The greatest digit of their lowest filling, and the least of their highest.
    top_of_lowest: i32,
    bottom_of_highest: i32,
}

impl Balance {
    /// Gives nothing for a sum that is too long.
    pub fn new(layout: &Layout, sum: &Sum) -> Option<Self> {
        let (mut cells, mut groups, mut left) = (Vec::new(), Vec::new(), sum.terms.clone());
        while let Some(&(_, weight)) = left.first() {
            let alike = left.iter().filter(|term| term.1 == weight).map(|term| term.0);
            let group = large_group(layout, alike.collect());
            groups.push(Group { places: cells.len()..cells.len() + group.len(), weight });
            cells.extend(group);
            left.retain(|&(cell, _)| !group.contains(cell));
        }
        (groups.len() <= MOST_GROUPS).then_some(Self { cells, groups, total: sum.total })
    }

    pub fn narrow(&self, layout: &Layout, board: &mut Board) -> Result<(), Unmet> {
        let (mut open, mut count, mut rest) = ([(Cell::default(), 1); 4], 0, self.total);
        for group in &self.groups {
            for &cell in &self.cells[group.places.clone()] {
                let digits = board.digits(cell);
                open[count.min(3)] = (cell, group.weight);
                count += usize::from(has_several(digits));
                rest -= group.weight * lowest(digits) * i32::from(!has_several(digits));
            }
        }
        let is_plain = || open[..count].iter().all(|(_, weight)| weight.abs() == 1);
        match count {
            0 if rest == 0 => Ok(()),
            0 => Err(Unmet),
            1 if is_plain() => {
                let (cell, digit) = (open[0].0, rest * open[0].1);
                board.keep(cell, up_to(digit) & !up_to(digit - 1));
                Ok(())
            }
            2 | 3 if is_plain() => narrow_few(&open[..count], rest, layout, board),
            _ => self.narrow_by_bounds(rest, board),
        }
    }

    /// Keeps the digits that leave `rest` between the least and the most that the open cells make.
    fn narrow_by_bounds(&self, rest: i32, board: &mut Board) -> Result<(), Unmet> {
        // How far the sum may rise above its least, and fall below its most: by the groups' lowest
        // and highest fillings, and by each cell's own digits.
        let ([mut rise, mut fall], [mut own_rise, mut own_fall]) = ([rest, -rest], [rest, -rest]);
        let mut spans = [Span::default(); MOST_GROUPS];
        for (group, span) in self.groups.iter().zip(&mut spans) {
            let cells = &self.cells[group.places.clone()];
            let open = || cells.iter().map(|&it| board.digits(it)).filter(|&it| has_several(it));
            let all = open().fold(0, |all, digits| all | digits);
            let (mut low_free, mut high_free, mut sums) = (all, all, [0; 4]);
            span.bottom_of_highest = i32::MAX / 2;
            for digits in open() {
                let (own_low, own_high) = (lowest(digits), highest(digits));
                let (above, below) = (low_free & !up_to(own_low - 1), high_free & up_to(own_high));
                if above == 0 || below == 0 {
                    return Err(Unmet);
                }
                let (low, high) = (lowest(above), highest(below));
                low_free ^= 1 << (low - 1);
                high_free ^= 1 << (high - 1);
                span.top_of_lowest = span.top_of_lowest.max(low);
                span.bottom_of_highest = span.bottom_of_highest.min(high);
                sums = [sums[0] + low, sums[1] + high, sums[2] + own_low, sums[3] + own_high];
            }
            let [least, most, own_least, own_most] = match group.weight < 0 {
                true => [sums[1], sums[0], sums[3], sums[2]],
                false => sums,
            };
            (rise, fall) = (rise - group.weight * least, fall + group.weight * most);
            (own_rise, own_fall) =
                (own_rise - group.weight * own_least, own_fall + group.weight * own_most);
        }
        if rise < 0 || fall < 0 {
            return Err(Unmet);
        }
        for (group, span) in self.groups.iter().zip(&spans) {
            let [up, down, own_up, own_down] = match group.weight {
                1 => [rise, fall, own_rise, own_fall],
                -1 => [fall, rise, own_fall, own_rise],
                weight @ 0.. => {
                    [rise / weight, fall / weight, own_rise / weight, own_fall / weight]
                }
                weight => [fall / -weight, rise / -weight, own_fall / -weight, own_rise / -weight],
            };
            for &cell in &self.cells[group.places.clone()] {
                let digits = board.digits(cell);
                if has_several(digits) {
                    let most = (lowest(digits) + own_up).min(span.top_of_lowest + up);
                    let least = (highest(digits) - own_down).max(span.bottom_of_highest - down);
                    board.keep(cell, up_to(most) & !up_to(least - 1));
                }
            }
        }
        Ok(())
    }
}

/// Many of these cells that all see each other, chosen greedily.
fn large_group(layout: &Layout, mut choices: CellSet) -> CellSet {
    let mut group = CellSet::EMPTY;
    while let Some(cell) = choices.iter().max_by_key(|&it| (layout.peers(it) & choices).len()) {
        group.insert(cell);
        choices &= layout.peers(cell);
    }
    group
}

/// Keeps the digits with which two or three cells, each with its sign, make `rest`.
///
/// For `b + c = r`, the values that `b` can add are laid over those that `c` can take away, moved
/// up by `r`. A third cell is tried a digit at a time.
fn narrow_few(
    open: &[(Cell, i32)],
    rest: i32,
    layout: &Layout,
    board: &mut Board,
) -> Result<(), Unmet> {
    let ((b, b_sign), (c, c_sign)) = (open[0], open[1]);
    let (adds, takes) = (signed(board.digits(b), b_sign), signed(board.digits(c), -c_sign));
    let sees = |x: Cell, y| u64::from(layout.peers(x).contains(y));
    let (mut kept_adds, mut kept_takes, b_sees_c) = (0, 0, sees(b, c) == 1);
    let mut can_make = |rest: i32, adds: u64, takes: u64| {
        let is_in_reach = rest.abs() <= 2 * ZERO;
        let mut both = if is_in_reach { adds & takes.rotate_left(rest as u32) } else { 0 };
        if b_sees_c && b_sign == c_sign && rest % 2 == 0 {
            both &= !1u64.rotate_left((ZERO + rest / 2) as u32);
        } else if b_sees_c && b_sign != c_sign && rest == 0 {
            both = 0;
        }
        kept_adds |= both;
        kept_takes |= both.rotate_right(rest as u32);
        both != 0
    };
    if let Some(&(a, a_sign)) = open.get(2) {
        let (mut untried, mut kept, sees_b, sees_c) = (board.digits(a), 0, sees(a, b), sees(a, c));
        while untried != 0 {
            let digit = lowest(untried);
            let adds = adds & !(sees_b << (ZERO + b_sign * digit));
            let takes = takes & !(sees_c << (ZERO - c_sign * digit));
            kept |= u16::from(can_make(rest - a_sign * digit, adds, takes)) << (digit - 1);
            untried &= untried - 1;
        }
        board.keep(a, kept);
    } else {
        can_make(rest, adds, takes);
    }
    board.keep(b, unsigned(kept_adds, b_sign));
    board.keep(c, unsigned(kept_takes, -c_sign));
    if kept_adds == 0 { Err(Unmet) } else { Ok(()) }
}

/// The bit that stands for 0 in a set of values from -16 to 16.
const ZERO: i32 = 16;

#[inline(always)]
fn signed(digits: u16, sign: i32) -> u64 {
    if sign > 0 { u64::from(digits) << (ZERO + 1) } else { digits.reverse_bits().into() }
}

#[inline(always)]
fn unsigned(values: u64, sign: i32) -> u16 {
    if sign > 0 { (values >> (ZERO + 1)) as u16 } else { (values as u16).reverse_bits() }
}
