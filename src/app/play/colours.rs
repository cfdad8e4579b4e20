//! Colouring cells, and with a brush their notes.

use super::{Mode, Play};
use crate::app::context::Context;
use crate::app::saves::Settings;
use crate::app::status::Notice;
use crate::app::ui::labels;
use crate::core::game::{COLOURS, Move};
use crate::core::{Cell, CellSet, Digit};
use crate::words::say;

impl Play {
    /// What a key does in the mode Colour.
    pub(super) fn colour(&mut self, key: Digit, settings: Settings, cx: &mut Context) {
        match self.brush {
            Some(colour) => self.shade(key, colour, settings, cx),
            None if self.is_colour(key, cx) => self.toggle_colour(key, cx),
            None => {}
        }
    }

    /// Takes up a colour for notes, or puts it down if it is the one in hand.
    pub(super) fn take_brush(&mut self, colour: Digit, settings: Settings, cx: &mut Context) {
        self.latch = None;
        if self.brush == Some(colour) {
            self.set_mode(Mode::Colour, settings, cx);
        } else if self.is_colour(colour, cx) {
            self.brush = Some(colour);
            cx.status.tell(Notice::brief(say!(brush_taken, colour = labels::colour(colour))));
        }
    }

    /// Nothing else shows that a key can be held, so it is said until a note has been coloured.
    pub(super) fn mention_the_brush(&self, settings: Settings, cx: &mut Context) {
        let game = &self.session.game;
        let is_known = || game.history().iter().any(|step| matches!(step, Move::Shade(..)));
        let has_notes = |cell| !self.shown_notes(cell, settings).is_empty();
        if self.mode == Mode::Colour && game.grid().blanks().iter().any(has_notes) && !is_known() {
            cx.status.tell(Notice::brief(say!(brush_tip)));
        }
    }

    pub(super) fn uncolour(&mut self, cx: &mut Context) {
        let cells = self.selection.cells();
        self.play(Move::Uncolour(cells), say!(cells_uncoloured, cells = self.name(cells)), cx);
    }

    /// Tells the player if it is not.
    fn is_colour(&self, key: Digit, cx: &mut Context) -> bool {
        let count = COLOURS.min(self.session.puzzle().size().side());
        if key.index() >= count {
            cx.status.tell(Notice::brief(say!(no_such_colour, count)));
        }
        key.index() < count
    }

    fn toggle_colour(&mut self, colour: Digit, cx: &mut Context) {
        let (cells, board) = (self.selection.cells(), self.session.game.board());
        let added = !cells.iter().all(|cell| board.colours(cell).contains(colour));
        let announcement =
            say!(colour_toggled, colour = labels::colour(colour), added, cells = self.name(cells));
        self.play(Move::ToggleColour(cells, colour), announcement, cx);
    }

    fn shade(&mut self, digit: Digit, colour: Digit, settings: Settings, cx: &mut Context) {
        let board = self.session.game.board();
        let shows_it =
            |&cell: &Cell| (self.shown_notes(cell, settings) | board.corner(cell)).contains(digit);
        let cells: CellSet = self.selection.cells().iter().filter(shows_it).collect();
        if cells.is_empty() {
            return cx.status.tell(Notice::brief(say!(no_note_to_shade, digit)));
        }
        let announcement = say!(note_shaded, digit, cells = self.name(cells));
        self.play(Move::Shade(cells, digit, colour), announcement, cx);
    }
}
