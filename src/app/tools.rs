//! The row of tools, from Undo to Hint.

use super::board::BoardCommand;
use super::hint::{self, Hint};
use super::play::{Mode, Msg, Play};
use super::ui::{Icon, Node, node, tool};
use crate::words::say;

#[derive(PartialEq)]
struct Tools {
    is_playing: bool,
    can_undo: bool,
    can_redo: bool,
    /// None with the expert tools, whose modes stand in for Notes.
    is_noting: Option<bool>,
    is_solved: bool,
    is_hint_offering: bool,
}

pub(super) fn view(play: &Play, hint: &Hint, is_expert: bool) -> Node {
    let game = &play.session().game;
    let tools = Tools {
        is_playing: !play.is_paused(),
        can_undo: game.played() > 0,
        can_redo: game.played() < game.history().len(),
        is_noting: (!is_expert).then(|| play.mode() == Mode::Notes),
        is_solved: game.grid().is_solved(),
        is_hint_offering: hint.is_offering(),
    };
    node("div").id("tools").planned(tools, Tools::fill)
}

impl Tools {
    fn fill(&self, tools: Node) -> Node {
        let &Self { is_playing, can_undo, can_redo, is_noting, is_solved, is_hint_offering } = self;
        let notes = tool("notes", Icon::NOTES, say!(notes), Msg::ToggleNotes);
        let notes = is_noting.map(|is_on| notes.shown("aria-pressed", &is_on));
        tools
            .children([
                tool("undo", Icon::UNDO, say!(undo), Msg::Undo).enabled(is_playing && can_undo),
                tool("redo", Icon::REDO, say!(redo), Msg::Redo).enabled(is_playing && can_redo),
                tool("erase", Icon::ERASE, say!(erase), Msg::Board(BoardCommand::Erase))
                    .enabled(is_playing),
            ])
            .children(notes)
            .children([
                tool("check", Icon::CHECK, say!(check), Msg::Check)
                    .enabled(is_playing && !is_solved),
                tool("hint", Icon::HINT, say!(hint), hint::Msg::Advance)
                    .flag("data-once", is_hint_offering)
                    .enabled(is_playing && !is_solved),
            ])
    }
}
