//! Singles: a digit with one place, or a cell with one digit.

use super::{Candidates, Evidence, Goal, Step, Technique};
use crate::core::{Candidate, House};

/// A digit is easier to track through a box than along a line.
const HARDER_IN_A_LINE: u8 = 3;

/// The last empty cell of a house takes the missing digit.
pub(super) fn last_cell(candidates: &Candidates, goal: Goal) -> Option<Step> {
    // It is another digit's placement that leaves a last cell, so every digit is worth a look.
    let goal = if goal.is_any() { Goal::Any } else { goal };
    let houses = candidates.layout().houses().iter();
    let mut nearly_full = houses.filter(|house| (house.cells & candidates.blanks()).len() == 1);
    nearly_full.find_map(|house| hidden_in(candidates, house, Technique::LastCell, goal))
}

/// A digit that fits only one cell of a house belongs in that cell.
pub(super) fn hidden(candidates: &Candidates, goal: Goal) -> Option<Step> {
    let search = |boxes: bool| {
        let houses = candidates.layout().houses().iter();
        let mut houses =
            houses.filter(|house| house.kind.is_box() == boxes && goal.looks_at(house.cells));
        houses.find_map(|house| hidden_in(candidates, house, Technique::HiddenSingle, goal))
    };
    search(true).or_else(|| Some(search(false)?.harder_by(HARDER_IN_A_LINE)))
}

fn hidden_in(
    candidates: &Candidates,
    house: &House,
    technique: Technique,
    goal: Goal,
) -> Option<Step> {
    goal.digits(candidates.layout()).iter().find_map(|digit| {
        let single = Candidate { cell: candidates.places_in(house, digit).only()?, digit };
        goal.accept(Step::placing(technique, single, Evidence::HiddenSingle { house: *house }))
    })
}

/// The step for a candidate that is known to be its digit's last place in a house.
pub(super) fn last_place(single: Candidate, house: House) -> Step {
    let step = Step::placing(Technique::HiddenSingle, single, Evidence::HiddenSingle { house });
    step.harder_by(if house.kind.is_box() { 0 } else { HARDER_IN_A_LINE })
}

/// A cell with one candidate takes it.
pub(super) fn naked(candidates: &Candidates, goal: Goal) -> Option<Step> {
    candidates.blanks().iter().find_map(|cell| {
        let single = Candidate { cell, digit: candidates.of(cell).only()? };
        goal.accept(Step::placing(Technique::NakedSingle, single, Evidence::NakedSingle))
    })
}

/// Places hidden singles in one pass over the board, and says whether there were any.
pub(super) fn sweep_hidden(candidates: &mut Candidates, goal: Goal) -> bool {
    let (layout, before) = (candidates.layout().clone(), candidates.blanks());
    for digit in goal.digits(&layout) {
        if candidates.places(digit).is_empty() {
            continue;
        }
        for house in layout.houses() {
            if let Some(cell) = candidates.places_in(house, digit).only() {
                candidates.place(Candidate { cell, digit });
            }
        }
    }
    candidates.blanks() != before
}

/// Places naked singles in one pass over the board, and says whether there were any.
pub(super) fn sweep_naked(candidates: &mut Candidates, _: Goal) -> bool {
    let before = candidates.blanks();
    for cell in before {
        if let Some(digit) = candidates.of(cell).only() {
            candidates.place(Candidate { cell, digit });
        }
    }
    candidates.blanks() != before
}
