//! The word on the draft.

use super::message::Msg;
use crate::app::context::Context;
use crate::app::jobs::{Diagnose, Graded, Readings, Ticket};
use crate::app::status::Tone;
use crate::core::{CellSet, Grid, PuzzleError};
use crate::words::{Phrase, say};

#[derive(Default)]
pub(super) enum Verdict {
    #[default]
    Empty,
    /// The collection has this many puzzles, and none with the number that was typed.
    NoSuchNumber(usize),
    /// The puzzle with this number was damaged, or was not kept.
    Missing(usize),
    Checking {
        _job: Ticket,
    },
    Unplayable {
        why: PuzzleError,
        marked: CellSet,
        /// The search for cells to mark, while it runs.
        diagnosis: Option<Ticket>,
    },
    Solved,
    /// Wide boxes and upright ones each give one solution.
    EitherShape,
    Playable {
        graded: Box<Graded>,
        was_turned: bool,
    },
}

impl Verdict {
    pub fn of(Readings { as_given, upright }: Readings, draft: &Grid, cx: &mut Context) -> Self {
        match (as_given, upright) {
            (Ok(_), _) if draft.is_solved() => Self::Solved,
            (Ok(_), Some(_)) => Self::EitherShape,
            (Ok(graded), None) => Self::Playable { graded: graded.into(), was_turned: false },
            (Err(_), Some(graded)) => Self::Playable { graded: graded.into(), was_turned: true },
            (Err(why), None) => {
                // With under a fifth of its givens, a standard grid is simply not typed in yet.
                let is_begun = draft.filled().len() * 5 > draft.size().cell_count();
                let diagnosis = match why {
                    PuzzleError::NoSolution => Some(Diagnose::Suspects(draft.clone())),
                    PuzzleError::SeveralSolutions if is_begun || !draft.layout().is_standard() => {
                        Some(Diagnose::UndecidedCells(draft.clone()))
                    }
                    _ => None,
                };
                let diagnosis = diagnosis.map(|job| cx.jobs.start(job, Msg::Diagnosed));
                Self::Unplayable { why, marked: CellSet::EMPTY, diagnosis }
            }
        }
    }

    pub fn marked(&self) -> CellSet {
        if let Self::Unplayable { marked, .. } = self { *marked } else { CellSet::EMPTY }
    }

    /// Whether there is more of it to come.
    pub fn is_pending(&self) -> bool {
        matches!(self, Self::Checking { .. } | Self::Unplayable { diagnosis: Some(_), .. })
    }

    pub fn tone(&self) -> Tone {
        match self {
            Self::Empty | Self::Checking { .. } | Self::EitherShape => Tone::Plain,
            Self::Playable { .. } => Tone::Success,
            _ => Tone::Warning,
        }
    }

    pub fn words(&self) -> Phrase {
        // No message shows the count, so the same words are always the same phrase.
        let count = self.marked().len().min(2);
        match self {
            Self::Empty => say!(import_invitation),
            Self::Checking { .. } => say!(import_checking),
            Self::NoSuchNumber(count) => say!(import_no_such_number, count = *count),
            Self::Missing(number) => say!(import_missing, number = *number),
            Self::Unplayable { why: PuzzleError::NoSolution, .. } => {
                say!(import_no_solution, count)
            }
            Self::Unplayable { why: PuzzleError::SeveralSolutions, .. } => {
                say!(import_several_solutions, count)
            }
            Self::Unplayable { why, .. } => why.into(),
            Self::Solved => say!(import_solved),
            Self::EitherShape => say!(import_either_shape),
            Self::Playable { graded, was_turned } => {
                let playable = graded.1.map_or(say!(as_drawn_playable), |technique| {
                    say!(import_playable, level = technique.level(), technique)
                });
                Phrase::sentences(
                    [playable].into_iter().chain(was_turned.then(|| say!(import_turned))),
                )
            }
        }
    }
}
