//! The order in which candidates are supposed.

use std::cmp::Reverse;

use crate::core::logic::Candidates;
use crate::core::{Candidate, Digit};

/// Every candidate, with those first whose removal comes nearest to placing a digit.
pub(super) fn suspects(position: &Candidates) -> Vec<Candidate> {
    let all = position.among(position.blanks(), position.layout().digits()).into_iter();
    let scored = all.map(|it| (u64::from(Digit::MAX) - rivals(position, it) as u64, it)).collect();
    best(scored, usize::MAX).map(|(_, suspect)| suspect).collect()
}

/// The fewest alternatives that a candidate has, in its cell or in a house.
pub(super) fn rivals(position: &Candidates, Candidate { cell, digit }: Candidate) -> usize {
    let houses = position.layout().houses_of(cell);
    let places = houses.map(|house| position.places_in(house, digit).len());
    places.fold(position.of(cell).len(), usize::min) - 1
}

/// Up to `count` of the candidates, with their scores, the highest first.
pub(super) fn best(
    mut scored: Vec<(u64, Candidate)>,
    count: usize,
) -> impl Iterator<Item = (u64, Candidate)> {
    scored.sort_by_key(|&(score, _)| Reverse(score));
    scored.into_iter().take(count)
}
