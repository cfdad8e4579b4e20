//! Givens that are proven to have one solution.

use borsh::{BorshDeserialize, BorshSerialize};

use super::search::{Solutions, Solver};
use super::{Clash, Grid, Layout, Size, Undecided};
use crate::words::{Phrase, error_in_english, say};

/// Givens with exactly one solution.
///
/// ```
/// use sudoku_wasm::core::{Puzzle, PuzzleError};
///
/// let puzzle = Puzzle::new("......4112......".parse()?)?;
/// assert_eq!(puzzle.solution().to_string(), "4123234112343412");
///
/// let too_few = Puzzle::new("1...............".parse()?);
/// assert_eq!(too_few, Err(PuzzleError::SeveralSolutions));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Puzzle {
    givens: Grid,
    solution: Grid,
}

/// Why some givens are not a puzzle.
///
/// ```
/// # use sudoku_wasm::core::{Puzzle, PuzzleError};
/// let error = Puzzle::new("12.....3...4.1..".parse()?).unwrap_err();
/// assert_eq!(error, PuzzleError::NoSolution);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
#[non_exhaustive]
pub enum PuzzleError {
    /// Two givens break a rule.
    Clash(Clash),
    /// No givens clash, yet the grid cannot be finished.
    NoSolution,
    /// The grid can be finished in more than one way.
    SeveralSolutions,
    /// The search ran out of budget.
    Undecided(Undecided),
}

impl From<Clash> for PuzzleError {
    fn from(clash: Clash) -> Self {
        Self::Clash(clash)
    }
}

impl From<Undecided> for PuzzleError {
    fn from(undecided: Undecided) -> Self {
        Self::Undecided(undecided)
    }
}

impl From<&PuzzleError> for Phrase {
    fn from(error: &PuzzleError) -> Self {
        match error {
            PuzzleError::Clash(clash) => clash.into(),
            PuzzleError::NoSolution => say!(no_solution),
            PuzzleError::SeveralSolutions => say!(several_solutions),
            PuzzleError::Undecided(undecided) => undecided.into(),
        }
    }
}

error_in_english!(PuzzleError);

impl Puzzle {
    /// Checks that the givens have exactly one solution.
    ///
    /// ```
    /// # use sudoku_wasm::core::Puzzle;
    /// assert!(Puzzle::new("......4112......".parse()?).is_ok());
    /// assert!(Puzzle::new("......41........".parse()?).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A [`PuzzleError`] that says why they do not, or that the search could not tell.
    pub fn new(givens: Grid) -> Result<Self, PuzzleError> {
        Self::within(givens, u32::MAX)
    }

    /// As [`Self::new`], but undecided after `effort` branchings of the search.
    pub(crate) fn within(givens: Grid, effort: u32) -> Result<Self, PuzzleError> {
        Self::by(&Solver::of(givens.layout()), givens, effort)
    }

    /// The same, by a solver that is set up for their layout.
    pub(crate) fn by(solver: &Solver, givens: Grid, effort: u32) -> Result<Self, PuzzleError> {
        match solver.solutions(&givens, effort)? {
            // The rules judge it for themselves, so a fault in a solver cannot deal a false puzzle.
            Solutions::One(solution) if solution.is_solved() => Ok(Self { givens, solution }),
            Solutions::One(_) => Err(PuzzleError::NoSolution),
            Solutions::Several => Err(PuzzleError::SeveralSolutions),
            Solutions::None => Err(givens.clash().map_or(PuzzleError::NoSolution, Into::into)),
        }
    }

    /// A puzzle that was checked before it was saved, as some take seconds to check. The solution
    /// is its cells alone, and has to keep the givens and the rules.
    #[cfg(feature = "page")]
    pub(crate) fn proven_earlier(givens: Grid, solution: &str) -> Option<Self> {
        let cells = solution.parse::<Grid>().ok().filter(|cells| cells.size() == givens.size())?;
        let solution = cells.under(givens.layout().clone());
        let keeps_givens = givens.filled().iter().all(|cell| solution[cell] == givens[cell]);
        (keeps_givens && solution.is_solved()).then_some(Self { givens, solution })
    }

    /// The starting grid.
    ///
    /// ```
    /// # use sudoku_wasm::core::Puzzle;
    /// let puzzle = Puzzle::new("......4112......".parse()?)?;
    /// assert_eq!(puzzle.givens().rows()[1], [0, 0, 4, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The one way to finish it.
    ///
    /// ```
    /// # use sudoku_wasm::core::Puzzle;
    /// let puzzle = Puzzle::new("......4112......".parse()?)?;
    /// assert_eq!(puzzle.solution().rows()[1], [2, 3, 4, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// True exactly where the starting grid has a value, a row at a time.
    ///
    /// ```
    /// # use sudoku_wasm::core::Puzzle;
    /// let puzzle = Puzzle::new("......4112......".parse()?)?;
    /// assert_eq!(puzzle.givens_mask()[1], [false, false, true, true]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn givens_mask(&self) -> Vec<Vec<bool>> {
        let mask = |row: &Vec<u8>| row.iter().map(|&value| value != 0).collect();
        self.givens.rows().iter().map(mask).collect()
    }

    pub(crate) fn size(&self) -> Size {
        self.givens.size()
    }

    pub(crate) fn layout(&self) -> &Layout {
        self.givens.layout()
    }
}
