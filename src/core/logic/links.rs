//! The strong links of a position, and the weak links that lead from one to the next.

use std::ops::Range;

use super::ties::Ties;
use super::{Candidates, Link, Node};
use crate::core::{Candidate, Cell, CellSet, Digit, DigitSet, House};

/// Ends a list of ends. No board has so many.
const NO_END: u16 = u16::MAX;

/// Which strong links a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Two places, or two groups of places, of one digit in a house.
    Grouped,
    /// Two places of one digit in a house.
    Places,
    /// Two candidates of a cell.
    Cells,
    /// Both `Places` and `Cells`. Only these chains run through clues.
    Mixed,
}

/// One end of a strong link.
#[derive(Clone, Copy)]
pub(super) struct End {
    pub node: Node,
    /// The places of the digit that the node rules out.
    sees: CellSet,
    /// The node's first cell.
    cell: Cell,
}

/// Strong links as pairs of ends. The ends of a link are neighbours: see [`Graph::partner`].
pub(super) struct Graph<'a> {
    candidates: &'a Candidates,
    kind: Kind,
    pub ends: Vec<End>,
    houses: Vec<Option<&'a House>>,
    /// For each end, the part of `rivals` that lists the ends it is weakly linked to.
    rival_ranges: Vec<Range<usize>>,
    rivals: Vec<usize>,
}

impl<'a> Graph<'a> {
    /// Links between places are only those of these digits.
    pub fn new(candidates: &'a Candidates, kind: Kind, digits: DigitSet) -> Self {
        let room = candidates.layout().cells().len() * 3;
        let (ends, houses) = (Vec::with_capacity(room), Vec::with_capacity(room / 2));
        let (rival_ranges, rivals) = (Vec::with_capacity(room), Vec::with_capacity(room * 4));
        let mut graph = Self { candidates, kind, ends, houses, rival_ranges, rivals };
        if kind != Kind::Cells {
            for digit in digits {
                candidates.layout().houses().iter().for_each(|it| graph.link_places(it, digit));
            }
        }
        if matches!(kind, Kind::Cells | Kind::Mixed) {
            for cell in candidates.bivalue_cells() {
                candidates.of(cell).iter().for_each(|digit| graph.add_end(digit, cell.into()));
                graph.houses.push(None);
            }
        }
        graph.find_rivals();
        graph
    }

    /// Links the two parts of a digit's places in a house, for each way to split them.
    fn link_places(&mut self, house: &'a House, digit: Digit) {
        let layout = self.candidates.layout();
        let places = self.candidates.places_in(house, digit);
        let Some(first) = places.first() else { return };
        if places.len() == 2 {
            // Two places can share a line and a box, and are still one link.
            if layout
                .houses_holding(places)
                .all(|it| it.id >= house.id || self.candidates.places_in(it, digit) != places)
            {
                self.add_link(house, digit, [first.into(), places - first.into()]);
            }
        } else if self.kind == Kind::Grouped {
            for crossing in layout.houses_of(first) {
                let rest = places - crossing.cells;
                if layout.houses_holding(rest).any(|it| it.id != house.id) {
                    self.add_link(house, digit, [places - rest, rest]);
                }
            }
        }
    }

    fn add_link(&mut self, house: &'a House, digit: Digit, parts: [CellSet; 2]) {
        parts.into_iter().for_each(|cells| self.add_end(digit, cells));
        self.houses.push(Some(house));
    }

    fn add_end(&mut self, digit: Digit, cells: CellSet) {
        let sees = self.candidates.layout().common_peers(cells) & self.candidates.places(digit);
        let cell = cells.first().unwrap_or_default();
        self.ends.push(End { node: Node { digit, cells }, sees, cell });
    }

    fn find_rivals(&mut self) {
        // Ends are filed by candidate, as lists threaded through `earlier`.
        let side = self.candidates.layout().side();
        let slot = |cell: Cell, digit: Digit| cell.index() * side + digit.index();
        let mut latest = vec![NO_END; side * self.candidates.layout().cells().len()];
        let (mut earlier, mut cells_by_digit) =
            (vec![NO_END; self.ends.len()], [CellSet::EMPTY; Digit::MAX as usize]);
        for (index, End { cell, node, .. }) in self.ends.iter().enumerate() {
            earlier[index] = std::mem::replace(&mut latest[slot(*cell, node.digit)], index as u16);
            cells_by_digit[node.digit.index()].insert(*cell);
        }
        let ties =
            if self.kind == Kind::Mixed { Ties::of(self.candidates) } else { Ties::default() };
        for (index, &End { node: Node { digit, .. }, sees, cell }) in self.ends.iter().enumerate() {
            let start = self.rivals.len();
            let add = |cell: Cell, digit: Digit, rivals: &mut Vec<usize>| {
                let mut next = latest[slot(cell, digit)];
                while next != NO_END {
                    let other = usize::from(next);
                    let clashes = self.kind != Kind::Grouped
                        || self.ends[other].node.cells.is_subset_of(sees);
                    if clashes && other != Self::partner(index) {
                        rivals.push(other);
                    }
                    next = earlier[other];
                }
            };
            let own = if self.kind == Kind::Mixed { cell.into() } else { CellSet::EMPTY };
            for seen in sees & cells_by_digit[digit.index()] | own {
                if seen != cell {
                    add(seen, digit, &mut self.rivals);
                    continue;
                }
                let first = self.rivals.len();
                for other in self.candidates.of(cell) - digit.into() {
                    add(cell, other, &mut self.rivals);
                }
                // A cell's own link was added last, and makes the plainest chain.
                self.rivals[first..].sort_unstable_by(|a, b| b.cmp(a));
            }
            for denied in ties.denied_by(Candidate { cell, digit }) {
                add(denied.cell, denied.digit, &mut self.rivals);
            }
            self.rival_ranges.push(start..self.rivals.len());
        }
    }

    /// The other end of the same strong link.
    #[inline]
    pub fn partner(end: usize) -> usize {
        end ^ 1
    }

    /// The ends that are false if this one is true.
    #[inline]
    pub fn rivals(&self, end: usize) -> &[usize] {
        &self.rivals[self.rival_ranges[end].clone()]
    }

    /// The link from an end to its partner, or to one of its rivals.
    pub fn link(&self, from: usize, to: usize) -> Link {
        if to == Self::partner(from) {
            return Link { strong: true, house: self.houses[from / 2].copied() };
        }
        let (from, to) = (self.ends[from].node, self.ends[to].node);
        let house = self.candidates.layout().houses_holding(from.cells | to.cells).next();
        Link { strong: false, house: house.copied().filter(|_| from.digit == to.digit) }
    }

    /// The candidates that clash with both ends: some digits in some cells, twice over.
    #[inline(always)]
    fn victims(&self, a: usize, b: usize) -> [(CellSet, DigitSet); 2] {
        const NONE: (CellSet, DigitSet) = (CellSet::EMPTY, DigitSet::EMPTY);
        let (a, b) = (&self.ends[a], &self.ends[b]);
        let (a_digit, b_digit) = (a.node.digit.into(), b.node.digit.into());
        if a_digit == b_digit {
            [(a.sees & b.sees, a_digit), NONE]
        } else if self.kind != Kind::Mixed {
            [NONE; 2]
        } else if a.cell == b.cell {
            [(a.node.cells, self.candidates.of(a.cell) - a_digit - b_digit), NONE]
        } else {
            [(a.sees & b.node.cells, a_digit), (b.sees & a.node.cells, b_digit)]
        }
    }

    /// Whether some candidate clashes with both ends.
    #[inline]
    pub fn has_victims(&self, a: usize, b: usize) -> bool {
        let [(cells, digits), (more_cells, _)] = self.victims(a, b);
        !(cells.is_empty() || digits.is_empty()) || !more_cells.is_empty()
    }

    /// Adds the candidates that clash with both ends to a list.
    pub fn collect_victims(&self, a: usize, b: usize, list: &mut Vec<Candidate>) {
        for (cells, digits) in self.victims(a, b) {
            for victim in self.candidates.among(cells, digits) {
                if !list.contains(&victim) {
                    list.push(victim);
                }
            }
        }
    }
}
