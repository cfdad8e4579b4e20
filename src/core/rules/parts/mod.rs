//! The few things that every clue comes down to.
//!
//! Each part has one test of a filling, [`Part::at_fault`], and one way to narrow candidates,
//! [`Part::narrow`]. The test is the weaker: it sees only what the placed digits plainly break.

mod automaton;
mod options;
mod pair;
mod sum;

pub(crate) use automaton::{Automaton, Machine, State};
pub(crate) use options::{Options, Unmet};
pub(crate) use pair::{Pair, Table};
pub(crate) use sum::{Sum, misses};

use super::HouseKind;
use crate::core::{Candidate, Cell, CellSet, Digit, DigitSet};

pub(crate) enum Part {
    /// The cell holds one of these digits.
    Allowed(Cell, DigitSet),
    /// The cells differ.
    Distinct(CellSet),
    /// They differ, and there is one for each digit.
    House(HouseKind, CellSet),
    /// They hold the digits of one of these sets, each once.
    Combination(CellSet, Vec<DigitSet>),
    Pair(Pair),
    Sum(Sum),
    Automaton(Automaton),
}

impl Part {
    /// A house if there are enough cells for one.
    pub fn group(kind: HouseKind, cells: CellSet, side: usize) -> Self {
        if cells.len() == side { Self::House(kind, cells) } else { Self::Distinct(cells) }
    }

    pub fn cells(&self) -> CellSet {
        match self {
            Self::Allowed(cell, _) => (*cell).into(),
            Self::Distinct(cells) | Self::House(_, cells) | Self::Combination(cells, _) => *cells,
            Self::Pair(pair) => pair.cells.into_iter().collect(),
            Self::Sum(sum) => sum.terms.iter().map(|&(cell, _)| cell).collect(),
            Self::Automaton(automaton) => automaton.cells.iter().copied().collect(),
        }
    }

    /// Whether no two of its cells may hold the same digit.
    pub fn forbids_twins(&self) -> bool {
        match self {
            Self::Distinct(_) | Self::House(..) | Self::Combination(..) => true,
            Self::Pair(pair) => pair.table.forbids_twins(),
            Self::Allowed(..) | Self::Sum(_) | Self::Automaton(_) => false,
        }
    }

    /// If a new digit in one of its cells visibly breaks it, the other filled cells that are at
    /// fault. The value that the digit would replace does not count.
    pub fn at_fault(&self, values: &[Option<Digit>], new: Candidate) -> Option<CellSet> {
        let value =
            |cell: Cell| if cell == new.cell { Some(new.digit) } else { values[cell.index()] };
        let others = |cells: CellSet| (cells - new.cell.into()).iter();
        let suspects = match self {
            Self::Allowed(cell, digits) => (!digits.contains(new.digit)).then(|| (*cell).into()),
            Self::Distinct(cells) | Self::House(_, cells) => {
                others(*cells).find(|&cell| value(cell) == Some(new.digit)).map(CellSet::from)
            }
            Self::Combination(cells, sets) => {
                let digits: Option<DigitSet> = cells.iter().map(value).collect();
                digits.is_some_and(|digits| !sets.contains(&digits)).then_some(*cells)
            }
            Self::Pair(pair) => pair.is_broken(pair.cells.map(value)).then(|| self.cells()),
            Self::Sum(sum) => sum.is_broken(&value).then(|| self.cells()),
            Self::Automaton(automaton) => {
                automaton.at_fault(&value).filter(|cells| cells.contains(new.cell))
            }
        }?;
        Some(others(suspects).filter(|&cell| value(cell).is_some()).collect())
    }

    /// Takes from its cells the digits that it rules out. A placed digit is an only option, and
    /// every cell needs one. Once each has just one, this fails exactly if the part is broken.
    pub fn narrow(&self, options: &mut impl Options) -> Result<(), Unmet> {
        match self {
            Self::Allowed(cell, digits) => options.keep_some(*cell, *digits),
            Self::Distinct(cells) | Self::House(_, cells) => cells.iter().try_for_each(|cell| {
                let Some(digit) = options.of(cell).only() else { return Ok(()) };
                let mut others = (*cells - cell.into()).iter();
                others.try_for_each(|it| options.keep_some(it, options.of(it) - digit.into()))
            }),
            Self::Combination(cells, sets) => {
                let fits = |set: &&DigitSet| {
                    let shares = cells.iter().map(|cell| options.of(cell) & **set);
                    shares.clone().all(|share| !share.is_empty())
                        && DigitSet::union(shares) == **set
                };
                let digits = DigitSet::union(sets.iter().filter(fits).copied());
                cells.iter().try_for_each(|cell| options.keep_some(cell, digits))
            }
            Self::Pair(pair) => pair.narrow(options),
            Self::Sum(sum) => sum.narrow(options),
            Self::Automaton(automaton) => automaton.narrow(options),
        }
    }
}
