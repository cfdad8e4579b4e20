//! All of storage as one file, a line for each key.

use std::collections::BTreeSet;

use super::game::{self, SavedGame};
use super::profile::{Bookmark, Settings};
use super::record::{Record, SaveError};
use super::store::{Store, home_of};
use crate::app::session::Session;

pub(in crate::app) const FILE_NAME: &str = "sudoku-backup.txt";
const HEADING: &str = "sudoku-wasm backup ";
const VERSION: &str = "1";
const LAST_LINE: &str = "end";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum BackupError {
    NotABackup,
    Newer,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(in crate::app) struct Restored {
    /// The keys of the games that came back, or gained something.
    pub games: Vec<String>,
    /// How many games are here already, with all that the backup has of them.
    pub kept: usize,
    /// How many stay deleted, as their puzzles have been begun again.
    pub begun_again: usize,
    /// The keys of the other records that came back, or gained something.
    pub others: Vec<String>,
    /// Whether it turned on a setting that counts as aid.
    pub has_turned_on_aid: bool,
    /// The keys and values of games whose puzzles a worker has yet to prove.
    pub pending: Vec<(String, String)>,
    pub unreadable: usize,
    pub truncated: bool,
}

/// Whether a file starts as a backup does.
pub(in crate::app) fn is_backup(bytes: &[u8]) -> bool {
    version_of(&String::from_utf8_lossy(&bytes[..bytes.len().min(100)])).is_some()
}

fn version_of(text: &str) -> Option<&str> {
    text.trim_start_matches('\u{FEFF}')
        .trim_start()
        .lines()
        .next()?
        .trim_end()
        .strip_prefix(HEADING)
}

impl Store {
    /// The file, and how many games it has.
    pub(in crate::app) fn back_up(&self) -> (String, usize) {
        let (mut text, mut games) = (format!("{HEADING}{VERSION}\n"), BTreeSet::new());
        for (key, value) in self.entries_under("").chain(&self.newer) {
            if key.starts_with(game::PREFIX) {
                if SavedGame::decode(value).is_ok_and(|saved| !saved.is_touched()) {
                    continue;
                }
                games.insert(key);
            }
            // Only a damaged value can hold a line break.
            text.extend(key.chars().chain([' ']).chain(value.chars().filter(|&c| c != '\n')));
            text.push('\n');
        }
        (text + LAST_LINE + "\n", games.len())
    }

    /// Adds what the backup holds to what is here.
    pub(in crate::app) fn restore(&mut self, text: &str) -> Result<Restored, BackupError> {
        if version_of(text).ok_or(BackupError::NotABackup)? != VERSION {
            return Err(BackupError::Newer);
        }
        let mut restored = Restored { truncated: true, ..Restored::default() };
        let had_aid = self.shows_mistakes();
        let lines = text.trim_start_matches('\u{FEFF}').lines().map(str::trim_ascii);
        for line in lines.filter(|line| !line.is_empty()).skip(1) {
            match line.split_once(' ') {
                // What an older release set aside as too new may be readable here.
                Some((key, value)) => self.restore_record(home_of(key), value, &mut restored),
                None if line == LAST_LINE => restored.truncated = false,
                None => restored.unreadable += 1,
            }
        }
        restored.has_turned_on_aid = !had_aid && self.shows_mistakes();
        Ok(restored)
    }

    /// Goes on with the games that waited for a proof.
    pub(in crate::app) fn restore_pending(&mut self, restored: &mut Restored) {
        for (key, value) in std::mem::take(&mut restored.pending) {
            self.restore_record(&key, &value, restored);
        }
    }

    fn shows_mistakes(&mut self) -> bool {
        self.load(Settings::KEY).is_some_and(|settings: Settings| settings.mistakes)
    }

    fn restore_record(&mut self, key: &str, value: &str, restored: &mut Restored) {
        let outcome = match key {
            Bookmark::KEY => Ok(()),
            _ if key.starts_with(game::PREFIX) => self.restore_game(key, value, restored),
            _ => self.absorb(key, value).map(|is_change| {
                restored.others.extend(is_change.then(|| key.to_owned()));
            }),
        };
        match outcome {
            Ok(()) => {}
            Err(SaveError::Pending) => restored.pending.push((key.to_owned(), value.to_owned())),
            Err(_) => restored.unreadable += 1,
        }
    }

    fn restore_game(
        &mut self,
        key: &str,
        value: &str,
        restored: &mut Restored,
    ) -> Result<(), SaveError> {
        let theirs = game::open(key, value, &mut self.proofs)?;
        let ours = self.load_game(key, Some(theirs.puzzle()));
        if self.revive(theirs.clone()) {
            restored.games.push(key.to_owned());
            return Ok(());
        }
        self.absorb(key, value)?;
        let now = self.load_game(key, Some(theirs.puzzle()));
        match ours.zip(now).filter(|(ours, now)| ours.game == now.game) {
            None => restored.games.push(key.to_owned()),
            Some((ours, _)) if has_replaced(&ours, &theirs) => restored.begun_again += 1,
            Some(_) => restored.kept += 1,
        }
        Ok(())
    }
}

/// Whether our game was begun after theirs was deleted, and lacks its moves.
fn has_replaced(ours: &Session, theirs: &Session) -> bool {
    ours.details.first_round() > theirs.details.first_round()
        && !ours.game.history().starts_with(&theirs.game.history()[..theirs.game.played()])
}
