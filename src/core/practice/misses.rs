//! Why an answer is not one that the technique gives.

use crate::core::lesson::{Drawing, Frame, Mark, teach};
use crate::core::logic::{Candidates, Step, Technique};
use crate::core::{Candidate, CellSet, solve};
use crate::words::{Phrase, say};

/// `step` is one that would have been right.
pub(super) fn explain(position: &Candidates, step: &Step, answer: Candidate) -> Frame {
    let (grid, layout) = (position.grid(), position.layout());
    let (cell, digit) = (layout.position(answer.cell), answer.digit);
    if grid[answer.cell].is_some() {
        return pointing_at(answer.cell.into(), say!(already_filled, cell));
    }
    if let Some(holder) = (grid.cells_holding(digit) & layout.peers(answer.cell)).first() {
        let text = say!(twin_in_the_way, cell, digit, holder = layout.position(holder));
        return pointing_at(holder.into(), text);
    }
    if !position.of(answer.cell).contains(digit) {
        return pointing_at(answer.cell.into(), say!(miss_gone, cell, digit));
    }
    let is_true = solve(grid).ok().flatten().is_some_and(|it| it[answer.cell] == Some(digit));
    if step.placement().is_some() {
        let Frame { text, drawing } = not_forced(position, step.technique, answer);
        let verdict = say!(miss_placement, cell, digit, right = is_true);
        return Frame { text: Phrase::sentences([verdict, text]), drawing };
    }
    let verdict = say!(miss_removal, cell, digit, right = !is_true);
    let advice = is_part_of(position, step, answer).then(|| say!(miss_in_pattern));
    pointing_at(answer.cell.into(), Phrase::sentences([verdict].into_iter().chain(advice)))
}

/// Shows what else is still possible, by the technique's own way of looking.
fn not_forced(position: &Candidates, technique: Technique, answer: Candidate) -> Frame {
    let Candidate { cell, digit } = answer;
    let houses = position.layout().houses_of(cell);
    let around: CellSet = houses.clone().flat_map(|house| house.cells - cell.into()).collect();
    let has_rival = |house| position.places_in(house, digit).len() > 1;
    match technique {
        Technique::LastCell => pointing_at(around & position.blanks(), say!(miss_other_blanks)),
        Technique::NakedSingle => {
            let others = Phrase::or(position.of(cell) - digit.into());
            pointing_at(cell.into(), say!(miss_other_digits, others))
        }
        _ if position.layout().is_standard() && houses.clone().all(has_rival) => {
            let rivals = around & position.places(digit);
            let mut frame = pointing_at(CellSet::EMPTY, say!(miss_other_places, digit));
            rivals.iter().for_each(|cell| frame.drawing.mark(Candidate { cell, digit }, Mark::On));
            frame
        }
        Technique::CageRemainder => pointing_at(cell.into(), say!(miss_no_remainder)),
        Technique::RuleOf45 => pointing_at(cell.into(), say!(miss_no_overhang)),
        _ => pointing_at(cell.into(), say!(miss_other_way)),
    }
}

/// Whether the step reasons from the candidate, which is then easy to take for its target.
fn is_part_of(position: &Candidates, step: &Step, candidate: Candidate) -> bool {
    let frames = teach(step, position).frames;
    let mut marks = frames.iter().flat_map(|frame| &frame.drawing.marks);
    marks.any(|&(marked, mark)| marked == candidate && matches!(mark, Mark::On | Mark::Off))
}

fn pointing_at(pattern: CellSet, text: Phrase) -> Frame {
    Frame { text, drawing: Drawing { pattern, ..Drawing::default() } }
}
