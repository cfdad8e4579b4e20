//! What is written along the top of a cell: a cage's sum on the left, and other marks on the right.

use super::design::{CELL, CORNER_RADIUS, Design, INSETS, writing};
use crate::app::ui::Node;
use crate::app::ui::labels::MOST_NAMED;
use crate::core::rules::{Clue, Look, Shape, Token};
use crate::core::{Cell, CellSet, Digit, Layout};
use crate::words::{Phrase, say};

const LETTERS: usize = 26;
/// How far a label stands from its cell's edges, and from the outline below it.
const MARGIN: isize = 7;

/// How labels are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::app) enum Sums {
    Usual,
    /// For a grid that is printed small.
    Large,
    /// For an answer, which is too small for them.
    Omitted,
}

impl Sums {
    fn font_size(self) -> isize {
        if self == Self::Large { 40 } else { 29 }
    }

    /// From the top of the cell.
    fn baseline(self) -> isize {
        MARGIN + (self.font_size() * 3 + 1) / 4
    }
}

#[derive(Default)]
pub(super) struct Label {
    pub cell: Cell,
    /// A cage's first piece has its sum. If it has more, they all have a letter: `15a` and `a`.
    pub sum: String,
    marks: String,
    /// What circles on the top left and the top right corner take of the room.
    indents: [isize; 2],
}

impl Label {
    /// How much of the top and the left side its sum takes from an outline.
    pub fn gap(&self, sums: Sums, inset: isize) -> (isize, isize) {
        if self.sum.is_empty() {
            return (0, 0);
        }
        let width = self.sum.chars().count() as isize * self.font_size(sums) * 5 / 8;
        (self.indents[0] + width + INSETS[0] - inset, sums.baseline() + MARGIN - inset)
    }

    /// Smaller than usual if it would not fit.
    fn font_size(&self, sums: Sums) -> isize {
        let count = self.sum.chars().chain(self.marks.chars()).count().max(1) as isize;
        let room = CELL - MARGIN - self.indents[0] - self.indents[1];
        sums.font_size().min(room * 8 / (5 * count)).max(12)
    }

    pub fn view(&self, design: &Design, sums: Sums) -> impl Iterator<Item = Node> {
        let ((x, y), reach) = (design.centre(self.cell), CELL / 2 - MARGIN);
        let (baseline, size) = (y - CELL / 2 + sums.baseline(), self.font_size(sums));
        let parts = [
            ("sum", x - reach + self.indents[0], &self.sum),
            ("marks", x + reach - self.indents[1], &self.marks),
        ];
        let written = parts.into_iter().filter(|(.., words)| !words.is_empty());
        written.map(move |(class, x, words)| {
            // Type has its arrows and boxes much smaller than its figures.
            let size = if class == "marks" && !words.is_ascii() { size * 3 / 2 } else { size };
            writing(class, (x, baseline), size, words)
        })
    }
}

/// In reading order.
pub(super) fn labels(design: &Design) -> Vec<Label> {
    let layout = &design.layout;
    let mut labels: Vec<_> =
        layout.cells().iter().map(|cell| Label { cell, ..Label::default() }).collect();
    let mut letters = (0..).map(letter);
    for cage in design.cages() {
        let pieces = pieces(layout, cage.cells);
        let letter = (pieces.len() > 1).then(|| letters.next()).flatten().unwrap_or_default();
        let mut caption = cage.caption;
        for piece in pieces {
            let free = piece.iter().find(|cell| labels[cell.index()].sum.is_empty());
            let sum = &mut labels[free.or(piece.first()).unwrap_or_default().index()].sum;
            *sum = format!("{sum} {}{letter}", std::mem::take(&mut caption)).trim().to_owned();
        }
    }
    for clue in design.clues() {
        let letter = needs_a_letter(layout, clue).then(|| letters.next()).flatten();
        let mark = mark(clue) + &letter.unwrap_or_default();
        clue.cell_set().iter().for_each(|cell| labels[cell.index()].marks += &mark);
        if let (Shape::Corner, [.., left, right]) = (clue.kind.shape, &clue.cells[..]) {
            labels[left.index()].indents[1] = CORNER_RADIUS - 5;
            labels[right.index()].indents[0] = CORNER_RADIUS - 5;
        }
    }
    labels.retain(|label| !(label.sum.is_empty() && label.marks.is_empty()));
    labels
}

/// Whether the clue may write in its cells, so that notes must keep below.
pub(super) fn is_labelled(layout: &Layout, clue: &Clue) -> bool {
    clue.kind.look == Look::Outline || !mark(clue).is_empty() || needs_a_letter(layout, clue)
}

fn mark(clue: &Clue) -> String {
    let (Look::Token(token) | Look::Shaded(_, Some(token))) = clue.kind.look else {
        return String::new();
    };
    match token {
        Token::Digits => clue.digits().map(Digit::symbol).collect(),
        Token::Equals => "=".into(),
        // The selector keeps a phone from showing an emoji.
        Token::Across => "↔\u{FE0E}".into(),
        Token::Down => "↕\u{FE0E}".into(),
        Token::Within => "□".into(),
        _ => String::new(),
    }
}

/// Shading alone cannot show which pieces belong together, where several clues have it.
fn needs_a_letter(layout: &Layout, clue: &Clue) -> bool {
    matches!(clue.kind.look, Look::Shaded(..))
        && pieces(layout, clue.cell_set()).len() + usize::from(clue.kind.shape == Shape::Twins) > 1
        && layout.rules().of(clue.kind).nth(1).is_some()
}

/// A sentence for each extra rule, and one on what any letters on the cages mean. Where there are
/// more rules than a puzzle's label names, each has its name.
pub(in crate::app) fn legend(layout: &Layout) -> Phrase {
    let are_named = layout.rules().kinds().count() > MOST_NAMED;
    let rules = layout.rules().kinds().map(|kind| match (kind.rule)(layout.scope()) {
        rule if are_named => say!(rules_named, title = (kind.title)(), rule),
        rule => rule,
    });
    Phrase::sentences(rules.chain(about_letters(layout)))
}

pub(in crate::app) fn about_letters(layout: &Layout) -> Option<Phrase> {
    let mut cages = layout.rules().clues().iter().filter(|clue| clue.kind.look == Look::Outline);
    cages.any(|cage| pieces(layout, cage.cell_set()).len() > 1).then(|| say!(cage_pieces))
}

/// The parts whose cells touch by their sides.
fn pieces(layout: &Layout, mut left: CellSet) -> Vec<CellSet> {
    let mut pieces = Vec::new();
    while let Some(head) = left.first() {
        let (before, mut reached) = (left, CellSet::from(head));
        while let Some(cell) = reached.first() {
            left.remove(cell);
            reached = (reached | layout.neighbours(cell)) & left;
        }
        pieces.push(before - left);
    }
    pieces
}

/// `a` to `z`, and then `aa`, `ab` and so on.
fn letter(index: usize) -> String {
    let before = (index / LETTERS).checked_sub(1).map(letter).unwrap_or_default();
    format!("{before}{}", char::from(b'a' + (index % LETTERS) as u8))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::Grid;

    fn layout(rules: &str) -> Layout {
        format!("................~{rules}").parse::<Grid>().unwrap().layout().clone()
    }

    fn written(rules: &str) -> Vec<String> {
        let labels = labels(&Design::new(&layout(rules), &[]));
        labels.iter().map(|it| format!("{}:{}{}", it.cell.index(), it.sum, it.marks)).collect()
    }

    #[test]
    fn the_pieces_of_a_cage_share_a_letter_and_only_the_first_has_the_sum() {
        let rules = "killer-6_000103-3_0405-5_080D";
        assert_eq!(written(rules), ["0:6a", "3:a", "4:3", "8:5b", "13:b"]);
        let legend = legend(&layout(rules)).to_string();
        assert!(legend.ends_with("Pieces with the same letter are one cage."), "{legend}");
    }

    #[test]
    fn the_legend_names_the_rules_that_a_label_only_counts() {
        assert!(legend(&layout("even-00~odd-01")).to_string().starts_with("A grey square"));
        let legend = legend(&layout("antiking~even-00~odd-01")).to_string();
        assert!(legend.ends_with("Odd: A grey circle holds an odd digit."), "{legend}");
    }

    #[test]
    fn cages_that_start_in_one_cell_have_their_sums_in_two() {
        assert_eq!(written("cage-4_0004~killer-3_0001"), ["0:3", "4:4"]);
    }

    #[test]
    fn clones_have_letters_only_where_there_are_several() {
        assert_eq!(written("clone-000F"), ["0:=", "15:="]);
        assert_eq!(written("clone-000F-0106"), ["0:=a", "1:=b", "6:=b", "15:=a"]);
    }

    #[test]
    fn letters_do_not_run_out() {
        assert_eq!([0, 25, 26, 27, 127, 702].map(letter), ["a", "z", "aa", "ab", "dx", "aaa"]);
    }
}
