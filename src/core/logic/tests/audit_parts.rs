//! The audit of steps on the parts of clues, by trying digit after digit in their cells.

use std::collections::BTreeSet;

use crate::core::logic::{Candidates, PartUse, Step};
use crate::core::rules::parts::Sum;
use crate::core::rules::{Cage, Clue, Part};
use crate::core::{Candidate, Cell, CellSet, DigitSet};

type Board = [DigitSet; Cell::LIMIT];

pub(super) fn evidence(position: &Candidates, step: &Step, index: usize, used: PartUse) {
    let layout = position.layout();
    let part_at = |index: usize| layout.part(layout.digest().pieces[index].part);
    let (clue, part) = part_at(index);
    let is_impossible = |it: Candidate| match used {
        PartUse::Needed(digit) => {
            let (mut without, cells) = (board(position, &[]), part.cells() & position.blanks());
            cells.iter().for_each(|cell| without[cell.index()].remove(digit));
            it.digit == digit
                && (cells & position.places(digit)).is_subset_of(layout.peers(it.cell))
                && !has_a_way(position, &[part], without)
        }
        PartUse::SharedPartner(other) => {
            !has_a_way(position, &[part, part_at(other).1], board(position, &[it]))
        }
        PartUse::Limits | PartUse::Bounds if matches!(part, Part::Sum(_)) => {
            is_out_of_reach(position, index, it)
        }
        // One step takes a digit from all of a line.
        PartUse::Limits => parts_of(position, clue)
            .into_iter()
            .any(|part| !has_a_way(position, &[part], board(position, &[it]))),
        _ => !has_a_way(position, &[part], board(position, &[it])),
    };
    assert!(step.removals().iter().all(|&it| is_impossible(it)), "{step:?} in {layout:?}");
    if let Some(Candidate { cell, digit }) = step.placement() {
        let others = position.among(cell.into(), position.of(cell) - digit.into());
        assert!(others.into_iter().all(is_impossible), "{step:?} in {layout:?}");
    }
}

/// A long sum has too many ways to try. But each group of its cells has only so many sets of digits.
fn is_out_of_reach(position: &Candidates, index: usize, supposed: Candidate) -> bool {
    let (layout, board) = (position.layout(), board(position, &[supposed]));
    let piece = &layout.digest().pieces[index];
    let Part::Sum(sum) = layout.part(piece.part).1 else { return false };
    let terms =
        piece.groups.iter().flat_map(|&(cells, weight)| cells.iter().map(move |it| (it, weight)));
    assert_eq!(Sum::new(terms, sum.total), *sum);
    let (mut least, mut most) = (0, 0);
    for &(cells, weight) in &piece.groups {
        let mut sets = BTreeSet::from([0]);
        for cell in cells {
            assert_eq!(cells - layout.peers(cell), cell.into());
            let unused = |set| board[cell.index()] - DigitSet::from_bits(set);
            let grown = |set| unused(set).iter().map(move |it| set | DigitSet::from(it).bits());
            sets = sets.into_iter().flat_map(grown).collect();
        }
        let amounts = sets.iter().map(|&set| weight * DigitSet::from_bits(set).sum() as i32);
        let Some((low, high)) = amounts.clone().min().zip(amounts.max()) else { return true };
        (least, most) = (least + low, most + high);
    }
    !(least..=most).contains(&sum.total)
}

/// Whether one part, or one drawn clue, has no way with both candidates.
pub(super) fn keeps_apart(position: &Candidates, a: Candidate, b: Candidate) -> bool {
    position.layout().parts_at(a.cell).any(|(clue, part)| {
        let parts = match clue.cells.contains(&a.cell) && clue.cells.contains(&b.cell) {
            true => parts_of(position, clue),
            false if part.cells().contains(b.cell) => vec![part],
            false => return false,
        };
        let is_small = |part: &&Part| {
            !matches!(part, Part::Sum(_)) || (part.cells() & position.blanks()).len() <= 4
        };
        let rule_out = |parts: &[&Part]| {
            parts.iter().all(is_small) && !has_a_way(position, parts, board(position, &[a, b]))
        };
        rule_out(&[part]) || rule_out(&parts)
    })
}

/// Whether some part, with the digits in its other cells, gives these cells this sum.
pub(super) fn has_its_sum(position: &Candidates, cage: &Cage) -> bool {
    let (layout, grid) = (position.layout(), position.grid());
    layout.parts_at(cage.head()).any(|(_, part)| {
        let outside = part.cells() - cage.cells;
        let gives_the_sum = match part {
            Part::Sum(sum) => [1, -1].into_iter().any(|sign| {
                let (inner, outer): (Vec<_>, Vec<_>) =
                    sum.terms.iter().partition(|it| cage.cells.contains(it.0));
                let amount =
                    |&(cell, weight): &(Cell, i32)| weight * grid.sum_of(cell.into()) as i32;
                inner.iter().all(|it: &(Cell, i32)| it.1 == sign)
                    && sign * cage.sum as i32 + outer.iter().map(amount).sum::<i32>() == sum.total
            }),
            Part::Pair(pair) => layout.digits().iter().all(|a| {
                let mut partners = pair.table.partners(0, a.into()).iter();
                partners.all(|b| a.amount() + b.amount() == cage.sum + grid.sum_of(outside))
            }),
            _ => false,
        };
        gives_the_sum
            && cage.cells.is_subset_of(part.cells())
            && outside.is_subset_of(grid.filled())
    })
}

fn parts_of<'a>(position: &'a Candidates, clue: &Clue) -> Vec<&'a Part> {
    position.layout().parts().filter(|it| it.0 == clue).map(|(_, part)| part).collect()
}

/// What each cell may hold, with these candidates true.
fn board(position: &Candidates, supposed: &[Candidate]) -> Board {
    let mut board = [DigitSet::EMPTY; Cell::LIMIT];
    for cell in position.layout().cells() {
        board[cell.index()] = position.grid()[cell].map_or(position.of(cell), DigitSet::from);
    }
    supposed.iter().for_each(|it| board[it.cell.index()] = it.digit.into());
    board
}

/// Whether the parts' cells can be filled from the board, with no twins that see each other.
fn has_a_way(position: &Candidates, parts: &[&Part], board: Board) -> bool {
    fills(position, parts, parts.iter().flat_map(|part| part.cells()).collect(), board)
}

fn fills(position: &Candidates, parts: &[&Part], left: CellSet, mut board: Board) -> bool {
    if left.iter().any(|cell| board[cell.index()].is_empty())
        || parts.iter().any(|part| part.narrow(&mut board).is_err())
    {
        return false;
    }
    let Some(cell) = left.iter().min_by_key(|cell| board[cell.index()].len()) else { return true };
    board[cell.index()].iter().any(|digit| {
        let mut next = board;
        (position.layout().peers(cell) & left)
            .iter()
            .for_each(|peer| next[peer.index()].remove(digit));
        next[cell.index()] = digit.into();
        fills(position, parts, left - cell.into(), next)
    })
}
