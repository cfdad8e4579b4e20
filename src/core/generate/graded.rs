//! Puzzles of a chosen level.
//!
//! An attempt takes a complete grid's givens away in symmetric pairs, for as long as a cheap proof
//! shows that the solution stays unique. If that leaves the puzzle too easy, it goes on with the
//! pairs that the cheap proof could not decide and then with clues, and assesses the level after each.
//! For an Extreme puzzle it swaps pairs instead: see [`Climb`].

use super::board::{self, Board};
use super::cages::allow_a_swap;
use super::climb::Climb;
use super::givens::{Aim, is_drawn};
use super::pairs::shuffled_pairs;
use super::spread::{Lot, Taste, is_rated};
use crate::core::logic::{Assessment, Rating, Technique, Verdict, is_carried, steps};
use crate::core::rules::Clue;
use crate::core::rules::sketch::turned;
use crate::core::search::{self, Solutions};
use crate::core::{Candidate, CellSet, Grid, Layout, Level, Puzzle, Random};

/// What a call of [`Attempt::advance`] came to.
#[expect(clippy::large_enum_variant, reason = "it is only ever returned")]
pub(super) enum Progress {
    /// Work was done, about as much as it takes to try this many pairs.
    Worked(usize),
    Made(Puzzle),
    Failed,
}

/// One complete grid, on its way to being a puzzle.
pub(super) struct Attempt {
    level: Level,
    lot: Lot,
    ceiling: Rating,
    aim: Aim,
    board: Board,
    /// Has just the board's solution, unless it is on trial.
    givens: Grid,
    /// Pairs of givens that are yet to face the cheap proof, last first.
    untried: Vec<CellSet>,
    /// What the cheap proof could not spare, though a search might, last first.
    undecided: Vec<Prop>,
    trial: Option<Trial>,
    /// The rating of the givens and any technique that the assessment named, if they are of the
    /// level and have not been turned down.
    hardest: Option<(Rating, Option<Technique>)>,
    climb: Option<Climb>,
}

/// Something that a puzzle may be able to do without, by its cells.
enum Prop {
    Givens(CellSet),
    Clue(CellSet),
}

/// An assessment under way.
struct Trial {
    assessment: Assessment,
    /// What to go back to if the puzzle is too hard.
    before: Option<Grid>,
    /// The givens that were just taken from a puzzle that was of no use. If easier steps than the
    /// level's fill them in again, it is of no use still.
    taken: Option<CellSet>,
}

impl Attempt {
    pub fn new(board: Board, level: Level, taste: Taste, random: &mut Random) -> Option<Self> {
        let layout = board.solution.layout();
        let lot = Lot::draw(layout, random);
        let ceiling = taste.ceiling(level, random).unwrap_or_else(|| lot.ceiling(level));
        let aim = Aim::of(layout, level, ceiling);
        let untried = aim.first_givens(&board.solution, random)?;
        let drawn = layout.rules().clues().iter().filter(|clue| is_drawn(clue.kind));
        let is_first_twin = |cells: &CellSet| cells.iter().le(turned(*cells, layout.size()));
        let mut undecided: Vec<_> =
            drawn.map(Clue::cell_set).filter(is_first_twin).map(Prop::Clue).collect();
        random.shuffle(&mut undecided);
        undecided.truncate(aim.clues_tried);
        let mut attempt = Self {
            level,
            lot,
            ceiling,
            aim,
            givens: Grid::empty(layout.clone()),
            board,
            untried: Vec::new(),
            undecided,
            trial: None,
            hardest: None,
            climb: (level == Level::Extreme).then(Climb::default),
        };
        attempt.start_from(untried);
        (!allow_a_swap(&attempt.board.solution, attempt.givens.blanks())).then_some(attempt)
    }

    pub fn into_board(self) -> Board {
        self.board
    }

    pub fn advance(&mut self, taste: &mut Taste, random: &mut Random) -> Progress {
        if let Some(pair) = self.untried.pop() {
            self.take_cheaply(pair);
            return Progress::Worked(1);
        }
        if self.trial.is_none() && self.climb.as_mut().is_some_and(|it| !it.visit(&self.givens)) {
            return self.make_harder(taste, random);
        }
        let Trial { assessment, before, taken } = self.trial.get_or_insert_with(|| Trial {
            assessment: Assessment::new(&self.givens, self.ceiling),
            before: None,
            taken: None,
        });
        if taken.is_some_and(|it| assessment.fills(it)) && assessment.level() < self.level {
            return self.make_harder(taste, random);
        }
        match assessment.advance() {
            None => return Progress::Worked(10),
            Some(Verdict::Solved(rating)) => {
                self.hardest =
                    (rating.level() == self.level).then(|| (rating, assessment.technique()));
            }
            Some(Verdict::Stuck) => match before.take() {
                Some(givens) => self.givens = givens,
                None => return Progress::Failed,
            },
        }
        self.make_harder(taste, random)
    }

    /// The puzzle, if it has the level and few enough givens, and is one that this deal keeps.
    fn finish(&mut self, taste: &mut Taste) -> Option<Puzzle> {
        let could_spare_more = matches!(self.undecided.last(), Some(Prop::Givens(_)));
        if could_spare_more && self.givens.filled().len() > self.aim.most {
            return None;
        }
        let (rating, technique) = self.hardest.take()?;
        if technique.is_some_and(|it| !taste.takes(it, rating)) {
            return None;
        }
        let puzzle = match self.givens.layout() == self.board.solution.layout() {
            true => Puzzle::by(self.board.solver(), self.givens.clone(), u32::MAX).ok()?,
            false => Puzzle::new(self.givens.clone()).ok()?,
        };
        let is_kept = match puzzle.layout().is_standard() {
            // An assessment takes Medium steps in bulk, and so cannot tell which was the hardest.
            true if self.level == Level::Medium => {
                self.lot.keeps(steps(&puzzle).map(|step| step.rating).max()?)
            }
            true => self.lot.keeps(rating),
            false => self.rests_on_its_rules(&puzzle, taste),
        };
        is_kept.then_some(puzzle)
    }

    /// Whether a variant needs its rules, they carry it, and its hardest step is to the deal's taste.
    fn rests_on_its_rules(&self, puzzle: &Puzzle, taste: &mut Taste) -> bool {
        let plain = self.givens.under(Layout::of(puzzle.size()));
        if search::count_solutions(&plain, 2) == Ok(1) {
            return false;
        }
        if !is_rated(self.level) {
            // An Easy killer has to be more than subtraction.
            let is_killer = !puzzle.layout().cages().is_empty();
            return !is_killer || steps(puzzle).any(|step| step.technique == Technique::UniqueSum);
        }
        let path: Vec<_> = steps(puzzle).collect();
        path.iter().rev().max_by_key(|step| step.rating).is_some_and(|hardest| {
            hardest.rating.level() == self.level
                && is_carried(&self.givens, &path)
                && taste.takes(hardest.technique, hardest.rating)
        })
    }

    /// Takes a pair away if that is cheap to justify. Up to 9x9 a search is the cheapest proof. On
    /// larger boards it would dig far past most levels, and logic stops at the right depth.
    fn take_cheaply(&mut self, pair: CellSet) {
        let layout = self.givens.layout();
        let is_searched =
            layout.side() <= 9 && (layout.is_standard() || self.level == Level::Extreme);
        if is_searched && self.level > Level::Easy {
            self.take_by_search(pair, Aim::EFFORT);
        } else if !layout.is_standard() && self.level > self.aim.start.level() {
            // Each is assessed as it goes, so that the digging stops where the level is met.
            self.undecided.push(Prop::Givens(pair));
        } else if self.givens.filled().len() >= self.aim.fewest + pair.len()
            && !self.take_by_logic(pair)
            && self.level > Level::Medium
        {
            self.undecided.push(Prop::Givens(pair));
        }
    }

    fn make_harder(&mut self, taste: &mut Taste, random: &mut Random) -> Progress {
        for tried in 1.. {
            if let Some(puzzle) = self.finish(taste) {
                return Progress::Made(puzzle);
            }
            let Some(prop) = self.undecided.pop() else { break };
            let before = self.givens.clone();
            let (is_taken, taken) = match prop {
                Prop::Givens(pair) => (self.take_for_trial(pair), Some(pair)),
                Prop::Clue(cells) => (self.drop_for_trial(cells).is_some(), None),
            };
            if is_taken {
                self.trial = Some(Trial {
                    assessment: Assessment::new(&self.givens, self.ceiling),
                    before: Some(before),
                    taken: taken.filter(|_| self.hardest.is_none()),
                });
                return Progress::Worked(tried);
            }
        }
        let size = self.givens.size();
        let swapped = self.climb.as_mut().and_then(|it| it.swap(&shuffled_pairs(size, random)));
        let Some(pairs) = swapped else { return Progress::Failed };
        self.start_from(pairs);
        Progress::Worked(10)
    }

    fn start_from(&mut self, pairs: Vec<CellSet>) {
        self.givens = Grid::empty(self.board.solution.layout().clone());
        pairs.iter().for_each(|&pair| self.put_back(pair));
        (self.untried, self.trial) = (pairs, None);
    }

    /// Takes a pair away, unless a search finds a second solution.
    fn take_for_trial(&mut self, pair: CellSet) -> bool {
        if let Some(effort) = self.aim.effort {
            return self.take_by_search(pair, effort);
        }
        pair.iter().for_each(|cell| self.givens[cell] = None);
        true
    }

    /// Does without a clue and its twin, unless a search finds a second solution.
    fn drop_for_trial(&mut self, cells: CellSet) -> Option<()> {
        let solution = self.board.solution.under(self.givens.layout().clone());
        let solution = solution.under(board::without(cells, &solution)?);
        if allow_a_swap(&solution, self.givens.blanks()) {
            return None;
        }
        let fewer = self.givens.under(solution.layout().clone());
        let is_unique =
            |effort| matches!(search::solutions_within(&fewer, effort), Ok(Solutions::One(_)));
        self.aim.effort.is_none_or(is_unique).then(|| self.givens = fewer)
    }

    /// Takes a pair away if the techniques that the digging starts with can fill it in again.
    fn take_by_logic(&mut self, pair: CellSet) -> bool {
        pair.iter().for_each(|cell| self.givens[cell] = None);
        let is_spare = Assessment::new(&self.givens, self.aim.start).fills(pair);
        if !is_spare {
            self.put_back(pair);
        }
        is_spare
    }

    /// Takes a pair away if a search finds that its cells can hold nothing else.
    fn take_by_search(&mut self, pair: CellSet, effort: u32) -> bool {
        let is_spare = pair.iter().all(|cell| {
            self.givens[cell].take().is_some_and(|digit| {
                let excluded = Candidate { cell, digit };
                self.board.solver().has_solution_without(&self.givens, excluded, effort)
                    == Ok(false)
            })
        });
        if !is_spare {
            self.put_back(pair);
        }
        is_spare
    }

    fn put_back(&mut self, pair: CellSet) {
        pair.iter().for_each(|cell| self.givens[cell] = self.board.solution[cell]);
    }
}
