//! From cells and rules, as a reader found them, to a puzzle's line.

use std::fmt::Write;

use super::collection::{Imported, Progress};
use super::error::Problem;
use super::symbol::Symbol;
use crate::core::{Candidate, Cell, Digit, DigitSet, Grid, Position, Size};

/// The puzzle of a grid's cells, with any entries among them as its progress. A map of zones is a
/// jigsaw without givens.
pub(super) fn puzzle_of(symbols: &[Symbol]) -> Result<Imported, Problem> {
    if let Some(size) = Size::from_cell_count(symbols.len()).filter(|_| is_a_map(symbols)) {
        let zones: Vec<_> = symbols.iter().map(|label| usize::from(label.0)).collect();
        return game(&vec![Slot::Given(0); zones.len()], &jigsaw(&zones, size));
    }
    let line = line_of(symbols)?;
    if !symbols.iter().any(|symbol| symbol.is_entry()) {
        return Ok(line.into());
    }
    let slot = |(symbol, cell): (&Symbol, char)| {
        let value = cell.to_digit(17).unwrap_or(0) as usize;
        if symbol.is_entry() { Slot::Entry(value) } else { Slot::Given(value) }
    };
    game(&symbols.iter().zip(line.chars()).map(slot).collect::<Vec<_>>(), "")
}

/// Whether each label of a square fills one connected zone, as large as a row.
pub(super) fn is_a_map(labels: &[Symbol]) -> bool {
    let side = labels.len().isqrt();
    let fills_a_zone = |start: usize| {
        let (mut zone, mut next) = (vec![start], 0);
        while let Some(&cell) = zone.get(next).filter(|_| zone.len() <= side) {
            let beside = [cell.wrapping_sub(1), cell + 1].into_iter();
            let beside = beside.filter(|other| other / side == cell / side);
            for other in beside.chain([cell.wrapping_sub(side), cell + side]) {
                if labels.get(other) == Some(&labels[start]) && !zone.contains(&other) {
                    zone.push(other);
                }
            }
            next += 1;
        }
        zone.len() == side
    };
    Size::from_cell_count(labels.len()).is_some()
        && labels.iter().all(|label| label.number().is_some())
        && (0..labels.len()).all(fills_a_zone)
}

/// The line of a grid's cells, givens and entries alike, in reading order.
pub(super) fn line_of(symbols: &[Symbol]) -> Result<String, Problem> {
    let size = Size::from_cell_count(symbols.len()).ok_or(Problem::CellCount(symbols.len()))?;
    let side = size.side();
    if let Some(index) = symbols.iter().position(|symbol| !symbol.fits(side)) {
        let at = Position { row: index / side, column: index % side };
        return Err(Problem::Symbol { at, symbol: symbols[index], size });
    }
    let shift = usize::from(counts_from_zero(symbols, side)?);
    let digit = |symbol: &Symbol| Digit::new((symbol.number()? + shift) as u8);
    Ok(symbols.iter().map(|symbol| digit(symbol).map_or('.', Digit::symbol)).collect())
}

/// Whether 0 is a value, as in a 16x16 grid written 0-F.
fn counts_from_zero(symbols: &[Symbol], side: usize) -> Result<bool, Problem> {
    let count = |number| symbols.iter().filter(|symbol| symbol.number() == number).count();
    let zeros = count(Some(0));
    if zeros == 0 {
        return Ok(false);
    }
    let could_be_a_value = zeros <= side && count(Some(side)) == 0;
    let is_large = side > 9;
    if count(None) > 0 && could_be_a_value != is_large {
        return Err(Problem::AmbiguousZero);
    }
    Ok(could_be_a_value && is_large)
}

/// Checks a line with rules, and writes it in the one way that all else expects.
pub(super) fn canonical(line: &str) -> Result<String, Problem> {
    line.parse::<Grid>().map(|grid| grid.to_string()).map_err(|_| Problem::Line(line.into()))
}

/// A cell of a saved game. The value 0 is an empty cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Slot {
    Given(usize),
    Entry(usize),
    Notes(DigitSet),
}

/// The set of those numbers that are digits.
pub(super) fn digits(numbers: impl Iterator<Item = usize>) -> DigitSet {
    numbers.filter_map(|number| Digit::new(number.try_into().ok()?)).collect()
}

/// A saved game, under rules written as in a line.
pub(super) fn game(slots: &[Slot], rules: &str) -> Result<Imported, Problem> {
    let given = |slot: &Slot| match *slot {
        Slot::Given(value @ 1..) => Symbol::from_number(value),
        _ => Symbol::EMPTY,
    };
    let mut line = line_of(&slots.iter().map(given).collect::<Vec<_>>())?;
    if !rules.is_empty() {
        line = canonical(&(line + rules))?;
    }
    let mut progress = Progress::default();
    for (index, slot) in slots.iter().enumerate() {
        let (list, marked) = match *slot {
            Slot::Given(_) => continue,
            Slot::Entry(value) => (&mut progress.entries, digits([value].into_iter())),
            Slot::Notes(notes) => (&mut progress.notes, notes),
        };
        let on_the_board = marked & DigitSet::first_n(slots.len().isqrt());
        let cell = Cell::from_index(index);
        list.extend(on_the_board.iter().map(|digit| Candidate { cell, digit }));
    }
    Ok(Imported { progress: progress.unless_empty(), ..line.into() })
}

/// The box of each cell, for boxes of this many rows and columns.
pub(super) fn boxes((rows, columns): (usize, usize)) -> Vec<usize> {
    let side = rows * columns;
    (0..side * side).map(|cell| cell / side / rows * rows + cell % side / columns).collect()
}

/// The rule for boxes that are the usual ones on end, which is none if those are square.
#[cfg(any(test, feature = "page"))]
pub(crate) fn upright_boxes(size: Size) -> String {
    let (rows, columns) = size.box_shape();
    jigsaw(&boxes((columns, rows)), size)
}

/// The rule for these regions, which is none if they are the usual boxes.
pub(super) fn jigsaw(regions: &[usize], size: Size) -> String {
    let mut seen = Vec::new();
    let mut renumber = |region: &usize| {
        if !seen.contains(region) {
            seen.push(*region);
        }
        seen.iter().position(|other| other == region).unwrap_or_default()
    };
    let regions: Vec<_> = regions.iter().map(&mut renumber).collect();
    if regions == boxes(size.box_shape()) {
        return String::new();
    }
    let symbol = |&region: &usize| char::from_digit(region as u32 + 1, 36).unwrap_or('?');
    format!("~jigsaw-{}", regions.iter().map(symbol).collect::<String>().to_ascii_uppercase())
}

/// The rule for cages, given the cage of each cell and the sum of each cage. A sum of 0 is no cage.
pub(super) fn killer(cages: &[usize], sum_of: &dyn Fn(usize) -> usize) -> String {
    let firsts = (0..cages.len()).filter(|&cell| !cages[..cell].contains(&cages[cell]));
    let cage_of = |first: usize| {
        let cells = (first..cages.len()).filter(|&cell| cages[cell] == cages[first]).collect();
        Some(sum_of(cages[first])).filter(|&sum| sum > 0).map(|sum| (Some(sum), cells))
    };
    shapes("killer", &firsts.filter_map(cage_of).collect::<Vec<_>>())
}

/// One rule for some cages, each with its sum, or for some thermometers, which have none.
pub(super) fn shapes(name: &str, shapes: &[(Option<usize>, Vec<usize>)]) -> String {
    let mut rule = if shapes.is_empty() { String::new() } else { format!("~{name}") };
    for (sum, cells) in shapes {
        rule += &sum.map_or("-".into(), |sum| format!("-{sum}_"));
        for cell in cells {
            let _ = write!(rule, "{cell:02X}");
        }
    }
    rule
}
