//! Lessons on cages and the rule of 45, which do the sum aloud.

use std::cmp::Ordering;

use super::frame::{Drawing, Frame, Lesson, Mark};
use super::names::addition;
use super::teacher::Teacher;
use super::{shortfall, sight};
use crate::core::logic::{Difference, Obstacle, Source, SumUse, Total};
use crate::core::rules::{Cage, sums};
use crate::core::{Candidate, CellSet, Digit, DigitSet, House};
use crate::words::{Phrase, say};

/// A longer list of sets would not be read.
const MOST_DIGITS_LISTED: usize = 24;

pub(super) fn lesson(teacher: &Teacher, total: &Total, used: &SumUse) -> Lesson {
    let (nudge, mut frames) = match &total.source {
        Source::Cage(cage) => {
            let text = say!(look_at, place = teacher.name.cage(cage));
            let drawing = Drawing { area: cage.cells, ..Drawing::default() };
            (Frame::new(text, &drawing), vec![Frame::new(cage_sum(teacher, cage, total), &drawing)])
        }
        Source::Innies { houses, cages } | Source::Outies { houses, cages } => {
            (teacher.look_at_houses(houses), rule_of_45(teacher, total, houses, cages))
        }
    };
    let opening = frames.pop().unwrap_or_default();
    let mut shown = Drawing { area: opening.drawing.area, ..Drawing::default() };
    let ways = |sets: &[DigitSet]| ways(total, sets);
    match *used {
        SumUse::LastCell => {
            frames
                .push(Frame { text: Phrase::sentences([opening.text, goes(teacher)]), ..opening });
        }
        SumUse::OneSet(set) => {
            teacher.mark(&mut shown, total.cells, set, Mark::On);
            let is_whole = opening.drawing.area == total.cells;
            let mut sentences =
                vec![opening.text, say!(sum_one_set, set = addition(set), is_whole)];
            sentences.extend(teacher.step.placement().map(|Candidate { cell, digit }| {
                say!(sum_one_fits, digit, cell = teacher.name.cell(cell))
            }));
            frames.push(Frame::new(Phrase::sentences(sentences), &shown));
        }
        // Only a proof narrows a last cell. What is left of the sum says it all.
        SumUse::Sets(_) if total.cells.len() == 1 => frames.push(opening),
        SumUse::Sets(ref sets) => {
            teacher.show_all(&mut shown, total.cells);
            frames.push(opening);
            let mut digits = teacher.layout().digits();
            let mut listed = &[][..];
            // Two cells are simpler to check by a digit's partner, unless the list says it all.
            let used = sets.iter().fold(DigitSet::EMPTY, |used, &set| used | set);
            let says_it_all = !teacher.step.removals().iter().any(|it| used.contains(it.digit));
            if let Some(ways) = ways(sets).filter(|_| says_it_all || total.cells.len() > 2) {
                frames.push(Frame::new(ways, &shown));
                (digits, listed) = (used, sets);
            }
            frames.append(&mut shortfall::frames(teacher, total, digits, listed, &shown));
        }
        SumUse::Needed(ref sets, digit) => {
            teacher.show_all(&mut shown, total.cells);
            teacher.mark(&mut shown, total.cells, digit.into(), Mark::On);
            let always = say!(sum_always_uses, sum = total.sum, digit);
            let text = Phrase::sentences(ways(sets).into_iter().chain([always]));
            let places = teacher.candidates.places(digit) & total.cells;
            let outcome = say!(so_one_holds, digits = digit, places = teacher.name.one_of(places));
            frames.extend([opening, Frame::new(text, &shown), Frame::new(outcome, &shown)]);
            frames.append(&mut sight::of_removals(teacher, places, &shown));
        }
        SumUse::Blocked(ref sets, ref blocked) => {
            teacher.show_all(&mut shown, total.cells);
            frames.push(opening);
            frames.extend(ways(sets).map(|text| Frame::new(text, &shown)));
            frames.extend(blocked.iter().map(|&(set, by)| block(teacher, total, set, by)));
            frames.push(Frame::new(say!(sum_other_ways), &shown));
        }
    }
    let lesson = match teacher.step.placement() {
        Some(_) => teacher.lesson(nudge, frames),
        None => teacher.ruling_out_apart(nudge, frames),
    };
    match (used, &total.source) {
        (SumUse::LastCell, Source::Cage(_)) => lesson.led_by(say!(lead_last_in_cage)),
        (SumUse::LastCell, _) => lesson.led_by(say!(lead_one_over)),
        (SumUse::OneSet(_), _) => lesson.led_by(say!(lead_one_set, sum = total.sum)),
        _ => lesson,
    }
}

fn cage_sum(teacher: &Teacher, cage: &Cage, total: &Total) -> Phrase {
    let placed = teacher.candidates.grid().sum_of(cage.cells);
    let (name, sum, count) = (teacher.name.cage(cage), cage.sum, total.cells.len());
    match placed {
        0 => say!(sum_of_cage, cage = name, sum, count),
        _ => say!(sum_left_in_cage, cage = name, sum, placed, left = total.sum, count),
    }
}

/// A frame each for what the houses need, what the cages need, and the difference.
fn rule_of_45(teacher: &Teacher, total: &Total, houses: &[House], cages: &[Cage]) -> Vec<Frame> {
    let ledger = Ledger::new(teacher, houses, cages);
    let Ledger { of_houses, of_cages, .. } = ledger;
    let (count, terms, cells) = (cages.len(), ledger.terms(), teacher.name.cells(total.cells));
    let is_outies = matches!(total.source, Source::Outies { .. });
    let are_cages = cages.iter().all(|cage| teacher.layout().digest().cages.contains(cage));
    let counted = match (are_cages, is_outies) {
        (true, true) => say!(sum_of_reaching_cages, count, terms, sum = of_cages),
        (true, false) => say!(sum_of_inner_cages, count, terms, sum = of_cages),
        (false, _) => say!(sum_of_clues, is_outies, needs = ledger.needs()),
    };
    let difference = match is_outies {
        true => say!(sum_of_outies, of_cages, of_houses, sum = total.sum, cells),
        false => say!(sum_of_innies, of_cages, of_houses, sum = total.sum, cells),
    };
    ledger.frames(counted, difference, total.cells)
}

/// The rule of 45 with both innies and outies.
pub(super) fn difference(teacher: &Teacher, difference: &Difference) -> Lesson {
    let Difference { ref houses, ref cages, innies, outies, excess } = *difference;
    let (ledger, name) = (Ledger::new(teacher, houses, cages), teacher.name);
    let Ledger { of_houses, of_cages, .. } = ledger;
    let (cells, gap) = (difference.cells(), excess.unsigned_abs());
    let outcome = if outies.is_empty() {
        let (sum, cells) = (Phrase::verbatim(excess), name.cells(innies));
        say!(sum_of_innies, of_cages, of_houses, sum, cells)
    } else if innies.is_empty() {
        let (sum, cells) = (Phrase::verbatim(-excess), name.cells(outies));
        say!(sum_of_outies, of_cages, of_houses, sum, cells)
    } else {
        let [innies, outies] = [innies, outies].map(|side| name.cells(side));
        match excess.cmp(&0) {
            Ordering::Greater => say!(sum_innies_more, innies, outies, gap),
            Ordering::Less => say!(sum_outies_more, innies, outies, gap),
            Ordering::Equal => say!(sum_sides_equal, innies, outies),
        }
    };
    let counted = say!(sum_of_overlapping, needs = ledger.needs());
    let mut frames = ledger.frames(counted, outcome, cells);
    for cell in cells {
        let gone = shortfall::removed_from(teacher, cell);
        if !gone.is_empty() {
            let (area, pattern) = (House::union(houses), cells);
            let mut drawing = Drawing { area, pattern, ..Drawing::default() };
            teacher.show_all(&mut drawing, cells);
            teacher.mark(&mut drawing, cell.into(), gone, Mark::Off);
            let text = say!(sum_out_of_balance, digits = Phrase::or(gone), cell = name.cell(cell));
            frames.push(Frame { text, drawing });
        }
    }
    teacher.ruling_out_apart(teacher.look_at_houses(houses), frames)
}

/// What some houses and some cages still need.
struct Ledger<'a> {
    teacher: &'a Teacher<'a>,
    houses: &'a [House],
    cages: &'a [Cage],
    of_houses: usize,
    of_cages: usize,
}

impl<'a> Ledger<'a> {
    fn new(teacher: &'a Teacher, houses: &'a [House], cages: &'a [Cage]) -> Self {
        let grid = teacher.candidates.grid();
        let whole = houses.len() * sums::house_sum(grid.size());
        let of_houses = whole - grid.sum_of(House::union(houses));
        let of_cages = cages.iter().map(|cage| cage.sum - grid.sum_of(cage.cells)).sum();
        Self { teacher, houses, cages, of_houses, of_cages }
    }

    /// As in `7 + 12`, for the cages.
    fn terms(&self) -> Phrase {
        let left_in = |cage: &Cage| cage.sum - self.teacher.candidates.grid().sum_of(cage.cells);
        let terms = self.cages.iter().map(|cage| left_in(cage).into()).collect();
        Phrase::join(terms, |first, second| say!(sum_of_numbers, first, second))
    }

    /// As in `7 + 12 = 19`, or `7` for one cage.
    fn needs(&self) -> Phrase {
        let terms = self.terms();
        if self.cages.len() > 1 { say!(sum_equals, terms, sum = self.of_cages) } else { terms }
    }

    /// A frame for the houses, one for what is `counted` against them, and one for what that
    /// leaves for some cells.
    fn frames(&self, counted: Phrase, outcome: Phrase, cells: CellSet) -> Vec<Frame> {
        let Self { teacher, houses, of_houses: left, .. } = *self;
        let (grid, area) = (teacher.candidates.grid(), House::union(houses));
        let (count, each) = (houses.len(), sums::house_sum(grid.size()));
        let (sum, placed) = (count * each, grid.sum_of(area));
        let mut needs =
            vec![say!(sum_of_houses, houses = teacher.name.houses(houses), count, each, sum)];
        needs.extend((placed > 0).then(|| say!(sum_left_in_houses, sum, placed, left)));

        let caged = self.cages.iter().fold(CellSet::EMPTY, |all, cage| all | cage.cells);
        let frame = |text, pattern| Frame {
            text,
            drawing: Drawing { area, pattern, ..Drawing::default() },
        };
        vec![
            frame(Phrase::sentences(needs), CellSet::EMPTY),
            frame(counted, caged - grid.filled()),
            frame(outcome, cells),
        ]
    }
}

/// Lists the sets, if they are known and few.
fn ways(total: &Total, sets: &[DigitSet]) -> Option<Phrase> {
    (1..=MOST_DIGITS_LISTED).contains(&(sets.len() * total.cells.len())).then(|| {
        say!(sum_ways, sum = total.sum, sets = Phrase::or(sets.iter().copied().map(addition)))
    })
}

fn block(teacher: &Teacher, total: &Total, digits: DigitSet, obstacle: Obstacle) -> Frame {
    let (name, set) = (teacher.name, addition(digits));
    let mut drawing = teacher.draw_pattern(total.cells, digits);
    let text = match obstacle {
        Obstacle::Cell(cell) => {
            drawing.area = cell.into();
            teacher.mark(&mut drawing, cell.into(), digits, Mark::Off);
            let digits = Phrase::or(teacher.candidates.of(cell));
            say!(sum_empties_cell, set, cell = name.cell(cell), digits)
        }
        Obstacle::Cage(cage) => {
            drawing.area = cage.cells;
            teacher.show_all(&mut drawing, cage.cells);
            let is_taken = |&digit: &Digit| {
                let places = teacher.candidates.places(digit);
                let (theirs, ours) = (places & cage.cells, places & total.cells);
                !theirs.is_empty() && theirs.is_subset_of(teacher.layout().common_peers(ours))
            };
            let taken: DigitSet = digits.iter().filter(is_taken).collect();
            teacher.mark(&mut drawing, cage.cells, taken, Mark::Off);
            let (digits, sum) = (Phrase::and(taken), cage.sum);
            say!(sum_starves_cage, set, digits, cage = name.cage(&cage), sum)
        }
        Obstacle::House(house, digit) => {
            drawing.area = house.cells;
            say!(sum_starves_house, set, house = name.house(&house), digit)
        }
    };
    Frame { text, drawing }
}

fn goes(teacher: &Teacher) -> Phrase {
    let place =
        |Candidate { cell, digit }| say!(single_goes, digit, cell = teacher.name.cell(cell));
    teacher.step.placement().map(place).unwrap_or_default()
}
