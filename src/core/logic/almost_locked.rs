//! Almost locked sets: cells of one house that have one digit more than they need between them.
//! If they lose any one digit, they have to use all the others.

use super::pigeonhole::Lineup;
use super::{Candidates, Evidence, Goal, Step, Subset, Technique};
use crate::core::{Candidate, CellSet, Digit, DigitSet, House};

/// Nobody sees larger sets.
const MOST_CELLS: usize = 4;
/// Two sets of so many cells in all are the simplest. Each further cell adds a tenth.
const CELLS_OF_THE_SIMPLEST: usize = 4;

/// The smallest ALS-XZ. Two sets share a digit X that only one of them can take. So one of them
/// uses all its other digits, and any digit Z that they share is in one or the other.
pub(super) fn xz(candidates: &Candidates, goal: Goal) -> Option<Step> {
    let (layout, sets) = (candidates.layout(), all_sets(candidates, MOST_CELLS));
    let places = |set: &Subset, digit| set.cells & candidates.places(digit);
    // For each digit, the sets that have it, with the places elsewhere that see all of theirs.
    let by_digit = layout.digits().iter().map(|digit| {
        let seeing = |set| layout.common_peers(places(set, digit)) & candidates.places(digit);
        let holders = sets.iter().filter(|set| set.digits.contains(digit));
        let seen = holders.map(|set| (set, places(set, digit), seeing(set)));
        (digit, seen.filter(|(.., seeing)| !seeing.is_empty()).collect::<Vec<_>>())
    });
    let (mut smallest, mut most_cells) = (None, 2 * MOST_CELLS);
    for (link, holders) in by_digit {
        for (index, &(first, _, seeing)) in holders.iter().enumerate() {
            for &(second, links, _) in &holders[index + 1..] {
                let cells = first.cells.len() + second.cells.len();
                if cells > most_cells {
                    break;
                }
                if links.is_subset_of(seeing)
                    && (first.cells & second.cells).is_empty()
                    && let Some(step) = linked(candidates, [*first, *second], link, goal)
                {
                    let tenths = cells.saturating_sub(CELLS_OF_THE_SIMPLEST) as u8;
                    (smallest, most_cells) = (Some(step.harder_by(tenths)), cells - 1);
                }
            }
        }
    }
    smallest
}

fn linked(candidates: &Candidates, sets: [Subset; 2], link: Digit, goal: Goal) -> Option<Step> {
    ((sets[0].digits & sets[1].digits) - link.into()).iter().find_map(|digit| {
        let places = (sets[0].cells | sets[1].cells) & candidates.places(digit);
        let remove = candidates.among(candidates.layout().common_peers(places), digit.into());
        let evidence = Evidence::LinkedSets { sets, link, digit };
        goal.accept(Step::removing(Technique::AlsXz, remove, evidence))
    })
}

/// Sue de Coq. Where a line crosses a box, some cells have two digits or more to spare. A set in the
/// line and a set in the box, with no digit in common, take up that slack.
pub(super) fn sue_de_coq(candidates: &Candidates, goal: Goal) -> Option<Step> {
    let houses = candidates.layout().houses().iter();
    let boxes = houses.clone().filter(|house| house.kind.is_box());
    let lines = houses.filter(|house| !house.kind.is_box());
    let mut crossings = boxes.flat_map(|block| lines.clone().map(move |line| [*line, *block]));
    crossings.find_map(|houses| {
        let crossing = houses[0].cells & houses[1].cells & candidates.blanks();
        let digits: DigitSet = crossing.iter().flat_map(|cell| candidates.of(cell)).collect();
        if crossing.len() < 2 || digits.len() < crossing.len() + 2 {
            return None;
        }
        let [in_line, in_box] = houses
            .map(|house| sets_among(candidates, vec![(house, house.cells - crossing)], MOST_CELLS));
        let mut pairs = in_line.iter().flat_map(|&a| in_box.iter().map(move |&b| [a, b]));
        pairs.find_map(|sides| {
            let [a, b] = sides;
            let all = digits | a.digits | b.digits;
            let is_exact = all.len() == crossing.len() + a.cells.len() + b.cells.len();
            if !is_exact || !(a.digits & b.digits).is_empty() {
                return None;
            }
            let taken_from = |side: Subset, other: Subset| -> Vec<Candidate> {
                candidates.among(side.house.cells - crossing - side.cells, all - other.digits)
            };
            let remove = [taken_from(a, b), taken_from(b, a)].concat();
            let evidence = Evidence::SueDeCoq { crossing, sides };
            goal.accept(Step::removing(Technique::SueDeCoq, remove, evidence))
        })
    })
}

/// Every almost locked set of up to so many cells, the smallest first.
pub(super) fn all_sets(candidates: &Candidates, most_cells: usize) -> Vec<Subset> {
    let houses = candidates.layout().houses().iter();
    sets_among(candidates, houses.map(|&house| (house, house.cells)).collect(), most_cells)
}

/// The almost locked sets that lie within some cells of some houses, the smallest first.
fn sets_among(
    candidates: &Candidates,
    parts: Vec<(House, CellSet)>,
    most_cells: usize,
) -> Vec<Subset> {
    let mut sets = Vec::new();
    for count in 1..=most_cells {
        for &(house, cells) in &parts {
            Lineup::new(candidates, cells).each_cells(count, count + 1, &mut |cells, digits| {
                sets.push(Subset { house, cells, digits });
            });
        }
    }
    sets
}
