//! The two solvers, held to each other and to plain backtracking.

use proptest::prelude::*;

use super::*;
use crate::core::testing::seeded;

const LIMIT: u32 = 200;

/// Part of a solution, with up to two cells then overwritten at random. These grids have no
/// solution, one or many, and some have a clash.
fn grids(size: Size) -> impl Strategy<Value = Grid> {
    let cells = size.cell_count();
    (any::<u32>(), cells / 3..cells * 3 / 4, 0..3).prop_map(move |(seed, blanks, overwritten)| {
        let (layout, random) = (Layout::of(size), &mut Random::from_seed(seed));
        let mut grid = random_solution(&layout, random).unwrap();
        for cell in shuffled_cells(&layout, random).into_iter().take(blanks) {
            grid[cell] = None;
        }
        for _ in 0..overwritten {
            let cell = Cell::from_index(random.below(cells));
            grid[cell] = Some(Digit::from_index(random.below(size.side())));
        }
        grid
    })
}

pub(super) fn count_by_backtracking(grid: &mut Grid) -> u32 {
    let Some(cell) = grid.blanks().first() else { return grid.is_solved().into() };
    let mut count = 0;
    for digit in grid.allowed_in(cell) {
        grid[cell] = Some(digit);
        count += count_by_backtracking(grid);
    }
    grid[cell] = None;
    count
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn the_solvers_count_alike(grid in grids(Size::Nine)) {
        let count = ask(general_search, &grid, Query::up_to(LIMIT)).unwrap();
        prop_assert_eq!(ask(nine::search, &grid, Query::up_to(LIMIT)), Ok(count));
    }

    #[test]
    fn the_solvers_count_alike_on_scattered_digits(seed: u32, givens in 20..30usize) {
        let grid = scatter(Size::Nine, givens, &mut Random::from_seed(seed));
        let count = ask(general_search, &grid, Query::up_to(LIMIT)).unwrap();
        prop_assert_eq!(ask(nine::search, &grid, Query::up_to(LIMIT)), Ok(count));
    }

    #[test]
    fn the_general_solver_counts_as_backtracking_does(mut grid in grids(Size::Six)) {
        let count = count_by_backtracking(&mut grid);
        prop_assert_eq!(count_solutions(&grid, u32::MAX), Ok(count));
    }

    #[test]
    fn a_solution_obeys_the_rules_and_keeps_the_givens(grid in grids(Size::Nine)) {
        for solver in [nine::search, general_search] {
            let mut solution = grid.clone();
            if ask(solver, &grid, Query::up_to(2).writing_to(&mut solution)).unwrap() > 0 {
                prop_assert!(solution.is_solved());
                prop_assert!(grid.filled().iter().all(|cell| solution[cell] == grid[cell]));
            }
        }
    }

    #[test]
    fn excluding_a_digit_drops_the_solutions_that_have_it(
        grid in grids(Size::Nine),
        digit in 0..9usize,
    ) {
        let (cell, digit) = (grid.blanks().first().unwrap(), Digit::from_index(digit));
        let mut placed = grid.clone();
        placed[cell] = Some(digit);
        let all = count_solutions(&grid, LIMIT).unwrap();
        prop_assume!(all < LIMIT);
        let rest = all - count_solutions(&placed, LIMIT).unwrap();
        for solver in [nine::search, general_search] {
            let query = Query::up_to(LIMIT).without(Candidate { cell, digit });
            prop_assert_eq!(ask(solver, &grid, query), Ok(rest));
        }
    }
}
