//! Rows, columns, boxes and their like.

use std::fmt;

use borsh::{BorshDeserialize, BorshSerialize};

use crate::core::{Cell, CellSet};
use crate::words::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum HouseKind {
    Row,
    Column,
    Box,
    /// What a jigsaw has in place of a box.
    Zone,
    Diagonal,
    /// An extra region.
    Region,
    /// The cells at one place in their boxes.
    Group,
}

impl HouseKind {
    /// Whether it is a box, or takes the place of one.
    pub fn is_box(self) -> bool {
        matches!(self, Self::Box | Self::Zone)
    }
}

impl fmt::Display for HouseKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
            Self::Zone => "zone",
            Self::Diagonal => "diagonal",
            Self::Region => "region",
            Self::Group => "group",
        })
    }
}

/// The key that a message selects on, as in `row`.
impl From<HouseKind> for Phrase {
    fn from(kind: HouseKind) -> Self {
        Self::verbatim(kind)
    }
}

/// Cells that must hold each digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct House {
    pub kind: HouseKind,
    /// Its place in [`Layout::houses`](crate::core::Layout::houses).
    pub id: usize,
    /// Its place among the houses of its kind, from 0, in reading order.
    pub index: usize,
    pub cells: CellSet,
}

impl House {
    /// Of a diagonal, whether it is the one from the top left.
    pub fn is_falling(&self) -> bool {
        self.cells.contains(Cell::from_index(0))
    }

    /// The cells that lie in any of the houses.
    pub fn union(houses: &[Self]) -> CellSet {
        houses.iter().fold(CellSet::EMPTY, |cells, house| cells | house.cells)
    }
}

/// Writes the house as a player counts it, as in `row 3`.
impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.index + 1)
    }
}
