//! The jobs that reason about a game in progress.

use borsh::{BorshDeserialize, BorshSerialize};

use super::job::Job;
use crate::core::logic::{self, Candidates, Step};
use crate::core::{Candidate, Cell, DigitSet, Game, Grid};

/// What logic may rely on, and what the player has done besides.
#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Situation {
    grid: Grid,
    /// What logic itself has shown to be false.
    proven: Vec<Candidate>,
    /// What the player's notes show as false. It is never trusted: it only says which steps are
    /// no news.
    gone: Vec<Candidate>,
}

impl Situation {
    /// The game's board, without its wrong entries.
    pub fn of(game: &Game, is_automatic: bool) -> Self {
        let (board, mut grid) = (game.board(), game.grid().clone());
        game.wrong_cells().iter().for_each(|cell| grid[cell] = None);
        let list = |digits: &dyn Fn(Cell) -> DigitSet| {
            let of = |cell| digits(cell).iter().map(move |digit| Candidate { cell, digit });
            grid.blanks().iter().flat_map(of).collect()
        };
        let notes = |cell| board.shown_notes(cell, is_automatic);
        let has_answer =
            |cell| game.puzzle().solution()[cell].is_some_and(|it| notes(cell).contains(it));
        let is_fully_noted = grid.blanks().iter().all(has_answer);
        let open = Candidates::new(&grid);
        // Partial notes say nothing by what they lack, unless an extra rule refuses it.
        let gone = |cell| match notes(cell) {
            notes if is_fully_noted => open.of(cell) - notes,
            notes if notes.is_empty() => board.struck_out(cell),
            notes => board.struck_out(cell) | (open.of(cell) - grid.allowed_in(cell) - notes),
        };
        Self { proven: list(&|cell| board.ruled_out(cell)), gone: list(&gone), grid }
    }

    /// The game's board with a candidate left open, though the player has filled its cell or a hint
    /// has ruled it out.
    pub fn questioning(game: &Game, doubted: Candidate) -> Self {
        let mut situation = Self::of(game, false);
        situation.grid[doubted.cell] = game.puzzle().givens()[doubted.cell];
        situation.proven.retain(|&candidate| candidate != doubted);
        situation
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn candidates(&self) -> Candidates {
        let mut candidates = Candidates::new(&self.grid);
        self.proven.iter().for_each(|&candidate| candidates.remove(candidate));
        candidates
    }

    /// Whether the step does anything that the player has not.
    pub fn is_news(&self, step: &Step) -> bool {
        let is_gone = |candidate| self.gone.contains(candidate);
        step.placement().is_some() || !step.removals().iter().all(is_gone)
    }

    /// The quick steps that the next digit needs. If they lead to none, it is all that there are.
    pub fn way_to_a_digit(&self) -> Vec<Step> {
        let (mut candidates, mut steps) = (self.candidates(), Vec::new());
        while let Some(step) = logic::quick_step(&candidates) {
            candidates.apply(&step);
            let is_digit = step.placement().is_some();
            steps.push(step);
            if is_digit {
                return logic::route::needed(steps, self.grid.layout());
            }
        }
        steps
    }
}

/// Finds steps: those up to the first that is news to the player, or all that are left.
///
/// It answers with a [`Leg`] after each piece of slow work, so that the page can show progress.
#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Advise {
    situation: Situation,
    solution: Grid,
    goes_to_the_end: bool,
    /// How many rounds of the search for the next step have found none.
    round: u32,
}

/// Some steps, and the job that goes on from them unless the search is over.
#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Leg {
    pub steps: Vec<Step>,
    pub rest: Option<Box<Advise>>,
}

impl Advise {
    pub fn up_to_news(situation: Situation, game: &Game) -> Self {
        let solution = game.puzzle().solution().clone();
        Self { situation, solution, goes_to_the_end: false, round: 0 }
    }

    pub fn to_the_end(situation: Situation, game: &Game) -> Self {
        Self { goes_to_the_end: true, ..Self::up_to_news(situation, game) }
    }

    /// How much is done, and out of how much: the cells filled, or else the rounds begun.
    pub fn progress(&self) -> (usize, usize) {
        let grid = &self.situation.grid;
        match self.goes_to_the_end {
            true => (grid.filled().len(), grid.layout().cells().len()),
            false => (self.round as usize + 1, logic::ROUNDS as usize + 1),
        }
    }

    fn leg(&self, steps: Vec<Step>, goes_on: bool) -> Leg {
        Leg { steps, rest: goes_on.then(|| self.clone().into()) }
    }
}

impl Job for Advise {
    type Answer = Leg;

    fn advance(&mut self) -> Option<Leg> {
        let (mut position, mut steps) = (self.situation.candidates(), Vec::new());
        while let Some(step) = logic::step_in_round(&position, &self.solution, self.round) {
            let is_enough = !self.goes_to_the_end && self.situation.is_news(&step);
            let was_slow = step.proof().is_some();
            position.apply(&step);
            self.situation.grid.clone_from(position.grid());
            self.situation.proven.extend(step.removals());
            self.round = 0;
            steps.push(step);
            if is_enough || was_slow {
                return Some(self.leg(steps, !is_enough));
            }
        }
        self.round += 1;
        Some(self.leg(steps, self.round < logic::ROUNDS && !position.blanks().is_empty()))
    }
}

/// Finds the shortest reason against a wrong candidate.
#[derive(BorshSerialize, BorshDeserialize)]
pub(crate) struct Refute(pub Situation, pub Candidate);

impl Job for Refute {
    type Answer = Option<Box<Step>>;

    fn advance(&mut self) -> Option<Self::Answer> {
        Some(logic::why_not(&self.0.candidates(), self.1).map(Box::new))
    }
}
