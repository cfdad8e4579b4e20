//! A game, with everything about it that is not a move.

mod clashes;
mod copy;
mod lineage;
mod meeting;

pub(super) use copy::{Details, Session};
pub(super) use lineage::{Lineage, Writer};
pub(super) use meeting::{Meeting, meet};
