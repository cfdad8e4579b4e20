//! Everything that decides how a board looks.

use super::Selection;
use super::design::Design;
use super::labels::labels;
use super::slots::NoteStyle;
use crate::core::game::Board;
use crate::core::lesson::{Drawing, Imagined, Mark};
use crate::core::{Cell, CellSet, Digit, DigitSet, Game, Grid, Layout, presentation};

pub(in crate::app) struct Scene<'a> {
    pub grid: &'a Grid,
    pub givens: CellSet,
    /// What the puzzle's setter drew on it.
    pub decorations: &'a [presentation::Drawing],
    /// The player's notes. A draft has none, and lets its givens be changed.
    pub board: Option<&'a Board>,
    pub selection: Selection,
    /// Cells that are in the way, clash, or are wrong.
    pub flagged: CellSet,
    pub drawing: Option<&'a Drawing>,
    /// Digits that are known to be wrong.
    pub wrong: CellSet,
    /// The digit to light up everywhere, in place of the cursor's.
    pub lit: Option<Digit>,
    /// The houses that the last move finished.
    pub finished: CellSet,
    pub is_won: bool,
    /// Whether the notes are all the candidates that are left.
    pub is_automatic: bool,
    pub is_centred: bool,
    /// Whether the cells with just two candidates are tinted.
    pub lights_pairs: bool,
}

impl<'a> Scene<'a> {
    /// A grid of givens alone.
    pub fn of_grid(grid: &'a Grid, selection: Selection) -> Self {
        let (givens, flagged) = (grid.filled(), CellSet::EMPTY);
        Self {
            grid,
            givens,
            decorations: &[],
            board: None,
            selection,
            flagged,
            drawing: None,
            wrong: CellSet::EMPTY,
            lit: None,
            finished: CellSet::EMPTY,
            is_won: false,
            is_automatic: false,
            is_centred: false,
            lights_pairs: false,
        }
    }

    pub fn of_game(game: &'a Game, selection: Selection) -> Self {
        Self {
            grid: game.grid(),
            board: Some(game.board()),
            is_won: game.grid().is_solved(),
            ..Self::of_grid(game.puzzle().givens(), selection)
        }
    }

    /// The cells that a hint points at, with those that matter most last.
    pub fn spotlight(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        let mut add = |set: CellSet| cells.extend(set.iter());
        if let Some(drawing) = self.drawing {
            let marked = |kinds: &[Mark]| {
                let marks = drawing.marks.iter().filter(|(_, mark)| kinds.contains(mark));
                marks.map(|(candidate, _)| candidate.cell).collect()
            };
            add(drawing.area);
            add(drawing.pattern | marked(&[Mark::On, Mark::Off]));
            let newest = drawing.arrows.iter().filter(|arrow| arrow.age == 0);
            newest.for_each(|arrow| add(arrow.to.cells));
            add(marked(&[Mark::Removed, Mark::Placed]));
        }
        add(self.flagged);
        cells
    }

    pub(super) fn layout(&self) -> &Layout {
        self.grid.layout()
    }

    /// The board as a proof has it, which is shown in place of the real one.
    pub(super) fn imagined(&self) -> Option<&Imagined> {
        self.drawing?.imagined.as_deref()
    }

    /// A proof hides the notes that it has made false.
    fn still_open(&self, cell: Cell) -> DigitSet {
        self.imagined().map_or(self.layout().digits(), |imagined| imagined.position.of(cell))
    }

    pub(super) fn notes(&self, cell: Cell) -> DigitSet {
        let notes = self.board.map(|board| board.shown_notes(cell, self.is_automatic));
        notes.unwrap_or_default() & self.still_open(cell)
    }

    /// The cells that have two notes, or none and two candidates.
    pub(super) fn pairs(&self) -> CellSet {
        let left = |board: &Board, cell| match self.notes(cell) {
            notes if notes.is_empty() => board.shown_notes(cell, true),
            notes => notes,
        };
        let is_pair = |&cell: &Cell| self.board.is_some_and(|board| left(board, cell).len() == 2);
        self.grid.blanks().iter().filter(is_pair).collect()
    }

    pub(super) fn has_sum_in(&self, cell: Cell) -> bool {
        let labels = labels(&Design::new(self.layout(), self.decorations));
        labels.iter().any(|label| label.cell == cell && !label.sum.is_empty())
    }

    pub(super) fn corner(&self, cell: Cell) -> DigitSet {
        self.board.map_or(DigitSet::EMPTY, |board| board.corner(cell)) & self.still_open(cell)
    }

    pub(super) fn note_style(&self, cell: Cell) -> NoteStyle {
        match (self.corner(cell).is_empty(), self.is_centred) {
            (false, _) => NoteStyle::BetweenCorners,
            (true, true) => NoteStyle::Centred,
            (true, false) => NoteStyle::InPlaces,
        }
    }

    /// The hint's candidates in a cell, in rising order.
    pub(super) fn marks(&self, cell: Cell) -> Vec<(Digit, Mark)> {
        let marks = self.drawing.iter().flat_map(|drawing| &drawing.marks);
        let marks = marks.filter(|(candidate, _)| candidate.cell == cell);
        let mut marks: Vec<_> = marks.map(|&(candidate, mark)| (candidate.digit, mark)).collect();
        if marks.is_empty() {
            marks.extend(self.narrowed(cell).into_iter().flatten().map(|it| (it, Mark::Plain)));
        }
        marks.sort_by_key(|&(digit, _)| digit);
        marks
    }

    /// What a proof has left in a cell, if that is less than its peers' digits show.
    fn narrowed(&self, cell: Cell) -> Option<DigitSet> {
        let position = &self.imagined()?.position;
        let unseen = self.layout().digits() - position.grid().digits_in(self.layout().peers(cell));
        (position.of(cell) != unseen).then(|| position.of(cell))
    }
}
