//! Making, refusing and undoing moves, and saying so.

use super::{Play, Solve};
use crate::app::context::Context;
use crate::app::saves::Settings;
use crate::app::status::Notice;
use crate::app::ui::labels;
use crate::core::game::{Board, Move};
use crate::core::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Refusal};
use crate::words::{Phrase, say};

impl Play {
    /// Writes a digit at the cursor.
    pub(super) fn place(&mut self, digit: Digit, settings: Settings, cx: &mut Context) {
        let (cell, game) = (self.selection.cursor(), &self.session.game);
        let step = Move::place(cell, digit);
        if game.is_repeat(&step) && !game.is_given(cell) {
            return cx.status.clear();
        }
        let is_wrong = settings.mistakes && game.puzzle().solution()[cell] != Some(digit);
        let placed = say!(digit_placed, digit, cells = self.name(cell.into()));
        self.play(
            step,
            Phrase::sentences([placed].into_iter().chain(is_wrong.then(|| say!(it_is_wrong)))),
            cx,
        );
    }

    pub(super) fn erase(&mut self, cells: CellSet, cx: &mut Context) {
        let board = self.session.game.board();
        let is_used = |&cell: &Cell| board.grid()[cell].is_some() || board.has_small_digits(cell);
        let used: CellSet = cells.iter().filter(is_used).collect();
        let name = self.name(if used.is_empty() { cells } else { used });
        self.play(Move::Erase(cells), say!(cells_cleared, cells = name), cx);
    }

    pub(super) fn withdraw(&mut self, cells: CellSet, cx: &mut Context) {
        self.play(Move::Withdraw(cells), say!(cells_cleared, cells = self.name(cells)), cx);
    }

    pub(super) fn toggle_note(&mut self, digit: Digit, settings: Settings, cx: &mut Context) {
        let Some(blanks) = self.markable_cells(cx) else { return };
        let has_it = |cell| self.shown_notes(cell, settings).contains(digit);
        let (cells, name) = (self.editable_cells(), self.name(blanks));
        if !settings.automatic {
            let added = !blanks.iter().all(has_it);
            return self.play(
                self.session.game.note_move(cells, digit),
                say!(note_toggled, digit, added, cells = name),
                cx,
            );
        }
        let board = self.session.game.board();
        let is_open = |cell| board.possible(cell).contains(digit);
        if !blanks.is_empty() && !blanks.iter().any(is_open) {
            return cx.status.tell(
                Notice::brief(say!(not_a_candidate, digit)).and(say!(candidates_are_automatic)),
            );
        }
        let added = !blanks.iter().any(has_it);
        // A strike takes a digit from the notes beneath too, so they must get it back.
        let is_noted = added && blanks.iter().all(|it| is_open(it) && !board.notes(it).is_empty());
        let cells = cells - blanks.iter().filter(|&cell| !is_open(cell)).collect();
        let step = if is_noted { Move::ToggleNote } else { Move::ToggleCandidate };
        self.play(step(cells, digit), say!(note_toggled, digit, added, cells = name), cx);
    }

    pub(super) fn toggle_corner(&mut self, digit: Digit, cx: &mut Context) {
        let Some(blanks) = self.markable_cells(cx) else { return };
        let added =
            !blanks.iter().all(|cell| self.session.game.board().corner(cell).contains(digit));
        let announcement = say!(corner_toggled, digit, added, cells = self.name(blanks));
        self.play(Move::ToggleCorner(self.editable_cells(), digit), announcement, cx);
    }

    /// The selection without its givens. If it has nothing else, they stay, to be refused.
    pub(super) fn editable_cells(&self) -> CellSet {
        let editable = self.selection.cells() - self.session.puzzle().givens().filled();
        if editable.is_empty() { self.selection.cells() } else { editable }
    }

    /// The empty cells of the selection. If it has only the player's digits, they are told so.
    fn markable_cells(&self, cx: &mut Context) -> Option<CellSet> {
        let (cells, game) = (self.editable_cells(), &self.session.game);
        let blanks = cells & game.grid().blanks();
        if blanks.is_empty() && !cells.iter().any(|cell| game.is_given(cell)) {
            cx.status.tell(Notice::brief(say!(notes_need_blank)).and(say!(erase_first)));
            return None;
        }
        Some(blanks)
    }

    pub(super) fn name(&self, cells: CellSet) -> Phrase {
        match cells.only() {
            Some(cell) => self.session.puzzle().layout().position(cell).into(),
            None => say!(several_cells, count = cells.len()),
        }
    }

    /// The digits that Finish would place, if it is on offer.
    pub(super) fn last_steps(&self) -> Option<Vec<Candidate>> {
        // About a row's worth: ten cells of a 9x9.
        let size = self.session.puzzle().size();
        let few = (size.cell_count() / 8).min(size.side() + 1);
        self.session.game.last_steps(few).filter(|steps| steps.len() > 1 && self.has_entries())
    }

    pub(super) fn finish(&mut self, cx: &mut Context) {
        if let Some(steps) = self.last_steps() {
            let announcement = say!(finished_for_you, count = steps.len());
            self.play(Move::PlaceAll(steps), announcement, cx);
        }
    }

    pub(super) fn restart(&mut self, cx: &mut Context) {
        let notice = Notice::brief(say!(restarted));
        if self.session.details.won {
            // Undo would bring back a solved board under a new clock.
            cx.store.start_over(&mut self.session, cx.now);
            let detail = (self.solve != Solve::Borrowed).then(|| say!(restarted_after_win));
            return cx.status.tell(detail.into_iter().fold(notice, Notice::and));
        }
        self.play_and_tell(Move::Restart, notice.and(say!(undo_brings_back)), cx);
    }

    pub(super) fn set_bookmark(&mut self, cx: &mut Context) {
        self.play(Move::SetBookmark, Phrase::default(), cx);
        cx.status.tell(Notice::brief(say!(bookmark_set)).and(say!(bookmark_is_in_menu)));
    }

    pub(super) fn return_to_bookmark(&mut self, cx: &mut Context) {
        let notice = Notice::brief(say!(bookmark_returned)).and(say!(undo_brings_back));
        self.play_and_tell(Move::ReturnToBookmark, notice, cx);
    }

    pub(super) fn rule_out(&mut self, candidates: Vec<Candidate>, cx: &mut Context) {
        let notice =
            Notice::brief(say!(ruled_out, count = candidates.len())).and(say!(notes_show_the_rest));
        self.play_and_tell(Move::Narrow(candidates), notice, cx);
    }

    /// Makes a move, and announces it if it changed the board.
    pub(super) fn play(&mut self, step: Move, announcement: Phrase, cx: &mut Context) {
        let before = self.session.game.grid().clone();
        match self.session.game.play(step) {
            Ok(true) => self.after_change(&before, announcement, cx),
            Ok(false) => cx.status.clear(),
            Err(refusal) => cx.status.tell(self.refusal_notice(refusal)),
        }
    }

    fn play_and_tell(&mut self, step: Move, notice: Notice, cx: &mut Context) {
        let played = self.session.game.played();
        self.play(step, Phrase::default(), cx);
        if self.session.game.played() > played {
            cx.status.tell(notice);
        }
    }

    fn refusal_notice(&self, refusal: Refusal) -> Notice {
        let grid = self.session.game.grid();
        let notice = Notice::warning((&refusal).into()).flagging(grid.in_the_way(refusal));
        let blocker = refusal.blocker().and_then(|position| {
            let cell = grid.layout().cell_at(position.row, position.column)?;
            Some(say!(digit_in_the_way, digit = grid[cell]?, position))
        });
        match blocker {
            Some(detail) => notice.and(detail),
            // With no digit in the way, the fault lies in the cell itself.
            None if notice.flagged.is_empty()
                && matches!(refusal, Refusal::Given | Refusal::Clue(_)) =>
            {
                notice.flagging(self.selection.cursor().into())
            }
            None => notice,
        }
    }

    pub(super) fn undo(&mut self, cx: &mut Context) {
        if let Some(played) = self.session.game.played().checked_sub(1) {
            self.go_to(played, say!(undone), cx);
        }
    }

    pub(super) fn redo(&mut self, cx: &mut Context) {
        self.go_to(self.session.game.played() + 1, say!(redone), cx);
    }

    pub(super) fn go_back(&mut self, played: usize, cx: &mut Context) {
        self.go_to(played, say!(undone), cx);
        cx.status.tell(Notice::brief(say!(back_before_mistake)).and(say!(redo_returns)));
    }

    /// Undoes or redoes until this many moves are on the board.
    fn go_to(&mut self, played: usize, announcement: Phrase, cx: &mut Context) {
        let (before, was_played) = (self.session.game.grid().clone(), self.session.game.played());
        if !self.session.game.go_to(played) {
            return;
        }
        let after = self.session.game.grid();
        let changed = differences(&before, after);
        self.magnifier.pan_to(changed.only(), cx);
        let state = changed.only().map(|cell| labels::contents(after, cell));
        let is_one_step = played.abs_diff(was_played) == 1;
        let state =
            state.or_else(|| self.marks_after(played.min(was_played)).filter(|_| is_one_step));
        self.after_change(&before, Phrase::sentences([announcement].into_iter().chain(state)), cx);
    }

    /// What has become of the note or corner mark that a move of the history is about.
    fn marks_after(&self, index: usize) -> Option<Phrase> {
        let (step, board) = (self.session.game.history().get(index)?, self.session.game.board());
        let (cells, digits) = step.touches();
        let (cells, digit) = (cells & board.grid().blanks(), digits.only()?);
        let all_have = |marks: fn(&Board, Cell) -> DigitSet| {
            cells.iter().all(|cell| marks(board, cell).contains(digit))
        };
        let cells = self.name(cells);
        Some(match step {
            Move::ToggleNote(..) | Move::Unnote(..) => {
                say!(note_toggled, digit, added = all_have(Board::notes), cells)
            }
            Move::ToggleCandidate(..) => {
                say!(note_toggled, digit, added = all_have(Board::candidates), cells)
            }
            Move::ToggleCorner(..) => {
                say!(corner_toggled, digit, added = all_have(Board::corner), cells)
            }
            _ => return None,
        })
    }

    fn after_change(&mut self, before: &Grid, announcement: Phrase, cx: &mut Context) {
        cx.status.clear();
        cx.status.announce(announcement);
        self.notice_changes(before);
        self.last_tap = None;
        let is_win = self.session.game.grid().is_solved() && !self.session.details.won;
        self.save(cx);
        if is_win {
            self.win(cx);
        }
    }

    /// Updates what rests on the digits of the board.
    pub(super) fn notice_changes(&mut self, before: &Grid) {
        let grid = self.session.game.grid();
        let (changed, blanks) = (differences(before, grid), grid.blanks());
        self.check.counted.take_if(|_| !changed.is_empty());
        self.check.shown -= changed;
        self.copied.take_if(|_| !changed.is_empty());
        let houses = (changed & before.blanks())
            .only()
            .into_iter()
            .flat_map(|cell| grid.layout().houses_of(cell));
        let finished = houses.filter(|house| (house.cells & blanks).is_empty());
        self.finished = finished.fold(CellSet::EMPTY, |cells, house| cells | house.cells);
    }
}

fn differences(a: &Grid, b: &Grid) -> CellSet {
    a.layout().cells().iter().filter(|&cell| a[cell] != b[cell]).collect()
}
