//! The walk-through: every step from the open game's board to its end.

use std::rc::Rc;

use super::message::Msg;
use super::stage;
use crate::app::Effect;
use crate::app::board::{BoardCommand, Selection};
use crate::app::context::Context;
use crate::app::inquiry::Inquiry;
use crate::app::jobs::{Advise, Leg, Situation};
use crate::app::slides::{Slides, after_a_space, turners};
use crate::app::status::Tone;
use crate::app::trail::Trail;
use crate::app::ui::{Node, bare_button, div, live, node, text};
use crate::core::lesson::{Frame, Subject, outcome};
use crate::core::logic::{Candidates, Step, Techniques};
use crate::core::{CellSet, Game};
use crate::words::{Phrase, say};

const LIST: &str = "#learn-steps";

pub(super) struct Walk {
    givens: CellSet,
    start: Situation,
    /// How many of the player's entries are wrong, and so left out.
    wrong: usize,
    selection: Selection,
    route: Route,
}

enum Route {
    Awaited(Inquiry),
    /// Logic has no step to offer.
    Empty,
    Found(Box<Trail>),
}

impl Walk {
    /// A solved puzzle is gone through from its givens.
    pub fn start(game: &Game, is_automatic: bool, cx: &mut Context) -> Self {
        let afresh = game.grid().is_solved().then(|| Game::new(game.puzzle().clone()));
        let game = afresh.as_ref().unwrap_or(game);
        let situation = Situation::of(game, is_automatic && afresh.is_none());
        let job = Advise::to_the_end(situation.clone(), game);
        Self {
            givens: game.puzzle().givens().filled(),
            start: situation,
            wrong: game.wrong_cells().len(),
            selection: Selection::at_first_blank(game.grid()),
            route: Route::Awaited(Inquiry::start(job, |leg| Msg::Walked(leg).into(), &mut cx.jobs)),
        }
    }

    /// After the last leg it opens at the first step that is news. The others are listed too, as it
    /// may rest on them. It then gives the techniques that it shows.
    pub fn receive(&mut self, leg: Leg, cx: &mut Context) -> Option<Techniques> {
        let Route::Awaited(inquiry) = &mut self.route else { return None };
        let steps = inquiry.hear(leg, &mut cx.jobs)?;
        let news = steps.iter().filter(|step| self.start.is_news(step));
        let shown = news.map(|step| step.technique).collect();
        let first = steps.iter().position(|step| self.start.is_news(step));
        let trail = first.and_then(|first| Trail::at(first, steps.into(), self.start.candidates()));
        self.route = trail.map_or(Route::Empty, |trail| Route::Found(trail.into()));
        cx.ask(Effect::ScrollList(LIST));
        Some(shown)
    }

    pub fn slides_mut(&mut self) -> Option<&mut Slides> {
        let Route::Found(trail) = &mut self.route else { return None };
        Some(&mut trail.slides)
    }

    /// Moves along the steps, and has their list follow.
    pub fn go(&mut self, cx: &mut Context, along: impl FnOnce(&mut Trail)) {
        if let Route::Found(trail) = &mut self.route {
            along(trail);
            cx.ask(Effect::ScrollList(LIST));
        }
    }

    /// Says whether the focus should follow the cursor.
    pub fn obey(&mut self, command: BoardCommand) -> bool {
        self.selection.steer(command, self.start.grid().layout())
    }

    pub fn view(&self) -> Node {
        let trail = match &self.route {
            Route::Awaited(inquiry) => {
                return div("study")
                    .child(live("learn-wait", say!(hint_thinking)))
                    .child(inquiry.view());
            }
            Route::Empty => return live("learn-wait", say!(hint_logic_ran_out)),
            Route::Found(trail) => trail,
        };
        let Trail { steps, index, position, slides, .. } = &**trail;
        let Frame { text: words, drawing } = slides.frame();
        let needs_notes = slides.lesson.lead.is_none() || trail.step().placement().is_none();
        let noted = needs_notes.then(|| stage::with_candidates(drawing, position));
        let board = stage::board(
            position.grid(),
            self.givens,
            self.selection,
            noted.as_ref().unwrap_or(drawing),
        );
        let buttons = stage::buttons(turners(|by| trail.can_turn(by), |by| Msg::Turn(by).into()))
            .child(text("span", say!(walk_place, step = index + 1, steps = steps.len())));
        let title = Some(slides.lesson.full_name());
        let caption = stage::caption(Tone::Hint, title, Some(slides), words.clone());
        let list = node("ol")
            .id("learn-steps")
            .planned((steps.clone(), *index, trail.start.clone()), list);
        let remarks = self.remarks(steps).map(|remark| text("p", remark));
        div("study").children(remarks).child(stage::stage(board, buttons, caption).child(list))
    }

    /// Owns up to where the walk-through differs from the board, or stops short.
    fn remarks(&self, steps: &[Step]) -> impl Iterator<Item = Phrase> {
        let blanks =
            self.start.grid().blanks().len() - steps.iter().filter_map(Step::placement).count();
        let left_out = (self.wrong > 0).then(|| say!(walk_leaves_out, count = self.wrong));
        left_out.into_iter().chain((blanks > 0).then(|| say!(walk_stops_short, blanks)))
    }
}

fn list((steps, current, start): &(Rc<[Step]>, usize, Candidates), list: Node) -> Node {
    let (mut position, layout) = (start.clone(), start.layout());
    list.children(steps.iter().enumerate().map(|(index, step)| {
        let subject = Subject::of(step, &position);
        position.apply(step);
        let button = bare_button(Msg::Jump(index))
            .flag("aria-current", index == *current)
            .child(text("strong", subject.into()))
            .child(text("span", after_a_space(outcome(step, layout))));
        node("li").child(button)
    }))
}
