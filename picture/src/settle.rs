//! Turns chances into a grid. The rules may choose among a doubtful cell's readings, and never touch a clear cell.

use crate::Content;
use crate::rules::{clashes, has_one_solution};

/// A reading with less chance than this is not considered. A cell with only one left is clear.
const DOUBT: f32 = 0.02;
/// The grids that are put to the rules, likeliest first.
const TRIES: usize = 64;

/// What a cell may hold, each with its chance.
pub type Options = Vec<(Content, f32)>;

pub struct Settled {
    pub cells: Vec<Content>,
    pub unsure: Vec<usize>,
    /// Whether the givens have exactly one solution.
    pub is_puzzle: bool,
}

pub fn settle(mut options: Vec<Options>) -> Settled {
    for options in &mut options {
        options.sort_by(|a, b| b.1.total_cmp(&a.1));
        options.truncate(options.iter().filter(|(_, chance)| *chance >= DOUBT).count().max(1));
    }
    let mut grids = likeliest(&options);
    let puzzle = grids.iter().position(|cells| has_one_solution(&givens(cells)));
    let cells = grids.swap_remove(puzzle.unwrap_or(0));
    let clashing: Vec<usize> = clashes(&givens(&cells)).collect();
    let is_unsure = |cell: &usize| {
        options[*cell].len() > 1 || options[*cell][0].1 < 0.9 || clashing.contains(cell)
    };
    Settled {
        unsure: (0..cells.len()).filter(is_unsure).collect(),
        cells,
        is_puzzle: puzzle.is_some(),
    }
}

fn givens(cells: &[Content]) -> Vec<u8> {
    cells.iter().map(|cell| cell.given().unwrap_or(0)).collect()
}

/// The likeliest ways to take one option for each cell, in order.
fn likeliest(options: &[Options]) -> Vec<Vec<Content>> {
    let mut grids = vec![(options.iter().map(|options| options[0].0).collect::<Vec<_>>(), 1.0)];
    for (cell, options) in options.iter().enumerate().filter(|(_, options)| options.len() > 1) {
        for index in 0..grids.len() {
            for &(content, chance) in &options[1..] {
                let (mut cells, odds) = grids[index].clone();
                cells[cell] = content;
                grids.push((cells, odds * chance / options[0].1));
            }
        }
        grids.sort_by(|a, b| b.1.total_cmp(&a.1));
        grids.truncate(TRIES);
    }
    grids.into_iter().map(|(cells, _)| cells).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Content::{Empty, Given};

    /// A puzzle whose first cell is truly a 1, with other readings for that cell.
    fn with_first(first: Options) -> Settled {
        let clear =
            |cell: char| vec![(cell.to_digit(10).map_or(Empty, |digit| Given(digit as u8)), 1.0)];
        settle([first].into_iter().chain("2.43.12.143432.".chars().map(clear)).collect())
    }

    #[test]
    fn the_rules_settle_a_doubtful_cell_and_it_is_marked() {
        let settled = with_first(vec![(Given(2), 0.9), (Given(1), 0.1)]);
        assert_eq!(
            (settled.cells[0], settled.unsure, settled.is_puzzle),
            (Given(1), vec![0], true)
        );
    }

    #[test]
    fn the_rules_do_not_overrule_a_clear_cell_but_its_clash_is_marked() {
        let settled = with_first(vec![(Given(2), 0.999), (Given(1), 0.001)]);
        assert_eq!(
            (settled.cells[0], settled.unsure, settled.is_puzzle),
            (Given(2), vec![0, 1], false)
        );
    }
}
