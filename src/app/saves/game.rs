//! A saved game: its puzzle and its moves, which are played again by the rules as it loads.

use super::moves;
use super::proof::{Proof, Proofs};
use super::record::{self, Record, SaveError, optional};
use crate::app::fields::Fields;
use crate::app::session::{Details, Lineage, Session};
use crate::core::game::Move;
use crate::core::{Game, Grid, Level, Puzzle, Technique};

pub(in crate::app) const PREFIX: &str = "game:";

pub(in crate::app) fn key(givens: &Grid) -> String {
    format!("{PREFIX}{givens}")
}

/// A game of the right shape, not yet checked against the rules.
pub(in crate::app) struct SavedGame {
    pub givens: Grid,
    pub details: Details,
    /// Whether its board is full now. Only a replay could tell otherwise, and lists need to know.
    pub(super) is_solved: bool,
    proof: Proof,
    lineage: Lineage,
    moves: Vec<Move>,
}

impl SavedGame {
    pub(super) fn of(session: &Session) -> Self {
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

    pub(super) fn decode_at(at: &str, value: &str) -> Result<Self, SaveError> {
        Some(Self::decode(value)?).filter(|saved| key(&saved.givens) == at).ok_or(SaveError::Shape)
    }

    /// Plays its moves again, on the puzzle that its givens are.
    pub(super) fn replay_on(self, puzzle: Puzzle) -> Result<Session, SaveError> {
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
            shown,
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
        let shown = Vec::from_iter(shown.iter().map(Technique::id)).join(",");
        format!(
            "{start}&shown={shown}&rounds-undone={rounds_undone}&elapsed={elapsed}&hints={hints}&checks={checks}&clashed={clashed}\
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
        let shown = fields.get("shown").unwrap_or_default().split(',');
        let named = |id| Technique::ALL.iter().copied().find(|technique| technique.id() == id);
        let details = Details {
            level,
            round,
            rounds_undone: fields.parse("rounds-undone").unwrap_or_default(),
            changed_at,
            elapsed: fields.parse("elapsed")?,
            hints: fields.parse("hints")?,
            shown: shown.filter_map(named).collect(),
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

/// A game is deleted by saving it with no moves, so only one like that is ever removed.
pub(super) fn is_lasting(value: &str) -> bool {
    SavedGame::decode(value).is_ok_and(|saved| saved.is_touched())
}

/// The game that a value holds, if it belongs under the key and keeps the rules.
pub(super) fn open(at: &str, value: &str, proofs: &mut Proofs) -> Result<Session, SaveError> {
    let saved = SavedGame::decode_at(at, value)?;
    let puzzle = proofs.puzzle(&saved.givens, &saved.proof)?;
    saved.replay_on(puzzle)
}
