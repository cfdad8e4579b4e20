//! What one import holds.

use std::collections::BTreeSet;

use borsh::{BorshDeserialize, BorshSerialize};

use super::error::ParseError;
use super::work;
use crate::core::presentation::Presentation;
use crate::core::{Candidate, Cell, Digit};

/// The puzzles of a text, and the parts of it that could not be read.
#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Collection {
    /// As the text numbers them: a puzzle that repeats is here again, and a damaged one is `None`.
    pub puzzles: Vec<Option<Imported>>,
    /// The first [`Self::MAX_LISTED`] of them.
    pub skipped: Vec<Skipped>,
    pub skipped_count: usize,
}

impl Collection {
    pub const MAX_LISTED: usize = 50;

    /// Each puzzle that was read, once.
    pub fn distinct(&self) -> impl Iterator<Item = &Imported> {
        let mut seen = BTreeSet::new();
        self.puzzles.iter().flatten().filter(move |puzzle| seen.insert(&puzzle.line))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Imported {
    /// The givens and rules in their canonical text, which takes a third of a grid's memory.
    pub line: String,
    pub progress: Option<Box<Progress>>,
    pub presentation: Option<Box<Presentation>>,
}

impl Imported {
    /// The givens, without the rules.
    pub(super) fn cells(&self) -> &[u8] {
        self.line.split('~').next().unwrap_or_default().as_bytes()
    }

    pub(super) fn rules(&self) -> &str {
        &self.line[self.cells().len()..]
    }

    pub(super) fn is_full(&self) -> bool {
        !self.cells().contains(&b'.')
    }

    /// Whether it has neither givens nor rules.
    pub(super) fn is_empty(&self) -> bool {
        self.line.bytes().all(|cell| cell == b'.')
    }

    /// Whether it is a jigsaw's zones and nothing more.
    pub(super) fn is_a_map(&self) -> bool {
        let zones = self.line.trim_start_matches('.').strip_prefix("~jigsaw-");
        zones.is_some_and(|zones| zones.len() == self.cells().len())
    }

    /// Whether the other has all of these givens, and no rule that is not here.
    pub(super) fn is_part_of(&self, whole: &Self) -> bool {
        self.has_givens_within(whole) && ["", self.rules()].contains(&whole.rules())
    }

    /// Says whether a full grid completes this puzzle. Rules written after it are the puzzle's.
    pub(super) fn take_solution(&mut self, solution: &Self) -> bool {
        if self.rules().is_empty() && self.has_givens_within(solution) {
            self.line += solution.rules();
        }
        self.is_part_of(solution)
    }

    /// Takes a later state of this puzzle as its progress, and says whether it is one.
    pub(super) fn take_state(&mut self, later: &Self) -> bool {
        if !self.is_part_of(later) {
            return false;
        }
        let mut progress = later.progress.clone().unwrap_or_default();
        for (index, (&given, &value)) in self.cells().iter().zip(later.cells()).enumerate() {
            if let (b'.', Some(digit)) = (given, Digit::from_symbol(value.into())) {
                progress.entries.push(Candidate { cell: Cell::from_index(index), digit });
            }
        }
        self.progress = progress.unless_empty().or(self.progress.take());
        true
    }

    /// Whether the other has all of these givens, whatever their rules.
    pub(super) fn has_givens_within(&self, whole: &Self) -> bool {
        let (cells, others) = (self.cells(), whole.cells());
        work::add(cells.len());
        cells.len() == others.len()
            && cells.iter().zip(others).all(|(cell, other)| *cell == b'.' || cell == other)
    }
}

impl From<String> for Imported {
    fn from(line: String) -> Self {
        Self { line, progress: None, presentation: None }
    }
}

/// What a player has done with a puzzle elsewhere. None of it is checked against the rules.
#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Progress {
    pub entries: Vec<Candidate>,
    pub notes: Vec<Candidate>,
    /// From programs that note every candidate, and save only those that the player took out.
    pub removals: Vec<Candidate>,
    /// The `moves` of one of our own links, as written there.
    pub moves: String,
}

impl Progress {
    pub(super) fn unless_empty(self) -> Option<Box<Self>> {
        (self != Self::default()).then(|| Box::new(self))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Skipped {
    pub cause: ParseError,
    /// The start of the line that the cause names.
    pub quote: String,
}
