//! A sum's cell has to make up what the others lack at their most, and leave room for their least.

use super::amounts::Bounds;
use super::open_part::{Blanks, Board, NO_DIGITS, OpenPart};
use super::{Goal, PartUse, Step, Technique};
use crate::core::rules::Part;
use crate::core::rules::parts::Sum;
use crate::core::{Cell, CellSet, Digit, DigitSet};

pub(super) fn find(open: OpenPart, goal: Goal) -> Option<Step> {
    let Part::Sum(sum) = open.part else { return None };
    let allowed = allowed(open, sum, Blanks::Candidates);
    open.blanks.iter().find_map(|cell| {
        let gone = open.position.of(cell) - allowed[cell.index()];
        open.removing((Technique::SumBounds, PartUse::Bounds), (cell.into(), gone), goal)
    })
}

pub(super) fn allowed(open: OpenPart, sum: &Sum, blanks: Blanks) -> Board {
    let mut allowed = NO_DIGITS;
    let whole = open.bounds(open.piece.cells, blanks);
    for &(group, weight) in &open.piece.groups {
        let of = |cells: CellSet| all_different(open, cells, blanks).times(weight);
        let Some(own) = (!(group & open.blanks).is_empty()).then(|| of(group)) else { continue };
        let other_groups = Bounds { least: whole.least - own.least, most: whole.most - own.most };
        for cell in group & open.blanks {
            let others = other_groups.plus(of(group - cell.into()));
            allowed[cell.index()] = others.completions(sum.total, weight) & open.layout().digits();
        }
    }
    allowed
}

impl OpenPart<'_> {
    /// What some cells of a sum come to, each times its weight.
    pub fn bounds(self, cells: CellSet, blanks: Blanks) -> Bounds {
        let groups = self.piece.groups.iter();
        let each =
            groups.map(|&(group, weight)| all_different(self, group & cells, blanks).times(weight));
        each.fold(Bounds::default(), Bounds::plus)
    }
}

/// Each cell takes the least digit that is still free from its own least up, or the reverse. So
/// three cells with every digit come to at least 1 + 2 + 3, and at most 9 + 8 + 7.
fn all_different(open: OpenPart, cells: CellSet, blanks: Blanks) -> Bounds {
    if cells.is_empty() {
        return Bounds::default();
    }
    let placed = open.position.grid().digits_in(cells - open.blanks);
    let (empty, options) = (cells & open.blanks, |cell: Cell| open.options(cell, blanks) - placed);
    let any = DigitSet::union(empty.iter().map(options));
    let (mut low, mut high) = (placed, placed);
    for own in empty.iter().map(options) {
        let below = DigitSet::first_n(own.first().map_or(0, Digit::index));
        let within = DigitSet::first_n(own.last().map_or(0, Digit::amount));
        low |= (any - below - low).first().into_iter().collect();
        high |= ((any & within) - high).last().into_iter().collect();
    }
    Bounds { least: low.sum() as i32, most: high.sum() as i32 }
}
