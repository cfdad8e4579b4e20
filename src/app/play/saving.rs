//! Keeping the open game in storage, and in step with other tabs.

use super::{Mode, Play};
use crate::app::context::Context;
use crate::app::saves::{Bookmark, Desk, News, Record, game};
use crate::app::session;
use crate::app::status::Notice;
use crate::app::{Effect, Millis};
use crate::words::say;

const SECOND: Millis = 1000;

impl Play {
    /// The storage key of the open game.
    pub fn key(&self) -> String {
        game::key(self.session.puzzle().givens())
    }

    /// Saves a change that the player made.
    pub(super) fn save(&mut self, cx: &mut Context) {
        cx.store.commit(&mut self.session, cx.now);
        if self.opened_at == 0 || cx.store.get(Bookmark::KEY) != Some(&self.bookmark().encode()) {
            self.opened_at = cx.now;
            cx.store.save(Bookmark::KEY, &self.bookmark());
        }
    }

    pub(super) fn save_clock(&mut self, cx: &mut Context) {
        if self.is_clock_running() {
            self.keep(cx);
        }
    }

    /// A game with no move is kept for the time spent on it, if the clock has any to show.
    pub(super) fn leave(&mut self, cx: &mut Context) {
        if self.session.lineage.is_empty() && self.session.details.elapsed < SECOND {
            cx.store.remove(&self.key());
        } else {
            self.keep(cx);
        }
    }

    /// Saves the game without counting that as a change. One with no move ages from now.
    fn keep(&mut self, cx: &mut Context) {
        if self.session.lineage.is_empty() {
            self.session.details.changed_at = cx.now;
        }
        cx.store.keep(&self.session);
    }

    pub(super) fn load_desk(&mut self, cx: &mut Context) {
        let desk: Desk = cx.store.load(Desk::KEY).unwrap_or_default();
        self.mode = Mode::ALL.into_iter().find(|mode| mode.name() == desk.mode).unwrap_or_default();
        if desk.game == self.key() && self.session.details.checks > 0 {
            self.check.shown = desk.marked & self.session.game.wrong_cells();
        }
        self.on_desk = (self.mode, self.check.shown);
    }

    pub(super) fn save_desk(&mut self, cx: &mut Context) {
        let (mode, marked) = (self.mode, self.check.shown);
        if std::mem::replace(&mut self.on_desk, (mode, marked)) != (mode, marked) {
            cx.store.save(Desk::KEY, &Desk { mode: mode.name().into(), marked, game: self.key() });
        }
    }

    /// Makes the open game the one that a reload, or a visit with no address, returns to.
    pub fn remember(&self, keep_fragment: bool, cx: &mut Context) {
        let bookmark = self.bookmark();
        cx.store.save(Bookmark::KEY, &bookmark);
        let fragment = (!keep_fragment).then(|| cx.lasting_fragment());
        cx.ask(Effect::Remember { game: bookmark.encode(), fragment });
    }

    /// Whether the player had gone on to another game by the time of this bookmark.
    pub fn is_older_than(&self, bookmark: &Bookmark) -> bool {
        bookmark.opened_at > self.opened_at && bookmark.givens != *self.session.puzzle().givens()
    }

    /// Brings the open game into step with its save, which something else has changed.
    pub fn catch_up(&mut self, cx: &mut Context) {
        let Some(saved) = cx.store.load_game(&self.key(), Some(self.session.puzzle())) else {
            if self.session.is_touched() {
                cx.store.keep(&self.session);
            }
            return;
        };
        let met = session::meet(&self.session, &saved).session;
        let before = std::mem::replace(&mut self.session, met);
        if self.session.game != before.game {
            cx.status.clear();
            self.notice_changes(before.game.grid());
        }
        if let Some(clashed @ 1..) =
            self.session.details.clashed.checked_sub(before.details.clashed)
        {
            cx.store.tell(News::Joined { key: self.key(), clashed });
        }
        if self.session.details.round > before.details.round && before.is_touched() {
            cx.status.tell(Notice::plain(say!(game_started_over)));
        }
        if self.session.game.grid().is_solved() && !self.session.details.won {
            self.win(cx);
        } else if self.session.lineage != saved.lineage {
            cx.store.keep(&self.session);
        }
        self.review(cx);
    }

    fn bookmark(&self) -> Bookmark {
        let givens = self.session.puzzle().givens().clone();
        let proof = crate::app::saves::Proof::of(self.session.puzzle());
        Bookmark { givens, proof, level: self.session.details.level, opened_at: self.opened_at }
    }
}
