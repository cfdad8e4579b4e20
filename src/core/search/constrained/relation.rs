//! Some cells, and the quickest way to rule digits out of them.

use super::balance::Balance;
use super::board::Board;
use super::combination::Combination;
use super::links::{self, Link};
use super::places::{lock_in, place_hidden_singles};
use crate::core::rules::parts::{Sum, Unmet};
use crate::core::rules::{Part, sums};
use crate::core::{Cell, CellSet, Digit, DigitSet, Layout};

pub(super) enum Method {
    House,
    /// From the first of the cells to the others.
    Links(Vec<Link>),
    Combination(Combination),
    Balance(Balance),
    /// Each of these digits is in one of the cells.
    Needed(DigitSet),
    /// The own narrowing of the part with this id.
    Part(usize),
    Automaton(usize),
}

pub(super) struct Relation {
    pub method: Method,
    pub cells: Vec<Cell>,
    /// About how long it takes to narrow them, in visits to a cell.
    pub cost: i64,
}

impl Relation {
    pub fn new(method: Method, cells: impl IntoIterator<Item = Cell>) -> Self {
        let cells = Vec::from_iter(cells);
        let cost = match &method {
            Method::House | Method::Links(_) => 2 * cells.len(),
            Method::Combination(combination) => combination.passes() * cells.len(),
            Method::Balance(_) | Method::Needed(_) | Method::Part(_) | Method::Automaton(_) => {
                8 * cells.len()
            }
        };
        Self { method, cells, cost: cost as i64 }
    }

    pub fn of_part(id: usize, part: &Part) -> Self {
        match part {
            Part::Automaton(automaton) => Self {
                cost: 2 * automaton.cost() as i64,
                ..Self::new(Method::Automaton(id), part.cells())
            },
            _ => Self::new(Method::Part(id), part.cells()),
        }
    }

    pub fn of_sets(layout: &Layout, cells: CellSet, sets: &[DigitSet]) -> Self {
        Self::new(Method::Combination(Combination::new(layout, cells, sets)), cells)
    }

    /// A sum of cells that all see each other is a cage, whatever clue it came from.
    pub fn of_sum(layout: &Layout, sum: &Sum) -> Option<Self> {
        let cells: CellSet = sum.terms.iter().map(|&(cell, _)| cell).collect();
        let is_caged =
            |&(cell, weight): &(Cell, i32)| weight == 1 && (cells - layout.peers(cell)).len() == 1;
        if !cells.is_empty() && sum.terms.iter().all(is_caged) {
            let sets = sums::sets(layout.size(), cells.len(), sum.total.max(0) as usize);
            return Some(Self::of_sets(layout, cells, sets));
        }
        Some(Self::new(Method::Balance(Balance::new(layout, sum)?), cells))
    }

    /// Locks in the digits that a part cannot do without. A whole house has them all anyway.
    pub fn of_needs(layout: &Layout, part: &Part) -> Option<Self> {
        let cells = part.cells();
        if layout.houses_holding(cells).any(|house| house.cells == cells) {
            return None;
        }
        let is_needed = |&digit: &Digit| {
            part.narrow(&mut [layout.digits() - digit.into(); Cell::LIMIT]).is_err()
        };
        let needed: DigitSet = layout.digits().iter().filter(is_needed).collect();
        (!needed.is_empty()).then(|| Self::new(Method::Needed(needed), cells))
    }

    /// The cells whose changes give it more to say.
    pub fn watched(&self) -> &[Cell] {
        if let Method::Links(_) = self.method { &self.cells[..1] } else { &self.cells }
    }

    /// Whether its own changes never call for another look.
    #[inline(always)]
    pub fn settles_at_once(&self) -> bool {
        matches!(self.method, Method::House | Method::Combination(_) | Method::Automaton(_))
    }

    #[inline(always)]
    pub fn narrow(&self, layout: &Layout, board: &mut Board) -> Result<(), Unmet> {
        match &self.method {
            Method::House => place_hidden_singles(&self.cells, board.any_digit(), board)?,
            Method::Links(links) => links::narrow(self.cells[0], links, board),
            Method::Combination(combination) => combination.narrow(&self.cells, board)?,
            Method::Balance(balance) => balance.narrow(layout, board)?,
            Method::Needed(digits) => lock_in(*digits, &self.cells, layout, board),
            Method::Part(id) | Method::Automaton(id) => layout.part(*id).1.narrow(board)?,
        }
        Ok(())
    }
}
