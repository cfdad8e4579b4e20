//! Every kind of job.

use borsh::{BorshDeserialize, BorshSerialize};

use super::advice::{Advise, Refute};
use super::job::Job;
use crate::core::format::{self, Collection};
use crate::core::generate::Generator;
use crate::core::logic::{Techniques, quick_grade, survey};
use crate::core::practice::{Found, Search, puzzle_needing};
use crate::core::{
    Cell, GenerateError, Grade, Grid, Level, ParseError, Puzzle, PuzzleError, Size, Technique,
    Variant,
};

macro_rules! jobs {
    ($($Kind:ident),*) => {
        #[derive(BorshSerialize, BorshDeserialize)]
        #[allow(clippy::large_enum_variant, reason = "only a few jobs exist at once")]
        pub(crate) enum AnyJob {
            $($Kind($Kind),)*
        }

        impl AnyJob {
            /// As [`Job::advance`], with the answer as bytes.
            pub fn advance(&mut self) -> Option<Vec<u8>> {
                match self {
                    $(Self::$Kind(job) => Some(borsh::to_vec(&job.advance()?).unwrap_or_default()),)*
                }
            }
        }

        $(impl From<$Kind> for AnyJob {
            fn from(job: $Kind) -> Self {
                Self::$Kind(job)
            }
        })*
    };
}

jobs!(Generate, SetPuzzle, Search, Rate, Prove, Advise, Refute, Read, Review, Diagnose);

impl AnyJob {
    pub fn finish(mut self) -> Vec<u8> {
        loop {
            if let Some(answer) = self.advance() {
                return answer;
            }
        }
    }
}

/// Makes a puzzle.
#[derive(BorshSerialize, BorshDeserialize)]
pub(crate) struct Generate {
    variant: Variant,
    size: Size,
    level: Level,
    seed: u32,
    #[borsh(skip)]
    generator: Option<Box<Generator>>,
}

impl Generate {
    pub fn new(variant: Variant, size: Size, level: Level, seed: u32) -> Self {
        Self { variant, size, level, seed, generator: None }
    }

    fn slice(&mut self) -> Result<Option<Puzzle>, GenerateError> {
        let Self { variant, size, level, seed, .. } = *self;
        match &mut self.generator {
            Some(generator) => generator.advance(),
            none => none.insert(Generator::new(variant, size, level, seed)?.into()).advance(),
        }
    }
}

impl Job for Generate {
    type Answer = Result<Puzzle, GenerateError>;

    fn advance(&mut self) -> Option<Self::Answer> {
        self.slice().transpose()
    }
}

/// Makes a puzzle whose hardest step is a technique.
#[derive(BorshSerialize, BorshDeserialize)]
pub(crate) struct SetPuzzle {
    technique: Technique,
    seed: u32,
    tries_left: u32,
}

impl SetPuzzle {
    pub fn new(technique: Technique, seed: u32) -> Self {
        Self { technique, seed, tries_left: 64 }
    }
}

impl Job for SetPuzzle {
    type Answer = Option<Box<(Puzzle, Grade)>>;

    fn advance(&mut self) -> Option<Self::Answer> {
        self.tries_left -= 1;
        let made = puzzle_needing(self.technique, self.seed.wrapping_add(self.tries_left));
        (made.is_some() || self.tries_left == 0).then(|| made.map(Box::new))
    }
}

/// Finds a position to practise on.
impl Job for Search {
    type Answer = Option<Box<Found>>;

    fn advance(&mut self) -> Option<Self::Answer> {
        Some(Search::advance(self)?.map(Box::new))
    }
}

/// Proves that some givens are a puzzle.
#[derive(BorshSerialize, BorshDeserialize)]
pub(crate) struct Prove(pub Grid);

impl Job for Prove {
    type Answer = Result<Puzzle, PuzzleError>;

    fn advance(&mut self) -> Option<Self::Answer> {
        Some(Puzzle::new(self.0.clone()))
    }
}

/// Finds the puzzles in a file.
#[derive(BorshSerialize, BorshDeserialize)]
pub(crate) struct Read(pub Vec<u8>);

impl Job for Read {
    type Answer = Result<Collection, ParseError>;

    fn advance(&mut self) -> Option<Self::Answer> {
        Some(format::read(&self.0))
    }
}

/// Examines some givens as they are and, if they `may_turn`, in upright boxes too.
#[derive(BorshSerialize, BorshDeserialize)]
pub(crate) struct Review {
    pub grid: Grid,
    pub may_turn: bool,
}

pub(crate) type Graded = (Puzzle, Option<Grade>);

#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Readings {
    pub as_given: Result<Graded, PuzzleError>,
    pub upright: Option<Graded>,
}

impl Job for Review {
    type Answer = Readings;

    fn advance(&mut self) -> Option<Readings> {
        let upright = self.may_turn.then(|| examine(self.grid.turned_upright()?).ok());
        Some(Readings { as_given: examine(self.grid.clone()), upright: upright.flatten() })
    }
}

/// Finds the cells to mark in givens that are no puzzle. If the search gives up, there are none.
#[derive(BorshSerialize, BorshDeserialize)]
pub(crate) enum Diagnose {
    Suspects(Grid),
    UndecidedCells(Grid),
}

impl Job for Diagnose {
    type Answer = Vec<Cell>;

    fn advance(&mut self) -> Option<Vec<Cell>> {
        let cells = match self {
            Self::Suspects(grid) => grid.suspects(),
            Self::UndecidedCells(grid) => grid.undecided_cells(),
        };
        Some(cells.unwrap_or_default().iter().collect())
    }
}

/// Grades a puzzle that is proven already, and finds the techniques that it needs.
#[derive(BorshSerialize, BorshDeserialize)]
pub(crate) struct Rate(pub Puzzle);

impl Job for Rate {
    type Answer = (Grade, Techniques);

    fn advance(&mut self) -> Option<Self::Answer> {
        Some(survey(&self.0))
    }
}

/// Proves that some givens are a puzzle, and grades it.
fn examine(givens: Grid) -> Result<Graded, PuzzleError> {
    let puzzle = Puzzle::new(givens)?;
    let grade = rate(&puzzle);
    Ok((puzzle, grade))
}

/// A puzzle that is as drawn has no grade, as logic knows only part of its rules.
pub(crate) fn rate(puzzle: &Puzzle) -> Option<Grade> {
    (!puzzle.layout().is_as_drawn()).then(|| quick_grade(puzzle))
}
