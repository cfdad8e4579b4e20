//! The pages of Learn that the player has got right.

use std::collections::BTreeSet;

use super::Record;
use crate::app::fields::Fields;

/// Their ids, in order so that two tabs agree. One that this release does not know is kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::app) struct Learned(BTreeSet<String>);

impl Learned {
    pub const KEY: &str = "learned";

    pub fn has(&self, id: &str) -> bool {
        self.0.contains(id)
    }

    pub fn with(mut self, id: &str) -> Self {
        self.0.insert(id.to_owned());
        self
    }
}

impl Record for Learned {
    fn write(&self) -> String {
        format!("pages={}", Vec::from_iter(self.0.iter().map(String::as_str)).join(","))
    }

    fn read(fields: Fields) -> Option<Self> {
        Some(Self(fields.get("pages")?.split_terminator(',').map(str::to_owned).collect()))
    }

    fn merge(self, other: Self) -> Option<Self> {
        Some(other.0.iter().fold(self, |all, id| all.with(id)))
    }
}
