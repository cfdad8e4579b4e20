//! What New Game offers, by name.

use borsh::{BorshDeserialize, BorshSerialize};

use super::Kind;
use crate::core::{Level, Size};
use crate::words::{Phrase, say};

/// A kind of Sudoku: the standard one, or one with a rule more.
///
/// ```
/// # use sudoku_wasm::core::Variant;
/// assert_eq!(Variant::default(), Variant::Standard);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, BorshSerialize, BorshDeserialize)]
#[non_exhaustive]
pub enum Variant {
    /// Every row, column and box holds each digit once.
    #[default]
    Standard,
    /// Both long diagonals hold each digit once too.
    Diagonal,
    /// Irregular zones take the place of boxes.
    Jigsaw,
    /// Cells a chess knight's move apart differ.
    AntiKnight,
    /// A cage's digits differ, and add up to its sum.
    Killer,
    /// Digits rise strictly from a thermometer's bulb.
    Thermo,
}

impl Variant {
    pub(crate) const ALL: [Self; 6] = [
        Self::Standard,
        Self::Diagonal,
        Self::Jigsaw,
        Self::AntiKnight,
        Self::Killer,
        Self::Thermo,
    ];

    /// The lower-case name used in lines, addresses, saves and scripts.
    ///
    /// ```
    /// # use sudoku_wasm::core::Variant;
    /// assert_eq!(Variant::AntiKnight.name(), "antiknight");
    /// ```
    pub fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Diagonal => "diagonal",
            Self::Jigsaw => "jigsaw",
            Self::AntiKnight => "antiknight",
            Self::Killer => "killer",
            Self::Thermo => "thermo",
        }
    }

    /// Its name for a player.
    pub(crate) fn title(self) -> Phrase {
        self.kind().map_or_else(|| say!(standard_title), |kind| (kind.title)())
    }

    /// The kind of rule that it adds, if any.
    pub(crate) fn kind(self) -> Option<&'static Kind> {
        Kind::named(self.name())
    }

    /// The variant with this [name](Self::name), in either case.
    ///
    /// ```
    /// # use sudoku_wasm::core::Variant;
    /// assert_eq!(Variant::from_name("Killer"), Some(Variant::Killer));
    /// ```
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|variant| variant.name().eq_ignore_ascii_case(name))
    }

    /// The levels that can be generated at a size, easiest first. There may be none.
    ///
    /// ```
    /// # use sudoku_wasm::core::{Level, Size, Variant};
    /// assert_eq!(Variant::Thermo.levels(Size::Six), [Level::Easy, Level::Medium]);
    /// ```
    pub fn levels(self, size: Size) -> &'static [Level] {
        use Level::{Easy, Expert, Extreme, Hard, Medium};
        match (self, size) {
            (Self::Standard, _) => size.levels(),
            (Self::Diagonal | Self::Jigsaw, Size::Nine) => &[Easy, Medium, Hard, Expert, Extreme],
            (_, Size::Nine) => &[Easy, Medium, Hard, Expert],
            (Self::AntiKnight, _) => &[],
            (_, Size::Six) => &[Easy, Medium],
            _ => &[],
        }
    }
}

/// The key that a message selects on, which is the [name](Variant::name).
impl From<Variant> for Phrase {
    fn from(variant: Variant) -> Self {
        Self::verbatim(variant.name())
    }
}
