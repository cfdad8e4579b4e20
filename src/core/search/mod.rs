//! Finding and counting solutions.
//!
//! [`nine`] is the fast solver for classic 9x9, [`general`] takes any layout of houses, and
//! [`constrained`] takes any rules at all. All count their budget in work and not in time, so a
//! grid gets the same answer on every machine.

mod constrained;
mod general;
mod nine;
mod query;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
mod undecided;

pub use undecided::Undecided;

use self::query::{Query, Stop};
use super::rules::Part;
use super::{Candidate, Grid, Layout, Random, Size};

/// How many ways there are to finish a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "a box would allocate for every puzzle")]
pub(crate) enum Solutions {
    None,
    One(Grid),
    Several,
}

/// Counts the solutions of a grid, and stops at `limit`. A grid with a clash has none.
///
/// ```
/// # use sudoku_wasm::core::count_solutions;
/// let empty = "................".parse()?;
/// assert_eq!(count_solutions(&empty, 1000)?, 288);
/// assert_eq!(count_solutions(&empty, 2)?, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// [`Undecided`] if the search runs out of budget.
pub fn count_solutions(grid: &Grid, limit: u32) -> Result<u32, Undecided> {
    search(grid, Query::up_to(limit))
}

/// Finds a solution, if there is any.
///
/// ```
/// # use sudoku_wasm::core::solve;
/// let solution = solve(&"......4112......".parse()?)?;
/// assert_eq!(solution, Some("4123234112343412".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// [`Undecided`] if the search runs out of budget.
pub fn solve(grid: &Grid) -> Result<Option<Grid>, Undecided> {
    let mut solution = grid.clone();
    let count = search(grid, Query::up_to(1).writing_to(&mut solution))?;
    Ok((count == 1).then_some(solution))
}

/// Tells none from one from several, in at most `effort` branchings.
pub(crate) fn solutions_within(grid: &Grid, effort: u32) -> Result<Solutions, Undecided> {
    let mut solution = grid.clone();
    Ok(match search(grid, Query::up_to(2).within(effort).writing_to(&mut solution))? {
        0 => Solutions::None,
        1 => Solutions::One(solution),
        _ => Solutions::Several,
    })
}

/// Whether some solution has another digit than `excluded` in that blank cell, found in at most
/// `effort` branchings.
///
/// If a puzzle loses a given, it stays unique exactly when this is false of that given. That is
/// cheaper than counting, which would find the known solution again.
pub(crate) fn has_solution_without(
    grid: &Grid,
    excluded: Candidate,
    effort: u32,
) -> Result<bool, Undecided> {
    debug_assert!(grid[excluded.cell].is_none());
    Ok(search(grid, Query::up_to(1).without(excluded).within(effort))? == 1)
}

/// A complete grid, drawn so that every one can come up.
pub(crate) fn random_solution(layout: &Layout, random: &mut Random) -> Result<Grid, Undecided> {
    random_solution_within(layout, u32::MAX, random)
}

/// The same, in at most `effort` branchings.
pub(crate) fn random_solution_within(
    layout: &Layout,
    effort: u32,
    random: &mut Random,
) -> Result<Grid, Undecided> {
    let empty = Grid::empty(layout.clone());
    let mut solution = empty.clone();
    let query = Query::up_to(1).within(effort).writing_to(&mut solution).guessing_with(random);
    if search(&empty, query)? == 1 { Ok(solution) } else { Err(Undecided) }
}

fn search(grid: &Grid, mut query: Query) -> Result<u32, Undecided> {
    if query.is_satisfied() {
        return Ok(0);
    }
    let layout = grid.layout();
    if layout.size() == Size::Nine && layout.is_standard() {
        let ending = nine::search(grid, &mut query);
        if ending != Err(Stop::Stalled) {
            return query.answer(ending);
        }
    } else if !has_only_houses(layout) {
        let ending = constrained::search(grid, &mut query);
        return query.answer(ending);
    }
    let ending = general::search(grid, &mut query);
    query.answer(ending)
}

fn has_only_houses(layout: &Layout) -> bool {
    layout.rules().answer().is_none() && layout.parts().all(|(_, it)| matches!(it, Part::House(..)))
}
