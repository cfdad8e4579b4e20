//! A whole puzzle whose hardest step is a chosen technique.
//!
//! Dealing at random would never meet the rarer techniques. So it starts from a disguised position
//! of the bank, which needs the technique. It adds givens until no harder step is left, and then
//! takes away those that it can, so that the technique is not simply the first step.

use std::task::Poll;

use super::bank;
use super::disguise::disguised;
use crate::core::logic::{Assessment, Rating, Technique, Verdict, quick_grade, survey};
use crate::core::{Cell, CellSet, Grade, Grid, Level, Puzzle, Random};

/// The budget, in changes tried. Each takes about one grading.
const MOST_TRIES: usize = 1000;
/// A puzzle with no more givens than this, in a hundred cells, is left as it is.
const FEW_GIVENS: usize = 40;

pub(crate) struct Setter {
    technique: Technique,
    random: Random,
    tries: usize,
    draft: Option<(Puzzle, Grade)>,
    /// The cells where a given has yet to be added or, once the draft is right, taken away.
    untried: Vec<Cell>,
}

impl Setter {
    pub fn new(technique: Technique, seed: u32) -> Self {
        Self {
            technique,
            random: Random::from_seed(seed),
            tries: 0,
            draft: None,
            untried: Vec::new(),
        }
    }

    /// Tries one change. It ends with no puzzle if the budget runs out.
    pub fn advance(&mut self) -> Poll<Option<(Puzzle, Grade)>> {
        self.tries += 1;
        let next = self.untried.pop().filter(|_| self.tries <= MOST_TRIES);
        match (self.draft.clone(), next) {
            (Some((puzzle, grade)), _) if self.is_right(grade) => {
                let (givens, cells) = (puzzle.givens().filled(), puzzle.layout().cells());
                let Some(cell) = next.filter(|_| 100 * givens.len() > FEW_GIVENS * cells.len())
                else {
                    return Poll::Ready(Some((puzzle, grade)));
                };
                self.take_away(cell, puzzle.givens().clone(), grade);
            }
            _ if self.tries > MOST_TRIES => return Poll::Ready(None),
            (Some((puzzle, _)), Some(cell)) => {
                let mut givens = puzzle.givens().clone();
                givens[cell] = puzzle.solution()[cell];
                self.adopt(givens);
            }
            _ => self.begin(),
        }
        Poll::Pending
    }

    fn is_right(&self, grade: Grade) -> bool {
        grade.hardest() == Some(self.technique)
    }

    fn begin(&mut self) {
        let mut positions = bank::positions(self.technique);
        self.random.shuffle(&mut positions);
        self.draft = None;
        if let Some(position) = positions.first().and_then(|it| disguised(it, &mut self.random)) {
            self.queue(position.blanks());
            self.adopt(position.grid().clone());
        }
    }

    /// Makes the givens the draft, if they still need the technique.
    fn adopt(&mut self, givens: Grid) {
        let Ok(puzzle) = Puzzle::new(givens) else { return };
        let (grade, needs) = survey(&puzzle);
        if self.is_right(grade) {
            self.queue(puzzle.givens().filled());
        }
        if needs.contains(self.technique) {
            self.draft = Some((puzzle, grade));
        }
    }

    fn take_away(&mut self, cell: Cell, mut givens: Grid, before: Grade) {
        givens[cell] = None;
        let Ok(puzzle) = Puzzle::new(givens) else { return };
        if is_within(&puzzle, before.level()) {
            let grade = quick_grade(&puzzle);
            if self.is_right(grade) {
                self.draft = Some((puzzle, grade));
            }
        }
    }

    fn queue(&mut self, cells: CellSet) {
        self.untried = cells.iter().collect();
        self.random.shuffle(&mut self.untried);
    }
}

/// It spares the grading of a puzzle that is far too hard, which is slow.
fn is_within(puzzle: &Puzzle, level: Level) -> bool {
    let mut assessment = Assessment::new(puzzle.givens(), Rating::top_of(level));
    std::iter::repeat_with(|| assessment.advance()).flatten().next() != Some(Verdict::Stuck)
}
