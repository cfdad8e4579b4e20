//! Every kind, alone and in random mixes, held to its plain predicate.

use std::collections::HashSet;

use super::predicates::{all_hold, hold};
use super::samples::{any_clue, any_mix, solved_with, with_blanks};
use crate::core::rules::{Look, Rules, kinds};
use crate::core::{Cell, DigitSet, Grid, Layout, Random, Size, count_solutions, solve};

/// Every way to fill the blanks that keeps the rows and the columns.
fn latin_squares(grid: &mut Grid, visit: &mut dyn FnMut(&Grid)) {
    let Some(cell) = grid.blanks().first() else { return visit(grid) };
    let lines = grid.layout().houses_of(cell).take(2).map(|line| grid.digits_in(line.cells));
    for digit in grid.layout().digits() - DigitSet::union(lines) {
        grid[cell] = Some(digit);
        latin_squares(grid, visit);
    }
    grid[cell] = None;
}

fn parts_can_be_met(grid: &Grid) -> bool {
    let mut options = [DigitSet::EMPTY; Cell::LIMIT];
    grid.filled().iter().for_each(|cell| options[cell.index()] = grid.digits_in(cell.into()));
    grid.layout().parts().all(|(_, part)| part.narrow(&mut options).is_ok())
}

/// Play, narrowing and search each judge every filling as the predicates do.
fn assert_judged_alike(grid: &Grid) {
    let mut count = 0;
    latin_squares(&mut grid.clone(), &mut |full| {
        let holds = all_hold(full);
        assert_eq!(full.is_solved(), holds, "{full}");
        if hold(full, &[]) || full.layout().rules().zones().is_some() {
            assert_eq!(parts_can_be_met(full), holds, "{full}");
        }
        count += u32::from(holds);
    });
    assert_eq!(count_solutions(grid, u32::MAX), Ok(count), "{grid}");
}

#[test]
fn any_one_clue_of_each_kind_means_what_its_predicate_says() {
    let random = &mut Random::from_seed(1);
    for kind in kinds::ALL {
        for _ in 0..4 {
            let layout = Layout::with_clues(Size::Four, vec![any_clue(kind, Size::Four, random)]);
            assert_judged_alike(&Grid::empty(layout.unwrap()));
        }
    }
}

#[test]
fn any_mix_is_counted_as_its_predicates_count_it() {
    let random = &mut Random::from_seed(2);
    for round in 0..300 {
        let (size, blanks) = if round % 3 == 0 { (Size::Four, 14) } else { (Size::Six, 21) };
        assert_judged_alike(&with_blanks(&any_mix(size, random), blanks, random));
    }
}

#[test]
fn no_digit_of_a_solution_is_ever_refused() {
    let random = &mut Random::from_seed(3);
    for round in 0..300 {
        let solution = any_mix([Size::Four, Size::Six, Size::Nine][round % 3], random);
        for _ in 0..5 {
            let grid = with_blanks(&solution, random.below(solution.values().len()), random);
            for cell in grid.layout().cells() {
                assert_eq!(grid.check_placement(cell, solution[cell].unwrap()), Ok(()), "{grid}");
            }
        }
    }
}

#[test]
fn candidates_are_just_the_digits_that_are_not_refused() {
    let random = &mut Random::from_seed(4);
    for _ in 0..200 {
        let grid = with_blanks(&any_mix(Size::Six, random), 24, random);
        for cell in grid.blanks() {
            let taken =
                grid.layout().digits().iter().filter(|&it| grid.check_placement(cell, it).is_ok());
            assert_eq!(grid.allowed_in(cell), taken.collect(), "{grid}");
        }
    }
}

#[test]
fn each_kind_is_solved_at_each_size() {
    let random = &mut Random::from_seed(5);
    for (kind, size) in kinds::ALL.iter().flat_map(|kind| Size::ALL.map(|size| (kind, size))) {
        let grid = with_blanks(&solved_with(&[kind], size, random), size.cell_count() / 2, random);
        assert!(solve(&grid).unwrap().is_some_and(|full| all_hold(&full)), "{grid}");
    }
}

#[test]
fn a_line_reads_back_as_it_was_whatever_the_order_of_its_clues() {
    let random = &mut Random::from_seed(6);
    for _ in 0..200 {
        let grid = any_mix(Size::Six, random);
        assert_eq!(grid.to_string().parse().as_ref(), Ok(&grid));
        let mut clues = grid.layout().rules().clues().to_vec();
        random.shuffle(&mut clues);
        assert_eq!(Rules::new(Size::Six, clues).as_ref(), Ok(grid.layout().rules()));
    }
}

#[test]
fn a_garbled_line_is_refused_or_solved_but_never_panics() {
    let random = &mut Random::from_seed(7);
    for _ in 0..100 {
        let line = any_mix(Size::Four, random).to_string().into_bytes();
        for _ in 0..40 {
            let (mut garbled, at) = (line.clone(), 16 + random.below(line.len() - 15));
            let end = (at + random.below(3)).min(line.len());
            garbled.splice(at..end, (0..random.below(3)).map(|_| b"0019F-_~."[random.below(9)]));
            if let Ok(grid) = String::from_utf8(garbled).unwrap().parse::<Grid>() {
                assert_eq!(count_solutions(&grid, 2), Ok(grid.is_solved().into()), "{grid}");
            }
        }
    }
}

#[test]
fn kinds_have_names_of_their_own_that_a_line_can_carry() {
    let names: HashSet<_> = kinds::ALL.iter().map(|kind| kind.name).collect();
    assert_eq!(names.len(), kinds::ALL.len());
    assert!(names.iter().all(|name| name.bytes().all(|it| it.is_ascii_lowercase())));
}

#[test]
fn no_two_kinds_differ_by_colour_alone() {
    let without_colour = |look| match look {
        Look::Line(_, stroke, ends) => Some(format!("{stroke:?} {ends:?}")),
        Look::Shaded(_, token) => Some(format!("{token:?}")),
        Look::Token(_) | Look::Outside(_) | Look::Arrow => Some(format!("{look:?}")),
        Look::Unmarked | Look::Borders | Look::Diagonals | Look::Outline => None,
    };
    let looks: Vec<_> = kinds::ALL.iter().filter_map(|kind| without_colour(kind.look)).collect();
    assert_eq!(looks.iter().collect::<HashSet<_>>().len(), looks.len());
}
