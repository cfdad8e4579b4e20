//! A lesson that is being stepped through, in a hint or in Learn.

use super::Msg;
use super::ui::{Icon, Node, bare_button, button, icon_button, text};
use crate::core::lesson::{Fold, Frame, Lesson, teach_under};
use crate::words::{Phrase, say};

pub(super) struct Slides {
    /// The lesson on show, which may be one step of a proof.
    pub lesson: Lesson,
    at: usize,
    /// The proof that it was unfolded from, at the frame that stands for it.
    outer: Option<Box<Self>>,
}

impl Slides {
    pub fn new(lesson: Lesson) -> Self {
        Self { lesson, at: 0, outer: None }
    }

    pub fn frame(&self) -> &Frame {
        &self.lesson.frames[self.at]
    }

    /// Whether there is more than this one frame.
    pub fn has_others(&self) -> bool {
        self.can_turn(1) || self.can_turn(-1)
    }

    pub fn is_unfolded(&self) -> bool {
        self.outer.is_some()
    }

    pub fn can_turn(&self, by: isize) -> bool {
        self.is_unfolded() || self.frame_after(by).is_some()
    }

    /// Goes on or back by some frames, as far as there are any. The ends of an unfolded step lead
    /// back into its proof.
    pub fn turn(&mut self, by: isize) {
        if self.frame_after(by).is_none() && self.is_unfolded() {
            self.fold();
            return self.turn(by.max(0));
        }
        self.at = self.at.saturating_add_signed(by).min(self.lesson.frames.len() - 1);
    }

    /// Opens the lesson behind this line of a proof.
    pub fn unfold(&mut self) {
        if let Some(Fold { step, under, .. }) = self.folded() {
            let inner = Self::new(teach_under(step, under));
            self.outer = Some(std::mem::replace(self, inner).into());
        }
    }

    /// Goes back to the line that stands for this lesson.
    pub fn fold(&mut self) {
        if let Some(outer) = self.outer.take() {
            *self = *outer;
        }
    }

    /// As in `2 of 5`, unless there is only one frame, and then the ways into and out of a fold.
    pub fn bearings(&self, unfold: impl Into<Msg>, fold: impl Into<Msg>) -> Vec<Node> {
        let count = say!(slide_count, step = self.at + 1, steps = self.lesson.frames.len());
        let counter = self.has_others().then(|| text("small", after_a_space(count)));
        let door = |label, msg: Msg| button(label, msg).class("link door");
        let way_in = self.folded().map(|_| door(say!(slide_unfold), unfold.into()));
        let way_out = self.is_unfolded().then(|| door(say!(slide_fold), fold.into()));
        [counter, way_in, way_out].into_iter().flatten().collect()
    }

    fn frame_after(&self, by: isize) -> Option<&Frame> {
        self.lesson.frames.get(self.at.checked_add_signed(by)?)
    }

    fn folded(&self) -> Option<&Fold> {
        self.lesson.folds.iter().find(|fold| fold.frame == self.at)
    }
}

/// Previous and Next. Each keeps its place when it has nowhere to go, so that a click too many
/// never lands on another button.
pub(super) fn turners(can_turn: impl Fn(isize) -> bool, turn: fn(isize) -> Msg) -> [Node; 2] {
    let next = bare_button(turn(1)).class(if can_turn(1) { "icon primary" } else { "icon" });
    let next = next.label(say!(slide_next)).attr("aria-keyshortcuts", "H").child(Icon::NEXT.view());
    let back = icon_button(Icon::BACK, say!(slide_previous), turn(-1))
        .attr("aria-keyshortcuts", "Shift+H");
    [back.enabled(can_turn(-1)), next.enabled(can_turn(1))]
}

/// Words that follow others, with whatever the language puts between sentences.
pub(super) fn after_a_space(second: Phrase) -> Phrase {
    say!(sentences, first = Phrase::default(), second)
}
