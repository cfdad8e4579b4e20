//! Lessons on thermometers and jigsaws, and on cells that see each other through an extra rule.

use super::frame::{Arrow, Drawing, Frame, Lesson, Mark};
use super::sight;
use super::teacher::Teacher;
use crate::core::logic::{Stretch, Ties};
use crate::core::{Bond, Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::words::{Phrase, say};

pub(super) fn range(teacher: &Teacher, stretch: &Stretch) -> Lesson {
    let grid = teacher.candidates.grid();
    let area: CellSet = stretch.cells.iter().copied().collect();
    let pattern = stretch.below.into_iter().chain(stretch.above).collect();
    let mut drawing = Drawing { area, pattern, ..Drawing::default() };
    let (count, from) = (stretch.cells.len(), teacher.name.cell(stretch.cells[0]));
    let room = match [stretch.below, stretch.above].map(|end| grid[end?]) {
        [None, None] => say!(range_whole, count, from),
        [Some(below), None] => say!(range_after, count, from, below),
        [None, Some(above)] => say!(range_before, count, from, above),
        [Some(below), Some(above)] => say!(range_between, count, from, below, above),
    };
    let span = |digits: DigitSet| match digits.first().zip(digits.last()) {
        Some((least, most)) if least < most => say!(range_span, least, most),
        _ => Phrase::and(digits),
    };
    let mut sentences = vec![room];
    let lesson = match teacher.step.placement() {
        Some(placed) => {
            let ranges = stretch.ranges(grid).filter(|(cell, _)| *cell == placed.cell);
            let range: DigitSet = ranges.flat_map(|(_, range)| range).collect();
            let (cell, digit) = (teacher.name.cell(placed.cell), placed.digit);
            sentences.push(say!(
                range_one_fits,
                cell,
                digit,
                span = span(range),
                count = range.len()
            ));
            teacher.lesson(
                look(teacher, area),
                vec![Frame::new(Phrase::sentences(sentences), &drawing)],
            )
        }
        None => {
            stretch
                .ranges(grid)
                .for_each(|(it, range)| teacher.mark(&mut drawing, it.into(), range, Mark::On));
            let spans = Phrase::and(stretch.ranges(grid).map(|(_, range)| span(range)));
            sentences.push(say!(range_in_turn, count, spans));
            teacher.ruling_out_apart(
                look(teacher, area),
                vec![Frame::new(Phrase::sentences(sentences), &drawing)],
            )
        }
    };
    lesson.led_by(say!(lead_room_to_rise))
}

pub(super) fn squeeze(teacher: &Teacher, lower: Cell, upper: Cell) -> Lesson {
    let is_from_below = teacher.step.removals().iter().any(|it| it.cell == upper);
    let (cell, bound) = match is_from_below {
        true => (lower, teacher.candidates.of(lower).first()),
        false => (upper, teacher.candidates.of(upper).last()),
    };
    let area = CellSet::from_iter([lower, upper]);
    let drawing =
        Drawing { area, ..teacher.draw_pattern(cell.into(), bound.into_iter().collect()) };
    let [lower, upper] = [lower, upper].map(|cell| teacher.name.cell(cell));
    let text = say!(squeeze, is_from_below, lower, upper, digit = Phrase::and(bound));
    teacher.ruling_out_apart(look(teacher, area), vec![Frame { text, drawing }])
}

pub(super) fn common_peer(
    teacher: &Teacher,
    digit: Digit,
    cells: CellSet,
    house: &House,
) -> Lesson {
    let drawing = Drawing { area: house.cells, ..teacher.draw_pattern(cells, digit.into()) };
    let (name, nudge) = (teacher.name, teacher.look_at_houses(&[*house]));
    let places = say!(house_choices, digit, house = name.house(house), places = name.one_of(cells));
    let mut frames = vec![Frame::new(places, &drawing)];
    for &gone in teacher.step.removals() {
        let mut why = sight::frame(teacher, gone.cell, cells, &drawing);
        why.drawing.mark(gone, Mark::Off);
        let clash = |cell| Arrow::new(Candidate { cell, digit }, gone, false);
        why.drawing.arrows.extend(cells.iter().map(clash));
        frames.push(why);
    }
    frames.push(Frame::new(say!(common_peer, digit), &drawing));
    teacher.ruling_out_apart(nudge, frames)
}

pub(super) fn leftovers(teacher: &Teacher, lines: &[House], zones: &[House]) -> Lesson {
    let (name, area, zoned) = (teacher.name, House::union(lines), House::union(zones));
    let (inside, outside) = (area - zoned, zoned - area);
    let removals = teacher.step.removals();
    let lacking = if removals.iter().any(|it| inside.contains(it.cell)) { outside } else { inside };
    let digits: DigitSet = removals.iter().map(|it| it.digit).collect();
    let whole = Drawing { area, pattern: zoned, ..Drawing::default() };
    let mut left = Drawing { area, pattern: inside | outside, ..Drawing::default() };
    teacher.show_all(&mut left, inside | outside);
    let frames = vec![
        Frame::new(say!(leftovers_same, lines = name.houses(lines), count = lines.len()), &whole),
        Frame::new(
            say!(leftovers_match, inside = name.cells(inside), outside = name.cells(outside)),
            &left,
        ),
        Frame::new(
            say!(leftovers_lack, cells = name.cells(lacking), digits = Phrase::or(digits)),
            &left,
        ),
    ];
    teacher.ruling_out_apart(teacher.look_at_houses(lines), frames)
}

/// Says that `effect` is false because `cause` is true, where no house explains it.
pub(super) fn by_rule(teacher: &Teacher, cause: Candidate, effect: Candidate) -> Phrase {
    let layout = teacher.layout();
    let (cell, digit) = (teacher.name.cell(effect.cell), effect.digit);
    let (place, other) = (teacher.name.cell(cause.cell), cause.digit);
    if let Some(Bond::Rule(rule)) = layout.bond(cause.cell, effect.cell).filter(|_| digit == other)
    {
        return say!(then_twin_by_rule, cell, digit, place, rule, title = (rule.title)());
    }
    let steps_up = |cells: &[Cell]| {
        let at = |it: Candidate| Some(cells.iter().position(|&cell| cell == it.cell)? as isize);
        Some(at(effect)? - at(cause)?)
    };
    let rise = digit.amount() as isize - other.amount() as isize;
    let is_too_close = |&steps: &isize| rise * steps.signum() < steps.abs();
    match layout.digest().thermometers.iter().filter_map(|it| steps_up(it)).find(is_too_close) {
        Some(steps) => {
            let (is_higher, count) = (steps > 0, steps.unsigned_abs());
            say!(then_out_of_range, cell, digit, place, other, is_higher, count)
        }
        None => match Ties::of(teacher.candidates).kind_between(cause, effect) {
            Some(kind) => say!(then_clue_broken, cell, digit, place, other, title = (kind.title)()),
            None => say!(then_sum_missed, cell, digit, place, other),
        },
    }
}

fn look(teacher: &Teacher, area: CellSet) -> Frame {
    let cell = teacher.name.cell(area.first().unwrap_or_default());
    Frame::new(say!(look_at_thermometer, cell), &Drawing { area, ..Drawing::default() })
}
