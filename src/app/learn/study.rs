//! A technique's page: its idea and an example, and then positions to practise on.

use super::course::Topic;
use super::message::Msg;
use super::stage;
use crate::app::board::{BoardCommand, Selection};
use crate::app::slides::Slides;
use crate::app::status::Tone;
use crate::app::ui::{Node, button, div, text};
use crate::core::lesson::{Drawing, Frame, Subject, idea, teach};
use crate::core::logic::Step;
use crate::core::practice::{Drill, Exercise};
use crate::core::{Candidate, Random, Technique};
use crate::words::{Phrase, say};

pub(super) struct Study {
    exercise: Exercise,
    selection: Selection,
    phase: Phase,
    /// The page that led here, which a right answer counts for.
    topic: Topic,
}

enum Phase {
    Example(Slides),
    /// The learner is looking for the answer.
    Asking {
        /// Where to look, once they have asked.
        nudge: Option<Frame>,
        /// Why their last answer was wrong.
        miss: Option<Box<Frame>>,
    },
    Answered(Slides),
    GivenUp(Slides),
}

impl Study {
    pub fn example(technique: Technique) -> Option<Self> {
        let exercise = Exercise::example(technique)?;
        let slides = Slides::new(teach(&exercise.step, &exercise.position));
        let study = Self::question(exercise, Topic::Technique(technique));
        Some(Self { phase: Phase::Example(slides), ..study })
    }

    pub fn question(exercise: Exercise, topic: Topic) -> Self {
        Self {
            selection: Selection::at_first_blank(exercise.position.grid()),
            exercise,
            phase: Phase::Asking { nudge: None, miss: None },
            topic,
        }
    }

    /// What to deal for more practice, where a disguise will not do.
    pub fn drill(&self, random: &mut Random) -> Option<Drill> {
        match self.topic {
            Topic::Variant(variant) => Some(Drill { variant, subject: self.subject() }),
            _ => Drill::of(self.technique(), random),
        }
    }

    /// A new position from the bank, in which to practise the same technique.
    pub fn disguised(&self, random: &mut Random) -> Option<Self> {
        Some(Self::question(self.exercise.another(random)?, self.topic))
    }

    pub fn topic(&self) -> Topic {
        self.topic
    }

    pub fn subject(&self) -> Subject {
        self.exercise.subject
    }

    pub fn technique(&self) -> Technique {
        self.exercise.step.technique
    }

    pub fn is_asking(&self) -> bool {
        matches!(self.phase, Phase::Asking { .. })
    }

    pub fn is_answered(&self) -> bool {
        matches!(self.phase, Phase::Answered(_))
    }

    pub fn slides_mut(&mut self) -> Option<&mut Slides> {
        match &mut self.phase {
            Phase::Example(slides) | Phase::Answered(slides) | Phase::GivenUp(slides) => {
                Some(slides)
            }
            Phase::Asking { .. } => None,
        }
    }

    pub fn help(&mut self) {
        let Phase::Asking { nudge, .. } = &self.phase else { return };
        let slides = self.slides(&self.exercise.step);
        self.phase = match nudge {
            None => Phase::Asking { nudge: Some(slides.lesson.nudge), miss: None },
            Some(_) => Phase::GivenUp(slides),
        };
    }

    /// Says whether the focus should follow the cursor.
    pub fn obey(&mut self, command: BoardCommand) -> bool {
        let BoardCommand::Enter { digit, .. } = command else {
            return self.selection.steer(command, self.exercise.position.layout());
        };
        if let Phase::Asking { miss, .. } = &mut self.phase
            && self.exercise.position.layout().digits().contains(digit)
        {
            match self.exercise.check(Candidate { cell: self.selection.cursor(), digit }) {
                Err(why) => *miss = Some(why),
                Ok(step) => {
                    let mut slides = self.slides(&step);
                    slides.turn(isize::MAX);
                    self.phase = Phase::Answered(slides);
                }
            }
        }
        false
    }

    fn slides(&self, step: &Step) -> Slides {
        Slides::new(teach(step, &self.exercise.position))
    }

    pub fn view(&self) -> Node {
        let practise = |label| button(label, Msg::Practise).id("learn-onward").class("primary");
        let (slides, tone, heading, onward) = match &self.phase {
            Phase::Asking { nudge, miss } => return self.asking(nudge.as_ref(), miss.as_deref()),
            Phase::Example(slides) => (slides, Tone::Hint, say!(learn_example), say!(practise)),
            Phase::Answered(slides) => {
                (slides, Tone::Success, say!(practice_right), say!(practice_again))
            }
            Phase::GivenUp(slides) => {
                (slides, Tone::Hint, say!(practice_answer), say!(practice_again))
            }
        };
        let next = self.next().filter(|_| self.is_answered());
        let next = next.map(|msg| button(say!(learn_next), msg));
        let buttons = stage::buttons(stage::turning(slides).chain([practise(onward)]).chain(next));
        let Frame { text, drawing } = slides.frame();
        let caption = stage::caption(tone, Some(heading), Some(slides), text.clone());
        let stage = stage::stage(self.board(drawing), buttons, caption);
        match self.phase {
            Phase::Example(_) => self.introduce(stage),
            _ => stage,
        }
    }

    /// A variant's ideas follow one another, and the last leads to the next page.
    fn next(&self) -> Option<Msg> {
        if let Topic::Variant(variant) = self.topic {
            let mut later =
                Subject::all_of(variant).into_iter().skip_while(|&it| it != self.subject());
            if let Some(subject) = later.nth(1) {
                return Some(Msg::Drill(Drill { variant, subject }));
            }
        }
        self.topic.next().map(Msg::Open)
    }

    /// Puts the idea before the example, and after it what the marks mean.
    fn introduce(&self, stage: Node) -> Node {
        let marks = match self.exercise.step.proof() {
            Some(_) => say!(help_proofs),
            None => say!(help_legend),
        };
        let legend = (!self.exercise.asks_for_a_digit()).then(|| {
            let kinds: Vec<_> = self.exercise.position.layout().rules().kinds().collect();
            let rule = match kinds[..] {
                [] => Phrase::verbatim("standard"),
                [kind] => kind.into(),
                _ => Phrase::verbatim("other"),
            };
            let sees = say!(learn_sees, rule);
            text("p", Phrase::sentences([marks, sees, say!(learn_band)])).class("quiet")
        });
        let idea = text("p", idea(self.technique())).id("learn-idea");
        div("study").child(idea).child(stage).children(legend)
    }

    fn asking(&self, nudge: Option<&Frame>, miss: Option<&Frame>) -> Node {
        let task = say!(practice_task, places = self.exercise.asks_for_a_digit());
        let claim = matches!(self.topic, Topic::Variant(_)).then(|| self.subject().claim());
        let task = Phrase::sentences(claim.into_iter().chain([task]));
        let caption = match (miss, nudge) {
            (Some(miss), _) => {
                stage::caption(Tone::Warning, Some(say!(practice_wrong)), None, miss.text.clone())
            }
            (None, Some(nudge)) => stage::caption(Tone::Hint, Some(nudge.text.clone()), None, task),
            (None, None) => stage::caption(Tone::Plain, None, None, task),
        };
        let drawing = Drawing {
            area: nudge.map(|nudge| nudge.drawing.area).unwrap_or_default(),
            ..miss.map(|miss| miss.drawing.clone()).unwrap_or_default()
        };
        let help = if nudge.is_some() { say!(practice_give_up) } else { say!(practice_nudge) };
        let buttons =
            stage::buttons([button(help, Msg::Help), button(say!(practice_again), Msg::Practise)]);
        let controls = div("learn-controls").child(stage::keypad(self.exercise.position.grid()));
        stage::stage(self.board(&drawing), controls.child(buttons), caption)
            .attr("data-stage", "asking")
    }

    /// A technique that places a digit is meant for play without notes, so it shows none.
    fn board(&self, drawing: &Drawing) -> Node {
        let position = &self.exercise.position;
        let noted =
            (!self.exercise.asks_for_a_digit()).then(|| stage::with_candidates(drawing, position));
        let grid = position.grid();
        stage::board(grid, grid.filled(), self.selection, noted.as_ref().unwrap_or(drawing))
    }
}
