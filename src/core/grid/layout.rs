//! The geometry of a board, and the parts of its clues, as data.

use std::fmt;
use std::sync::{Arc, OnceLock};

use borsh::{BorshDeserialize, BorshSerialize};

use super::blocks::{Block, blocks};
use super::digest::Digest;
use crate::core::rules::{Cage, Clue, Kind, Part, Rules, Scope, Setting, Shape};
use crate::core::{Cell, CellSet, DigitSet, House, HouseKind, Position, Size};

/// Why two cells must differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Bond {
    House(House),
    /// A clue of this kind allows them no digit in common.
    Rule(&'static Kind),
}

/// A board's size and rules, and the houses and peers that follow. Clones share one set of tables.
#[derive(Clone)]
pub(crate) struct Layout(Arc<Tables>);

struct Tables {
    size: Size,
    rules: Rules,
    is_standard: bool,
    cells: CellSet,
    bound_by_houses_alone: CellSet,
    houses: Vec<House>,
    house_ids_by_cell: Vec<Vec<usize>>,
    peers_by_cell: Vec<CellSet>,
    /// Each with the place of its clue among the rules.
    parts: Vec<(usize, Part)>,
    part_ids_by_cell: OnceLock<Vec<Vec<usize>>>,
    cages: Vec<Cage>,
    blocks: OnceLock<Vec<Block>>,
    digest: OnceLock<Digest>,
}

impl Layout {
    /// Rows, columns and rectangular boxes.
    pub fn of(size: Size) -> Self {
        static LAYOUTS: [OnceLock<Layout>; Size::ALL.len()] =
            [const { OnceLock::new() }; Size::ALL.len()];
        LAYOUTS[size as usize].get_or_init(|| Self::new(size, Rules::default())).clone()
    }

    /// The rules must have been made for this size.
    pub fn new(size: Size, rules: Rules) -> Self {
        let cells: CellSet = (0..size.cell_count()).map(Cell::from_index).collect();
        let zones = rules.zones();
        let boxes = if zones.is_none() { boxes(size) } else { Vec::new() };
        let setting =
            Setting { size, boxes: zones.as_ref().unwrap_or(&boxes), clues: rules.clues() };
        let mut parts = Vec::new();
        for (index, clue) in rules.clues().iter().enumerate() {
            parts.extend((clue.kind.parts)(clue, &setting).into_iter().map(|part| (index, part)));
        }
        let houses = houses(size, &boxes, &parts);
        let mut house_ids_by_cell = vec![Vec::new(); cells.len()];
        let mut peers_by_cell = vec![CellSet::EMPTY; cells.len()];
        let mut make_peers = |group: CellSet| {
            group.iter().for_each(|cell| peers_by_cell[cell.index()] |= group - cell.into());
        };
        for house in &houses {
            house.cells.iter().for_each(|cell| house_ids_by_cell[cell.index()].push(house.id));
            make_peers(house.cells);
        }
        let mut bound_by_houses_alone =
            if rules.answer().is_some() { CellSet::EMPTY } else { cells };
        for (_, part) in &parts {
            if part.forbids_twins() {
                make_peers(part.cells());
            }
            if !matches!(part, Part::House(HouseKind::Zone | HouseKind::Diagonal, _)) {
                bound_by_houses_alone -= part.cells();
            }
        }
        let cages = rules.clues().iter().filter(|clue| clue.kind.shape == Shape::Cage);
        Self(Arc::new(Tables {
            size,
            is_standard: rules == Rules::default(),
            cages: cages.map(|clue| Cage { cells: clue.cell_set(), sum: clue.number() }).collect(),
            rules,
            cells,
            bound_by_houses_alone,
            houses,
            house_ids_by_cell,
            peers_by_cell,
            parts,
            part_ids_by_cell: OnceLock::new(),
            blocks: OnceLock::new(),
            digest: OnceLock::new(),
        }))
    }

    /// The layout with these clues, if they fit their kinds.
    pub fn with_clues(size: Size, clues: Vec<Clue>) -> Option<Self> {
        Some(Self::new(size, Rules::new(size, clues).ok()?))
    }

    /// Whether it has no extra rule.
    #[inline]
    pub fn is_standard(&self) -> bool {
        self.0.is_standard
    }

    /// Whether it asks only that digits differ, so that they could have any names.
    #[cfg(feature = "page")]
    pub fn treats_digits_alike(&self) -> bool {
        self.parts().all(|(_, part)| matches!(part, Part::House(..) | Part::Distinct(_)))
    }

    /// Whether its clues are only some of what the setter asks. Such a puzzle has no level.
    #[cfg(feature = "page")]
    pub fn is_as_drawn(&self) -> bool {
        self.rules().answer().is_some()
    }

    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.0.rules
    }

    /// For stating its rules.
    pub fn scope(&self) -> Scope<'_> {
        Scope { size: self.size(), clues: Some(self.rules().clues()) }
    }

    /// Every part, with its clue, in the order of the clues.
    pub fn parts(&self) -> impl ExactSizeIterator<Item = (&Clue, &Part)> + Clone {
        (0..self.0.parts.len()).map(|id| self.part(id))
    }

    /// The part at this place among them all.
    pub fn part(&self, id: usize) -> (&Clue, &Part) {
        let (clue, part) = &self.0.parts[id];
        (&self.rules().clues()[*clue], part)
    }

    /// The parts that have this cell, in the same order.
    pub fn parts_at(&self, cell: Cell) -> impl Iterator<Item = (&Clue, &Part)> + Clone {
        let ids_by_cell = self.0.part_ids_by_cell.get_or_init(|| {
            let mut ids_by_cell = vec![Vec::new(); self.cells().len()];
            for (id, (_, part)) in self.parts().enumerate() {
                part.cells().iter().for_each(|cell| ids_by_cell[cell.index()].push(id));
            }
            ids_by_cell
        });
        ids_by_cell[cell.index()].iter().map(|&id| self.part(id))
    }

    /// The killer cages, which share no cell.
    pub fn cages(&self) -> &[Cage] {
        &self.0.cages
    }

    pub fn cage_of(&self, cell: Cell) -> Option<&Cage> {
        self.cages().iter().find(|cage| cage.cells.contains(cell))
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.0.size
    }

    #[inline]
    pub fn side(&self) -> usize {
        self.0.size.side()
    }

    #[inline]
    pub fn cells(&self) -> CellSet {
        self.0.cells
    }

    #[inline]
    pub fn digits(&self) -> DigitSet {
        DigitSet::first_n(self.side())
    }

    /// The rows, then the columns, then the boxes or zones, then those of any clues.
    #[inline]
    pub fn houses(&self) -> &[House] {
        &self.0.houses
    }

    /// Every house alone, then runs of lines and clumps of boxes, with the smallest first.
    pub fn blocks(&self) -> &[Block] {
        self.0.blocks.get_or_init(|| {
            let standard = Self::of(self.size());
            let is_like_standard = !self.is_standard() && self.houses() == standard.houses();
            if is_like_standard {
                standard.blocks().to_vec()
            } else {
                blocks(self.size(), self.houses())
            }
        })
    }

    /// The parts as logic goes through them.
    #[inline]
    pub fn digest(&self) -> &Digest {
        let Tables { size, rules, parts, peers_by_cell, digest, .. } = &*self.0;
        digest.get_or_init(|| Digest::new(*size, rules.clues(), parts, peers_by_cell))
    }

    /// The houses through a cell, in the order of [`Self::houses`].
    #[inline]
    pub fn houses_of(&self, cell: Cell) -> impl Iterator<Item = &House> + Clone {
        self.0.house_ids_by_cell[cell.index()].iter().map(|&id| &self.0.houses[id])
    }

    /// The other cells that must differ from this one. It is said to *see* them.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.0.peers_by_cell[cell.index()]
    }

    /// The cells that see every one of these.
    #[inline]
    pub fn common_peers(&self, cells: CellSet) -> CellSet {
        let mut common = self.cells();
        for cell in cells {
            common &= self.peers(cell);
        }
        common
    }

    /// The houses that hold all of these cells, or none if there are no cells.
    #[inline(always)]
    pub fn houses_holding(&self, cells: CellSet) -> impl Iterator<Item = &House> {
        let ids = cells.first().map_or(&[][..], |cell| &self.0.house_ids_by_cell[cell.index()]);
        ids.iter()
            .map(|&id| &self.0.houses[id])
            .filter(move |house| cells.is_subset_of(house.cells))
    }

    /// The cells that no clue touches, apart from zones and diagonals. Only there can digits swap
    /// freely. A puzzle that opens as drawn has none, as its other rules are unknown.
    pub fn bound_by_houses_alone(&self) -> CellSet {
        self.0.bound_by_houses_alone
    }

    /// The plainest reason why two cells must differ, if they must.
    pub fn bond(&self, a: Cell, b: Cell) -> Option<Bond> {
        if !self.peers(a).contains(b) {
            return None;
        }
        let binds = |(_, part): &(_, &Part)| part.forbids_twins() && part.cells().contains(b);
        let house = self.houses_of(a).find(|house| house.cells.contains(b));
        let rule = || Some(Bond::Rule(self.parts_at(a).find(binds)?.0.kind));
        house.copied().map(Bond::House).or_else(rule)
    }

    /// The cells that share a side with this one.
    #[cfg(feature = "page")]
    pub fn neighbours(&self, cell: Cell) -> CellSet {
        self.position(cell).cells_at(&Position::SIDES, self.size())
    }

    #[cfg(feature = "page")]
    pub fn share_a_box(&self, a: Cell, b: Cell) -> bool {
        self.houses_of(a).any(|house| house.kind.is_box() && house.cells.contains(b))
    }

    pub fn cell_at(&self, row: usize, column: usize) -> Option<Cell> {
        let side = self.side();
        (row < side && column < side).then(|| Cell::from_index(row * side + column))
    }

    #[inline]
    pub fn position(&self, cell: Cell) -> Position {
        Position::of(cell, self.size())
    }
}

/// The cells of a board, in as many groups as a side has cells.
fn grouped(size: Size, index_at: &dyn Fn(Position) -> usize) -> Vec<CellSet> {
    let mut groups = vec![CellSet::EMPTY; size.side()];
    for cell in (0..size.cell_count()).map(Cell::from_index) {
        groups[index_at(Position::of(cell, size))].insert(cell);
    }
    groups
}

fn boxes(size: Size) -> Vec<CellSet> {
    let (rows, columns) = size.box_shape();
    let boxes_across = size.side() / columns;
    grouped(size, &|at| at.row / rows * boxes_across + at.column / columns)
}

fn houses(size: Size, boxes: &[CellSet], parts: &[(usize, Part)]) -> Vec<House> {
    let mut houses: Vec<House> = Vec::new();
    let mut add = |kind, cells| {
        let index = houses.iter().filter(|house| house.kind == kind).count();
        houses.push(House { kind, id: houses.len(), index, cells });
    };
    grouped(size, &|at| at.row).into_iter().for_each(|row| add(HouseKind::Row, row));
    grouped(size, &|at| at.column).into_iter().for_each(|column| add(HouseKind::Column, column));
    boxes.iter().for_each(|&cells| add(HouseKind::Box, cells));
    for takes_the_place_of_boxes in [true, false] {
        for (_, part) in parts {
            match *part {
                Part::House(kind, cells) if kind.is_box() == takes_the_place_of_boxes => {
                    add(kind, cells)
                }
                _ => {}
            }
        }
    }
    houses
}

impl PartialEq for Layout {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || (self.size(), self.rules()) == (other.size(), other.rules())
    }
}

impl Eq for Layout {}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Layout({}{})", self.size(), self.rules())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_house_has_a_cell_for_each_digit() {
        for layout in Size::ALL.map(Layout::of) {
            assert_eq!(layout.houses().len(), 3 * layout.side());
            assert!(layout.houses().iter().all(|house| house.cells.len() == layout.digits().len()));
        }
    }

    #[test]
    fn a_cell_sees_its_row_column_and_box() {
        for (size, peers) in Size::ALL.into_iter().zip([7, 12, 20, 28, 39]) {
            let layout = Layout::of(size);
            assert!(layout.cells().iter().all(|cell| layout.peers(cell).len() == peers));
        }
    }

    #[test]
    fn a_6x6_box_is_two_rows_of_three() {
        let layout = Layout::of(Size::Six);
        let second_box = layout.houses()[13];
        assert_eq!(second_box.to_string(), "box 2");
        assert!(second_box.cells.iter().map(Cell::index).eq([3, 4, 5, 9, 10, 11]));
    }
}
