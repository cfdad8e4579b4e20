//! My games: resuming, deleting, backing up and restoring.

mod message;
mod report;
mod shelf;
mod view;

pub(crate) use message::Msg;

use std::mem::take;

use self::report::Report;
use self::shelf::{Listing, Shelf};
use super::context::Context;
use super::message::Opening;
use super::saves::backup::{self, Restored};
use super::session::Session;
use super::{Effect, Upload};
use crate::app;

#[derive(Default)]
pub(super) struct Library {
    unfinished: Shelf,
    solved: Shelf,
    /// The games that Clear solved took away. They can be brought back until the list closes.
    cleared: Vec<Session>,
    /// What the last Restore has done so far.
    restored: Restored,
    report: Option<Report>,
}

impl Library {
    /// Lists the games as they are saved now.
    pub fn refresh(&mut self, cx: &mut Context) {
        let games = cx.store.games(cx.now);
        for (shelf, solved) in [(&mut self.unfinished, false), (&mut self.solved, true)] {
            let keys = games
                .iter()
                .filter(|(_, is_solved)| *is_solved == solved)
                .map(|(key, _)| key.clone());
            shelf.refill(keys.collect(), &mut cx.store);
        }
    }

    pub fn close(&mut self, cx: &mut Context) {
        cx.store.make_room();
        *self = Self { restored: take(&mut self.restored), ..Self::default() };
    }

    /// Restores the games whose puzzles have been proved since. The list need not be open.
    pub fn restore_pending(&mut self, cx: &mut Context) {
        cx.store.restore_pending(&mut self.restored);
    }

    pub fn update(&mut self, msg: Msg, open_key: &str, cx: &mut Context) -> Option<app::Msg> {
        let report = match msg {
            Msg::Resume(key) => match cx.store.load_game(&key, None).filter(Session::is_touched) {
                Some(session) => return Some(Opening::of(session).into()),
                None => Report::Vanished,
            },
            Msg::Delete(key) => {
                let session = delete(&key, cx);
                let listing = self.find(&key)?;
                (listing.session, listing.is_deleted) = (session?, true);
                Report::Deleted
            }
            Msg::BringBack(key) => {
                let listing = self.find(&key)?;
                listing.is_deleted = !cx.store.revive(listing.session.clone());
                if listing.is_deleted { Report::BegunAgain } else { Report::BroughtBack }
            }
            Msg::ClearSolved => self.clear_solved(open_key, cx),
            Msg::BringBackCleared => self.bring_back_cleared(cx),
            Msg::Restore(upload) => self.restore(upload, cx),
            Msg::ShowMore { solved } => {
                if solved { &mut self.solved } else { &mut self.unfinished }
                    .list_more(&mut cx.store);
                return None;
            }
            Msg::BackUp => {
                let (text, games) = cx.store.back_up();
                cx.ask(Effect::Download { name: backup::FILE_NAME, text });
                Report::BackedUp(games)
            }
        };
        self.report = Some(report);
        Some(app::Msg::SavesChanged)
    }

    fn find(&mut self, key: &str) -> Option<&mut Listing> {
        self.unfinished.listed.iter_mut().chain(&mut self.solved.listed).find(|it| it.key == key)
    }

    fn clear_solved(&mut self, open_key: &str, cx: &mut Context) -> Report {
        let (before, mut has_left_open_game) = (self.cleared.len(), false);
        for (key, _) in cx.store.games(cx.now).iter().filter(|(_, is_solved)| *is_solved) {
            if key == open_key {
                has_left_open_game = true;
            } else if cx.store.load_game(key, None).is_some_and(|game| game.is_solved()) {
                self.cleared.extend(delete(key, cx));
            }
        }
        cx.ask(Effect::Focus(if self.cleared.is_empty() { "#clear-solved" } else { "#unclear" }));
        Report::Cleared { count: self.cleared.len() - before, has_left_open_game }
    }

    fn bring_back_cleared(&mut self, cx: &mut Context) -> Report {
        let mut report = Report::BroughtBack;
        for session in take(&mut self.cleared) {
            if !cx.store.revive(session) {
                report = Report::BegunAgain;
            }
        }
        report
    }

    fn restore(&mut self, upload: Upload, cx: &mut Context) -> Report {
        let restored = match upload.into_bytes() {
            Ok(bytes) => cx.store.restore(&String::from_utf8_lossy(&bytes)),
            Err(error) => return Report::NotUploaded(error),
        };
        restored.map_or_else(Report::NotRestored, |mut restored| {
            restored.pending.append(&mut self.restored.pending);
            self.restored = restored;
            Report::Restored
        })
    }
}

/// Deletes a game, and gives it as it last was.
fn delete(key: &str, cx: &mut Context) -> Option<Session> {
    let session = cx.store.load_game(key, None).filter(Session::is_touched)?;
    cx.store.start_over(&mut session.clone(), cx.now);
    Some(session)
}
