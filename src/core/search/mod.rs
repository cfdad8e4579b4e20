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

use std::sync::Arc;

use self::constrained::Relations;
use self::general::Geometry;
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
    Solver::of(grid.layout()).solutions(grid, effort)
}

/// A complete grid, drawn so that every one can come up.
pub(crate) fn random_solution(layout: &Layout, random: &mut Random) -> Result<Grid, Undecided> {
    Solver::of(layout).random_solution(u32::MAX, random)?.ok_or(Undecided)
}

fn search(grid: &Grid, query: Query) -> Result<u32, Undecided> {
    Solver::of(grid.layout()).search(grid, query)
}

/// The solver for one layout, with its tables. They take longer to make than most searches take,
/// so whoever has many grids of that layout keeps it.
pub(crate) struct Solver {
    layout: Layout,
    tables: Tables,
}

enum Tables {
    Nine,
    General(Arc<Geometry>),
    /// There are none if the clues contradict each other at once.
    Constrained(Option<Box<Relations>>),
}

impl Solver {
    pub fn of(layout: &Layout) -> Self {
        let tables = if layout.size() == Size::Nine && layout.is_standard() {
            Tables::Nine
        } else if has_only_houses(layout) {
            Tables::General(Geometry::of(layout))
        } else {
            Tables::Constrained(Relations::of(layout).map(Box::new))
        };
        Self { layout: layout.clone(), tables }
    }

    /// Tells none from one from several, in at most `effort` branchings.
    pub fn solutions(&self, grid: &Grid, effort: u32) -> Result<Solutions, Undecided> {
        let mut solution = grid.clone();
        Ok(match self.search(grid, Query::up_to(2).within(effort).writing_to(&mut solution))? {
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
    pub fn has_solution_without(
        &self,
        grid: &Grid,
        excluded: Candidate,
        effort: u32,
    ) -> Result<bool, Undecided> {
        debug_assert!(grid[excluded.cell].is_none());
        let seen = grid.digits_in(self.layout.peers(excluded.cell)) | excluded.digit.into();
        let query = Query::up_to(1).without(excluded).within(effort);
        Ok(seen != self.layout.digits() && self.search(grid, query)? == 1)
    }

    /// A complete grid if there is any, in at most `effort` branchings.
    pub fn random_solution(
        &self,
        effort: u32,
        random: &mut Random,
    ) -> Result<Option<Grid>, Undecided> {
        let empty = Grid::empty(self.layout.clone());
        let mut solution = empty.clone();
        let query = Query::up_to(1).within(effort).writing_to(&mut solution).guessing_with(random);
        Ok((self.search(&empty, query)? == 1).then_some(solution))
    }

    fn search(&self, grid: &Grid, mut query: Query) -> Result<u32, Undecided> {
        debug_assert!(*grid.layout() == self.layout);
        let ending = match &self.tables {
            _ if query.is_satisfied() => Ok(()),
            Tables::Nine => match nine::search(grid, &mut query) {
                Err(Stop::Stalled) => {
                    general::search(&Geometry::of(&self.layout), grid, &mut query)
                }
                ending => ending,
            },
            Tables::General(geometry) => general::search(geometry, grid, &mut query),
            Tables::Constrained(Some(relations)) => {
                constrained::search(relations, grid, &mut query)
            }
            Tables::Constrained(None) => Ok(()),
        };
        query.answer(ending)
    }
}

fn has_only_houses(layout: &Layout) -> bool {
    layout.rules().answer().is_none() && layout.parts().all(|(_, it)| matches!(it, Part::House(..)))
}
