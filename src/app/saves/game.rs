//! A saved game: its puzzle and its moves, which are played again by the rules as it loads.

use std::collections::BTreeMap;

use super::change::StorageError;
use super::moves;
use super::profile::Bookmark;
use super::proof::Proof;
use super::record::{self, Record, SaveError, optional};
use super::store::{News, Store};
use crate::app::Millis;
use crate::app::fields::Fields;
use crate::app::session::{self, Details, Lineage, Meeting, Session};
use crate::core::game::Move;
use crate::core::{Game, Grid, Level, Puzzle};

pub(in crate::app) const PREFIX: &str = "game:";
/// How long a game with no moves is kept: long enough to tell a stale tab that it was deleted.
const KEPT_UNTOUCHED: Millis = 30 * 24 * 3_600_000;

pub(in crate::app) fn key(givens: &Grid) -> String {
    format!("{PREFIX}{givens}")
}

/// A game of the right shape, not yet checked against the rules.
pub(in crate::app) struct SavedGame {
    pub givens: Grid,
    pub details: Details,
    /// Whether its board is full now. Only a replay could tell otherwise, and lists need to know.
    is_solved: bool,
    proof: Proof,
    lineage: Lineage,
    moves: Vec<Move>,
}

impl SavedGame {
    fn of(session: &Session) -> Self {
        Self {
            givens: session.puzzle().givens().clone(),
            details: session.details,
            is_solved: session.is_solved(),
            proof: Proof::of(session.puzzle()),
            lineage: session.lineage.clone(),
            moves: session.game.history().to_vec(),
        }
    }

    pub fn is_touched(&self) -> bool {
        !self.moves.is_empty() || self.details.is_touched()
    }

    /// Proves the puzzle, unless it is the `known` one, and replays the moves.
    pub fn validate(self, known: Option<&Puzzle>) -> Result<Session, SaveError> {
        let puzzle = match known.filter(|puzzle| *puzzle.givens() == self.givens) {
            Some(puzzle) => puzzle.clone(),
            None => self.proof.puzzle(self.givens).ok_or(SaveError::Rules)?,
        };
        let mut game = replay(puzzle, self.moves).ok_or(SaveError::Rules)?;
        game.go_to(self.lineage.stamps.len());
        Ok(Session { game, details: self.details, lineage: self.lineage })
    }
}

/// The game after these moves, if the rules allow them all and none rules out the solution.
pub(in crate::app) fn replay(puzzle: Puzzle, moves: Vec<Move>) -> Option<Game> {
    let mut game = Game::new(puzzle);
    for step in moves {
        let solution = game.puzzle().solution();
        let is_false = step.refutations().iter().any(|one| solution[one.cell] == Some(one.digit));
        if is_false || game.play(step) != Ok(true) {
            return None;
        }
    }
    Some(game)
}

impl Record for SavedGame {
    const VERSION: u32 = 3;

    fn write(&self) -> String {
        let Details {
            level,
            round,
            rounds_undone,
            changed_at,
            elapsed,
            hints,
            checks,
            clashed,
            head_start,
            paused,
            won,
        } = self.details;
        let start = format!(
            "givens={}{}&level={}&round={round}&changed={changed_at}&seen={}",
            self.givens,
            self.proof,
            level.map_or("", Level::name),
            self.lineage.write_seen(),
        );
        // Shorter than any game, so that deleting one works in a full storage.
        if self.moves.is_empty()
            && self.details == (Details { level, round, changed_at, ..Details::default() })
        {
            return start + "&empty=true";
        }
        format!(
            "{start}&rounds-undone={rounds_undone}&elapsed={elapsed}&hints={hints}&checks={checks}&clashed={clashed}\
             &head-start={head_start}&paused={paused}&won={won}&solved={}&stamps={}&played={}&moves={}",
            self.is_solved,
            self.lineage.write_stamps(),
            self.lineage.stamps.len(),
            moves::encode(&self.moves),
        )
    }

    fn read(fields: Fields) -> Option<Self> {
        let (givens, proof) = (fields.parse("givens")?, Proof::read(fields));
        let level = optional(fields.get("level"), Level::from_name)?;
        let changed_at = fields.parse("changed")?;
        if fields.parse("empty") == Some(true) {
            let details =
                Details { level, round: fields.parse("round")?, changed_at, ..Details::default() };
            let lineage = Lineage::read(fields.get("seen")?, "", 0)?;
            return Some(Self {
                givens,
                details,
                is_solved: false,
                proof,
                lineage,
                moves: Vec::new(),
            });
        }
        let history = fields.get("moves")?;
        let moves = moves::decode(history)?;
        let played = fields.parse("played").filter(|&played| played <= moves.len())?;
        let (lineage, round, checks) = if fields.parse("v") == Some(1) {
            // Equal copies get equal stamps, and any others count as the work of different tabs.
            let mut lineage = Lineage::default();
            lineage
                .record((record::fingerprint(history) as u32).wrapping_add(played as u32), played);
            (lineage, 0, 0)
        } else {
            let lineage = Lineage::read(fields.get("seen")?, fields.get("stamps")?, played)?;
            (lineage, fields.parse("round")?, fields.parse("checks")?)
        };
        let details = Details {
            level,
            round,
            rounds_undone: fields.parse("rounds-undone").unwrap_or_default(),
            changed_at,
            elapsed: fields.parse("elapsed")?,
            hints: fields.parse("hints")?,
            checks,
            clashed: fields.parse("clashed").unwrap_or_default(),
            head_start: fields.parse("head-start")?,
            paused: fields.parse("paused")?,
            won: fields.parse("won")?,
        };
        let ends_with_digit =
            matches!(&moves[played.saturating_sub(1)..], [last] if last.placements().len() == 1);
        Some(Self {
            givens,
            details,
            is_solved: fields.parse("solved").unwrap_or(details.won && ends_with_digit),
            proof,
            lineage,
            moves,
        })
    }
}

/// A value made of two, and if both had moves of their own, how many of those clashed.
pub(super) type Met = (String, Option<usize>);

pub(super) fn check(at: &str, value: &str) -> Result<(), SaveError> {
    open(at, SavedGame::decode(value)?, None).map(drop)
}

pub(super) fn meet(ours: &str, theirs: &str) -> Result<Option<Met>, SaveError> {
    let theirs = SavedGame::decode(theirs)?;
    let Ok(ours) = SavedGame::decode(ours).and_then(|ours| ours.validate(None)) else {
        return Ok(None);
    };
    let theirs = open(&key(ours.puzzle().givens()), theirs, Some(ours.puzzle()))?;
    let Meeting { session, both_moved, clashed } = session::meet(&ours, &theirs);
    Ok(Some((SavedGame::of(&session).encode(), (both_moved || clashed > 0).then_some(clashed))))
}

/// A game is deleted by saving it with no moves, so only one like that is ever removed.
pub(super) fn is_lasting(value: &str) -> bool {
    SavedGame::decode(value).is_ok_and(|saved| saved.is_touched())
}

pub(super) fn open(
    at: &str,
    saved: SavedGame,
    known: Option<&Puzzle>,
) -> Result<Session, SaveError> {
    if key(&saved.givens) == at { saved.validate(known) } else { Err(SaveError::Shape) }
}

impl Store {
    /// The saved game on this puzzle, or else a new one.
    pub(in crate::app) fn session_for(&mut self, puzzle: Puzzle, level: Option<Level>) -> Session {
        let key = key(puzzle.givens());
        if self.holds_newer(&key, SavedGame::VERSION) {
            self.tell(News::Newer(key.clone()));
        }
        let mut session =
            self.load_game(&key, Some(&puzzle)).unwrap_or_else(|| Session::new(puzzle, level));
        session.details.level = session.details.level.or(level);
        session
    }

    pub(in crate::app) fn follow(&mut self, bookmark: Bookmark) -> Option<Session> {
        Some(self.session_for(bookmark.proof.puzzle(bookmark.givens)?, bookmark.level))
    }

    /// Loads a game and checks it by the rules. One that fails is set aside.
    pub(in crate::app) fn load_game(
        &mut self,
        at: &str,
        known: Option<&Puzzle>,
    ) -> Option<Session> {
        let session = open(at, self.load(at)?, known);
        session.map_err(|error| self.set_aside(&self.game_slot(at), error)).ok()
    }

    /// Saves a change that the player made to a game.
    pub(in crate::app) fn commit(&mut self, session: &mut Session, now: Millis) {
        session.lineage.record(self.writer, session.game.played());
        session.details.changed_at = now;
        self.keep(session);
    }

    /// Saves a game as it is, for the sake of its clock.
    pub(in crate::app) fn keep(&mut self, session: &Session) {
        self.save(&key(session.puzzle().givens()), &SavedGame::of(session));
    }

    /// Deletes a game's moves, time and aids, in every tab.
    pub(in crate::app) fn start_over(&mut self, session: &mut Session, now: Millis) {
        session.start_over();
        self.commit(session, now);
    }

    /// Brings back a game that was deleted, unless its puzzle has been begun again, and says whether
    /// it did. Its moves count as new, so that no copy takes them for undone.
    pub(in crate::app) fn revive(&mut self, mut session: Session) -> bool {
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
    pub(in crate::app) fn games(&mut self, now: Millis) -> Vec<(String, bool)> {
        let mut by_age = BTreeMap::new();
        let mut keys = self.keys_under(PREFIX);
        keys.extend(self.ceded.iter().filter(|key| key.starts_with(PREFIX)).cloned());
        for key in keys {
            match self.load::<SavedGame>(&key) {
                Some(saved) if saved.is_touched() => {
                    by_age.insert((saved.details.changed_at, key), saved.is_solved);
                }
                Some(saved) if saved.details.changed_at.saturating_add(KEPT_UNTOUCHED) < now => {
                    self.remove_game(&key);
                }
                _ => {}
            }
        }
        by_age.into_iter().rev().map(|((_, key), is_solved)| (key, is_solved)).collect()
    }

    /// If storage is full, gives it the room that deleted games still take.
    pub(in crate::app) fn make_room(&mut self) {
        if self.trouble() == Some(StorageError::Full) {
            for key in self.keys_under(PREFIX) {
                if self.load::<SavedGame>(&key).is_some_and(|saved| !saved.is_touched()) {
                    self.remove_game(&key);
                }
            }
        }
    }

    /// Where this release keeps the game that has this key.
    pub(in crate::app) fn game_slot(&self, key: &str) -> String {
        self.slot(key, SavedGame::VERSION)
    }

    pub(in crate::app) fn remove_game(&mut self, key: &str) {
        self.remove(&self.game_slot(key));
    }

    /// How many games a newer release has saved.
    pub(in crate::app) fn newer_count(&self) -> usize {
        self.entries_under(PREFIX)
            .filter(|(key, _)| self.holds_newer(key, SavedGame::VERSION))
            .count()
    }
}
