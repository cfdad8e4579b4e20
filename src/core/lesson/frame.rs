//! What a lesson is made of.

use crate::core::logic::{Candidates, Node, Step, Technique};
use crate::core::rules::Idea;
use crate::core::{Candidate, CellSet};
use crate::words::Phrase;

/// What Hint shows for one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    /// Says where to look, and gives nothing else away.
    pub nudge: Frame,
    /// A heading in plain words, for the steps that a beginner meets.
    pub lead: Option<Phrase>,
    pub technique: Technique,
    /// What the players of its clue call it, if it is one of their first ideas.
    pub idea: Option<&'static Idea>,
    /// Why it works here, a thought at a time. The last frame shows all that the step does.
    pub frames: Vec<Frame>,
    /// The frames of a proof that stand for a whole lesson.
    pub folds: Vec<Fold>,
}

/// A step of a proof that its frame tells in one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fold {
    pub frame: usize,
    pub step: Step,
    pub under: Box<Imagined>,
}

/// The board as a proof has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Imagined {
    pub position: Candidates,
    /// The cells whose digits are supposed.
    pub supposed: CellSet,
    /// Those cells, and the ones whose digits follow from them.
    pub following: CellSet,
}

/// A few sentences, and what is drawn on the board beside them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Frame {
    pub text: Phrase,
    pub drawing: Drawing,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Drawing {
    /// The houses or cells to look at.
    pub area: CellSet,
    /// The cells that make the pattern, or whose digits rule other places out.
    pub pattern: CellSet,
    /// Empty cells where the digit in question cannot go.
    pub crossed: CellSet,
    /// The candidates of the cells that the step relies on. They replace the player's notes there.
    pub marks: Vec<(Candidate, Mark)>,
    pub arrows: Vec<Arrow>,
    /// It is shown in place of the player's board.
    pub imagined: Option<Box<Imagined>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// Shown so that the player can see what else the cell could hold.
    Plain,
    /// Part of the pattern, or true at this point of a chain.
    On,
    /// False at this point of a chain.
    Off,
    /// Ruled out by the step.
    Removed,
    /// Placed by the step.
    Placed,
}

/// A link between two candidates, or groups of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arrow {
    pub from: Node,
    pub to: Node,
    /// Solid arrows say that their head is true if all their tails are false. A dashed one says
    /// that its head is false if its tail is true.
    pub strong: bool,
    /// How many frames ago it was drawn, so that old ones can fade.
    pub age: usize,
}

impl Lesson {
    pub(super) fn led_by(self, lead: Phrase) -> Self {
        Self { lead: Some(lead), ..self }
    }
}

impl Arrow {
    pub fn new(from: impl Into<Node>, to: impl Into<Node>, strong: bool) -> Self {
        Self { from: from.into(), to: to.into(), strong, age: 0 }
    }
}

impl From<Candidate> for Node {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { digit, cells: cell.into() }
    }
}

impl Frame {
    pub fn new(text: Phrase, drawing: &Drawing) -> Self {
        Self { text, drawing: drawing.clone() }
    }
}

impl Drawing {
    /// Goes on to the next frame of a proof, which adds these arrows.
    pub(super) fn extend_trail(&mut self, arrows: impl IntoIterator<Item = Arrow>) {
        self.arrows.iter_mut().for_each(|arrow| arrow.age += 1);
        self.arrows.extend(arrows);
    }

    /// Marks a candidate, in place of any mark that it had. A plain mark replaces none.
    pub fn mark(&mut self, candidate: Candidate, mark: Mark) {
        match self.marks.iter_mut().find(|(marked, _)| *marked == candidate) {
            Some(_) if mark == Mark::Plain => {}
            Some((_, old)) => *old = mark,
            None => self.marks.push((candidate, mark)),
        }
    }
}

impl Mark {
    /// The mark of a candidate that is true, or false, at some point of a chain.
    pub(super) fn of(holds: bool) -> Self {
        if holds { Self::On } else { Self::Off }
    }
}
