//! New Game, and the puzzle that is made for it ahead of time.

mod choice;
mod controls;
mod message;
mod view;

use std::mem;

pub(crate) use choice::Choice;
pub(super) use controls::{GROUPS, controls, group_title, offered_size_select, variant_select};
pub(crate) use message::Msg;

use super::Millis;
use super::address::Ending;
use super::context::Context;
use super::jobs::{Prove, Ticket};
use super::message::Opening;
use super::session::Session;
use super::status::Notice;
use crate::app;
use crate::core::{GenerateError, Level, Puzzle, Variant};
use crate::words::say;

/// How often to draw again for a puzzle that is not in play. Classic 9x9 has only 16.
const REDRAWS: usize = 100;

pub(super) struct Deal {
    choice: Choice,
    /// The level to go back to at a size that offers it. It is unknown until a game is graded.
    wanted: Option<Level>,
    next: Next,
    /// An answer that came while a dialog was open.
    held: Option<Msg>,
}

/// The puzzle that New Game deals next. It is always of the chosen kind.
enum Next {
    Unmade,
    /// Being made ahead of time.
    Making(Ticket),
    /// Being made, or checked, while the player waits.
    Awaited {
        _job: Ticket,
        since: Millis,
        purpose: Purpose,
    },
    Ready(Box<Puzzle>),
    /// Cancelled or failed, and not tried again until the player asks.
    Stopped,
}

enum Purpose {
    NewGame,
    Address,
    Link(Ending),
}

impl Deal {
    pub fn new(open: &Session) -> Self {
        Self {
            choice: choice_like(open),
            wanted: open.details.level,
            next: Next::Unmade,
            held: None,
        }
    }

    /// The game of a first visit.
    pub fn first_game(cx: &mut Context) -> Result<Session, GenerateError> {
        let choice = Choice::default();
        Ok(Session::new(choice.generate(cx.random.seed())?, Some(choice.level)))
    }

    pub fn choice(&self) -> Choice {
        self.choice
    }

    /// Has the selects follow a game that is opened, which ends any wait for another.
    pub fn follow(&mut self, opened: &Session) {
        self.cancel();
        self.set_choice(choice_like(opened));
        self.wanted = opened.details.level;
    }

    /// Has Level follow the open game once that is graded, unless the player has chosen since.
    pub fn follow_grade(&mut self, open: &Session) {
        if self.wanted.is_none() && open.details.level.is_some() {
            self.wanted = open.details.level;
            self.set_choice(choice_like(open));
        }
    }

    /// Keeps an answer until the dialog closes, because opening its game would close the dialog.
    pub fn hold(&mut self, answer: Msg) {
        self.held = Some(answer);
    }

    pub fn release(&mut self) -> Option<app::Msg> {
        self.held.take().map(Into::into)
    }

    pub fn make_ahead(&mut self, cx: &mut Context) {
        if matches!(self.next, Next::Unmade) && !self.choice.is_instant() {
            self.next = Next::Making(self.order(cx.random.seed(), cx));
        }
    }

    pub fn update(&mut self, msg: Msg, open: &Session, cx: &mut Context) -> Option<app::Msg> {
        let wanted = Choice { level: self.wanted.unwrap_or(self.choice.level), ..self.choice };
        let dealt = match msg {
            Msg::Variant(variant) => self.choose(Choice { variant, ..wanted }, cx),
            Msg::Size(size) => self.choose(Choice { size, ..wanted }, cx),
            Msg::Level(level) => self.choose(Choice { level, ..wanted }, cx),
            Msg::NewGame => self.new_game(open, cx),
            Msg::Pick(variant) => self.choose_and_deal(Choice { variant, ..wanted }, open, cx),
            Msg::Try(choice) => self.choose_and_deal(choice, open, cx),
            Msg::Cancel => {
                self.cancel();
                Ok(None)
            }
            Msg::Addressed(choice, seed) => self.deal_by_address(choice, seed, cx),
            Msg::Made(made) => self.receive(*made, open, cx),
            Msg::Check(givens, ending) => {
                let job = cx.jobs.start(Prove(*givens), |checked| Msg::Checked(Box::new(checked)));
                self.held = None;
                self.wait_for(job, Purpose::Link(ending), cx);
                Ok(None)
            }
            Msg::Checked(checked) => match mem::replace(&mut self.next, Next::Unmade) {
                Next::Awaited { purpose: Purpose::Link(ending), .. } => {
                    return Some(app::Msg::Linked(checked, ending));
                }
                _ => Ok(None),
            },
        };
        let refuse = |cause| cx.status.tell(Notice::warning(say!(no_new_game)).and(&cause));
        dealt.map_err(refuse).ok()?.map(Into::into)
    }

    fn choose(&mut self, wanted: Choice, cx: &mut Context) -> Dealt {
        let choice = Choice::nearest(wanted.variant, wanted.size, wanted.level);
        self.wanted = Some(wanted.level);
        self.set_choice(choice);
        let notice = Notice::plain(say!(press_new_game, puzzle = choice.label()));
        cx.status.tell(notice.and(match choice.variant {
            Variant::Standard => say!(level_asks, needs = choice.level.needs()),
            variant => variant.rule(choice.size),
        }));
        Ok(None)
    }

    fn choose_and_deal(&mut self, wanted: Choice, open: &Session, cx: &mut Context) -> Dealt {
        self.wanted = Some(wanted.level);
        self.set_choice(Choice::nearest(wanted.variant, wanted.size, wanted.level));
        self.new_game(open, cx)
    }

    fn set_choice(&mut self, choice: Choice) {
        if self.choice != choice {
            (self.choice, self.next, self.held) = (choice, Next::Unmade, None);
        }
    }

    fn cancel(&mut self) {
        if matches!(self.next, Next::Awaited { .. }) {
            (self.next, self.held) = (Next::Stopped, None);
        }
    }

    fn order(&self, seed: u32, cx: &mut Context) -> Ticket {
        cx.jobs.start(self.choice.job(seed), |made| Msg::Made(Box::new(made)))
    }

    fn wait_for(&mut self, job: Ticket, purpose: Purpose, cx: &mut Context) {
        cx.status.clear();
        cx.status.announce(match purpose {
            Purpose::Link(_) => say!(checking_announced),
            _ => say!(making_announced, puzzle = self.choice.label()),
        });
        self.next = Next::Awaited { _job: job, since: cx.now, purpose };
    }

    fn new_game(&mut self, open: &Session, cx: &mut Context) -> Dealt {
        if self.choice.is_instant() {
            let puzzle = self.draw_instantly(open, cx)?;
            return Ok(Some(self.deal(puzzle, cx)));
        }
        match mem::replace(&mut self.next, Next::Unmade) {
            Next::Ready(puzzle) if *puzzle != *open.puzzle() => {
                return Ok(Some(self.deal(*puzzle, cx)));
            }
            waiting @ Next::Awaited { purpose: Purpose::NewGame | Purpose::Address, .. } => {
                self.next = waiting
            }
            Next::Making(job) => self.wait_for(job, Purpose::NewGame, cx),
            Next::Unmade | Next::Stopped | Next::Ready(_) | Next::Awaited { .. } => {
                let job = self.order(cx.random.seed(), cx);
                self.wait_for(job, Purpose::NewGame, cx);
            }
        }
        Ok(None)
    }

    /// A puzzle other than the open one, and if possible one with no unfinished game.
    fn draw_instantly(&self, open: &Session, cx: &mut Context) -> Result<Puzzle, GenerateError> {
        let mut in_play = None;
        for _ in 0..REDRAWS {
            let puzzle = self.choice.generate(cx.random.seed())?;
            if puzzle != *open.puzzle() {
                let saved = cx.store.session_for(puzzle.clone(), None);
                if saved.game.grid().is_solved() || !saved.is_touched() {
                    return Ok(puzzle);
                }
                in_play = Some(puzzle);
            }
        }
        in_play.ok_or(GenerateError::OutOfBudget(self.choice.size, self.choice.level))
    }

    fn receive(
        &mut self,
        made: Result<Puzzle, GenerateError>,
        open: &Session,
        cx: &mut Context,
    ) -> Dealt {
        match mem::replace(&mut self.next, Next::Stopped) {
            Next::Awaited { purpose: Purpose::Address, .. } => {
                Ok(Some(self.open_addressed(made?, cx)))
            }
            Next::Awaited { .. } => {
                self.next = Next::Ready(Box::new(made?));
                self.new_game(open, cx)
            }
            // Nobody is waiting, so a failure need not be told.
            Next::Making(_) | Next::Unmade | Next::Ready(_) | Next::Stopped => {
                self.next = made.map_or(Next::Stopped, |puzzle| Next::Ready(Box::new(puzzle)));
                Ok(None)
            }
        }
    }

    fn deal(&self, puzzle: Puzzle, cx: &mut Context) -> Opening {
        let mut session = cx.store.session_for(puzzle, Some(self.choice.level));
        if session.game.grid().is_solved() {
            cx.store.start_over(&mut session, cx.now);
        }
        cx.status.announce(say!(new_game_announced, puzzle = self.choice.label()));
        let met_before = || Notice::plain(say!(started_before)).and(say!(moves_are_back));
        let notice = session.is_touched().then(met_before);
        Opening::of(session).saying(notice)
    }

    fn deal_by_address(&mut self, choice: Choice, seed: Option<u32>, cx: &mut Context) -> Dealt {
        *self = Self { choice, wanted: Some(choice.level), next: Next::Unmade, held: None };
        let seed = seed.unwrap_or_else(|| cx.random.seed());
        if choice.is_quick() {
            return Ok(Some(self.open_addressed(choice.generate(seed)?, cx)));
        }
        let job = self.order(seed, cx);
        self.wait_for(job, Purpose::Address, cx);
        Ok(None)
    }

    fn open_addressed(&mut self, puzzle: Puzzle, cx: &mut Context) -> Opening {
        self.next = Next::Unmade;
        Opening::addressed(cx.store.session_for(puzzle, Some(self.choice.level)))
    }
}

/// A game to open now, or none yet.
type Dealt = Result<Option<Opening>, GenerateError>;

fn choice_like(session: &Session) -> Choice {
    // Of a mix that is not dealt, the last rule says most about how the puzzle plays.
    let rules = session.puzzle().layout().rules();
    let variant = rules.dealt_as().or_else(|| rules.variants().last()).unwrap_or_default();
    Choice::nearest(variant, session.puzzle().size(), session.details.level.unwrap_or(Level::Easy))
}
