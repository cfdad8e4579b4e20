//! A puzzle's solution, a reasoned step at a time.

use std::fmt;

use super::logic::{self, Candidates};
use super::{Candidate, Position, Puzzle, Technique, lesson};

/// Solves a puzzle as a person would, always taking the easiest step.
///
/// The steps are found one at a time, as they are asked for. They stop short of the solution only
/// if logic runs out of budget, as it may on a large board or under very hard rules.
///
/// ```
/// use sudoku_wasm::core::{Puzzle, explain};
///
/// let puzzle = Puzzle::new("......4112......".parse()?)?;
/// assert_eq!(explain(&puzzle).filter_map(|step| step.placement()).count(), 12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn explain(puzzle: &Puzzle) -> impl Iterator<Item = Step> + use<> {
    let mut candidates = Candidates::new(puzzle.givens());
    logic::steps(puzzle).map(move |deduction| Step::taken(deduction, &mut candidates))
}

/// The shortest reason that logic finds, from the givens, why a cell cannot hold a value.
///
/// There is none if the value is right, if it or the cell is not of this board, or if logic runs
/// out of budget.
///
/// ```
/// use sudoku_wasm::core::{Position, Puzzle, why_not};
///
/// let puzzle = Puzzle::new("......4112......".parse()?)?;
/// let corner = Position { row: 0, column: 0 };
///
/// assert_eq!(
///     why_not(&puzzle, corner, 1).expect("1 is wrong").to_string(),
///     "Row 1, column 1 cannot be 1, because of the 1 in row 3, column 1."
/// );
/// assert_eq!(why_not(&puzzle, corner, 4), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn why_not(puzzle: &Puzzle, Position { row, column }: Position, value: u8) -> Option<Step> {
    let cell = puzzle.layout().cell_at(row, column)?;
    let wrong = puzzle.layout().digits() - puzzle.solution()[cell]?.into();
    let digit = wrong.iter().find(|digit| digit.value() == value)?;
    let before = Candidates::new(puzzle.givens());
    Some(Step { deduction: logic::why_not(&before, Candidate { cell, digit })?, before })
}

/// One deduction, which places a digit or else rules out candidates: digits that an empty cell
/// could still have taken. It displays as its explanation in English, whose wording may change.
///
/// ```
/// use sudoku_wasm::core::{Position, Puzzle, Technique, explain};
///
/// let puzzle = Puzzle::new("412323411234341.".parse()?)?;
/// let step = explain(&puzzle).next().expect("a cell is empty");
///
/// assert_eq!((step.technique(), step.rating()), (Technique::LastCell, 1.0));
/// assert_eq!(step.placement(), Some((Position { row: 3, column: 3 }, 2)));
/// assert_eq!(step.removals().count(), 0);
/// assert_eq!(
///     step.to_string(),
///     "Row 4 has one empty cell, and only 2 is missing. So 2 goes in row 4, column 4."
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Step {
    pub(crate) deduction: logic::Step,
    pub(crate) before: Candidates,
}

impl Step {
    /// The way of reasoning that it uses.
    ///
    /// ```
    /// # use sudoku_wasm::core::{Puzzle, Technique, explain};
    /// let puzzle = Puzzle::new("412323411234341.".parse()?)?;
    /// let step = explain(&puzzle).next().expect("a cell is empty");
    /// assert_eq!(step.technique(), Technique::LastCell);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn technique(&self) -> Technique {
        self.deduction.technique
    }

    /// How hard it is, on the scale of [`Grade::rating`](super::Grade::rating).
    ///
    /// ```
    /// # use sudoku_wasm::core::{Puzzle, explain};
    /// let puzzle = Puzzle::new("412323411234341.".parse()?)?;
    /// let step = explain(&puzzle).next().expect("a cell is empty");
    /// assert_eq!(step.rating(), 1.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rating(&self) -> f64 {
        self.deduction.rating.into()
    }

    /// The cell that it fills and the value that goes there, if it fills one.
    ///
    /// ```
    /// # use sudoku_wasm::core::{Position, Puzzle, explain};
    /// let puzzle = Puzzle::new("412323411234341.".parse()?)?;
    /// let step = explain(&puzzle).next().expect("a cell is empty");
    /// assert_eq!(step.placement(), Some((Position { row: 3, column: 3 }, 2)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn placement(&self) -> Option<(Position, u8)> {
        self.deduction.placement().map(|placed| self.locate(placed))
    }

    /// Each cell and value that it rules out. A step that fills a cell lists none.
    ///
    /// ```
    /// # use sudoku_wasm::core::{Level, Size, explain, generate};
    /// let puzzle = generate(Size::Nine, Level::Hard, 1)?;
    /// let step = explain(&puzzle).find(|step| step.placement().is_none()).expect("a removal");
    /// for (at, value) in step.removals() {
    ///     assert_ne!(puzzle.solution().rows()[at.row][at.column], value);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn removals(&self) -> impl Iterator<Item = (Position, u8)> {
        self.deduction.removals().iter().map(|&gone| self.locate(gone))
    }

    /// The cell and value that it tries, if it works by showing that those lead to a dead end.
    ///
    /// ```
    /// # use sudoku_wasm::core::{Level, Size, explain, generate};
    /// let puzzle = generate(Size::Nine, Level::Extreme, 1)?;
    /// let step = explain(&puzzle).find(|step| step.supposition().is_some()).expect("a proof");
    /// assert!(step.removals().eq(step.supposition()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn supposition(&self) -> Option<(Position, u8)> {
        self.deduction.proof().map(|proof| self.locate(proof.supposed))
    }

    /// What follows from its [supposition](Self::supposition), until a cell has no candidate or a
    /// house has no place for a digit. These steps may suppose things in their turn.
    ///
    /// ```
    /// # use sudoku_wasm::core::{Level, Size, explain, generate};
    /// for step in explain(&generate(Size::Nine, Level::Extreme, 1)?) {
    ///     assert_eq!(step.consequences().count() > 0, step.supposition().is_some());
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn consequences(&self) -> impl Iterator<Item = Self> {
        self.deduction.proof().into_iter().flat_map(|proof| {
            let mut position = self.before.supposing(proof.supposed);
            proof.steps.iter().map(move |step| Self::taken(step.clone(), &mut position))
        })
    }

    /// Takes a step from a position.
    fn taken(deduction: logic::Step, position: &mut Candidates) -> Self {
        let before = position.clone();
        position.apply(&deduction);
        Self { deduction, before }
    }

    fn locate(&self, Candidate { cell, digit }: Candidate) -> (Position, u8) {
        (self.before.layout().position(cell), digit.value())
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        lesson::summary(&self.deduction, &self.before).fmt(f)
    }
}

impl fmt::Debug for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Step({}: {self})", self.technique())
    }
}
