//! What a clue allows, going by nothing but the digits that are placed in it.

use super::open_part::{Blanks, Board, OpenPart};
use super::{Evidence, Goal, PartUse, Step, Technique, bounds, partners};
use crate::core::rules::Part;
use crate::core::{Candidate, Cell, CellSet, DigitSet};

/// An automaton with more empty cells cannot be read at a glance.
const MOST_BLANKS: usize = 4;

pub(super) fn find(open: OpenPart, goal: Goal) -> Option<Step> {
    let is_plain = match open.part {
        Part::Combination(..) => false,
        Part::Automaton(_) => open.blanks.len() <= MOST_BLANKS,
        _ => true,
    };
    let allowed = is_plain.then(|| allowed(open, Blanks::AnyDigit))?;
    let (position, how) = (open.position, (Technique::ClueLimits, PartUse::Limits));
    let single = |cell: Cell| {
        // Where a clue allows most digits, it is not what leaves just one.
        let digits = Some(allowed[cell.index()])
            .filter(|it| it.len() <= open.layout().side().div_ceil(2))?;
        let single = Candidate { cell, digit: (position.of(cell) & digits).only()? };
        goal.accept(Step::placing(how.0, single, Evidence::Part(open.index, how.1)))
    };
    let removal = |cell: Cell| {
        let digits =
            Some(allowed[cell.index()]).filter(|&it| !position.of(cell).is_subset_of(it))?;
        open.removing(how, (alike(open, cell, digits), open.layout().digits() - digits), goal)
    };
    open.blanks.iter().find_map(single).or_else(|| open.blanks.iter().find_map(removal))
}

/// The same, but for thermometers, which have their ranges.
pub(super) fn beyond_thermometers(open: OpenPart, goal: Goal) -> Option<Step> {
    if open.piece.is_rising { None } else { find(open, goal) }
}

/// What each empty cell may hold, by a quick look at the others.
pub(super) fn allowed(open: OpenPart, blanks: Blanks) -> Board {
    match open.part {
        Part::Pair(pair) => partners::allowed(open, pair, blanks),
        Part::Sum(sum) => bounds::allowed(open, sum, blanks),
        _ => open.narrowed(open.board(blanks)),
    }
}

impl OpenPart<'_> {
    /// What the placed digits allow in one of its empty cells.
    pub fn limit(self, cell: Cell) -> DigitSet {
        allowed(self, Blanks::AnyDigit)[cell.index()]
    }
}

/// The cells of the clue that have the same limit for the same reason, as all of a whisper lacks 5.
fn alike(open: OpenPart, cell: Cell, digits: DigitSet) -> CellSet {
    let limited = |open: OpenPart| -> CellSet {
        let allowed = allowed(open, Blanks::AnyDigit);
        open.blanks.iter().filter(|it| allowed[it.index()] == digits).collect()
    };
    match open.part {
        Part::Automaton(_) => limited(open),
        _ if open.empty_pair().is_some() => OpenPart::all(open.position)
            .filter(|other| std::ptr::eq(other.clue, open.clue) && other.empty_pair().is_some())
            .flat_map(limited)
            .collect(),
        _ => cell.into(),
    }
}
