//! Why a digit is turned down.

use borsh::{BorshDeserialize, BorshSerialize};

use super::kinds::{chess, killer, thermo};
use super::{Clue, HouseKind, Kind, Part, Scope};
use crate::core::{CellSet, Position, Size};
use crate::words::{Phrase, error_in_english, say};

/// Why a guess is not allowed. A position is that of the digit in the way.
///
/// ```
/// use sudoku_wasm::core::{Game, Position, Puzzle, Refusal};
///
/// let mut game = Game::new(Puzzle::new("......4112......".parse()?)?);
/// let refusal = game.guess(1, 0, 4).unwrap_err();
/// assert!(matches!(refusal, Refusal::InRow(_)));
/// assert_eq!(refusal.blocker(), Some(Position { row: 1, column: 2 }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
#[non_exhaustive]
pub enum Refusal {
    /// The row or the column is off a board of this size.
    NoSuchCell(Size),
    /// The value is too large for a board of this size.
    NoSuchValue(Size),
    /// The cell holds a given.
    Given,
    /// The row already holds the digit.
    InRow(Position),
    /// The column already holds the digit.
    InColumn(Position),
    /// The box, on a board of this size, already holds the digit.
    InBox(Position, Size),
    /// The zone of a jigsaw already holds the digit.
    InZone(Position),
    /// A long diagonal already holds the digit.
    InDiagonal(Position),
    /// A cell a knight's move away holds the digit.
    KnightsMove(Position),
    /// The cage already holds the digit.
    InCage(Position),
    /// The cage that starts at this position would miss this sum, or reach it with cells to spare.
    CageSum(Position, usize),
    /// The digit would be out of order with another on a thermometer.
    OutOfOrder(Position),
    /// The digit would break a clue of any other kind.
    Clue(BrokenClue),
}

/// A clue that a digit would break. The [`Refusal`] that holds it states the clue's rule.
///
/// ```
/// use sudoku_wasm::core::{Game, Puzzle, Refusal};
///
/// let mut game = Game::new(Puzzle::new("......4112......~even-00".parse()?)?);
/// let Err(Refusal::Clue(broken)) = game.guess(0, 0, 3) else { panic!("3 is odd") };
/// assert_eq!(broken.rule(), "even");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct BrokenClue {
    pub(crate) kind: &'static Kind,
    pub(crate) size: Size,
    /// The other filled cells that break it with the new digit.
    pub(crate) at_fault: CellSet,
}

impl BrokenClue {
    /// The name that a line has for its rule.
    ///
    /// ```
    /// # use sudoku_wasm::core::{Game, Puzzle, Refusal};
    /// let mut game = Game::new(Puzzle::new("......4112......~odd-01".parse()?)?);
    /// let refusal = game.guess(0, 1, 4).unwrap_err();
    /// assert!(matches!(refusal, Refusal::Clue(broken) if broken.rule() == "odd"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rule(&self) -> &'static str {
        self.kind.name
    }
}

impl Refusal {
    /// Where the digit that is in the way stands, if one is.
    ///
    /// ```
    /// # use sudoku_wasm::core::{Position, Refusal};
    /// let twin = Position { row: 0, column: 3 };
    /// assert_eq!([Refusal::InRow(twin), Refusal::Given].map(Refusal::blocker), [Some(twin), None]);
    /// ```
    pub fn blocker(self) -> Option<Position> {
        match self {
            Self::InRow(at)
            | Self::InColumn(at)
            | Self::InBox(at, _)
            | Self::InZone(at)
            | Self::InDiagonal(at)
            | Self::KnightsMove(at)
            | Self::InCage(at)
            | Self::OutOfOrder(at) => Some(at),
            Self::Clue(clue) => clue.at_fault.only().map(|cell| Position::of(cell, clue.size)),
            Self::NoSuchCell(_) | Self::NoSuchValue(_) | Self::Given | Self::CageSum(..) => None,
        }
    }

    /// Gives nothing for a house that is refused as any other clue is.
    pub(crate) fn in_house(kind: HouseKind, twin: Position, size: Size) -> Option<Self> {
        match kind {
            HouseKind::Row => Some(Self::InRow(twin)),
            HouseKind::Column => Some(Self::InColumn(twin)),
            HouseKind::Box => Some(Self::InBox(twin, size)),
            HouseKind::Zone => Some(Self::InZone(twin)),
            HouseKind::Diagonal => Some(Self::InDiagonal(twin)),
            HouseKind::Region | HouseKind::Group => None,
        }
    }

    /// Three kinds have cases and words of their own, which the interface fixes.
    pub(crate) fn of_part(clue: &Clue, part: &Part, at_fault: CellSet, size: Size) -> Self {
        let blocker = Position::of(at_fault.first().unwrap_or_default(), size);
        match part {
            Part::Distinct(_) if clue.kind == &chess::ANTIKNIGHT => Self::KnightsMove(blocker),
            Part::Pair(_) if clue.kind == &thermo::THERMO => Self::OutOfOrder(blocker),
            Part::Distinct(_) if clue.kind == &killer::KILLER => Self::InCage(blocker),
            Part::Sum(_) if clue.kind == &killer::KILLER => {
                Self::CageSum(Position::of(clue.head(), size), clue.number())
            }
            _ => Self::Clue(BrokenClue { kind: clue.kind, size, at_fault }),
        }
    }
}

impl From<&Refusal> for Phrase {
    fn from(refusal: &Refusal) -> Self {
        match *refusal {
            Refusal::NoSuchCell(size) => say!(refusal_no_such_cell, size),
            Refusal::NoSuchValue(size) => say!(refusal_no_such_value, size, largest = size.side()),
            Refusal::Given => say!(refusal_given),
            Refusal::InRow(_) => say!(refusal_in_row),
            Refusal::InColumn(_) => say!(refusal_in_column),
            Refusal::InBox(_, size) => {
                let (rows, columns) = size.box_shape();
                say!(refusal_in_box, rows, columns)
            }
            Refusal::InZone(_) => say!(refusal_in_zone),
            Refusal::InDiagonal(_) => say!(refusal_in_diagonal),
            Refusal::KnightsMove(_) => say!(refusal_knights_move),
            Refusal::InCage(_) => say!(refusal_in_cage),
            Refusal::CageSum(_, sum) => say!(refusal_cage_sum, sum),
            Refusal::OutOfOrder(_) => say!(refusal_out_of_order),
            Refusal::Clue(BrokenClue { kind, size, .. }) => {
                say!(refusal_clue, title = (kind.title)(), rule = (kind.rule)(Scope::any(size)))
            }
        }
    }
}

error_in_english!(Refusal);
