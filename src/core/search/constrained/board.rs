//! The digits that each cell may hold, and what has yet to be looked at because they changed.

use super::mask::has_several;
use crate::core::rules::parts::Options;
use crate::core::{Cell, DigitSet};

/// A bit for each relation. Where there are more relations than bits, neighbours share one.
pub(super) type Agenda = u128;

pub(super) struct Board {
    /// A mask for each cell. A single bit is a placed digit.
    digits: [u16; Cell::LIMIT],
    cell_count: usize,
    any_digit: u16,
    /// The masks before each open guess, end to end.
    saved: Vec<u16>,
    /// For each cell, the relations that it is in.
    watchers: [Agenda; Cell::LIMIT],
    agenda: Agenda,
    /// A stack of cells that came down to one digit, or to none. Each can do both once.
    singles: [Cell; 2 * Cell::LIMIT],
    single_count: usize,
}

impl Board {
    /// Every cell may hold any of the digits, and every relation is on the agenda.
    pub fn new(cell_count: usize, digits: u16, watchers: [Agenda; Cell::LIMIT]) -> Self {
        Self {
            digits: [digits; Cell::LIMIT],
            cell_count,
            any_digit: digits,
            saved: Vec::new(),
            agenda: watchers.iter().fold(0, |all, bits| all | bits),
            watchers,
            singles: [Cell::default(); 2 * Cell::LIMIT],
            single_count: 0,
        }
    }

    #[inline(always)]
    pub fn digits(&self, cell: Cell) -> u16 {
        self.digits[cell.index()]
    }

    /// The mask of all the digits that the board has.
    #[inline(always)]
    pub fn any_digit(&self) -> u16 {
        self.any_digit
    }

    pub fn all_digits(&self) -> &[u16] {
        &self.digits[..self.cell_count]
    }

    /// The digits that any of these cells may hold.
    #[inline(always)]
    pub fn digits_in(&self, cells: &[Cell]) -> u16 {
        let mut digits = 0;
        for &cell in cells {
            digits |= self.digits(cell);
        }
        digits
    }

    /// Rules out all but these digits. It has no branch, as none could be predicted.
    #[inline(always)]
    pub fn keep(&mut self, cell: Cell, digits: u16) {
        let before = self.digits[cell.index()];
        let after = before & digits;
        let has_changed = after != before;
        self.digits[cell.index()] = after;
        self.agenda |= self.watchers[cell.index()] & Agenda::from(has_changed).wrapping_neg();
        self.singles[self.single_count % self.singles.len()] = cell;
        self.single_count += usize::from(has_changed & !has_several(after));
    }

    #[inline(always)]
    pub fn keep_in_all(&mut self, cells: &[Cell], digits: u16) {
        for &cell in cells {
            self.keep(cell, digits);
        }
    }

    #[inline(always)]
    pub fn next_single(&mut self) -> Option<Cell> {
        self.single_count = self.single_count.checked_sub(1)?;
        Some(self.singles[self.single_count % self.singles.len()])
    }

    /// The next bit on the agenda: one in `cheap` if there is any. The cheap and the others each go
    /// round in `turns`, which needs far fewer visits than always taking the lowest.
    #[inline(always)]
    pub fn next_on_agenda(&self, turns: &mut [Agenda; 2], cheap: Agenda) -> Option<Agenda> {
        let is_cheap = self.agenda & cheap != 0;
        let pool = if is_cheap { self.agenda & cheap } else { self.agenda };
        let turn = &mut turns[usize::from(is_cheap)];
        let ahead = pool & turn.wrapping_neg();
        let choice = if ahead == 0 { pool } else { ahead };
        *turn = choice & choice.wrapping_neg();
        (pool != 0).then_some(*turn)
    }

    #[inline(always)]
    pub fn done(&mut self, bit: Agenda) {
        self.agenda &= !bit;
    }

    /// The masks as they were last saved, if a guess is open.
    pub fn before_guess(&self) -> Option<&[u16]> {
        self.saved.get(self.saved.len().checked_sub(self.cell_count)?..)
    }

    /// Remembers a fully propagated board.
    pub fn save(&mut self) {
        self.saved.extend_from_slice(&self.digits[..self.cell_count]);
    }

    /// Goes back to the latest board saved, and forgets it.
    pub fn restore(&mut self) {
        let start = self.saved.len() - self.cell_count;
        self.digits[..self.cell_count].copy_from_slice(&self.saved[start..]);
        self.saved.truncate(start);
        (self.agenda, self.single_count) = (0, 0);
    }
}

impl Options for Board {
    #[inline(always)]
    fn of(&self, cell: Cell) -> DigitSet {
        DigitSet::from_bits(self.digits(cell))
    }

    #[inline(always)]
    fn keep(&mut self, cell: Cell, digits: DigitSet) {
        self.keep(cell, digits.bits());
    }
}
