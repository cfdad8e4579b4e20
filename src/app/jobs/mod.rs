//! Work that can outlast a frame. It runs in a worker, or in slices where workers are blocked.

mod advice;
mod job;
mod list;
mod queue;

pub(crate) use advice::{Advise, Leg, Refute, Situation};
pub(crate) use job::JobId;
pub(crate) use list::{
    AnyJob, Diagnose, Generate, Graded, Prove, Rate, Read, Readings, Review, SetPuzzle, rate,
};
pub(super) use queue::{Jobs, Ticket};
