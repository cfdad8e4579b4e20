//! A puzzle being played.

mod board;
mod moves;
#[cfg(feature = "page")]
mod review;

pub(crate) use board::Board;
pub(crate) use moves::{COLOURS, Former, Move};

use super::{Cell, CellSet, Digit, Grid, Puzzle, Refusal};

/// A puzzle with a player's entries. It never holds a clash, and its givens never change.
///
/// ```
/// use sudoku_wasm::core::{Game, Puzzle, Refusal};
///
/// let mut game = Game::new(Puzzle::new("......4112......".parse()?)?);
/// game.guess(0, 0, 4)?;
/// assert_eq!(game.grid().rows()[0], [4, 0, 0, 0]);
/// assert_eq!(game.guess(1, 2, 3), Err(Refusal::Given));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    puzzle: Puzzle,
    board: Board,
    /// Every move made, and after them those that were undone.
    history: Vec<Move>,
    /// The board after every [`CHECKPOINT_GAP`] moves, from none. Undo replays from the last.
    checkpoints: Vec<Board>,
    played: usize,
}

const CHECKPOINT_GAP: usize = 32;

impl Game {
    /// Starts a game with only the givens on the board.
    ///
    /// ```
    /// # use sudoku_wasm::core::{Game, Puzzle};
    /// let game = Game::new(Puzzle::new("......4112......".parse()?)?);
    /// assert_eq!(game.grid().to_string(), "......4112......");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(puzzle: Puzzle) -> Self {
        let board = Board::new(puzzle.givens());
        Self { puzzle, checkpoints: vec![board.clone()], board, history: Vec::new(), played: 0 }
    }

    /// The puzzle being played.
    ///
    /// ```
    /// # use sudoku_wasm::core::{Game, Puzzle};
    /// let mut game = Game::new(Puzzle::new("......4112......".parse()?)?);
    /// game.guess(0, 0, 4)?;
    /// assert_eq!(game.puzzle().givens().to_string(), "......4112......");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The givens and the player's entries.
    ///
    /// ```
    /// # use sudoku_wasm::core::{Game, Puzzle};
    /// let mut game = Game::new(Puzzle::new("......4112......".parse()?)?);
    /// game.guess(0, 0, 4)?;
    /// assert_eq!(game.grid().to_string(), "4.....4112......");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn grid(&self) -> &Grid {
        self.board.grid()
    }

    /// Says whether a guess is allowed, and changes nothing. The value 0 clears a cell.
    ///
    /// A player may overwrite their own entry, which never clashes with itself.
    ///
    /// ```
    /// # use sudoku_wasm::core::{Game, Puzzle};
    /// let game = Game::new(Puzzle::new("......4112......".parse()?)?);
    /// assert_eq!(game.verify_guess(1, 0, 2), Ok(()));
    ///
    /// let refusal = game.verify_guess(1, 0, 4).unwrap_err();
    /// assert_eq!(refusal.to_string(), "Sorry, it is already present in the row!");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first [`Refusal`] that applies: out of range, a given, the row, the column, the box.
    pub fn verify_guess(&self, row: usize, column: usize, value: u8) -> Result<(), Refusal> {
        self.verify(&self.move_for(row, column, value)?)
    }

    /// Writes a value in a cell, or clears the cell if the value is 0.
    ///
    /// ```
    /// # use sudoku_wasm::core::{Game, Puzzle};
    /// let mut game = Game::new(Puzzle::new("......4112......".parse()?)?);
    /// game.guess(0, 1, 3)?;
    /// assert_eq!(game.grid().rows()[0], [0, 3, 0, 0]);
    /// game.guess(0, 1, 0)?;
    /// assert_eq!(game.grid().rows()[0], [0, 0, 0, 0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Self::verify_guess`]. A refused guess changes nothing.
    pub fn guess(&mut self, row: usize, column: usize, value: u8) -> Result<(), Refusal> {
        let step = self.move_for(row, column, value)?;
        if self.is_repeat(&step) { self.verify(&step) } else { self.play(step).map(drop) }
    }

    /// Takes back the last move, and says whether there was one.
    ///
    /// ```
    /// # use sudoku_wasm::core::{Game, Puzzle};
    /// let mut game = Game::new(Puzzle::new("......4112......".parse()?)?);
    /// game.guess(0, 0, 4)?;
    /// assert!(game.undo());
    /// assert_eq!(game.grid(), game.puzzle().givens());
    /// assert!(!game.undo());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> bool {
        self.played.checked_sub(1).is_some_and(|played| self.go_to(played))
    }

    /// Makes the move that was last undone, and says whether there was one. A new move ends that.
    ///
    /// ```
    /// # use sudoku_wasm::core::{Game, Puzzle};
    /// let mut game = Game::new(Puzzle::new("......4112......".parse()?)?);
    /// game.guess(0, 0, 4)?;
    /// game.undo();
    /// assert!(game.redo());
    /// assert_eq!(game.grid().rows()[0], [4, 0, 0, 0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn redo(&mut self) -> bool {
        self.go_to(self.played + 1)
    }

    /// Notes a value in an empty cell, or takes the note out. A filled cell stays as it is.
    ///
    /// ```
    /// # use sudoku_wasm::core::{Game, Puzzle};
    /// let mut game = Game::new(Puzzle::new("......4112......".parse()?)?);
    /// game.toggle_note(0, 1, 3)?;
    /// assert_eq!(game.notes(0, 1), [3]);
    /// game.toggle_note(0, 1, 3)?;
    /// assert!(game.notes(0, 1).is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A [`Refusal`] if the cell or the value is out of range, or the cell holds a given.
    pub fn toggle_note(&mut self, row: usize, column: usize, value: u8) -> Result<(), Refusal> {
        match self.move_for(row, column, value)? {
            Move::Place(noted) => {
                self.play(self.note_move(noted.cell.into(), noted.digit)).map(drop)
            }
            _ => Err(Refusal::NoSuchValue(self.puzzle.size())),
        }
    }

    /// The values noted in a cell, in rising order. A cell off the board has none.
    ///
    /// ```
    /// # use sudoku_wasm::core::{Game, Puzzle};
    /// let mut game = Game::new(Puzzle::new("......4112......".parse()?)?);
    /// game.toggle_note(0, 1, 4)?;
    /// game.toggle_note(0, 1, 1)?;
    /// assert_eq!(game.notes(0, 1), [1, 4]);
    ///
    /// // A guess takes its value out of the notes that it rules out, for as long as it stands.
    /// game.guess(0, 0, 4)?;
    /// assert_eq!(game.notes(0, 1), [1]);
    /// game.guess(0, 0, 0)?;
    /// assert_eq!(game.notes(0, 1), [1, 4]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn notes(&self, row: usize, column: usize) -> Vec<u8> {
        let cell = self.puzzle.layout().cell_at(row, column);
        cell.into_iter().flat_map(|cell| self.board.notes(cell)).map(Digit::value).collect()
    }

    #[cfg(feature = "page")]
    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn is_given(&self, cell: Cell) -> bool {
        self.puzzle.givens()[cell].is_some()
    }

    #[cfg(feature = "page")]
    pub(crate) fn history(&self) -> &[Move] {
        &self.history
    }

    /// How many moves of the history are on the board.
    #[cfg(feature = "page")]
    pub(crate) fn played(&self) -> usize {
        self.played
    }

    /// Whether a move only writes a digit where it stands already, and so is not worth losing Redo for.
    pub(crate) fn is_repeat(&self, step: &Move) -> bool {
        matches!(step, Move::Place(placed) if self.grid()[placed.cell] == Some(placed.digit))
    }

    /// The move that toggles a note. To take one out strikes its candidate only where that is a
    /// deduction: the notes were complete, others stay, and it was not written just now.
    pub(crate) fn note_move(&self, cells: CellSet, digit: Digit) -> Move {
        let (toggle, board) = (Move::ToggleNote(cells, digit), &self.board);
        let blanks = cells & self.grid().blanks();
        let is_removal = blanks.iter().all(|cell| board.notes(cell).contains(digit));
        let repeats = self.history[..self.played].iter().rev().take_while(|&it| *it == toggle);
        let is_slip = !repeats.count().is_multiple_of(2);
        let is_narrowed = |cell| board.has_complete_notes(cell) && board.notes(cell).len() > 1;
        let is_deduction = !is_slip && blanks.iter().all(is_narrowed);
        if is_removal && !is_deduction { Move::Unnote(cells, digit) } else { toggle }
    }

    /// Makes a move and says whether it changed anything. One that does not is not recorded.
    pub(crate) fn play(&mut self, step: Move) -> Result<bool, Refusal> {
        self.verify(&step)?;
        let before = self.board.clone();
        self.board.apply(&step, &self.puzzle);
        if self.board == before {
            return Ok(false);
        }
        self.history.truncate(self.played);
        self.checkpoints.truncate(self.played / CHECKPOINT_GAP + 1);
        self.history.push(step);
        self.played += 1;
        if self.played.is_multiple_of(CHECKPOINT_GAP) {
            self.checkpoints.push(self.board.clone());
        }
        Ok(true)
    }

    /// Undoes or redoes until `played` moves are on the board, and says whether it could.
    pub(crate) fn go_to(&mut self, played: usize) -> bool {
        if played > self.history.len() {
            return false;
        }
        let checkpoint = played / CHECKPOINT_GAP;
        self.board = self.checkpoints[checkpoint].clone();
        for step in &self.history[checkpoint * CHECKPOINT_GAP..played] {
            self.board.apply(step, &self.puzzle);
        }
        self.played = played;
        true
    }

    fn move_for(&self, row: usize, column: usize, value: u8) -> Result<Move, Refusal> {
        let size = self.puzzle.size();
        let cell = self.puzzle.layout().cell_at(row, column).ok_or(Refusal::NoSuchCell(size))?;
        if usize::from(value) > size.side() {
            return Err(Refusal::NoSuchValue(size));
        }
        Ok(Digit::new(value).map_or(Move::Erase(cell.into()), |digit| Move::place(cell, digit)))
    }

    fn verify(&self, step: &Move) -> Result<(), Refusal> {
        let layout = self.puzzle.layout();
        let (cells, digits) = step.touches();
        if !cells.is_subset_of(layout.cells()) {
            return Err(Refusal::NoSuchCell(layout.size()));
        }
        if !(digits - layout.digits()).is_empty() {
            return Err(Refusal::NoSuchValue(layout.size()));
        }
        match step {
            Move::ToggleColour(_, colour)
            | Move::Shade(_, _, colour)
            | Move::Former(Former::ToggleColour(_, colour))
                if colour.index() >= COLOURS =>
            {
                Err(Refusal::NoSuchValue(layout.size()))
            }
            Move::ToggleColour(..)
            | Move::Former(Former::ToggleColour(..))
            | Move::Uncolour(_)
            | Move::ToggleSet(..) => Ok(()),
            _ if cells.iter().any(|cell| self.is_given(cell)) => Err(Refusal::Given),
            _ => {
                let mut grid = self.grid().clone();
                for placed in step.placements() {
                    grid.check_placement(placed.cell, placed.digit)?;
                    grid[placed.cell] = Some(placed.digit);
                }
                Ok(())
            }
        }
    }
}
