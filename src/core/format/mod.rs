//! Puzzles as text, in and out. `docs/formats.md` lists the forms.
//!
//! ```text
//! text -> plain -> sieve: each of the `readers` in turn -> gather -> Collection
//!         (ASCII)  takes the lines that are in its format  (joins the parts of each puzzle)
//! ```
//!
//! A reader knows one format and no other reader. `part` is what it answers, and `table`, `code`,
//! `beside`, `word`, `document`, `setup` and `symbol` are the tools that several of them share.

mod beside;
mod blanks;
#[cfg(any(test, feature = "page"))]
mod boxed;
mod code;
mod collection;
mod cut;
mod document;
mod error;
mod escapes;
mod gather;
mod link;
mod part;
mod plain;
mod readers;
mod setters;
mod setup;
mod sieve;
mod symbol;
mod table;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
mod text;
mod word;
mod work;

pub use error::ParseError;

pub(crate) use collection::Collection;
#[cfg(any(test, feature = "page"))]
pub(crate) use collection::Imported;
pub(crate) use error::MAX_INPUT_BYTES;
#[cfg(any(test, feature = "page"))]
pub(crate) use {boxed::boxed, link::write_link, setup::upright_boxes};
#[cfg(feature = "page")]
pub(crate) use {
    collection::Progress,
    cut::{could_go_on, may_be_cut_short},
    link::{Ends, tidy_fragment},
    setters::{links_elsewhere, to_fpuzzles},
};

use super::Grid;
use error::Problem;

/// Finds every puzzle in a file or in pasted text, whatever its size and format.
///
/// It reads lines, plain and boxed grids, spreadsheet cells, arrays, and the files and links of
/// other Sudoku programs. A saved game reads as its givens. It passes over titles, comments, a
/// solution that stands next to its puzzle, and a puzzle that it has already found. There is at
/// least one grid, and no givens clash; [`Puzzle::new`](super::Puzzle::new) checks the rest.
///
/// ```
/// use sudoku_wasm::core::parse;
///
/// let mut grids = parse("Puzzle 12\n,1,,\n4,,,2\n1,,,4\n,,2,\n")?;
/// assert_eq!(grids.next(), Some(".1..4..21..4..2.".parse()?));
/// assert_eq!(grids.next(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Bytes are UTF-8, unless a byte order mark says otherwise. A text may hold several puzzles:
///
/// ```
/// use sudoku_wasm::core::parse;
///
/// let file = b"1. 0100400210040020\r\n2. https://example.org/#p=0000004112000000~diagonal";
/// let lines: Vec<_> = parse(file)?.map(|grid| grid.to_string()).collect();
/// assert_eq!(lines, [".1..4..21..4..2.", "......4112......~diagonal"]);
/// # Ok::<(), sudoku_wasm::core::ParseError>(())
/// ```
///
/// # Errors
///
/// A [`ParseError`] if the input is over 16 MB, holds no puzzle, can be read in two ways, or holds
/// a puzzle that is damaged, has a rule that this crate lacks, or whose givens clash.
pub fn parse<T: AsRef<[u8]>>(input: T) -> Result<impl Iterator<Item = Grid> + use<T>, ParseError> {
    if input.as_ref().len() > MAX_INPUT_BYTES {
        return Err(ParseError::too_large());
    }
    all_or_nothing(collect(&encoding_rs::UTF_8.decode(input.as_ref()).0)?)
}

/// [`parse`] for text that the browser has decoded, so the page needs no decoder of its own.
#[cfg(feature = "page")]
pub(crate) fn parse_text(text: &str) -> Result<impl Iterator<Item = Grid> + use<>, ParseError> {
    all_or_nothing(read(text.as_bytes())?)
}

/// Reads what it can of some UTF-8 and lists the rest. Givens may clash, for a player to mend.
#[cfg(any(test, feature = "page"))]
pub(crate) fn read(bytes: &[u8]) -> Result<Collection, ParseError> {
    if bytes.len() > MAX_INPUT_BYTES {
        return Err(ParseError::too_large());
    }
    collect(&String::from_utf8_lossy(bytes))
}

fn collect(text: &str) -> Result<Collection, ParseError> {
    let visible = plain::visible(text);
    gather::gather(sieve::sift(&visible), &visible)
}

fn all_or_nothing(all: Collection) -> Result<impl Iterator<Item = Grid>, ParseError> {
    if let Some(skipped) = all.skipped.first() {
        return Err(skipped.cause.clone());
    }
    for (index, puzzle) in all.puzzles.iter().flatten().enumerate() {
        if let Some(clash) = puzzle.line.parse().ok().and_then(|grid: Grid| grid.clash()) {
            return Err(Problem::Clash { puzzle: index + 1, clash }.into());
        }
    }
    let lines: Vec<_> = all.distinct().map(|puzzle| puzzle.line.clone()).collect();
    Ok(lines.into_iter().filter_map(|line| line.parse().ok()))
}
