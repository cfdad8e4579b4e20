//! Why a digit is too large or too small for a sum: what the cells on each side of it come to.

use super::frame::{Drawing, Frame};
use super::names::Names;
use super::teacher::Teacher;
use crate::core::logic::{Blanks, Bounds, OpenPart};
use crate::core::rules::{Part, Shape};
use crate::core::{Cell, CellSet, DigitSet};
use crate::words::{Phrase, say};

/// A frame for the side that the cell is not on, and one for the rest of its own.
pub(super) fn frames(
    teacher: &Teacher,
    open: OpenPart,
    cell: Cell,
    blanks: Blanks,
    shown: &Drawing,
) -> Vec<Frame> {
    let Part::Sum(sum) = open.part else { return Vec::new() };
    let weight = sum.terms.iter().find(|(it, _)| *it == cell).map_or(1, |&(_, weight)| weight);
    let with_weight = |test: &dyn Fn(i32) -> bool| -> CellSet {
        sum.terms.iter().filter(|(_, weight)| test(*weight)).map(|&(cell, _)| cell).collect()
    };
    let across = with_weight(&|it| it.signum() != weight.signum());
    let beside = open.piece.cells - across - cell.into();

    // A placed digit rests on both bounds, and a removal only on the one that it oversteps.
    let gone: DigitSet = teacher.step.removals().iter().map(|it| it.digit).collect();
    let others = open.bounds(across | beside, blanks).times(weight.signum());
    let amounts = || {
        gone.iter()
            .map(|digit| sum.total * weight.signum() - weight.abs() * i32::from(digit.value()))
    };
    let is_too_large = gone.is_empty() || amounts().any(|left| left < others.least);
    let is_too_small = gone.is_empty() || amounts().any(|left| left > others.most);

    let frame = |cells: CellSet, sign: i32, ends: [bool; 2]| {
        let amount = amount(open.bounds(cells, blanks).times(sign), ends);
        let is_plain = cells.is_subset_of(with_weight(&|it| it.abs() == 1));
        let is_circle = open.clue.kind.shape == Shape::Arrow
            && open.clue.number() == 1
            && cell == open.clue.head();
        let named = teacher.name.briefly(cells, Names::cells);
        let text = match cells.len() {
            _ if !is_plain => side("weighted", named, amount),
            1 => is(named, amount),
            _ if is_circle && !gone.is_empty() => {
                say!(arrow_bound, amount, digits = Phrase::or(gone))
            }
            _ if cells.len() + 1 == open.piece.cells.len() => {
                side("rest", Phrase::default(), amount)
            }
            _ => side("several", named, amount),
        };
        let has_rivals = |&(group, _): &(CellSet, i32)| {
            (group & cells).len() > 1 && !(group & cells & open.blanks).is_empty()
        };
        let differ = open.piece.groups.iter().any(has_rivals).then(|| say!(clue_some_differ));
        let drawing = Drawing { pattern: cells, ..shown.clone() };
        Frame { text: Phrase::sentences(differ.into_iter().chain([text])), drawing }
    };
    let sides = [
        (across, -weight.signum(), [is_too_small, is_too_large]),
        (beside, weight.signum(), [is_too_large, is_too_small]),
    ];
    let sides = sides.into_iter().filter(|(cells, ..)| !cells.is_empty());
    sides.map(|(cells, sign, ends)| frame(cells, sign, ends)).collect()
}

/// As in `Row 1, column 2 is at least 5.`
pub(super) fn is(cell: Phrase, amount: Phrase) -> Phrase {
    side("single", cell, amount)
}

fn side(form: &str, cells: Phrase, amount: Phrase) -> Phrase {
    say!(clue_side, form = Phrase::verbatim(form), cells, amount)
}

/// As in `at least 7`, with those of the two bounds that matter.
fn amount(bounds: Bounds, [tells_least, tells_most]: [bool; 2]) -> Phrase {
    let [least, most] = [bounds.least, bounds.most].map(i32::unsigned_abs);
    match (tells_least, tells_most) {
        _ if least == most => least.into(),
        (true, false) => say!(amount_least, least),
        (false, true) => say!(amount_most, most),
        _ => say!(amount_between, least, most),
    }
}
