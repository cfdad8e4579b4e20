//! Weak links through cages and thermometers: different digits in different cells that cannot both
//! be true. With a 3 in a two-cell cage of 10, the other cell is not 5.

use super::Candidates;
use super::cages::open_cages;
use super::fillings::for_each_way;
use crate::core::{Candidate, Cell, Digit, DigitSet};

/// In a cage with more empty cells, two digits seldom settle anything.
const MOST_CELLS: usize = 4;

const DIGITS: usize = Digit::MAX as usize;

/// For each cell, the cells that it is tied to.
#[derive(Default)]
pub(super) struct Ties(Vec<Vec<Tie>>);

/// Another cell, and what each digit of this one rules out there.
#[derive(Clone)]
struct Tie {
    other: Cell,
    denied: [DigitSet; DIGITS],
}

impl Ties {
    pub fn of(candidates: &Candidates) -> Self {
        let layout = candidates.layout();
        if layout.cages().is_empty() && layout.thermometers().next().is_none() {
            return Self::default();
        }
        let mut ties = Self(vec![Vec::new(); layout.cells().len()]);
        for cells in layout.thermometers() {
            for (low, high) in pairs(cells.len()) {
                let has_room = |a: Digit, b: Digit| a.amount() + (high - low) <= b.amount();
                ties.add(candidates, [cells[low], cells[high]], &has_room);
            }
        }
        for open in open_cages(candidates).filter(|open| open.cells.len() <= MOST_CELLS) {
            let cells: Vec<Cell> = open.cells.iter().collect();
            let mut partners = [[[DigitSet::EMPTY; DIGITS]; MOST_CELLS]; MOST_CELLS];
            for_each_way(candidates, &cells, open.sum, &mut |way| {
                pairs(way.len()).for_each(|(a, b)| partners[a][b][way[a].index()].insert(way[b]));
            });
            for (a, b) in pairs(cells.len()) {
                let go_together = |x: Digit, y| partners[a][b][x.index()].contains(y);
                ties.add(candidates, [cells[a], cells[b]], &go_together);
            }
        }
        ties
    }

    /// The candidates that are false if this one is true, other than by being the same digit.
    pub fn denied_by(
        &self,
        Candidate { cell, digit }: Candidate,
    ) -> impl Iterator<Item = Candidate> {
        self.0.get(cell.index()).into_iter().flatten().flat_map(move |tie| {
            tie.denied[digit.index()].iter().map(|digit| Candidate { cell: tie.other, digit })
        })
    }

    fn add(
        &mut self,
        candidates: &Candidates,
        [a, b]: [Cell; 2],
        fit: &dyn Fn(Digit, Digit) -> bool,
    ) {
        let [mut from_a, mut from_b] =
            [b, a].map(|other| Tie { other, denied: [DigitSet::EMPTY; DIGITS] });
        for x in candidates.of(a) {
            for y in (candidates.of(b) - x.into()).iter().filter(|&y| !fit(x, y)) {
                from_a.denied[x.index()].insert(y);
                from_b.denied[y.index()].insert(x);
            }
        }
        self.0[a.index()].push(from_a);
        self.0[b.index()].push(from_b);
    }
}

/// Each two numbers below `count`, the lower first.
fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(move |high| (0..high).map(move |low| (low, high)))
}
