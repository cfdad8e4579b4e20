//! What can be told from a game: its mistakes, its last steps, and its progress in brief.

use super::{Board, COLOURS, Game, Move};
use crate::core::{Candidate, Cell, CellSet, DigitSet, Grid};

impl Game {
    /// The entries that differ from the solution.
    pub(crate) fn wrong_cells(&self) -> CellSet {
        self.grid().filled().iter().filter(|&cell| self.is_wrong(self.grid(), cell)).collect()
    }

    /// The empty cells whose answer was struck out, and whose notes claim to be all that is left.
    /// Automatic candidates always do.
    pub(crate) fn struck_answers(&self, is_automatic: bool) -> CellSet {
        let lacks_answer = |&cell: &Cell| {
            let answer = self.puzzle.solution()[cell];
            answer.is_some_and(|digit| self.board.struck_out(cell).contains(digit))
                && (is_automatic || self.board.has_complete_notes(cell))
        };
        self.grid().blanks().iter().filter(lacks_answer).collect()
    }

    /// The wrong entry that has stood longest, and how many moves lead to the last board that had
    /// no wrong entry at all.
    pub(crate) fn first_mistake(&self) -> Option<(Cell, usize)> {
        let mut board = Board::new(self.puzzle.givens());
        let mut wrong = Vec::new();
        let mut last_sound = 0;
        for (index, step) in self.history[..self.played].iter().enumerate() {
            board.apply(step, &self.puzzle);
            let mut now: CellSet = board
                .grid()
                .filled()
                .iter()
                .filter(|&it| self.is_wrong(board.grid(), it))
                .collect();
            wrong.retain(|&cell| now.contains(cell));
            wrong.iter().for_each(|&cell| now.remove(cell));
            wrong.extend(now);
            if wrong.is_empty() {
                last_sound = index + 1;
            }
        }
        Some((*wrong.first()?, last_sound))
    }

    /// The digits that finish the game, if at most `most` cells are empty and each in its turn has
    /// a single candidate.
    pub(crate) fn last_steps(&self, most: usize) -> Option<Vec<Candidate>> {
        let mut grid = self.grid().clone();
        let mut blanks = Some(grid.blanks()).filter(|blanks| (1..=most).contains(&blanks.len()))?;
        let mut steps = Vec::new();
        while !blanks.is_empty() {
            let single = |cell| {
                Some(Candidate {
                    cell,
                    digit: (grid.allowed_in(cell) & self.board.candidates(cell)).only()?,
                })
            };
            let step = blanks.iter().find_map(single)?;
            grid[step.cell] = Some(step.digit);
            blanks.remove(step.cell);
            steps.push(step);
        }
        grid.is_solved().then_some(steps)
    }

    /// A few moves that lead to the entries, marks, colours and bookmark on the board. Automatic
    /// candidates become notes, so that whoever plays the moves sees the same.
    pub(crate) fn progress(&self, is_automatic: bool) -> Vec<Move> {
        let mut board = self.board.clone();
        if is_automatic && self.played > 0 {
            board.apply(&self.board.fill(), &self.puzzle);
        }
        let mut copy = Self::new(self.puzzle.clone());
        if let Some(bookmark) = self.board.bookmark() {
            copy.reproduce(bookmark);
            let blanks = self.puzzle.givens().blanks();
            let wipe = [
                Move::Erase(blanks),
                Move::Erase(blanks),
                Move::Uncolour(self.puzzle.layout().cells()),
            ];
            copy.try_all([Move::SetBookmark].into_iter().chain(wipe));
            copy.toggle_sets_of(bookmark);
        }
        copy.reproduce(&board);
        copy.history
    }

    /// Makes an unmarked board like another. The marks go first, for the entries to hide.
    fn reproduce(&mut self, board: &Board) {
        let layout = board.grid().layout();
        let with = |digit, digits: &dyn Fn(Cell) -> DigitSet| {
            layout.cells().iter().filter(|&cell| digits(cell).contains(digit)).collect()
        };
        for digit in layout.digits() {
            let gone = with(digit, &|cell| board.struck_out(cell) | board.ruled_out(cell));
            let [notes, corner] =
                [0, 1].map(|kind| with(digit, &|cell| board.small_digits(cell)[kind].all()));
            let coloured = with(digit, &|cell| board.colours(cell));
            self.try_all([
                Move::ToggleCandidate(gone, digit),
                Move::ToggleNote(notes, digit),
                Move::ToggleCorner(corner, digit),
                Move::ToggleColour(coloured, digit),
            ]);
            self.try_all(layout.digits().iter().take(COLOURS).map(|colour| {
                Move::Shade(with(digit, &|cell| board.shades(cell)[colour.index()]), digit, colour)
            }));
        }
        self.toggle_sets_of(board);
        let blanks = self.puzzle.givens().blanks();
        self.try_all(blanks.iter().filter_map(|cell| Some(Move::place(cell, board.grid()[cell]?))));
        // A player may write a small digit that an entry is in the way of.
        for digit in layout.digits() {
            let notes = with(digit, &|cell| board.notes(cell) - self.board.notes(cell));
            let corner = with(digit, &|cell| board.corner(cell) - self.board.corner(cell));
            self.try_all([Move::ToggleNote(notes, digit), Move::ToggleCorner(corner, digit)]);
        }
    }

    fn toggle_sets_of(&mut self, board: &Board) {
        self.try_all(board.crossed_sets().iter().map(|&(head, set)| Move::ToggleSet(head, set)));
    }

    /// Makes those of the moves that are allowed and change something.
    fn try_all(&mut self, moves: impl IntoIterator<Item = Move>) {
        for step in moves {
            let _ = self.play(step);
        }
    }

    fn is_wrong(&self, grid: &Grid, cell: Cell) -> bool {
        grid[cell] != self.puzzle.solution()[cell]
    }
}
