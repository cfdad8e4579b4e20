//! Random clues of any kind, drawn from its shape alone.

use super::predicates::{self, usual_boxes};
use crate::core::rules::{Clue, Kind, Shape, Value, kinds};
use crate::core::{Cell, Grid, Layout, Position, Random, Size, search};

/// The branchings allowed for filling a grid under rules that may have no solution.
const EFFORT: u32 = 300;

/// A solved grid under clues of one to four kinds, all of which it keeps.
pub(crate) fn any_mix(size: Size, random: &mut Random) -> Grid {
    let kinds: Vec<_> = (0..=random.below(4)).map(|_| pick(kinds::ALL, random)).collect();
    solved_with(&kinds, size, random)
}

/// A solved grid with clues of these kinds, but for any that it found no place for.
pub(crate) fn solved_with(kinds: &[&'static Kind], size: Size, random: &mut Random) -> Grid {
    let mut solution = search::random_solution(&Layout::of(size), random).unwrap();
    let is_global = |kind: &&&Kind| matches!(kind.shape, Shape::Flag | Shape::Map { .. });
    let and = |grid: &Grid, clue| [grid.layout().rules().clues(), &[clue]].concat();
    for kind in kinds.iter().filter(is_global) {
        let layout = Layout::with_clues(size, and(&solution, any_clue(kind, size, random)));
        let filled =
            layout.and_then(|it| search::Solver::of(&it).random_solution(EFFORT, random).ok()?);
        solution = filled.unwrap_or(solution);
    }
    for kind in kinds.iter().filter(|kind| !is_global(kind)) {
        let mut wanted = 1 + random.below(size.side());
        for _ in 0..300 {
            let clues = and(&solution, any_clue(kind, size, random));
            if wanted > 0
                && predicates::hold(&solution, &clues)
                && let Some(layout) = Layout::with_clues(size, clues)
            {
                (solution, wanted) = (solution.under(layout), wanted - 1);
            }
        }
    }
    solution
}

/// The grid with this many cells emptied.
pub(crate) fn with_blanks(solution: &Grid, count: usize, random: &mut Random) -> Grid {
    let (mut grid, mut cells) = (solution.clone(), Vec::from_iter(solution.layout().cells()));
    random.shuffle(&mut cells);
    cells.into_iter().take(count).for_each(|cell| grid[cell] = None);
    grid
}

/// A clue that has the right shape, whether or not any grid can keep it.
pub(crate) fn any_clue(kind: &'static Kind, size: Size, random: &mut Random) -> Clue {
    loop {
        let clue = match kind.shape {
            Shape::Map { is_whole } => map(kind, is_whole, size, random),
            _ => {
                let cells = cells(kind.shape, size, random);
                Clue { kind, numbers: numbers(kind, cells.len(), size, random), cells }
            }
        };
        if let Ok(clue) = clue.checked(size) {
            return clue;
        }
    }
}

fn pick<T: Copy>(items: &[T], random: &mut Random) -> T {
    items[random.below(items.len())]
}

fn map(kind: &'static Kind, is_whole: bool, size: Size, random: &mut Random) -> Clue {
    let mut labels: Vec<_> = usual_boxes(size).into_iter().map(Some).collect();
    for _ in 0..2 {
        let [a, b] = [(); 2].map(|()| random.below(labels.len()));
        if is_whole { labels.swap(a, b) } else { labels[a] = None }
    }
    Clue::map(kind, &labels)
}

fn cells(shape: Shape, size: Size, random: &mut Random) -> Vec<Cell> {
    let start = Cell::from_index(random.below(size.cell_count()));
    let step = |cell, step| Position::of(cell, size).cell_at(step, size);
    let ray = |by| std::iter::successors(Some(start), |&cell| step(cell, by)).collect();
    let length = match shape {
        Shape::Flag | Shape::Map { .. } => return Vec::new(),
        Shape::Row => return ray(pick(&Position::SIDES, random)),
        Shape::Slant => return ray(pick(&Position::CORNERS, random)),
        Shape::Corner => {
            return [(0, 0), (0, 1), (1, 0), (1, 1)]
                .iter()
                .filter_map(|&by| step(start, by))
                .collect();
        }
        Shape::Cell => 1,
        Shape::Edge => 2,
        Shape::Set | Shape::Cage => 1 + random.below(size.side()),
        Shape::Line(_) | Shape::Arrow | Shape::Twins => 2 + random.below(5),
    };
    let steps = [Position::SIDES, Position::CORNERS].concat();
    let walk = std::iter::successors(Some(start), |&cell| step(cell, pick(&steps, random)));
    walk.take(length).collect()
}

fn numbers(kind: &Kind, cells: usize, size: Size, random: &mut Random) -> Vec<usize> {
    let side = size.side();
    match kind.value {
        Value::None => Vec::new(),
        Value::MaybeTotal if random.below(2) == 0 => Vec::new(),
        Value::Total | Value::MaybeTotal => vec![random.below(cells * side * 2 / 3 + 2)],
        Value::Amount(usual) => vec![pick(&[usual(size), 1 + random.below(side)], random)],
        Value::Numeral => vec![pick(&[5, 10], random)],
        Value::DigitSet | Value::DigitList => {
            (0..=random.below(4)).map(|_| 1 + random.below(side)).collect()
        }
        Value::OfShape => vec![1 + random.below(2)],
    }
}
