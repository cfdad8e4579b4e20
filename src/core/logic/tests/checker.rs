//! Replays a what-if step on a board of its own, which shares no code with the prover.
//!
//! It judges singles, suppositions and dead ends by itself. A pattern or a clue goes to the
//! [audit](super::audit), which tries its evidence by brute force.

use std::collections::{BTreeMap, BTreeSet};

use super::audit;
use crate::core::logic::{Candidates, Conclusion, DeadEnd, Evidence, Proof, Step};
use crate::core::{Candidate, Cell, Digit, Grid, House};

#[derive(Clone)]
struct Board {
    grid: Grid,
    open: BTreeMap<Cell, BTreeSet<Digit>>,
}

/// Panics unless the step's proof holds, and needs every one of its steps.
pub(super) fn check(position: &Candidates, step: &Step) {
    assert_eq!(
        Board::of(position).fault(step),
        None,
        "{:?} in {}",
        step.conclusion,
        position.grid()
    );
}

impl Board {
    fn of(position: &Candidates) -> Self {
        let open = position.blanks().iter().map(|cell| (cell, position.of(cell).iter().collect()));
        Self { grid: position.grid().clone(), open: open.collect() }
    }

    fn fault(&self, step: &Step) -> Option<&'static str> {
        let Some(proof) = step.proof() else { return Some("it supposes nothing") };
        if step.removals() != [proof.supposed] || !self.has(proof.supposed) {
            return Some("it does not rule out what it supposes");
        }
        let mut board = self.clone();
        board.place(proof.supposed);
        for (index, inner) in proof.steps.iter().enumerate() {
            if board.clone().ends_by_singles(&proof.steps[index + 1..], proof.dead_end) {
                return Some("a step is not needed");
            }
            if !board.allows(inner) {
                return Some("a step does not follow");
            }
            board.apply(inner);
        }
        (!board.is_at(proof.dead_end)).then_some("it comes to no dead end")
    }

    fn allows(&self, step: &Step) -> bool {
        match (step.placement(), step.proof()) {
            (Some(single), _) => self.is_single(single, step),
            (None, Some(_)) => self.fault(step).is_none(),
            (None, None) => {
                audit::evidence(&self.to_candidates(), step);
                true
            }
        }
    }

    /// Whether the steps are all singles that hold for the reasons that they give, and end there.
    fn ends_by_singles(mut self, steps: &[Step], dead_end: DeadEnd) -> bool {
        steps.iter().all(|step| step.placement().is_some())
            && steps.iter().all(|step| {
                let holds = step.placement().is_some_and(|it| self.is_single(it, step));
                self.apply(step);
                holds
            })
            && self.is_at(dead_end)
    }

    fn is_single(&self, single: Candidate, step: &Step) -> bool {
        match &step.evidence {
            Evidence::HiddenSingle { house } => self.places(house, single.digit) == [single.cell],
            _ => self.has(single) && self.open[&single.cell].len() == 1,
        }
    }

    fn is_at(&self, dead_end: DeadEnd) -> bool {
        match dead_end {
            DeadEnd::Cell(cell) => self.open.get(&cell).is_some_and(BTreeSet::is_empty),
            DeadEnd::House(house, digit) => {
                house.cells.iter().all(|cell| self.grid[cell] != Some(digit))
                    && self.places(&house, digit).is_empty()
            }
        }
    }

    fn has(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.open.get(&cell).is_some_and(|digits| digits.contains(&digit))
    }

    fn places(&self, house: &House, digit: Digit) -> Vec<Cell> {
        house.cells.iter().filter(|&cell| self.has(Candidate { cell, digit })).collect()
    }

    fn apply(&mut self, step: &Step) {
        step.placement().into_iter().for_each(|single| self.place(single));
        step.removals().iter().for_each(|&gone| self.remove(gone));
    }

    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid[cell] = Some(digit);
        self.open.remove(&cell);
        let peers = self.grid.layout().peers(cell);
        peers.iter().for_each(|cell| self.remove(Candidate { cell, digit }));
    }

    fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.open.entry(cell).and_modify(|digits| _ = digits.remove(&digit));
    }

    fn to_candidates(&self) -> Candidates {
        let mut position = Candidates::new(&self.grid);
        let all = position.among(position.blanks(), self.grid.layout().digits());
        all.into_iter().filter(|&it| !self.has(it)).for_each(|gone| position.remove(gone));
        position
    }
}

#[test]
fn the_checker_finds_each_kind_of_fault() {
    let line = ".1.4..8.....6.......2..765..71..5..29.......84..1..76..935..4.......6.....4..1.7.";
    let mut path = super::walk(Candidates::new(&line.parse().unwrap()));
    let (position, step) = path.find(|(_, step)| step.proof().is_some()).unwrap();
    let fault_after = |spoil: &dyn Fn(&mut Proof)| {
        let mut proof = step.proof().unwrap().clone();
        spoil(&mut proof);
        Board::of(&position).fault(&Step { evidence: Evidence::WhatIf(proof), ..step.clone() })
    };
    assert_eq!(fault_after(&|_| {}), None);
    assert_eq!(fault_after(&|it| drop(it.steps.pop())), Some("it comes to no dead end"));
    assert_eq!(fault_after(&|it| it.steps.reverse()), Some("a step does not follow"));
    let idle = Step { conclusion: Conclusion::Remove(Vec::new()), ..step.clone() };
    assert_eq!(fault_after(&|it| it.steps.insert(0, idle.clone())), Some("a step is not needed"));

    let other = position.among(position.blanks(), position.layout().digits())[0];
    let misread = Step { conclusion: Conclusion::Remove(vec![other, other]), ..step.clone() };
    assert_eq!(Board::of(&position).fault(&misread), Some("it does not rule out what it supposes"));
}
