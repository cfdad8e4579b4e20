//! What the lessons of all techniques share.

use super::frame::{Drawing, Frame, Lesson, Mark};
use super::names::Names;
use crate::core::logic::{Candidates, Step};
use crate::core::{Candidate, CellSet, DigitSet, House, Layout};
use crate::words::{Phrase, say};

/// A longer list of what is ruled out gets a frame to itself.
const MOST_REMOVALS_IN_PASSING: usize = 3;

pub(super) struct Teacher<'a> {
    pub step: &'a Step,
    pub candidates: &'a Candidates,
    pub name: Names<'a>,
}

impl<'a> Teacher<'a> {
    pub fn new(step: &'a Step, candidates: &'a Candidates) -> Self {
        Self { step, candidates, name: Names(candidates.layout()) }
    }

    pub fn layout(&self) -> &Layout {
        self.candidates.layout()
    }

    /// A lesson that goes on from its last frame to name what is ruled out.
    pub fn ruling_out(&self, nudge: Frame, mut frames: Vec<Frame>) -> Lesson {
        let removals = self.step.removals();
        let outcome = self.outcome();
        let last = frames.pop().unwrap_or_default();
        if removals.len() <= MOST_REMOVALS_IN_PASSING {
            frames.push(Frame { text: Phrase::sentences([last.text, outcome]), ..last });
        } else {
            frames.extend([last.clone(), Frame { text: outcome, ..last }]);
        }
        self.lesson(nudge, frames)
    }

    /// As [`Self::ruling_out`], for frames too long to name more than one cell in passing.
    pub fn ruling_out_apart(&self, nudge: Frame, mut frames: Vec<Frame>) -> Lesson {
        let removals = self.step.removals();
        if removals.iter().all(|it| it.cell == removals[0].cell) {
            return self.ruling_out(nudge, frames);
        }
        let text = self.outcome();
        frames.push(Frame { text, ..frames.last().cloned().unwrap_or_default() });
        self.lesson(nudge, frames)
    }

    /// What the step rules out. Where its picture leaves more standing than it might, this owns up.
    fn outcome(&self) -> Phrase {
        let candidates = self.name.candidates(self.step.removals());
        match self.step.is_partial {
            true => say!(rules_out_in_part, candidates),
            false => say!(rules_out, candidates),
        }
    }

    /// A lesson of these frames. The last is made to show what the step does, and every marked
    /// cell to show its other candidates.
    pub fn lesson(&self, nudge: Frame, mut frames: Vec<Frame>) -> Lesson {
        if let Some(Frame { drawing, .. }) = frames.last_mut() {
            self.step.removals().iter().for_each(|&gone| drawing.mark(gone, Mark::Removed));
            self.step.placement().iter().for_each(|&placed| drawing.mark(placed, Mark::Placed));
        }
        for Frame { drawing, .. } in &mut frames {
            let open = drawing.marks.iter().filter(|(_, mark)| *mark != Mark::Placed);
            let cells = open.map(|(candidate, _)| candidate.cell).collect();
            self.show_all(drawing, cells);
        }
        let technique = self.step.technique;
        Lesson { nudge, lead: None, technique, idea: None, frames, folds: Vec::new() }
    }

    pub fn look_at_houses(&self, houses: &[House]) -> Frame {
        look_at(say!(look_at, place = self.name.houses(houses)), House::union(houses))
    }

    pub fn look_at_cells(&self, cells: CellSet) -> Frame {
        match cells.only() {
            Some(cell) => look_at(say!(look_at, place = self.name.cell(cell)), cells),
            None => look_at(say!(look_at_cells, count = cells.len()), cells),
        }
    }

    /// Marks those of the digits that are candidates in the cells.
    pub fn mark(&self, drawing: &mut Drawing, cells: CellSet, digits: DigitSet, mark: Mark) {
        for cell in cells {
            for digit in self.candidates.of(cell) & digits {
                drawing.mark(Candidate { cell, digit }, mark);
            }
        }
    }

    /// Shows every candidate of the cells.
    pub fn show_all(&self, drawing: &mut Drawing, cells: CellSet) {
        self.mark(drawing, cells, self.layout().digits(), Mark::Plain);
    }

    /// Shows all that some cells hold, and picks out some digits among them.
    pub fn draw_pattern(&self, cells: CellSet, digits: DigitSet) -> Drawing {
        let mut drawing = Drawing { pattern: cells, ..Drawing::default() };
        self.mark(&mut drawing, cells, digits, Mark::On);
        self.show_all(&mut drawing, cells);
        drawing
    }
}

fn look_at(text: Phrase, area: CellSet) -> Frame {
    Frame { text, drawing: Drawing { area, ..Drawing::default() } }
}
