//! Hint, stage by stage: where to look, what to look for, why it works, and then the move.

mod message;
mod mistake;
mod question;
mod view;

pub(crate) use message::Msg;
pub(super) use view::why_not_button;

use super::context::Context;
use super::inquiry::Inquiry;
use super::jobs::{Advise, Situation};
use super::play::{self, Play};
use super::saves::Settings;
use super::slides::Slides;
use super::status::Status;
use super::trail::Trail;
use crate::app::{self, Effect};
use crate::core::game::Board;
use crate::core::logic::{Step, Techniques, route};
use crate::core::{Candidate, CellSet, Digit, Game, Technique};
use mistake::Mistake;
use question::Question;

#[derive(Default)]
pub(super) struct Hint {
    /// The stage, and the board that it is about.
    shown: Option<(Stage, Board)>,
    /// Whether it is for a child, who is shown cells and told no names.
    is_plain: bool,
    /// What it has shown or applied since its first words, and the coach has yet to hear of.
    taught: Techniques,
}

enum Stage {
    Thinking(Inquiry),
    Mistake(Mistake),
    /// Logic has run out, so this cell is offered.
    Reveal(Candidate),
    /// Where to look for the first of the trail's news.
    Nudge(Box<Trail>),
    /// The same, and what to look for there.
    Named(Box<Trail>),
    /// A lesson, and the move that it leads to if there is one.
    Explain(Box<Trail>, Option<play::Msg>),
    Question(Question),
}

impl Hint {
    pub fn update(
        &mut self,
        msg: Msg,
        play: &Play,
        settings: Settings,
        cx: &mut Context,
    ) -> Option<app::Msg> {
        let game = &play.session().game;
        self.is_plain = play.is_starter();
        let next = match (msg, self.shown.as_mut().map(|(stage, _)| stage)) {
            (Msg::Advance, _) => self.advance(game, settings, cx),
            (Msg::ShowWhy, Some(Stage::Nudge(_) | Stage::Named(_))) => {
                self.shown = self.shown.take().map(|(stage, board)| (stage.explained(), board));
                None
            }
            (Msg::Apply, _) => self.shown.take().and_then(|(stage, _)| self.apply(stage)),
            (Msg::Turn(by), Some(Stage::Explain(trail, _))) => {
                trail.turn(by);
                None
            }
            (Msg::Unfold, Some(Stage::Explain(trail, _))) => refold(trail, Slides::unfold, cx),
            (Msg::Fold, Some(Stage::Explain(trail, _))) => refold(trail, Slides::fold, cx),
            (Msg::Found(leg), Some(Stage::Thinking(inquiry))) => {
                let steps = inquiry.hear(leg, &mut cx.jobs)?;
                let situation = Situation::of(game, settings.automatic);
                let stage = nudge(steps, &situation).or_else(|| reveal(game, &situation))?;
                Some(self.give(stage, game))
            }

            (Msg::WhyNot, _) if !self.is_plain => self.why_not(play, settings, cx),
            (Msg::Pick(digit), _) => self.pick(digit, play, settings, cx),
            (
                Msg::Refuted(step),
                Some(&mut Stage::Question(Question::Thinking { doubted, is_called_wrong, .. })),
            ) => {
                // A supposition is the question itself, and no technique that they lack.
                let techniques = step.iter().map(|step| step.technique);
                self.taught = techniques.filter(|&it| it != Technique::WhatIf).collect();
                let stage = match step.and_then(|step| question::answer(*step, doubted, game)) {
                    Some((trail, remedy)) => Stage::Explain(trail.into(), remedy),
                    None if is_called_wrong => Stage::Question(Question::Told(doubted)),
                    None => Stage::Question(Question::Unanswered(doubted)),
                };
                self.show(stage, game)
            }
            (Msg::Tell, Some(&mut Stage::Question(Question::Unanswered(doubted)))) => {
                self.show(Stage::Question(Question::Told(doubted)), game)
            }
            // A key may ask for what this stage does not have.
            (
                Msg::ShowWhy
                | Msg::Turn(_)
                | Msg::Unfold
                | Msg::Fold
                | Msg::Found(_)
                | Msg::WhyNot
                | Msg::Refuted(_)
                | Msg::Tell,
                _,
            ) => None,
        };
        if let Some(Stage::Explain(trail, _)) = self.stage()
            && trail.index > trail.first
        {
            self.taught = [trail.step().technique].into_iter().collect();
        }
        next.map(Into::into)
    }

    pub fn take_taught(&mut self) -> Techniques {
        std::mem::take(&mut self.taught)
    }

    /// Whether the next digit is a question, and no move.
    pub fn awaits_a_digit(&self) -> bool {
        matches!(self.stage(), Some(Stage::Question(Question::Open)))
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
            waiting @ (Stage::Thinking(_) | Stage::Question(Question::Thinking { .. })) => waiting,
            Stage::Question(_) => return self.find(game, settings, cx),
            Stage::Nudge(trail) if !self.is_plain => Stage::Named(trail),
            first @ (Stage::Nudge(_) | Stage::Named(_)) => first.explained(),
            Stage::Explain(mut trail, conclusion) if trail.can_turn(1) => {
                trail.turn(1);
                Stage::Explain(trail, conclusion)
            }
            last => return self.apply(last),
        };
        self.shown = Some((next, board));
        None
    }

    fn apply(&mut self, stage: Stage) -> Option<play::Msg> {
        if let Stage::Explain(trail, _) = &stage {
            self.taught = trail.news().iter().skip(1).map(|step| step.technique).collect();
        }
        stage.into_move()
    }

    fn find(&mut self, game: &Game, settings: Settings, cx: &mut Context) -> Option<play::Msg> {
        if let Some(mistake) = Mistake::find(game, settings.automatic) {
            return Some(self.give(Stage::Mistake(mistake), game));
        }
        let situation = Situation::of(game, settings.automatic);
        if let Some(stage) = nudge(situation.way_to_a_digit(), &situation) {
            return Some(self.give(stage, game));
        }
        let job = Advise::up_to_news(situation, game);
        let inquiry = Inquiry::start(job, |leg| Msg::Found(leg).into(), &mut cx.jobs);
        self.show(Stage::Thinking(inquiry), game)
    }

    fn why_not(&mut self, play: &Play, settings: Settings, cx: &mut Context) -> Option<play::Msg> {
        let game = Some(&play.session().game).filter(|game| !game.grid().is_solved())?;
        let (cursor, marked) = match self.stage() {
            Some(Stage::Mistake(Mistake::Entries(wrong))) => {
                let is_on_one = wrong.cells.contains(play.cursor());
                (if is_on_one { play.cursor() } else { wrong.first }, wrong.cells)
            }
            _ => (play.cursor(), play.shown_wrong(settings)),
        };
        cx.status.clear();
        cx.ask(Effect::FocusBoard);
        match question::entry_in_doubt(game, cursor, marked) {
            Some(doubted) => Some(self.ask(doubted, marked, game, cx)),
            None => self.show(Stage::Question(Question::Open), game),
        }
    }

    fn pick(
        &mut self,
        digit: Digit,
        play: &Play,
        settings: Settings,
        cx: &mut Context,
    ) -> Option<play::Msg> {
        let (game, cell) = (&play.session().game, play.cursor());
        let is_of_this_board = game.grid().layout().digits().contains(digit);
        let marked = play.shown_wrong(settings);
        is_of_this_board.then(|| self.ask(Candidate { cell, digit }, marked, game, cx))
    }

    /// It counts as aid at once, because even a reason that is slow to come gives something away.
    fn ask(
        &mut self,
        doubted: Candidate,
        marked: CellSet,
        game: &Game,
        cx: &mut Context,
    ) -> play::Msg {
        self.give(Stage::Question(Question::about(doubted, marked, game, &mut cx.jobs)), game)
    }

    /// Shows a stage that counts as a hint.
    fn give(&mut self, stage: Stage, game: &Game) -> play::Msg {
        let first = if let Stage::Nudge(trail) = &stage { Some(trail.step()) } else { None };
        let shown = first.iter().map(|step| step.technique).collect();
        self.show(stage, game);
        play::Msg::CountHint(shown)
    }

    /// Shows a stage, and asks nothing of the game.
    fn show(&mut self, stage: Stage, game: &Game) -> Option<play::Msg> {
        self.shown = Some((stage, game.board().clone()));
        None
    }
}

impl Stage {
    /// The lesson that its first words lead to.
    fn explained(self) -> Self {
        let (Self::Nudge(trail) | Self::Named(trail)) = self else { return self };
        let removals = || trail.news().iter().flat_map(Step::removals).copied().collect();
        let placement = trail.step().placement();
        let conclusion = placement.map_or_else(|| play::Msg::RuleOut(removals()), play::Msg::Place);
        Self::Explain(trail, Some(conclusion))
    }

    /// The move that it offers, if it has got as far as showing one.
    fn into_move(self) -> Option<play::Msg> {
        match self {
            Self::Thinking(_) | Self::Nudge(_) | Self::Named(_) | Self::Question(_) => None,
            Self::Mistake(mistake) => Some(mistake.remedy()),
            Self::Reveal(answer) => Some(play::Msg::Place(answer)),
            Self::Explain(_, conclusion) => conclusion,
        }
    }
}

/// The button that was pressed goes, so the focus moves to Next.
fn refold(trail: &mut Trail, change: fn(&mut Slides), cx: &mut Context) -> Option<play::Msg> {
    change(&mut trail.slides);
    cx.ask(Effect::Focus("#hint-next"));
    None
}

/// There is none if logic ran out before it came to a step that is news.
fn nudge(steps: Vec<Step>, situation: &Situation) -> Option<Stage> {
    let (steps, first) =
        route::first_lot(steps, situation.grid().layout(), |it| situation.is_news(it))?;
    let trail = Trail::at(first, steps.into(), situation.candidates())?;
    Some(Stage::Nudge(trail.into()))
}

/// Offers a cell with the fewest candidates, as that tends to set logic going again.
fn reveal(game: &Game, situation: &Situation) -> Option<Stage> {
    let candidates = situation.candidates();
    let cell = candidates.blanks().iter().min_by_key(|&cell| candidates.of(cell).len())?;
    Some(Stage::Reveal(Candidate { cell, digit: game.puzzle().solution()[cell]? }))
}
