//! What kind of puzzle to make.

use crate::app::jobs::Generate;
use crate::app::ui::labels;
use crate::core::rules::RuleName;
use crate::core::{GenerateError, Level, Puzzle, Size, Variant, generate_variant};
use crate::words::Phrase;

/// A variant, one of the sizes that it offers, and one of the levels that it offers there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub variant: Variant,
    pub size: Size,
    pub level: Level,
}

impl Default for Choice {
    fn default() -> Self {
        Self { variant: Variant::Standard, size: Size::Nine, level: Level::Easy }
    }
}

impl Choice {
    /// The nearest that is offered. Every variant has a 9x9, and every size an Easy level.
    pub fn nearest(variant: Variant, size: Size, wanted: Level) -> Self {
        let size = if variant.levels(size).is_empty() { Size::Nine } else { size };
        let is_near = |level: &&Level| **level == wanted || (Level::Easy..wanted).contains(level);
        let level = variant.levels(size).iter().rfind(is_near).copied().unwrap_or(Level::Easy);
        Self { variant, size, level }
    }

    pub fn exactly(variant: Variant, size: Size, level: Level) -> Result<Self, GenerateError> {
        GenerateError::check(variant, size, level).map(|()| Self { variant, size, level })
    }

    pub fn sizes(self) -> impl Iterator<Item = Size> {
        Size::ALL.into_iter().filter(move |&size| !self.variant.levels(size).is_empty())
    }

    pub fn levels(self) -> &'static [Level] {
        self.variant.levels(self.size)
    }

    /// Whether making a puzzle takes less than a frame.
    pub fn is_instant(self) -> bool {
        self.level <= Level::Easy
            && !matches!(self.variant, Variant::Sandwich | Variant::NonConsecutive | Variant::Mix)
    }

    /// Whether it takes so little time that waiting is better than a flash of another game.
    pub fn is_quick(self) -> bool {
        let is_slow = match self.variant {
            Variant::Standard | Variant::Diagonal | Variant::Jigsaw => false,
            Variant::Sandwich => self.level >= Level::Hard,
            _ => self.level == Level::Expert,
        };
        self.is_instant() || self.size.side() <= 9 && !is_slow
    }

    pub fn generate(self, seed: u32) -> Result<Puzzle, GenerateError> {
        generate_variant(self.variant, self.size, self.level, seed)
    }

    pub fn job(self, seed: u32) -> Generate {
        Generate::new(self.variant, self.size, self.level, seed)
    }

    pub fn label(self) -> Phrase {
        labels::with_rules(RuleName::of(self.variant), labels::puzzle(self.size, Some(self.level)))
    }
}
