//! What is written in the corner of a cage, and of each piece of one whose cells do not all touch.

use crate::app::ui::labels;
use crate::core::{Cell, CellSet, Layout};
use crate::words::{Phrase, say};

const LETTERS: u8 = 26;

/// A cage's first piece has its sum. If it has more, they all have one letter: `15a`, `a` and `a`.
pub(super) struct Label {
    pub cell: Cell,
    pub sum: Option<usize>,
    pub letter: String,
}

pub(super) fn labels(layout: &Layout) -> Vec<Label> {
    let (mut labels, mut split_cages) = (Vec::new(), 0);
    for cage in layout.cages() {
        let heads = heads(layout, cage.cells);
        let is_split = heads.len() > 1;
        let letter = if is_split { letter(split_cages) } else { String::new() };
        split_cages += u8::from(is_split);
        labels.extend(heads.iter().map(|cell| Label {
            cell,
            sum: (cell == cage.head()).then_some(cage.sum),
            letter: letter.clone(),
        }));
    }
    labels
}

pub(super) fn has_label(layout: &Layout, cell: Cell) -> bool {
    layout.cage_of(cell).is_some_and(|cage| heads(layout, cage.cells).contains(cell))
}

/// The extra rules, and what any letters on the cages mean.
pub(in crate::app) fn legend(layout: &Layout) -> Phrase {
    let is_any_split = layout.cages().iter().any(|cage| heads(layout, cage.cells).len() > 1);
    let pieces = is_any_split.then(|| say!(cage_pieces));
    Phrase::sentences([labels::extra_rules(layout)].into_iter().chain(pieces))
}

/// The first cell of each piece.
fn heads(layout: &Layout, mut left: CellSet) -> CellSet {
    let mut heads = CellSet::EMPTY;
    while let Some(head) = left.first() {
        heads.insert(head);
        let mut reached = CellSet::from(head);
        while let Some(cell) = reached.first() {
            left.remove(cell);
            reached = (reached | layout.neighbours(cell)) & left;
        }
    }
    heads
}

/// `a` to `z`, and then `aa`, `ab` and so on.
fn letter(index: u8) -> String {
    let places = (index / LETTERS).checked_sub(1).into_iter().chain([index % LETTERS]);
    places.map(|place| char::from(b'a' + place)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::Grid;

    #[test]
    fn the_pieces_of_a_cage_share_a_letter_and_only_the_first_has_the_sum() {
        let grid: Grid = "................~killer-6_000103-3_0405-5_080D".parse().unwrap();
        let labels = labels(grid.layout());
        let found: Vec<_> =
            labels.iter().map(|it| (it.cell.index(), it.sum, &*it.letter)).collect();
        let expected = [
            (0, Some(6), "a"),
            (3, None, "a"),
            (4, Some(3), ""),
            (8, Some(5), "b"),
            (13, None, "b"),
        ];
        assert_eq!(found, expected);
        let legend = legend(grid.layout()).to_string();
        assert!(legend.ends_with("Pieces with the same letter are one cage."), "{legend}");
    }

    #[test]
    fn letters_do_not_run_out() {
        assert_eq!([0, 25, 26, 27, 127].map(letter), ["a", "z", "aa", "ab", "dx"]);
    }
}
