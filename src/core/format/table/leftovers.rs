//! Rows that made no grid. A few are titles or numbers; more are a damaged puzzle.

use super::row::{Cells, NARROWEST, Row, Style, WIDEST, side_around, side_within};
use crate::core::Size;
use crate::core::format::error::{ParseError, Problem};
use crate::core::format::part::{Part, Report};
use crate::core::format::plain::FOREIGN;
use crate::core::format::setup::line_of;
use crate::core::format::symbol::Symbol;
use crate::core::format::text::span;

/// With fewer rows than this, nothing shows that they were a grid.
const FEWEST_ROWS: usize = 3;
/// A row of a 4x4 grid that has lost a cell.
const FEWEST_CELLS: usize = NARROWEST - 1;
/// Round numbers of up to this many digits, such as years, look just like rows with 0 for blanks.
const LONGEST_ROUND_NUMBER: usize = 5;
/// A 4x4 puzzle on one line that has lost a quarter of its cells.
const SHORTEST_LINE: usize = 12;

/// Reports rows that stand together, if they could be what remains of a puzzle.
pub fn report(rows: &[Row], parts: &mut Vec<Part>) {
    let counted = rows.iter().filter(|row| row.width() >= FEWEST_CELLS && !row.may_be_a_heading());
    if counted.clone().count() >= FEWEST_ROWS {
        let (fault, report) = (fault_of(rows, usual_width(counted.clone())), when_to_report(rows));
        if report == Report::Always {
            let first = rows.iter().position(is_like_a_row).unwrap_or_default();
            let last = rows.iter().rposition(is_like_a_row).unwrap_or_default();
            return parts.push(Part::suspect(span(&rows[first..=last]), fault, report));
        }
        parts.push(Part::suspect(span(rows), fault, report));
    }
    parts.extend(counted.filter_map(lone_row));
}

/// The more of the rows look like a grid's, the surer it is that they were one.
pub fn when_to_report(rows: &[Row]) -> Report {
    let alike = rows.iter().filter(|row| is_like_a_row(row));
    let is_no_number = |row: &&Row| row.width() > LONGEST_ROUND_NUMBER || !row.is_number();
    // A few such rows are titles in another script. More are a grid whose blanks we do not know.
    let has_foreign_cells = |row: &&Row| {
        Size::from_side(row.width()).is_some() && row.cells().contains(&Symbol(FOREIGN as u8))
    };
    let surest = alike.clone().filter(is_no_number).count();
    if surest >= FEWEST_ROWS || rows.iter().filter(has_foreign_cells).count() >= NARROWEST {
        Report::Always
    } else if alike.count() > 1 {
        Report::BesideAGridOf(rows[0].width())
    } else {
        Report::IfNoPuzzle
    }
}

/// Whether it has blanks, known or not, as few titles do.
fn is_like_a_row(row: &Row) -> bool {
    let is_blank = |cell: &&Symbol| cell.is_blank() || !(cell.is_cell() || cell.0 == FOREIGN as u8);
    let has_blanks = row.cells().iter().filter(is_blank).count() > 1;
    let is_a_coordinate = row.is(Style::Uneven) && row.blank_kinds() == 0;
    let is_set_out_as_one = row.is(Style::Sheet) || (has_blanks && !is_a_coordinate);
    !row.is_blank() && row.width() >= FEWEST_CELLS && is_set_out_as_one
}

/// Whether it is dotted or half blank, as a puzzle on one line is, with at most one bad cell.
fn is_like_a_line(row: &Row) -> bool {
    let (givens, dot) = (row.misfits(0), Symbol(b'.'));
    let dots = row.cells().iter().filter(|&&cell| cell == dot).count();
    let is_dotted = dots > 2 && row.cells().windows(2).any(|pair| pair == [dot; 2]);
    let is_half_blank = row.width() >= SHORTEST_LINE && givens * 2 <= row.width();
    let is_set_out_as_one = match row.row.style {
        Style::Even => is_dotted || is_half_blank,
        Style::Uneven => is_half_blank && (is_dotted || row.misfits(NARROWEST) == 0),
        Style::Sheet | Style::Spaced => false,
    };
    is_set_out_as_one && givens > 1 && row.misfits(WIDEST) <= 1
}

/// A row that has come adrift from its grid, or what remains of a puzzle on one line.
fn lone_row(row: &Row) -> Option<Part> {
    let (width, is_a_side) = (row.width(), Size::from_side(row.width()).is_some());
    let (problem, report) = match is_like_a_line(row) {
        true if is_a_side && width < SHORTEST_LINE => (Problem::LoneRow, Report::Always),
        true => (line_of(row.cells()).err().unwrap_or(Problem::UnevenLine), Report::Always),
        false if is_a_side && is_like_a_row(row) && !row.is(Style::Uneven) => {
            (Problem::LoneRow, Report::BesideAGridOf(width))
        }
        false => return None,
    };
    Some(Part::suspect(row.line..row.line + 1, problem.on(row.line), report))
}

fn usual_width<'a>(rows: impl Iterator<Item = &'a Row>) -> usize {
    let mut count_by_width = [0usize; Cells::MAX_WIDTH + 1];
    rows.for_each(|row| count_by_width[row.width()] += 1);
    (0..=Cells::MAX_WIDTH).max_by_key(|&width| count_by_width[width]).unwrap_or(0)
}

/// Names the first row of another width, or else the shape that they all make.
fn fault_of(mut rows: &[Row], usual_width: usize) -> ParseError {
    // Odd rows at the top, which the grid can spare, are its title.
    while rows.len() > usual_width && rows[0].width() != usual_width {
        rows = &rows[1..];
    }
    // Rows that are mostly of odd widths, as when blanks are spaces, go by their number.
    let is_ragged = rows.iter().filter(|row| row.width() == usual_width).count() * 2 <= rows.len();
    let needed = if is_ragged { side_around(rows.len().max(usual_width)) } else { usual_width };
    match rows.iter().position(|row| row.width() != needed) {
        Some(index) => {
            let (row, cells) = (index % side_within(needed) + 1, rows[index].width());
            Problem::RowLength { row, cells, needed }.on(rows[index].line)
        }
        None if rows.len() == needed && Size::from_side(needed).is_some() => {
            Problem::AmbiguousNumber.on(rows[0].line)
        }
        None => Problem::Shape { rows: rows.len(), columns: needed }.on(rows[0].line),
    }
}
