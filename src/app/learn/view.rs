use super::{Dealing, Learn, Msg, Page, Topic, contents, variants};
use crate::app::keys::Key;
use crate::app::saves::Store;
use crate::app::ui::{Control, Icon, Node, button, dialog, div, icon_button, live};
use crate::core::Technique;
use crate::words::{Phrase, say};

impl Learn {
    /// A paused game's board stays hidden, so it cannot be walked through.
    pub fn view(&self, store: &Store, is_paused: bool) -> Node {
        let contents = || contents::view(store, self.visited, !is_paused);
        let (title, page) = match &self.page {
            Page::Contents | Page::NotFound => (say!(learn), contents()),
            Page::FirstMoves(moves) => (Topic::FirstMoves.into(), moves.view()),
            Page::Study(study) => (study.subject().into(), study.view()),
            Page::Walk(walk) => (say!(walk_title), walk.view()),
            Page::Gallery => (say!(gallery_title), variants::gallery()),
            Page::Variant(variant) => (variant.title(), variants::page(*variant)),
        };
        let (label, back) = match self.variant_behind() {
            Some(topic) => (topic.into(), Msg::Open(topic)),
            None => (say!(learn_contents), Msg::Contents),
        };
        let back =
            (!self.is_at_contents()).then(|| icon_button(Icon::BACK, label, back).id("learn-back"));
        let not_found = matches!(self.page, Page::NotFound)
            .then(|| live("learn-not-found", say!(learn_not_found)));
        let further = match &self.page {
            Page::Study(study) if !study.is_asking() && self.variant_behind().is_none() => {
                Some(self.further(study.technique()))
            }
            Page::Study(_) | Page::Variant(_) => Some(div("learn-ways").child(self.report())),
            _ => None,
        };
        dialog("learn-dialog", title)
            .control(Control::Keys(|key| match key {
                Key::Board(command) => Some(Msg::Board(command).into()),
                Key::Hint => Some(Msg::Turn(1).into()),
                Key::HintBack => Some(Msg::Turn(-1).into()),
                _ => None,
            }))
            .children(back)
            .children(not_found)
            .child(page)
            .children(further)
    }

    /// The ways on from a technique's page: a whole puzzle, and its form for play without notes.
    fn further(&self, technique: Technique) -> Node {
        let is_running = matches!(self.dealing, Dealing::Running { .. });
        let direct = Topic::Technique(technique).direct_form();
        div("learn-ways")
            .child(button(say!(learn_deal), Msg::Deal).id("learn-deal").enabled(!is_running))
            .children(direct.map(|topic| button(say!(learn_direct, topic), Msg::Open(topic))))
            .child(self.report())
    }

    fn report(&self) -> Node {
        let report = match self.dealing {
            Dealing::Idle => Phrase::default(),
            Dealing::Running { .. } | Dealing::Drilling { .. } => say!(making_name),
            Dealing::Failed => say!(learn_no_puzzle),
        };
        live("learn-dealing", report).class("quiet")
    }
}
