//! Positions in which to practise a technique, and the checking of a learner's answer.

mod bank;
mod disguise;
mod exercise;
mod misses;
mod setter;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

pub(crate) use exercise::Exercise;
pub(crate) use setter::Setter;
