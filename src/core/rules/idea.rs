//! The ideas that the players of a kind learn first.
//!
//! Logic never sees them. It finds a step from parts, and an idea only says afterwards whether
//! the step is one of its instances, so that a hint can call it what players do.

use super::Part;
use crate::core::{Cell, CellSet, Digit, DigitSet};

#[derive(Debug)]
pub(crate) struct Idea {
    /// The key of its name and its sentence in the catalogue.
    pub id: &'static str,
    /// It has to hold in every cell that the step changes, at any size and for any clue's numbers.
    pub applies: fn(&Finding) -> bool,
}

impl Idea {
    /// An idea that is a technique already, with this id. Hints keep to the technique's name.
    pub const fn technique(id: &'static str) -> Self {
        Self { id, applies: |_| false }
    }
}

impl PartialEq for Idea {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Idea {}

/// What a step makes of one cell, by one part of a clue.
pub(crate) struct Finding<'a> {
    /// The clue's cells and numbers.
    pub cells: &'a [Cell],
    pub numbers: &'a [usize],
    pub side: usize,
    pub part: &'a Part,
    pub reason: Reason,
    /// The board's empty cells, and what any cell holds or may hold.
    pub blanks: CellSet,
    pub options: &'a dyn Fn(Cell) -> DigitSet,
    pub cell: Cell,
    /// The digits that the step rules out of the cell, and those that it leaves there.
    pub gone: DigitSet,
    pub kept: DigitSet,
}

/// How a step uses a part.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reason {
    /// By the digits that are placed in it, if any.
    Placed,
    /// By the candidates of a pair's other cell, or the least and most of a sum's.
    Candidates,
    /// Two cells that see each other would need the same partner.
    SharedPartner,
    /// By every way to fill it.
    Ways,
    /// Every way to fill it has the digit, which leaves a cell that sees all its places.
    Needed,
    /// It is a house, in which a digit has one place.
    OnlyPlace,
    /// It is a house, and the cell sees all of a digit's places there.
    Confined,
    /// It keeps a placed digit from a cell, which leaves that digit one place in some house.
    Blocks,
    /// Through it, the cell sees some of a digit's places in a house, and so sees them all.
    Sees,
}

impl Finding<'_> {
    /// The part's empty cells.
    pub fn open(&self) -> CellSet {
        self.part.cells() & self.blanks
    }

    /// Whether it follows from digits that are placed in the part.
    pub fn is_by_a_digit(&self) -> bool {
        self.reason == Reason::Placed && self.open() != self.part.cells()
    }

    /// Whether the cell is the part's last, and takes what the others leave.
    pub fn is_the_rest(&self) -> bool {
        self.is_by_a_digit() && self.open().len() == 1
    }

    /// Whether it rules out only digits that are too low for a sum.
    pub fn is_too_low(&self) -> bool {
        self.is_a_bound() && self.gone.last() < self.kept.first()
    }

    pub fn is_too_high(&self) -> bool {
        self.is_a_bound() && self.gone.first() > self.kept.last()
    }

    /// Whether each digit that it rules out of a pair goes with just so many others.
    pub fn has_partners(&self, count: usize) -> bool {
        let Part::Pair(pair) = self.part else { return false };
        let place = usize::from(pair.cells[1] == self.cell);
        let partners = |digit: Digit| pair.table.partners(place, digit.into()) - digit.into();
        self.open().contains(self.cell) && self.gone.iter().all(|it| partners(it).len() == count)
    }

    /// Whether it rules out only the lowest digit, the highest, or both.
    pub fn is_of_extremes(&self) -> bool {
        self.gone.iter().all(|digit| [1, self.side].contains(&digit.amount()))
    }

    fn is_a_bound(&self) -> bool {
        matches!(self.reason, Reason::Placed | Reason::Candidates) && self.open().len() > 1
    }
}
