//! Positions from new puzzles. Clues depend on their digits, so disguises of one would soon recur.

use borsh::{BorshDeserialize, BorshSerialize};

use super::bank;
use super::exercise::Exercise;
use crate::core::generate::Generator;
use crate::core::lesson::Subject;
use crate::core::logic::{self, Candidates, Fact, Step, Technique};
use crate::core::{Grid, Level, Puzzle, Random, Size, Variant};

/// The puzzles that are dealt in search of one that has the subject.
const MOST_PUZZLES: u32 = 64;

/// Something to practise under the rules of a variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Drill {
    pub variant: Variant,
    pub subject: Subject,
}

/// An exercise as a worker sends it: a grid, the steps from there, and the one to find.
#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(crate) struct Found {
    grid: Grid,
    earlier: Vec<Step>,
    step: Step,
}

/// The search for a position, in short slices.
#[derive(BorshSerialize, BorshDeserialize)]
pub(crate) struct Search {
    drill: Drill,
    seed: u32,
    pub(super) puzzles_dealt: u32,
    #[borsh(skip)]
    generator: Option<Box<Generator>>,
}

impl Drill {
    /// The technique under the rules of one of its positions in the bank, if those have clues.
    pub fn of(technique: Technique, random: &mut Random) -> Option<Self> {
        let positions = bank::positions(technique);
        let rules = positions.get(random.below(positions.len()))?.layout().rules();
        let has_clues = rules.clues().iter().any(|clue| !clue.cells.is_empty());
        let variant = has_clues.then(|| rules.dealt_as())??;
        Some(Self { variant, subject: Subject::Technique(technique) })
    }

    pub fn search(self, seed: u32) -> Search {
        Search { drill: self, seed, puzzles_dealt: 0, generator: None }
    }

    /// Many ideas turn up in an Easy puzzle, which is the quickest to deal and to read.
    fn level(self, puzzles_dealt: u32) -> Level {
        match self.subject {
            Subject::Technique(technique) => technique.rating().level(),
            Subject::Idea(_) if puzzles_dealt == 0 => Level::Easy,
            Subject::Idea(_) => Level::Medium,
        }
    }

    /// The first step on the way through the puzzle that a hint would call by the subject's name.
    fn find_in(self, puzzle: &Puzzle) -> Option<Found> {
        let (mut position, mut earlier) = (Candidates::new(puzzle.givens()), Vec::new());
        for step in logic::steps(puzzle) {
            if self.names(&step, &position) {
                let Some(candidate) = step.placement() else {
                    return Some(Found { grid: puzzle.givens().clone(), earlier, step });
                };
                // A digit is asked for on a board that shows no candidates.
                let (grid, fact) = (position.grid().clone(), Fact { candidate, holds: true });
                let bare = Candidates::new(&grid);
                let step = logic::instance(&bare, step.technique, fact);
                if let Some(step) = step.filter(|it| self.names(it, &bare)) {
                    return Some(Found { grid, earlier: Vec::new(), step });
                }
            }
            position.apply(&step);
            earlier.push(step);
        }
        None
    }

    fn names(self, step: &Step, position: &Candidates) -> bool {
        self.subject == Subject::Technique(step.technique)
            || self.subject == Subject::of(step, position)
    }
}

impl Search {
    /// Does a few milliseconds of work. In the end it gives a position, or that there is none.
    pub fn advance(&mut self) -> Option<Option<Found>> {
        let Some(generator) = &mut self.generator else {
            let seed = self.seed.wrapping_add(self.puzzles_dealt);
            let level = self.drill.level(self.puzzles_dealt);
            let next = Generator::new(self.drill.variant, Size::Nine, level, seed);
            self.generator = next.ok().filter(|_| self.puzzles_dealt < MOST_PUZZLES).map(Box::new);
            self.puzzles_dealt += 1;
            return self.generator.is_none().then_some(None);
        };
        let dealt = generator.advance().transpose()?;
        self.generator = None;
        self.drill.find_in(&dealt.ok()?).map(Some)
    }
}

impl Found {
    pub fn exercise(self, subject: Subject) -> Exercise {
        let mut position = Candidates::new(&self.grid);
        self.earlier.iter().for_each(|step| position.apply(step));
        Exercise { subject, position, step: self.step }
    }
}
