//! What all the ways to fill a part have in common.

use super::fillings::{MOST_TERMS, PerCell, for_each_way, share_out};
use super::open_part::{Blanks, Board, NO_DIGITS, OpenPart};
use super::{Goal, PartUse, Step, Technique, limits};
use crate::core::rules::Part;
use crate::core::{Cell, CellSet, Digit, DigitSet};

/// A sum is filled in every way only if all its cells but the last leave at most so many choices.
const MOST_CHOICES: usize = 512;

/// An automaton with more cells is not asked which digits it needs.
const MOST_CELLS_FOR_NEEDS: usize = 4;

/// The most tenths that leave a step within Medium.
const TOP_OF_MEDIUM: u8 = 5;

pub(super) struct Ways {
    /// What each empty cell holds in one way or another.
    pub kept: Board,
    /// Digits that every way puts in some empty cell.
    pub needed: DigitSet,
}

impl Ways {
    /// Where the ways are too many to try, this may keep more and need less than they do.
    pub fn of(open: OpenPart) -> Self {
        let mut ways = Self { kept: NO_DIGITS, needed: open.layout().digits() };
        match open.part {
            Part::Sum(sum) if has_few_choices(open) => {
                let rest = open.rest_of(sum);
                for_each_way(open.position, &rest, &mut |way| {
                    let filled = rest.terms.iter().zip(way);
                    filled.for_each(|((cell, _), &digit)| ways.kept[cell.index()].insert(digit));
                    ways.needed = ways.needed & way.iter().copied().collect();
                });
            }
            Part::Combination(cells, _) => {
                for (set, shares) in fitting_sets(open) {
                    cells.iter().zip(shares).for_each(|(cell, it)| ways.kept[cell.index()] |= it);
                    ways.needed = ways.needed & set;
                }
            }
            _ => {
                ways =
                    Self { kept: limits::allowed(open, Blanks::Candidates), needed: needed(open) }
            }
        }
        if open.blanks.iter().any(|cell| ways.kept[cell.index()].is_empty()) {
            ways.needed = DigitSet::EMPTY;
        }
        ways
    }
}

/// A candidate goes if no way uses it.
pub(super) fn unused(open: OpenPart, goal: Goal) -> Option<Step> {
    let (tenths, kept) = (tenths(open)?, Ways::of(open).kept);
    let gone = |cell: Cell| open.position.of(cell) - kept[cell.index()];
    open.blanks.iter().filter(|&cell| !gone(cell).is_empty()).find_map(|cell| {
        let alike = open.blanks.iter().filter(|&other| gone(other) == gone(cell)).collect();
        let how = (Technique::ClueCombinations, PartUse::Ways);
        Some(open.removing(how, (alike, gone(cell)), goal)?.harder_by(tenths))
    })
}

/// Those of the steps that are Medium.
pub(super) fn unused_by_few(open: OpenPart, goal: Goal) -> Option<Step> {
    (tenths(open)? <= TOP_OF_MEDIUM).then(|| unused(open, goal))?
}

/// Those that are Hard.
pub(super) fn unused_by_many(open: OpenPart, goal: Goal) -> Option<Step> {
    (tenths(open)? > TOP_OF_MEDIUM).then(|| unused(open, goal))?
}

/// A digit that every way needs leaves the cells that see all its places in the part.
pub(super) fn needed_digit(open: OpenPart, goal: Goal) -> Option<Step> {
    Ways::of(open).needed.iter().find_map(|digit| {
        let how = (Technique::NeededDigit, PartUse::Needed(digit));
        open.removing(how, (onlookers(open, digit), digit.into()), goal)
    })
}

/// Those of the steps that are Medium.
pub(super) fn needed_by_few(open: OpenPart, goal: Goal) -> Option<Step> {
    let is_few =
        open.empty_pair().map_or_else(|| tenths(open) == Some(0), |_| !open.piece.is_rising);
    is_few.then(|| needed_digit(open, goal))?
}

/// The cells that have the digit and see all its places in the part, if it has several.
pub(super) fn onlookers(open: OpenPart, digit: Digit) -> CellSet {
    let places = open.position.places(digit);
    match places & open.blanks {
        within if within.len() > 1 => open.layout().common_peers(within) & places,
        _ => CellSet::EMPTY,
    }
}

/// What the number of empty cells adds to the rating, for a part whose ways are tried at all.
fn tenths(open: OpenPart) -> Option<u8> {
    Some(match (open.part, open.blanks.len()) {
        (Part::Sum(_), _) if !has_few_choices(open) => return None,
        (Part::Combination(..), _) | (Part::Sum(_), ..=3) | (Part::Automaton(_), ..=4) => 0,
        (Part::Automaton(_), ..=6) => 4,
        (Part::Sum(_), 4) | (Part::Automaton(_), _) => 9,
        (Part::Sum(_), _) => 16,
        _ => return None,
    })
}

fn has_few_choices(open: OpenPart) -> bool {
    let counts = open.blanks.iter().map(|cell| open.position.of(cell).len());
    open.blanks.len() <= MOST_TERMS
        && counts.clone().fold(1, usize::saturating_mul) <= MOST_CHOICES * counts.max().unwrap_or(0)
}

/// The sets of a combination that its cells can share out, each with what every cell may take.
fn fitting_sets(open: OpenPart) -> Vec<(DigitSet, PerCell)> {
    let Part::Combination(cells, sets) = open.part else { return Vec::new() };
    let options: Vec<_> = cells.iter().map(|cell| open.options(cell, Blanks::Candidates)).collect();
    let any = DigitSet::union(options.iter().copied());
    let fitting = sets.iter().filter(|set| set.is_subset_of(any));
    fitting.filter_map(|&set| Some((set, share_out(set, &options)?))).collect()
}

fn needed(open: OpenPart) -> DigitSet {
    let digits = open.layout().digits();
    if let Some(pair) = open.empty_pair() {
        let cell = pair.cells[0];
        let with_partner = |digit: Digit| {
            let partner = open.only_partner(cell, digit).map(|(_, partner)| partner);
            partner.into_iter().chain([digit]).collect()
        };
        return open.position.of(cell).iter().fold(digits, |all, digit| all & with_partner(digit));
    }
    if !matches!(open.part, Part::Automaton(it) if it.cells.len() <= MOST_CELLS_FOR_NEEDS) {
        return DigitSet::EMPTY;
    }
    let is_needed = |&digit: &Digit| {
        let mut board = open.board(Blanks::Candidates);
        open.blanks.iter().for_each(|cell| board[cell.index()].remove(digit));
        open.part.narrow(&mut board).is_err()
    };
    digits.iter().filter(|&digit| !onlookers(open, digit).is_empty()).filter(is_needed).collect()
}

impl OpenPart<'_> {
    /// Of a combination, the sets that still fit.
    pub fn sets(self) -> Vec<DigitSet> {
        fitting_sets(self).into_iter().map(|(set, _)| set).collect()
    }

    /// Each way to fill its empty cells in reading order, if they have at most so many digits in all.
    pub fn listed_ways(self, most_digits: usize) -> Option<Vec<Vec<Digit>>> {
        let (mut found, mut open) =
            (Vec::new(), vec![(Vec::new(), self.board(Blanks::Candidates))]);
        let cells: Vec<Cell> = self.blanks.iter().collect();
        for _ in 0..MOST_CHOICES {
            let Some((way, board)) = open.pop() else { return Some(found) };
            let Some(&cell) = cells.get(way.len()) else {
                found.insert(0, way);
                (found.len() * cells.len() <= most_digits).then_some(())?;
                continue;
            };
            for digit in board[cell.index()] {
                let mut next = board;
                (self.layout().peers(cell) & self.blanks)
                    .iter()
                    .for_each(|it| next[it.index()].remove(digit));
                next[cell.index()] = digit.into();
                if self.blanks.iter().all(|it| !next[it.index()].is_empty())
                    && self.part.narrow(&mut next).is_ok()
                {
                    open.push(([&way[..], &[digit]].concat(), next));
                }
            }
        }
        None
    }
}
