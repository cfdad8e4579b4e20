//! The jobs that the page is waiting for.

use std::rc::{Rc, Weak};

use super::job::{Job, JobId};
use super::list::AnyJob;

/// Held by the state that waits for a job. Dropping it cancels the job, so no answer comes late.
#[must_use = "a job is cancelled when its ticket is dropped"]
pub(in crate::app) struct Ticket {
    _claim: Rc<()>,
}

/// Turns the bytes of an answer into a message.
type Reply<Msg> = Box<dyn FnOnce(&[u8]) -> Option<Msg>>;

struct Awaited<Msg> {
    id: JobId,
    ticket: Weak<()>,
    reply: Reply<Msg>,
}

pub(in crate::app) struct Jobs<Msg> {
    issued: u32,
    awaited: Vec<Awaited<Msg>>,
    started: Vec<(JobId, AnyJob)>,
}

impl<Msg: 'static> Jobs<Msg> {
    pub fn new() -> Self {
        Self { issued: 0, awaited: Vec::new(), started: Vec::new() }
    }

    /// Starts a job whose answer, made into a message by `reply`, goes to the feature that asked.
    pub fn start<J: Job<Answer: 'static> + Into<AnyJob>, M: Into<Msg> + 'static>(
        &mut self,
        job: J,
        reply: fn(J::Answer) -> M,
    ) -> Ticket {
        let reply = move |bytes: &[u8]| Some(reply(borsh::from_slice(bytes).ok()?).into());
        self.start_any(job.into(), Box::new(reply))
    }

    fn start_any(&mut self, job: AnyJob, reply: Reply<Msg>) -> Ticket {
        self.issued += 1;
        let (id, claim) = (JobId(self.issued), Rc::new(()));
        self.awaited.push(Awaited { id, ticket: Rc::downgrade(&claim), reply });
        self.started.push((id, job));
        Ticket { _claim: claim }
    }

    /// The message for an answer, unless its job was cancelled.
    pub fn deliver(&mut self, id: JobId, answer: &[u8]) -> Option<Msg> {
        let index = self.awaited.iter().position(|awaited| awaited.id == id)?;
        (self.awaited.swap_remove(index).reply)(answer)
    }

    /// The running jobs whose tickets have been dropped. One that has yet to start never does.
    pub fn take_cancelled(&mut self) -> Vec<JobId> {
        let dropped = self.awaited.extract_if(.., |awaited| awaited.ticket.strong_count() == 0);
        let cancelled: Vec<_> = dropped.map(|awaited| awaited.id).collect();
        self.started.retain(|(id, _)| !cancelled.contains(id));
        cancelled
    }

    pub fn take_started(&mut self) -> Vec<(JobId, AnyJob)> {
        std::mem::take(&mut self.started)
    }
}
