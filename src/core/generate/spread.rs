//! Spreads the deals of a level over its techniques.
//!
//! Random 9x9 puzzles bunch: two in three Mediums end on a direct hidden pair, and nine in ten
//! Hards rate 4.0 or more. So of the puzzles at the commonest ratings, only some are kept.
//! Each variant bunches in a way of its own, which a deal finds out for itself: see [`Taste`].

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

/// How many in a hundred of a variant's deals turn down their first puzzle.
const TURNED_DOWN: usize = 55;

/// What one deal of a variant asks of its hardest step.
///
/// Half of the deals take their first puzzle. The others turn it down, and go on to one whose
/// hardest technique is another. So if a share `p` of first puzzles end on some technique, at most
/// `p / 2 + (1 - p) / 2` of the deals do: a half, whatever `p` is. A few more than half turn it
/// down, to make up for those that run out of patience.
#[derive(Clone, Copy)]
pub(super) enum Taste {
    Any,
    NotTheFirst,
    Not(Technique, Rating),
}

impl Taste {
    pub fn draw(variant: Variant, level: Level, random: &mut Random) -> Self {
        let is_spread = variant != Variant::Standard && is_rated(level);
        if is_spread && random.below(100) < TURNED_DOWN { Self::NotTheFirst } else { Self::Any }
    }

    /// Whether the deal takes a puzzle with this hardest step.
    pub fn takes(&mut self, technique: Technique, rating: Rating) -> bool {
        match *self {
            Self::Any => true,
            Self::NotTheFirst => {
                // Most of a technique's steps are rated a little above its simplest.
                let is_alike = technique.rating().level() == rating.level();
                *self = Self::Not(technique, if is_alike { technique.rating() } else { rating });
                false
            }
            Self::Not(shunned, _) => technique != shunned,
        }
    }

    /// Some attempts stay under a shunned technique, and the others try to get above it, as the
    /// level has room on either side.
    pub fn ceiling(self, level: Level, random: &mut Random) -> Option<Rating> {
        let Self::Not(_, rating) = self else { return None };
        let easier =
            [Level::Easy, Level::Medium, Level::Hard].into_iter().rfind(|&it| it < level)?;
        let [floor, top] = [easier, level].map(|it| usize::from(Rating::top_of(it).tenths()));
        let under = rating.tenths() - 1;
        (floor + random.below(top - floor) < under.into()).then_some(Rating::from_tenths(under))
    }
}

/// Easy has too few techniques to spread over, and Extreme is nearly all forcing chains.
pub(super) fn is_rated(level: Level) -> bool {
    (Level::Medium..=Level::Expert).contains(&level)
}
