//! Which of one copy's moves would take away work that their maker never saw.

use super::copy::{Session, StampedMove};
use crate::core::game::Move;
use crate::core::{Candidate, CellSet, Grid};

/// Those of the follower's `moves` that leave the leader's new work alone, and how many clashed.
pub(super) fn without_clashes<'a>(
    moves: Vec<StampedMove<'a>>,
    leader: &Session,
    follower: &Session,
) -> (Vec<StampedMove<'a>>, usize) {
    let unseen = UnseenWork::of(leader, follower);
    let (mut kept, mut clashed, mut has_own_bookmark) = (Vec::new(), 0, false);
    for (stamp, step) in moves {
        has_own_bookmark |= *step == Move::SetBookmark;
        let resets_the_board =
            *step == Move::Restart || (*step == Move::ReturnToBookmark && !has_own_bookmark);
        if resets_the_board && leader.has_news_for(follower) {
            // The reset is the one clash. It still takes back the follower's own moves.
            (kept, clashed, has_own_bookmark) = (Vec::new(), 1, false);
        } else if unseen.is_covered_in_passing_by(step, follower.game.grid()) {
            continue;
        } else if unseen.is_destroyed_by(step) {
            clashed += 1;
        } else {
            kept.push((stamp, step));
        }
    }
    (kept, clashed)
}

/// What the leader has written that the follower has not heard of.
struct UnseenWork<'a> {
    grid: &'a Grid,
    /// The cells where that is a digit.
    digits: CellSet,
    /// Those, and the cells where it is notes or marks.
    cells: CellSet,
}

impl<'a> UnseenWork<'a> {
    fn of(leader: &'a Session, follower: &Session) -> Self {
        let unseen = leader.stamped_moves().filter(|&(stamp, _)| !follower.lineage.has_seen(stamp));
        let touched = unseen.fold(CellSet::EMPTY, |cells, (_, step)| cells | step.touches().0);
        let board = leader.game.board();
        let digits = touched & board.grid().filled();
        let noted: CellSet = touched.iter().filter(|&cell| board.has_small_digits(cell)).collect();
        Self { grid: board.grid(), digits, cells: digits | noted }
    }

    fn is_destroyed_by(&self, step: &Move) -> bool {
        let overwrites = |placed: &Candidate| {
            self.digits.contains(placed.cell) && self.grid[placed.cell] != Some(placed.digit)
        };
        match step {
            Move::Erase(cells) | Move::Withdraw(cells) => !(*cells & self.cells).is_empty(),
            _ => step.placements().iter().any(overwrites),
        }
    }

    /// Whether the move puts a digit over this work, and its maker's `grid` has since lost that
    /// digit. Leaving such a move out costs nobody anything.
    fn is_covered_in_passing_by(&self, step: &Move, grid: &Grid) -> bool {
        let [placed] = step.placements() else { return false };
        self.cells.contains(placed.cell) && grid[placed.cell] != Some(placed.digit)
    }
}
