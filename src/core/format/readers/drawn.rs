//! A row to a line with every blank written out: packed, spaced, or between the borders of boxes.

use crate::core::Size;
use crate::core::format::part::Part;
use crate::core::format::plain::FOREIGN;
use crate::core::format::symbol::{
    Symbol, count_fitting, count_unknown_blanks, has_a_loose_entry, symbols,
};
use crate::core::format::table::{self, Cells, Style};
use crate::core::format::text::{
    Text, before_remark, is_border, is_border_among_entries, names_a_cell, pieces, without_row_word,
};

/// Up to this many groups could be the boxes of a small grid, as in `12|34`. More are a cell each.
const MOST_PACKED_GROUPS: usize = 8;

/// Grids in which every `+` marks an entry, as in `53+4|+67.|...`.
pub fn read_with_entries(text: &Text) -> Vec<Part> {
    let has_one = |line: &str| line.contains('+') && symbols(line).iter().any(|it| it.is_entry());
    if !text.lines().any(|(_, line)| has_one(line)) {
        return Vec::new();
    }
    table::read_with(text, |line| row_in(line, true))
}

/// Grids in which any `+` is a border, as in `6..+195+...`.
pub fn read(text: &Text) -> Vec<Part> {
    table::read_with(text, |line| row_in(line, false))
}

fn row_in(line: &str, has_entries: bool) -> Option<Cells> {
    let line = without_row_word(line.trim_ascii());
    without_remark(line).and_then(|it| row(it, has_entries)).or_else(|| row(line, has_entries))
}

fn row(line: &str, has_entries: bool) -> Option<Cells> {
    let separates = if has_entries { is_border_among_entries } else { is_border };
    let groups: Vec<_> = pieces(line, separates).take(Cells::MAX_WIDTH + 1).collect();
    // Even with a `+` before each cell, this is a whole line and no row.
    if groups.iter().any(|group| group.len() > 2 * Cells::MAX_WIDTH) {
        return None;
    }
    let cells = symbols(&groups.concat());
    let width = cells.len();
    let is_mine =
        if has_entries { !cells.contains(&Symbol(b'+')) } else { !has_a_loose_entry(line) };
    if !is_mine || is_of_another_kind(line, width) {
        return None;
    }
    if groups.len() > MOST_PACKED_GROUPS
        || (groups.len() > 3 && groups.iter().all(|it| it.ends_with(".0")))
    {
        // `*5*` may be a given or an entry. It must reach its grid, to be refused there.
        let is_starred = |group: &str| group.starts_with('*') && group.trim_matches('*').len() == 1;
        let cell = |group: &&str| {
            Some(Symbol::from_field(group)).filter(|&it| it != Symbol::TEXT || is_starred(group))
        };
        if let Some(cells) = groups.iter().map(cell).collect::<Option<Vec<_>>>() {
            return Cells::new(Style::Even, &cells);
        }
    }
    let length = |group: &str| group.bytes().filter(|&byte| byte != b'+').count();
    let is_even = groups.iter().all(|group| length(group) * groups.len() == width);
    let has_words = groups.iter().any(|group| is_word(group, width) || is_date(group));
    let is_prose =
        (has_words || count_fitting(&cells, 16) * 3 < width * 2) && !is_of_a_lettered_map(line);
    // Such a row must reach its grid, to be refused there.
    let has_unknown_blanks = || {
        Size::from_side(width).is_some()
            && count_unknown_blanks(&cells) > 1
            && line.contains(|one: char| one.is_ascii_digit() || one == '?')
    };
    let drops_a_plus = !has_entries && line.contains('+') && (!is_even || groups.len() == width);
    Cells::new(if is_even { Style::Even } else { Style::Uneven }, &cells)
        .filter(|_| width > 0 && !drops_a_plus && (!is_prose || has_unknown_blanks()))
}

/// Whether it is a border, a time, a move, or a row of a sheet, whose empty cells would be lost here.
fn is_of_another_kind(line: &str, width: usize) -> bool {
    let has_cells = line.contains(|one: char| one == '.' || one.is_ascii_alphanumeric());
    let is_rule = !has_cells && line.contains(['+', '=', '~', '#', FOREIGN]);
    let is_clock = |three: &[u8]| matches!(three, [b'0'..=b'9', b':' | b'/', b'0'..=b'9']);
    let is_time = width < 9 && line.as_bytes().windows(3).any(is_clock) && !line.contains("..");
    let mut fields = line.trim_end_matches([',', ';']).split([',', ';', '\t']);
    let is_placing = |(_, digit): (&str, &str)| matches!(digit.trim().as_bytes(), [b'1'..=b'9']);
    let is_move = pieces(line, is_border).any(names_a_cell)
        || line.trim_end_matches([',', '.', ';']).split_once('=').is_some_and(is_placing);
    is_rule
        || is_time
        || is_move
        || (fields.clone().nth(1).is_some() && fields.any(|one| one.trim().len() <= 2))
}

/// Letters side by side are a word, unless they could be values of a grid this wide.
fn is_word(group: &str, width: usize) -> bool {
    let side = if width < 11 { 9 } else { 16 };
    let is_letter = |&byte: &u8| byte.is_ascii_alphabetic() || byte == FOREIGN as u8;
    let is_text = |&byte: &u8| !Symbol(byte).fits(side);
    group.as_bytes().windows(2).any(|pair| pair.iter().all(is_letter) && pair.iter().any(is_text))
}

/// As in `2024-3-12` or `12.3.2024`, which would pass for rows but for having two kinds of blank.
fn is_date(group: &str) -> bool {
    let mut numbers = group.split(['.', '-']);
    let is_year = |number: &str| number.len() == 4 && number.starts_with("20");
    match [(); 4].map(|()| numbers.next()) {
        [Some(year), Some(month), Some(day), None] | [Some(day), Some(month), Some(year), None]
            if is_year(year) =>
        {
            [month, day].iter().all(|number| matches!(number.len(), 1 | 2))
        }
        _ => false,
    }
}

/// As in `AAABBCCCC`: only the letters that a jigsaw this wide would have for its zones.
fn is_of_a_lettered_map(line: &str) -> bool {
    let is_a_label =
        |byte: u8| usize::from(byte.to_ascii_lowercase().wrapping_sub(b'a')) < line.len();
    Size::from_side(line.len()).is_some() && line.bytes().all(is_a_label)
}

/// Cuts a row at an arrow, a number such as `#3`, a cell's name, or the first word beside it.
fn without_remark(line: &str) -> Option<&str> {
    let starts_one = |word: &str| word.starts_with('#') || names_a_cell(word) || is_word(word, 16);
    let row = before_remark(line, starts_one)?;
    if row.starts_with('|') && row.matches('|').count() >= 3 {
        return Some(&row[..row.rfind('|')?]);
    }
    let row = without_last_number(row.trim_end()).unwrap_or(row);
    let has_blanks = row.matches(['.', '0']).count() >= 2;
    let is_a_wide_row = matches!(width_of(row), 9 | 12 | 16);
    Some(row).filter(|row| (has_blanks || is_a_wide_row) && !row.starts_with('#'))
}

/// A remark may start with a number, as `24 clues` does. It is not set out as the row's cells are,
/// and leaves a whole row.
fn without_last_number(text: &str) -> Option<&str> {
    let (before, number) = text.rsplit_once(' ')?;
    let is_set_apart = before.rsplit(' ').next()?.len() != number.len();
    let is_whole = |row: &&str| Size::from_side(width_of(row)).is_some();
    let rows = [before, before.trim_end().trim_end_matches('-')];
    rows.into_iter().find(is_whole).filter(|_| is_set_apart)
}

fn width_of(row: &str) -> usize {
    let groups = pieces(row, is_border);
    match groups.clone().count() {
        ..=MOST_PACKED_GROUPS => groups.map(str::len).sum(),
        cells => cells,
    }
}
