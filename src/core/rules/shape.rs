//! The forms that a clue's cells and numbers can take.

use crate::core::Size;

/// Which cells a clue names, and in what order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// None: the rule holds all over the board.
    Flag,
    /// None: the numbers give each cell's zone from 1, or 0 for no zone. In a whole map, every
    /// cell is in a zone and every zone has a cell for each digit.
    Map {
        is_whole: bool,
    },
    Cell,
    /// Two that touch.
    Edge,
    /// The four round a corner.
    Corner,
    /// Any, up to one for each digit.
    Set,
    /// A set that overlaps no other, and in which different digits can make the clue's number.
    Cage,
    Line(Path),
    /// As many cells of the bulb as the number says, and then those of the shaft.
    Arrow,
    /// Some cells, and then the twin of each.
    Twins,
    /// A whole row or column, from the end at which the clue stands.
    Row,
    /// A diagonal from edge to edge, from the end at which the clue stands.
    Slant,
}

/// How a line may run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Path {
    /// From its first cell, by cells that touch, with no more cells than digits.
    Short,
    /// From its first cell.
    Directed,
    /// It means the same from either end.
    Reversible,
    /// The same, and it may come back to a cell, as a loop does.
    Free,
}

/// Which numbers a clue has.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Value {
    None,
    /// A sum or a count.
    Total,
    MaybeTotal,
    /// One no larger than the largest digit. This gives the usual one, which setters leave out.
    Amount(fn(Size) -> usize),
    /// 5 or 10.
    Numeral,
    /// Different digits.
    DigitSet,
    /// Up to a digit for each cell, repeats included.
    DigitList,
    /// The shape gives them their meaning.
    OfShape,
}

impl Shape {
    /// A board has nearly two edges for each cell, and no use for more clues of one kind.
    pub(super) fn most_clues(self, size: Size) -> usize {
        size.cell_count() * if self == Self::Line(Path::Short) { 1 } else { 2 }
    }
}

impl Value {
    /// The number that a clue has if its setter gives none.
    pub fn usual(self, size: Size) -> Option<usize> {
        if let Self::Amount(usual) = self { Some(usual(size)) } else { None }
    }

    /// Whether a clue asks nothing without a number.
    pub fn is_needed(self) -> bool {
        matches!(self, Self::Total | Self::Numeral | Self::DigitSet | Self::DigitList)
    }
}
