//! Lessons on a part of any clue. The clue's kind says what it asks, and the part gives the numbers.

use super::frame::{Drawing, Frame, Lesson, Mark};
use super::names::Names;
use super::teacher::Teacher;
use super::{extra_rules, machines, sides, sight};
use crate::core::logic::{Blanks, OpenPart, PartUse, opposite, partners};
use crate::core::rules::parts::Pair;
use crate::core::rules::{Part, Shape};
use crate::core::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::words::{Phrase, say};

/// A longer list of ways would not be read.
const MOST_DIGITS_LISTED: usize = 24;

pub(super) fn lesson(teacher: &Teacher, index: usize, used: PartUse) -> Lesson {
    let part = |index| OpenPart::new(teacher.candidates, index).expect("a step's part is open");
    let (open, step) = (part(index), teacher.step);
    if let (Part::Pair(pair), PartUse::Partner, true) = (open.part, used, open.piece.is_rising) {
        return extra_rules::squeeze(teacher, pair.cells[0], pair.cells[1]);
    }
    let concluded = || step.placement().into_iter().chain(step.removals().iter().copied());
    let cells: CellSet = concluded().map(|it| it.cell).collect();
    let digits: DigitSet = concluded().map(|it| it.digit).collect();
    let cell = cells.first().unwrap_or_default();

    let plain = Drawing { area: open.piece.cells, ..Drawing::default() };
    let mut shown = plain.clone();
    teacher.show_all(&mut shown, open.blanks);
    let mut frames = vec![Frame::new(asks(open), &plain)];
    match (used, open.part) {
        (PartUse::Limits, _) => frames.append(&mut limits(teacher, open, cells, digits)),
        (PartUse::Bounds, _) => {
            frames.append(&mut sides::frames(teacher, open, cell, Blanks::Candidates, &shown))
        }
        (PartUse::Partner, Part::Pair(pair)) => {
            let other = opposite(pair, cell);
            let (named, choices) = (teacher.name.cell(other), teacher.candidates.of(other));
            let has = say!(cell_choices, cell = named, digits = Phrase::or(choices));
            teacher.mark(&mut shown, other.into(), choices, Mark::On);
            frames.push(Frame::new(
                Phrase::sentences([
                    has,
                    no_partner(teacher, open, cells, digits, Blanks::Candidates),
                ]),
                &shown,
            ));
        }
        (PartUse::SharedPartner(second), Part::Pair(pair)) => {
            frames.append(&mut shared_partner(teacher, open, pair, part(second)));
        }
        (PartUse::Needed(digit), _) => {
            let places = teacher.candidates.places(digit) & open.blanks;
            teacher.mark(&mut shown, places, digit.into(), Mark::On);
            let always = ways(open).into_iter().chain([say!(clue_always_uses, digit)]);
            let outcome = say!(so_one_holds, digits = digit, places = teacher.name.one_of(places));
            frames
                .extend([Phrase::sentences(always), outcome].map(|text| Frame::new(text, &shown)));
            frames.append(&mut sight::of_removals(teacher, places, &shown));
        }
        _ => {
            let reasons = machines::reasons(open, Blanks::Candidates, cells, digits);
            let listed = ways(open).filter(|_| reasons.is_none());
            frames.extend(listed.map(|text| Frame::new(text, &shown)));
            teacher.mark(&mut shown, cells, digits, Mark::Off);
            shown.pattern = cells;
            let reasons = reasons.unwrap_or_else(|| vec![no_way(teacher, cells, digits)]);
            frames.extend(reasons.into_iter().map(|text| Frame::new(text, &shown)));
        }
    }
    let look = look_at(teacher, open);
    let lesson = match step.placement() {
        Some(_) => teacher.lesson(Frame::new(look, &plain), frames),
        None => teacher.ruling_out_apart(Frame::new(look, &plain), frames),
    };
    if used == PartUse::Limits { lesson.led_by(say!(lead_clue_limits)) } else { lesson }
}

/// A clue outside the grid is known by its row or column, a line by its ends, and others by a cell.
fn look_at(teacher: &Teacher, open: OpenPart) -> Phrase {
    let (name, noun, clue) = (teacher.name, (open.clue.kind.noun)(), open.clue);
    let house = open.layout().houses_holding(open.piece.cells).next();
    match (open.part, clue.kind.shape, house, &clue.cells[..]) {
        (Part::Pair(pair), ..) => say!(look_at_clue, noun, cell = name.cell(pair.cells[0])),
        (_, Shape::Row, Some(line), _) => say!(look_at_outside_clue, noun, line = name.house(line)),
        (_, Shape::Line(_), _, &[first, .., last]) if first != last => {
            say!(look_at_line, noun, first = name.cell(first), last = name.cell(last))
        }
        _ => say!(look_at_clue, noun, cell = name.cell(clue.head())),
    }
}

fn asks(open: OpenPart) -> Phrase {
    (open.clue.kind.asks)(open.clue, open.layout().scope())
}

/// What the placed digits allow in the `cells`, of which the step places or removes the `digits`.
fn limits(teacher: &Teacher, open: OpenPart, cells: CellSet, digits: DigitSet) -> Vec<Frame> {
    let cell: Cell = (cells & open.blanks).first().unwrap_or_default();
    let (name, filled) = (teacher.name, open.piece.cells - open.blanks);
    let pattern = if filled.is_empty() { cells } else { filled };
    let drawing = Drawing { area: open.piece.cells | cells, pattern, ..Drawing::default() };
    let allowed = open.limit(cell);
    let is_short = (1..=open.layout().side().div_ceil(2)).contains(&allowed.len());
    let mut frames = Vec::new();
    let mut sentences = Vec::new();
    match (open.part, filled.only().and_then(|it| Some((it, teacher.candidates.grid()[it]?)))) {
        (Part::Sum(_), _) => {
            frames = sides::frames(teacher, open, cell, Blanks::AnyDigit, &drawing)
        }
        (Part::Pair(_), Some((other, digit))) => {
            sentences.push(sides::is(name.cell(other), digit.into()))
        }
        (Part::Automaton(_), _) => {
            let placed = teacher.candidates.grid().digits_in(filled);
            let others = open.layout().digits() - allowed - placed;
            let gone = if teacher.step.placement().is_some() { others } else { digits };
            let reasons = machines::reasons(open, Blanks::AnyDigit, cells, gone);
            frames.extend(reasons.into_iter().flatten().map(|text| Frame::new(text, &drawing)));
        }
        _ => {}
    }
    sentences.push(match teacher.step.placement() {
        Some(Candidate { digit, .. }) => {
            let (span, count) = (Phrase::or(allowed), allowed.len());
            say!(range_one_fits, cell = name.cell(cell), digit, span, count)
        }
        None if !frames.is_empty() || matches!(open.part, Part::Sum(_) | Part::Allowed(..)) => {
            return frames;
        }
        None if matches!(open.part, Part::Automaton(_)) && !is_short => {
            no_way(teacher, cells, digits)
        }
        None if open.empty_pair().is_some() || !is_short => {
            no_partner(teacher, open, cells, digits, Blanks::AnyDigit)
        }
        None => say!(clue_leaves, digits = Phrase::or(allowed), cells = name.cells(cells)),
    });
    frames.push(Frame { text: Phrase::sentences(sentences), drawing });
    frames
}

fn no_way(teacher: &Teacher, cells: CellSet, digits: DigitSet) -> Phrase {
    say!(
        clue_no_way,
        digits = Phrase::or(digits),
        places = teacher.name.briefly(cells, Names::one_of)
    )
}

/// It owns up if a digit would have a partner, but that the two cells have to differ.
fn no_partner(
    teacher: &Teacher,
    open: OpenPart,
    cells: CellSet,
    digits: DigitSet,
    blanks: Blanks,
) -> Phrase {
    let needs_a_twin = matches!(open.part, Part::Pair(pair) if (0..2).any(|side| {
        let others = open.options(pair.cells[1 - side], blanks);
        cells.contains(pair.cells[side]) && !(pair.table.partners(side, digits) & others).is_empty()
    }));
    let lone = match cells.only() {
        Some(cell) => {
            say!(clue_no_partner, digits = Phrase::or(digits), places = teacher.name.cell(cell))
        }
        // Only a digit that has no partner at all leaves several cells at once.
        None => say!(clue_never_a_partner, digits = Phrase::or(digits)),
    };
    Phrase::sentences(needs_a_twin.then(|| say!(clue_some_differ)).into_iter().chain([lone]))
}

fn shared_partner(teacher: &Teacher, first: OpenPart, pair: &Pair, second: OpenPart) -> Vec<Frame> {
    let gone @ Candidate { cell, digit } = teacher.step.removals()[0];
    let area = first.blanks | second.blanks;
    let (others, fits) = (area - cell.into(), partners(teacher.layout(), pair, cell, digit.into()));
    let partner = fits & teacher.candidates.of(opposite(pair, cell));
    let mut drawing = Drawing { area, ..teacher.draw_pattern(others, partner) };
    drawing.mark(gone, Mark::Off);
    let (cell, cells) = (teacher.name.cell(cell), teacher.name.cells(others));
    let clash = say!(clue_shared_partner, digit, cell, cells, partner = Phrase::or(partner));
    let also_asks = Some(asks(second)).filter(|it| *it != asks(first));
    also_asks.into_iter().chain([clash]).map(|text| Frame::new(text, &drawing)).collect()
}

/// Lists the ways to fill the part, if they are few.
fn ways(open: OpenPart) -> Option<Phrase> {
    let written = |digits: Vec<Digit>| {
        Phrase::verbatim(String::from_iter(digits.into_iter().map(Digit::symbol)))
    };
    if let Part::Combination(cells, _) = open.part {
        let sets = open.sets();
        let is_few = (1..=MOST_DIGITS_LISTED).contains(&(sets.len() * cells.len()));
        let sets = sets.into_iter().map(|set| written(set.iter().collect()));
        return is_few.then(|| say!(clue_sets, sets = Phrase::or(sets)));
    }
    let ways = open
        .listed_ways(MOST_DIGITS_LISTED)
        .filter(|it| !it.is_empty() && open.blanks.len() > 1)?;
    Some(say!(clue_ways, ways = Phrase::or(ways.into_iter().map(written))))
}
