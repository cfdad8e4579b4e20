//! What a hint says first if the board can no longer be solved.

use crate::app::play;
use crate::core::{Candidate, Cell, CellSet, Game};

pub(super) enum Mistake {
    Entries(WrongEntries),
    /// A cell's answer is missing from its complete notes.
    StruckOut(Candidate),
}

pub(super) struct WrongEntries {
    pub cells: CellSet,
    /// The one that has stood longest.
    pub first: Cell,
    /// How many moves lead to the last board that had no wrong entry. That may be before an
    /// earlier mistake, which has since been put right.
    pub sound_until: usize,
    /// How many right digits going back there would take off the board.
    pub digits_lost: usize,
}

impl Mistake {
    /// Automatic candidates are always complete.
    pub fn find(game: &Game, is_automatic: bool) -> Option<Self> {
        let struck_out = || struck_answer(game, is_automatic).map(Self::StruckOut);
        wrong_entries(game).map(Self::Entries).or_else(struck_out)
    }

    pub fn cells(&self) -> CellSet {
        match self {
            Self::Entries(wrong) => wrong.cells,
            Self::StruckOut(answer) => answer.cell.into(),
        }
    }

    /// The least change that puts it right.
    pub fn remedy(&self) -> play::Msg {
        match self {
            Self::Entries(wrong) => play::Msg::Withdraw(wrong.cells),
            Self::StruckOut(answer) => play::Msg::Note(*answer),
        }
    }
}

fn wrong_entries(game: &Game) -> Option<WrongEntries> {
    let (first, sound_until) = game.first_mistake()?;
    let cells = game.wrong_cells();
    let mut then = game.clone();
    then.go_to(sound_until);
    let digits_lost = (game.grid().filled() - cells - then.grid().filled()).len();
    Some(WrongEntries { cells, first, sound_until, digits_lost })
}

fn struck_answer(game: &Game, is_automatic: bool) -> Option<Candidate> {
    let cell = game.struck_answers(is_automatic).first()?;
    Some(Candidate { cell, digit: game.puzzle().solution()[cell]? })
}
