//! Making a clue, and reading one.

use super::{Clue, Kind, Scope};
use crate::core::{Cell, CellSet, Digit};
use crate::words::Phrase;

impl Clue {
    pub fn new(kind: &'static Kind, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { kind, cells: cells.into_iter().collect(), numbers: Vec::new() }
    }

    /// The clue of a rule that holds all over the board.
    pub fn flag(kind: &'static Kind) -> Self {
        Self::new(kind, [])
    }

    /// The clue of a map. Cells with the same label make a zone, and one with none is in no zone.
    pub fn map<T: PartialEq>(kind: &'static Kind, labels: &[Option<T>]) -> Self {
        let mut seen = Vec::new();
        let mut number = |label| {
            let place = seen.iter().position(|other| *other == label);
            1 + place.unwrap_or_else(|| {
                seen.push(label);
                seen.len() - 1
            })
        };
        let numbers = labels.iter().map(|label| label.as_ref().map_or(0, &mut number)).collect();
        Self { kind, cells: Vec::new(), numbers }
    }

    pub fn with(mut self, number: usize) -> Self {
        self.numbers.push(number);
        self
    }

    /// The first number, or 0 if there is none.
    pub fn number(&self) -> usize {
        self.numbers.first().copied().unwrap_or_default()
    }

    /// The numbers, where they are digits.
    pub fn digits(&self) -> impl Iterator<Item = Digit> {
        self.numbers.iter().filter_map(|&number| Digit::new(number.try_into().ok()?))
    }

    pub fn cell_set(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }

    /// The first cell, by which a message names the clue.
    pub fn head(&self) -> Cell {
        self.cells.first().copied().unwrap_or_default()
    }

    /// Of a map, the cells of each zone, in the order of their first cells.
    pub fn zones(&self) -> Vec<CellSet> {
        let mut zones = vec![CellSet::EMPTY; self.numbers.iter().copied().max().unwrap_or(0)];
        for (index, &zone) in self.numbers.iter().enumerate().filter(|(_, zone)| **zone > 0) {
            zones[zone - 1].insert(Cell::from_index(index));
        }
        zones
    }

    /// The same clue with each cell in another place.
    #[cfg(feature = "page")]
    pub fn moved(&self, place: &dyn Fn(Cell) -> Cell) -> Self {
        if !self.cells.is_empty() {
            return Self { cells: self.cells.iter().copied().map(place).collect(), ..self.clone() };
        }
        let mut labels = vec![None; self.numbers.len()];
        for (label, zone) in self.zones().into_iter().enumerate() {
            zone.iter().for_each(|cell| labels[place(cell).index()] = Some(label));
        }
        Self::map(self.kind, &labels)
    }

    /// What a clue asks if the rule of its kind says it all.
    pub fn rule(&self, scope: Scope) -> Phrase {
        (self.kind.rule)(scope)
    }
}
