//! What the page does when storage, or another tab, has something to say.

use super::Model;
use crate::app::Msg;
use crate::app::message::{Dialog, Opening, StorageNews};
use crate::app::saves::{self, Bookmark, News, Store};
use crate::app::settings::Settings;
use crate::app::status::Notice;
use crate::words::say;

impl Model {
    pub(super) fn hear(&mut self, news: StorageNews) -> Option<Msg> {
        let key = self.play.key();
        let store = &mut self.cx.store;
        let watched = |store: &Store| {
            [&key, saves::Settings::KEY].map(|key| store.get(key).map(str::to_owned))
        };
        let (before, is_recovery) = (watched(store), matches!(news, StorageNews::Recovered(_)));
        match news {
            StorageNews::Holds { key, value } => store.hear(&key, value),
            StorageNews::HoldsAll(entries) => store.hear_all(entries),
            StorageNews::Recovered(entries) => store.recover(entries),
            StorageNews::Reserve(is_working) => store.has_reserve = is_working,
            StorageNews::Receipt { written, missed } => store.hear_receipt(written, missed),
            StorageNews::Tick => store.tend(),
        }
        if watched(store) != before {
            self.follow_saves();
        }
        // A crash can take with it which game was open last.
        let store = &mut self.cx.store;
        let last = is_recovery
            .then(|| store.load(Bookmark::KEY))?
            .filter(|last| self.play.is_older_than(last))?;
        Some(Opening::of(store.follow(&last).ok()?).into())
    }

    /// Has the features read their saves again.
    pub(super) fn follow_saves(&mut self) {
        self.settings = Settings::load(&mut self.cx.store);
        self.play.catch_up(&mut self.cx);
    }

    /// Keeps an open list of saves true, whoever has changed them.
    pub(super) fn refresh_lists(&mut self) {
        let has_changed = self.cx.store.take_has_changed();
        match self.dialog.filter(|_| has_changed) {
            Some(Dialog::Library) => self.library.refresh(&mut self.cx),
            Some(Dialog::Statistics) => self.statistics.open(&mut self.cx.store),
            _ => {}
        }
    }

    pub(super) fn tell_of_saves(&mut self) {
        if self.cx.store.is_sound() && !self.cx.store.has_met_newer() {
            self.cx.status.expect_trouble();
        }
        let (mut set_aside, status) = (Vec::new(), &mut self.cx.status);
        for news in self.cx.store.take_untold() {
            match news {
                News::SetAside(why) => set_aside.push(why),
                News::Joined { key, clashed: 0 } if key == self.play.key() => {
                    status.warn(Notice::plain(say!(copies_joined)).and(say!(copies_joined_whole)));
                }
                News::Joined { key, clashed: moves @ 1.. } => {
                    let headline = if key == self.play.key() {
                        say!(copies_joined)
                    } else {
                        say!(other_copies_joined)
                    };
                    status.warn(Notice::warning(headline).and(say!(copies_clashed, moves)));
                }
                // Nothing was lost, and it is not the game on the board.
                News::Joined { .. } => {}
            }
        }
        if let Some(first) = set_aside.first() {
            let count = set_aside.len();
            let notice = Notice::warning(say!(saves_unopened, count)).and(first.explain(count));
            status.warn(notice.and(say!(other_games_safe)));
        }
    }

    /// The warning that stands for as long as something cannot be written to storage.
    pub(super) fn unsaved_notice(&self) -> Option<Notice> {
        let (store, key) = (&self.cx.store, self.play.key());
        if store.holds_newer(&key) {
            return Some(Notice::warning(say!(game_unsaved)).and(say!(save_newer)));
        }
        let Some(trouble) = store.trouble() else {
            return store.has_met_newer().then(|| Notice::warning(say!(save_newer)));
        };
        let headline = if store.has_reserve {
            say!(moves_in_reserve)
        } else if store.is_stored(&key) && self.session().is_touched() {
            say!(something_unsaved)
        } else {
            say!(game_unsaved)
        };
        Some(Notice::warning(headline).and(trouble))
    }
}
