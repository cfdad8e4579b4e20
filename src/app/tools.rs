//! The row of tools, from Undo to Hint.

use super::board::BoardCommand;
use super::hint::{self, Hint};
use super::play::{Mode, Msg, Play};
use super::saves::Settings;
use super::settings;
use super::ui::{Icon, Node, node, tool};
use crate::words::say;

const PAIRS: Icon = Icon("M4 4h16v16H4zM8.5 7.5v3M15.5 13.5v3");

#[derive(PartialEq)]
struct Tools {
    is_playing: bool,
    can_undo: bool,
    can_redo: bool,
    is_noting: bool,
    /// With the expert tools, whose modes stand in for Notes, whether pairs are lit.
    lights_pairs: Option<bool>,
    is_solved: bool,
    is_hint_offering: bool,
}

pub(super) fn view(play: &Play, hint: &Hint, settings: Settings) -> Node {
    let game = &play.session().game;
    let tools = Tools {
        is_playing: !play.is_paused(),
        can_undo: game.played() > 0,
        can_redo: game.played() < game.history().len(),
        is_noting: play.mode() == Mode::Notes,
        lights_pairs: settings.expert.then_some(settings.pairs),
        is_solved: game.grid().is_solved(),
        is_hint_offering: hint.is_offering(),
    };
    node("div").id("tools").planned(tools, Tools::fill)
}

impl Tools {
    fn fill(&self, tools: Node) -> Node {
        let &Self { is_playing, can_undo, can_redo, is_solved, is_hint_offering, .. } = self;
        let switch = match self.lights_pairs {
            Some(is_on) => tool("pairs", PAIRS, say!(pairs), settings::Msg::Pairs(!is_on))
                .worded("title", say!(pairs_about)),
            None => tool("notes", Icon::NOTES, say!(notes), Msg::ToggleNotes),
        };
        tools.children([
            tool("undo", Icon::UNDO, say!(undo), Msg::Undo).enabled(is_playing && can_undo),
            tool("redo", Icon::REDO, say!(redo), Msg::Redo).enabled(is_playing && can_redo),
            tool("erase", Icon::ERASE, say!(erase), Msg::Board(BoardCommand::Erase))
                .enabled(is_playing),
            switch.shown("aria-pressed", &self.lights_pairs.unwrap_or(self.is_noting)),
            tool("check", Icon::CHECK, say!(check), Msg::Check).enabled(is_playing && !is_solved),
            tool("hint", Icon::HINT, say!(hint), hint::Msg::Advance)
                .flag("data-once", is_hint_offering)
                .enabled(is_playing && !is_solved),
        ])
    }
}
