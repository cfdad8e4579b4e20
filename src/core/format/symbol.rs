//! A cell as it was written.

use borsh::{BorshDeserialize, BorshSerialize};

use super::text::split_number;
use super::work;
use crate::core::Digit;
use crate::words::{Phrase, say};

/// An ASCII character, a number of two digits, a player's entry such as `+4`, or other text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(super) struct Symbol(pub u8);

impl Symbol {
    /// A field with nothing in it.
    pub const EMPTY: Self = Self(b' ');
    /// A field with more in it than one cell.
    pub const TEXT: Self = Self(u8::MAX);
    const NUMBERS: u8 = 0x80;
    const ENTRIES: u8 = Self::NUMBERS + 100;
    /// The ways to write a blank.
    const BLANKS: [u8; 7] = *b"0. -_*x";

    pub fn from_number(number: usize) -> Self {
        match number {
            0..10 => Self(b'0' + number as u8),
            10..100 => Self(Self::NUMBERS + number as u8),
            _ => Self::TEXT,
        }
    }

    /// This value as an entry, if it is a value.
    fn entered(self) -> Option<Self> {
        let value = self.number().filter(|&value| value > 0 && self.is_cell())?;
        Some(Self(Self::ENTRIES + value as u8))
    }

    pub fn is_entry(self) -> bool {
        (Self::ENTRIES..u8::MAX).contains(&self.0)
    }

    /// Reads a cell that is set apart from its neighbours, and so may be wider than one character.
    pub fn from_field(field: &str) -> Self {
        let field = field.trim_matches([' ', '\t', '\n', '"', '\'', '=']);
        let field = field.strip_suffix("E+00").unwrap_or(field);
        match *field.as_bytes() {
            [] => Self::EMPTY,
            [byte] => Self(byte),
            [b'+', _] | [b'+', b'1', _] | [b'u', b'1'..=b'9'] => {
                Self::from_field(&field[1..]).entered().unwrap_or(Self::TEXT)
            }
            [first, second] if first == second && Self(first).is_blank() => Self(first),
            [b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', ..] => Self::TEXT,
            _ => match split_number(field) {
                (Some(number), "" | "." | ".0" | ",0" | ".00" | ",00") => Self::from_number(number),
                (None, "null" | "None" | "nil" | "NaN" | "nan" | "NA") => Self::EMPTY,
                _ => Self::TEXT,
            },
        }
    }

    /// The number that a digit, a number or any letter stands for: `A` is 10.
    #[inline]
    pub fn number(self) -> Option<usize> {
        match self.0 {
            b'x' | b'X' | u8::MAX => None,
            Self::ENTRIES.. => Some(usize::from(self.0 - Self::ENTRIES)),
            Self::NUMBERS.. => Some(usize::from(self.0 - Self::NUMBERS)),
            byte => char::from(byte).to_digit(36).map(|number| number as usize),
        }
    }

    /// A different bit for each way to write a blank, and no bit for anything else.
    #[inline]
    pub fn blank_kind(self) -> u8 {
        static KINDS: [u8; 256] = {
            let (mut kinds, mut index) = ([0; 256], 0);
            while index < Symbol::BLANKS.len() {
                kinds[Symbol::BLANKS[index] as usize] = 1 << index;
                index += 1;
            }
            kinds
        };
        KINDS[usize::from(self.0.to_ascii_lowercase())]
    }

    #[inline]
    pub fn is_blank(self) -> bool {
        self.blank_kind() != 0
    }

    /// Whether this is a blank or a value on a board with this many cells along a side.
    pub fn fits(self, side: usize) -> bool {
        self.is_blank() || self.number().is_some_and(|number| number <= side)
    }

    pub fn is_cell(self) -> bool {
        self.fits(Digit::MAX.into())
    }
}

impl From<Symbol> for Phrase {
    fn from(symbol: Symbol) -> Self {
        match (symbol.0, symbol.number()) {
            (b' '..=b'~', _) => say!(read_quoted, text = Self::verbatim(char::from(symbol.0))),
            (_, Some(number)) => say!(read_quoted, text = Self::verbatim(number)),
            (_, None) => say!(read_other_text),
        }
    }
}

/// A cell for each character, but for a `+` that marks the next as an entry.
pub(super) fn symbols(word: &str) -> Vec<Symbol> {
    work::add(word.len());
    let mut symbols = Vec::with_capacity(word.len());
    for symbol in word.bytes().map(Symbol) {
        let entry = symbols.pop_if(|last| *last == Symbol(b'+') && symbol.entered().is_some());
        symbols.push(entry.and_then(|_| symbol.entered()).unwrap_or(symbol));
    }
    symbols
}

/// Whether a word of a line starts with an entry, where a `+` cannot be the border of a box.
pub(super) fn has_a_loose_entry(line: &str) -> bool {
    let mut words = line.split([' ', '|']).skip(usize::from(line.ends_with('+')));
    line.contains('+') && words.any(|word| symbols(word).first().is_some_and(|it| it.is_entry()))
}

pub(super) fn count_fitting(symbols: &[Symbol], side: usize) -> usize {
    symbols.iter().filter(|symbol| symbol.fits(side)).count()
}

/// All the ways in which these write a blank: see [`Symbol::blank_kind`].
pub(super) fn blank_kinds(symbols: &[Symbol]) -> u8 {
    symbols.iter().fold(0, |kinds, symbol| kinds | symbol.blank_kind())
}

/// How many blanks there are of a kind that is not read, such as `?`: one stranger, repeated.
pub(super) fn count_unknown_blanks(symbols: &[Symbol]) -> usize {
    let mut strangers = symbols.iter().filter(|symbol| !symbol.is_cell());
    let (count, first) = (strangers.clone().count(), strangers.next());
    if strangers.all(|other| Some(other) == first) { count } else { 0 }
}

/// Whether these are a number padded to sixteen digits. As a 4x4 puzzle its top half would be
/// empty, so it could not have just one solution.
pub(super) fn is_serial_number(symbols: &[Symbol]) -> bool {
    symbols.len() == 16
        && symbols.starts_with(&[Symbol(b'0'); 8])
        && symbols.iter().all(|symbol| symbol.0.is_ascii_digit())
}
