//! The lines that no reader has taken yet. They are ASCII, so any index falls between characters.

use std::cell::Cell;
use std::ops::Range;

use super::plain::FOREIGN;
use super::work;

/// Bounds the memory for one block. Every side divides it, so no grid in a stack of them is cut.
const MAX_BLOCK_ROWS: usize = 144 * 12_000;

pub(super) struct Text<'a> {
    pub stretches: Vec<Stretch<'a>>,
    /// How many more bytes the packed links of this text may unpack to.
    pub allowance: &'a Cell<usize>,
}

/// Lines that follow one another.
pub(super) struct Stretch<'a> {
    pub lines: Range<u32>,
    pub text: &'a str,
}

/// Rows with nothing between them but empty lines and rules.
pub(super) struct Block<T> {
    pub rows: Vec<Placed<T>>,
    pub gap_after: u8,
}

#[derive(Clone, Copy)]
pub(super) struct Placed<T> {
    pub line: u32,
    /// How many empty lines and rules come just before it.
    pub gap: u8,
    pub row: T,
}

impl<'a> Text<'a> {
    pub fn new(text: &'a str, allowance: &'a Cell<usize>) -> Self {
        let lines = 1..text.lines().count() as u32 + 1;
        Self { stretches: vec![Stretch { lines, text }], allowance }
    }

    /// A piece of the line with this number.
    pub fn on(line: u32, text: &'a str, allowance: &'a Cell<usize>) -> Self {
        Self { stretches: vec![Stretch { lines: line..line + 1, text }], allowance }
    }

    /// Each line with its number.
    pub fn lines(&self) -> impl Iterator<Item = (u32, &'a str)> {
        self.stretches.iter().flat_map(Stretch::numbered)
    }

    pub fn has(&self, line: u32) -> bool {
        let index = self.stretches.partition_point(|stretch| stretch.lines.end <= line);
        self.stretches.get(index).is_some_and(|stretch| stretch.lines.contains(&line))
    }

    /// Hands over each block of the lines that `row` can read.
    pub fn blocks<T>(
        &self,
        row: &mut dyn FnMut(u32, &str) -> Option<T>,
        take: &mut dyn FnMut(Block<T>),
    ) {
        let mut end_block = |rows: &mut Vec<_>, gap: &mut u8| {
            let gap_after = std::mem::take(gap);
            if !rows.is_empty() {
                take(Block { rows: std::mem::take(rows), gap_after });
            }
        };
        for stretch in &self.stretches {
            let (mut rows, mut gap) = (Vec::new(), 0u8);
            for (line, text) in stretch.numbered() {
                if rows.len() == MAX_BLOCK_ROWS {
                    end_block(&mut rows, &mut gap);
                }
                match if text.is_empty() { None } else { row(line, text) } {
                    Some(row) => rows.push(Placed { line, gap: std::mem::take(&mut gap), row }),
                    None if is_rule(text) => gap = gap.saturating_add(1),
                    None => end_block(&mut rows, &mut gap),
                }
            }
            end_block(&mut rows, &mut gap);
        }
    }

    /// Takes out some ranges of lines, which come in the order of their starts.
    pub fn remove<'r>(&mut self, taken: impl Iterator<Item = &'r Range<u32>>) {
        let mut taken = taken.peekable();
        for mut stretch in std::mem::take(&mut self.stretches) {
            while let Some(lines) = taken.next_if(|lines| lines.start < stretch.lines.end) {
                self.stretches.extend(stretch.split_before(lines.start));
                stretch.split_before(lines.end);
            }
            self.stretches.extend(Some(stretch).filter(|rest| !rest.lines.is_empty()));
        }
    }
}

impl<'a> Stretch<'a> {
    pub fn numbered(&self) -> impl Iterator<Item = (u32, &'a str)> + use<'a> {
        self.lines.clone().zip(self.text.lines()).inspect(|(_, line)| work::add(line.len() + 1))
    }

    /// The number of the line that holds a byte.
    pub fn line_at(&self, offset: usize) -> u32 {
        work::add(offset);
        self.lines.start + self.text[..offset].matches('\n').count() as u32
    }

    /// Splits off the lines before this one, if there are any.
    fn split_before(&mut self, line: u32) -> Option<Self> {
        let lines = Some(self.lines.start..line).filter(|lines| !lines.is_empty())?;
        let length = self.text.split_inclusive('\n').take(lines.len()).map(str::len).sum();
        work::add(length);
        let text;
        (text, self.text) = self.text.split_at(length);
        self.lines.start = line;
        Some(Self { lines, text })
    }
}

/// The lines from the first of some rows to the last.
pub(super) fn span<T>(rows: &[Placed<T>]) -> Range<u32> {
    rows[0].line..rows[rows.len() - 1].line + 1
}

/// Whether a line is only a border, or nothing. An `o` may be a border's corner.
fn is_rule(line: &str) -> bool {
    !line.bytes().any(|byte| byte.is_ascii_alphanumeric() && byte != b'o')
}

/// Splits text after the characters at its start that pass a test.
pub(super) fn split_while(text: &str, keeps: fn(char) -> bool) -> (&str, &str) {
    let length = text.find(|character| !keeps(character)).unwrap_or(text.len());
    work::add(length);
    text.split_at(length)
}

/// Splits off the number that some text starts with.
pub(super) fn split_number(text: &str) -> (Option<usize>, &str) {
    let (digits, rest) = split_while(text, |character| character.is_ascii_digit());
    (digits.parse::<u16>().ok().map(usize::from), rest)
}

/// The stretches of text between separators, but for the empty ones.
pub(super) fn pieces(
    text: &str,
    separates: fn(char) -> bool,
) -> impl Iterator<Item = &str> + Clone {
    // The text is ASCII, and decoding it would take much of the time of a large import.
    let mut rest = text;
    std::iter::from_fn(move || {
        let start = rest.bytes().position(|byte| !separates(byte.into()))?;
        let length = rest.bytes().skip(start).take_while(|&byte| !separates(byte.into())).count();
        work::add(start + length);
        let piece;
        (piece, rest) = rest.get(start..)?.split_at_checked(length)?;
        Some(piece)
    })
}

/// Whether a character can stand between the cells of a row, and is never one of them.
pub(super) fn is_border(character: char) -> bool {
    matches!(
        character,
        ' ' | '\t' | ',' | ';' | ':' | '|' | '!' | '"' | '\'' | '`' | '+' | '=' | '#'
    ) || matches!(character, '/' | '\\' | '(' | ')' | '[' | ']' | '{' | '}' | '<' | '>')
}

/// The same, where a `+` marks an entry.
pub(super) fn is_border_among_entries(character: char) -> bool {
    character != '+' && is_border(character)
}

/// The part of a line before a remark, which starts at an arrow or at a word that passes a test.
pub(super) fn before_remark(line: &str, starts_one: fn(&str) -> bool) -> Option<&str> {
    let is_the_start = |&(space, _): &(usize, &str)| {
        let word = line[space + 1..].split(' ').next().unwrap_or_default();
        let is_a_given = matches!(word.as_bytes(), [b'<', b'1'..=b'9', b'>', ..]);
        (word.starts_with(['<', FOREIGN]) && !is_a_given) || starts_one(word)
    };
    Some(&line[..line.match_indices(' ').find(is_the_start)?.0])
}

/// A framed row, without any remark beyond its last bar.
pub(super) fn within_frame(line: &str) -> &str {
    let beyond = line.rsplit('|').next().unwrap_or_default();
    let is_a_remark = line.starts_with('|') && beyond.len() > " 16".len();
    if is_a_remark { &line[..line.len() - beyond.len()] } else { line }
}

/// Whether a word starts with the name of a cell, as `r2c3=7` does.
pub(super) fn names_a_cell(word: &str) -> bool {
    matches!(word.as_bytes(), [b'r' | b'R', b'1'..=b'9', b'c' | b'C', b'1'..=b'9', ..])
}

/// The value of a link's parameter, with all that follows it.
pub(super) fn parameter<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    let mut starts = link.match_indices(['?', '&', '#']).map(|(index, _)| &link[index + 1..]);
    starts.find_map(|rest| rest.strip_prefix(name)?.strip_prefix('='))
}

/// Leaves only the number of a label such as `Row 3` or `r3`.
pub(super) fn without_row_word(line: &str) -> &str {
    let rest = line
        .trim_start_matches('"')
        .strip_prefix(['R', 'r'])
        .map(|rest| rest.trim_start_matches("ow").trim_start());
    let is_label = |rest: &&str| matches!(split_number(rest), (Some(_), after) if after.starts_with(is_border));
    rest.filter(is_label).unwrap_or(line)
}
