//! What a puzzle asks beyond rows and columns, as data.
//!
//! ```text
//! Kind   a declaration in kinds/        "arrow"
//! Clue   one use of a kind on a board   the arrow from r1c1 through r2c2 and r3c3
//! Part   what a clue comes down to      r2c2 + r3c3 - r1c1 = 0
//! ```
//!
//! Play, search and logic work on [`Part`]s, so a new kind reaches them with no code of theirs.

mod clue;
mod fault;
mod fitting;
mod house;
mod idea;
mod kind;
pub(crate) mod kinds;
mod look;
#[cfg(feature = "page")]
mod name;
pub(crate) mod parts;
mod refusal;
mod shape;
pub(crate) mod sketch;
pub(crate) mod sums;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod tests;
mod text;
mod variant;

pub use fault::RuleError;
pub use refusal::{BrokenClue, Refusal};
pub use variant::Variant;

pub(crate) use fault::Fault;
pub(crate) use house::{House, HouseKind};
pub(crate) use idea::{Finding, Idea, Reason};
pub(crate) use kind::{Clue, Dealt, Key, Kind, Scope, Setting};
pub(crate) use look::{Colour, End, Frame, Look, Stroke, Token};
#[cfg(feature = "page")]
pub(crate) use name::RuleName;
pub(crate) use parts::Part;
pub(crate) use shape::{Path, Shape, Value};
pub(crate) use sums::Cage;

use super::{CellSet, Digit, Position, Size};

/// The most cells that a puzzle's clues may name in all. The busiest real puzzles name 300.
const MOST_CELLS: usize = 8192;

/// A puzzle's extra rules, in any mix. The default is standard Sudoku.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rules {
    /// Each in its one form, sorted, and all different. So equal rules compare equal.
    clues: Vec<Clue>,
    answer: Option<Vec<Digit>>,
}

impl Rules {
    /// Checks each clue against the shape of its kind. They may come in any order and form.
    pub fn new(size: Size, clues: Vec<Clue>) -> Result<Self, Fault> {
        Self::check_amount(&clues)?;
        let mut clues: Vec<_> =
            clues.into_iter().map(|clue| clue.checked(size)).collect::<Result<_, _>>()?;
        kinds::join_diagonals(&mut clues);
        clues.sort_unstable();
        for alike in clues.chunk_by(|a, b| a.kind == b.kind) {
            let (kind, limit) = (alike[0].kind, alike[0].kind.shape.most_clues(size));
            if alike.len() > limit {
                return Err(Fault::TooMany { kind, size, limit });
            }
        }
        clues.dedup();
        let mut rules = Self { clues, answer: None };
        rules.check_overlaps(size)?;
        kinds::settle_cages(&mut rules.clues, size);
        kinds::settle_zones(&mut rules.clues, size);
        rules.clues.sort_unstable();
        rules.clues.dedup();
        Ok(rules)
    }

    pub fn check_amount(clues: &[Clue]) -> Result<(), Fault> {
        let cells: usize = clues.iter().map(|clue| clue.cells.len().max(1)).sum();
        if cells > MOST_CELLS { Err(Fault::TooLarge { limit: MOST_CELLS }) } else { Ok(()) }
    }

    /// The rules of a puzzle that opens *as drawn*: its clues are only some of what the setter
    /// asks, so the setter's answer, a digit for each cell, stands in for the rest.
    pub fn with_answer(self, answer: Vec<Digit>) -> Self {
        Self { answer: Some(answer), ..self }
    }

    /// Search and the win go by it. Refusals and logic never see it.
    pub fn answer(&self) -> Option<&[Digit]> {
        self.answer.as_deref()
    }

    /// In the order that a line lists them.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    pub fn of(&self, kind: &'static Kind) -> impl Iterator<Item = &Clue> {
        self.clues.iter().filter(move |clue| clue.kind == kind)
    }

    /// Each kind that has a clue, once. Standard Sudoku has none.
    pub fn kinds(&self) -> impl Iterator<Item = &'static Kind> {
        self.clues.chunk_by(|a, b| a.kind == b.kind).map(|alike| alike[0].kind)
    }

    /// The choices of New Game that its kinds belong to, in the order of the kinds.
    #[cfg(any(test, feature = "page"))]
    pub fn variants(&self) -> impl Iterator<Item = Variant> {
        Variant::among(&self.clues).into_iter()
    }

    /// The choice of New Game that deals just these kinds, if there is one.
    #[cfg(feature = "page")]
    pub fn dealt_as(&self) -> Option<Variant> {
        let variants: Vec<_> = self.variants().collect();
        let count: usize = variants.iter().map(|it| it.kinds().len()).sum();
        let owns = |kind| variants.iter().any(|it| it.kinds().contains(&kind));
        let is_whole = count == self.kinds().count() && self.kinds().all(owns);
        Variant::made_of(&variants).filter(|_| is_whole)
    }

    /// The name of that choice, or else those of the kinds.
    #[cfg(feature = "page")]
    pub fn names(&self) -> Vec<RuleName> {
        match self.dealt_as() {
            Some(variant) => RuleName::of(variant).into_iter().collect(),
            None => self.kinds().map(RuleName::of_kind).collect(),
        }
    }

    /// The zones that take the place of boxes, if any clue says so. They may leave cells out.
    pub fn zones(&self) -> Option<Vec<CellSet>> {
        self.maps().next().map(Clue::zones)
    }

    fn maps(&self) -> impl Iterator<Item = &Clue> {
        self.clues.iter().filter(|clue| matches!(clue.kind.shape, Shape::Map { .. }))
    }

    /// A cell lies in one zone and in one killer cage at most, and has one set of pencil marks.
    fn check_overlaps(&self, size: Size) -> Result<(), Fault> {
        if let Some(second) = self.maps().nth(1) {
            return Err(Fault::Repeated(second.kind));
        }
        let is_twice =
            |pair: &&[Clue]| pair[0].kind == pair[1].kind && pair[0].cells == pair[1].cells;
        let mut twice = self.clues.windows(2).filter(is_twice).map(|pair| &pair[0]);
        if let Some(clue) = twice.find(|clue| matches!(clue.kind.key, Key::OfCell(_))) {
            return Err(Fault::CellTwice { kind: clue.kind, at: Position::of(clue.head(), size) });
        }
        let mut caged = CellSet::EMPTY;
        for cage in self.clues.iter().filter(|clue| matches!(clue.kind.shape, Shape::Cage)) {
            if let Some(shared) = (cage.cell_set() & caged).first() {
                return Err(Fault::CagesOverlap(Position::of(shared, size)));
            }
            caged |= cage.cell_set();
        }
        Ok(())
    }
}
