//! Lessons on what-if steps: the supposition, a frame for each step that follows, and the dead end.
//!
//! A step's frame is one line. Its own lesson is folded behind it.

use super::frame::{Drawing, Fold, Frame, Imagined, Lesson, Mark};
use super::sight;
use super::teacher::Teacher;
use crate::core::logic::{Candidates, DeadEnd, Evidence, Proof, Step};
use crate::core::{Candidate, Cell, CellSet};
use crate::words::{Phrase, say};

/// Gives the lesson of a step within a proof.
type Teach = fn(&Step, &Candidates) -> Lesson;

/// What an inner proof rules out may be true of the real board, so its words say what they rest on.
pub(super) fn lesson(
    teacher: &Teacher,
    Proof { supposed, steps, dead_end }: &Proof,
    is_inner: bool,
    teach: Teach,
) -> Lesson {
    let (start, name, Candidate { cell, digit }) = (teacher.candidates, teacher.name, *supposed);
    let imagine = |position: &Candidates| {
        let (position, supposed) = (position.clone(), cell.into());
        Some(Box::new(Imagined {
            following: start.blanks() - position.blanks(),
            position,
            supposed,
        }))
    };
    let mut position = start.supposing(*supposed);
    let drawing =
        Drawing { pattern: cell.into(), imagined: imagine(&position), ..Drawing::default() };
    let [opening, wrong] = match is_inner {
        true => [
            say!(suppose_also, cell = name.cell(cell), digit),
            say!(inner_supposition_wrong, cell = name.cell(cell), digit),
        ],
        false => [
            say!(suppose, cell = name.cell(cell), digit),
            say!(supposition_wrong, cell = name.cell(cell), digit),
        ],
    };
    let mut frames = vec![Frame { text: opening, drawing }];
    let mut folds = Vec::new();
    for step in steps {
        let before = position.clone();
        position.apply(step);
        let (mut frame, is_folded) = line(&Teacher::new(step, &before), teach);
        // A digit is shown in its cell at once, but what is ruled out stays to be seen.
        frame.drawing.imagined = imagine(step.placement().map_or(&before, |_| &position));
        if is_folded {
            let under = imagine(&before);
            folds.extend(under.map(|under| Fold {
                frame: frames.len(),
                step: step.clone(),
                under,
            }));
        }
        frames.push(frame);
    }

    let (cells, digits) = dead_end.options(start);
    let mut drawing = Drawing { imagined: imagine(&position), ..Drawing::default() };
    let broken = match *dead_end {
        DeadEnd::Cell(cell) => {
            teacher.mark(&mut drawing, cells, digits, Mark::Off);
            drawing.area = cells;
            say!(dead_end_cell, cell = name.cell(cell))
        }
        DeadEnd::House(house, digit) => {
            (drawing.area, drawing.crossed) = (house.cells, house.cells & position.blanks());
            say!(dead_end_house, house = name.house(&house), digit)
        }
    };
    frames.push(Frame { text: Phrase::sentences([broken, wrong]), drawing });
    let (nudge, technique) = (teacher.look_at_cells(cell.into()), teacher.step.technique);
    Lesson { nudge, lead: None, technique, idea: None, frames, folds }
}

/// A step in one frame, and whether its lesson has more to say.
fn line(teacher: &Teacher, teach: Teach) -> (Frame, bool) {
    let Teacher { step, candidates, name } = *teacher;
    if let Some(Proof { supposed, .. }) = step.proof() {
        let mut drawing = Drawing { area: supposed.cell.into(), ..Drawing::default() };
        drawing.mark(*supposed, Mark::Removed);
        teacher.show_all(&mut drawing, supposed.cell.into());
        let text = say!(then_refuted, cell = name.cell(supposed.cell), digit = supposed.digit);
        return (Frame { text, drawing }, true);
    }
    let mut frames = teach(step, candidates).frames;
    let Frame { text, mut drawing } = frames.pop().unwrap_or_default();
    let text = match step.placement() {
        Some(placed) => {
            drawing.marks.clear();
            drawing.pattern.insert(placed.cell);
            single(teacher, step, placed)
        }
        None if frames.is_empty() => return (Frame { text, drawing }, false),
        None => {
            let (candidates, technique) = (name.candidates(step.removals()), step.technique);
            match step.is_partial {
                true => say!(then_by_technique_in_part, candidates, technique),
                false => say!(then_by_technique, candidates, technique),
            }
        }
    };
    (Frame { text, drawing }, step.placement().is_none())
}

fn single(teacher: &Teacher, step: &Step, Candidate { cell, digit }: Candidate) -> Phrase {
    let (cell, count) = (teacher.name.cell(cell), 1_usize);
    match &step.evidence {
        Evidence::HiddenSingle { house } => {
            say!(then_last_in_house, node = cell, digit, count, house = teacher.name.house(house))
        }
        _ => say!(then_only_digit, cell, digit),
    }
}

/// The `holder` has the digit and is a peer, or it is the cell itself and has another.
pub(super) fn in_the_way(teacher: &Teacher, holder: Cell) -> Lesson {
    let Candidate { cell, digit } = teacher.step.removals()[0];
    let drawing =
        Drawing { area: cell.into(), pattern: CellSet::from(holder), ..Drawing::default() };
    let text = match holder == cell {
        true => say!(already_filled, cell = teacher.name.cell(cell)),
        false => {
            let bond = sight::if_unusual(teacher, cell, holder.into(), &drawing).map(|it| it.text);
            let [cell, holder] = [cell, holder].map(|it| teacher.name.cell(it));
            Phrase::sentences([say!(twin_in_the_way, cell, digit, holder)].into_iter().chain(bond))
        }
    };
    let (nudge, technique) = (teacher.look_at_cells(cell.into()), teacher.step.technique);
    Lesson {
        nudge,
        lead: None,
        technique,
        idea: None,
        frames: vec![Frame { text, drawing }],
        folds: Vec::new(),
    }
}
