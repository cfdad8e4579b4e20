//! Puzzles written as one word, among IDs, ratings, names or their own solutions.

use super::collection::Imported;
use super::error::Problem;
use super::plain::FOREIGN;
use super::setup::{is_a_map, puzzle_of};
use super::symbol::{blank_kinds, count_fitting, count_unknown_blanks, is_serial_number, symbols};
use super::text::{is_border_among_entries, pieces};
use crate::core::{Grid, Size, solve};

/// No shorter word is taken for a puzzle, even a damaged one.
pub(super) const SHORTEST: usize = 13;

/// Reads the puzzles among the words of some text. In a sentence, a word may end in a full stop.
pub(super) fn read_all(text: &str, is_a_sentence: bool) -> Vec<Result<Imported, Problem>> {
    let words = pieces(text, |character| is_border_among_entries(character) && character != '!');
    let words = words.filter(|word| word.len() >= SHORTEST).map(without_punctuation);
    let words: Vec<_> = words.filter(|word| looks_like_a_puzzle(word)).collect();
    let longest = words.iter().map(|word| cell_count(word)).max().unwrap_or(0);
    let puzzles = words.into_iter().filter(|word| !is_an_id(cell_count(word), longest));
    let before_a_stop = |word: &str| {
        let cells = word.strip_suffix('.').filter(|_| is_a_sentence)?;
        puzzle_of(&symbols(cells)).ok().filter(|puzzle| can_be_solved(&puzzle.line))
    };
    puzzles.map(|word| before_a_stop(word).map_or_else(|| puzzle_of(&symbols(word)), Ok)).collect()
}

/// What is much shorter than the puzzle beside it is its ID.
pub(super) fn is_an_id(length: usize, cells_beside: usize) -> bool {
    length * 4 < cells_beside * 3
}

fn cell_count(word: &str) -> usize {
    if word.contains('+') { symbols(word).len() } else { word.len() }
}

/// A last dot could also be the puzzle's own, after a slip further up. That leaves no solution.
/// A large grid could take long to search, but it has givens enough to clash.
fn can_be_solved(line: &str) -> bool {
    line.parse().is_ok_and(|grid: Grid| match grid.size().side() {
        ..=9 => matches!(solve(&grid), Ok(Some(_))),
        _ => grid.clash().is_none(),
    })
}

/// Takes off emphasis, emoji and the end of a sentence, if that leaves as many cells as a puzzle has.
fn without_punctuation(word: &str) -> &str {
    let is_whole = |word: &str| Size::from_cell_count(cell_count(word)).is_some();
    let mut bare = word;
    for mark in [FOREIGN, '?', '!', '.', '*', '_'] {
        let is_emphasis = matches!(mark, FOREIGN | '*' | '_');
        let inner = if is_emphasis { bare.trim_matches(mark) } else { bare.trim_end_matches(mark) };
        // A mark that also stands within the word is one of its blanks.
        if !is_whole(bare) && (!inner.contains(mark) || inner.ends_with("**")) {
            bare = inner;
        }
    }
    if is_whole(bare) { bare } else { word.trim_matches(FOREIGN) }
}

/// Tells a puzzle, even a damaged one, from a hash, a date or a ruled line.
fn looks_like_a_puzzle(word: &str) -> bool {
    let cells = symbols(word);
    let (length, fitting) = (cells.len(), |side| count_fitting(&cells, side));
    let size = Size::from_cell_count(length);
    if is_serial_number(&cells) || is_a_solution_as_a_number(word) {
        return false;
    }
    if size.is_some_and(|size| fitting(size.side()) == length) {
        // With no givens and two kinds of blank, it is a border: `.-----.-----.`.
        let is_an_empty_grid =
            word.starts_with(['.', '0']) && blank_kinds(&cells).count_ones() == 1;
        return fitting(0) < length || is_an_empty_grid;
    }
    if is_a_map(&cells) {
        return true;
    }
    let digits = fitting(9) - fitting(0);
    let unknown_blanks = count_unknown_blanks(&cells);
    let blanks = fitting(0) + unknown_blanks;
    match length {
        _ if digits < 4 || length < SHORTEST || is_hash(word) => false,
        // Near the length of a 4x4 puzzle, most of what is not one is a number or an ID.
        16 if unknown_blanks > 1 => fitting(4) + unknown_blanks == length,
        15..18 => fitting(4) + usize::from(size.is_some()) >= length && blanks >= 4,
        ..24 => fitting(4) == length && word.contains(".."),
        // Nine tenths of it are cells, or a third is blank and a word was typed into it.
        24.. => {
            (blanks + digits) * 10 >= length * 9
                || (blanks * 3 >= length && digits * 2 >= length - fitting(16))
        }
    }
}

/// A spreadsheet takes a solution for a number, and writes `489…649.0` or `4.89…649E+80`.
fn is_a_solution_as_a_number(word: &str) -> bool {
    let Some(digits) = word.strip_suffix(".0").or(word.strip_suffix("E+80")) else { return false };
    digits.len() >= 81 && digits.bytes().skip(2).all(|digit| matches!(digit, b'1'..=b'9'))
}

/// From an MD5 or a UUID to a SHA-256. Only puzzles of over 81 cells have letters.
fn is_hash(word: &str) -> bool {
    let letters = word.bytes().filter(|byte| matches!(byte, b'a'..=b'f' | b'A'..=b'F'));
    matches!(word.len(), 32..=64) && letters.count() > 3 && !word.contains('.')
}
