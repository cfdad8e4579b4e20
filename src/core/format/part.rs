//! What a reader answers: these puzzles, or damage here. Of lines that are not its own, it says
//! nothing.

use std::ops::Range;

use super::collection::{Imported, Progress};
use super::error::{ParseError, Problem};
use super::text::Text;

pub(super) type Reader = fn(&Text) -> Vec<Part>;

/// Some lines of the text, counted from 1, and what they hold.
pub(super) struct Part {
    pub lines: Range<u32>,
    pub found: Found,
}

pub(super) enum Found {
    Puzzle(Imported),
    /// A game under way, whose givens and entries look alike. Beside its puzzle, it is progress.
    State(Imported),
    /// Sound as a puzzle but likelier something else, so it counts only if there is no other.
    Unlikely(Imported),
    /// Progress in the puzzle above.
    Progress(Box<Progress>),
    /// The rules of the grid above, as in `~diagonal`.
    Rules(String),
    /// The next grid is a later state of the puzzle above.
    StateFollows,
    /// Text that was wrapped up, and is to be read in its turn.
    Text(String),
    /// Lines of this format that hold nothing to import.
    Nothing,
    /// This format, but damaged or beyond us.
    Damage(Box<ParseError>),
    /// Perhaps this format, but damaged. Other readers still see the lines, and may take them.
    Suspect(Box<ParseError>, Report),
}

/// When to report suspected damage that no other reader could read either.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Report {
    Always,
    /// If the text has a puzzle with this side, or none. Otherwise it is a number in a title.
    BesideAGridOf(usize),
    IfNoPuzzle,
}

impl Part {
    pub fn on(line: u32, found: Found) -> Self {
        Self { lines: line..line + 1, found }
    }

    /// A puzzle, or the damage that is laid to its first line.
    pub fn of(lines: Range<u32>, read: Result<Imported, Problem>) -> Self {
        let found = match read {
            Ok(puzzle) => Found::Puzzle(puzzle),
            Err(problem) => Found::Damage(problem.on(lines.start).into()),
        };
        Self { lines, found }
    }

    pub fn suspect(lines: Range<u32>, error: ParseError, report: Report) -> Self {
        Self { lines, found: Found::Suspect(error.into(), report) }
    }

    pub fn grid(&self) -> Option<&Imported> {
        match &self.found {
            Found::Puzzle(grid) | Found::State(grid) | Found::Unlikely(grid) => Some(grid),
            _ => None,
        }
    }
}
