//! Spreads the deals of a level over its techniques.
//!
//! Random 9x9 puzzles bunch: two in three Mediums end on a direct hidden pair, and nine in ten
//! Hards rate 4.0 or more. So of the puzzles at the commonest ratings, only some are kept.
//! Each variant bunches in a way of its own, so some of its deals shun its commonest technique.

use std::ops::RangeInclusive;

use crate::core::logic::{Rating, Technique};
use crate::core::{Layout, Level, Random, Size, Variant};

/// Ratings in tenths, and how many in a hundred of the puzzles with such a rating are kept.
const THINNED: [(RangeInclusive<u8>, usize); 5] = [
    (20..=20, 16), // Direct hidden pairs
    (26..=26, 75), // Pointing
    (40..=49, 11), // Skyscrapers, wings and unique rectangles
    (55..=56, 49), // WXYZ-wings
    (70..=75, 21), // Alternating inference chains
];

/// The draw that settles which ratings one attempt may keep. It is made before the attempt, so
/// that no time goes into steps too hard to be kept.
#[derive(Clone, Copy)]
pub(super) struct Lot(usize);

impl Lot {
    /// Other boards keep every rating.
    pub fn draw(layout: &Layout, random: &mut Random) -> Self {
        let is_thinned = layout.size() == Size::Nine && layout.is_standard();
        Self(if is_thinned { random.below(100) } else { 0 })
    }

    pub fn keeps(self, rating: Rating) -> bool {
        THINNED.iter().all(|(tenths, kept)| self.0 < *kept || !tenths.contains(&rating.tenths()))
    }

    /// The highest rating up to a level's that would be kept.
    pub fn ceiling(self, level: Level) -> Rating {
        let top = Rating::top_of(level);
        let mut ratings = (0..=top.tenths()).rev().map(Rating::from_tenths);
        ratings.find(|&rating| self.keeps(rating)).unwrap_or(top)
    }
}

/// The technique, if any, that may not be the hardest of one deal.
pub(super) fn shunned(
    variant: Variant,
    size: Size,
    level: Level,
    random: &mut Random,
) -> Option<Technique> {
    use {Level::*, Technique::*, Variant::*};
    let (commonest, percent) = match (level, variant) {
        (_, Standard) => return None,
        (Medium, Killer) if size == Size::Six => (RuleOf45, 40),
        (Medium, Xv) if size == Size::Six => (MissingPartner, 40),
        (Medium, OddEven) => (DirectHiddenPair, 12),
        (Medium, Diagonal | Jigsaw) => (CommonPeer, 45),
        (Medium, AntiKnight | AntiKing) => (CommonPeer, 60),
        (Medium, Killer) => (CageCombinations, 58),
        (Medium, Thermo) => (ThermometerSqueeze, 60),
        (Medium, Kropki | Xv) => (MissingPartner, 58),
        (Medium, Whispers | Palindrome | NonConsecutive) => (MissingPartner, 45),
        (Medium, Renban) => (NeededDigit, 35),
        (Medium, Between) => (ClueCombinations, 48),
        (Medium | Hard, Sandwich) => (ClueCombinations, 58),
        (Hard, Diagonal) => (GroupedTurbotFish, 35),
        (Hard, Jigsaw) => (LawOfLeftovers, 25),
        (Hard, Killer) => (InniesAndOuties, 48),
        (Hard, Xv | LittleKiller) => (InniesAndOuties, 40),
        (Expert, _) => (AlternatingChain, 55),
        _ => return None,
    };
    (random.below(100) < percent).then_some(commonest)
}
