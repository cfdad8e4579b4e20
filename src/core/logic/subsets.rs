//! Pairs, triples and quads: as many cells of a house as digits, tied to each other.

use super::pigeonhole::Lineup;
use super::{Candidates, Evidence, Goal, Step, Subset, Technique};
use crate::core::{Candidate, DigitSet};

/// Cells that hold only as many digits take those digits from the rest of the house.
pub(super) fn naked(candidates: &Candidates, size: usize, goal: Goal) -> Option<Step> {
    let technique = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad][size - 2];
    candidates.layout().houses().iter().filter(|it| goal.looks_at(it.cells)).find_map(|&house| {
        let lineup = Some(Lineup::new(candidates, house.cells)).filter(|it| it.len() > size)?;
        lineup.find_cells(size, size, DigitSet::EMPTY, &mut |cells, digits| {
            let remove = candidates.among(house.cells - cells, digits);
            let evidence = Evidence::NakedSet(Subset { house, cells, digits });
            goal.accept(Step::removing(technique, remove, evidence))
        })
    })
}

/// Digits that fit only as many cells of a house leave no room there for others.
pub(super) fn hidden(candidates: &Candidates, size: usize, goal: Goal) -> Option<Step> {
    let technique =
        [Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad][size - 2];
    find_hidden(candidates, size, goal, &|set| {
        let remove = candidates.among(set.cells, candidates.layout().digits() - set.digits);
        goal.accept(Step::removing(technique, remove, Evidence::HiddenSet(set)))
    })
}

/// A hidden pair or triple that leaves another digit one place in its house.
pub(super) fn direct(candidates: &Candidates, size: usize, goal: Goal) -> Option<Step> {
    let technique = [Technique::DirectHiddenPair, Technique::DirectHiddenTriple][size - 2];
    find_hidden(candidates, size, goal, &|set| {
        (candidates.layout().digits() - set.digits).iter().find_map(|digit| {
            let places = candidates.places_in(&set.house, digit);
            let single = Candidate { cell: (places - set.cells).only()?, digit };
            let (pattern, crossed) = (Box::new(Evidence::HiddenSet(set)), places & set.cells);
            let evidence = Evidence::Direct { pattern, crossed, house: set.house };
            goal.accept((!crossed.is_empty()).then(|| Step::placing(technique, single, evidence)))
        })
    })
}

fn find_hidden(
    candidates: &Candidates,
    size: usize,
    goal: Goal,
    to_step: &dyn Fn(Subset) -> Option<Step>,
) -> Option<Step> {
    candidates.layout().houses().iter().filter(|it| goal.looks_at(it.cells)).find_map(|&house| {
        let lineup = Some(Lineup::new(candidates, house.cells)).filter(|it| it.len() > size)?;
        lineup.find_digits(size, &mut |cells, digits| to_step(Subset { house, cells, digits }))
    })
}
