//! What a reload should find as it was, though it is no part of a game.

use super::Record;
use crate::app::fields::Fields;
use crate::core::{Cell, CellSet};

#[derive(Default)]
pub(in crate::app) struct Desk {
    /// The name of what the keypad gives.
    pub mode: String,
    /// The wrong digits that Check has marked.
    pub marked: CellSet,
    /// The key of the game that they are in.
    pub game: String,
}

impl Desk {
    pub const KEY: &str = "desk";
}

impl Record for Desk {
    fn write(&self) -> String {
        let marked: Vec<_> = self.marked.iter().map(|cell| cell.index().to_string()).collect();
        format!("mode={}&marked={}&game={}", self.mode, marked.join(","), self.game)
    }

    fn read(fields: Fields) -> Option<Self> {
        let cell = |index: &str| Some(Cell::from_index(index.parse::<u8>().ok()?.into()));
        let marked =
            fields.get("marked")?.split_terminator(',').map(cell).collect::<Option<_>>()?;
        Some(Self { mode: fields.parse("mode")?, marked, game: fields.parse("game")? })
    }
}
