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

    /// The steps that `find` gives, up to the first that is news to the player. Those before it
    /// are what it may rest on.
    pub fn up_to_news(&self, find: fn(&Candidates) -> Option<Step>) -> Option<Vec<Step>> {
        let (mut candidates, mut steps) = (self.candidates(), Vec::new());
        while !steps.last().is_some_and(|step| self.is_news(step)) {
            let step = find(&candidates)?;
            candidates.apply(&step);
            steps.push(step);
        }
        Some(steps)
    }
}

/// Finds the easiest step that is news to the player.
#[derive(BorshSerialize, BorshDeserialize)]
pub(crate) struct Advise(pub Situation);

impl Job for Advise {
    /// That step, after those that lead to it, unless logic has run out.
    type Answer = Option<Vec<Step>>;

    fn advance(&mut self) -> Option<Self::Answer> {
        Some(self.0.up_to_news(logic::next_step))
    }
}

/// Finds every step from here to the end, one in each slice.
#[derive(BorshSerialize, BorshDeserialize)]
pub(crate) struct Walk {
    start: Situation,
    steps: Vec<Step>,
}

impl Walk {
    pub fn from(start: Situation) -> Self {
        Self { start, steps: Vec::new() }
    }
}

impl Job for Walk {
    type Answer = Vec<Step>;

    fn advance(&mut self) -> Option<Self::Answer> {
        let mut candidates = self.start.candidates();
        self.steps.iter().for_each(|step| candidates.apply(step));
        let Some(step) = logic::next_step(&candidates) else {
            return Some(std::mem::take(&mut self.steps));
        };
        self.steps.push(step);
        None
    }
}
