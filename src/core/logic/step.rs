//! A deduction and its evidence, as data.

use borsh::{BorshDeserialize, BorshSerialize};

use super::{Candidates, Difference, PartUse, Rating, Stretch, SumUse, Technique, Total};
use crate::core::{Candidate, Cell, CellSet, Digit, DigitSet, House, Layout};

/// One deduction.
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Step {
    pub technique: Technique,
    pub rating: Rating,
    pub conclusion: Conclusion,
    pub evidence: Evidence,
    /// Whether the evidence rules out more than the conclusion says, because a proof needs no more.
    pub is_partial: bool,
}

/// What a step proves.
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Conclusion {
    Place(Candidate),
    /// At least one candidate is false.
    Remove(Vec<Candidate>),
}

impl Candidates {
    pub fn apply(&mut self, step: &Step) {
        match &step.conclusion {
            Conclusion::Place(candidate) => self.place(*candidate),
            Conclusion::Remove(candidates) => candidates.iter().for_each(|&it| self.remove(it)),
        }
    }
}

impl Step {
    pub fn placement(&self) -> Option<Candidate> {
        match self.conclusion {
            Conclusion::Place(candidate) => Some(candidate),
            Conclusion::Remove(_) => None,
        }
    }

    /// Leaves out what a placed digit takes from its peers.
    pub fn removals(&self) -> &[Candidate] {
        match &self.conclusion {
            Conclusion::Place(_) => &[],
            Conclusion::Remove(candidates) => candidates,
        }
    }

    /// What it supposes and what follows, if it reasons in that way.
    pub fn proof(&self) -> Option<&Proof> {
        match &self.evidence {
            Evidence::WhatIf(proof) => Some(proof),
            _ => None,
        }
    }

    pub(super) fn placing(technique: Technique, place: Candidate, evidence: Evidence) -> Self {
        let rating = technique.rating();
        Self {
            technique,
            rating,
            conclusion: Conclusion::Place(place),
            evidence,
            is_partial: false,
        }
    }

    /// A step, unless there is nothing to remove.
    pub(super) fn removing(
        technique: Technique,
        remove: Vec<Candidate>,
        evidence: Evidence,
    ) -> Option<Self> {
        let conclusion = (!remove.is_empty()).then_some(Conclusion::Remove(remove))?;
        Some(Self {
            technique,
            rating: technique.rating(),
            conclusion,
            evidence,
            is_partial: false,
        })
    }

    pub(super) fn harder_by(self, tenths: u8) -> Self {
        Self { rating: self.rating.plus(tenths), ..self }
    }

    /// Replaces `easiest` with `step` if that is rated lower.
    pub(super) fn keep_easier(easiest: &mut Option<Self>, step: Option<Self>) {
        if let Some(step) = step
            && easiest.as_ref().is_none_or(|easiest| step.rating < easiest.rating)
        {
            *easiest = Some(step);
        }
    }
}

/// Why a step holds, in terms of the candidates as they stood before it.
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Evidence {
    /// The placed digit fits nowhere else in the house. Also serves the last cell of a house.
    HiddenSingle { house: House },
    /// No other digit fits the cell.
    NakedSingle,
    /// The `pattern`, which is `Locked` or a `HiddenSet`, rules the placed digit out of the
    /// `crossed` cells of `house`, and that leaves it one place there.
    Direct { pattern: Box<Evidence>, crossed: CellSet, house: House },
    /// In `base` the digit fits only `cells`, which all lie in `cover`. So it leaves the rest of
    /// `cover`.
    Locked { digit: Digit, cells: CellSet, base: House, cover: House },
    /// The cells hold only these digits, so the digits leave the rest of the house.
    NakedSet(Subset),
    /// The digits fit only these cells of the house, so other digits leave the cells.
    HiddenSet(Subset),
    /// In the `bases` the digit fits only `cells`, which lie in as many `covers`. So it leaves the
    /// rest of the covers.
    Fish { digit: Digit, cells: CellSet, bases: Vec<House>, covers: Vec<House> },
    /// An XY-wing or XYZ-wing. Each pincer holds `digit` and one other candidate of the pivot, so
    /// whatever the pivot is, a pincer (or, in an XYZ-wing, the pivot itself) is `digit`.
    Wing { pivot: Cell, pincers: [Cell; 2], digit: Digit },
    /// A WXYZ-wing or larger. `set` has one more digit than cells, and `pair` is a cell whose two
    /// candidates are among those digits. `pair` sees every place in the set of each digit in
    /// `links`.
    ///
    /// With one link, the other candidate of `pair` is true there or in the set, and leaves the
    /// cells that see all those places. With two, that goes for every digit of the set.
    LargeWing { set: Subset, pair: Cell, links: DigitSet },
    /// A unique rectangle or loop. If `cells` held only the two `digits`, these could be swapped
    /// for a second solution. So one of the `extras`, the cells' other candidates, is true.
    UniqueLoop { cells: CellSet, digits: DigitSet, extras: Vec<Candidate>, escape: Escape },
    /// Without the `extras`, every empty cell would have two candidates and every digit two places
    /// in each house, which allows no solution or two. So one of the `extras` is true.
    Bug { extras: Vec<Candidate>, escape: Escape },
    /// Every technique from the skyscraper to the alternating inference chain, wings aside.
    Chain(Chain),
    /// Nishio, the forcing chains and nested suppositions.
    WhatIf(Proof),
    /// This cell has the digit and is a peer, or it is the cell itself and has another. Only a
    /// player's question gets this answer.
    InTheWay(Cell),
    /// With the removed candidate true, each candidate of `partner` is the same digit in a peer, or
    /// leaves too few digits for one of the `excluders`, almost locked sets that see both cells.
    AlignedPair { partner: Cell, excluders: Vec<Subset> },
    /// An ALS-XZ. Each set has one more digit than cells, and all places of `link` in one see all
    /// those in the other. So `digit` is in one set or the other.
    LinkedSets { sets: [Subset; 2], link: Digit, digit: Digit },
    /// The `crossing` lies in the houses of both `sides`, which share no digit. Together they have
    /// as many cells as digits, and so hold each of those digits once.
    SueDeCoq { crossing: CellSet, sides: [Subset; 2] },
    /// In `house` the digit fits only `cells`, so it leaves the cells that see them all.
    CommonPeer { digit: Digit, cells: CellSet, house: House },
    /// The lines hold the same digits as the zones, and so do the cells of each that the other
    /// lacks. What one of those leftovers cannot hold leaves the other.
    Leftovers { lines: Vec<House>, zones: Vec<House> },
    /// Every technique on cages, and the rule of 45.
    Sum(Total, SumUse),
    /// No way to make the difference uses the removed candidates.
    Difference(Difference),
    /// The cells keep to their ranges.
    Range(Stretch),
    /// Every other technique on a clue. The index is among the pieces of the layout's digest.
    Part(usize, PartUse),
}

/// Some cells of a house, and the digits tied to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Subset {
    pub house: House,
    pub cells: CellSet,
    pub digits: DigitSet,
}

/// What follows from knowing that one of some extra candidates is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Escape {
    /// They are all in this cell, which loses its other candidates.
    OneCell(Cell),
    /// They are all this digit, which leaves the cells that see them all.
    OneDigit(Digit),
    /// They lie in one house and act as one more cell of this naked set, which therefore lists one
    /// cell fewer than digits. The digits leave the house's cells that are not in the set and have
    /// no extra.
    NakedSet(Subset),
    /// They are in two cells, the only places for `digit` in `house`. One cell takes `digit` and
    /// the other an extra, so both lose every other candidate.
    Locked { house: House, digit: Digit },
}

/// Nodes joined by links that are strong and weak by turns, starting with a strong one.
///
/// If the first node is false then the second is true, the third false, and so on to the last,
/// which is true. So an end is true, and whatever clashes with both ends is removed.
///
/// A cycle has one more link, a weak one from the last node to the first. Then one end of every
/// weak link is true, and whatever clashes with both is removed.
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Chain {
    pub nodes: Vec<Node>,
    /// `links[i]` leads on from `nodes[i]`.
    pub links: Vec<Link>,
}

impl Chain {
    pub fn is_cycle(&self) -> bool {
        self.links.len() == self.nodes.len()
    }
}

/// A digit in a cell, or in a group of cells. A group is true if any of its cells has the digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Node {
    pub digit: Digit,
    pub cells: CellSet,
}

impl Node {
    /// Whether the candidate is false once this node is true.
    pub fn clashes_with(self, candidate: Candidate, layout: &Layout) -> bool {
        if candidate.digit == self.digit {
            self.cells.is_subset_of(layout.peers(candidate.cell))
        } else {
            self.cells == candidate.cell.into()
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Link {
    /// At least one end of a strong link is true, and at most one end of a weak link.
    pub strong: bool,
    /// The house that holds both ends, if one does and they are one digit. Otherwise they are two
    /// digits in one cell, or they see each other in another way, or a clue ties them.
    pub house: Option<House>,
}

/// A supposition, and the steps from it to a dead end. It has no step that it could do without.
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Proof {
    pub supposed: Candidate,
    /// These may suppose things in their turn.
    pub steps: Vec<Step>,
    pub dead_end: DeadEnd,
}

/// What shows that a position has no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum DeadEnd {
    /// The cell is empty, and has no candidate.
    Cell(Cell),
    /// The house lacks the digit, and has no place for it.
    House(House, Digit),
}

impl DeadEnd {
    /// The cell's candidates, or the digit's places, as a position has them.
    pub fn options(self, position: &Candidates) -> (CellSet, DigitSet) {
        match self {
            Self::Cell(cell) => (cell.into(), position.of(cell)),
            Self::House(house, digit) => (position.places_in(&house, digit), digit.into()),
        }
    }
}

/// That a candidate is true, or that it is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fact {
    pub candidate: Candidate,
    pub holds: bool,
}
