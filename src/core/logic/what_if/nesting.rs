//! Supposing again inside a supposition that has come to a halt.

use std::rc::Rc;

use super::outline::{Outline, Why};
use super::suspects::{best, rivals, suspects};
use super::trial::Trial;
use crate::core::Candidate;

/// At each halt, this many candidates are tried, or else all that are one of a choice of two.
const FEWEST_TRIED: usize = 24;
/// Of those that no trial refutes, so many are also tried as false.
const SHORTLIST: usize = 8;
/// Deeper proofs would never end, and the limit keeps the stack small.
const DEEPEST: usize = 12;

/// What came of one move and all that follows from it.
pub(super) struct Probe {
    /// How many candidates it took off the board.
    pub reach: usize,
    pub refutation: Option<Outline>,
}

impl Trial<'_> {
    /// Supposes a candidate, and takes that back.
    pub fn probe(&mut self, candidate: Candidate) -> Probe {
        let (bookmark, before) = (self.bookmark(), self.losses);
        self.make(candidate, Why::Supposed);
        self.follow();
        let refutation = Outline::of(self, bookmark.moves);
        self.go_back(&bookmark);
        Probe { reach: self.losses - before, refutation }
    }

    /// How many candidates would follow if this one were ruled out. A dead end counts as them all.
    pub fn worth_of_removing(&mut self, candidate: Candidate) -> usize {
        let (bookmark, before) = (self.bookmark(), self.losses);
        self.make(candidate, Why::Denied);
        self.follow();
        let all = self.dead_end.map(|_| self.now.layout().side().pow(3));
        self.go_back(&bookmark);
        all.unwrap_or(self.losses - before)
    }

    /// Goes on from the supposition that is move `first` to a dead end, by refuting other
    /// candidates under it. It gives up if the board fills, or the budget runs out.
    pub fn press_on(&mut self, first: usize, depth: usize) -> Option<Outline> {
        self.follow();
        while self.dead_end.is_none() {
            if self.budget.is_spent() || depth == DEEPEST {
                return None;
            }
            if !self.follow_pattern() {
                let inner = self.best_refutation(depth)?;
                self.make(inner.supposed, Why::Refuted(Rc::new(inner)));
            }
            self.follow();
        }
        Outline::of(self, first)
    }

    /// Refutes a candidate however deep that has to go, and takes the supposition back.
    pub fn refute(&mut self, candidate: Candidate, depth: usize) -> Option<Outline> {
        let bookmark = self.bookmark();
        self.make(candidate, Why::Supposed);
        let outline = self.press_on(bookmark.moves, depth + 1);
        self.go_back(&bookmark);
        outline
    }

    /// The refutation that does most for its size. Where there is none without nesting, it is that
    /// of the candidate which settles most, both when true and when false.
    fn best_refutation(&mut self, depth: usize) -> Option<Outline> {
        let suspects = suspects(&self.now);
        let paired = suspects.partition_point(|&it| rivals(&self.now, it) <= 1);
        let (mut refuted, mut open) = (Vec::new(), Vec::new());
        for suspect in suspects.into_iter().take(paired.max(FEWEST_TRIED)) {
            match self.probe(suspect) {
                Probe { refutation: Some(outline), .. } => refuted.push(outline),
                Probe { reach, .. } => open.push((reach, suspect)),
            }
        }
        let start = self.start;
        let yield_of = |it: &Outline| 1000 * self.worth_of_removing(it.supposed) / it.size(start);
        if let Some(outline) = refuted.into_iter().max_by_key(yield_of) {
            return Some(outline);
        }
        let shortlist = best(open, SHORTLIST);
        let (_, pivot) = shortlist.max_by_key(|&(reach, it)| reach * self.worth_of_removing(it))?;
        self.refute(pivot, depth)
    }
}
