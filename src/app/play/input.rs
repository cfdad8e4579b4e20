//! What a key or a tap means, given the mode, the selection and the settings.

use super::{Mode, Play, Tap};
use crate::app::board::{BoardCommand, Selection};
use crate::app::context::Context;
use crate::app::saves::Settings;
use crate::app::{Effect, Millis};
use crate::core::{Cell, Digit, DigitSet};
use crate::words::{Phrase, say};

/// Two taps on one thing within this time are a double tap.
const DOUBLE_TAP: Millis = 400;

impl Play {
    pub(super) fn obey(&mut self, command: BoardCommand, settings: Settings, cx: &mut Context) {
        match command {
            BoardCommand::Enter { digit, as_note } => {
                self.last_tap = None;
                self.apply(digit, self.mode_for(as_note), settings, cx);
            }
            BoardCommand::Erase => self.erase_selection(cx),
            BoardCommand::Tap(cell) if self.selection.cells() == cell.into() => {
                self.tap(cell, settings, cx)
            }
            BoardCommand::Tap(_) => {}
            BoardCommand::Select { .. } | BoardCommand::Focused(_) | BoardCommand::Move { .. } => {
                if self.selection.steer(command, self.session.puzzle().layout()) {
                    cx.ask(Effect::FocusBoard);
                    if cx.status.notice().is_some_and(|notice| !notice.flagged.is_empty()) {
                        cx.status.clear();
                    }
                }
            }
        }
    }

    pub(super) fn press_key(
        &mut self,
        digit: Digit,
        as_note: bool,
        settings: Settings,
        cx: &mut Context,
    ) {
        let tap = Tap::Key(digit, self.mode_for(as_note), self.selection.cells());
        // A slip of the finger must not take back what the first tap did.
        if self.is_double(tap, cx.now) {
            return;
        }
        let takes_brush = as_note && self.mode == Mode::Colour;
        // A selection of several cells was made for the next key, latched or not.
        if settings.digit_first && self.selection.cells().len() == 1 && !takes_brush {
            self.latch = Some((digit, as_note)).filter(|&latch| Some(latch) != self.latch);
            cx.status.announce(match self.latch {
                Some((digit, as_note)) => say!(digit_latched, digit, as_note),
                None => say!(digit_released),
            });
        } else {
            self.toggle(digit, self.mode_for(as_note), settings, cx);
        }
        self.last_tap = Some((tap, cx.now));
    }

    pub(super) fn set_mode(&mut self, mode: Mode, settings: Settings, cx: &mut Context) {
        self.mode = mode;
        let had_brush = self.brush.take().is_some();
        self.latch = self.latch.filter(|_| !had_brush).map(|(digit, _)| (digit, false));
        cx.status.announce(match settings.expert {
            true => say!(mode_switched, mode = Phrase::verbatim(mode.name())),
            false => say!(notes_switched, on = mode == Mode::Notes),
        });
    }

    /// The notes that the board shows in a cell.
    pub(super) fn shown_notes(&self, cell: Cell, settings: Settings) -> DigitSet {
        self.session.game.board().shown_notes(cell, settings.automatic)
    }

    fn mode_for(&self, as_note: bool) -> Mode {
        let is_several = self.selection.cells().len() > 1;
        if as_note || (is_several && self.mode == Mode::Digit) { Mode::Notes } else { self.mode }
    }

    fn is_double(&self, tap: Tap, now: Millis) -> bool {
        self.last_tap.is_some_and(|(last, at)| last == tap && now.saturating_sub(at) < DOUBLE_TAP)
    }

    fn tap(&mut self, cell: Cell, settings: Settings, cx: &mut Context) {
        let is_double = self.is_double(Tap::Cell(cell), cx.now);
        match self.latch.map(|(digit, as_note)| (digit, self.mode_for(as_note))) {
            Some((digit, mode)) if !is_double => self.toggle(digit, mode, settings, cx),
            None if is_double => return self.double_tap(cell, settings, cx),
            Some(_) | None => {}
        }
        self.last_tap = Some((Tap::Cell(cell), cx.now));
    }

    fn double_tap(&mut self, cell: Cell, settings: Settings, cx: &mut Context) {
        self.last_tap = None;
        let grid = self.session.game.grid();
        if let Some(digit) = grid[cell].filter(|_| settings.expert) {
            self.selection = Selection::at(cell);
            self.selection.select(grid.cells_holding(digit));
        } else if let Some(digit) = self.shown_notes(cell, settings).only()
            && matches!(self.mode, Mode::Digit | Mode::Notes)
        {
            self.place(digit, settings, cx);
        }
    }

    /// As [`Self::apply`], but a cell's own digit clears it.
    fn toggle(&mut self, digit: Digit, mode: Mode, settings: Settings, cx: &mut Context) {
        let cursor = self.selection.cursor();
        if mode == Mode::Digit && self.session.game.grid()[cursor] == Some(digit) {
            self.erase(cursor.into(), cx);
        } else {
            self.apply(digit, mode, settings, cx);
        }
    }

    fn apply(&mut self, digit: Digit, mode: Mode, settings: Settings, cx: &mut Context) {
        match mode {
            Mode::Digit => self.place(digit, settings, cx),
            Mode::Notes if self.mode == Mode::Colour => self.take_brush(digit, settings, cx),
            Mode::Notes => self.toggle_note(digit, settings, cx),
            Mode::Corner => self.toggle_corner(digit, cx),
            Mode::Colour => self.colour(digit, settings, cx),
        }
    }

    /// Colours go last, as they do in SudokuPad, unless they are what the keypad gives.
    fn erase_selection(&mut self, cx: &mut Context) {
        let (cells, board) = (self.selection.cells(), self.session.game.board());
        let editable = cells - self.session.puzzle().givens().filled();
        let is_written = |cell| board.grid()[cell].is_some() || board.has_small_digits(cell);
        let is_coloured = cells.iter().any(|cell| !board.colours(cell).is_empty());
        if self.mode == Mode::Colour || (is_coloured && !editable.iter().any(is_written)) {
            self.uncolour(cx);
        } else {
            self.erase(self.editable_cells(), cx);
        }
    }
}
