//! Whether a whole grid keeps its rules.

use borsh::{BorshDeserialize, BorshSerialize};

use crate::core::rules::Scope;
use crate::core::{BrokenClue, Digit, Grid, Position, Refusal};
use crate::words::{Phrase, error_in_english, say};

/// Digits that break a rule together, such as two alike in one row.
///
/// ```
/// use sudoku_wasm::core::{Puzzle, PuzzleError};
///
/// let Err(PuzzleError::Clash(clash)) = Puzzle::new("1..1............".parse()?) else {
///     panic!("the top row has two 1s");
/// };
/// assert_eq!(clash.positions().map(|at| at.column), [0, 3]);
/// # Ok::<(), sudoku_wasm::core::LineError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Clash {
    /// The digit at `first`, and why it would be refused there.
    digit: Digit,
    refusal: Refusal,
    first: Position,
    second: Position,
}

impl Clash {
    /// The two cells, in reading order. Of a cage with a wrong sum, they are the first and the last
    /// that hold a digit.
    ///
    /// ```
    /// # use sudoku_wasm::core::{Puzzle, PuzzleError};
    /// let Err(PuzzleError::Clash(clash)) = Puzzle::new("2...........2...".parse()?) else {
    ///     panic!("the first column has two 2s");
    /// };
    /// assert_eq!(clash.positions().map(|at| at.row), [0, 3]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn positions(&self) -> [Position; 2] {
        [self.first, self.second]
    }

    /// Whether it is a cage with a wrong sum, which more cells in the cage could mend.
    #[cfg(feature = "page")]
    pub(crate) fn is_of_a_sum(&self) -> bool {
        matches!(self.refusal, Refusal::CageSum(..))
    }
}

impl From<&Clash> for Phrase {
    fn from(&Clash { digit, refusal, first, second }: &Clash) -> Self {
        let place = match refusal {
            Refusal::CageSum(at, sum) => return say!(clash_sum, at, sum),
            Refusal::OutOfOrder(_) => return say!(clash_order, first, second),
            Refusal::Clue(BrokenClue { kind, size, .. }) => {
                return say!(
                    clash_clue,
                    at = first,
                    title = (kind.title)(),
                    rule = (kind.rule)(Scope::any(size))
                );
            }
            Refusal::InRow(_) => "row",
            Refusal::InColumn(_) => "column",
            Refusal::InZone(_) => "zone",
            Refusal::InDiagonal(_) => "diagonal",
            Refusal::InCage(_) => "cage",
            Refusal::KnightsMove(_) => "knight",
            _ => "box",
        };
        say!(clash, digit, place = Self::verbatim(place), first, second)
    }
}

error_in_english!(Clash);

impl Grid {
    /// Whether every cell is filled, every row, column and box holds each digit once, and any
    /// extra rules are kept. A puzzle whose line has its setter's answer is solved by that alone.
    ///
    /// ```
    /// use sudoku_wasm::core::Grid;
    ///
    /// assert!("1342421321343421".parse::<Grid>()?.is_solved());
    /// assert!(!"134242132134342.".parse::<Grid>()?.is_solved());
    /// assert!(!"1342421321343421~diagonal".parse::<Grid>()?.is_solved());
    /// # Ok::<(), sudoku_wasm::core::LineError>(())
    /// ```
    pub fn is_solved(&self) -> bool {
        let is_answer = |answer: &[Digit]| self.values().iter().flatten().eq(answer);
        self.values().iter().all(Option::is_some)
            && self.layout().rules().answer().is_none_or(is_answer)
            && self.clash().is_none()
    }

    /// The first clash in reading order.
    pub(crate) fn clash(&self) -> Option<Clash> {
        let layout = self.layout();
        layout.cells().iter().find_map(|cell| {
            let digit = self[cell]?;
            let refusal = self.check_placement(cell, digit).err()?;
            let other = self.in_the_way(refusal).iter().last().unwrap_or(cell);
            let [first, second] = [cell, other].map(|cell| layout.position(cell));
            Some(Clash { digit, refusal, first, second })
        })
    }
}
