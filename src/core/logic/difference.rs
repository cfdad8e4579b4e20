//! The rule of 45 where a block has both innies and outies.
//!
//! Take the cages that lie mostly in a block. What the block needs, less what they need, is what its
//! other cells add up to, less what their cells outside it do. See also [`Total`](super::Total).

use super::amounts::Bounds;
use super::innies::known_sums;
use super::total::OpenCage;
use super::{Candidates, Difference, Evidence, Goal, Step, Technique};
use crate::core::{Block, Candidate, Cell, CellSet, DigitSet};

/// More innies and outies than this cost more time than they save.
const MOST_CELLS: usize = 5;

/// Some digits for each cell in reading order.
type Options = [DigitSet; MOST_CELLS];

/// The step in the fewest cells. Few players see these, so it is rated with the hardest patterns.
pub(super) fn find(position: &Candidates, goal: Goal) -> Option<Step> {
    let found = |it: &Difference| Some((it.cells().len(), goal.accept(it.step(position))?));
    let (_, step) = Difference::all(position).iter().filter_map(found).min_by_key(|it| it.0)?;
    Some(Step { rating: Technique::SueDeCoq.rating(), ..step })
}

impl Difference {
    /// Those of a position that have few cells, each once.
    pub(super) fn all(position: &Candidates) -> Vec<Self> {
        let (open, mut all) = (known_sums(position), Vec::<Self>::new());
        for block in if open.is_empty() { &[] } else { position.layout().blocks() } {
            let found = Self::around(block, position, &open);
            all.extend(found.filter(|new| all.iter().all(|it| it.cells() != new.cells())));
        }
        all
    }

    fn around(block: &Block, position: &Candidates, open: &[OpenCage]) -> Option<Self> {
        let (inside, mut caged) = (block.cells & position.blanks(), CellSet::EMPTY);
        let is_mostly_inside = |it: &&OpenCage| 2 * (it.cells & inside).len() > it.cells.len();
        let counted: Vec<_> =
            open.iter().filter(is_mostly_inside).filter(|it| it.joins(&mut caged)).collect();
        let (innies, outies) = (inside - caged, caged - inside);
        let of_houses = block.sum - position.grid().sum_of(block.cells);
        let of_cages: usize = counted.iter().map(|it| it.sum).sum();
        let is_short = (innies | outies).len() <= MOST_CELLS;
        (is_short && !innies.is_empty() && !outies.is_empty()).then(|| Self {
            houses: block.houses.clone(),
            cages: counted.iter().map(|it| it.cage).collect(),
            innies,
            outies,
            excess: of_houses as i32 - of_cages as i32,
        })
    }

    pub fn cells(&self) -> CellSet {
        self.innies | self.outies
    }

    pub(super) fn step(&self, now: &Candidates) -> Option<Step> {
        let (innies, outies) = (self.innies & now.blanks(), self.outies & now.blanks());
        let rest = Self { innies, outies, excess: self.excess_left(now), ..self.clone() };
        Step::removing(Technique::InniesAndOuties, self.unused(now), Evidence::Difference(rest))
    }

    /// The candidates that no way to make it uses. If there is no way, those of its first empty cell.
    ///
    /// The ways are too many to list, so it looks for one for each candidate that has none yet.
    pub(super) fn unused(&self, now: &Candidates) -> Vec<Candidate> {
        let term = |cell| (cell, if self.innies.contains(cell) { 1 } else { -1 });
        let terms: Vec<(Cell, i32)> = (self.cells() & now.blanks()).iter().map(term).collect();
        let (mut options, mut used) = (Options::default(), Options::default());
        options.iter_mut().zip(&terms).for_each(|(slot, &(cell, _))| *slot = now.of(cell));
        let (excess, mut unused) = (self.excess_left(now), Vec::new());
        for (index, &(cell, _)) in terms.iter().enumerate() {
            for digit in options[index] - used[index] {
                let mut pinned = options;
                pinned[index] = digit.into();
                match some_way(now, &terms, 0, pinned, excess) {
                    Some(way) => used.iter_mut().zip(way).for_each(|(used, it)| *used |= it),
                    None => unused.push(Candidate { cell, digit }),
                }
            }
            if used[index].is_empty() {
                break;
            }
            options[index] = used[index];
        }
        unused
    }

    /// The excess of its empty cells, now that some may be filled.
    fn excess_left(&self, now: &Candidates) -> i32 {
        let placed = |cells| now.grid().sum_of(cells) as i32;
        self.excess - placed(self.innies) + placed(self.outies)
    }
}

/// Narrows the options of the terms from `first` on to a digit each, so that those make the total
/// and peers differ.
fn some_way(
    now: &Candidates,
    terms: &[(Cell, i32)],
    first: usize,
    options: Options,
    total: i32,
) -> Option<Options> {
    let Some(&(cell, weight)) = terms.get(first) else { return (total == 0).then_some(options) };
    let (peers, later) = (now.layout().peers(cell), first + 1..terms.len());
    let each = later.clone().map(|at| Bounds::of(options[at]).times(terms[at].1));
    let bounds = each.fold(Bounds::default(), Bounds::plus);
    (options[first] & bounds.completions(total, weight)).iter().find_map(|digit| {
        let mut next = options;
        next[first] = digit.into();
        later
            .clone()
            .filter(|&at| peers.contains(terms[at].0))
            .for_each(|at| next[at].remove(digit));
        some_way(now, terms, first + 1, next, total - weight * i32::from(digit.value()))
    })
}
