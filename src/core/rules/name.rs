//! What labels and statistics call a puzzle's rules.

use super::{Kind, Variant};
use crate::words::Phrase;

/// The name of a variant, or of a kind that makes none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RuleName(&'static str);

impl RuleName {
    pub fn known(name: &str) -> Option<Self> {
        let variant = Variant::from_name(name).map(Variant::name);
        variant.or_else(|| Some(Kind::named(name)?.name)).map(Self)
    }

    /// Standard Sudoku goes without.
    pub fn of(variant: Variant) -> Option<Self> {
        (variant != Variant::Standard).then(|| Self(variant.name()))
    }

    pub(super) fn of_kind(kind: &Kind) -> Self {
        Self(kind.name)
    }

    pub fn id(self) -> &'static str {
        self.0
    }

    pub fn title(self) -> Phrase {
        let of_kind = || Kind::named(self.0).map(|kind| (kind.title)());
        Variant::from_name(self.0).map(Variant::title).or_else(of_kind).unwrap_or_default()
    }
}
