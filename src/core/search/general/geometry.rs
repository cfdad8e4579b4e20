//! A layout, recast as the tables that propagation reads.

use std::sync::{Arc, OnceLock};

use crate::core::{Cell, Layout, Size};

/// A cell's place in one of its houses.
#[derive(Clone, Copy)]
pub(crate) struct Seat {
    pub house: usize,
    /// The cell's bit in a mask of that house's cells.
    pub bit: u16,
}

pub(crate) struct Geometry {
    pub side: usize,
    pub cell_count: usize,
    pub house_count: usize,
    /// The cells of each house in turn.
    members: Vec<Cell>,
    /// The seats of each cell in turn, and where each cell's seats start.
    seats: Vec<Seat>,
    seat_starts: Vec<usize>,
    /// For each pair of houses, the cells of the first that lie in the second.
    overlaps: Vec<u16>,
}

impl Geometry {
    /// A generator searches a standard layout thousands of times, so its tables are kept.
    pub fn of(layout: &Layout) -> Arc<Self> {
        static STANDARD: [OnceLock<Arc<Geometry>>; Size::ALL.len()] =
            [const { OnceLock::new() }; Size::ALL.len()];
        let build = || Arc::new(Self::new(layout));
        if layout.is_standard() {
            STANDARD[layout.size() as usize].get_or_init(build).clone()
        } else {
            build()
        }
    }

    fn new(layout: &Layout) -> Self {
        let (side, cell_count) = (layout.side(), layout.size().cell_count());
        let house_count = layout.houses().len();
        let mut members = vec![Cell::default(); house_count * side];
        let mut seats = Vec::with_capacity(members.len());
        let mut seat_starts = vec![0; cell_count + 1];
        let mut overlaps = vec![0; house_count * house_count];
        let mut seated = vec![0; house_count];
        for cell in layout.cells() {
            let start = seats.len();
            for house in layout.houses_of(cell).map(|house| house.id) {
                members[house * side + seated[house]] = cell;
                seats.push(Seat { house, bit: 1 << seated[house] });
                seated[house] += 1;
            }
            seat_starts[cell.index() + 1] = seats.len();
            for seat in &seats[start..] {
                for other in &seats[start..] {
                    overlaps[seat.house * house_count + other.house] |= seat.bit;
                }
            }
        }
        Self { side, cell_count, house_count, members, seats, seat_starts, overlaps }
    }

    /// The first cell in a mask of a house's cells.
    #[inline(always)]
    pub fn first_cell(&self, house: usize, mask: u16) -> Cell {
        self.members[house * self.side + mask.trailing_zeros() as usize]
    }

    #[inline(always)]
    pub fn seats(&self, cell: Cell) -> &[Seat] {
        &self.seats[self.seat_starts[cell.index()]..self.seat_starts[cell.index() + 1]]
    }

    /// The cells of `house` that lie in `other`.
    #[inline(always)]
    pub fn overlap(&self, house: usize, other: usize) -> u16 {
        self.overlaps[house * self.house_count + other]
    }
}
