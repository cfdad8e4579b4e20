//! The project's own format: every cell on one line, and then any extra rules.

use std::str::FromStr;
use std::{fmt, io};

use borsh::{BorshDeserialize, BorshSerialize};

use crate::core::rules::Rules;
use crate::core::{Cell, Digit, Grid, Layout, RuleError, Size};
use crate::words::{Phrase, error_in_english, say};

/// Why some text is not a line of cells.
///
/// ```
/// # use sudoku_wasm::core::{Grid, LineError};
/// assert_eq!("1234".parse::<Grid>(), Err(LineError::Length(4)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LineError {
    /// No size has this many cells.
    Length(usize),
    /// A character is neither a blank nor a value of this size.
    #[non_exhaustive]
    Symbol {
        /// Which cell, counted from 0.
        index: usize,
        /// The character found there.
        symbol: char,
        /// The size that the length implies.
        size: Size,
    },
    /// A rule after the cells is unknown or malformed.
    Rule(RuleError),
}

#[cfg(feature = "page")]
impl LineError {
    #[cfg(any(test, feature = "page"))]
    pub(crate) fn unknown_rule(name: &str) -> Self {
        Self::Rule(RuleError(crate::core::rules::Fault::unknown(name)))
    }
}

impl From<&LineError> for Phrase {
    fn from(error: &LineError) -> Self {
        match error {
            LineError::Length(cells) => say!(line_length, cells = *cells),
            &LineError::Symbol { index, symbol, size } => {
                say!(line_symbol, cell = index + 1, symbol = Self::verbatim(symbol), size)
            }
            LineError::Rule(error) => error.into(),
        }
    }
}

error_in_english!(LineError);

/// The value of each byte: 0 for a blank, and more than any size allows if it is no symbol.
/// A table, because blanks fall at random and a branch on them would be mispredicted.
static VALUES: [u8; 256] = {
    let mut values = [u8::MAX; 256];
    let mut byte = 0;
    while byte < 128 {
        if let Some(value) = (byte as u8 as char).to_digit(Digit::MAX as u32 + 1) {
            values[byte] = value as u8;
        }
        byte += 1;
    }
    values[b'.' as usize] = 0;
    values
};

/// Reads a line. Letters may be in either case, and `0` is a blank too. Rules, cages and a
/// cage's cells may come in any order, and a jigsaw's zones may have any labels.
impl FromStr for Grid {
    type Err = LineError;

    fn from_str(line: &str) -> Result<Self, LineError> {
        // Looking for a `~` first would add a tenth to the time of an easy solve.
        Self::from_parts(line, None).or_else(|error| {
            let (cells, rules) = line.split_once('~').ok_or(error)?;
            Self::from_parts(cells, Some(rules))
        })
    }
}

impl Grid {
    fn from_parts(line: &str, rules: Option<&str>) -> Result<Self, LineError> {
        let length = if line.is_ascii() { line.len() } else { line.chars().count() };
        let size = Size::from_cell_count(length).ok_or(LineError::Length(length))?;
        let side = size.side();
        let mut grid = Self::empty(match rules.map(|text| Rules::read(size, text)) {
            None => Layout::of(size),
            Some(Ok(rules)) => Layout::new(size, rules),
            Some(Err(fault)) => return Err(LineError::Rule(RuleError(fault))),
        });
        // Every symbol is one byte, so bytes and cells count alike up to the first fault.
        for (index, byte) in line.bytes().enumerate() {
            let value = VALUES[usize::from(byte)];
            if usize::from(value) > side {
                let symbol = line.chars().nth(index).unwrap_or_default();
                return Err(LineError::Symbol { index, symbol, size });
            }
            grid[Cell::from_index(index)] = Digit::new(value);
        }
        Ok(grid)
    }

    /// The line without its rules.
    pub(crate) fn cells_text(&self) -> String {
        self.values().iter().map(|value| value.map_or('.', Digit::symbol)).collect()
    }
}

/// Writes a line. Grids are equal just when their lines are.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cells_text())?;
        self.layout().rules().fmt(f)
    }
}

/// A grid travels as its line, so it cannot lose its rules on the way.
impl BorshSerialize for Grid {
    fn serialize<W: io::Write>(&self, writer: &mut W) -> io::Result<()> {
        self.to_string().serialize(writer)
    }
}

impl BorshDeserialize for Grid {
    fn deserialize_reader<R: io::Read>(reader: &mut R) -> io::Result<Self> {
        String::deserialize_reader(reader)?.parse().map_err(|_| io::ErrorKind::InvalidData.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_length_is_named() {
        assert_eq!(".".repeat(80).parse::<Grid>(), Err(LineError::Length(80)));
    }

    #[test]
    fn an_unknown_rule_is_refused_by_name() {
        let error = "................~fog-3_0001".parse::<Grid>().unwrap_err();
        assert_eq!(error.to_string(), "This game does not know the rule \"fog\".");
    }

    #[test]
    fn a_value_too_large_for_the_size_is_located() {
        let error = "..5.............".parse::<Grid>().unwrap_err();
        assert_eq!(error.to_string(), "Cell 3 is \"5\", which is not a value of a 4x4 puzzle.");
    }

    #[test]
    fn a_character_of_several_bytes_counts_as_one_cell() {
        let error = "1.é..…..........".parse::<Grid>().unwrap_err();
        assert_eq!(error, LineError::Symbol { index: 2, symbol: 'é', size: Size::Four });
        assert_eq!("é".repeat(8).parse::<Grid>(), Err(LineError::Length(8)));
    }

    #[test]
    fn zeros_and_small_letters_are_written_back_in_the_usual_form() {
        let grid: Grid = format!("g0a{}", ".".repeat(253)).parse().unwrap();
        assert!(grid.to_string().starts_with("G.A."));
    }
}
