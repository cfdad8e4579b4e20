//! What is on the board at one moment, and how each move changes it.

#[cfg(feature = "page")]
mod automatic;
#[cfg(feature = "page")]
mod cache;
mod former;
mod marks;

use std::sync::Arc;

use self::marks::{Marks, SmallDigits};
use super::moves::{COLOURS, Former, Move};
use crate::core::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    grid: Grid,
    marks: Vec<Marks>,
    crossed_sets: Vec<(Cell, DigitSet)>,
    last_placed: Option<Cell>,
    /// The entries that stood when the candidates were last filled in.
    premises: CellSet,
    /// For each cell, what a clue rules out by itself.
    #[cfg(feature = "page")]
    against_clues: cache::Cache<Vec<DigitSet>>,
    /// A board to return to, which has no bookmark of its own.
    bookmark: Option<Arc<Board>>,
}

impl Board {
    pub(super) fn new(givens: &Grid) -> Self {
        let marks = vec![Marks::default(); givens.size().cell_count()];
        Self {
            grid: givens.clone(),
            marks,
            crossed_sets: Vec::new(),
            last_placed: None,
            premises: CellSet::EMPTY,
            #[cfg(feature = "page")]
            against_clues: Default::default(),
            bookmark: None,
        }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn notes(&self, cell: Cell) -> DigitSet {
        self.marks[cell.index()].notes.shown
    }

    pub fn corner(&self, cell: Cell) -> DigitSet {
        self.marks[cell.index()].corner.shown
    }

    /// Its notes and its corner marks, with those that entries hide.
    pub(super) fn small_digits(&self, cell: Cell) -> [SmallDigits; 2] {
        [self.marks[cell.index()].notes, self.marks[cell.index()].corner]
    }

    pub fn struck_out(&self, cell: Cell) -> DigitSet {
        self.marks[cell.index()].struck_out
    }

    pub fn ruled_out(&self, cell: Cell) -> DigitSet {
        self.marks[cell.index()].ruled_out
    }

    pub fn colours(&self, cell: Cell) -> DigitSet {
        self.marks[cell.index()].colours
    }

    /// Its candidates of each colour.
    pub fn shades(&self, cell: Cell) -> [DigitSet; COLOURS] {
        self.marks[cell.index()].shades
    }

    /// The sets that the player has crossed out, each with the head of its cage.
    #[cfg(feature = "page")]
    pub fn crossed_sets(&self) -> &[(Cell, DigitSet)] {
        &self.crossed_sets
    }

    /// The digits that the rules allow in an empty cell, and that nobody has taken out.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        match self.grid[cell] {
            Some(_) => DigitSet::EMPTY,
            None => self.grid.allowed_in(cell) - self.closed(cell) - self.struck_out(cell),
        }
    }

    /// What was taken out by a hint or a clue, and not by the player.
    fn closed(&self, cell: Cell) -> DigitSet {
        self.ruled_out(cell) | self.marks[cell.index()].excluded
    }

    /// Whether it has a note or a corner mark.
    #[cfg(feature = "page")]
    pub fn has_small_digits(&self, cell: Cell) -> bool {
        !(self.notes(cell) | self.corner(cell)).is_empty()
    }

    pub(super) fn has_complete_notes(&self, cell: Cell) -> bool {
        self.candidates(cell).is_subset_of(self.notes(cell))
    }

    #[cfg(feature = "page")]
    pub fn last_placed(&self) -> Option<Cell> {
        self.last_placed
    }

    #[cfg(feature = "page")]
    pub fn bookmark(&self) -> Option<&Self> {
        self.bookmark.as_deref()
    }

    /// The move must have been verified.
    pub(super) fn apply(&mut self, step: &Move, puzzle: &Puzzle) {
        let (givens, blanks) = (puzzle.givens(), self.grid.blanks());
        #[cfg(feature = "page")]
        std::mem::take(&mut self.against_clues);
        match *step {
            Move::Place(_) | Move::PlaceAll(_) => {
                step.placements().iter().for_each(|&it| self.place(it, givens))
            }
            Move::Erase(cells) => self.erase(cells, givens),
            Move::Withdraw(cells) => self.withdraw(cells - blanks, givens),
            Move::ToggleNote(cells, digit) => {
                let all_have_it =
                    (cells & blanks).iter().all(|cell| self.notes(cell).contains(digit));
                self.change(cells & blanks, |marks| marks.note(digit, !all_have_it));
            }
            Move::Unnote(cells, digit) => {
                self.change(cells & blanks, |marks| marks.notes.set(digit, false))
            }
            Move::ToggleCandidate(cells, digit) => self.toggle_candidate(cells & blanks, digit),
            Move::ToggleCorner(cells, digit) => {
                let all_have_it =
                    (cells & blanks).iter().all(|cell| self.corner(cell).contains(digit));
                self.change(cells & blanks, |marks| marks.corner.set(digit, !all_have_it));
            }
            Move::ToggleColour(cells, colour) => {
                let all_have_it = cells.iter().all(|cell| self.colours(cell).contains(colour));
                let toggle = if all_have_it { DigitSet::remove } else { DigitSet::insert };
                self.change(cells, |marks| toggle(&mut marks.colours, colour));
            }
            Move::Shade(cells, digit, colour) => {
                let has_it = |cell| self.shades(cell)[colour.index()].contains(digit);
                let colour = (!cells.iter().all(has_it)).then_some(colour);
                self.change(cells, |marks| marks.shade(digit, colour));
            }
            Move::Uncolour(cells) => {
                self.change(cells, |marks| (marks.colours, marks.shades) = Default::default())
            }
            Move::ToggleSet(head, set) => {
                match self.crossed_sets.iter().position(|&crossed| crossed == (head, set)) {
                    Some(index) => _ = self.crossed_sets.remove(index),
                    None => self.crossed_sets.push((head, set)),
                }
            }
            Move::FillCandidates(_) if blanks.is_empty() => {}
            Move::FillCandidates(ref excluded) => self.fill_candidates(excluded, puzzle),
            Move::Narrow(ref all) => all.iter().for_each(|&it| self.narrow(it, puzzle)),
            Move::SetBookmark => {
                self.bookmark = Some(Arc::new(Self { bookmark: None, ..self.clone() }))
            }
            Move::ReturnToBookmark => {
                if let Some(bookmark) = self.bookmark.take() {
                    *self = Self { bookmark: Some(Arc::clone(&bookmark)), ..(*bookmark).clone() };
                }
            }
            Move::Restart => *self = Self::new(givens),
            Move::Former(ref step) => self.apply_former(step, puzzle.solution()),
        }
    }

    fn change(&mut self, cells: CellSet, change: impl Fn(&mut Marks)) {
        cells.iter().for_each(|cell| change(&mut self.marks[cell.index()]));
    }

    fn change_small_digits(&mut self, cells: CellSet, change: impl Fn(&mut SmallDigits)) {
        self.change(cells, |marks| marks.small_digits().into_iter().for_each(&change));
    }

    fn place(&mut self, Candidate { cell, digit }: Candidate, givens: &Grid) {
        self.write(cell.into(), Some(digit), givens);
        self.change_small_digits(self.grid.layout().peers(cell), |it| it.hide(digit.into()));
        self.last_placed = Some(cell);
    }

    fn erase(&mut self, cells: CellSet, givens: &Grid) {
        let blanks = self.grid.blanks();
        self.change(cells & blanks, |marks| {
            marks.clear_small_digits();
            (marks.struck_out, marks.excluded) = Default::default();
        });
        self.write(cells - blanks, None, givens);
        self.last_placed.take_if(|last| cells.contains(*last));
    }

    /// Changes entries. Small digits that they are now in the way of hide, and those that they were
    /// in the way of come back.
    fn write(&mut self, cells: CellSet, value: Option<Digit>, givens: &Grid) {
        let (before, layout) = (self.grid.clone(), givens.layout());
        cells.iter().for_each(|cell| self.grid[cell] = value);
        // Only an extra rule reaches past a cell's peers.
        let reached = match cells.only() {
            Some(cell) if layout.is_standard() => cells | layout.peers(cell),
            _ => layout.cells(),
        };
        let open = givens.blanks();
        if (cells & self.premises).iter().any(|cell| before[cell] != value) {
            self.readmit(&before);
        }
        for cell in reached & open {
            if self.small_digits(cell) == [SmallDigits::default(); 2] {
                continue;
            }
            let barred_by_entries = |grid: &Grid| match grid[cell] {
                Some(_) => layout.digits(),
                None => {
                    let seen = grid.digits_in(layout.peers(cell) & open);
                    seen | (givens.allowed_in(cell) - grid.allowed_in(cell))
                }
            };
            let (was, is) = (barred_by_entries(&before), barred_by_entries(&self.grid));
            self.change_small_digits(cell.into(), |small| {
                small.hide(is - was);
                small.bring_back(was - is);
            });
        }
    }

    fn withdraw(&mut self, entries: CellSet, givens: &Grid) {
        let blanks = self.grid.blanks();
        let complete: CellSet = blanks.iter().filter(|&it| self.has_complete_notes(it)).collect();
        let noted: CellSet = complete.iter().filter(|&it| !self.notes(it).is_empty()).collect();
        let is_fully_noted = complete == blanks && !noted.is_empty();
        self.erase(entries, givens);
        for cell in if is_fully_noted { blanks | entries } else { noted } {
            self.marks[cell.index()].notes.shown = self.notes(cell) | self.candidates(cell);
        }
    }

    fn toggle_candidate(&mut self, cells: CellSet, digit: Digit) {
        let holders: CellSet =
            cells.iter().filter(|&it| self.candidates(it).contains(digit)).collect();
        if holders.is_empty() {
            self.change(cells, |marks| marks.struck_out.remove(digit));
        } else {
            self.change(holders, |marks| marks.note(digit, false));
        }
    }

    fn fill_candidates(&mut self, excluded: &[Candidate], puzzle: &Puzzle) {
        let (givens, solution) = (puzzle.givens(), puzzle.solution());
        let entries = self.grid.filled() & givens.blanks();
        // Only a wrong entry can rule out an answer, whatever a link or another tab's move says.
        let is_sound = entries.iter().all(|cell| self.grid[cell] == solution[cell]);
        self.change(givens.blanks(), |marks| marks.excluded = DigitSet::EMPTY);
        for &Candidate { cell, digit } in excluded {
            if !is_sound || solution[cell] != Some(digit) {
                self.marks[cell.index()].excluded.insert(digit);
            }
        }
        self.premises = if excluded.is_empty() { CellSet::EMPTY } else { entries };
        givens.blanks().iter().for_each(|cell| self.note_candidates(cell, givens));
    }

    /// Gives notes back all that clues had excluded, as an entry that it may rest on is going.
    fn readmit(&mut self, before: &Grid) {
        self.premises = CellSet::EMPTY;
        for cell in before.layout().cells() {
            let marks = &mut self.marks[cell.index()];
            let back = std::mem::take(&mut marks.excluded) - marks.ruled_out - marks.struck_out;
            marks.notes.hidden |= back - marks.notes.shown;
            if before[cell].is_none() {
                marks.notes.bring_back(back & before.allowed_in(cell));
            }
        }
    }

    /// Those that only entries rule out are noted too, but hidden.
    fn note_candidates(&mut self, cell: Cell, givens: &Grid) {
        let shown = self.candidates(cell);
        let all = givens.allowed_in(cell) - self.closed(cell) - self.struck_out(cell);
        self.marks[cell.index()].notes = SmallDigits { shown, hidden: all - shown };
    }

    fn narrow(&mut self, Candidate { cell, digit }: Candidate, puzzle: &Puzzle) {
        self.marks[cell.index()].ruled_out.insert(digit);
        self.change_small_digits(cell.into(), |it| it.set(digit, false));
        // Notes that hold the answer are right in all that they leave out.
        if let Some(answer) = puzzle.solution()[cell].filter(|&it| !self.notes(cell).contains(it)) {
            self.marks[cell.index()].struck_out.remove(answer);
            self.note_candidates(cell, puzzle.givens());
        }
    }
}
