//! Why not? The player names a cell and a digit, and is shown the reason against it.

use super::Msg;
use crate::app::jobs::{Jobs, Refute, Situation, Ticket};
use crate::app::slides::Slides;
use crate::app::status::{Notice, Tone};
use crate::app::trail::Trail;
use crate::app::{self, play};
use crate::core::lesson::{Imagined, teach_under};
use crate::core::logic::Step;
use crate::core::{Candidate, Cell, CellSet, Game};
use crate::words::{Phrase, say};

/// A question that has no reason to show, or none yet.
pub(super) enum Question {
    /// It waits for the digit.
    Open,
    Thinking {
        doubted: Candidate,
        /// Whether Check or Hint has told the player that it is wrong.
        is_called_wrong: bool,
        _job: Ticket,
    },
    /// The digit is right, or logic has run out. Which, is told only if the player asks.
    Unanswered(Candidate),
    Told(Candidate),
}

impl Question {
    /// `marked` are the entries that have been called wrong.
    pub fn about(
        doubted: Candidate,
        marked: CellSet,
        game: &Game,
        jobs: &mut Jobs<app::Msg>,
    ) -> Self {
        if is_right(doubted, game) {
            let is_given = game.puzzle().givens()[doubted.cell].is_some();
            return if is_given { Self::Told(doubted) } else { Self::Unanswered(doubted) };
        }
        let job = Refute(Situation::questioning(game, doubted), doubted);
        let is_entered = game.grid()[doubted.cell] == Some(doubted.digit);
        let is_called_wrong = is_entered && marked.contains(doubted.cell);
        Self::Thinking { doubted, is_called_wrong, _job: jobs.start(job, Msg::Refuted) }
    }

    pub fn notice(&self, game: &Game) -> Notice {
        let hint = |headline| Notice::new(Tone::Hint, headline);
        let position = |cell| game.puzzle().layout().position(cell);
        match *self {
            Self::Open => hint(say!(why_not_which)),
            Self::Thinking { .. } => hint(say!(hint_thinking)),
            Self::Unanswered(Candidate { cell, digit }) => {
                hint(say!(why_not_offer_verdict, digit, position = position(cell)))
            }
            Self::Told(doubted @ Candidate { cell, digit }) => {
                let right = is_right(doubted, game);
                let verdict = hint(say!(why_not_verdict, digit, position = position(cell), right));
                if right { verdict } else { owning_up(verdict, game) }
            }
        }
    }
}

/// Where logic has run out on a puzzle that opens as drawn, the likely cause is a rule that it lacks.
pub(super) fn owning_up(notice: Notice, game: &Game) -> Notice {
    let cause = game.puzzle().layout().is_as_drawn().then(|| say!(as_drawn_hints));
    cause.into_iter().fold(notice, Notice::and)
}

/// The entry that "Why not?" is about, if it is plain which. `marked` are those called wrong.
pub(super) fn entry_in_doubt(game: &Game, cursor: Cell, marked: CellSet) -> Option<Candidate> {
    let is_given = game.puzzle().givens()[cursor].is_some();
    let cell = match marked.first() {
        _ if game.grid()[cursor].is_none() || marked.contains(cursor) => cursor,
        Some(first) => first,
        None if is_given => return None,
        None => cursor,
    };
    Some(Candidate { cell, digit: game.grid()[cell]? })
}

/// The lesson on a reason, and the move that acts on it if there is one to make.
pub(super) fn answer(
    step: Step,
    doubted: Candidate,
    game: &Game,
) -> Option<(Trail, Option<play::Msg>)> {
    let position = Situation::questioning(game, doubted).candidates();
    let remedy = match game.grid()[doubted.cell] {
        Some(digit) => (digit == doubted.digit).then(|| play::Msg::Withdraw(doubted.cell.into())),
        None => position.has(doubted).then(|| play::Msg::RuleOut(vec![doubted])),
    };
    let board = Imagined { position, supposed: CellSet::EMPTY, following: CellSet::EMPTY };
    let mut lesson = teach_under(&step, &board);
    lesson.lead = Some(say!(why_not_digit, digit = doubted.digit));
    let others = game.wrong_cells() - doubted.cell.into();
    if let Some(first) = lesson.frames.first_mut().filter(|_| !others.is_empty()) {
        first.text = Phrase::sentences([say!(why_not_leaves_out), first.text.clone()]);
    }
    let mut trail = Trail::at(0, [step].into(), board.position)?;
    trail.slides = Slides::new(lesson);
    Some((trail, remedy))
}

fn is_right(Candidate { cell, digit }: Candidate, game: &Game) -> bool {
    game.puzzle().solution()[cell] == Some(digit)
}
