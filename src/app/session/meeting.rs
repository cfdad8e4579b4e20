//! What happens when two copies of a game meet: from two tabs, from a backup, or after a crash.
//!
//! One copy *leads*, usually the one that changed last, and the other *follows*. Say that both had
//! the moves `a b`, and then went their own ways:
//!
//! ```text
//! leader     a b c        it added c
//! follower   a   d e      it undid b, and added d and e, where e erases the cell of c
//! together   a c d        b stays undone, and e clashes: its maker never saw c
//! ```

use super::clashes::without_clashes;
use super::copy::{Details, Session, StampedMove};
use crate::core::Game;
use crate::core::game::Move;

pub(in crate::app) struct Meeting {
    pub session: Session,
    /// Whether each copy had moves that the other had not heard of.
    pub both_moved: bool,
    /// How many moves were left out because they cannot stand beside the other copy's.
    pub clashed: usize,
}

/// Makes one copy of two. It is the same whichever of them comes first.
pub(in crate::app) fn meet(a: &Session, b: &Session) -> Meeting {
    let (leader, follower) = if leads(a, b) { (a, b) } else { (b, a) };
    let mut session = leader.clone();
    session.details = details(leader, follower);
    session.lineage.hear_of(&follower.lineage);

    let has_same_moves = leader.lineage.stamps == follower.lineage.stamps;
    if has_same_moves || leader.lineage.is_ahead_of(&follower.lineage) {
        return Meeting { session, both_moved: false, clashed: 0 };
    }

    let (mut moves, additions) = moves_not_undone(leader, follower);
    let both_moved = have_both_moved(leader, follower) && !additions.is_empty();
    let (additions, mut clashed) = without_clashes(additions, leader, follower);
    add_in_order(&mut moves, &additions, follower);

    // A copy that has just these moves is taken whole, so that its Redo still works.
    match [leader, follower].into_iter().find(|copy| copy.stamped_moves().eq(moves.clone())) {
        Some(copy) => {
            session.game = copy.game.clone();
            session.lineage.stamps = copy.lineage.stamps.clone();
        }
        None => clashed += replay(&mut session, moves),
    }
    session.details.clashed = session.details.clashed.saturating_add(clashed);
    Meeting { session, both_moved, clashed }
}

/// Puts two copies in an order that every tab agrees on.
fn leads(a: &Session, b: &Session) -> bool {
    let both_moved = have_both_moved(a, b);
    let rank = |copy: &Session, other: &Session| {
        let Details { round, changed_at, paused, .. } = copy.details;
        let has_heard_all = copy.lineage.covers(&other.lineage);
        // Starting over puts a copy in front, unless each has moves of its own.
        let round = if both_moved { 0 } else { round };
        let tie_breakers = (copy.game.history().len(), paused, copy.lineage.stamps.clone());
        (has_heard_all, round, changed_at, tie_breakers)
    };
    rank(a, b) >= rank(b, a)
}

fn have_both_moved(a: &Session, b: &Session) -> bool {
    a.has_news_for(b) && b.has_news_for(a)
}

/// The leader's moves, and those that only the follower has, less any that the other copy undid.
fn moves_not_undone<'a>(
    leader: &'a Session,
    follower: &'a Session,
) -> (Vec<StampedMove<'a>>, Vec<StampedMove<'a>>) {
    let is_shared = |stamp| [leader, follower].iter().all(|it| it.lineage.stamps.contains(&stamp));
    let mut additions: Vec<_> = follower.stamped_moves().filter(|it| !is_shared(it.0)).collect();
    let mut moves = Vec::new();
    for (stamp, step) in leader.stamped_moves() {
        if is_shared(stamp) {
            moves.push((stamp, step));
        } else if let Some(at) = additions.iter().position(|&(_, same)| same == step) {
            // A move that both made is one move: a note that both added must not cancel out. It
            // takes a stamp that the other copy has not seen, which nobody can take for undone.
            let (twin, _) = additions.remove(at);
            let ours = (follower.lineage.has_seen(stamp), stamp);
            let theirs = (leader.lineage.has_seen(twin), twin);
            moves.push((ours.min(theirs).1, step));
        } else if !follower.has_undone(stamp, leader) {
            moves.push((stamp, step));
        }
    }
    additions.retain(|&(stamp, _)| !leader.has_undone(stamp, follower));
    (moves, additions)
}

/// Puts the follower's additions after the other moves. But one that the follower has before a move
/// in the same cell stays before it: an erasure must not hit a digit that was written over it.
fn add_in_order<'a>(
    moves: &mut Vec<StampedMove<'a>>,
    additions: &[StampedMove<'a>],
    follower: &Session,
) {
    let mut first_addition = moves.len();
    for &(stamp, step) in additions.iter().rev() {
        let later = follower.stamped_moves().skip_while(|&(other, _)| other != stamp);
        let bound: Vec<_> = later.filter(|(_, other)| depend_on_order(step, other)).collect();
        let at = moves[..first_addition].iter().position(|other| bound.contains(other));
        moves.insert(at.unwrap_or(first_addition), (stamp, step));
        first_addition += usize::from(at.is_some());
    }
}

fn depend_on_order(a: &Move, b: &Move) -> bool {
    let resets = |step| matches!(step, &Move::Restart | &Move::ReturnToBookmark);
    resets(a) || resets(b) || !(a.touches().0 & b.touches().0).is_empty()
}

/// Plays the moves on an empty board, and counts those that the rules refuse.
fn replay(session: &mut Session, moves: Vec<StampedMove>) -> usize {
    session.game = Game::new(session.puzzle().clone());
    session.lineage.stamps.clear();
    let mut refused = 0;
    for (stamp, step) in moves {
        match session.game.play(step.clone()) {
            Ok(true) => session.lineage.stamps.push(stamp),
            Ok(false) => {}
            Err(_) => refused += 1,
        }
    }
    refused
}

/// Time and aid are never forgotten, unless the game was started over since.
fn details(leader: &Session, follower: &Session) -> Details {
    let (a, b) = (leader.details, follower.details);
    let level = a.level.or(b.level);
    if a.round > b.round && !follower.has_news_for(leader) {
        return Details { level, ..a };
    }
    let round = a.round.max(b.round);
    Details {
        level,
        round,
        rounds_undone: round - a.first_round().min(b.first_round()),
        changed_at: a.changed_at.max(b.changed_at),
        // A win stops the clock in every copy.
        elapsed: (a.won, a.elapsed).max((b.won, b.elapsed)).1,
        hints: a.hints.max(b.hints),
        shown: a.shown.union(b.shown),
        checks: a.checks.max(b.checks),
        clashed: a.clashed.max(b.clashed),
        head_start: a.head_start || b.head_start,
        paused: a.paused,
        won: a.won || b.won,
    }
}
