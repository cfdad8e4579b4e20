//! Following a supposition to its consequences.

use std::collections::VecDeque;
use std::rc::Rc;

use super::blame::Blame;
use super::memory::Memory;
use super::outline::{Draft, Outline, Why};
use crate::core::logic::watch::Watch;
use crate::core::logic::{Budget, Candidates, DeadEnd, Evidence, Goal, Step};
use crate::core::logic::{fish, locked, subsets};
use crate::core::{Candidate, Cell, CellSet, Digit, DigitSet, House};

/// About what it costs to look at a clue, for each of its cells.
const WORK_PER_CLUE_CELL: u32 = 8;

/// What a trial may reason by. Each takes in all those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Means {
    /// The places of the supposed digit alone, as they dwindle.
    OneDigit,
    /// Singles that were a choice of two before the supposition.
    Links,
    /// Every single, and what the clues rule out.
    Singles,
    /// Locked candidates, pairs and X-wings too.
    Patterns,
}

/// How a trial chooses what to suppose inside a supposition.
#[derive(Clone, Copy)]
pub(super) enum Pace {
    /// It weighs many refutations for each that it keeps, so that the proof is short.
    Careful,
    /// It goes where the [`Blame`] is and keeps what it finds, so that there is a proof at all.
    Hasty,
}

pub(super) struct Move {
    pub candidate: Candidate,
    pub why: Why,
    /// How many moves had been made when it was found. One step may find several.
    pub found_after: usize,
}

/// A position to come back to.
pub(super) struct Bookmark {
    position: Candidates,
    pub moves: usize,
}

/// A position under some suppositions, and the moves that led there.
pub(super) struct Trial<'a> {
    pub start: &'a Candidates,
    pub now: Candidates,
    pub means: Means,
    pub pace: Pace,
    pub moves: Vec<Move>,
    pub dead_end: Option<DeadEnd>,
    pub watch: Watch,
    pub blame: Blame,
    pub budget: Budget,
    /// How many candidates have been lost, on every path that has been tried.
    pub losses: u64,
    /// For each candidate that `now` has lost, the index of the move that took it.
    taken_by: Vec<[u32; Digit::MAX as usize]>,
    /// The singles that wait to be placed, oldest first, so that chains stay short.
    singles: VecDeque<(Candidate, Why)>,
    clues_by_cell: Vec<Vec<usize>>,
    /// The clues whose cells have changed since they were looked at, as a queue and as flags.
    stale: VecDeque<usize>,
    is_stale: Vec<bool>,
    memory: Memory,
}

impl<'a> Trial<'a> {
    pub fn new(start: &'a Candidates, budget: Budget) -> Self {
        let (watch, cells) = (Watch::of(start), start.layout().cells().len());
        let mut clues_by_cell = vec![Vec::new(); cells];
        for (clue, scope) in watch.scopes().iter().enumerate() {
            scope.iter().for_each(|cell| clues_by_cell[cell.index()].push(clue));
        }
        Self {
            start,
            now: start.clone(),
            means: Means::Singles,
            pace: Pace::Careful,
            moves: Vec::new(),
            dead_end: None,
            is_stale: vec![false; watch.scopes().len()],
            blame: Blame::new(cells, watch.scopes()),
            watch,
            budget,
            losses: 0,
            taken_by: vec![Default::default(); cells],
            singles: VecDeque::new(),
            clues_by_cell,
            stale: VecDeque::new(),
            memory: Memory::default(),
        }
    }

    /// Runs a search on at most so much of the trial's budget.
    pub fn within<T>(&mut self, most: u32, search: impl FnOnce(&mut Self) -> T) -> T {
        let kept_back = self.budget.0.saturating_sub(most);
        self.budget.0 -= kept_back;
        let outcome = search(self);
        self.budget.0 += kept_back;
        outcome
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark { position: self.now.clone(), moves: self.moves.len() }
    }

    pub fn go_back(&mut self, bookmark: &Bookmark) {
        self.now.clone_from(&bookmark.position);
        self.moves.truncate(bookmark.moves);
        self.dead_end = None;
        self.singles.clear();
        self.stale.drain(..).for_each(|clue| self.is_stale[clue] = false);
    }

    /// The index of the move that took a candidate, which `now` must have lost since the start.
    pub fn taker(&self, Candidate { cell, digit }: Candidate) -> usize {
        self.taken_by[cell.index()][digit.index()] as usize
    }

    /// Places a candidate or rules it out, and notes what that may lead to.
    pub fn make(&mut self, candidate: Candidate, why: Why) {
        self.record(candidate, why, self.moves.len());
    }

    /// Notes the singles and the clues that were waiting before any move. The ladder leaves none,
    /// but a player may.
    pub fn survey(&mut self) {
        for cell in self.now.blanks() {
            self.check_cell(cell);
            self.now.of(cell).iter().for_each(|digit| self.check_houses(cell, digit, None));
        }
    }

    /// Makes the moves that follow, until there is a dead end, or no move or no budget left.
    pub fn follow(&mut self) {
        while self.dead_end.is_none() && !self.budget.is_spent() {
            if let Some((single, why)) = self.singles.pop_front() {
                self.place_single(single, why);
            } else if let Some(clue) = self.stale.pop_front() {
                self.consult(clue);
            } else if self.means < Means::Patterns || !self.follow_pattern() {
                return;
            }
        }
    }

    /// The cell's clues have their say first, so that no clue is ever filled in wrongly.
    fn place_single(&mut self, single: Candidate, why: Why) {
        for at in 0..self.clues_by_cell[single.cell.index()].len() {
            self.consult(self.clues_by_cell[single.cell.index()][at]);
        }
        if self.dead_end.is_none() && self.now.has(single) {
            self.make(single, why);
        }
    }

    fn consult(&mut self, clue: usize) {
        if !self.is_stale[clue] || self.dead_end.is_some() {
            return;
        }
        self.budget.spend(WORK_PER_CLUE_CELL * self.watch.scopes()[clue].len() as u32);
        let gone = self.memory.rule_out(&self.watch, clue, &self.now);
        self.rule_out_together(&gone, &Why::Clue(clue));
        // Only now, so that its own removals do not make it stale again.
        self.is_stale[clue] = false;
    }

    /// Rules out what one pattern does, and says whether there was one.
    pub fn follow_pattern(&mut self) -> bool {
        self.budget.spend(self.now.layout().side().pow(3) as u32 / 2);
        let Some(step) = pattern(&self.now, Goal::Any) else { return false };
        let grounds = match &step.evidence {
            Evidence::Locked { digit, base, cover, .. } => {
                (base.cells - cover.cells, (*digit).into())
            }
            Evidence::Fish { digit, bases, covers, .. } => {
                (House::union(bases) - House::union(covers), (*digit).into())
            }
            Evidence::NakedSet(set) => (set.cells, self.now.layout().digits() - set.digits),
            Evidence::HiddenSet(set) => (set.house.cells - set.cells, set.digits),
            _ => unreachable!("no other evidence is called a pattern"),
        };
        self.rule_out_together(step.removals(), &Why::Pattern(step.technique, Rc::new(grounds)));
        true
    }

    fn rule_out_together(&mut self, gone: &[Candidate], why: &Why) {
        let found_after = self.moves.len();
        for &candidate in gone {
            if self.dead_end.is_none() && self.now.has(candidate) {
                self.record(candidate, why.clone(), found_after);
            }
        }
    }

    fn record(&mut self, candidate: Candidate, why: Why, found_after: usize) {
        let (Candidate { cell, digit }, places) = (candidate, why.places());
        self.moves.push(Move { candidate, why, found_after });
        if !places {
            self.now.remove(candidate);
            return self.note_loss(candidate, None);
        }
        let digits = self.now.of(cell) - digit.into();
        let peers = self.now.places(digit) & self.now.layout().peers(cell);
        self.now.place(candidate);
        self.note_taker(candidate);
        self.wake_clues(cell);
        peers.iter().for_each(|peer| self.note_loss(Candidate { cell: peer, digit }, Some(cell)));
        for digit in digits {
            self.note_taker(Candidate { cell, digit });
            if self.means > Means::OneDigit {
                self.check_houses(cell, digit, None);
            }
        }
    }

    /// An empty cell has lost a candidate, perhaps to a `holder` of the same digit.
    fn note_loss(&mut self, lost: Candidate, holder: Option<Cell>) {
        self.note_taker(lost);
        if self.means > Means::OneDigit {
            self.check_cell(lost.cell);
        }
        self.check_houses(lost.cell, lost.digit, holder);
    }

    #[inline]
    fn note_taker(&mut self, Candidate { cell, digit }: Candidate) {
        self.taken_by[cell.index()][digit.index()] = self.moves.len() as u32 - 1;
        self.losses += 1;
        self.budget.spend(1);
    }

    fn check_cell(&mut self, cell: Cell) {
        let digits = self.now.of(cell);
        if digits.is_empty() {
            self.dead_end.get_or_insert(DeadEnd::Cell(cell));
        } else if let Some(digit) = digits.only()
            && (self.means > Means::Links || self.start.of(cell).len() == 2)
        {
            self.singles.push_back((Candidate { cell, digit }, Why::LastInCell));
        }
        self.wake_clues(cell);
    }

    fn check_houses(&mut self, cell: Cell, digit: Digit, holder: Option<Cell>) {
        for house in self.start.layout().houses_of(cell) {
            if holder.is_some_and(|holder| house.cells.contains(holder)) {
                continue;
            }
            let places = self.now.places_in(house, digit);
            if places.is_empty() {
                self.dead_end.get_or_insert(DeadEnd::House(*house, digit));
            } else if let Some(cell) = places.only()
                && (self.means != Means::Links || self.start.places_in(house, digit).len() == 2)
            {
                self.singles.push_back((Candidate { cell, digit }, Why::LastInHouse(house.id)));
            }
        }
    }

    #[inline]
    fn wake_clues(&mut self, cell: Cell) {
        for &clue in &self.clues_by_cell[cell.index()] {
            if self.means >= Means::Singles && !std::mem::replace(&mut self.is_stale[clue], true) {
                self.stale.push_back(clue);
            }
        }
    }
}

/// The patterns that are small enough to be seen under a supposition.
pub(super) fn pattern(position: &Candidates, goal: Goal) -> Option<Step> {
    locked::find(position, goal)
        .or_else(|| subsets::naked(position, 2, goal))
        .or_else(|| subsets::hidden(position, 2, goal))
        .or_else(|| fish::find(position, 2, goal))
}

impl Outline {
    /// Works back from a trial's dead end, if it has one, to the supposition that is move `first`.
    /// A clue is taken to rest on all that its cells have lost, which may be more than it needs.
    pub fn of(trial: &Trial, first: usize) -> Option<Self> {
        let (dead_end, layout) = (trial.dead_end?, trial.start.layout());
        let mut is_needed = vec![false; trial.moves.len()];
        let cite = |is_needed: &mut [bool], cells: CellSet, digits: DigitSet, before: usize| {
            for cell in cells {
                for digit in (trial.start.of(cell) - trial.now.of(cell)) & digits {
                    let taker = trial.taker(Candidate { cell, digit });
                    is_needed[taker] |= taker < before;
                }
            }
        };
        let (cells, digits) = dead_end.options(trial.start);
        cite(&mut is_needed, cells, digits, trial.moves.len());
        for (index, made) in trial.moves.iter().enumerate().skip(first).rev() {
            if !is_needed[index] {
                continue;
            }
            let Candidate { cell, digit } = made.candidate;
            let (cells, digits) = match &made.why {
                Why::Supposed | Why::Denied => continue,
                Why::LastInCell => (cell.into(), layout.digits()),
                Why::LastInHouse(id) => (layout.houses()[*id].cells, digit.into()),
                Why::Clue(clue) => (trial.watch.scopes()[*clue], layout.digits()),
                Why::Pattern(_, grounds) => **grounds,
                Why::Refuted(inner) => {
                    inner.premises.iter().for_each(|&premise| is_needed[premise] = true);
                    continue;
                }
            };
            cite(&mut is_needed, cells, digits, made.found_after);
        }

        let later = trial.moves.iter().zip(&is_needed).skip(first + 1);
        let needed: Vec<_> =
            later.filter_map(|(made, is_needed)| is_needed.then_some(made)).collect();
        let drafts = needed.chunk_by(|a, b| a.found_after == b.found_after).map(|moves| Draft {
            candidates: moves.iter().map(|made| made.candidate).collect(),
            why: moves[0].why.clone(),
        });
        Some(Self {
            supposed: trial.moves[first].candidate,
            drafts: drafts.collect(),
            dead_end,
            premises: (0..first).filter(|&index| is_needed[index]).collect(),
        })
    }
}
