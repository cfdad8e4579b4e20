//! The cages of a new killer.

use super::shapes::{border, pick};
use crate::core::rules::Clue;
use crate::core::rules::kinds::killer::KILLER;
use crate::core::{CellSet, Grid, Layout, Level, Random};

const LARGEST: usize = 5;

/// Connected cages that cover a solved standard board, with no digit twice in one.
#[derive(Clone)]
pub(super) struct Cutting {
    solution: Grid,
    cages: Vec<CellSet>,
}

impl Cutting {
    /// Larger cages say less, so harder levels start with more of them.
    pub fn new(solution: Grid, level: Level, random: &mut Random) -> Self {
        let sizes: &[usize] = match level {
            Level::Easy => &[2, 2, 2, 3],
            Level::Medium => &[2, 2, 2, 3, 3, 4],
            Level::Hard => &[2, 2, 3, 3, 4, 5],
            _ => &[2, 3, 3, 4, 4, 5],
        };
        let mut cutting = Self { solution, cages: Vec::new() };
        cutting.cut(cutting.solution.layout().cells(), sizes, random);
        cutting
    }

    /// Cuts the cage of one of these cells and a cage beside it anew, aiming for these sizes.
    pub fn recut(&mut self, near: CellSet, sizes: &[usize], random: &mut Random) {
        let (mut area, mut choices) = (CellSet::EMPTY, near);
        for _ in 0..2 {
            let Some(cell) = pick(choices, random) else { break };
            self.cages.extract_if(.., |cage| cage.contains(cell)).for_each(|cage| area |= cage);
            choices = border(self.solution.layout(), area);
        }
        self.cut(area, sizes, random);
    }

    pub fn cells(&self) -> CellSet {
        self.solution.layout().cells()
    }

    /// A cage of one cell is a given in all but name.
    pub fn lone_cells(&self) -> CellSet {
        self.cages.iter().filter_map(|cage| cage.only()).collect()
    }

    /// The solution, with the cages as its rule.
    pub fn solution(&self) -> Option<Grid> {
        let clue = |&cells: &CellSet| Clue::new(&KILLER, cells).with(self.solution.sum_of(cells));
        let clues = self.cages.iter().map(clue).collect();
        Some(self.solution.under(Layout::with_clues(self.solution.size(), clues)?))
    }

    fn cut(&mut self, mut area: CellSet, sizes: &[usize], random: &mut Random) {
        let (solution, layout) = (&self.solution, self.solution.layout());
        let have_no_twins = |cells: CellSet| solution.digits_in(cells).len() == cells.len();
        // Starting where there is least room leaves the fewest cells stranded.
        while let Some(start) = area.iter().min_by_key(|&it| (layout.neighbours(it) & area).len()) {
            let mut cage = CellSet::from(start);
            for _ in 1..sizes[random.below(sizes.len())] {
                let near = (border(layout, cage) & area).iter();
                let choices = near.filter(|&it| have_no_twins(cage | it.into())).collect();
                pick(choices, random).into_iter().for_each(|cell| cage.insert(cell));
            }
            area -= cage;
            let can_adopt = |other: &&mut CellSet| {
                other.len() < LARGEST
                    && !(**other & layout.neighbours(start)).is_empty()
                    && have_no_twins(**other | cage)
            };
            let adopters = self.cages.iter_mut().filter(|_| cage.len() == 1).filter(can_adopt);
            match adopters.min_by_key(|other| other.len()) {
                Some(other) => *other |= cage,
                None => self.cages.push(cage),
            }
        }
    }
}
