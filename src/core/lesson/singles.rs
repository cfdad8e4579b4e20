//! Lessons that end in a digit, and need no notes.

use super::frame::{Drawing, Frame, Lesson, Mark};
use super::patterns::Pattern;
use super::teacher::Teacher;
use crate::core::logic::Evidence;
use crate::core::{Bond, Candidate, Cell, CellSet, Digit, House, HouseKind, Layout};
use crate::words::{Phrase, say};

/// More houses than this are easier to see than to read about.
const MOST_HOUSES_NAMED: usize = 4;

pub(super) fn hidden(teacher: &Teacher, house: &House) -> Lesson {
    let Candidate { cell, digit } = placed(teacher);
    let others = (house.cells & teacher.candidates.blanks()) - cell.into();
    let mut drawing = Drawing { area: house.cells, ..Drawing::default() };
    let (blocking, unhoused) = cross_out(teacher, &mut drawing, others, digit);
    let (by_rules, unexplained) = block_by_rules(teacher, &mut drawing, unhoused, digit);
    let (nudge, is_long_named) = (teacher.look_at_houses(&[*house]), has_long_name(house));
    let (house, cell) = (teacher.name.house(house), teacher.name.cell(cell));
    if others.is_empty() {
        let frame = Frame { text: say!(last_cell, house, digit, cell), drawing };
        return teacher.lesson(nudge, vec![frame]).led_by(say!(lead_last_cell));
    }

    let mut sentences = vec![say!(single_needed, house, digit)];
    let (count, houses) = (blocking.len(), teacher.name.houses(&blocking));
    let zones = blocking.iter().filter(|it| has_long_name(it)).count();
    if count + zones > MOST_HOUSES_NAMED {
        sentences.push(say!(single_blocked_widely, digit, wholly = unhoused.is_empty()));
    } else if count > 0 {
        sentences.push(say!(single_blocked, houses, count));
    }
    let starts_full = !by_rules.is_empty() && count > 0 && (zones > 0 || is_long_named);
    let mut reasons = by_rules;
    if !unexplained.is_empty() {
        let cells = teacher.name.cells(unexplained);
        reasons.push(say!(single_cells_gone, cells, count = unexplained.len()));
    }
    // Each of these names its cells, so a frame has room for only one.
    let mut frames = Vec::new();
    for (index, reason) in reasons.into_iter().enumerate() {
        if index > 0 || starts_full {
            frames.push(Frame::new(Phrase::sentences(std::mem::take(&mut sentences)), &drawing));
        }
        sentences.push(reason);
    }
    sentences.push(say!(single_goes, digit, cell));
    frames.push(Frame { text: Phrase::sentences(sentences), drawing });
    teacher.lesson(nudge, frames).led_by(say!(lead_one_place, digit))
}

pub(super) fn naked(teacher: &Teacher) -> Lesson {
    let Candidate { cell, digit } = placed(teacher);
    let (grid, peers) = (teacher.candidates.grid(), teacher.layout().peers(cell));
    let seen = grid.digits_in(peers);
    let witnesses = seen.iter().filter_map(|digit| (grid.cells_holding(digit) & peers).first());
    let drawing =
        Drawing { area: peers | cell.into(), pattern: witnesses.collect(), ..Drawing::default() };

    let mut sentences = vec![say!(single_fits, digit, cell = teacher.name.cell(cell))];
    if !seen.is_empty() {
        let standard = teacher.layout().is_standard();
        sentences.push(say!(single_sees, digits = Phrase::and(seen), standard));
    }
    let gone = teacher.layout().digits() - seen - digit.into();
    if !gone.is_empty() {
        sentences.push(say!(single_digits_gone, digits = Phrase::and(gone), count = gone.len()));
    }
    let frame = Frame { text: Phrase::sentences(sentences), drawing };
    teacher.lesson(teacher.look_at_cells(cell.into()), vec![frame]).led_by(say!(lead_one_digit))
}

/// A pattern that takes the digit from the `lost` cells, and so leaves a hidden single.
pub(super) fn direct(
    teacher: &Teacher,
    evidence: &Evidence,
    lost: CellSet,
    house: &House,
) -> Lesson {
    let Candidate { cell, digit } = placed(teacher);
    let pattern = Pattern::of(teacher, evidence);
    let first = pattern.frame(teacher);

    let mut drawing = Drawing { area: house.cells, ..first.drawing.clone() };
    teacher.mark(&mut drawing, lost, digit.into(), Mark::Removed);
    let closed = (house.cells & teacher.candidates.blanks()) - teacher.candidates.places(digit);
    let (_, unhoused) = cross_out(teacher, &mut drawing, closed - pattern.cells, digit);
    let (_, unexplained) = block_by_rules(teacher, &mut drawing, unhoused, digit);
    let (house, cell) = (teacher.name.house(house), teacher.name.cell(cell));
    let text = say!(single_left, digit, house, cell, alone = unexplained.is_empty());

    let nudge = teacher.look_at_houses(&pattern.houses);
    teacher.lesson(nudge, vec![first, Frame { text, drawing }]).led_by(say!(lead_one_place, digit))
}

/// A house that is named by its first cell has a name twice as long as the others.
fn has_long_name(house: &House) -> bool {
    matches!(house.kind, HouseKind::Zone | HouseKind::Region | HouseKind::Group)
}

fn placed(teacher: &Teacher) -> Candidate {
    teacher.step.placement().expect("a single places a digit")
}

/// Crosses the cells, and shows the fewest digits that keep this digit out of them. Gives the
/// houses through which they do so, and the cells that no such house accounts for.
fn cross_out(
    teacher: &Teacher,
    drawing: &mut Drawing,
    cells: CellSet,
    digit: Digit,
) -> (Vec<House>, CellSet) {
    let (layout, holders) = (teacher.layout(), teacher.candidates.grid().cells_holding(digit));
    let is_blocked = |cell| layout.houses_of(cell).any(|it| !(it.cells & holders).is_empty());
    let blocked: CellSet = cells.iter().filter(|&cell| is_blocked(cell)).collect();
    let houses = fewest_houses(layout, blocked, holders);
    drawing.crossed = cells;
    drawing.pattern |= House::union(&houses) & holders;
    (houses, cells - blocked)
}

/// Shows the digits that keep this one out of the cells by an extra rule. Gives a sentence for each
/// of them, and the cells that are left.
fn block_by_rules(
    teacher: &Teacher,
    drawing: &mut Drawing,
    mut cells: CellSet,
    digit: Digit,
) -> (Vec<Phrase>, CellSet) {
    let (layout, holders) = (teacher.layout(), teacher.candidates.grid().cells_holding(digit));
    let mut sentences = Vec::new();
    for rule in layout.rules().kinds() {
        // Those that are shown already come first.
        for holder in drawing.pattern.iter().chain(holders).filter(|&it| holders.contains(it)) {
            let is_bound = |&cell: &Cell| layout.bond(holder, cell) == Some(Bond::Rule(rule));
            let blocked: CellSet = cells.iter().filter(is_bound).collect();
            if !blocked.is_empty() {
                drawing.pattern.insert(holder);
                cells -= blocked;
                sentences.push(say!(
                    single_blocked_by_rule,
                    digit,
                    holder = teacher.name.cell(holder),
                    cells = teacher.name.cells(blocked),
                    rule,
                    title = (rule.title)()
                ));
            }
        }
    }
    (sentences, cells)
}

/// The fewest houses that cover the cells, of those with a holder in them. A cell has few to
/// choose from, so even a line of sixteen makes a small search.
fn fewest_houses(layout: &Layout, cells: CellSet, holders: CellSet) -> Vec<House> {
    let Some(cell) = cells.first() else { return Vec::new() };
    let cover = |house: &House| {
        let mut houses = fewest_houses(layout, cells - house.cells, holders);
        houses.insert(0, *house);
        houses
    };
    let blocking = layout.houses_of(cell).filter(|house| !(house.cells & holders).is_empty());
    blocking.map(cover).min_by_key(Vec::len).unwrap_or_default()
}
