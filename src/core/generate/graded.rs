//! Puzzles of a chosen level.
//!
//! An attempt draws a complete grid and takes givens away in symmetric pairs, for as long as a
//! cheap proof shows that the solution stays unique. If that leaves the puzzle too easy, it goes on
//! with the pairs that the cheap proof could not decide and then with clues, and assesses the level
//! after each.
//! For an Extreme puzzle it swaps pairs instead: see [`Climb`].

use super::board;
use super::climb::Climb;
use super::givens::{Aim, is_drawn};
use super::pairs::shuffled_pairs;
use super::spread::Lot;
use crate::core::logic::{Assessment, Rating, Technique, Verdict, is_carried, steps};
use crate::core::rules::Clue;
use crate::core::{Candidate, CellSet, Grid, Layout, Level, Puzzle, Random, search};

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
    shunned: Option<Technique>,
    ceiling: Rating,
    aim: Aim,
    solution: Grid,
    /// Always has just that solution.
    givens: Grid,
    /// Pairs of givens that are yet to face the cheap proof, last first.
    untried: Vec<CellSet>,
    /// What the cheap proof could not spare, though a search might, last first.
    undecided: Vec<Prop>,
    /// The assessment under way, and the givens to go back to if it finds the puzzle too hard.
    assessment: Option<(Assessment, Option<Grid>)>,
    /// The rating of the givens, if it is of the level and they have not been turned down.
    rating: Option<Rating>,
    climb: Option<Climb>,
}

/// Something that a puzzle may be able to do without.
enum Prop {
    Givens(CellSet),
    Clue(Clue),
}

impl Attempt {
    pub fn new(
        solution: Grid,
        level: Level,
        shunned: Option<Technique>,
        random: &mut Random,
    ) -> Option<Self> {
        let lot = Lot::draw(solution.layout(), random);
        let aim = Aim::of(solution.layout(), level, shunned);
        let untried = aim.first_givens(&solution, random)?;
        let drawn = solution.layout().rules().clues().iter().filter(|clue| is_drawn(clue.kind));
        let mut undecided: Vec<_> = drawn.cloned().map(Prop::Clue).collect();
        random.shuffle(&mut undecided);
        // Nothing in Expert is harder than chains, so no time need go into them if they are shunned.
        let ceiling = match shunned {
            Some(chain @ Technique::AlternatingChain) => {
                Rating::from_tenths(chain.rating().tenths() - 1)
            }
            _ => lot.ceiling(level),
        };
        let mut attempt = Self {
            level,
            lot,
            shunned,
            ceiling,
            aim,
            givens: Grid::empty(solution.layout().clone()),
            solution,
            untried: Vec::new(),
            undecided,
            assessment: None,
            rating: None,
            climb: (level == Level::Extreme).then(Climb::default),
        };
        attempt.start_from(untried);
        Some(attempt)
    }

    pub fn into_solution(self) -> Grid {
        self.solution
    }

    pub fn advance(&mut self, random: &mut Random) -> Progress {
        if let Some(pair) = self.untried.pop() {
            self.take_cheaply(pair);
            return Progress::Worked(1);
        }
        if self.assessment.is_none()
            && self.climb.as_mut().is_some_and(|it| !it.visit(&self.givens))
        {
            return self.make_harder(random);
        }
        let (assessment, before) = self
            .assessment
            .get_or_insert_with(|| (Assessment::new(&self.givens, self.ceiling), None));
        match assessment.advance() {
            None => return Progress::Worked(10),
            Some(Verdict::Solved(rating)) => {
                self.rating = Some(rating).filter(|it| it.level() == self.level);
            }
            Some(Verdict::Stuck) => match before.take() {
                Some(givens) => self.givens = givens,
                None => return Progress::Failed,
            },
        }
        self.make_harder(random)
    }

    /// The puzzle, if it has the level and few enough givens, its extra rules carry it, and its
    /// rating is one that this attempt keeps.
    fn finish(&mut self) -> Option<Puzzle> {
        let could_spare_more = matches!(self.undecided.last(), Some(Prop::Givens(_)));
        if could_spare_more && self.givens.filled().len() > self.aim.most {
            return None;
        }
        let assessed = self.rating.take()?;
        let puzzle = Puzzle::new(self.givens.clone()).ok()?;
        if !puzzle.layout().is_standard() {
            let plain = self.givens.under(Layout::of(puzzle.size()));
            let is_plain = search::count_solutions(&plain, 2) == Ok(1);
            let is_rated = (Level::Medium..=Level::Expert).contains(&self.level);
            let is_kept = || {
                let path: Vec<_> = steps(&puzzle).collect();
                is_carried(&self.givens, &path)
                    && path.iter().rev().max_by_key(|it| it.rating).map(|it| it.technique)
                        != self.shunned
            };
            return (!is_plain && (!is_rated || is_kept())).then_some(puzzle);
        }
        // An assessment takes Medium steps in bulk, and so cannot tell which was the hardest.
        let rating = match self.level {
            Level::Medium => steps(&puzzle).map(|step| step.rating).max()?,
            _ => assessed,
        };
        self.lot.keeps(rating).then_some(puzzle)
    }

    /// Takes a pair away if that is cheap to justify. Up to 9x9 a search is the cheapest proof. On
    /// larger boards it would dig far past most levels, and logic stops at the right depth.
    fn take_cheaply(&mut self, pair: CellSet) {
        let layout = self.givens.layout();
        let is_searched =
            layout.side() <= 9 && (layout.is_standard() || self.level == Level::Extreme);
        if is_searched && self.level > Level::Easy {
            self.take_by_search(pair);
        } else if !layout.is_standard() && self.level > self.aim.start {
            // Each is assessed as it goes, so that the digging stops where the level is met.
            self.undecided.push(Prop::Givens(pair));
        } else if self.givens.filled().len() >= self.aim.fewest + pair.len()
            && !self.take_by_logic(pair, self.aim.start)
            && self.level > Level::Medium
        {
            self.undecided.push(Prop::Givens(pair));
        }
    }

    fn make_harder(&mut self, random: &mut Random) -> Progress {
        for tried in 1.. {
            if let Some(puzzle) = self.finish() {
                return Progress::Made(puzzle);
            }
            let Some(prop) = self.undecided.pop() else { break };
            let before = self.givens.clone();
            let is_taken = match prop {
                Prop::Givens(pair) => self.take_by_search(pair),
                Prop::Clue(clue) => self.drop_by_search(&clue).is_some(),
            };
            if is_taken {
                let assessment = Assessment::new(&self.givens, self.ceiling);
                self.assessment = Some((assessment, Some(before)));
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
        self.givens = Grid::empty(self.solution.layout().clone());
        pairs.iter().for_each(|&pair| self.put_back(pair));
        (self.untried, self.assessment) = (pairs, None);
    }

    /// Does without a clue if a search finds no second solution.
    fn drop_by_search(&mut self, clue: &Clue) -> Option<()> {
        let fewer = board::without(clue, &self.solution.under(self.givens.layout().clone()))?;
        self.givens =
            Puzzle::within(self.givens.under(fewer), self.aim.effort).ok()?.givens().clone();
        Some(())
    }

    /// Takes a pair away if the techniques up to `ceiling` can fill it in again.
    fn take_by_logic(&mut self, pair: CellSet, ceiling: Level) -> bool {
        pair.iter().for_each(|cell| self.givens[cell] = None);
        let is_spare = Assessment::new(&self.givens, Rating::top_of(ceiling)).fills(pair);
        if !is_spare {
            self.put_back(pair);
        }
        is_spare
    }

    /// Takes a pair away if a search finds that its cells can hold nothing else.
    fn take_by_search(&mut self, pair: CellSet) -> bool {
        let is_spare = pair.iter().all(|cell| {
            self.givens[cell].take().is_some_and(|digit| {
                let excluded = Candidate { cell, digit };
                self.givens.allowed_in(cell) == digit.into()
                    || search::has_solution_without(&self.givens, excluded, self.aim.effort)
                        == Ok(false)
            })
        });
        if !is_spare {
            self.put_back(pair);
        }
        is_spare
    }

    fn put_back(&mut self, pair: CellSet) {
        pair.iter().for_each(|cell| self.givens[cell] = self.solution[cell]);
    }
}
