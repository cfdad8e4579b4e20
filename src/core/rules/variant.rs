//! What New Game offers, by name.

use borsh::{BorshDeserialize, BorshSerialize};

use super::Kind;
use super::kinds::{
    arrow::ARROW,
    between::BETWEEN,
    chess::{ANTIKING, ANTIKNIGHT},
    copies::PALINDROME,
    diagonal::DIAGONAL,
    killer::KILLER,
    kropki::{DIFFERENCE, NONCONSECUTIVE, RATIO},
    little_killer::LITTLE_KILLER,
    parity::{EVEN, ODD},
    quadruple::QUADRUPLE,
    regions::EXTRA_REGION,
    renban::RENBAN,
    sandwich::SANDWICH,
    thermo::THERMO,
    whispers::WHISPERS,
    xv::XV,
    zones::JIGSAW,
};
use crate::core::{Level, Size};
use crate::words::{Phrase, say};

macro_rules! variants {
    ($($(#[$attribute:meta])* $variant:ident $name:literal [$($kind:ident),*],)*) => {
        /// A kind of Sudoku: the standard one, or one with more rules.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[derive(BorshSerialize, BorshDeserialize)]
        #[non_exhaustive]
        pub enum Variant {
            $($(#[$attribute])* $variant,)*
        }

        impl Variant {
            pub(crate) const ALL: [Self; [$($name),*].len()] = [$(Self::$variant),*];

            /// The lower-case name used in addresses, saves and scripts.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// The kinds of rule that it adds. A mix has none of its own.
            pub(crate) fn kinds(self) -> Vec<&'static Kind> {
                match self {
                    $(Self::$variant => vec![$(&$kind),*],)*
                }
            }
        }
    };
}

variants! {
    /// Every row, column and box holds each digit once.
    #[default]
    Standard "standard" [],
    /// Both long diagonals hold each digit once too.
    Diagonal "diagonal" [DIAGONAL],
    /// Irregular zones take the place of boxes.
    Jigsaw "jigsaw" [JIGSAW],
    /// Cells a chess knight's move apart differ.
    AntiKnight "antiknight" [ANTIKNIGHT],
    /// A cage's digits differ, and add up to its sum.
    Killer "killer" [KILLER],
    /// Digits rise strictly from a thermometer's bulb.
    Thermo "thermo" [THERMO],
    /// The digits on an arrow add up to its circle.
    Arrow "arrow" [ARROW],
    /// The digits at a white dot are consecutive, and at a black dot one is double the other.
    Kropki "kropki" [RATIO, DIFFERENCE],
    /// Two digits add up to 10 at an X, and to 5 at a V.
    Xv "xv" [XV],
    /// Neighbours on a line differ by at least half the side.
    Whispers "whispers" [WHISPERS],
    /// A line holds a run of digits, in any order.
    Renban "renban" [RENBAN],
    /// A line reads the same both ways.
    Palindrome "palindrome" [PALINDROME],
    /// The digits on a line lie between those at its ends.
    Between "between" [BETWEEN],
    /// The four cells round a circle hold its digits.
    Quadruple "quadruple" [QUADRUPLE],
    /// Circles hold odd digits, and squares even ones.
    OddEven "oddeven" [ODD, EVEN],
    /// A number outside the grid is the sum of the digits between the lowest and the highest.
    Sandwich "sandwich" [SANDWICH],
    /// A number outside the grid is the sum of a diagonal.
    LittleKiller "littlekiller" [LITTLE_KILLER],
    /// Four more squares hold each digit once.
    Windoku "windoku" [EXTRA_REGION],
    /// Cells a chess king's move apart differ.
    AntiKing "antiking" [ANTIKING],
    /// Side neighbours are not consecutive.
    NonConsecutive "nonconsecutive" [NONCONSECUTIVE],
    /// Two or three of the others.
    Mix "mix" [],
}

/// Variants whose marks are easy to tell apart. Those that need the most room come first.
const MIXES: [&[Variant]; 10] = {
    use Variant::*;
    [
        &[Arrow, Thermo],
        &[Arrow, Kropki],
        &[Arrow, Whispers],
        &[Whispers, Renban],
        &[Whispers, Kropki],
        &[Renban, Xv],
        &[Thermo, Sandwich],
        &[Quadruple, Thermo],
        &[Whispers, Renban, Kropki],
        &[Arrow, Renban, Xv],
    ]
};

impl Variant {
    /// The variant with this [name](Self::name), in either case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|variant| variant.name().eq_ignore_ascii_case(name))
    }

    /// The levels that can be generated at a size, easiest first. There may be none.
    pub fn levels(self, size: Size) -> &'static [Level] {
        use Level::{Easy, Expert, Extreme, Hard, Medium};
        match (self, size) {
            (Self::Standard, _) => size.levels(),
            (Self::Diagonal | Self::Jigsaw, Size::Nine) => &[Easy, Medium, Hard, Expert, Extreme],
            (_, Size::Nine) => &[Easy, Medium, Hard, Expert],
            (Self::AntiKnight | Self::AntiKing | Self::Windoku | Self::NonConsecutive, _) => &[],
            (_, Size::Six) => &[Easy, Medium],
            _ => &[],
        }
    }

    /// Its name for a player.
    pub(crate) fn title(self) -> Phrase {
        match self {
            Self::Standard => say!(standard_title),
            Self::Kropki => say!(kropki_title),
            Self::OddEven => say!(oddeven_title),
            Self::Windoku => say!(windoku_title),
            Self::Mix => say!(mix_title),
            _ => (self.kinds()[0].title)(),
        }
    }

    /// The variants that the puzzle of a seed is made of.
    pub(crate) fn ingredients(self, seed: u32) -> Vec<Self> {
        if self == Self::Mix { MIXES[seed as usize % MIXES.len()].into() } else { vec![self] }
    }

    #[cfg(feature = "page")]
    pub(crate) fn is_in_a_mix(self) -> bool {
        MIXES.iter().any(|mix| mix.contains(&self))
    }

    /// A seed, changed if need be so that its puzzle is made of the same as that of the model.
    #[cfg(feature = "page")]
    pub(crate) fn seed_like(self, seed: u32, model: u32) -> u32 {
        let count = MIXES.len() as u32;
        if self == Self::Mix { seed / 2 / count * count + model % count } else { seed }
    }

    /// The variant whose puzzles are made of these, in any order.
    #[cfg(feature = "page")]
    pub(super) fn made_of(parts: &[Self]) -> Option<Self> {
        let is_it =
            |mix: &&[Self]| mix.len() == parts.len() && mix.iter().all(|it| parts.contains(it));
        match parts {
            [] => Some(Self::Standard),
            [only] => Some(*only),
            _ => MIXES.iter().any(is_it).then_some(Self::Mix),
        }
    }

    /// What it asks of a player.
    #[cfg(feature = "page")]
    pub(crate) fn rule(self, size: Size) -> Phrase {
        let as_dealt = super::Scope { size, clues: Some(&[]) };
        match self {
            Self::Kropki => say!(kropki_rule),
            Self::Mix => say!(mix_rule),
            _ => Phrase::sentences(self.kinds().iter().map(|kind| (kind.rule)(as_dealt))),
        }
    }

    /// The variants that these sorted clues belong to. Other extra regions make no Windoku.
    #[cfg(any(test, feature = "page"))]
    pub(super) fn among(clues: &[super::Clue]) -> Vec<Self> {
        let regions = clues.iter().filter(|clue| clue.kind == &EXTRA_REGION);
        let mut found = Vec::new();
        for alike in clues.chunk_by(|a, b| a.kind == b.kind) {
            let owner = Self::ALL.into_iter().find(|it| it.kinds().contains(&alike[0].kind));
            let is_true = |it: &Self| {
                *it != Self::Windoku
                    || regions.clone().eq(&super::kinds::regions::windows(Size::Nine))
            };
            found.extend(owner.filter(is_true).filter(|it| !found.contains(it)));
        }
        found
    }
}

/// The key that a message selects on, which is the [name](Variant::name).
impl From<Variant> for Phrase {
    fn from(variant: Variant) -> Self {
        Self::verbatim(variant.name())
    }
}
