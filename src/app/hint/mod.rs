//! Hint, stage by stage: where to look, why it works, and then the move.

mod message;
mod mistake;
mod view;

pub(crate) use message::Msg;

use super::context::Context;
use super::jobs::{Advise, Situation, Ticket};
use super::play;
use super::saves::Settings;
use super::status::Status;
use super::trail::Trail;
use crate::app;
use crate::core::game::Board;
use crate::core::logic::{self, Conclusion, Step};
use crate::core::{Candidate, Game};
use mistake::Mistake;

#[derive(Default)]
pub(super) struct Hint {
    /// The stage, and the board that it is about.
    shown: Option<(Stage, Board)>,
}

enum Stage {
    Thinking {
        _job: Ticket,
    },
    Mistake(Mistake),
    /// Logic has run out, so this cell is offered.
    Reveal(Candidate),
    /// The hint is the trail's last step. The player's notes show the others as done.
    Nudge(Box<Trail>),
    Explain(Box<Trail>),
}

impl Hint {
    pub fn update(
        &mut self,
        msg: Msg,
        game: &Game,
        settings: Settings,
        cx: &mut Context,
    ) -> Option<app::Msg> {
        let next = match msg {
            Msg::Advance => self.advance(game, settings, cx),
            Msg::Apply => self.shown.take().and_then(|(stage, _)| stage.into_move()),
            Msg::Turn(by) => {
                if let Some((Stage::Explain(trail), _)) = &mut self.shown {
                    trail.turn(by);
                }
                None
            }
            Msg::Found(found) => {
                let situation = Situation::of(game, settings.automatic);
                let nudge = found.and_then(|steps| nudge(steps, &situation));
                nudge.or_else(|| reveal(game, &situation)).map(|stage| self.give(stage, game))
            }
        };
        next.map(Into::into)
    }

    pub fn dismiss(&mut self) {
        self.shown = None;
    }

    /// Goes away once the board has changed, or a message has taken its place.
    pub fn follow(&mut self, game: &Game, status: &Status) {
        self.shown.take_if(|(_, board)| board != game.board() || status.notice().is_some());
    }

    fn stage(&self) -> Option<&Stage> {
        self.shown.as_ref().map(|(stage, _)| stage)
    }

    fn advance(&mut self, game: &Game, settings: Settings, cx: &mut Context) -> Option<play::Msg> {
        if game.grid().is_solved() {
            return None;
        }
        cx.status.clear();
        let Some((stage, board)) = self.shown.take() else { return self.find(game, settings, cx) };
        let next = match stage {
            thinking @ Stage::Thinking { .. } => thinking,
            Stage::Nudge(trail) => Stage::Explain(trail),
            Stage::Explain(mut trail) if trail.can_turn(1) => {
                trail.turn(1);
                Stage::Explain(trail)
            }
            last => return last.into_move(),
        };
        self.shown = Some((next, board));
        None
    }

    fn find(&mut self, game: &Game, settings: Settings, cx: &mut Context) -> Option<play::Msg> {
        if let Some(mistake) = Mistake::find(game, settings.automatic) {
            return Some(self.give(Stage::Mistake(mistake), game));
        }
        let situation = Situation::of(game, settings.automatic);
        if let Some(steps) = situation.up_to_news(logic::quick_step) {
            return Some(self.give(nudge(steps, &situation)?, game));
        }
        let job = cx.jobs.start(Advise(situation), Msg::Found);
        self.shown = Some((Stage::Thinking { _job: job }, game.board().clone()));
        None
    }

    fn give(&mut self, stage: Stage, game: &Game) -> play::Msg {
        self.shown = Some((stage, game.board().clone()));
        play::Msg::CountHint
    }
}

impl Stage {
    /// The move that it offers, if it has got as far as showing one.
    fn into_move(self) -> Option<play::Msg> {
        match self {
            Self::Thinking { .. } | Self::Nudge(_) => None,
            Self::Mistake(mistake) => Some(mistake.remedy()),
            Self::Reveal(answer) => Some(play::Msg::Place(answer)),
            Self::Explain(trail) => Some(match trail.step().conclusion.clone() {
                Conclusion::Place(placed) => play::Msg::Place(placed),
                Conclusion::Remove(candidates) => play::Msg::RuleOut(candidates),
            }),
        }
    }
}

fn nudge(steps: Vec<Step>, situation: &Situation) -> Option<Stage> {
    let trail = Trail::at(steps.len().checked_sub(1)?, steps.into(), situation.candidates())?;
    Some(Stage::Nudge(trail.into()))
}

/// Offers a cell with the fewest candidates, as that tends to set logic going again.
fn reveal(game: &Game, situation: &Situation) -> Option<Stage> {
    let candidates = situation.candidates();
    let cell = candidates.blanks().iter().min_by_key(|&cell| candidates.of(cell).len())?;
    Some(Stage::Reveal(Candidate { cell, digit: game.puzzle().solution()[cell]? }))
}
