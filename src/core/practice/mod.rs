//! Positions in which to practise a technique, and the checking of a learner's answer.

mod bank;
mod disguise;
mod drill;
mod exercise;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod idea_tests;
mod misses;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
mod whole;

pub(crate) use drill::{Drill, Found, Search};
pub(crate) use exercise::Exercise;
pub(crate) use whole::puzzle_needing;
