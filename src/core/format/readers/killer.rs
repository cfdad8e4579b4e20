//! The two ways in which forums write a 9x9 killer.

use crate::core::format::code::{Answer, Code};
use crate::core::format::collection::Imported;
use crate::core::format::error::{Problem, Source};
use crate::core::format::part::Part;
use crate::core::format::setup::{self, Slot};
use crate::core::format::text::{Text, pieces};

const SIDE: usize = 9;
const CELLS: usize = SIDE * SIDE;
const DAMAGED: Problem = Problem::Damaged(Source::Killer);

/// Each arrow, and the rows and columns to the cell that it points at.
const ARROWS: [(u8, isize, isize); 8] = [
    (b'<', 0, -1),
    (b'>', 0, 1),
    (b'^', -1, 0),
    (b'v', 1, 0),
    (b'`', -1, -1),
    (b'\'', -1, 1),
    (b',', 1, -1),
    (b'.', 1, 1),
];

/// A sum is its place here.
const SUMS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

/// `3x3:d:k:`, where `d` is for diagonals and may be empty. Then each cell has a number: 256 times
/// the sum of its cage, plus the cage's own number.
pub fn read_code(code: &Code) -> Answer {
    let (options, fields) = code.text.split_once("3x3:")?.1.split_once(":k:")?;
    let fields = fields.trim_end_matches(|one: char| !one.is_ascii_digit()).split(':');
    let cages: Option<Vec<usize>> = fields.take(CELLS + 1).map(|it| it.parse().ok()).collect();
    Some(match (options, cages.filter(|cages| cages.len() == CELLS)) {
        ("", Some(cages)) => puzzle(&setup::killer(&cages, &|cage| cage / 256)),
        ("d", Some(cages)) => puzzle(&(setup::killer(&cages, &|cage| cage / 256) + "~diagonal")),
        _ => Err(DAMAGED),
    })
}

/// A character for each cell: its cage's sum, or an arrow to another cell of its cage.
pub fn read_arrows(text: &Text) -> Vec<Part> {
    let is_known = |byte| SUMS.contains(&byte) || ARROWS.iter().any(|arrow| arrow.0 == byte);
    let is_mine = |word: &&str| {
        word.len() > CELLS / 2
            && word.contains('<')
            && word.contains(|one: char| one.is_ascii_digit() || one.is_ascii_uppercase())
            && word.bytes().all(is_known)
    };
    let mut parts = Vec::new();
    for (number, line) in text.lines().filter(|(_, line)| line.contains('^')) {
        let words = pieces(line, |one| matches!(one, ' ' | '\t' | '"' | ';' | ':')).filter(is_mine);
        parts
            .extend(words.map(|word| Part::of(number..number + 1, follow_arrows(word.as_bytes()))));
    }
    parts
}

fn follow_arrows(cells: &[u8]) -> Result<Imported, Problem> {
    if cells.len() != CELLS {
        return Err(DAMAGED);
    }
    let arrow_in = |cell: usize| ARROWS.iter().find(|arrow| arrow.0 == cells[cell]);
    let step = |&cell: &usize| {
        let &(_, down, right) = arrow_in(cell)?;
        let moved = |place: usize, by| place.checked_add_signed(by).filter(|&place| place < SIDE);
        Some(moved(cell / SIDE, down)? * SIDE + moved(cell % SIDE, right)?)
    };
    // Arrows that go round in a circle, or off the board, reach no sum.
    let cell_with_sum = |cell| {
        std::iter::successors(Some(cell), step).take(SIDE).find(|&cell| arrow_in(cell).is_none())
    };
    let cages: Vec<_> = (0..CELLS).map(cell_with_sum).collect::<Option<_>>().ok_or(DAMAGED)?;
    let sum_in = |cell: usize| SUMS.iter().position(|&sum| sum == cells[cell]).unwrap_or(0);
    puzzle(&setup::killer(&cages, &sum_in))
}

fn puzzle(rules: &str) -> Result<Imported, Problem> {
    setup::game(&[Slot::Given(0); CELLS], rules)
}
