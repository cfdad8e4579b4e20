//! Something to say, in no language yet.

use std::fmt::Display;

/// A message with its arguments, or one of those arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Phrase {
    /// A message's place in a catalogue, and its arguments in the order of their names.
    Message(u16, Vec<Phrase>),
    /// Two or more items.
    List(Joint, Vec<Phrase>),
    /// A count or an index. A message can select on it, exactly or by plural category.
    Number(usize),
    /// Values of a board's cells, which a catalogue may show as [`SHAPES`].
    Values(String),
    Verbatim(String),
}

/// What may stand in for the values from 1 up.
pub(crate) const SHAPES: [char; 6] = ['●', '▲', '■', '★', '✚', '◆'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Joint {
    And,
    Or,
    Comma,
}

impl Phrase {
    pub(super) fn message<const N: usize>(id: u16, arguments: [Self; N]) -> Self {
        Self::Message(id, arguments.into())
    }

    /// Text that is the same in every language: a digit, a time, what a player typed, or a key for
    /// a message to select on.
    pub fn verbatim(text: impl Display) -> Self {
        Self::Verbatim(text.to_string())
    }
}

/// Says nothing.
impl Default for Phrase {
    fn default() -> Self {
        Self::Verbatim(String::new())
    }
}

impl From<usize> for Phrase {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

impl From<u32> for Phrase {
    fn from(number: u32) -> Self {
        Self::Number(number as usize)
    }
}

/// The key `true` or `false`.
impl From<bool> for Phrase {
    fn from(flag: bool) -> Self {
        Self::verbatim(flag)
    }
}
