//! The search under extra rules, held to plain backtracking and to published puzzles.

use proptest::prelude::*;

use super::agreement::count_by_backtracking;
use super::*;
use crate::core::CellSet;
use crate::core::rules::Clue;
use crate::core::rules::kinds::killer::KILLER;
use crate::core::testing::{mixed_rules, seeded, variant_set};

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_mix_of_rules_is_counted_as_backtracking_counts_it(seed: u32, is_small: bool) {
        let random = &mut Random::from_seed(seed);
        let size = if is_small { Size::Four } else { Size::Six };
        let mut grid = mixed_rules(size, random);
        let blanks = if is_small { 8 + random.below(9) } else { 14 + random.below(12) };
        for cell in shuffled_cells(grid.layout(), random).into_iter().take(blanks) {
            grid[cell] = None;
        }
        // Now and then a wrong digit, which may clash or may only leave no solution.
        if random.below(4) == 0 {
            let cell = Cell::from_index(random.below(size.cell_count()));
            grid[cell] = Some(Digit::from_index(random.below(size.side())));
        }
        let count = count_by_backtracking(&mut grid);
        prop_assert_eq!(count_solutions(&grid, u32::MAX), Ok(count), "{}", grid);
        prop_assert_eq!(solve(&grid).unwrap().map(|it| it.is_solved()), (count > 0).then_some(true));
    }
}

#[test]
fn a_9x9_with_extra_peers_stays_out_of_the_vector_solver() {
    let solution = solve(&grid(&format!("{}~antiknight", empty(Size::Nine)))).unwrap().unwrap();
    assert!(solution.is_solved() && !solution.layout().is_standard());
}

#[test]
fn cages_that_fill_a_row_with_the_wrong_total_have_no_solution() {
    let line = format!("{}~killer-20_00010203-24_0405060708", empty(Size::Nine));
    assert_eq!(count_solutions(&grid(&line), 2), Ok(0));
}

#[test]
fn thermometers_that_rise_in_a_circle_have_no_solution() {
    let line = format!("{}~thermo-0001-0110-1000", empty(Size::Sixteen));
    assert_eq!(count_solutions(&grid(&line), 2), Ok(0));
}

fn assert_listed_solutions(name: &str) {
    for columns in variant_set(name) {
        let Ok(Solutions::One(solution)) = solutions(&grid(&columns[0])) else {
            panic!("not proven unique: {}", columns[0]);
        };
        assert_eq!(solution.cells_text(), columns[1]);
        assert_eq!(grid(&columns[0]).to_string(), columns[0]);
    }
}

#[test]
#[ignore = "needs SUDOKU_SHARED"]
fn published_variants_have_just_their_listed_solutions() {
    ["solo", "setters", "killer-hard"].into_iter().for_each(assert_listed_solutions);
}

#[test]
#[ignore = "needs SUDOKU_SHARED"]
fn a_killer_made_to_defeat_solvers_is_decided() {
    let columns = &variant_set("killer-hardest")[0];
    assert_eq!(count_solutions(&grid(&columns[0]), 2), Ok(1));
}

#[test]
fn the_two_solvers_of_any_layout_count_alike() {
    let random = &mut Random::from_seed(1);
    for _ in 0..200 {
        let grid = scatter(Size::Nine, 20 + random.below(10), random);
        let count = |solver| ask(solver, &grid, Query::up_to(50));
        assert_eq!(count(constrained_search), count(general_search), "{grid}");
    }
}

#[test]
fn a_large_board_with_a_few_rules_is_seen_to_have_several_solutions() {
    for size in [Size::Twelve, Size::Sixteen] {
        for rules in ["antiknight", "killer-40_0001020304", "diagonal~thermo-00010203"] {
            let line = format!("{}~{rules}", empty(size));
            assert_eq!(count_solutions(&grid(&line), 2), Ok(2), "{size} {rules}");
        }
    }
}

/// Cages of eight cells have hundreds of sets each on a 16x16, so one branching is much work.
#[test]
fn effort_bounds_the_work_of_a_search_and_not_only_its_branchings() {
    let random = &mut Random::from_seed(1);
    let solution = random_solution(&Layout::of(Size::Sixteen), random).unwrap();
    let cages = solution.layout().houses()[..16].iter().flat_map(|row| {
        let mut cells = Vec::from_iter(row.cells);
        random.shuffle(&mut cells);
        [&cells[..8], &cells[8..]].map(|half| half.iter().copied().collect::<CellSet>())
    });
    let cages = cages.map(|cells| Clue::new(&KILLER, cells).with(solution.sum_of(cells)));
    let killer = Grid::empty(Layout::with_clues(Size::Sixteen, cages.collect()).unwrap());
    let mut query = Query::up_to(u32::MAX).within(100);
    assert_eq!(constrained_search(&killer, &mut query), Err(Stop::OutOfBudget));
    assert!(query.branchings() < 50, "{}", query.branchings());
}
