//! Making puzzles.

mod board;
mod cages;
mod classic;
mod climb;
mod givens;
mod graded;
mod pairs;
mod spread;
mod starter;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod variant_tests;

use borsh::{BorshDeserialize, BorshSerialize};

use self::board::Board;
use self::graded::{Attempt, Progress};
use self::spread::Taste;
use super::{Level, Puzzle, Random, Size, Variant};
use crate::words::{Phrase, error_in_english, say};

/// Why no puzzle was made.
///
/// ```
/// # use sudoku_wasm::core::{GenerateError, Level, Size, generate};
/// let too_hard = generate(Size::Four, Level::Expert, 7);
/// assert!(matches!(too_hard, Err(GenerateError::LevelNotOffered(..))));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
#[non_exhaustive]
pub enum GenerateError {
    /// The level is not among the size's [levels](Size::levels).
    LevelNotOffered(Size, Level),
    /// The budget ran out before a puzzle of this level turned up. Another seed may do better.
    OutOfBudget(Size, Level),
    /// The level is not among the variant's [levels](Variant::levels) at this size.
    VariantNotOffered(Variant, Size, Level),
}

impl From<&GenerateError> for Phrase {
    fn from(error: &GenerateError) -> Self {
        match *error {
            GenerateError::LevelNotOffered(size, level) => say!(level_not_offered, size, level),
            GenerateError::OutOfBudget(size, level) => say!(out_of_budget, size, level),
            GenerateError::VariantNotOffered(variant, size, level) => {
                say!(variant_not_offered, name = variant.title(), size, level)
            }
        }
    }
}

error_in_english!(GenerateError);

impl GenerateError {
    /// Refuses what is not offered.
    pub(crate) fn check(variant: Variant, size: Size, level: Level) -> Result<(), Self> {
        match variant {
            _ if variant.levels(size).contains(&level) => Ok(()),
            Variant::Standard => Err(Self::LevelNotOffered(size, level)),
            _ => Err(Self::VariantNotOffered(variant, size, level)),
        }
    }
}

/// Makes a puzzle with exactly one solution, whose grade is the level asked for. Starter and
/// Classic puzzles are graded Easy.
///
/// A seed gives the same puzzle on every platform, but only within one release.
///
/// ```
/// # use sudoku_wasm::core::{Level, Size, generate};
/// let puzzle = generate(Size::Six, Level::Easy, 7)?;
/// assert_eq!(puzzle, generate(Size::Six, Level::Easy, 7)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// A [`GenerateError`] if the size does not offer the level, or the budget runs out.
pub fn generate(size: Size, level: Level, seed: u32) -> Result<Puzzle, GenerateError> {
    generate_variant(Variant::Standard, size, level, seed)
}

/// As [`generate`], with an extra rule that the puzzle cannot do without.
///
/// ```
/// use sudoku_wasm::core::{Level, Size, Variant, generate_variant, grade};
///
/// let killer = generate_variant(Variant::Killer, Size::Nine, Level::Hard, 7)?;
/// assert!(killer.givens().to_string().starts_with(&(".".repeat(81) + "~killer-")));
/// assert_eq!(grade(&killer).level(), Level::Hard);
/// # Ok::<(), sudoku_wasm::core::GenerateError>(())
/// ```
///
/// # Errors
///
/// A [`GenerateError`] if the variant does not offer the level at this size, or the budget runs out.
pub fn generate_variant(
    variant: Variant,
    size: Size,
    level: Level,
    seed: u32,
) -> Result<Puzzle, GenerateError> {
    let mut generator = Generator::new(variant, size, level, seed)?;
    loop {
        if let Some(puzzle) = generator.advance()? {
            return Ok(puzzle);
        }
    }
}

/// Generation in short slices, so that a page without a worker can paint between them.
pub(crate) struct Generator {
    ingredients: Vec<Variant>,
    size: Size,
    level: Level,
    random: Random,
    taste: Taste,
    attempt: Option<Attempt>,
    slices_left: u32,
}

impl Generator {
    /// The budget: many times what the slowest seed of any size and level has needed.
    const SLICES: u32 = 5_000;
    /// After so many slices, a deal takes a puzzle whatever its hardest technique.
    const PATIENCE: u32 = 350;

    pub fn new(
        variant: Variant,
        size: Size,
        level: Level,
        seed: u32,
    ) -> Result<Self, GenerateError> {
        GenerateError::check(variant, size, level)?;
        let mut random = Random::from_seed(seed);
        let taste = Taste::draw(variant, level, &mut random);
        Ok(Self {
            ingredients: variant.ingredients(seed),
            size,
            level,
            random,
            taste,
            attempt: None,
            slices_left: Self::SLICES,
        })
    }

    /// Does a few milliseconds of work, and gives the puzzle once there is one.
    pub fn advance(&mut self) -> Result<Option<Puzzle>, GenerateError> {
        let out_of_budget = GenerateError::OutOfBudget(self.size, self.level);
        self.slices_left = self.slices_left.checked_sub(1).ok_or(out_of_budget)?;
        match self.level {
            Level::Starter => return Ok(starter::deal(self.size, &mut self.random)),
            Level::Classic => return Ok(classic::deal(self.size, &mut self.random)),
            _ => {}
        }
        if self.slices_left + Self::PATIENCE < Self::SLICES {
            self.taste = Taste::Any;
        }
        // From 9x9 up, the time to try a pair of givens grows about as the square of the cells.
        let mut work_left = (3_000_000 / self.size.cell_count().pow(2)).min(400);
        while work_left > 0 {
            let progress = match &mut self.attempt {
                Some(attempt) => attempt.advance(&mut self.taste, &mut self.random),
                None => Progress::Failed,
            };
            let work = match progress {
                Progress::Worked(work) => work,
                Progress::Made(puzzle) => return Ok(Some(puzzle)),
                Progress::Failed => {
                    self.attempt = self.new_attempt();
                    10
                }
            };
            work_left = work_left.saturating_sub(work);
        }
        Ok(None)
    }

    fn new_attempt(&mut self) -> Option<Attempt> {
        let Self { ref ingredients, size, level, taste, ref mut random, .. } = *self;
        let kept = self.attempt.take().map(Attempt::into_board).filter(|it| it.digs_left > 0);
        let mut board = kept.or_else(|| Board::draw(ingredients, size, level, random))?;
        board.digs_left -= 1;
        Attempt::new(board, level, taste, random)
    }
}
