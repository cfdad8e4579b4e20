//! The answer of a search that gave up.

use borsh::{BorshDeserialize, BorshSerialize};

use crate::words::{Phrase, error_in_english, say};

/// A search ran out of budget before it could answer.
///
/// ```
/// # use sudoku_wasm::core::{Undecided, count_solutions};
/// // An empty 16x16 has far more solutions than any budget can count.
/// let count = count_solutions(&".".repeat(256).parse()?, u32::MAX);
/// assert!(matches!(count, Err(Undecided { .. })));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
#[non_exhaustive]
pub struct Undecided;

impl From<&Undecided> for Phrase {
    fn from(_: &Undecided) -> Self {
        say!(undecided)
    }
}

error_in_english!(Undecided);
