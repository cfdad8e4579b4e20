//! One copy of a game. Tabs, storage and backups may each hold another.

use super::lineage::{Lineage, Stamp};
use crate::app::Millis;
use crate::core::game::Move;
use crate::core::logic::Techniques;
use crate::core::{Game, Level, Puzzle};

pub(super) type StampedMove<'a> = (Stamp, &'a Move);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::app) struct Session {
    pub game: Game,
    pub details: Details,
    pub lineage: Lineage,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::app) struct Details {
    /// Unknown until the puzzle has been graded.
    pub level: Option<Level>,
    /// How often the game was deleted, or begun again after a win.
    pub round: u32,
    /// How many of those were taken back, by bringing the game back.
    pub rounds_undone: u32,
    pub changed_at: Millis,
    pub elapsed: Millis,
    pub hints: usize,
    /// The techniques that those showed.
    pub shown: Techniques,
    /// How often the player was told whether their digits are right.
    pub checks: usize,
    /// How many moves were left out when copies met, so that every tab can tell its player.
    pub clashed: usize,
    /// Whether it began from someone else's progress.
    pub head_start: bool,
    /// Whether the player paused it.
    pub paused: bool,
    /// Stays set through Undo, so that a win counts once.
    pub won: bool,
}

impl Details {
    /// The round in which its moves began.
    pub fn first_round(self) -> u32 {
        self.round.saturating_sub(self.rounds_undone)
    }

    pub fn is_unaided(self) -> bool {
        self.hints == 0 && self.checks == 0 && !self.head_start
    }

    /// Whether there is something to keep even if there is no move.
    pub fn is_touched(self) -> bool {
        self.hints > 0 || self.checks > 0 || self.paused
    }
}

impl Session {
    pub fn new(puzzle: Puzzle, level: Option<Level>) -> Self {
        let details = Details { level, ..Details::default() };
        Self { game: Game::new(puzzle), details, lineage: Lineage::default() }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.game.puzzle()
    }

    pub fn is_solved(&self) -> bool {
        self.game.grid().is_solved()
    }

    pub fn is_touched(&self) -> bool {
        !self.game.history().is_empty() || self.details.is_touched()
    }

    /// The moves that are on the board.
    pub(super) fn stamped_moves(&self) -> impl Iterator<Item = StampedMove<'_>> {
        self.lineage.stamps.iter().copied().zip(self.game.history())
    }

    /// Whether it has a move on its board that the other copy has not heard of.
    pub(super) fn has_news_for(&self, other: &Self) -> bool {
        self.lineage.stamps.iter().any(|&stamp| !other.lineage.has_seen(stamp))
    }

    /// Whether it lacks a move of the other copy because the player took that back.
    pub(super) fn has_undone(&self, stamp: Stamp, other: &Self) -> bool {
        // Playing on in a game that was deleted elsewhere keeps all of it.
        let is_played_on = self.details.round > other.details.round && other.has_news_for(self);
        self.lineage.has_seen(stamp) && !is_played_on
    }

    /// Drops the moves, the time and the aids. The lineage stays, so that other copies follow.
    pub fn start_over(&mut self) {
        let Details { level, round, .. } = self.details;
        self.game = Game::new(self.puzzle().clone());
        self.details = Details { level, round: round.saturating_add(1), ..Details::default() };
        self.lineage.stamps.clear();
    }
}
