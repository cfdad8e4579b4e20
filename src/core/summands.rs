//! The digits that can make a clue's sum, going by those that are placed in it.

use std::cmp::Reverse;

use super::rules::kinds::{arrow::ARROW, little_killer::LITTLE_KILLER, sandwich::SANDWICH};
use super::rules::{Clue, Shape, sums};
use super::{Cell, CellSet, Digit, DigitSet, Grid, Layout};

/// Digits that may repeat make a sum in too many ways on a larger board, or in more cells.
const LARGEST: usize = 9;

/// Each way has its digits in rising order.
pub(crate) type Ways = Vec<Vec<Digit>>;

pub(crate) fn has_sums(layout: &Layout) -> bool {
    layout.rules().clues().iter().any(|clue| has_ways(clue, layout))
}

/// Whether [`ways`] can list the clue's sums.
pub(crate) fn has_ways(clue: &Clue, layout: &Layout) -> bool {
    let is_small = layout.side() <= LARGEST && clue.cells.len() <= LARGEST;
    let is_plain_arrow = clue.kind == &ARROW && clue.number() == 1;
    clue.kind.shape == Shape::Cage
        || is_small && (is_plain_arrow || [&LITTLE_KILLER, &SANDWICH].contains(&clue.kind))
}

/// Each sum that the clue may have, with its ways. Only an arrow with an empty circle has several.
/// Which ways suit the rest of the board is the player's to see.
pub(crate) fn ways(clue: &Clue, grid: &Grid) -> Vec<(usize, Ways)> {
    let (sum, size) = (clue.number(), grid.size());
    if clue.kind == &ARROW {
        let circle = grid[clue.head()].map_or(grid.layout().digits(), DigitSet::from);
        let each =
            circle.iter().map(|it| (it.amount(), adding_up(&clue.cells[1..], it.amount(), grid)));
        return each.filter(|(_, ways)| circle.len() == 1 || !ways.is_empty()).collect();
    }
    let ways = match clue.kind.shape {
        Shape::Cage => {
            let sets = sums::sets(size, clue.cells.len(), sum);
            holding(sets.iter().copied(), grid.digits_in(clue.cell_set()))
        }
        Shape::Row => fillings(clue, grid),
        _ => adding_up(&clue.cells, sum, grid),
    };
    vec![(sum, ways)]
}

fn holding(sets: impl Iterator<Item = DigitSet>, placed: DigitSet) -> Ways {
    sets.filter(|&set| placed.is_subset_of(set)).map(|set| set.iter().collect()).collect()
}

/// A sandwich's filling has any length until both its crusts are placed.
fn fillings(sandwich: &Clue, grid: &Grid) -> Ways {
    let side = grid.layout().side();
    let inner = DigitSet::first_n(side - 1) - DigitSet::first_n(1);
    let is_crust = |&cell: &Cell| grid[cell].is_some_and(|it| !inner.contains(it));
    let (counts, placed) = match sandwich.cells.split(is_crust).collect::<Vec<_>>()[..] {
        [_, between, _] => (between.len()..=between.len(), between.iter().copied().collect()),
        _ => (0..=side, CellSet::EMPTY),
    };
    let sets = counts.flat_map(|count| sums::sets(grid.size(), count, sandwich.number()));
    holding(sets.copied().filter(|set| set.is_subset_of(inner)), grid.digits_in(placed))
}

/// A digit comes no more often than there are groups of cells that all see each other, which leaves
/// [`fits`] few ways to try.
fn adding_up(cells: &[Cell], sum: usize, grid: &Grid) -> Ways {
    let mut groups: Vec<CellSet> = Vec::new();
    for &cell in cells {
        match groups.iter_mut().find(|group| group.is_subset_of(grid.layout().peers(cell))) {
            Some(group) => group.insert(cell),
            None => groups.push(cell.into()),
        }
    }
    let total = |way: &[Digit]| way.iter().map(|it| it.amount()).sum::<usize>();
    let mut ways: Ways = vec![Vec::new()];
    for digit in grid.layout().digits() {
        let placed = cells.iter().filter(|&&cell| grid[cell] == Some(digit)).count();
        let longer = ways.iter().flat_map(|way| {
            (placed..=groups.len()).rev().map(move |times| [&way[..], &vec![digit; times]].concat())
        });
        ways = longer.filter(|way| way.len() <= cells.len() && total(way) <= sum).collect();
    }
    ways.retain(|way| way.len() == cells.len() && total(way) == sum && fits(way, cells, grid));
    ways
}

/// Whether the cells can hold the way beside their placed digits, with no twins that see each other.
fn fits(way: &[Digit], cells: &[Cell], grid: &Grid) -> bool {
    let cells: CellSet = cells.iter().copied().collect();
    let mut repeats: Vec<_> = way.chunk_by(Digit::eq).filter(|copies| copies.len() > 1).collect();
    // The commonest digit is the likeliest not to fit.
    repeats.sort_by_key(|copies| Reverse(copies.len()));
    let want = |copies: &[Digit]| {
        let placed = cells & grid.cells_holding(copies[0]);
        let open = placed.iter().fold(cells, |open, cell| open - grid.layout().peers(cell));
        Want { count: copies.len() - placed.len(), open }
    };
    let wants: Vec<_> = repeats.into_iter().map(want).collect();
    can_meet(&wants, cells & grid.blanks(), grid.layout())
}

/// A digit needs so many more cells, from among those that see none of its copies.
#[derive(Clone, Copy)]
struct Want {
    count: usize,
    open: CellSet,
}

fn can_meet(wants: &[Want], free: CellSet, layout: &Layout) -> bool {
    wants.split_first().is_none_or(|(first, later)| first.can_be_met_before(later, free, layout))
}

impl Want {
    fn can_be_met_before(self, later: &[Self], free: CellSet, layout: &Layout) -> bool {
        let Self { count, mut open } = self;
        if count == 0 {
            return can_meet(later, free, layout);
        }
        (open & free).iter().any(|cell| {
            open -= cell.into();
            let rest = Self { count: count - 1, open: open - layout.peers(cell) };
            rest.can_be_met_before(later, free - cell.into(), layout)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::{Layout, Size};

    /// The sums of a clue on a 9x9 whose first cells are these, as in `5:14,23`.
    fn listed(cells: &str, clue: Clue) -> String {
        let layout = Layout::with_clues(Size::Nine, vec![clue.clone()]).unwrap();
        let grid = format!("{cells:.<81}").parse::<Grid>().unwrap().under(layout);
        let text = |way: &Vec<Digit>| way.iter().map(Digit::to_string).collect::<String>();
        let sum = |(sum, ways): (_, Ways)| {
            format!("{sum}:{}", Vec::from_iter(ways.iter().map(text)).join(","))
        };
        Vec::from_iter(ways(&clue, &grid).into_iter().map(sum)).join(" ")
    }

    #[test]
    fn digits_repeat_only_in_cells_that_do_not_see_each_other() {
        let arrow = |cells: [usize; 3]| Clue::new(&ARROW, cells.map(Cell::from_index)).with(1);
        assert_eq!(listed("6", arrow([0, 1, 2])), "6:15,24");
        assert_eq!(listed(".6", arrow([1, 2, 12])), "6:15,24,33");
        assert_eq!(listed(".7", arrow([0, 1, 2])), "8:17 9:27");
        let slant = Clue::new(&LITTLE_KILLER, [3, 11, 19, 27].map(Cell::from_index)).with(6);
        assert_eq!(listed("", slant), "6:1113,1122");
    }

    #[test]
    fn a_repeat_needs_an_empty_cell_that_does_not_see_its_twin() {
        // The shaft's first cell is in one box, and its other three are in the next.
        let arrow = |cells| {
            listed(cells, Clue::new(&ARROW, [1, 11, 3, 4, 5].map(Cell::from_index)).with(1))
        };
        assert_eq!(arrow(".9"), "9:1125,1134,1224,1233");
        assert_eq!(arrow(".9.........3"), "9:1233");
        assert_eq!(arrow(".6"), "6:");
    }

    #[test]
    fn a_sandwich_has_any_length_until_its_crusts_are_placed() {
        let sandwich = || Clue::new(&SANDWICH, (0..9).map(Cell::from_index)).with(9);
        assert_eq!(listed("1", sandwich()), "9:27,36,45,234");
        assert_eq!(listed("13.9", sandwich()), "9:36");
    }
}
