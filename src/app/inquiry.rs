//! A search for steps that the page is waiting for, and how far it has got.

use super::Msg;
use super::jobs::{Advise, Jobs, Leg, Ticket};
use super::ui::{Node, node};
use crate::core::logic::Step;
use crate::words::say;

/// Dropping it cancels the search.
pub(super) struct Inquiry {
    steps: Vec<Step>,
    progress: (usize, usize),
    reply: fn(Leg) -> Msg,
    _job: Ticket,
}

impl Inquiry {
    /// Each leg comes back as `reply` makes it, and is for [`Self::hear`].
    pub fn start(job: Advise, reply: fn(Leg) -> Msg, jobs: &mut Jobs<Msg>) -> Self {
        Self { steps: Vec::new(), progress: job.progress(), reply, _job: jobs.start(job, reply) }
    }

    /// Gives all the steps if the search is over, and otherwise sends it on.
    pub fn hear(
        &mut self,
        Leg { mut steps, rest }: Leg,
        jobs: &mut Jobs<Msg>,
    ) -> Option<Vec<Step>> {
        self.steps.append(&mut steps);
        let steps = std::mem::take(&mut self.steps);
        let Some(rest) = rest else { return Some(steps) };
        *self = Self { steps, ..Self::start(*rest, self.reply, jobs) };
        None
    }

    pub fn view(&self) -> Node {
        progress_bar().shown("value", &self.progress.0).shown("max", &self.progress.1)
    }
}

/// The style sheet keeps it out of sight for the first second.
pub(super) fn progress_bar() -> Node {
    node("progress").class("patient").label(say!(hint_thinking))
}
