//! Spreadsheet cells: fields between tabs, semicolons or commas, where an empty one is a blank.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::core::format::part::{Part, Report};
use crate::core::format::setup::puzzle_of;
use crate::core::format::symbol::Symbol;
use crate::core::format::table::{self, Cells, Row, Style, side_around};
use crate::core::format::text::{Block, Text, without_row_word};

const SEPARATORS: [u8; 3] = *b"\t;,";

pub fn read(text: &Text) -> Vec<Part> {
    let mut readers = [None, None, None];
    let (mut parts, mut wholes) = (Vec::new(), Vec::new());
    let mut row = |number, line: &str| {
        let cells = cells(without_row_word(unquoted(line)), &mut readers)?;
        let (row, beyond) = cells.split_at(cells.len().min(Cells::MAX_WIDTH));
        if beyond.iter().all(|&cell| cell == Symbol::EMPTY || cell == Symbol::TEXT) {
            return Cells::new(Style::Sheet, row);
        }
        wholes.push(whole_puzzle(number, &cells));
        None
    };
    let cut_line = line_cut_short(text);
    text.blocks(&mut row, &mut |block| table::read(even_out(block, cut_line), &mut parts));
    parts.append(&mut wholes);
    parts
}

/// Takes off quotes that are around the whole row or the whole sheet, as a program's string has them.
fn unquoted(line: &str) -> &str {
    let inner = line.trim_matches(['"', '`']);
    if inner.contains('"') { line } else { inner }
}

/// The fields of a line, if they are cells. A lone number is all that is left of a trimmed row.
fn cells(line: &str, readers: &mut [Option<Reader>; 3]) -> Option<Vec<Symbol>> {
    // A comma among semicolons is a decimal point. Tabs among more commas only lay them out.
    let counts = SEPARATORS.map(|separator| line.matches(char::from(separator)).count());
    let which = match counts {
        [0, 0, 0] => {
            let cell = Symbol::from_field(line);
            return (cell.is_cell() && !cell.is_blank()).then(|| vec![cell]);
        }
        [tabs, 0, commas] if commas > tabs || line.contains(",\t") => 2,
        [tabs, semicolons, _] if semicolons > tabs => 1,
        _ => 0,
    };
    let build = || ReaderBuilder::new().delimiter(SEPARATORS[which]).build();
    let cells = fields(line, readers[which].get_or_insert_with(build))?;
    let givens = cells.iter().filter(|cell| cell.is_cell() && !cell.is_blank()).count();
    let is_row = match cells.iter().filter(|&&cell| cell == Symbol::TEXT).count() {
        0 => givens > 0 || !line.contains(['[', ']', '{', '}', '(', ')']),
        // One bad cell is a slip, and text after four cells or more is a note.
        1 => givens > 1 || matches!(cells[..], [_, _, _, _, .., Symbol::TEXT]),
        _ => false,
    };
    is_row.then_some(cells)
}

/// `None` if a field is a word long enough to be a whole puzzle, with its statistics beside it.
fn fields(line: &str, reader: &mut Reader) -> Option<Vec<Symbol>> {
    let (mut cells, mut rest) = (Vec::new(), line.as_bytes());
    let (mut field, mut length) = (vec![0; line.len() + 1], 0);
    reader.reset();
    loop {
        let (result, read, written) = reader.read_field(rest, &mut field[length..]);
        (rest, length) = (&rest[read..], length + written);
        match result {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::Field { .. } => {
                let text = str::from_utf8(&field[..std::mem::take(&mut length)]).ok()?;
                if text.len() >= 16 && text.split(' ').any(|word| word.len() >= 16) {
                    return None;
                }
                cells.push(Symbol::from_field(text));
            }
            ReadFieldResult::End | ReadFieldResult::OutputFull => return Some(cells),
        }
    }
}

fn whole_puzzle(number: u32, cells: &[Symbol]) -> Part {
    let closed = cells.strip_suffix(&[Symbol::EMPTY]).and_then(|cells| puzzle_of(cells).ok());
    match closed.map_or_else(|| puzzle_of(cells), Ok) {
        Ok(puzzle) => Part::of(number..number + 1, Ok(puzzle)),
        Err(problem) => Part::suspect(number..number + 1, problem.on(number), Report::Always),
    }
}

/// The last line, if it could have lost its tabs when white space was trimmed from the text's end.
fn line_cut_short(text: &Text) -> Option<u32> {
    let stretch = text.stretches.last()?;
    let last = stretch.text.rsplit('\n').next()?;
    let is_cut =
        last.ends_with(|one: char| one.is_ascii_alphanumeric()) && !last.contains([',', ';']);
    is_cut.then(|| stretch.lines.end - 1)
}

/// Programs differ in what they write after a row's last value. This gives the rows one width.
fn even_out(Block { mut rows, gap_after }: Block<Cells>, cut_line: Option<u32>) -> Vec<Row> {
    let ends_empty = |row: &Row| row.cells().last() == Some(&Symbol::EMPTY);
    let writes_blanks = |row: &Row| row.blank_kinds() & !Symbol::EMPTY.blank_kind() != 0;
    let has_empty_cells = |row: &Row| row.cells()[..row.width() - 1].contains(&Symbol::EMPTY);
    let widest = rows.iter().map(Row::width).max().unwrap_or(0);
    // One short row is likelier to have lost a cell.
    let are_ragged = widest >= 3 && rows.iter().filter(|row| row.width() < widest).count() >= 2;

    if rows.iter().any(writes_blanks) && !rows.iter().any(has_empty_cells) {
        // Every blank is written out, so a separator at the end starts no further cell.
        for row in rows.iter_mut().filter(|row| ends_empty(row) && row.width() > 1) {
            row.row.set_width(row.width() - 1);
        }
    } else if are_ragged && !rows.iter().any(|row| writes_blanks(row) || ends_empty(row)) {
        return untrimmed(&rows, gap_after, side_around(widest));
    } else if let [others @ .., last] = &mut rows[..]
        && Some(last.line) == cut_line
        && let Some(whole) = others.iter().rfind(|row| ends_empty(row))
    {
        last.row.set_width(whole.width().max(last.width()));
    }
    rows
}

/// Puts back the empty cells at the ends of rows, and the rows that were left as empty lines.
fn untrimmed(rows: &[Row], gap_after: u8, side: usize) -> Vec<Row> {
    // No puzzle has more empty rows together, and the limit keeps memory in step with the input.
    const MOST_EMPTY_ROWS: u8 = 4;
    let inner_gaps: usize = rows[1..].iter().map(|row| usize::from(row.gap)).sum();
    let missing = side.saturating_sub(rows.len() + inner_gaps) as u8;
    let mut restored = Vec::new();
    let mut add = |line: u32, cells: Option<Cells>| {
        restored.extend(cells.map(|mut row| {
            row.set_width(side);
            Row { line, gap: 0, row }
        }));
    };
    let (empty, last) = (Cells::new(Style::Sheet, &[]), rows[rows.len() - 1].line);
    for (index, row) in rows.iter().enumerate() {
        let gap = row.gap.min(if index == 0 { missing } else { MOST_EMPTY_ROWS });
        (row.line - u32::from(gap)..row.line).for_each(|line| add(line, empty));
        add(row.line, Some(row.row));
    }
    (1..=gap_after.min(missing)).for_each(|below| add(last + u32::from(below), empty));
    restored
}
