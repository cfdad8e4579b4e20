//! Whether a clue fits the shape and the value of its kind, and its one form if it does.

use std::ops::RangeInclusive;

use super::{Clue, Fault, Kind, Path, Shape, Value, sums};
use crate::core::{Cell, CellSet, Position, Size};

/// A bulb of more cells would read as more than any shaft can add up to.
const LONGEST_BULB: usize = 3;

impl Clue {
    /// The same clue in its one form, if it fits its kind.
    pub(super) fn checked(mut self, size: Size) -> Result<Self, Fault> {
        let Kind { shape, value, .. } = self.kind;
        shape.check(&self, size)?;
        value.check(&self, size)?;
        shape.put_in_order(&mut self);
        value.put_in_order(&mut self.numbers);
        Ok(self)
    }
}

impl Shape {
    fn lengths(self, size: Size) -> RangeInclusive<usize> {
        let (side, all) = (size.side(), size.cell_count());
        match self {
            Self::Flag | Self::Map { .. } => 0..=0,
            Self::Cell => 1..=1,
            Self::Edge => 2..=2,
            Self::Corner => 4..=4,
            Self::Set | Self::Slant => 1..=side,
            Self::Cage => 1..=all,
            Self::Line(Path::Short) => 2..=side,
            Self::Line(Path::Directed | Path::Reversible) | Self::Arrow => 2..=all,
            Self::Line(Path::Free) | Self::Twins => 2..=2 * all,
            Self::Row => side..=side,
        }
    }

    fn check(self, clue: &Clue, size: Size) -> Result<(), Fault> {
        let (kind, cells) = (clue.kind, &clue.cells[..]);
        if let Some(cell) = cells.iter().find(|cell| cell.index() >= size.cell_count()) {
            return Err(Fault::OffTheBoard { kind, index: cell.index(), size });
        }
        if let Some(cell) = self.repeated(cells) {
            return Err(Fault::CellTwice { kind, at: Position::of(cell, size) });
        }
        let places: Vec<Position> = cells.iter().map(|&cell| Position::of(cell, size)).collect();
        let (at, found, lengths) =
            (Position::of(clue.head(), size), cells.len(), self.lengths(size));
        if !lengths.contains(&found) {
            return Err(match found {
                0 => Fault::NoCells(kind),
                _ => Fault::Length { kind, at, found, lengths },
            });
        }
        let is_in_place = match self {
            Self::Map { is_whole } => return check_zones(clue, is_whole, size),
            Self::Cage if sums::sets(size, found, clue.number()).is_empty() => {
                return Err(Fault::ImpossibleSum { at, cells: found, sum: clue.number() });
            }
            Self::Edge | Self::Line(Path::Short) => {
                let gap = places.windows(2).find(|step| !step[0].touches(step[1]));
                return gap.map_or(Ok(()), |it| Err(Fault::Gap { kind, from: it[0], to: it[1] }));
            }
            Self::Corner => places.iter().all(|a| places.iter().all(|b| a == b || a.touches(*b))),
            Self::Arrow => {
                clue.numbers.len() == 1
                    && (1..=LONGEST_BULB.min(found - 1)).contains(&clue.number())
            }
            Self::Twins => found.is_multiple_of(2),
            Self::Row => Position::SIDES.iter().any(|&step| crosses(cells, step, size)),
            Self::Slant => Position::CORNERS.iter().any(|&step| crosses(cells, step, size)),
            Self::Flag | Self::Cell | Self::Set | Self::Cage | Self::Line(_) => true,
        };
        if is_in_place { Ok(()) } else { Err(Fault::Misshapen { kind, at }) }
    }

    /// A cell that comes again where it may not.
    fn repeated(self, cells: &[Cell]) -> Option<Cell> {
        let first_repeat = |cells: &[Cell]| {
            let mut seen = CellSet::EMPTY;
            cells.iter().copied().find(|&cell| {
                let is_seen = seen.contains(cell);
                seen.insert(cell);
                is_seen
            })
        };
        match self {
            Self::Line(Path::Free) => cells.windows(2).find_map(first_repeat),
            Self::Twins => cells.chunks(cells.len().div_ceil(2).max(1)).find_map(first_repeat),
            _ => first_repeat(cells),
        }
    }

    /// Of all the orders that mean the same, takes the first.
    fn put_in_order(self, clue: &mut Clue) {
        let bulb = clue.number();
        let cells = &mut clue.cells;
        match self {
            Self::Edge | Self::Corner | Self::Set | Self::Cage => cells.sort_unstable(),
            Self::Arrow => cells[..bulb].sort_unstable(),
            Self::Line(Path::Reversible | Path::Free) => {
                if cells.iter().rev().lt(cells.iter()) {
                    cells.reverse();
                }
            }
            Self::Twins => {
                let (these, those) = cells.split_at(cells.len() / 2);
                *cells = twins_in_order(these, those).min(twins_in_order(those, these));
            }
            Self::Line(Path::Short | Path::Directed) => {}
            Self::Flag | Self::Map { .. } | Self::Cell | Self::Row | Self::Slant => {}
        }
    }
}

/// Whether the cells run from one edge of the board to another by this step.
fn crosses(cells: &[Cell], (down, across): (isize, isize), size: Size) -> bool {
    let next = |cell: Cell, step| Position::of(cell, size).cell_at(step, size);
    let ray = std::iter::successors(Some(cells[0]), |&cell| next(cell, (down, across)));
    next(cells[0], (-down, -across)).is_none() && ray.eq(cells.iter().copied())
}

/// The first cells in reading order, and then the twin of each.
fn twins_in_order(first: &[Cell], twins: &[Cell]) -> Vec<Cell> {
    let sorted: CellSet = first.iter().copied().collect();
    let twin = |cell| first.iter().zip(twins).find_map(|(&it, &twin)| (it == cell).then_some(twin));
    sorted.iter().chain(sorted.iter().filter_map(twin)).collect()
}

fn check_zones(clue: &Clue, is_whole: bool, size: Size) -> Result<(), Fault> {
    if clue.numbers.len() != size.cell_count() {
        return Err(Fault::ZoneLabels { found: clue.numbers.len(), size });
    }
    let zones = clue.zones();
    let sizes = if is_whole { size.side() } else { 1 }..=size.side();
    if let Some(zone) = zones.iter().find(|zone| !sizes.contains(&zone.len())) {
        let at = Position::of(zone.first().unwrap_or_default(), size);
        return Err(Fault::ZoneSize { at, found: zone.len(), size });
    }
    // A zone is written as a digit.
    if zones.len() > size.side() || (is_whole && clue.numbers.contains(&0)) {
        return Err(Fault::Unreadable(clue.kind));
    }
    Ok(())
}

impl Value {
    fn check(self, clue: &Clue, size: Size) -> Result<(), Fault> {
        let (side, cells) = (size.side(), clue.cells.len());
        let (counts, numbers) = match self {
            Self::OfShape => return Ok(()),
            Self::None => (0..=0, 0..=0),
            Self::Total => (1..=1, 0..=side * cells),
            Self::MaybeTotal => (0..=1, 1..=side * cells),
            Self::Amount(_) => (1..=1, 1..=side),
            Self::Numeral if clue.number() == 5 => (1..=1, 5..=5),
            Self::Numeral => (1..=1, 10..=10),
            Self::DigitSet => (1..=side, 1..=side),
            Self::DigitList => (1..=cells, 1..=side),
        };
        if clue.numbers.len() < *counts.start() {
            return Err(Fault::Unreadable(clue.kind));
        }
        let at = Position::of(clue.head(), size);
        let one_too_many = clue.numbers.get(*counts.end());
        let stray = one_too_many.or(clue.numbers.iter().find(|number| !numbers.contains(number)));
        stray.map_or(Ok(()), |&number| Err(Fault::Number { kind: clue.kind, at, number }))
    }

    fn put_in_order(self, numbers: &mut Vec<usize>) {
        if let Self::DigitSet | Self::DigitList = self {
            numbers.sort_unstable();
        }
        if let Self::DigitSet = self {
            numbers.dedup();
        }
    }
}
