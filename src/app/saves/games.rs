//! What the page does with its saved games: opening, saving, deleting and listing them.

use std::collections::BTreeMap;

use super::change::StorageError;
use super::game::{self, PREFIX, SavedGame, key};
use super::profile::Bookmark;
use super::record::SaveError;
use super::store::Store;
use crate::app::Millis;
use crate::app::session::{Details, Session};
use crate::core::{Level, Puzzle};

/// How long a game with no moves is kept: long enough to tell a stale tab that it was deleted.
pub(super) const KEPT_UNTOUCHED: Millis = 30 * 24 * 3_600_000;

impl Store {
    /// The saved game on this puzzle, or else a new one.
    pub fn session_for(&mut self, puzzle: Puzzle, level: Option<Level>) -> Session {
        let key = key(puzzle.givens());
        let mut session =
            self.load_game(&key, Some(&puzzle)).unwrap_or_else(|| Session::new(puzzle, level));
        session.details.level = session.details.level.or(level);
        session
    }

    /// The game that a bookmark names. If that is pending, it is for the caller to have it proved.
    pub fn follow(&mut self, bookmark: &Bookmark) -> Result<Session, SaveError> {
        let puzzle = self.proofs.puzzle_at_once(&bookmark.givens, &bookmark.proof)?;
        Ok(self.session_for(puzzle, bookmark.level))
    }

    /// Loads a game and checks it by the rules. One that fails is set aside. Unless its puzzle is
    /// `known`, it may also have to wait for a proof.
    pub fn load_game(&mut self, at: &str, known: Option<&Puzzle>) -> Option<Session> {
        let value = self.get(at)?.to_owned();
        let session = match known {
            Some(puzzle) => {
                SavedGame::decode_at(at, &value).and_then(|it| it.replay_on(puzzle.clone()))
            }
            None => game::open(at, &value, &mut self.proofs),
        };
        match session {
            Ok(session) => return Some(session),
            Err(SaveError::Pending) => {}
            Err(why) => self.set_aside(at, why),
        }
        None
    }

    /// Saves a change that the player made to a game.
    pub fn commit(&mut self, session: &mut Session, now: Millis) {
        session.lineage.record(self.writer, session.game.played());
        session.details.changed_at = now;
        self.keep(session);
    }

    /// Saves a game as it is, for the sake of its clock.
    pub fn keep(&mut self, session: &Session) {
        self.save(&key(session.puzzle().givens()), &SavedGame::of(session));
    }

    /// Deletes a game's moves, time and aids, in every tab.
    pub fn start_over(&mut self, session: &mut Session, now: Millis) {
        session.start_over();
        self.commit(session, now);
    }

    /// Brings back a game that was deleted, unless its puzzle has been begun again, and says whether
    /// it did. Its moves count as new, so that no copy takes them for undone.
    pub fn revive(&mut self, mut session: Session) -> bool {
        let key = key(session.puzzle().givens());
        if let Some(here) = self.load_game(&key, Some(session.puzzle())) {
            if here.is_touched() {
                return false;
            }
            let (details, round) = (session.details, session.details.round.max(here.details.round));
            let rounds_undone = round - details.first_round();
            session.details = Details { round, rounds_undone, clashed: 0, ..details };
            session.lineage.hear_of(&here.lineage);
            session.lineage.stamps.clear();
            session.lineage.record(self.writer, session.game.played());
        }
        self.keep(&session);
        true
    }

    /// The games that have been played and whether each is solved, the one changed last first. It
    /// sets aside any of the wrong shape, and drops those that have long had no moves.
    pub fn games(&mut self, now: Millis) -> Vec<(String, bool)> {
        let mut by_age = BTreeMap::new();
        for key in self.keys_under(PREFIX) {
            match self.load::<SavedGame>(&key) {
                Some(saved) if saved.is_touched() => {
                    by_age.insert((saved.details.changed_at, key), saved.is_solved);
                }
                Some(saved) if saved.details.changed_at.saturating_add(KEPT_UNTOUCHED) < now => {
                    self.remove(&key);
                }
                _ => {}
            }
        }
        by_age.into_iter().rev().map(|((_, key), is_solved)| (key, is_solved)).collect()
    }

    /// If storage is full, gives it the room that deleted games still take.
    pub fn make_room(&mut self) {
        if self.trouble() == Some(StorageError::Full) {
            for key in self.keys_under(PREFIX) {
                if self.load::<SavedGame>(&key).is_some_and(|saved| !saved.is_touched()) {
                    self.remove(&key);
                }
            }
        }
    }

    /// How many games a newer release has saved.
    pub fn newer_count(&self) -> usize {
        self.newer.keys().filter(|key| key.starts_with(PREFIX)).count()
    }
}
