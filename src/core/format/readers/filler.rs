//! Long runs of lines that are too short for a row. They hold no puzzle, and millions of them would
//! keep every other reader busy.

use crate::core::format::part::{Found, Part};
use crate::core::format::text::Text;

const SHORTEST_ROW: usize = 4;

/// The lines at each end of a run that may still be of a puzzle: an array with a cell to a line.
const MARGIN: u32 = 256;

pub fn read(text: &Text) -> Vec<Part> {
    let mut parts = Vec::new();
    let has_brackets = |line: &str| line.bytes().any(|byte| b"[]{}()".contains(&byte));
    let kind_of = |(number, line): (u32, &str)| {
        (number, (line.len() < SHORTEST_ROW).then(|| has_brackets(line)))
    };
    for stretch in &text.stretches {
        // Arrays may have a cell to a line, so a run is either of brackets or of none.
        let (mut start, mut kind) = (stretch.lines.start, None);
        for (number, this_kind) in
            stretch.numbered().map(kind_of).chain([(stretch.lines.end, None)])
        {
            if this_kind.is_none() || this_kind != kind {
                if number - start > 2 * MARGIN {
                    let lines = start + MARGIN..number - MARGIN;
                    parts.push(Part { lines, found: Found::Nothing });
                }
                (start, kind) = (number, this_kind);
            }
        }
    }
    parts
}
