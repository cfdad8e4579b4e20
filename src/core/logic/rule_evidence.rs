//! The evidence of steps on clues.

use borsh::{BorshDeserialize, BorshSerialize};

use crate::core::rules::Cage;
use crate::core::{Cell, CellSet, Digit, DigitSet, Grid, House};

/// What a step makes of one part of a clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum PartUse {
    /// Its placed digits rule the candidates out, or all but the one that the step places.
    Limits,
    /// No candidate of a pair's other cell goes with the removed ones.
    Partner,
    /// The removed candidate needs the same partner in this pair and in the piece with this index,
    /// whose other cells see each other.
    SharedPartner(usize),
    /// The removed candidates are too large or too small for what a sum's other cells come to.
    Bounds,
    /// No way to fill it uses the removed candidates.
    Ways,
    /// Every way to fill its empty cells uses this digit.
    Needed(Digit),
}

/// Empty cells on either side of a block's edge. The innies add up to `excess` more than the outies.
/// Within a proof, one side may have no empty cell left.
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Difference {
    pub houses: Vec<House>,
    pub cages: Vec<Cage>,
    pub innies: CellSet,
    pub outies: CellSet,
    pub excess: i32,
}

/// What a step makes of a [`Total`](super::Total).
///
/// A list of sets has all those that can be shared out among the cells' candidates. It is left
/// empty where digits may repeat.
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum SumUse {
    /// There is one cell, which takes the sum.
    LastCell,
    /// No other set of the digits that the cage lacks makes the sum, whatever the candidates.
    OneSet(DigitSet),
    /// No way to make the sum uses the removed candidates.
    Sets(Vec<DigitSet>),
    /// Every way to make the sum uses this digit.
    Needed(Vec<DigitSet>, Digit),
    /// Some of the sets meet an obstacle, and the others do not use the removed candidates.
    Blocked(Vec<DigitSet>, Vec<(DigitSet, Obstacle)>),
}

/// What a cage's set of digits would spoil.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Obstacle {
    /// It would take all of this cell's candidates.
    Cell(Cell),
    /// It would take a digit from each of this cage's sets.
    Cage(Cage),
    /// It lacks this digit, which has no other places in this house.
    House(House, Digit),
}

/// Empty cells in a row on a thermometer, and the filled cells at either end unless it ends there.
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Stretch {
    pub cells: Vec<Cell>,
    pub below: Option<Cell>,
    pub above: Option<Cell>,
}

impl Stretch {
    /// Each cell, and the digits that leave room for the others.
    pub fn ranges(&self, grid: &Grid) -> impl Iterator<Item = (Cell, DigitSet)> {
        let value = |end: Option<Cell>| Some(grid[end?]?.amount());
        let floor = value(self.below).unwrap_or(0);
        let ceiling = value(self.above).unwrap_or(grid.layout().side() + 1);
        let up_to = |most: usize| DigitSet::first_n(most.min(Digit::MAX.into()));
        self.cells.iter().enumerate().map(move |(index, &cell)| {
            (cell, up_to(ceiling.saturating_sub(self.cells.len() - index)) - up_to(floor + index))
        })
    }
}
