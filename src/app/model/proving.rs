//! Having saved puzzles proved in a worker. Until the open one is, nothing judges the player's
//! digits by its solution, which might be one of several.

use super::Model;
use crate::app::Msg;
use crate::app::deal::Deal;
use crate::app::jobs::Prove;
use crate::app::message::Opening;
use crate::app::saves::{Doubt, Settings};
use crate::app::status::Notice;
use crate::core::{Puzzle, PuzzleError};
use crate::words::say;

impl Model {
    pub(super) fn doubt(&self) -> Option<Doubt> {
        self.cx.store.proofs.doubt(self.session().puzzle().givens())
    }

    /// The player's settings, except that no digit is marked wrong by a solution in doubt.
    pub(super) fn play_settings(&self) -> Settings {
        let settings = self.settings.get();
        Settings { mistakes: settings.mistakes && self.doubt().is_none(), ..settings }
    }

    pub(super) fn hold_aid(&mut self, request: Msg) {
        // The player is told beside the board, so that must be in view.
        self.show(None);
        if let Some(Doubt::Undecided(why) | Doubt::Disproved(why)) = self.doubt() {
            self.cx.status.tell(Notice::warning((&why).into()));
        } else {
            self.cx.status.tell(Notice::plain(say!(checking_announced)));
            self.held_aid = Some(request);
        }
    }

    /// Has the open game proved, and acts on the answer. It gives any request that waited for that.
    pub(super) fn confirm_open_game(&mut self) -> Option<Msg> {
        self.cx.store.proofs.confirm(self.play.session().puzzle().givens());
        match self.doubt() {
            Some(Doubt::Pending) => None,
            Some(Doubt::Disproved(why)) => {
                let (key, other) = (self.game_key(), Deal::first_game(&mut self.cx).ok()?);
                let notice = Notice::warning(say!(game_no_puzzle)).and(&why);
                self.open(Opening::of(other).saying(Some(notice)));
                // Loading it now sets it aside.
                self.cx.store.load_game(&key, None);
                None
            }
            Some(Doubt::Undecided(_)) | None => {
                let request = self.held_aid.take()?;
                self.cx.status.retract(&say!(checking_announced));
                Some(request)
            }
        }
    }

    /// Keeps one worker on the most urgent puzzle.
    pub(super) fn prove_next(&mut self) {
        let wanted = self.cx.store.proofs.next_wanted();
        if wanted != self.proving.as_ref().map(|(givens, _)| givens) {
            self.proving = wanted.map(|givens| {
                let job = self.cx.jobs.start(Prove(givens.clone()), |it| Msg::Proved(it.into()));
                (givens.clone(), job)
            });
        }
    }

    pub(super) fn hear_proof(&mut self, answer: Result<Puzzle, PuzzleError>) {
        if let Some((givens, _)) = self.proving.take() {
            self.cx.store.learn(&givens, answer);
            self.library.restore_pending(&mut self.cx);
            self.follow_saves();
        }
    }
}
