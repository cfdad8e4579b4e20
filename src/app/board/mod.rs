//! Draws every board: in play, in a dialog, and as a figure on paper.

mod arrows;
mod cages;
mod cell;
mod decorations;
mod design;
mod figure;
mod frame;
mod labels;
mod marking;
mod outside;
mod ruling;
mod scene;
mod selection;
mod setting;
mod slots;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
mod tints;
mod wash;

pub(super) use figure::figure;
pub(super) use frame::Names;
pub(super) use labels::{Sums, about_letters, legend};
pub(super) use scene::Scene;
pub(super) use selection::Selection;

pub(crate) use super::command::{BoardCommand, Motion};
