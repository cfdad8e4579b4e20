mod audit;
mod audit_parts;
pub(crate) mod audit_rules;
mod checker;
pub(crate) mod clues;
mod collections;
#[cfg(feature = "page")]
mod routes;
mod soundness;
mod techniques;
mod variants;
mod what_if;

use super::{Candidates, Step, next_step};

/// Each step from a position until logic runs out, with the position that it starts from.
pub(crate) fn walk(mut candidates: Candidates) -> impl Iterator<Item = (Candidates, Step)> {
    std::iter::from_fn(move || {
        let (before, step) = (candidates.clone(), next_step(&candidates)?);
        candidates.apply(&step);
        Some((before, step))
    })
}
