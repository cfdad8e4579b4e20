//! A part of a clue as a position has it, and the way through them all.
//!
//! | A part is read | By | Technique |
//! |---|---|---|
//! | From the placed digits alone | `limits.rs` | Clue limits |
//! | As a pair, from candidates | `partners.rs` | Missing partner, thermometer squeeze |
//! | As a sum, by its least and most | `bounds.rs` | Sum bounds |
//! | By every way to fill it | `ways.rs` | Clue combinations, needed digit |

use super::{Candidates, Evidence, Goal, PartUse, Step, Technique};
use crate::core::Piece;
use crate::core::rules::parts::{Pair, Sum};
use crate::core::rules::{Clue, Part};
use crate::core::{Cell, CellSet, DigitSet, Layout};

/// Some digits for each cell of a part.
pub(super) type Board = [DigitSet; Cell::LIMIT];
pub(super) const NO_DIGITS: Board = [DigitSet::EMPTY; Cell::LIMIT];

pub(super) type PartFinder = fn(OpenPart, Goal) -> Option<Step>;

/// What an empty cell is taken to allow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Blanks {
    AnyDigit,
    Candidates,
}

/// A part that has empty cells.
#[derive(Clone, Copy)]
pub(crate) struct OpenPart<'a> {
    pub position: &'a Candidates,
    /// Its place among the layout's pieces.
    pub index: usize,
    pub piece: &'a Piece,
    pub clue: &'a Clue,
    pub part: &'a Part,
    pub blanks: CellSet,
}

impl<'a> OpenPart<'a> {
    #[inline]
    pub fn new(position: &'a Candidates, index: usize) -> Option<Self> {
        let piece = &position.layout().digest().pieces[index];
        let blanks = Some(piece.cells & position.blanks()).filter(|it| !it.is_empty())?;
        let (clue, part) = position.layout().part(piece.part);
        Some(Self { position, index, piece, clue, part, blanks })
    }

    pub(super) fn all(position: &'a Candidates) -> impl Iterator<Item = Self> {
        (0..position.layout().digest().pieces.len()).filter_map(|index| Self::new(position, index))
    }

    pub fn layout(self) -> &'a Layout {
        self.position.layout()
    }

    /// The pair that it is, if both its cells are empty.
    pub fn empty_pair(self) -> Option<&'a Pair> {
        match self.part {
            Part::Pair(pair) if self.blanks == self.piece.cells => Some(pair),
            _ => None,
        }
    }

    /// Of a sum, the terms of the empty cells and what they have to make.
    pub(super) fn rest_of(self, sum: &Sum) -> Sum {
        let mut rest = Sum { terms: Vec::with_capacity(sum.terms.len()), total: sum.total };
        for &(cell, weight) in &sum.terms {
            match self.position.grid()[cell] {
                Some(digit) => rest.total -= weight * i32::from(digit.value()),
                None => rest.terms.push((cell, weight)),
            }
        }
        rest
    }

    #[inline]
    pub fn options(self, cell: Cell, blanks: Blanks) -> DigitSet {
        match (self.position.grid()[cell], blanks) {
            (Some(digit), _) => digit.into(),
            (None, Blanks::AnyDigit) => self.layout().digits(),
            (None, Blanks::Candidates) => self.position.of(cell),
        }
    }

    pub(super) fn board(self, blanks: Blanks) -> Board {
        let mut board = NO_DIGITS;
        self.piece.cells.iter().for_each(|cell| board[cell.index()] = self.options(cell, blanks));
        board
    }

    /// What the part's own narrowing leaves of a board, which is nothing if it cannot be met.
    pub(super) fn narrowed(self, mut board: Board) -> Board {
        self.part.narrow(&mut board).map_or(NO_DIGITS, |()| board)
    }

    /// A step that takes these digits from these cells, if they have any and it is wanted.
    #[inline]
    pub(super) fn removing(
        self,
        (technique, used): (Technique, PartUse),
        (cells, digits): (CellSet, DigitSet),
        goal: Goal,
    ) -> Option<Step> {
        let remove = self.position.among(cells, Some(digits).filter(|it| !it.is_empty())?);
        goal.accept(Step::removing(technique, remove, Evidence::Part(self.index, used)))
    }
}

/// The easiest step in any part, and one that places a digit if there is any.
pub(super) fn find(position: &Candidates, goal: Goal, finder: PartFinder) -> Option<Step> {
    let pieces = position.layout().digest().pieces.iter().enumerate();
    let wanted = pieces.filter(|(_, piece)| goal.looks_at(piece.cells));
    let steps = wanted.filter_map(|(index, _)| finder(OpenPart::new(position, index)?, goal));
    steps.min_by_key(|step| (step.rating, step.placement().is_none()))
}

/// Takes all the steps in each part in turn, and says whether there were any.
pub(super) fn sweep(position: &mut Candidates, goal: Goal, finder: PartFinder) -> bool {
    let mut has_moved = false;
    for (index, piece) in position.layout().clone().digest().pieces.iter().enumerate() {
        while goal.looks_at(piece.cells)
            && let Some(step) = OpenPart::new(position, index).and_then(|open| finder(open, goal))
        {
            position.apply(&step);
            has_moved = true;
        }
    }
    has_moved
}
