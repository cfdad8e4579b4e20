//! The finished grid on which the clues of a new puzzle are drawn, and ways to find cells for them.

use std::ops::RangeInclusive;

use crate::core::{Cell, CellSet, Level, Position, Random, Size};

type Step = (isize, isize);

/// Whether these digits can start a line of this length, given that all but the last can.
type Fits<'a> = &'a dyn Fn(&[usize], usize) -> bool;

pub(crate) struct Sketch<'a> {
    pub size: Size,
    pub level: Level,
    /// The digit of each cell.
    pub digits: Vec<usize>,
    /// The cells that no clue has to itself.
    pub free: CellSet,
    /// How often each cell has been offered before. Lines get shorter, to fill the gaps.
    pub round: usize,
    pub random: &'a mut Random,
}

impl Sketch<'_> {
    pub fn digit(&self, cell: Cell) -> usize {
        self.digits[cell.index()]
    }

    pub fn digits_of(&self, cells: &[Cell]) -> Vec<usize> {
        cells.iter().map(|&cell| self.digit(cell)).collect()
    }

    pub fn sum_of(&self, cells: &[Cell]) -> usize {
        self.digits_of(cells).iter().sum()
    }

    /// The cell, and those that follow by this step up to the edge.
    pub fn ray(&self, start: Cell, step: Step) -> Vec<Cell> {
        let next = |&cell: &Cell| Position::of(cell, self.size).cell_at(step, self.size);
        std::iter::successors(Some(start), next).collect()
    }

    /// The cell and a free side neighbour, whose digits pass the test in one order or the other.
    pub fn edge(&mut self, cell: Cell, fits: fn(usize, usize) -> bool) -> Option<[Cell; 2]> {
        let (own, near) = (self.digit(cell), border(cell.into(), self.size) & self.free);
        let is_partner =
            |&other: &Cell| fits(own, self.digit(other)) || fits(self.digit(other), own);
        let other = pick(near.iter().filter(is_partner).collect(), self.random)?;
        Some([cell.min(other), cell.max(other)])
    }

    /// A line of free cells from this one. The lengths are those of a 9x9.
    pub fn line(
        &mut self,
        start: Cell,
        lengths: RangeInclusive<usize>,
        fits: Fits,
    ) -> Option<Vec<Cell>> {
        let longest = (*lengths.end()).min(self.size.side() * lengths.end() / 9 + 1);
        let length = longest.checked_sub(self.round + self.random.below(2))?;
        let mut line = vec![start];
        (lengths.contains(&length) && self.extend(&mut line, (0, 0), length, fits)).then_some(line)
    }

    /// So that it is easy to follow, a line goes straight on if it can, slants only if it must,
    /// turns no sharp corner, and crosses nothing, not even its twin.
    fn extend(&mut self, line: &mut Vec<Cell>, last: Step, length: usize, fits: Fits) -> bool {
        let (Some(&end), true) = (line.last(), line.len() < length) else { return true };
        let (mut sides, mut corners) = (Position::SIDES, Position::CORNERS);
        self.random.shuffle(&mut sides);
        self.random.shuffle(&mut corners);
        let turns = sides.into_iter().chain(corners).filter(|&step| step != last);
        let steps = [last].into_iter().chain(turns).filter(|it| it.0 * last.0 + it.1 * last.1 >= 0);
        let (at, own) = (Position::of(end, self.size), line.iter().copied().collect());
        let free = self.free - own - turned(own, self.size);
        for step in steps {
            let Some(next) = at
                .cell_at(step, self.size)
                .filter(|&it| free.contains(it) && it != opposite(it, self.size))
            else {
                continue;
            };
            // A slanting step passes between two cells, which another line may join.
            if (at.cells_at(&[(step.0, 0), (0, step.1)], self.size) & free).is_empty() {
                continue;
            }
            line.push(next);
            if fits(&self.digits_of(line), length) && self.extend(line, step, length, fits) {
                return true;
            }
            line.pop();
        }
        false
    }
}

/// Where a half turn of the board takes a cell.
pub(crate) fn opposite(cell: Cell, size: Size) -> Cell {
    Cell::from_index(size.cell_count() - 1 - cell.index())
}

pub(crate) fn turned(cells: CellSet, size: Size) -> CellSet {
    cells.iter().map(|cell| opposite(cell, size)).collect()
}

pub(crate) fn pick(cells: CellSet, random: &mut Random) -> Option<Cell> {
    (!cells.is_empty()).then(|| cells.iter().nth(random.below(cells.len())))?
}

/// The other cells that share a side with one of these.
pub(crate) fn border(cells: CellSet, size: Size) -> CellSet {
    let near = |cell| Position::of(cell, size).cells_at(&Position::SIDES, size);
    cells.iter().fold(CellSet::EMPTY, |border, cell| border | near(cell)) - cells
}

pub(crate) fn is_connected(cells: CellSet, size: Size) -> bool {
    let mut reached: CellSet = cells.first().into_iter().collect();
    let mut newest = reached;
    while !newest.is_empty() {
        newest = (border(newest, size) & cells) - reached;
        reached |= newest;
    }
    reached == cells
}
