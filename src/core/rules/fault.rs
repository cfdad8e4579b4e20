//! What can be wrong with a rule.

use std::ops::RangeInclusive;

use borsh::{BorshDeserialize, BorshSerialize};

use super::{Kind, Shape};
use crate::core::{Position, Size};
use crate::words::{Phrase, error_in_english, say};

/// A rule is unknown or malformed. Its text names the rule, or the place on the board.
///
/// ```
/// use sudoku_wasm::core::{Grid, LineError};
///
/// let Err(LineError::Rule(error)) = "................~killer-3_0001-5_0105".parse::<Grid>() else {
///     panic!("the cages overlap");
/// };
/// assert_eq!(error.to_string(), "Two killer cages overlap at row 1, column 2.");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleError(pub(crate) Fault);

/// A clue is `at` its first cell.
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Fault {
    Unknown(String),
    Repeated(&'static Kind),
    Unreadable(&'static Kind),
    Answer(Size),
    TooLarge { limit: usize },
    TooMany { kind: &'static Kind, size: Size, limit: usize },
    OffTheBoard { kind: &'static Kind, index: usize, size: Size },
    CellTwice { kind: &'static Kind, at: Position },
    NoCells(&'static Kind),
    Length { kind: &'static Kind, at: Position, found: usize, lengths: RangeInclusive<usize> },
    Gap { kind: &'static Kind, from: Position, to: Position },
    Misshapen { kind: &'static Kind, at: Position },
    Number { kind: &'static Kind, at: Position, number: usize },
    ZoneLabels { found: usize, size: Size },
    ZoneSize { at: Position, found: usize, size: Size },
    CagesOverlap(Position),
    ImpossibleSum { at: Position, cells: usize, sum: usize },
}

impl Fault {
    /// Quotes no more of the name than a real one could need.
    pub fn unknown(name: &str) -> Self {
        Self::Unknown(name.chars().take(24).collect())
    }
}

impl From<&RuleError> for Phrase {
    fn from(error: &RuleError) -> Self {
        match error.0.clone() {
            Fault::Unknown(name) => say!(rule_unknown, name = Self::verbatim(name)),
            Fault::Repeated(rule) => say!(rule_repeated, rule),
            Fault::Unreadable(rule) => {
                let shape = match rule.shape {
                    Shape::Flag => "flag",
                    Shape::Map { .. } => "map",
                    _ => "clues",
                };
                say!(rule_unreadable, rule, shape = Self::verbatim(shape))
            }
            Fault::Answer(size) => say!(rule_answer, size, needed = size.cell_count()),
            Fault::TooLarge { limit } => say!(rule_too_large, limit),
            Fault::TooMany { kind, size, limit } => {
                say!(rule_too_many, clue = (kind.noun)(), size, limit)
            }
            Fault::OffTheBoard { kind, index, size } => {
                let cell = Self::verbatim(format_args!("{index:02X}"));
                say!(rule_off_the_board, rule = kind, cell, size)
            }
            Fault::CellTwice { kind, at } => say!(rule_cell_twice, clue = (kind.noun)(), at),
            Fault::NoCells(kind) => say!(rule_no_cells, clue = (kind.noun)()),
            Fault::Length { kind, at, found, lengths } => {
                let (clue, (least, most)) = ((kind.noun)(), lengths.into_inner());
                match least == most {
                    true => say!(rule_exact_length, clue, at, needed = least, found),
                    false => say!(rule_length, clue, at, least, most, found),
                }
            }
            Fault::Gap { kind, from, to } => say!(rule_gap, clue = (kind.noun)(), from, to),
            Fault::Misshapen { kind, at } => say!(rule_misshapen, clue = (kind.noun)(), at),
            Fault::Number { kind, at, number } => {
                say!(rule_number, clue = (kind.noun)(), at, number)
            }
            Fault::ZoneLabels { found, size } => {
                say!(rule_zone_labels, size, needed = size.cell_count(), found)
            }
            Fault::ZoneSize { at, found, size } => {
                say!(rule_zone_size, at, needed = size.side(), found)
            }
            Fault::CagesOverlap(at) => say!(rule_cages_overlap, at),
            Fault::ImpossibleSum { at, cells, sum } => say!(rule_impossible_sum, at, cells, sum),
        }
    }
}

error_in_english!(RuleError);
