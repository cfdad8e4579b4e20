//! Why a candidate cannot help to make a sum: what it would leave for the other cells.

use super::frame::{Drawing, Frame, Mark};
use super::names::addition;
use super::teacher::Teacher;
use crate::core::logic::Total;
use crate::core::{Cell, Digit, DigitSet};
use crate::words::{Phrase, say};

/// More digits than this, in the sets that are left, are given as totals.
const MOST_DIGITS_LISTED: usize = 12;

/// Frames for each cell that loses any of the digits. `listed` are the ways to make the sum, if the
/// lesson has named them, and then each of the digits is in one.
pub(super) fn frames(
    teacher: &Teacher,
    total: &Total,
    digits: DigitSet,
    listed: &[DigitSet],
    shown: &Drawing,
) -> Vec<Frame> {
    let (name, sum, mut frames) = (teacher.name, total.sum, Vec::new());
    for cell in total.cells {
        let others = total.cells - cell.into();
        let mut tell = |gone: DigitSet, text| {
            if !gone.is_empty() {
                let mut drawing = Drawing { pattern: others, ..shown.clone() };
                teacher.mark(&mut drawing, cell.into(), gone, Mark::Off);
                frames.push(Frame { text, drawing });
            }
        };
        let gone = removed_from(teacher, cell) & digits;
        let small = gone & DigitSet::first_n((sum - 1).min(Digit::MAX.into()));
        let (cell, large, count) = (name.cell(cell), gone - small, others.len());
        if let Some(other) = others.only() {
            let halves = small & teacher.candidates.of(other);
            let half: DigitSet = halves.iter().filter(|it| 2 * it.amount() == sum).collect();
            let (lone, other) = (small - half, name.cell(other));
            let (digits, partners) = (Phrase::or(lone), totals_left(sum, lone));
            tell(
                lone,
                say!(
                    sum_needs_partner,
                    sum,
                    digits,
                    cell = cell.clone(),
                    other = other.clone(),
                    partners
                ),
            );
            tell(
                half,
                say!(sum_needs_twin, sum, digit = Phrase::or(half), cell = cell.clone(), other),
            );
        } else {
            let rests = sets_left(listed, small).unwrap_or_else(|| totals_left(sum, small));
            tell(
                small,
                say!(
                    sum_needs_rest,
                    sum,
                    digits = Phrase::or(small),
                    cell = cell.clone(),
                    count,
                    rests
                ),
            );
        }
        tell(large, say!(sum_used_up, sum, digits = Phrase::or(large), cell, count));
    }
    frames
}

pub(super) fn removed_from(teacher: &Teacher, cell: Cell) -> DigitSet {
    teacher.step.removals().iter().filter(|it| it.cell == cell).map(|it| it.digit).collect()
}

/// As in `7 or 5`, which 2 or 4 leave of 9.
fn totals_left(sum: usize, digits: DigitSet) -> Phrase {
    Phrase::or(digits.iter().map(|digit| sum - digit.amount()))
}

/// As in `7+9`, which 2 leaves of 2+7+9.
fn sets_left(sets: &[DigitSet], digits: DigitSet) -> Option<Phrase> {
    let (mut rests, mut length) = (Vec::new(), 0);
    for digit in digits {
        for &set in sets.iter().filter(|set| set.contains(digit)) {
            rests.push(addition(set - digit.into()));
            length += set.len() - 1;
        }
    }
    (1..=MOST_DIGITS_LISTED).contains(&length).then(|| Phrase::or(rests))
}
