//! What dealing knows of a killer's cages. They have to cover the board, so one joins another
//! instead of going.

use crate::core::rules::Clue;
use crate::core::rules::sketch::{border, opposite, turned};
use crate::core::{Cell, CellSet, Digit, Grid, Layout};

const LARGEST: usize = 6;

/// The rules of a solution after the cage on these cells has joined the smallest beside it that
/// can take it. Its twin does the same.
pub(super) fn without(cells: CellSet, solution: &Grid) -> Option<Layout> {
    let (layout, size) = (solution.layout(), solution.size());
    let is_sound = |cage: CellSet| cage.len() <= solution.digits_in(cage).len().min(LARGEST);
    let moved_to = |host: Cell| {
        let mut cages: Vec<CellSet> = layout.cages().iter().map(|cage| cage.cells).collect();
        for (cells, host) in [(cells, host), (turned(cells, size), opposite(host, size))] {
            for cage in &mut cages {
                *cage = if cage.contains(host) { *cage | cells } else { *cage - cells };
            }
        }
        cages.retain(|cage| !cage.is_empty());
        let mut changed =
            cages.iter().filter(|it| !layout.cages().iter().any(|old| old.cells == **it));
        changed.all(|&it| is_sound(it) && cages.contains(&turned(it, size))).then_some(cages)
    };
    // The cage may have been joined by another since it was listed.
    layout.cage_of(cells.first()?).filter(|cage| cage.cells == cells)?;
    let mut hosts: Vec<Cell> = border(cells, size).iter().collect();
    hosts.sort_by_key(|&it| layout.cage_of(it).map(|cage| cage.cells.len()));
    let (cages, kind) = (hosts.into_iter().find_map(moved_to)?, layout.rules().kinds().next()?);
    let clue = |cage: CellSet| Clue::new(kind, cage).with(solution.sum_of(cage));
    Layout::with_clues(size, cages.into_iter().map(clue).collect())
}

/// Whether two digits could change places in some of the blanks, and keep every sum. Most random
/// cages allow that, and logic would take long to get stuck on it.
pub(super) fn allow_a_swap(solution: &Grid, blanks: CellSet) -> bool {
    let layout = solution.layout();
    let [mut places, mut cagemates] = [[CellSet::EMPTY; Digit::MAX as usize]; 2];
    for cage in layout.cages() {
        for (cell, digit) in cage.cells.iter().filter_map(|it| Some((it, solution[it]?))) {
            places[digit.index()].insert(cell);
            cagemates[digit.index()] |= cage.cells;
        }
    }
    (0..layout.side()).flat_map(|a| (0..a).map(move |b| (a, b))).any(|(a, b)| {
        let both = places[a] | places[b];
        let mut swapped = both & blanks & cagemates[a] & cagemates[b];
        // A cell can change only along with every peer that has the other digit.
        while let Some(held) =
            swapped.iter().find(|&cell| !(layout.peers(cell) & both).is_subset_of(swapped))
        {
            swapped.remove(held);
        }
        !swapped.is_empty()
    })
}
