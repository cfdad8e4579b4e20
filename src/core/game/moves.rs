//! The steps of a game's history.

use crate::core::{Candidate, Cell, CellSet, Digit, DigitSet};

/// How many colours there are for cells and candidates. A colour is known by a digit.
pub(crate) const COLOURS: usize = 9;

/// What a player did. Saves hold moves and not boards, so what a move does can never change:
/// to give it a new effect, keep the old one as a [`Former`] move, which keeps its letter in saves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "page"), expect(dead_code, reason = "only the page makes most moves"))]
pub(crate) enum Move {
    /// Writes a digit, and hides the notes and corner marks that it rules out until it goes.
    Place(Candidate),
    /// Writes several digits, one after another.
    PlaceAll(Vec<Candidate>),
    /// Takes out entries. A cell that has none loses its notes, corner marks and strikes.
    Erase(CellSet),
    /// Takes out wrong entries. Notes that were complete get back what those had ruled out.
    Withdraw(CellSet),
    /// Notes a digit in the empty cells among these, or strikes it out if they all have it.
    ToggleNote(CellSet, Digit),
    /// Takes a note out, and says nothing of its candidate.
    Unnote(CellSet, Digit),
    /// Strikes a candidate out of these cells, or brings it back if none of them has it.
    ToggleCandidate(CellSet, Digit),
    /// As [`Self::ToggleNote`], for the marks in a cell's corners.
    ToggleCorner(CellSet, Digit),
    /// Adds a colour to the cells, or takes it off if they all have it. Givens take colours too.
    ToggleColour(CellSet, Digit),
    /// Gives a candidate of these cells a colour, in place of any other, or takes it off if they
    /// all have it. The colour comes last.
    Shade(CellSet, Digit, Digit),
    /// Takes the colours off cells and their candidates.
    Uncolour(CellSet),
    /// Crosses out a set of digits for the cage that this cell heads, or brings it back.
    ToggleSet(Cell, DigitSet),
    /// Notes every candidate in every empty cell, but for those that were struck out and for these,
    /// which a clue ruled out. The move names them, so that it stays the same as logic improves.
    FillCandidates(Vec<Candidate>),
    /// Records what a hint has proven impossible, and takes it out of notes and corner marks. A cell
    /// whose notes lack its answer gets all that is left.
    Narrow(Vec<Candidate>),
    /// Remembers the board, in place of any that was remembered.
    SetBookmark,
    ReturnToBookmark,
    Restart,
    Former(Former),
}

/// A move that only saves and links of earlier releases hold.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "page"), expect(dead_code, reason = "only the page reads saves"))]
pub(crate) enum Former {
    /// Writes digits, and takes each out of its peers' notes and corner marks for good.
    Place(Vec<Candidate>),
    /// Notes the candidates of the empty cells, and none that an entry rules out.
    FillCandidates,
    /// The same, but it brings back what was struck out.
    FillNotes,
    /// Records what a hint has proven impossible. Each cell's notes then show all that is left.
    Narrow(Vec<Candidate>),
    /// The same, but it adds notes only to a cell that has none.
    RuleOut(Vec<Candidate>),
    /// Toggles a colour, which takes the place of any other.
    ToggleColour(CellSet, Digit),
}

impl Move {
    pub fn place(cell: Cell, digit: Digit) -> Self {
        Self::Place(Candidate { cell, digit })
    }

    /// The cells and digits that the move names.
    pub fn touches(&self) -> (CellSet, DigitSet) {
        match self {
            Self::Erase(cells) | Self::Withdraw(cells) | Self::Uncolour(cells) => {
                (*cells, DigitSet::EMPTY)
            }
            Self::ToggleNote(cells, digit)
            | Self::Unnote(cells, digit)
            | Self::ToggleCandidate(cells, digit)
            | Self::ToggleCorner(cells, digit)
            | Self::ToggleColour(cells, digit)
            | Self::Former(Former::ToggleColour(cells, digit)) => (*cells, (*digit).into()),
            Self::Shade(cells, digit, colour) => (*cells, [*digit, *colour].into_iter().collect()),
            Self::ToggleSet(head, set) => ((*head).into(), *set),
            Self::Place(_)
            | Self::PlaceAll(_)
            | Self::FillCandidates(_)
            | Self::Narrow(_)
            | Self::Former(_) => {
                let excluded = if let Self::FillCandidates(all) = self { &all[..] } else { &[] };
                let all = self.placements().iter().chain(self.refutations()).chain(excluded);
                (all.clone().map(|one| one.cell).collect(), all.map(|one| one.digit).collect())
            }
            Self::SetBookmark | Self::ReturnToBookmark | Self::Restart => {
                (CellSet::EMPTY, DigitSet::EMPTY)
            }
        }
    }

    /// The digits that the move writes.
    pub fn placements(&self) -> &[Candidate] {
        match self {
            Self::Place(placed) => std::slice::from_ref(placed),
            Self::PlaceAll(all) | Self::Former(Former::Place(all)) => all,
            _ => &[],
        }
    }

    /// The candidates that the move says are proven false.
    pub fn refutations(&self) -> &[Candidate] {
        match self {
            Self::Narrow(all) | Self::Former(Former::Narrow(all) | Former::RuleOut(all)) => all,
            _ => &[],
        }
    }
}
