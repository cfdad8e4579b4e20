//! Boxed grids in which only its place shows a blank: `| 5 3   |   7   |       |`.

use crate::core::Size;
use crate::core::format::part::Part;
use crate::core::format::symbol::Symbol;
use crate::core::format::table::{self, Cells, Style};
use crate::core::format::text::{Text, within_frame};

pub fn read(text: &Text) -> Vec<Part> {
    table::read_with(text, row)
}

fn row(line: &str) -> Option<Cells> {
    let boxes = within_frame(line.trim_ascii()).strip_prefix('|')?.strip_suffix('|')?;
    let width = boxes.find('|').filter(|&width| width >= 5)?;
    let mut cells = Vec::new();
    for text in boxes.split('|') {
        if text.len() != width || text.bytes().step_by(2).any(|byte| byte != b' ') {
            return None;
        }
        cells.extend(text.bytes().skip(1).step_by(2).map(Symbol));
    }
    // With other blanks in the row, the spaces are only padding.
    let is_padded = cells.iter().any(|&cell| cell.is_blank() && cell != Symbol::EMPTY);
    Size::from_side(cells.len()).filter(|_| !is_padded).and(Cells::new(Style::Spaced, &cells))
}
