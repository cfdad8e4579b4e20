//! The envelope around every saved value: a version in front, and an end mark behind.

use crate::app::fields::Fields;
use crate::words::{Phrase, say};

const END: &str = "&end";

/// Why a save cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum SaveError {
    Truncated,
    Shape,
    Rules,
    /// Its givens could not be shown to have just one solution.
    NoPuzzle,
    /// Not yet: a worker has to prove its puzzle first.
    Pending,
}

impl SaveError {
    /// Says that this is why the first of `count` saves was set aside.
    pub fn explain(self, count: usize) -> Phrase {
        match self {
            Self::Truncated => say!(save_truncated, count),
            Self::Shape => say!(save_damaged, count),
            Self::Rules => say!(save_breaks_rules, count),
            Self::NoPuzzle | Self::Pending => say!(save_no_puzzle, count),
        }
    }
}

/// A kind of value in storage. Each also has a row in `kinds.rs`.
pub(in crate::app) trait Record: Sized {
    /// The version that [`Self::write`] writes. [`Self::read`] takes every one up to it.
    const VERSION: u32 = 1;

    fn write(&self) -> String;

    fn read(fields: Fields) -> Option<Self>;

    /// One record with all that two copies hold, if they can be put together.
    fn merge(self, _other: Self) -> Option<Self> {
        None
    }

    fn encode(&self) -> String {
        format!("v={}&{}{END}", Self::VERSION, self.write())
    }

    fn decode(text: &str) -> Result<Self, SaveError> {
        Self::read(open(text, Self::VERSION)?).ok_or(SaveError::Shape)
    }
}

pub(super) fn version(text: &str) -> Option<u32> {
    text.split('&').next()?.strip_prefix("v=")?.parse().ok()
}

fn open(text: &str, latest: u32) -> Result<Fields<'_>, SaveError> {
    version(text).filter(|version| (1..=latest).contains(version)).ok_or(SaveError::Shape)?;
    text.strip_suffix(END).map(Fields).ok_or(SaveError::Truncated)
}

/// Reads a field that may be empty. The outer `None` means that it is missing or malformed.
pub(in crate::app) fn optional<T>(
    field: Option<&str>,
    read: fn(&str) -> Option<T>,
) -> Option<Option<T>> {
    match field? {
        "" => Some(None),
        text => read(text).map(Some),
    }
}

/// FNV-1a. Saves hold these, and the standard library's hash may change between releases.
pub(in crate::app) fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xCBF2_9CE4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
    })
}
