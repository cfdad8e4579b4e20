//! The names of the techniques, and the scale that rates them.

use std::fmt;

use borsh::{BorshDeserialize, BorshSerialize};

use crate::core::Level;
use crate::words::{Phrase, say};

/// How hard a step is, on Sudoku Explainer's scale, in tenths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, BorshSerialize, BorshDeserialize)]
pub(crate) struct Rating(u8);

impl Rating {
    pub const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    pub fn tenths(self) -> u8 {
        self.0
    }

    pub(super) fn plus(self, tenths: u8) -> Self {
        Self(self.0 + tenths)
    }

    /// The tenths that a chain of so many nodes adds: one for each of 4, 6, 8, 12, 16, 24, ... that
    /// the count less two exceeds.
    pub(super) fn for_length(nodes: usize) -> u8 {
        let marks = (1..16).flat_map(|doublings| [2 << doublings, 3 << doublings]);
        marks.take_while(|mark| nodes > mark + 2).count() as u8
    }

    /// The highest rating that a puzzle of the level can have.
    pub fn top_of(level: Level) -> Self {
        Self(match level {
            Level::Starter => 12,
            Level::Classic | Level::Easy => 15,
            Level::Medium => 29,
            Level::Hard => 49,
            Level::Expert => 75,
            Level::Extreme => u8::MAX,
        })
    }

    pub fn level(self) -> Level {
        let mut grades = [Level::Easy, Level::Medium, Level::Hard, Level::Expert].into_iter();
        grades.find(|&level| self <= Self::top_of(level)).unwrap_or(Level::Extreme)
    }
}

/// Writes the rating as in `2.3`.
impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

impl From<Rating> for f64 {
    fn from(rating: Rating) -> Self {
        Self::from(rating.0) / 10.0
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl From<Technique> for Phrase {
    fn from(technique: Technique) -> Self {
        say!(technique_name, technique = Self::verbatim(technique.id()))
    }
}

macro_rules! techniques {
    ($($technique:ident $tenths:literal $id:literal $name:literal,)*) => {
        /// A way to reason, as players name it. It displays as its name.
        ///
        /// ```
        /// use sudoku_wasm::core::Technique;
        ///
        /// assert_eq!(Technique::NakedPair.name(), "Naked pair");
        /// assert_eq!(Technique::NakedPair.id(), "naked-pair");
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(BorshSerialize, BorshDeserialize)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $name] $technique,)*
        }

        impl Technique {
            /// Easiest first.
            pub(crate) const ALL: &[Self] = &[$(Self::$technique,)*];

            /// Its name in lower case, with hyphens for spaces. It stays the same in every release.
            ///
            /// ```
            /// # use sudoku_wasm::core::Technique;
            /// assert_eq!(Technique::XWing.id(), "x-wing");
            /// ```
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$technique => $id,)*
                }
            }

            /// Its name in English.
            ///
            /// ```
            /// # use sudoku_wasm::core::Technique;
            /// assert_eq!(Technique::SueDeCoq.name(), "Sue de Coq");
            /// ```
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$technique => $name,)*
                }
            }

            /// The rating of its simplest form.
            pub(crate) fn rating(self) -> Rating {
                match self {
                    $(Self::$technique => Rating($tenths),)*
                }
            }
        }
    };
}

techniques! {
    LastCell 10 "last-cell" "Last cell",
    CageRemainder 11 "cage-remainder" "Cage remainder",
    HiddenSingle 12 "hidden-single" "Hidden single",
    ThermometerRange 13 "thermometer-range" "Thermometer range",
    ClueLimits 13 "clue-limits" "Clue limits",
    UniqueSum 14 "unique-sum" "Unique sum",
    DirectPointing 17 "direct-pointing" "Direct pointing",
    RuleOf45 18 "rule-of-45" "Rule of 45",
    DirectClaiming 19 "direct-claiming" "Direct claiming",
    DirectHiddenPair 20 "direct-hidden-pair" "Direct hidden pair",
    CageCombinations 21 "cage-combinations" "Cage combinations",
    ThermometerSqueeze 22 "thermometer-squeeze" "Thermometer squeeze",
    MissingPartner 22 "missing-partner" "Missing partner",
    SumBounds 22 "sum-bounds" "Sum bounds",
    NakedSingle 23 "naked-single" "Naked single",
    ClueCombinations 24 "clue-combinations" "Clue combinations",
    DirectHiddenTriple 25 "direct-hidden-triple" "Direct hidden triple",
    Pointing 26 "pointing" "Pointing",
    NeededDigit 27 "needed-digit" "Needed digit",
    Claiming 28 "claiming" "Claiming",
    CommonPeer 29 "common-peer" "Common peer",
    NakedPair 30 "naked-pair" "Naked pair",
    InniesAndOuties 31 "innies-and-outies" "Innies and outies",
    XWing 32 "x-wing" "X-wing",
    HiddenPair 34 "hidden-pair" "Hidden pair",
    LawOfLeftovers 35 "law-of-leftovers" "Law of leftovers",
    NakedTriple 36 "naked-triple" "Naked triple",
    BlockedCombination 37 "blocked-combination" "Blocked combination",
    Swordfish 38 "swordfish" "Swordfish",
    HiddenTriple 40 "hidden-triple" "Hidden triple",
    Skyscraper 40 "skyscraper" "Skyscraper",
    TwoStringKite 41 "two-string-kite" "Two-string kite",
    TurbotFish 41 "turbot-fish" "Turbot fish",
    XyWing 42 "xy-wing" "XY-wing",
    GroupedTurbotFish 43 "grouped-turbot-fish" "Grouped turbot fish",
    EmptyRectangle 43 "empty-rectangle" "Empty rectangle",
    XyzWing 44 "xyz-wing" "XYZ-wing",
    UniqueRectangle 45 "unique-rectangle" "Unique rectangle",
    UniqueLoop 46 "unique-loop" "Unique loop",
    NakedQuad 50 "naked-quad" "Naked quad",
    Jellyfish 52 "jellyfish" "Jellyfish",
    HiddenQuad 54 "hidden-quad" "Hidden quad",
    ThreeStrongLinks 54 "three-strong-links" "Three strong links",
    WxyzWing 55 "wxyz-wing" "WXYZ-wing",
    Bug 56 "bivalue-universal-grave" "Bivalue universal grave",
    LargeWing 62 "large-wing" "Large wing",
    XCycle 65 "x-cycle" "X-cycle",
    XyCycle 65 "xy-cycle" "XY-cycle",
    XChain 66 "x-chain" "X-chain",
    XyChain 70 "xy-chain" "XY-chain",
    AlternatingCycle 70 "alternating-inference-cycle" "Alternating inference cycle",
    AlternatingChain 70 "alternating-inference-chain" "Alternating inference chain",
    SueDeCoq 76 "sue-de-coq" "Sue de Coq",
    AlignedPairExclusion 76 "aligned-pair-exclusion" "Aligned pair exclusion",
    AlsXz 76 "als-xz" "ALS-XZ",
    Nishio 76 "nishio" "Nishio",
    CellForcingChain 80 "cell-forcing-chain" "Cell forcing chain",
    HouseForcingChain 80 "house-forcing-chain" "House forcing chain",
    DynamicForcingChain 85 "dynamic-forcing-chain" "Dynamic forcing chain",
    DynamicForcingChainPlus 90 "dynamic-forcing-chain-with-patterns" "Dynamic forcing chain with patterns",
    WhatIf 95 "what-if" "What if",
}

/// A set of techniques, which iterates from the easiest.
#[cfg(feature = "page")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Techniques(u128);

#[cfg(feature = "page")]
impl Techniques {
    pub fn contains(self, technique: Technique) -> bool {
        self.0 >> technique as u32 & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Technique> {
        Technique::ALL.iter().copied().filter(move |&technique| self.contains(technique))
    }

    pub fn hardest(self) -> Option<Technique> {
        self.iter().last()
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[cfg(feature = "page")]
impl FromIterator<Technique> for Techniques {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        Self(techniques.into_iter().fold(0, |bits, technique| bits | 1 << technique as u32))
    }
}

#[cfg(feature = "page")]
impl Technique {
    /// The technique that this is a form of, for play without notes, or else itself.
    pub(crate) fn parent(self) -> Self {
        match self {
            Self::DirectPointing => Self::Pointing,
            Self::DirectClaiming => Self::Claiming,
            Self::DirectHiddenPair => Self::HiddenPair,
            Self::DirectHiddenTriple => Self::HiddenTriple,
            _ => self,
        }
    }
}
