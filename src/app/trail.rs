//! Steps of logic that follow one another, with the lesson of the one on show.

use std::rc::Rc;

use super::slides::Slides;
use crate::core::lesson::teach;
use crate::core::logic::{Candidates, Step};

pub(super) struct Trail {
    /// The candidates before the first step.
    pub start: Candidates,
    pub steps: Rc<[Step]>,
    pub index: usize,
    /// The index that it opened at. The player has done the steps before that.
    pub first: usize,
    /// The candidates before the step on show.
    pub position: Candidates,
    pub slides: Slides,
}

impl Trail {
    /// Shows the step with this index, if there is one.
    pub fn at(index: usize, steps: Rc<[Step]>, start: Candidates) -> Option<Self> {
        let (step, mut position) = (steps.get(index)?, start.clone());
        steps[..index].iter().for_each(|earlier| position.apply(earlier));
        let slides = Slides::new(teach(step, &position));
        Some(Self { start, steps, index, first: index, position, slides })
    }

    pub fn step(&self) -> &Step {
        &self.steps[self.index]
    }

    /// The steps from the one that it opened at.
    pub fn news(&self) -> &[Step] {
        &self.steps[self.first..]
    }

    pub fn is_at_news(&self) -> bool {
        self.index >= self.first
    }

    pub fn jump(&mut self, index: usize) {
        if let Some(there) = Self::at(index, self.steps.clone(), self.start.clone()) {
            *self = Self { first: self.first, ..there };
        }
    }

    pub fn can_turn(&self, by: isize) -> bool {
        self.slides.can_turn(by) || self.neighbour(by).is_some()
    }

    /// Goes through a step's frames, and then on to its neighbour.
    pub fn turn(&mut self, by: isize) {
        if self.slides.can_turn(by) {
            self.slides.turn(by);
        } else if let Some(index) = self.neighbour(by) {
            self.jump(index);
        }
    }

    fn neighbour(&self, by: isize) -> Option<usize> {
        self.index.checked_add_signed(by).filter(|&index| index < self.steps.len())
    }
}
