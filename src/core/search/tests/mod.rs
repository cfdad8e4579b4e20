mod agreement;
mod puzzle_sets;
mod variants;

use std::collections::HashSet;

use super::*;
use crate::core::{Cell, Digit};

type Search = fn(&Grid, &mut Query) -> Result<(), Stop>;

fn general_search(grid: &Grid, query: &mut Query) -> Result<(), Stop> {
    general::search(&Geometry::of(grid.layout()), grid, query)
}

fn constrained_search(grid: &Grid, query: &mut Query) -> Result<(), Stop> {
    Relations::of(grid.layout()).map_or(Ok(()), |it| constrained::search(&it, grid, query))
}

/// Asks one solver alone, with no other to fall back on.
fn ask(solver: Search, grid: &Grid, mut query: Query) -> Result<u32, Undecided> {
    let ending = solver(grid, &mut query);
    query.answer(ending)
}

fn solutions(grid: &Grid) -> Result<Solutions, Undecided> {
    solutions_within(grid, u32::MAX)
}

fn grid(line: &str) -> Grid {
    line.parse().unwrap()
}

fn empty(size: Size) -> Grid {
    Grid::empty(Layout::of(size))
}

fn shuffled_cells(layout: &Layout, random: &mut Random) -> Vec<Cell> {
    let mut cells: Vec<Cell> = layout.cells().iter().collect();
    random.shuffle(&mut cells);
    cells
}

/// A random solution, and a puzzle for it that has lost every given it can within `effort`.
fn dig(layout: &Layout, seed: u32, effort: u32) -> (Grid, Grid) {
    let random = &mut Random::from_seed(seed);
    let solution = random_solution(layout, random).unwrap();
    let (mut puzzle, solver) = (solution.clone(), Solver::of(layout));
    for cell in shuffled_cells(layout, random) {
        let digit = puzzle[cell].take().unwrap();
        if solver.has_solution_without(&puzzle, Candidate { cell, digit }, effort) != Ok(false) {
            puzzle[cell] = Some(digit);
        }
    }
    (puzzle, solution)
}

/// Up to `count` digits at random that do not clash, whether or not they have a solution.
fn scatter(size: Size, count: usize, random: &mut Random) -> Grid {
    let mut grid = empty(size);
    for cell in shuffled_cells(&Layout::of(size), random).into_iter().take(count) {
        let allowed: Vec<Digit> = grid.allowed_in(cell).iter().collect();
        grid[cell] = (!allowed.is_empty()).then(|| allowed[random.below(allowed.len())]);
    }
    grid
}

/// A grid of this size that is blank after the rows given, which may be cut short.
fn starting_with(size: Size, rows: &[&str]) -> Grid {
    let side = size.side();
    let start: String = rows.iter().map(|row| format!("{row:.<side$}")).collect();
    grid(&format!("{start:.<0$}", size.cell_count()))
}

#[test]
fn an_empty_4x4_has_288_solutions() {
    assert_eq!(count_solutions(&empty(Size::Four), 1000), Ok(288));
}

#[test]
fn counting_stops_at_the_limit() {
    for size in Size::ALL {
        for limit in [0, 1, 2, 100] {
            assert_eq!(count_solutions(&empty(size), limit), Ok(limit));
        }
    }
}

#[test]
fn random_solutions_reach_all_288_grids_of_4x4() {
    let (layout, random) = (Layout::of(Size::Four), &mut Random::from_seed(1));
    let draw = |_| random_solution(&layout, random).unwrap().to_string();
    assert_eq!((0..6000).map(draw).collect::<HashSet<_>>().len(), 288);
}

#[test]
fn a_dug_puzzle_has_its_one_solution_at_every_size() {
    for size in Size::ALL {
        let (puzzle, solution) = dig(&Layout::of(size), 1, 20);
        assert!(solution.is_solved());
        assert!(puzzle.filled().len() < size.cell_count() / 2);
        assert_eq!(solutions(&puzzle), Ok(Solutions::One(solution)));
    }
}

#[test]
fn a_9x9_jigsaw_is_solved_by_its_own_boxes() {
    let boxes = [
        "000011222 000111222 001111222",
        "333344555 333444555 334444555",
        "666777788 666777888 666778888",
    ];
    let boxes: Vec<&str> = boxes.iter().flat_map(|band| band.split(' ')).collect();
    let layout = grid(&format!("{}~jigsaw-{}", empty(Size::Nine), boxes.concat())).layout().clone();
    let mut valid_as_classic = 0;
    for seed in 0..20 {
        let (puzzle, solution) = dig(&layout, seed, u32::MAX);
        assert!(solution.is_solved());
        valid_as_classic += u32::from(grid(&solution.cells_text()).is_solved());
        assert_eq!(solutions(&puzzle), Ok(Solutions::One(solution)));
    }
    assert!(valid_as_classic < 10, "{valid_as_classic} of 20 do not tell the layouts apart");
}

#[test]
fn a_sparse_9x9_that_stalls_the_fast_solver_is_still_decided() {
    let sparse =
        grid("1.2.........38...........2.8......75...9.6..........6........5.....5......6.7....");
    assert_eq!(nine::search(&sparse, &mut Query::up_to(2)), Err(Stop::Stalled));
    assert_eq!(count_solutions(&sparse, 2), Ok(0));
}

fn assert_digs_to_a_minimal_puzzle(size: Size, seed: u32) {
    let (puzzle, solution) = dig(&Layout::of(size), seed, u32::MAX);
    assert_eq!(solutions(&puzzle), Ok(Solutions::One(solution)));
    for cell in puzzle.filled() {
        let mut fewer = puzzle.clone();
        fewer[cell] = None;
        assert_eq!(solutions(&fewer), Ok(Solutions::Several), "{fewer}");
    }
}

#[test]
fn minimal_12x12_and_16x16_puzzles_are_decided() {
    assert_digs_to_a_minimal_puzzle(Size::Twelve, 2);
    assert_digs_to_a_minimal_puzzle(Size::Sixteen, 2);
}

#[test]
fn clashing_givens_have_no_solution() {
    for size in Size::ALL {
        let far_apart = format!("1{}1", ".".repeat(size.side() - 2));
        for rows in [&["11"][..], &[&far_apart], &["1", ".1"], &["1", "", "", "1"]] {
            assert_eq!(solve(&starting_with(size, rows)), Ok(None), "{size} {rows:?}");
        }
    }
}

#[test]
fn a_full_grid_is_its_own_solution_unless_two_cells_are_swapped() {
    for layout in Size::ALL.map(Layout::of) {
        let mut full = random_solution(&layout, &mut Random::from_seed(1)).unwrap();
        assert_eq!(solutions(&full), Ok(Solutions::One(full.clone())));
        let [a, b] = [0, 1].map(Cell::from_index);
        (full[a], full[b]) = (full[b], full[a]);
        assert_eq!(solutions(&full), Ok(Solutions::None));
    }
}

#[test]
fn locked_candidates_need_no_guess() {
    // Two boxes both need 7, 8 and 9 in the top row, and no single shows it.
    let grid = starting_with(Size::Nine, &["", "123456", "456123"]);
    for solver in [nine::search, general_search] {
        assert_eq!(ask(solver, &grid, Query::up_to(2).within(0)), Ok(0));
    }
}

#[test]
fn a_sparse_16x16_with_three_digits_for_two_cells_has_no_solution() {
    let rows = ["....123", "........123", "............123", "45"];
    assert_eq!(count_solutions(&starting_with(Size::Sixteen, &rows), 2), Ok(0));
}

#[test]
fn counting_every_solution_of_an_empty_grid_is_undecided() {
    for size in [Size::Six, Size::Nine, Size::Sixteen] {
        assert_eq!(count_solutions(&empty(size), u32::MAX), Err(Undecided));
    }
}

#[test]
fn both_solvers_count_tens_of_thousands_of_solutions() {
    for solver in [nine::search, general_search] {
        assert_eq!(ask(solver, &empty(Size::Nine), Query::up_to(50_000)), Ok(50_000));
    }
}

#[test]
fn too_little_effort_is_undecided() {
    let excluded = Candidate { cell: Cell::from_index(0), digit: Digit::from_index(0) };
    for size in Size::ALL {
        assert_eq!(
            Solver::of(&Layout::of(size)).has_solution_without(&empty(size), excluded, 1),
            Err(Undecided)
        );
        assert_eq!(
            Solver::of(&Layout::of(size)).has_solution_without(&empty(size), excluded, 1000),
            Ok(true)
        );
    }
}

#[test]
#[ignore = "a slow sweep"]
fn random_solutions_are_found_for_every_seed() {
    for layout in Size::ALL.map(Layout::of) {
        for seed in 0..5000 {
            assert!(random_solution(&layout, &mut Random::from_seed(seed)).unwrap().is_solved());
        }
    }
}

#[test]
#[ignore = "a slow sweep"]
fn scattered_digits_are_always_decided() {
    let random = &mut Random::from_seed(1);
    for (size, grids) in [(Size::Nine, 100_000), (Size::Twelve, 10_000), (Size::Sixteen, 10_000)] {
        for _ in 0..grids {
            let grid = scatter(size, random.below(size.cell_count() * 2 / 5), random);
            assert!(count_solutions(&grid, 2).is_ok(), "{grid}");
        }
    }
}

#[test]
#[ignore = "a slow sweep"]
fn minimal_16x16_puzzles_are_decided_for_every_seed() {
    (0..100).for_each(|seed| assert_digs_to_a_minimal_puzzle(Size::Sixteen, seed));
}
