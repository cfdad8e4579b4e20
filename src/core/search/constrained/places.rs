//! Propagation of digits that some cells have to hold.

use super::board::Board;
use super::mask::{digit_bit, has_several};
use crate::core::rules::parts::Unmet;
use crate::core::{Cell, DigitSet, Layout};

pub(super) fn place_hidden_singles(
    house: &[Cell],
    all: u16,
    board: &mut Board,
) -> Result<(), Unmet> {
    let (mut once, mut twice, mut open) = (0, 0, 0);
    for &cell in house {
        let digits = board.digits(cell);
        twice |= once & digits;
        once |= digits;
        open |= digits * u16::from(has_several(digits));
    }
    let hidden = open & !twice;
    if hidden != 0 {
        for &cell in house {
            let here = board.digits(cell) & hidden;
            if has_several(here) {
                return Err(Unmet);
            }
            board.keep(cell, if here == 0 { all } else { here });
        }
    }
    if once == all { Ok(()) } else { Err(Unmet) }
}

/// Takes each needed digit from the cells that see all its places.
pub(super) fn lock_in(needed: DigitSet, cells: &[Cell], layout: &Layout, board: &mut Board) {
    for bit in needed.iter().map(digit_bit) {
        let places = cells.iter().copied().filter(|&cell| board.digits(cell) & bit != 0).collect();
        layout.common_peers(places).iter().for_each(|cell| board.keep(cell, !bit));
    }
}
