//! How hard a puzzle is.

use borsh::{BorshDeserialize, BorshSerialize};

use super::{Rating, Step, Technique, steps};
use crate::core::{Level, Puzzle};

/// What a puzzle gets if logic runs out of budget on it: about the top of the scale.
const BEYOND_THE_LADDER: Grade = Grade { rating: Rating::from_tenths(120), technique: None };

/// The hardest step that a puzzle needs, when the easiest step is always taken.
///
/// ```
/// # use sudoku_wasm::core::{Level, Size, generate, grade};
/// let grade = grade(&generate(Size::Nine, Level::Hard, 1)?);
/// assert_eq!(grade.level(), Level::Hard);
/// assert!((3.0..5.0).contains(&grade.rating()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Grade {
    rating: Rating,
    /// `None` where logic runs out.
    technique: Option<Technique>,
}

impl Grade {
    /// The level that the rating falls in. It is never Starter or Classic.
    ///
    /// ```
    /// # use sudoku_wasm::core::{Level, Size, generate, grade};
    /// assert_eq!(grade(&generate(Size::Four, Level::Classic, 1)?).level(), Level::Easy);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn level(&self) -> Level {
        self.rating.level()
    }

    /// The rating on Sudoku Explainer's scale, from 1.0. A puzzle that logic cannot finish within
    /// its budget rates 12 or more.
    ///
    /// ```
    /// # use sudoku_wasm::core::{Puzzle, grade};
    /// let grade = grade(&Puzzle::new("......4112......".parse()?)?);
    /// assert_eq!(grade.rating(), 1.2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rating(&self) -> f64 {
        self.rating.into()
    }

    /// The name of the step's technique, as in `Naked pair`.
    ///
    /// ```
    /// # use sudoku_wasm::core::{Puzzle, grade};
    /// let grade = grade(&Puzzle::new("......4112......".parse()?)?);
    /// assert_eq!(grade.technique(), "Hidden single");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn technique(&self) -> &'static str {
        self.technique.map_or("Beyond the limits of logic", Technique::name)
    }

    #[cfg(feature = "page")]
    pub(crate) fn hardest(&self) -> Option<Technique> {
        self.technique
    }
}

/// The name of the hardest step's technique.
#[cfg(feature = "page")]
impl From<Grade> for crate::words::Phrase {
    fn from(grade: Grade) -> Self {
        grade.technique.unwrap_or(Technique::WhatIf).into()
    }
}

/// Solves a puzzle as a person would, and rates it by its hardest step.
///
/// ```
/// use sudoku_wasm::core::{Level, Puzzle, grade};
///
/// let grade = grade(&Puzzle::new("......4112......".parse()?)?);
/// assert_eq!(grade.level(), Level::Easy);
/// assert_eq!((grade.rating(), grade.technique()), (1.2, "Hidden single"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn grade(puzzle: &Puzzle) -> Grade {
    hardest_of(&mut steps(puzzle), puzzle, BEYOND_THE_LADDER)
}

/// The level and the technique that [`grade`] gives, for the page, which shows no rating. It does
/// not work out nested suppositions, as those may take a minute and all have one name.
#[cfg(feature = "page")]
pub(crate) fn quick_grade(puzzle: &Puzzle) -> Grade {
    survey(puzzle).0
}

/// That grade, and every technique that is used on the way.
#[cfg(feature = "page")]
pub(crate) fn survey(puzzle: &Puzzle) -> (Grade, super::Techniques) {
    let nested = Grade { rating: Technique::WhatIf.rating(), technique: Some(Technique::WhatIf) };
    let mut used = Vec::new();
    let steps = super::ladder::unnested_steps(puzzle);
    let grade = hardest_of(&mut steps.inspect(|step| used.push(step.technique)), puzzle, nested);
    (grade, used.into_iter().chain(grade.technique).collect())
}

/// The grade of the hardest step, or else `unfinished` if the steps stop short.
fn hardest_of(steps: &mut dyn Iterator<Item = Step>, puzzle: &Puzzle, unfinished: Grade) -> Grade {
    let easiest = Technique::ALL[0];
    let mut hardest = Grade { rating: easiest.rating(), technique: Some(easiest) };
    let mut blanks = puzzle.givens().blanks().len();
    for step in steps {
        blanks -= usize::from(step.placement().is_some());
        if step.rating > hardest.rating {
            hardest = Grade { rating: step.rating, technique: Some(step.technique) };
        }
    }
    if blanks == 0 {
        return hardest;
    }
    Grade { rating: hardest.rating.max(unfinished.rating), ..unfinished }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::testing::puzzle;

    #[test]
    fn a_puzzle_that_logic_does_not_finish_says_so() {
        let puzzle = puzzle("......4112......");
        let grade = hardest_of(&mut steps(&puzzle).take(3), &puzzle, BEYOND_THE_LADDER);
        assert_eq!((grade.level(), grade.rating()), (Level::Extreme, 12.0));
        assert_eq!(grade.technique(), "Beyond the limits of logic");
    }
}
