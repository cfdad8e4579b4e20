//! Long runs of lines that are too short for a row. They hold no puzzle, and millions of them would
//! keep every other reader busy.

use crate::core::format::part::{Found, Part};
use crate::core::format::text::Text;

const SHORTEST_ROW: usize = 4;

/// The lines at each end of a run that may still be of a puzzle: an array with a cell to a line.
const MARGIN: u32 = 256;

pub fn read(text: &Text) -> Vec<Part> {
    let mut parts = Vec::new();
    let is_filler = |line: &str| {
        line.len() < SHORTEST_ROW && !line.bytes().any(|byte| b"[]{}()".contains(&byte))
    };
    for stretch in &text.stretches {
        let others = stretch.numbered().filter(|(_, line)| !is_filler(line));
        let mut start = stretch.lines.start;
        for end in others.map(|(number, _)| number).chain([stretch.lines.end]) {
            if end - start > 2 * MARGIN {
                parts.push(Part { lines: start + MARGIN..end - MARGIN, found: Found::Nothing });
            }
            start = end + 1;
        }
    }
    parts
}
