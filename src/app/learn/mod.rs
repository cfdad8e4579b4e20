//! Learn: a page and practice for every technique, and a walk-through of the open puzzle.
//!
//! It has boards of its own, and never moves in the open game.

mod contents;
mod course;
mod first_moves;
mod message;
mod stage;
mod study;
mod variants;
mod view;
mod walk;

pub(crate) use course::Topic;
pub(crate) use message::Msg;

use super::board::BoardCommand;
use super::context::Context;
use super::jobs::{SetPuzzle, Ticket};
use super::message::Opening;
use super::saves::{Learned, Skill};
use super::slides::Slides;
use super::status::Notice;
use super::{Effect, play};
use crate::app;
use crate::core::practice::Drill;
use crate::core::{Game, Variant};
use crate::words::say;
use first_moves::FirstMoves;
use study::Study;
use walk::Walk;

/// The button that leads on from a page that is finished.
const ONWARD: &str = "#learn-onward";
const NEXT: &str = "#learn-dialog [aria-keyshortcuts='H']";

#[derive(Default)]
pub(super) struct Learn {
    page: Page,
    /// Whether a hint or an address led straight to a page.
    has_skipped_contents: bool,
    /// The topic last on show, whose chapter the contents leave open.
    visited: Option<Topic>,
    dealing: Dealing,
}

/// The search for a puzzle to learn from, or for a position to practise on.
#[derive(Default)]
enum Dealing {
    #[default]
    Idle,
    Running {
        _job: Ticket,
    },
    Drilling {
        _job: Ticket,
        drill: Drill,
        topic: Topic,
    },
    Failed,
}

#[derive(Default)]
enum Page {
    #[default]
    Contents,
    /// The contents, because the address named no page.
    NotFound,
    FirstMoves(Box<FirstMoves>),
    Study(Box<Study>),
    Walk(Box<Walk>),
    Gallery,
    Variant(Variant),
}

impl Learn {
    pub fn update(
        &mut self,
        msg: Msg,
        game: &Game,
        is_automatic: bool,
        cx: &mut Context,
    ) -> Option<app::Msg> {
        match (msg, &mut self.page) {
            (Msg::Contents, _) => self.show(Some(Page::Contents), cx),
            (Msg::Addressed(id), _) if id.is_empty() => self.show(Some(Page::Contents), cx),
            (Msg::Addressed(id), _) => self.show(Topic::from_id(&id).and_then(Self::page), cx),
            (Msg::Open(topic), _) => self.show(Self::page(topic), cx),
            (Msg::Gallery, _) => self.show(Some(Page::Gallery), cx),
            (Msg::Drill(drill), _) => self.drill(drill, Topic::Variant(drill.variant), cx),
            (Msg::Drilled(found), _) => {
                let search = std::mem::replace(&mut self.dealing, Dealing::Failed);
                let Dealing::Drilling { drill, topic, .. } = search else { return None };
                self.ask(Study::question(found?.exercise(drill.subject), topic), cx);
            }
            (Msg::WalkThrough, _) => {
                self.show(Some(Page::Walk(Walk::start(game, is_automatic, cx).into())), cx)
            }
            (Msg::Board(command), _) => self.obey(command, cx),

            (Msg::Practise, Page::Study(study)) => {
                let topic = study.topic();
                match study.drill(&mut cx.random) {
                    Some(drill) => self.drill(drill, topic, cx),
                    None => {
                        let next = study.disguised(&mut cx.random)?;
                        self.ask(next, cx);
                    }
                }
            }
            (Msg::Deal, Page::Study(study)) => {
                let job = SetPuzzle::new(study.technique(), cx.random.seed());
                self.dealing = Dealing::Running { _job: cx.jobs.start(job, Msg::Dealt) };
            }
            (Msg::Dealt(None), _) => self.dealing = Dealing::Failed,
            (Msg::Dealt(Some(dealt)), _) => {
                let (puzzle, grade) = *dealt;
                let notice = Notice::plain(say!(learn_dealt, technique = grade));
                let mut session = cx.store.session_for(puzzle, Some(grade.level()));
                // A puzzle with clues has few disguises, so this one may have come before.
                if session.is_solved() {
                    cx.store.start_over(&mut session, cx.now);
                }
                return Some(Opening::of(session).saying(Some(notice)).into());
            }
            (Msg::Help, Page::Study(study)) => study.help(),
            (Msg::Turn(by), Page::Study(study)) => study.slides_mut()?.turn(by),
            (Msg::Unfold, _) => self.refold(Slides::unfold, cx)?,
            (Msg::Fold, _) => self.refold(Slides::fold, cx)?,

            (Msg::Turn(by), Page::Walk(walk)) => walk.go(cx, |trail| trail.turn(by)),
            (Msg::Jump(index), Page::Walk(walk)) => walk.go(cx, |trail| trail.jump(index)),
            (Msg::Walked(leg), Page::Walk(walk)) => {
                return Some(play::Msg::CountHint(walk.receive(leg, cx)?).into());
            }
            // A key may ask for what this page does not have.
            (
                Msg::Practise
                | Msg::Deal
                | Msg::Help
                | Msg::Turn(_)
                | Msg::Jump(_)
                | Msg::Walked(_),
                _,
            ) => {}
        }
        None
    }

    pub fn close(&mut self) {
        *self = Self::default();
    }

    pub fn skip_contents(&mut self) {
        self.has_skipped_contents = true;
    }

    /// The messages that lead back to the pages that the learner came by, the nearest last.
    pub fn ways_back(&self) -> [Option<Msg>; 2] {
        let came_by_contents = !self.has_skipped_contents && !self.is_at_contents();
        [came_by_contents.then_some(Msg::Contents), self.variant_behind().map(Msg::Open)]
    }

    /// The variant whose ideas are being practised.
    fn variant_behind(&self) -> Option<Topic> {
        let Page::Study(study) = &self.page else { return None };
        Some(study.topic()).filter(|topic| matches!(topic, Topic::Variant(_)))
    }

    fn is_at_contents(&self) -> bool {
        matches!(self.page, Page::Contents | Page::NotFound)
    }

    fn page(topic: Topic) -> Option<Page> {
        Some(match topic {
            Topic::FirstMoves => Page::FirstMoves(FirstMoves::new()?.into()),
            Topic::Technique(technique) => Page::Study(Study::example(technique)?.into()),
            Topic::Variant(variant) => Page::Variant(variant),
        })
    }

    /// The focus goes to the top, so that a new page is read from its start.
    fn show(&mut self, page: Option<Page>, cx: &mut Context) {
        (self.page, self.dealing) = (page.unwrap_or(Page::NotFound), Dealing::Idle);
        match &self.page {
            Page::Study(study) => self.visited = Some(study.topic().parent()),
            Page::Variant(variant) => self.visited = Some(Topic::Variant(*variant)),
            _ => {}
        }
        self.has_skipped_contents &= !self.is_at_contents();
        cx.ask(Effect::Focus("#close"));
    }

    /// Has a worker find a position, while the page stays as it is.
    fn drill(&mut self, drill: Drill, topic: Topic, cx: &mut Context) {
        let _job = cx.jobs.start(drill.search(cx.random.seed()), Msg::Drilled);
        self.dealing = Dealing::Drilling { _job, drill, topic };
    }

    fn ask(&mut self, study: Study, cx: &mut Context) {
        (self.page, self.dealing) = (Page::Study(study.into()), Dealing::Idle);
        cx.ask(Effect::Focus(stage::CURSOR));
    }

    /// The button that was pressed goes, so the focus moves to Next.
    fn refold(&mut self, change: fn(&mut Slides), cx: &mut Context) -> Option<()> {
        change(match &mut self.page {
            Page::Study(study) => study.slides_mut()?,
            Page::Walk(walk) => walk.slides_mut()?,
            _ => return None,
        });
        cx.ask(Effect::Focus(NEXT));
        Some(())
    }

    fn obey(&mut self, command: BoardCommand, cx: &mut Context) {
        let was_finished = self.finished().is_some();
        let has_moved = match (&mut self.page, command) {
            (Page::FirstMoves(moves), BoardCommand::Enter { digit, .. }) => {
                moves.enter(digit);
                false
            }
            (Page::Study(study), _) => study.obey(command),
            (Page::Walk(walk), _) => walk.obey(command),
            _ => false,
        };
        if has_moved {
            cx.ask(Effect::Focus(stage::CURSOR));
        }
        if let Some(topic) = self.finished().filter(|_| !was_finished) {
            let learned: Learned = cx.store.load(Learned::KEY).unwrap_or_default();
            cx.store.save(Learned::KEY, &learned.with(topic.parent().id()));
            if let Topic::Technique(technique) = topic {
                cx.store
                    .note_skill(technique, Skill { practised: Some(cx.now), ..Skill::default() });
            }
            cx.ask(Effect::Focus(ONWARD));
        }
    }

    /// The topic on show, if the learner has just got its answer right.
    fn finished(&self) -> Option<Topic> {
        match &self.page {
            Page::FirstMoves(moves) if moves.is_done() => Some(Topic::FirstMoves),
            Page::Study(study) if study.is_answered() => Some(study.topic()),
            _ => None,
        }
    }
}
