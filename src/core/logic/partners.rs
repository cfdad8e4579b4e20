//! Two cells that a clue ties together: a candidate of one needs a partner in the other.

use super::open_part::{Blanks, Board, NO_DIGITS, OpenPart};
use super::{Candidates, Goal, PartUse, Step, Technique};
use crate::core::rules::parts::Pair;
use crate::core::{Cell, Digit, DigitSet, Layout};

/// Two pairs are harder to hold in mind than one.
const HARDER_IF_SHARED: u8 = 6;

/// The pair's other cell.
pub(crate) fn opposite(pair: &Pair, cell: Cell) -> Cell {
    pair.cells[usize::from(pair.cells[0] == cell)]
}

/// What the other cell may hold if this one holds any of these digits.
#[inline]
pub(crate) fn partners(layout: &Layout, pair: &Pair, cell: Cell, digits: DigitSet) -> DigitSet {
    let side = usize::from(pair.cells[1] == cell);
    let twins =
        if layout.peers(cell).contains(opposite(pair, cell)) { digits } else { DigitSet::EMPTY };
    let mut partners = DigitSet::EMPTY;
    for digit in digits {
        partners |= pair.table.partners_of(side, digit) - (twins & digit.into());
    }
    partners
}

pub(super) fn allowed(open: OpenPart, pair: &Pair, blanks: Blanks) -> Board {
    let mut allowed = NO_DIGITS;
    for cell in pair.cells {
        allowed[opposite(pair, cell).index()] =
            partners(open.layout(), pair, cell, open.options(cell, blanks));
    }
    allowed
}

/// A shared partner lies in a second pair, so a change there calls for another look at the first.
pub(super) fn widened(position: &Candidates, goal: Goal) -> Goal {
    let Goal::Since(mut changes) = goal else { return goal };
    let pairs_by_cell = &position.layout().digest().pairs_by_cell;
    for cell in changes.cells & position.blanks() {
        pairs_by_cell[cell.index()].iter().for_each(|&(_, other)| changes.cells.insert(other));
    }
    Goal::Since(changes)
}

/// A candidate goes if it has no partner, or has to share its only one.
pub(super) fn find(open: OpenPart, goal: Goal) -> Option<Step> {
    let in_cell = |cell: Cell| {
        let layout = open.layout();
        let pair = open.empty_pair()?;
        let near = layout.peers(opposite(pair, cell)) & open.position.blanks();
        let pairs = layout.digest().pairs_by_cell[cell.index()].iter();
        let rivals = pairs.filter(|&&(_, other)| near.contains(other));
        let digits = open.position.of(cell) - with_several_partners(open, pair, cell);
        let rivals = rivals.filter_map(|&(index, _)| OpenPart::new(open.position, index));
        digits.iter().find_map(|it| shared(open, rivals.clone(), cell, it, goal))
    };
    let may_share = open.empty_pair().is_some() && !open.piece.is_rising;
    lone(open, goal).or_else(|| may_share.then(|| open.blanks.iter().find_map(in_cell))?)
}

/// The digits of a cell that go with more than one candidate of the other.
fn with_several_partners(open: OpenPart, pair: &Pair, cell: Cell) -> DigitSet {
    let (other, mut once, mut twice) = (opposite(pair, cell), DigitSet::EMPTY, DigitSet::EMPTY);
    for digit in open.position.of(other) {
        let partners = partners(open.layout(), pair, other, digit.into());
        (twice, once) = (twice | once & partners, once | partners);
    }
    twice
}

/// The candidates of one cell that none of the other's goes with.
pub(super) fn lone(open: OpenPart, goal: Goal) -> Option<Step> {
    let (pair, position) = (open.empty_pair()?, open.position);
    let technique = if open.piece.is_rising {
        Technique::ThermometerSqueeze
    } else {
        Technique::MissingPartner
    };
    pair.cells.into_iter().find_map(|from| {
        let cell = opposite(pair, from);
        let gone = position.of(cell) - partners(open.layout(), pair, from, position.of(from));
        open.removing((technique, PartUse::Partner), (cell.into(), gone), goal)
    })
}

/// The digit would need the same partner in two cells that see each other.
fn shared<'a>(
    open: OpenPart<'a>,
    mut rivals: impl Iterator<Item = OpenPart<'a>>,
    cell: Cell,
    digit: Digit,
    goal: Goal,
) -> Option<Step> {
    let (_, partner) = open.only_partner(cell, digit)?;
    let rival =
        rivals.find(|it| it.only_partner(cell, digit).is_some_and(|(_, it)| it == partner))?;
    let how = (Technique::MissingPartner, PartUse::SharedPartner(rival.index));
    Some(open.removing(how, (cell.into(), digit.into()), goal)?.harder_by(HARDER_IF_SHARED))
}

impl OpenPart<'_> {
    /// In an empty pair, the other cell and its one candidate that goes with this digit.
    pub(super) fn only_partner(self, cell: Cell, digit: Digit) -> Option<(Cell, Digit)> {
        let pair = self.empty_pair()?;
        let other = opposite(pair, cell);
        let partners = partners(self.layout(), pair, cell, digit.into());
        Some((other, (partners & self.position.of(other)).only()?))
    }
}
