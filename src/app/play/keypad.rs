//! The keypad, and the choice of what its keys give.

use super::{Mode, Msg, Play};
use crate::app::saves::Settings;
use crate::app::ui::{Control, Node, button, labels, node, text};
use crate::core::game::COLOURS;
use crate::core::{Digit, DigitSet, Grid};
use crate::words::{Phrase, say};

#[derive(PartialEq)]
struct Keypad {
    grid: Grid,
    is_enabled: bool,
    gives_colours: bool,
    brush: Option<Digit>,
    /// With Digit first, the latched key if there is one, and whether it gives notes.
    latch: Option<Option<(Digit, bool)>>,
    /// The cursor's notes, which may be too small to read on the board.
    noted: DigitSet,
}

impl Play {
    pub fn keypad(&self, settings: Settings) -> Node {
        let grid = self.session.game.grid();
        let keypad = Keypad {
            grid: grid.clone(),
            is_enabled: !self.is_paused(),
            gives_colours: self.gives_colours(),
            brush: self.brush,
            latch: settings.digit_first.then_some(self.latch),
            noted: match self.selection.cells().only() {
                Some(cell) if !self.is_paused() => self.shown_notes(cell, settings),
                _ => DigitSet::EMPTY,
            },
        };
        let area = node("div").id("keypad-area").visible(!grid.is_solved());
        area.child(node("div").id("keypad").planned(keypad, Keypad::fill))
    }

    pub(super) fn gives_colours(&self) -> bool {
        self.mode == Mode::Colour && self.brush.is_none()
    }

    /// The expert's four modes.
    pub fn modes(&self, settings: Settings) -> Node {
        let is_shown = settings.expert && !self.session.game.grid().is_solved();
        node("div").id("modes").planned(
            (self.mode, is_shown, settings.centred),
            |&(chosen, is_shown, centred), modes| {
                let choice = |mode: Mode| {
                    let name = say!(mode_name, mode = Phrase::verbatim(mode.name()), centred);
                    button(name, Msg::Mode(mode)).shown("aria-pressed", &(mode == chosen))
                };
                let modes = modes.visible(is_shown).attr("role", "group").label(say!(modes_name));
                modes.children(Mode::ALL.into_iter().filter(|_| is_shown).map(choice))
            },
        )
    }
}

impl Keypad {
    fn fill(&self, keypad: Node) -> Node {
        let digits = self.grid.layout().digits().iter();
        let keys = digits.filter(|digit| !self.gives_colours || digit.index() < COLOURS);
        keypad
            .attr("role", "group")
            .label(say!(keypad_name))
            .children(keys.map(|digit| self.key(digit)))
    }

    fn key(&self, digit: Digit) -> Node {
        let press = |as_note| Msg::Keypad { digit, as_note }.into();
        let mut key = text("button", digit.into())
            .control(Control::PressOrHold(Box::new([press(false), press(true)])))
            .enabled(self.is_enabled);
        if let Some(latch) = self.latch {
            let latch = latch.filter(|&(latched, _)| latched == digit);
            key = key
                .shown("aria-pressed", &latch.is_some())
                .flag("data-as-note", latch.is_some_and(|it| it.1));
        }
        if self.gives_colours {
            return key.label(labels::colour(digit)).shown("data-colour", &digit);
        }
        if let Some(colour) = self.brush {
            key = key.shown("data-shade", &colour);
        }
        let side = self.grid.layout().side();
        let (left, is_noted) =
            (side - self.grid.cells_holding(digit).len(), self.noted.contains(digit));
        key.worded("aria-description", say!(digits_left, left, is_noted))
            .shown("data-left", &left)
            .shown("style", &format_args!("--placed:{}%", 100 - 100 * left / side))
            .flag("data-noted", is_noted)
    }
}
