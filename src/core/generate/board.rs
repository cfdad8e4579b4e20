//! The complete grid, with its rules, that a puzzle is dug from.

use super::pairs::shuffled_pairs;
use crate::core::rules::sketch::{Sketch, border};
use crate::core::rules::{Clue, Dealt, Kind, Shape};
use crate::core::{Digit, Grid, Layout, Level, Random, Size, Variant, search};

/// The branchings allowed for filling a board with rules. Starting again is quicker than going on,
/// and some jigsaws have no solution.
const FILLING_EFFORT: u32 = 400;
/// How often every cell is offered to each kind.
const ROUNDS: usize = 4;
const LARGEST_CAGE: usize = 6;

/// Some rules come first and the digits follow them. The others follow the digits.
pub(super) fn draw(
    ingredients: &[Variant],
    size: Size,
    level: Level,
    random: &mut Random,
) -> Option<Grid> {
    let mut clues = Vec::new();
    for kind in ingredients.iter().flat_map(|it| it.kinds()) {
        match kind.dealt {
            Dealt::AsFlag => clues.push(Clue::flag(kind)),
            Dealt::First(draw) => clues.extend(draw(size, random)?),
            Dealt::Never | Dealt::Drawn(..) => {}
        }
    }
    if !clues.is_empty() {
        let layout = Layout::with_clues(size, clues)?;
        return search::random_solution_within(&layout, FILLING_EFFORT, random).ok();
    }
    let solution = search::random_solution(&Layout::of(size), random).ok()?;
    if ingredients == [Variant::Standard] {
        return Some(solution);
    }
    let digits = solution.values().iter().flatten().copied().map(Digit::amount).collect();
    let mut sketch = Sketch { size, level, digits, free: solution.filled(), round: 0, random };
    for ingredient in ingredients {
        clues.extend(scatter(&ingredient.kinds(), ingredients.len(), &mut sketch)?);
    }
    let is_whole = ingredients != [Variant::Killer] || sketch.free.is_empty();
    Some(solution.under(Layout::with_clues(size, is_whole.then_some(clues)?)?))
}

/// Offers opposite cells to the kinds in turn, which spreads their clues over the board, and in
/// symmetry where a clue fits any digits. In a mix, each of the `sharers` draws fewer.
fn scatter(kinds: &[&'static Kind], sharers: usize, sketch: &mut Sketch) -> Option<Vec<Clue>> {
    let drawers = kinds.iter().filter_map(|kind| match kind.dealt {
        Dealt::Drawn(most, draw) => Some((most, draw)),
        _ => None,
    });
    // Clues outside the grid go by its side, and the others by its area.
    let (side, is_outside) =
        (sketch.size.side(), matches!(kinds[0].shape, Shape::Row | Shape::Slant));
    let on_a_9x9: usize = drawers.clone().map(|(most, _)| most).sum();
    let most = (on_a_9x9 * side * if is_outside { 9 } else { side }).div_ceil(81 * sharers);
    let mut clues: Vec<Clue> = Vec::new();
    for round in 0..ROUNDS {
        sketch.round = round;
        for pair in shuffled_pairs(sketch.size, sketch.random) {
            if clues.len() >= most {
                break;
            }
            for cell in pair {
                if !is_outside && !sketch.free.contains(cell) {
                    continue;
                }
                let is_new = |clue: &Clue| clues.iter().all(|other| other.cells != clue.cells);
                let drawn = drawers.clone().find_map(|(_, draw)| draw(sketch, cell).filter(is_new));
                if let Some(clue) = &drawn
                    && !is_outside
                    && clue.kind.shape != Shape::Edge
                {
                    sketch.free -= clue.cell_set();
                }
                clues.extend(drawn);
            }
        }
    }
    kinds.iter().all(|&kind| clues.iter().any(|clue| clue.kind == kind)).then_some(clues)
}

/// The rules of a solution without one clue, if two more of its kind are left. Cages have to cover
/// the board, so one joins the smallest beside it that has none of its digits.
pub(super) fn without(clue: &Clue, solution: &Grid) -> Option<Layout> {
    let (rules, size, cells) = (solution.layout().rules(), solution.size(), clue.cell_set());
    rules.of(clue.kind).nth(2)?;
    let mut clues = rules.clues().to_vec();
    clues.remove(clues.iter().position(|other| other == clue)?);
    if clue.kind.shape == Shape::Cage {
        let can_join = |other: &&mut Clue| {
            let both = other.cell_set() | cells;
            !(other.cell_set() & border(cells, size)).is_empty()
                && both.len() <= solution.digits_in(both).len().min(LARGEST_CAGE)
        };
        let host = clues.iter_mut().filter(can_join).min_by_key(|other| other.cells.len())?;
        *host = Clue::new(clue.kind, host.cell_set() | cells).with(host.number() + clue.number());
    }
    Layout::with_clues(size, clues)
}
