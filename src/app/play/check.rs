//! Check: how many digits are wrong or answers struck out, and then which.

use super::Play;
use crate::app::context::Context;
use crate::app::saves::Settings;
use crate::app::status::{Notice, Tone};
use crate::core::CellSet;
use crate::words::{Phrase, say};

/// With more wrong digits than this, their places would not fit beside the board.
const MOST_NAMED: usize = 3;

impl Play {
    pub(super) fn has_entries(&self) -> bool {
        self.session.game.grid() != self.session.puzzle().givens()
    }

    /// The digits that the board marks as wrong.
    pub fn shown_wrong(&self, settings: Settings) -> CellSet {
        if settings.mistakes { self.session.game.wrong_cells() } else { self.check.shown }
    }

    pub(super) fn check(&mut self, settings: Settings, cx: &mut Context) {
        let game = &self.session.game;
        let (wrong, struck) = (game.wrong_cells(), game.struck_answers(settings.automatic));
        let has_strikes =
            game.grid().blanks().iter().any(|cell| !game.board().struck_out(cell).is_empty());
        if !self.has_entries() && !has_strikes {
            return cx.status.tell(Notice::brief(say!(check_nothing_yet)));
        }
        let faulty = if wrong.is_empty() { struck } else { wrong };
        let is_again = self.check.counted.replace(faulty) == Some(faulty);
        if !is_again {
            self.count_aid(|details| &mut details.checks, cx);
        }
        let count = faulty.len();
        let notice = Notice::warning(match wrong.is_empty() {
            true => say!(check_struck_out, count),
            false if settings.has_shapes_on(self.session.puzzle().layout()) => {
                say!(check_wrong_shapes, count)
            }
            false => say!(check_wrong, count),
        });
        let notice = if count == 0 {
            Notice { tone: Tone::Hint, ..Notice::brief(say!(check_all_correct)) }
        } else if is_again || faulty == self.check.shown {
            self.check.shown = wrong;
            self.magnifier.pan_to(faulty.first(), cx);
            let places =
                faulty.iter().map(|cell| self.session.puzzle().layout().position(cell).into());
            let places =
                Phrase::join(places.collect(), |others, next| say!(list_of_places, others, next));
            notice.flagging(faulty - wrong).and(if count <= MOST_NAMED {
                say!(check_marked_at, places)
            } else {
                say!(check_marked)
            })
        } else {
            notice.and(say!(check_again_to_see))
        };
        let is_questionable = !wrong.is_empty() && !self.is_starter();
        cx.status.tell(Notice { is_questionable, ..notice });
    }
}
