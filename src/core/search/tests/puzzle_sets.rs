//! Both solvers, held to published puzzle sets in the folder that `SUDOKU_PUZZLES` names.

use std::path::Path;

use super::*;

/// Each grid of a set, with the rest of its line.
fn read(set: &str) -> Vec<(Grid, String)> {
    let folder = std::env::var("SUDOKU_PUZZLES").expect("SUDOKU_PUZZLES names the puzzle folder");
    let text = std::fs::read_to_string(Path::new(&folder).join(set)).unwrap();
    assert!(!text.is_empty(), "{set} is empty");
    let columns = text.lines().map(|line| line.split_once(' ').unwrap_or((line, "")));
    columns.map(|(line, rest)| (grid(line), rest.into())).collect()
}

fn assert_count(grid: &Grid, limit: u32, count: u32) {
    assert_eq!(ask(general_search, grid, Query::up_to(limit)), Ok(count), "{grid}");
    if grid.size() == Size::Nine {
        assert_eq!(ask(nine::search, grid, Query::up_to(limit)), Ok(count), "{grid}");
    }
}

#[test]
#[ignore = "needs SUDOKU_PUZZLES"]
fn the_published_counts_are_matched() {
    for (grid, count) in read("solution-counts.txt") {
        assert_count(&grid, u32::MAX, count.parse().unwrap());
    }
}

#[test]
#[ignore = "needs SUDOKU_PUZZLES"]
fn proper_puzzles_have_one_solution() {
    let sets = ["17-clue", "diabolical-rated", "hardest", "mixed-rated", "other-sizes", "top1465"];
    for (grid, _) in sets.into_iter().flat_map(|set| read(&format!("{set}.txt"))) {
        assert_count(&grid, 2, 1);
        assert!(solve(&grid).unwrap().unwrap().is_solved(), "{grid}");
    }
}

#[test]
#[ignore = "needs SUDOKU_PUZZLES"]
fn ambiguous_puzzles_have_several() {
    for (grid, _) in read("many-solutions.txt") {
        assert_count(&grid, 2, 2);
    }
}
