//! The levels a player can ask for.

use std::fmt;

use borsh::{BorshDeserialize, BorshSerialize};

use crate::words::{Phrase, say};

/// How hard a puzzle is, by the hardest technique that it needs.
///
/// ```
/// # use sudoku_wasm::core::Level;
/// assert!(Level::Medium < Level::Hard);
/// assert_eq!(Level::Hard.to_string(), "Hard");
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, BorshSerialize, BorshDeserialize,
)]
#[non_exhaustive]
pub enum Level {
    /// A first puzzle: few blanks, each the last cell of a house or a digit's one place in a box.
    /// It is a way to generate, and never a grade.
    Starter,
    /// A gentle puzzle made by the Classic method. It is a way to generate, and never a grade.
    Classic,
    /// Hidden singles: rated up to 1.5.
    Easy,
    /// Naked singles and locked candidates: rated 1.6 to 2.9.
    Medium,
    /// Pairs, triples, small fish and wings: rated 3.0 to 4.9.
    Hard,
    /// Quads, large wings and chains: rated 5.0 to 7.5.
    Expert,
    /// Almost locked sets, forcing chains and nested suppositions: rated 7.6 and up.
    Extreme,
}

impl Level {
    pub(crate) const ALL: [Self; 7] = [
        Self::Starter,
        Self::Classic,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
        Self::Extreme,
    ];

    /// The lower-case name used in addresses, saves and scripts.
    ///
    /// ```
    /// # use sudoku_wasm::core::Level;
    /// assert_eq!(Level::Expert.name(), "expert");
    /// ```
    pub fn name(self) -> &'static str {
        match self {
            Self::Starter => "starter",
            Self::Classic => "classic",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        }
    }

    /// The level with this [name](Self::name), in either case.
    ///
    /// ```
    /// # use sudoku_wasm::core::Level;
    /// assert_eq!(Level::from_name("Hard"), Some(Level::Hard));
    /// assert_eq!(Level::from_name("fiendish"), None);
    /// ```
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(name))
    }
}

/// Writes the name with a capital, as in `Easy`.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Phrase::from(*self).fmt(f)
    }
}

#[cfg(feature = "page")]
impl Level {
    /// What the level asks of a player, in a few words.
    pub(crate) fn needs(self) -> Phrase {
        say!(level_needs, level = Phrase::verbatim(self.name()))
    }
}

impl From<Level> for Phrase {
    fn from(level: Level) -> Self {
        say!(level_name, level = Self::verbatim(level.name()))
    }
}
