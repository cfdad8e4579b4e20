//! Supposing again inside a supposition that has come to a halt.

use std::rc::Rc;

use super::outline::{Outline, Why};
use super::suspects::{best, rivals, suspects};
use super::trial::{Pace, Trial};
use crate::core::Candidate;

/// At each halt, this many candidates are tried. With care, so are all that are one of two choices.
const FEWEST_TRIED: usize = 24;
/// Of those that no trial refutes, so many are also tried as false.
const SHORTLIST: usize = 8;
/// Deeper proofs would never end, and the limit keeps the stack small.
const DEEPEST: usize = 24;

/// What came of one move and all that follows from it.
pub(super) struct Probe {
    /// How many candidates it took off the board.
    pub reach: u64,
    pub refutation: Option<Outline>,
}

/// The candidate to rule out next.
enum Choice {
    Refuted(Outline),
    /// It will take further suppositions.
    Pivot(Candidate),
}

impl Trial<'_> {
    /// Supposes a candidate, and takes that back.
    pub fn probe(&mut self, candidate: Candidate) -> Probe {
        let (bookmark, before) = (self.bookmark(), self.losses);
        self.make(candidate, Why::Supposed);
        self.follow();
        let refutation = Outline::of(self, bookmark.moves);
        self.go_back(&bookmark);
        refutation.iter().for_each(|outline| self.blame.share_out(outline, &self.now));
        Probe { reach: self.losses - before, refutation }
    }

    /// How many candidates would follow if this one were ruled out. A dead end counts as them all.
    pub fn worth_of_removing(&mut self, candidate: Candidate) -> u64 {
        let (bookmark, before) = (self.bookmark(), self.losses);
        self.make(candidate, Why::Denied);
        self.follow();
        let all = self.dead_end.map(|_| self.now.layout().side().pow(3) as u64);
        self.go_back(&bookmark);
        all.unwrap_or(self.losses - before)
    }

    /// Refutes a candidate however deep that has to go, and takes the supposition back. `depth`
    /// suppositions are open already.
    pub fn refute(&mut self, candidate: Candidate, depth: usize) -> Option<Outline> {
        let bookmark = self.bookmark();
        self.make(candidate, Why::Supposed);
        let outline = self.press_on(bookmark.moves, depth + 1);
        self.go_back(&bookmark);
        outline
    }

    /// Refutes whichever of the suspects seems most worth it.
    pub fn refute_one_of(&mut self, suspects: Vec<Candidate>, depth: usize) -> Option<Outline> {
        let choice = match self.pace {
            Pace::Careful => self.choose_with_care(suspects),
            Pace::Hasty => self.choose_in_haste(suspects),
        };
        match choice? {
            Choice::Refuted(outline) => Some(outline),
            Choice::Pivot(pivot) => self.refute(pivot, depth),
        }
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
                let inner = self.refute_one_of(suspects(&self.now), depth)?;
                self.make(inner.supposed, Why::Refuted(Rc::new(inner)));
            }
            self.follow();
        }
        Outline::of(self, first)
    }

    /// The refutation that does most for its size.
    fn choose_with_care(&mut self, suspects: Vec<Candidate>) -> Option<Choice> {
        let paired = suspects.partition_point(|&it| rivals(&self.now, it) <= 1);
        let (mut refuted, mut open) = (Vec::new(), Vec::new());
        for suspect in suspects.into_iter().take(paired.max(FEWEST_TRIED)) {
            match self.probe(suspect) {
                Probe { refutation: Some(outline), .. } => refuted.push(outline),
                Probe { reach, .. } => open.push((reach, suspect)),
            }
        }
        let start = self.start;
        let yield_of =
            |it: &Outline| 1000 * self.worth_of_removing(it.supposed) / it.size(start) as u64;
        refuted.into_iter().max_by_key(yield_of).map(Choice::Refuted).or_else(|| self.pivot(open))
    }

    /// The first refutation among the candidates with the most blame.
    fn choose_in_haste(&mut self, suspects: Vec<Candidate>) -> Option<Choice> {
        let blamed = suspects.into_iter().map(|it| (self.blame.of(it, &self.now), it)).collect();
        let mut open = Vec::new();
        for (blame, suspect) in best(blamed, FEWEST_TRIED) {
            match self.probe(suspect) {
                Probe { refutation: Some(outline), .. } => return Some(Choice::Refuted(outline)),
                Probe { reach, .. } => open.push((reach * blame, suspect)),
            }
        }
        self.pivot(open)
    }

    /// Of candidates that are scored by what they settle when true, the one that does best when
    /// false too.
    fn pivot(&mut self, scored: Vec<(u64, Candidate)>) -> Option<Choice> {
        let shortlist = best(scored, SHORTLIST);
        let (_, pivot) = shortlist.max_by_key(|&(score, it)| score * self.worth_of_removing(it))?;
        Some(Choice::Pivot(pivot))
    }
}
