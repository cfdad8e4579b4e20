//! Game IDs of Simon Tatham's Solo: `PARAMETERS:GIVENS[,REGIONS][,CAGES,SUMS]`.
//!
//! In `2x2:a1b4b2_1b4b2a` a box has two rows and two columns. Among the parameters, `x` adds the
//! diagonals, `j` regions and `k` cages.

use crate::core::Size;
use crate::core::format::code::{Answer, Code};
use crate::core::format::collection::Imported;
use crate::core::format::error::{Problem, Source};
use crate::core::format::setup::{self, Slot};
use crate::core::format::text::{pieces, split_number};

const DAMAGED: Problem = Problem::Damaged(Source::Solo);

pub fn read(code: &Code) -> Answer {
    find_id(code.text)
}

pub fn find_id(text: &str) -> Answer {
    let is_apart =
        |one: char| !one.is_ascii_alphanumeric() && !matches!(one, ':' | '_' | '.' | ',');
    pieces(text, is_apart).find_map(|word| {
        let (Some(rows), rest) = split_number(word) else { return None };
        let (columns, rest) = match rest.as_bytes() {
            [b'x', b'0'..=b'9', ..] => split_number(&rest[1..]),
            [b'j', ..] => (Some(1), rest),
            _ => return None,
        };
        let Some((options, body)) = rest.trim_end_matches(['.', ',']).split_once(':') else {
            let seed = text.strip_prefix(word)?.strip_prefix('#')?;
            return (seed.len() > 6).then_some(Err(Problem::SoloSeed));
        };
        // Otherwise it is a title, or a size before a line: `9x9:easy`, `4x4:0100...`.
        let is_id = body.contains(|one: char| one.is_ascii_lowercase() || one == '_')
            && !body.contains(['.', ':'])
            && (body.contains(|one: char| one.is_ascii_digit()) || options.contains('k'));
        is_id.then(|| read_id((rows, columns.unwrap_or(1)), options, body))
    })
}

fn read_id(shape: (usize, usize), options: &str, body: &str) -> Result<Imported, Problem> {
    let side = shape.0 * shape.1;
    let size = Size::from_side(side).ok_or(Problem::Side(side))?;
    let mut fields = body.split(',');
    let mut next = || fields.next().ok_or(DAMAGED);
    let givens: Vec<_> = numbers(next()?, size)?.into_iter().map(Slot::Given).collect();
    let regions = if options.contains('j') { regions(next()?, side)? } else { setup::boxes(shape) };
    let mut rules = setup::jigsaw(&regions, size);
    if options.contains('x') {
        rules += "~diagonal";
    }
    if options.contains('k') {
        let (cages, sums) =
            (self::regions(next()?, side)?, numbers(next()?, size).or(Err(DAMAGED))?);
        let sum_of =
            |cage| sums.iter().zip(&cages).filter(|it| *it.1 == cage).map(|it| *it.0).max();
        rules += &setup::killer(&cages, &|cage| sum_of(cage).unwrap_or(0));
    }
    setup::game(&givens, &rules)
}

/// A number for each cell. A letter is a run of empty cells (`a` is one), and `_` parts two numbers.
fn numbers(mut text: &str, size: Size) -> Result<Vec<usize>, Problem> {
    let (mut numbers, mut cells, needed) = (Vec::new(), 0, size.cell_count());
    while let Some(first) = text.bytes().next() {
        let (number, run, rest) = match (first, split_number(text)) {
            (b'_', _) => (0, 0, &text[1..]),
            (b'a'..=b'z', _) => (0, usize::from(first - b'a') + 1, &text[1..]),
            (b'0'..=b'9', (number, rest)) => (number.unwrap_or(usize::MAX), 1, rest),
            _ => (usize::MAX, 1, &text[1..]),
        };
        cells += run;
        numbers.resize(cells.min(needed), number);
        text = rest;
    }
    if cells == needed { Ok(numbers) } else { Err(Problem::SoloLength { cells, needed }) }
}

/// The region of each cell. The text walks the edges between cells, first those along each row and
/// then those down each column. A character is a run of open edges (`_` is none) and then a wall.
fn regions(text: &str, side: usize) -> Result<Vec<usize>, Problem> {
    let edges = side * (side - 1);
    let mut regions: Vec<_> = (0..side * side).collect();
    let mut edge = 0;
    for byte in text.bytes() {
        // The longest run has no wall after it. Solo writes it as `z`, for 25 edges.
        let (open, walls) = match byte {
            b'_' => (0, 1),
            b'z' => (25, 0),
            b'a'..=b'y' => (usize::from(byte - b'a') + 1, 1),
            _ => return Err(DAMAGED),
        };
        for edge in edge..(edge + open).min(2 * edges) {
            let (line, step) = (edge % edges / (side - 1), edge % (side - 1));
            let (cell, stride) =
                if edge < edges { (line * side + step, 1) } else { (step * side + line, side) };
            let (kept, merged) = (regions[cell], regions[cell + stride]);
            regions
                .iter_mut()
                .filter(|region| **region == merged)
                .for_each(|region| *region = kept);
        }
        edge += open + walls;
    }
    // One more wall ends the text.
    if edge == 2 * edges + 1 { Ok(regions) } else { Err(DAMAGED) }
}
