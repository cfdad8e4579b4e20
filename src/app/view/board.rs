//! A board as a WAI-ARIA grid.

use super::cell::Look;
use super::node::{Node, Plan, node};
use crate::app::Model;
use crate::app::lesson::{Drawing, Mark};
use crate::app::model::Hint;
use crate::app::selection::Selection;
use crate::core::{Candidate, Cell, CellSet, Digit, DigitSet, Game, Grid, Layout};

/// Everything that decides how a board looks.
pub(super) struct Scene<'a> {
    pub grid: &'a Grid,
    /// `None` for a draft, which has only givens, and lets them be changed.
    pub game: Option<&'a Game>,
    pub selection: Selection,
    /// Cells that are in the way, clash, or are wrong.
    pub flagged: CellSet,
    pub drawing: Option<&'a Drawing>,
    pub is_won: bool,
}

impl<'a> Scene<'a> {
    pub fn of_game(model: &'a Model) -> Self {
        let (flagged, frame) = match &model.hint {
            Some(Hint::Nudge(advice)) => (None, Some(&advice.lesson.nudge)),
            Some(Hint::Explain { advice, frame }) => (None, advice.lesson.frames.get(*frame)),
            Some(Hint::Mistake { cell, .. } | Hint::Reveal(Candidate { cell, .. })) => {
                (Some(*cell), None)
            }
            Some(Hint::Thinking) | None => (model.blocker, None),
        };
        let game = &model.session.game;
        Self {
            grid: game.grid(),
            game: Some(game),
            selection: model.selection,
            flagged: flagged.into_iter().collect(),
            drawing: frame.map(|frame| &frame.drawing),
            is_won: game.grid().is_solved(),
        }
    }

    fn layout(&self) -> &Layout {
        self.grid.layout()
    }

    /// The element around the grid, which gives the style sheet the board's size.
    pub fn frame(&self, id: &'static str) -> Node {
        node(id).shown("style", &format_args!("--side:{}", self.layout().side()))
    }

    pub fn grid(&self, id: &'static str) -> Node {
        let side = self.layout().side();
        let row = |row| {
            let cells = (0..side).filter_map(|column| self.layout().cell_at(row, column));
            node("div").planned(Plan::Row(cells.map(|cell| self.look(cell)).collect()))
        };
        node(id).children((0..side).map(row))
    }

    pub fn ruling(&self, id: &'static str) -> Node {
        node(id).planned(Plan::Ruling(self.layout().clone()))
    }

    pub fn notes(&self, cell: Cell) -> DigitSet {
        self.game.map_or(DigitSet::EMPTY, |game| game.board().notes(cell))
    }

    fn look(&self, cell: Cell) -> Look {
        let is_drawn = |part: fn(&Drawing) -> CellSet| {
            self.drawing.is_some_and(|drawing| part(drawing).contains(cell))
        };
        Look {
            cell,
            position: self.layout().position(cell),
            size: self.grid.size(),
            value: self.grid[cell],
            notes: self.notes(cell),
            marks: self.marks(cell),
            is_locked: self.game.is_some_and(|game| game.is_given(cell)),
            is_cursor: cell == self.selection.cursor(),
            is_selected: self.selection.cells().contains(cell),
            is_given: self.game.map_or(self.grid[cell].is_some(), |game| game.is_given(cell)),
            is_last_placed: self.game.is_some_and(|game| game.board().last_placed() == Some(cell)),
            is_flagged: self.flagged.contains(cell),
            is_in_area: is_drawn(|drawing| drawing.area),
            is_in_pattern: is_drawn(|drawing| drawing.pattern),
            is_crossed: is_drawn(|drawing| drawing.crossed),
            is_waving: self.is_won,
        }
    }

    /// The hint's candidates in a cell, in rising order.
    pub fn marks(&self, cell: Cell) -> Vec<(Digit, Mark)> {
        let marks = self.drawing.iter().flat_map(|drawing| &drawing.marks);
        let mut in_order = Vec::new();
        for &(one, mark) in marks.filter(|(one, _)| one.cell == cell) {
            let at = in_order.partition_point(|&(digit, _)| digit < one.digit);
            in_order.insert(at, (one.digit, mark));
        }
        in_order
    }
}
