//! Hill-climbing towards Extreme puzzles, which few random ones are.
//!
//! A puzzle's height is the number of cells that Medium techniques leave empty. That is cheap to
//! measure, and the high ones are the likeliest to need forcing chains.

use crate::core::logic::{Assessment, Rating};
use crate::core::{CellSet, Grid, Level};

/// A climb soon levels off, and a fresh grid is then the better bet.
const SWAPS: u32 = 24;
const PAIRS_ADDED_BY_A_SWAP: usize = 3;
/// The share of empty cells, in percent, below which an assessment seldom pays.
const PROMISING_HEIGHT: usize = 56;

#[derive(Default)]
pub(super) struct Climb {
    /// The givens of the highest puzzle so far.
    summit: CellSet,
    height: usize,
    swaps: u32,
}

impl Climb {
    /// Takes note of a puzzle, and says whether it is a new high that is worth assessing.
    pub fn visit(&mut self, givens: &Grid) -> bool {
        let mut assessment = Assessment::new(givens, Rating::top_of(Level::Medium));
        assessment.fills(assessment.blanks());
        let (height, before) = (assessment.blanks().len(), self.height);
        if height >= before {
            (self.summit, self.height) = (givens.filled(), height);
        }
        height > before
            && height * 100 >= PROMISING_HEIGHT * givens.size().cell_count()
            && !assessment.yields_to_chains()
    }

    /// Out of all the pairs, shuffled, those to dig from next: a few new ones and then the
    /// summit's, some of which may now be spare. There are none once the climb is over.
    pub fn swap(&mut self, pairs: &[CellSet]) -> Option<Vec<CellSet>> {
        self.swaps += 1;
        let is_given = |pair: &&CellSet| pair.is_subset_of(self.summit);
        let added = pairs.iter().filter(|pair| !is_given(pair)).take(PAIRS_ADDED_BY_A_SWAP);
        (self.swaps <= SWAPS).then(|| added.chain(pairs.iter().filter(is_given)).copied().collect())
    }
}
