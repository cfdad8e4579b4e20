//! Everything that is kept between visits. `docs/saves.md` gives the format.

mod absorbing;
mod attendance;
pub(super) mod backup;
mod change;
mod desk;
pub(super) mod exchange;
pub(super) mod game;
mod games;
mod hearing;
mod kinds;
mod learned;
pub(super) mod moves;
mod presentations;
mod profile;
pub(super) mod proof;
mod record;
mod skills;
mod store;
pub(super) mod wins;

pub(super) use attendance::Attendance;
pub(crate) use change::{Change, Missed, StorageError};
pub(super) use desk::Desk;
pub(super) use learned::Learned;
pub(super) use presentations::Presented;
pub(super) use profile::{Bookmark, Settings, Theme};
pub(super) use proof::{Doubt, Proof};
pub(super) use record::{Record, SaveError};
pub(super) use skills::Skill;
pub(super) use store::{News, Store};

/// Chromium shares one storage among all local files.
pub(crate) const KEY_PREFIX: &str = "sudoku-wasm:";
