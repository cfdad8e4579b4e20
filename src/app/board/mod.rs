//! Draws every board: in play, in a dialog, and as a figure on paper.

mod arrows;
mod cell;
mod figure;
mod frame;
mod marking;
mod pieces;
mod ruling;
mod scene;
mod selection;
mod setting;
mod slots;
mod tints;

pub(super) use figure::figure;
pub(super) use frame::Names;
pub(super) use marking::Sums;
pub(super) use pieces::legend;
pub(super) use scene::Scene;
pub(super) use selection::Selection;

pub(crate) use super::command::{BoardCommand, Motion};
