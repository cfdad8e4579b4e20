//! Progress that comes with a puzzle, from a link or from another program.

use super::message::Opening;
use super::saves::{game, moves};
use super::session::{Session, Writer};
use super::status::Notice;
use crate::core::format::Progress;
use crate::core::game::Move;
use crate::core::{Candidate, CellSet, Game, Puzzle};
use crate::words::say;

/// Signs the moves that came with the puzzle, so that a later link can tell them from the player's.
const SENDER: Writer = 0;

impl Opening {
    /// Puts the progress on the board, or only offers it if the player has made a move since any
    /// that came before.
    pub(super) fn with_progress(mut self, progress: &Progress) -> Self {
        let unused = say!(progress_unused, in_link = !progress.moves.is_empty());
        if !moves::fit_in_a_link(&progress.moves) {
            let (moves, characters) = (moves::MOST_IN_A_LINK, moves::LONGEST_IN_A_LINK);
            return self.saying(Some(Notice::warning(unused).and(say!(
                progress_too_long,
                moves,
                characters
            ))));
        }
        let Some((theirs, left_out)) = replay(self.session.puzzle().clone(), progress) else {
            return self.saying(Some(Notice::warning(unused).and(say!(progress_damaged))));
        };
        let ours = &self.session.game;
        let is_ours = |is_automatic| theirs.progress(false) == ours.progress(is_automatic);
        let is_news =
            theirs.played() > 0 && (ours.played() == 0 || !(is_ours(false) || is_ours(true)));
        if is_news && has_own_moves(&self.session) {
            self.offer = Some(theirs);
            return self.saying(Some(Notice::plain(unused).and(say!(progress_own))));
        }
        if is_news {
            self.adopt(&theirs);
        }
        let left_out = (left_out > 0).then(|| say!(progress_left_out, count = left_out));
        self.notice = left_out.map(Notice::warning).or(self.notice);
        self
    }

    /// Their moves go on top of any that are there, so that Undo leads back to those.
    pub(super) fn adopt(&mut self, theirs: &Game) {
        let Session { game, details, lineage } = &mut self.session;
        for step in [Move::Restart].iter().chain(&theirs.history()[..theirs.played()]) {
            let _ = game.play(step.clone());
        }
        lineage.record(SENDER, game.played());
        details.head_start |= !details.won;
        // A board that comes full is no win of the player's, so none must be recorded for it.
        details.won |= game.grid().is_solved();
        self.is_changed = true;
    }
}

/// Whether the player has moved since any progress came from elsewhere.
pub(super) fn has_own_moves(session: &Session) -> bool {
    session.lineage.stamps.last().is_some_and(|stamp| stamp.writer != SENDER)
}

/// Whether this is what is said while progress is on offer.
pub(super) fn is_offer(notice: &Notice) -> bool {
    notice.detail.contains(&say!(progress_own))
}

pub(super) fn cut_short() -> Notice {
    Notice::warning(say!(progress_unused, in_link = true)).and(say!(progress_cut_short))
}

/// The game so far, and how many entries broke a rule. `None` if a link's moves are damaged.
fn replay(puzzle: Puzzle, progress: &Progress) -> Option<(Game, usize)> {
    let mut game = game::replay(puzzle, moves::decode(&progress.moves)?)?;
    let cells = game.grid().layout().cells();
    let givens = game.puzzle().givens().clone();
    let is_news = |it: &&Candidate| cells.contains(it.cell) && givens[it.cell] != Some(it.digit);
    let entries = progress.entries.iter().filter(is_news);
    let left_out = entries.filter(|&&entry| game.play(Move::Place(entry)).is_err()).count();
    for digit in game.grid().layout().digits() {
        let is_noted = |&cell: &_| {
            let candidate = Candidate { cell, digit };
            match &progress.removals[..] {
                [] => progress.notes.contains(&candidate),
                removed => {
                    game.grid().allowed_in(cell).contains(digit) && !removed.contains(&candidate)
                }
            }
        };
        let noted: CellSet = game.grid().blanks().iter().filter(is_noted).collect();
        let _ = game.play(Move::ToggleNote(noted, digit));
    }
    Some((game, left_out))
}
