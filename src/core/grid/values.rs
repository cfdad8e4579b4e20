//! Values on a layout.

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::core::{Candidate, Cell, CellSet, Digit, DigitSet, Layout, Position, Refusal, Size};

/// A board of values, some perhaps missing. It may break the rules: see [`Puzzle`](crate::core::Puzzle).
///
/// It converts to and from a *line*: the cells row by row, with `.` for a blank and `1`-`9` then
/// `A`-`G` for values. The length gives the size. Extra rules follow, each after a `~`.
///
/// ```
/// use sudoku_wasm::core::{Grid, Size};
///
/// let grid: Grid = ".1..4..21..4..2.".parse()?;
/// assert_eq!(grid.size(), Size::Four);
/// assert_eq!(grid.rows()[1], [4, 0, 0, 2]);
/// assert_eq!(grid.to_string(), ".1..4..21..4..2.");
///
/// // Two cages in the top row, which add up to 3 and 7. A grid writes its rules in one order.
/// let killer: Grid = "................~killer-7_0302-3_0001".parse()?;
/// assert_eq!(killer.to_string(), "................~killer-3_0001-7_0203");
/// # Ok::<(), sudoku_wasm::core::LineError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    layout: Layout,
    values: [Option<Digit>; Cell::LIMIT],
}

impl Grid {
    pub(crate) fn empty(layout: Layout) -> Self {
        Self { layout, values: [None; Cell::LIMIT] }
    }

    /// The same values under other rules for the same size.
    pub(crate) fn under(&self, layout: Layout) -> Self {
        Self { layout, values: self.values }
    }

    /// The size of the board.
    ///
    /// ```
    /// # use sudoku_wasm::core::{Grid, Size};
    /// assert_eq!(".".repeat(36).parse::<Grid>()?.size(), Size::Six);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn size(&self) -> Size {
        self.layout.size()
    }

    /// The values, a row at a time, with 0 for an empty cell.
    ///
    /// ```
    /// # use sudoku_wasm::core::Grid;
    /// let grid: Grid = ".1..4..21..4..2.".parse()?;
    /// assert_eq!(grid.rows()[0], [0, 1, 0, 0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rows(&self) -> Vec<Vec<u8>> {
        let numbers =
            |row: &[Option<Digit>]| row.iter().map(|v| v.map_or(0, Digit::value)).collect();
        self.values().chunks(self.layout.side()).map(numbers).collect()
    }

    #[inline]
    pub(crate) fn layout(&self) -> &Layout {
        &self.layout
    }

    /// One value for each cell, in reading order.
    #[inline]
    pub(crate) fn values(&self) -> &[Option<Digit>] {
        &self.values[..self.size().cell_count()]
    }

    pub(crate) fn filled(&self) -> CellSet {
        self.layout.cells().iter().filter(|&cell| self[cell].is_some()).collect()
    }

    pub(crate) fn blanks(&self) -> CellSet {
        self.layout.cells() - self.filled()
    }

    pub(crate) fn cells_holding(&self, digit: Digit) -> CellSet {
        self.layout.cells().iter().filter(|&cell| self[cell] == Some(digit)).collect()
    }

    pub(crate) fn digits_in(&self, cells: CellSet) -> DigitSet {
        // Blanks lie at random, so this has no branch to skip them.
        let mut by_value = 0u32;
        for cell in cells {
            by_value |= 1 << self[cell].map_or(0, Digit::value);
        }
        DigitSet::from_bits((by_value >> 1) as u16)
    }

    /// What the digits in these cells add up to.
    pub(crate) fn sum_of(&self, cells: CellSet) -> usize {
        cells.iter().filter_map(|cell| self[cell]).map(Digit::amount).sum()
    }

    /// The digits that the cell would not refuse.
    pub(crate) fn allowed_in(&self, cell: Cell) -> DigitSet {
        let unseen = self.layout.digits() - self.digits_in(self.layout.peers(cell));
        if self.layout.is_standard() {
            return unseen;
        }
        unseen
            .iter()
            .filter(|&digit| self.rule_refusal(Candidate { cell, digit }).is_none())
            .collect()
    }

    /// Refuses a digit that visibly breaks a rule: that of the row, else the column, else the box,
    /// else an extra one.
    pub(crate) fn check_placement(&self, cell: Cell, digit: Digit) -> Result<(), Refusal> {
        let in_house = self.layout.houses_of(cell).find_map(|house| {
            let twin = house.cells.iter().find(|&it| it != cell && self[it] == Some(digit))?;
            Refusal::in_house(house.kind, self.layout.position(twin), self.size())
        });
        in_house.or_else(|| self.rule_refusal(Candidate { cell, digit })).map_or(Ok(()), Err)
    }

    /// The digits that stand in the way of a refused one.
    pub(crate) fn in_the_way(&self, refusal: Refusal) -> CellSet {
        let cell = |at: Position| self.layout.cell_at(at.row, at.column);
        match refusal {
            Refusal::Clue(broken) => broken.at_fault,
            Refusal::CageSum(head, _) => {
                let cage = cell(head).and_then(|head| self.layout.cage_of(head));
                cage.map_or(CellSet::EMPTY, |cage| cage.cells & self.filled())
            }
            _ => refusal.blocker().and_then(cell).into_iter().collect(),
        }
    }

    fn rule_refusal(&self, new: Candidate) -> Option<Refusal> {
        self.layout.parts_at(new.cell).find_map(|(clue, part)| {
            Some(Refusal::of_part(clue, part, part.at_fault(self.values(), new)?, self.size()))
        })
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;
    #[inline]
    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.values[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.values[cell.index()]
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}
