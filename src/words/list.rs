//! Lists, which keep their items until a message says how they are joined.

use super::phrase::Joint;
use super::{Phrase, say};

impl Phrase {
    /// Whole sentences, one after another.
    pub fn sentences(sentences: impl IntoIterator<Item = Self>) -> Self {
        Self::join(sentences.into_iter().collect(), |first, second| say!(sentences, first, second))
    }

    /// Puts items together two at a time, by halves so that a long list does not nest deeply.
    pub fn join(mut items: Vec<Self>, pair: fn(Self, Self) -> Self) -> Self {
        if items.len() < 2 {
            return items.pop().unwrap_or_default();
        }
        let second_half = items.split_off(items.len() / 2);
        pair(Self::join(items, pair), Self::join(second_half, pair))
    }

    /// As in `2, 5 and 7`.
    pub fn and<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        list(Joint::And, items.into_iter().map(Into::into).collect())
    }

    /// As in `2, 5 or 7`.
    pub fn or<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        list(Joint::Or, items.into_iter().map(Into::into).collect())
    }

    /// Anything but a list is its own one item.
    pub(super) fn items(&self) -> &[Self] {
        match self {
            Self::List(_, items) => items,
            other => std::slice::from_ref(other),
        }
    }
}

fn list(joint: Joint, mut items: Vec<Phrase>) -> Phrase {
    if items.len() < 2 { items.pop().unwrap_or_default() } else { Phrase::List(joint, items) }
}

/// The list as a language joins it unless a message asks otherwise.
pub(super) fn usual(joint: Joint, items: &[Phrase]) -> Phrase {
    let Some((last, others)) = items.split_last() else { return Phrase::default() };
    let (others, last) = (list(Joint::Comma, others.to_vec()), last.clone());
    match joint {
        Joint::And => say!(list_and, others, last),
        Joint::Or => say!(list_or, others, last),
        Joint::Comma => Phrase::join(items.to_vec(), |others, next| say!(list_comma, others, next)),
    }
}
