//! The grid of givens that Import shows, and typing into it.

use crate::app::board::Selection;
use crate::core::{Cell, Digit, Grid, Layout, Refusal, Size};

/// How many steps Undo can take, and how many of them outlast a reload.
const UNDO_STEPS: usize = 300;
const SAVED_STEPS: usize = 5;

pub(super) struct Draft {
    pub grid: Grid,
    pub selection: Selection,
    /// Whether typing put the cursor where it is, so that Erase means the cell just typed.
    pub has_advanced: bool,
    /// Whether the grid is just as it was read.
    is_shown: bool,
    /// Each grid that Undo leads back to, and the step that left it.
    earlier: Vec<(Grid, Selection, Step)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    Typed,
    Replaced,
    /// A picture's entry was changed from this. Entries are no part of the grid.
    Mended(Cell, Option<Digit>),
}

impl Default for Draft {
    fn default() -> Self {
        let grid = Grid::empty(Layout::of(Size::Nine));
        Self {
            grid,
            selection: Selection::at(Cell::default()),
            has_advanced: false,
            is_shown: false,
            earlier: Vec::new(),
        }
    }
}

impl Draft {
    /// The grid, after the last few that Undo leads back to.
    pub fn to_save(&self) -> Vec<Grid> {
        let recent = &self.earlier[self.earlier.len().saturating_sub(SAVED_STEPS)..];
        recent.iter().map(|(grid, ..)| grid).chain([&self.grid]).cloned().collect()
    }

    /// Takes up saved grids. Where two differ in one cell, Undo leads back to that cell.
    pub fn restore(&mut self, grids: Vec<Grid>) {
        for grid in grids {
            let before = &self.grid;
            let cells = grid.layout().cells().iter().filter(|_| before.layout() == grid.layout());
            match cells.filter(|&cell| before[cell] != grid[cell]).collect::<Vec<_>>()[..] {
                [typed] => {
                    self.go_to(typed);
                    self.write(typed, grid[typed]);
                }
                _ => self.replace(grid),
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.grid.filled().is_empty() && self.grid.layout().is_standard()
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn replace(&mut self, grid: Grid) {
        self.change_to(grid, Step::Replaced);
        self.go_to(Cell::default());
        self.is_shown = false;
    }

    /// Shows a puzzle that was read. Leafing through several is one step, so that what was typed
    /// before them stays one Undo away.
    pub fn show(&mut self, grid: Grid) {
        if self.is_shown {
            self.grid = grid.clone();
        }
        let differs = self.is_shown || grid != self.grid;
        self.replace(grid);
        self.is_shown = differs;
    }

    /// Makes the next puzzle that is shown a step of its own.
    pub fn end_step(&mut self) {
        self.is_shown = false;
    }

    pub fn undo(&mut self) -> Option<Step> {
        let step;
        (self.grid, self.selection, step) = self.earlier.pop()?;
        (self.has_advanced, self.is_shown) = (false, false);
        Some(step)
    }

    pub fn go_to(&mut self, cell: Cell) {
        (self.selection, self.has_advanced) = (Selection::at(cell), false);
    }

    /// Fills or empties the cursor's cell, and moves on in reading order whatever is wrong, so that
    /// the cells typed next keep their places. A digit that clashes stays, to be seen and mended.
    pub fn type_in(&mut self, value: Option<Digit>) -> Result<(), Refusal> {
        let cell = self.selection.cursor();
        let fits = value.is_none_or(|digit| self.grid.layout().digits().contains(digit));
        let checked = match value {
            _ if !fits => Err(Refusal::NoSuchValue(self.grid.size())),
            Some(digit) => self.grid.check_placement(cell, digit),
            None => Ok(()),
        };
        if fits {
            self.write(cell, value);
        }
        self.has_advanced = cell.index() + 1 < self.grid.size().cell_count();
        self.selection =
            Selection::at(Cell::from_index(cell.index() + usize::from(self.has_advanced)));
        checked
    }

    pub fn erase(&mut self) {
        let steps_back = usize::from(self.has_advanced);
        let cell = Cell::from_index(self.selection.cursor().index().saturating_sub(steps_back));
        self.selection = Selection::at(cell);
        self.write(cell, None);
    }

    fn write(&mut self, cell: Cell, value: Option<Digit>) {
        let mut grid = self.grid.clone();
        grid[cell] = value;
        self.change_to(grid, Step::Typed);
        self.is_shown = false;
    }

    fn change_to(&mut self, grid: Grid, step: Step) {
        if grid != self.grid {
            self.remember(step);
            self.grid = grid;
        }
    }

    pub fn remember(&mut self, step: Step) {
        if self.earlier.len() == UNDO_STEPS {
            self.earlier.remove(0);
        }
        self.earlier.push((self.grid.clone(), self.selection, step));
    }
}
