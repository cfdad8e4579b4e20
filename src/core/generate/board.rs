//! The complete grid, with its rules, that a puzzle is dug from.
//!
//! Every clue has a *twin*, which lies where a half turn of the board takes it.

use std::sync::OnceLock;

use super::cages;
use super::pairs::shuffled_pairs;
use crate::core::rules::sketch::{Sketch, opposite, turned};
use crate::core::rules::{Clue, Dealt, Kind, Shape};
use crate::core::search::{self, Solver};
use crate::core::{Cell, CellSet, Digit, Grid, Layout, Level, Random, Size, Undecided, Variant};

/// The branchings allowed for filling a board with rules. Starting again is quicker than going on,
/// and some boards have no solution.
const FILLING_EFFORT: u32 = 150;
/// A board with rules takes longer to draw and set up than to dig, so it serves many attempts.
const DIGS: usize = 12;
/// A board that has lost more pairs of clues than this would look bare.
const MOST_THINNED: usize = 2;
/// How often every cell is offered to each kind.
const ROUNDS: usize = 4;

pub(super) struct Board {
    pub solution: Grid,
    /// How many more attempts may start from it.
    pub digs_left: usize,
    solver: OnceLock<Solver>,
}

impl Board {
    /// Some rules come first and the digits follow them. The others follow the digits.
    pub fn draw(
        ingredients: &[Variant],
        size: Size,
        level: Level,
        random: &mut Random,
    ) -> Option<Self> {
        let mut clues = Vec::new();
        for kind in ingredients.iter().flat_map(|it| it.kinds()) {
            match kind.dealt {
                Dealt::AsFlag => clues.push(Clue::flag(kind)),
                Dealt::First(draw) => clues.extend(draw(size, random)?),
                Dealt::Never | Dealt::Drawn(..) => {}
            }
        }
        if !clues.is_empty() {
            return Self::filled(&Layout::with_clues(size, clues)?, random).ok()?;
        }
        let solution = search::random_solution(&Layout::of(size), random).ok()?;
        let mut board = Self { solution, digs_left: 1, solver: OnceLock::new() };
        if ingredients == [Variant::Standard] {
            return Some(board);
        }
        let free = board.solution.filled();
        let mut sketch = Sketch { size, level, digits: board.digits(), free, round: 0, random };
        let (copied, read): (Vec<_>, Vec<_>) =
            ingredients.iter().map(|it| it.kinds()).partition(|kinds| is_copied(kinds[0]));
        for kinds in &copied {
            clues.extend(scatter(kinds, ingredients.len(), &mut sketch)?);
        }
        if !copied.is_empty() {
            board = Self::thinned_and_filled(&mut clues, size, sketch.random)?;
            sketch.digits = board.digits();
        }
        for kinds in &read {
            clues.extend(scatter(kinds, ingredients.len(), &mut sketch)?);
        }
        if !read.is_empty() {
            let is_killer = ingredients == [Variant::Killer];
            let layout =
                Layout::with_clues(size, (!is_killer || sketch.free.is_empty()).then_some(clues)?)?;
            // A killer has few givens or none to choose anew.
            let digs_left = if is_killer { 1 } else { DIGS };
            board =
                Self { solution: board.solution.under(layout), digs_left, solver: OnceLock::new() };
        }
        Some(board)
    }

    /// Digits that fit the rules, if there are any.
    fn filled(layout: &Layout, random: &mut Random) -> Result<Option<Self>, Undecided> {
        let solver = Solver::of(layout);
        let solution = solver.random_solution(FILLING_EFFORT, random)?;
        Ok(solution.map(|solution| Self { solution, digs_left: DIGS, solver: solver.into() }))
    }

    /// While digits are hard to find, some clue and its twin have to go. Every kind has to stay.
    fn thinned_and_filled(clues: &mut Vec<Clue>, size: Size, random: &mut Random) -> Option<Self> {
        for _ in 0..=MOST_THINNED {
            if let Ok(board) = Self::filled(&Layout::with_clues(size, clues.clone())?, random) {
                return board;
            }
            *clues = fewer(clues, clues[random.below(clues.len())].cell_set(), size)?;
        }
        None
    }

    pub fn solver(&self) -> &Solver {
        self.solver.get_or_init(|| Solver::of(self.solution.layout()))
    }

    fn digits(&self) -> Vec<usize> {
        self.solution.values().iter().flatten().copied().map(Digit::amount).collect()
    }
}

/// Few digits fit a line or a dot, so its twin is a copy, and new digits are found to fit both.
/// The twin of any other clue takes its numbers from the digits that are there.
fn is_copied(kind: &Kind) -> bool {
    matches!(kind.shape, Shape::Line(_) | Shape::Arrow | Shape::Edge)
}

/// Offers cells to the kinds in random order, which spreads their clues over the board. In a mix,
/// each of the `sharers` draws fewer.
fn scatter(kinds: &[&'static Kind], sharers: usize, sketch: &mut Sketch) -> Option<Vec<Clue>> {
    let drawers = kinds.iter().filter_map(|kind| match kind.dealt {
        Dealt::Drawn(most, draw) => Some((most, draw)),
        _ => None,
    });
    // Clues outside the grid go by its side, and the others by its area.
    let (size, shape) = (sketch.size, kinds[0].shape);
    let (side, is_outside) = (size.side(), matches!(shape, Shape::Row | Shape::Slant));
    let on_a_9x9: usize = drawers.clone().map(|(most, _)| most).sum::<usize>();
    let most = (on_a_9x9 * side * if is_outside { 9 } else { side }).div_ceil(81 * sharers);
    let mut clues: Vec<Clue> = Vec::new();
    for round in 0..ROUNDS {
        sketch.round = round;
        for cell in shuffled_pairs(size, sketch.random).into_iter().filter_map(CellSet::first) {
            if clues.len() >= most || !is_outside && !sketch.free.contains(cell) {
                continue;
            }
            let is_new = |clue: &Clue| clues.iter().all(|other| other.cells != clue.cells);
            let draw = |sketch: &mut Sketch, cell: Cell| {
                drawers.clone().find_map(|(_, draw)| draw(sketch, cell).filter(is_new))
            };
            let Some(clue) = draw(sketch, cell) else { continue };
            let copy = Clue {
                cells: clue.cells.iter().map(|&it| opposite(it, size)).collect(),
                ..clue.clone()
            };
            let twin = match shape {
                Shape::Edge => Some(Clue { cells: copy.cell_set().iter().collect(), ..copy }),
                Shape::Line(_) | Shape::Arrow => Some(copy),
                Shape::Cage => Some(Clue { numbers: vec![sketch.sum_of(&copy.cells)], ..copy }),
                _ => draw(sketch, opposite(cell, size)),
            };
            let (cells, twins) = (clue.cell_set(), turned(clue.cell_set(), size));
            // The middle cell is its own opposite, but a quadruple there is not.
            let Some(twin) = twin.filter(|it| it.cell_set() == twins) else { continue };
            if !is_outside && shape != Shape::Edge {
                if cells != twins && !(cells & twins).is_empty() {
                    continue;
                }
                sketch.free -= cells | twins;
            }
            clues.push(clue);
            clues.extend((cells != twins).then_some(twin));
        }
    }
    kinds.iter().all(|&kind| clues.iter().any(|clue| clue.kind == kind)).then_some(clues)
}

/// The rules of a solution without the clue on these cells and its twin.
pub(super) fn without(cells: CellSet, solution: &Grid) -> Option<Layout> {
    let (layout, size) = (solution.layout(), solution.size());
    if layout.cages().is_empty() {
        Layout::with_clues(size, fewer(layout.rules().clues(), cells, size)?)
    } else {
        cages::without(cells, solution)
    }
}

/// The other clues than that on these cells and its twin, if they have two more of each one's kind.
fn fewer(clues: &[Clue], cells: CellSet, size: Size) -> Option<Vec<Clue>> {
    let is_gone = |clue: &Clue| [cells, turned(cells, size)].contains(&clue.cell_set());
    let (gone, kept): (Vec<_>, Vec<_>) = clues.iter().cloned().partition(is_gone);
    let has_enough = |it: &Clue| kept.iter().filter(|other| other.kind == it.kind).count() >= 2;
    gone.iter().all(has_enough).then_some(kept)
}
