//! Lessons on ALS-XZ, Sue de Coq and aligned pair exclusion.

use super::frame::{Arrow, Drawing, Frame, Lesson, Mark};
use super::sight;
use super::teacher::Teacher;
use crate::core::logic::Subset;
use crate::core::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::words::{Phrase, say};

pub(super) fn linked(teacher: &Teacher, sets: &[Subset; 2], link: Digit, digit: Digit) -> Lesson {
    let (cells, places) = (sets[0].cells | sets[1].cells, teacher.candidates.places(link));
    let mut frames = Vec::from(sets.map(|set| one_to_spare(teacher, &set)));
    let mut drawing = teacher.draw_pattern(cells, link.into());
    let [from, to] = sets.map(|set| (set.cells & places).iter());
    let candidate = |cell| Candidate { cell, digit: link };
    for from in from {
        let clashes = to.clone().map(|to| Arrow::new(candidate(from), candidate(to), false));
        drawing.arrows.extend(clashes);
    }
    frames.push(Frame { text: say!(sets_linked, link), drawing });

    let drawing = teacher.draw_pattern(cells, digit.into());
    let places = cells & teacher.candidates.places(digit);
    let certainty = say!(so_one_holds, digits = digit, places = teacher.name.one_of(places));
    frames.push(Frame::new(certainty, &drawing));
    frames.append(&mut sight::of_removals(teacher, places, &drawing));
    teacher.ruling_out_apart(teacher.look_at_cells(cells), frames)
}

pub(super) fn sue_de_coq(teacher: &Teacher, crossing: CellSet, sides: &[Subset; 2]) -> Lesson {
    let (name, cells) = (teacher.name, crossing | sides[0].cells | sides[1].cells);
    let digits: DigitSet = crossing.iter().flat_map(|cell| teacher.candidates.of(cell)).collect();
    let houses = sides.map(|side| side.house);
    let text = say!(
        crossing_holds,
        houses = name.houses(&houses),
        cells = name.cells(crossing),
        digits = Phrase::and(digits)
    );
    let mut frames = vec![Frame { text, drawing: teacher.draw_pattern(crossing, digits) }];
    frames.extend(sides.iter().map(|side| one_to_spare(teacher, side)));
    let all = sides.iter().fold(digits, |all, side| all | side.digits);
    let closed = say!(crossing_closed, digits = Phrase::and(all));
    let text = Phrase::sentences([closed, say!(wing_holds_all)]);
    frames.push(Frame { text, drawing: teacher.draw_pattern(cells, all) });
    teacher.ruling_out_apart(teacher.look_at_houses(&houses), frames)
}

fn one_to_spare(teacher: &Teacher, &Subset { house, cells, digits }: &Subset) -> Frame {
    let name = teacher.name;
    let text = match cells.only() {
        Some(cell) => say!(cell_choices, cell = name.cell(cell), digits = Phrase::or(digits)),
        None => say!(one_to_spare, cells = name.cells(cells), digits = Phrase::and(digits)),
    };
    Frame { text, drawing: Drawing { area: house.cells, ..teacher.draw_pattern(cells, digits) } }
}

pub(super) fn aligned_pair(teacher: &Teacher, partner: Cell, excluders: &[Subset]) -> Lesson {
    let Teacher { step, candidates, name } = *teacher;
    let victim @ Candidate { cell, digit } = step.removals()[0];
    let pair = CellSet::from_iter([cell, partner]);
    let mut shown = Drawing { pattern: pair, ..Drawing::default() };
    shown.mark(victim, Mark::On);
    teacher.show_all(&mut shown, pair);
    let digits = Phrase::or(candidates.of(partner));
    let opening = Phrase::sentences([
        say!(suppose, cell = name.cell(cell), digit),
        say!(cell_choices, cell = name.cell(partner), digits),
    ]);
    let mut frames = vec![Frame::new(opening, &shown)];
    for other in candidates.of(partner) {
        let mut drawing = shown.clone();
        drawing.mark(Candidate { cell: partner, digit: other }, Mark::On);
        let both = DigitSet::from_iter([digit, other]);
        let starved = excluders.iter().find(|set| other != digit && both.is_subset_of(set.digits));
        let text = match starved {
            Some(&Subset { cells, .. }) => {
                drawing.area = cells;
                teacher.mark(&mut drawing, cells, both, Mark::Off);
                say!(pair_starves, digit, other, cells = name.cells(cells))
            }
            None => say!(pair_of_twins, digit),
        };
        frames.push(Frame { text, drawing });
    }
    frames.push(Frame::new(say!(pair_has_no_partner, digit), &shown));
    teacher.ruling_out(teacher.look_at_cells(pair), frames)
}
