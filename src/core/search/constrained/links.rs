//! Propagation of pair tables.

use super::board::Board;
use crate::core::{Cell, Digit, Layout};

/// Looking for links to spare takes the square of this for each cell.
const MOST_LINKS_TRIED: usize = 24;

/// For each digit of one cell, the mask of those that another may then hold.
pub(super) type Partners = [u16; Digit::MAX as usize];

/// What one cell's digits allow in another.
pub(super) struct Link {
    pub other: Cell,
    /// For each four bits of a mask, the partners of every value that they can have.
    by_nibble: [[u16; 16]; 4],
}

impl Link {
    fn new(other: Cell, partners: &Partners) -> Self {
        let mut by_nibble = [[0; 16]; 4];
        for (table, partners) in by_nibble.iter_mut().zip(partners.chunks(4)) {
            for bits in 1..16usize {
                table[bits] = table[bits & (bits - 1)] | partners[bits.trailing_zeros() as usize];
            }
        }
        Self { other, by_nibble }
    }

    #[inline(always)]
    fn allows(&self, digits: u16) -> u16 {
        let ([a, b, c, d], bits) = (&self.by_nibble, usize::from(digits));
        a[bits & 15] | b[bits >> 4 & 15] | c[bits >> 8 & 15] | d[bits >> 12]
    }
}

/// Leaves in each linked cell what this cell's digits allow there.
#[inline(always)]
pub(super) fn narrow(cell: Cell, links: &[Link], board: &mut Board) {
    let digits = board.digits(cell);
    for link in links {
        board.keep(link.other, link.allows(digits));
    }
}

/// All the pair tables of a board. Those on the same two cells become one, which says more.
pub(super) struct Ties<'a> {
    layout: &'a Layout,
    by_cell: Vec<Vec<(Cell, Partners)>>,
}

impl<'a> Ties<'a> {
    pub fn new(layout: &'a Layout) -> Self {
        Self { layout, by_cell: vec![Vec::new(); layout.cells().len()] }
    }

    pub fn add(&mut self, cell: Cell, other: Cell, allowed: impl Fn(Digit) -> u16) {
        let ties = &mut self.by_cell[cell.index()];
        let place = ties.iter().position(|&(it, _)| it == other).unwrap_or_else(|| {
            let twin = u16::from(self.layout.peers(cell).contains(other));
            ties.push((other, std::array::from_fn(|index| !(twin << index))));
            ties.len() - 1
        });
        self.layout.digits().iter().for_each(|it| ties[place].1[it.index()] &= allowed(it));
    }

    /// Each tie once, from the earlier of its cells.
    pub fn each(&self) -> impl Iterator<Item = (Cell, Cell, &[u16])> {
        self.layout.cells().iter().flat_map(move |cell| {
            let later = self.by_cell[cell.index()].iter().filter(move |(other, _)| cell < *other);
            later.map(move |(other, partners)| (cell, *other, &partners[..self.layout.side()]))
        })
    }

    /// The links from each cell, without those that two others add up to, as along a thermometer.
    pub fn links(&self) -> Vec<Vec<Link>> {
        let link = |(other, partners): &(Cell, Partners)| Link::new(*other, partners);
        let mut all: Vec<Vec<Link>> =
            self.by_cell.iter().map(|ties| ties.iter().map(link).collect()).collect();
        for cell in 0..all.len() {
            for place in (0..all[cell].len().min(MOST_LINKS_TRIED)).rev() {
                let direct = &all[cell][place];
                let is_a_way_round = |first: &Link| {
                    let onward =
                        all[first.other.index()].iter().find(|it| it.other == direct.other);
                    onward.is_some_and(|second| {
                        let mut bits = (0..self.layout.side()).map(|index| 1 << index);
                        bits.all(|bit| second.allows(first.allows(bit)) & !direct.allows(bit) == 0)
                    })
                };
                if all[cell].iter().take(MOST_LINKS_TRIED).any(is_a_way_round) {
                    all[cell].swap_remove(place);
                }
            }
        }
        all
    }
}
