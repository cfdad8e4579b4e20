//! Arrays in JSON or source code, however they are laid out. Each innermost one is a row, or else
//! a whole puzzle.

use crate::core::format::part::Part;
use crate::core::format::setup::puzzle_of;
use crate::core::format::symbol::Symbol;
use crate::core::format::table::{self, Cells, Row, Style};
use crate::core::format::text::{Stretch, Text, pieces};

const OPENING: [char; 3] = ['[', '{', '('];
const BRACKETS: [char; 6] = ['[', '{', '(', ']', '}', ')'];

pub fn read(text: &Text) -> Vec<Part> {
    let mut parts = Vec::new();
    let has_arrays = |stretch: &&Stretch| OPENING.iter().any(|&one| stretch.text.contains(one));
    text.stretches.iter().filter(has_arrays).for_each(|stretch| read_stretch(stretch, &mut parts));
    parts
}

fn read_stretch(stretch: &Stretch, parts: &mut Vec<Part>) {
    let (mut rows, mut last_lines) = (Vec::new(), Vec::new());
    let (mut line, mut is_open, mut closings) = (stretch.lines.start, false, 0u8);
    for piece in stretch.text.split_inclusive(BRACKETS) {
        let inside = piece.strip_suffix(&BRACKETS[3..]);
        let last_line = line + piece.matches('\n').count() as u32;
        match inside.filter(|_| is_open).and_then(cells) {
            Some(cells) => match Cells::new(Style::Sheet, &cells) {
                Some(row) => {
                    rows.push(Row { line, gap: std::mem::take(&mut closings), row });
                    last_lines.push(last_line);
                }
                None if cells.iter().all(|cell| !cell.is_blank() && !cell.is_cell()) => {}
                None => parts.push(Part::of(line..last_line + 1, puzzle_of(&cells))),
            },
            None if piece.contains(|one: char| one.is_ascii_alphanumeric()) => {
                read_rows(&mut rows, &mut last_lines, parts);
            }
            None => closings = closings.saturating_add(inside.is_some().into()),
        }
        (line, is_open) = (last_line, piece.ends_with(OPENING));
    }
    read_rows(&mut rows, &mut last_lines, parts);
}

/// A row may run over several lines, and the last row of a grid takes all of its own.
fn read_rows(rows: &mut Vec<Row>, last_lines: &mut Vec<u32>, parts: &mut Vec<Part>) {
    if rows.is_empty() {
        return;
    }
    let (first_lines, known): (Vec<_>, _) =
        (rows.iter().map(|row| row.line).collect(), parts.len());
    table::read(std::mem::take(rows), parts);
    for part in &mut parts[known..] {
        let last_row = first_lines.partition_point(|&line| line < part.lines.end) - 1;
        part.lines.end = last_lines[last_row] + 1;
    }
    last_lines.clear();
}

/// At least four cells, between commas or semicolons, or else between spaces.
fn cells(list: &str) -> Option<Vec<Symbol>> {
    // OCaml's arrays have bars inside their brackets.
    let list = list.trim_matches('|');
    let mut fields = pieces(list, |one| matches!(one, ',' | ';' | ' ' | '\t' | '\n'));
    let mut by_commas = list.trim_ascii().trim_end_matches([',', ';']).split([',', ';']);
    let is_cell = |cell: &Symbol| cell.is_blank() || cell.number().is_some() || cell.0 == b'?';
    let read = |fields: &mut dyn Iterator<Item = &str>| {
        let mut may_slip = true;
        let cells = fields.map(Symbol::from_field);
        let cells: Option<Vec<_>> =
            cells.map(|it| (is_cell(&it) || std::mem::take(&mut may_slip)).then_some(it)).collect();
        // One bad cell in a row of nine is a slip, which deserves its message.
        cells.filter(|cells| may_slip || cells.len() == 9)
    };
    read(&mut by_commas).or_else(|| read(&mut fields)).filter(|cells| cells.len() >= 4)
}
