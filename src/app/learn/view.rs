use super::{Learn, Msg, Page, Topic, contents};
use crate::app::keys::Key;
use crate::app::saves::{Learned, Record, Store};
use crate::app::ui::{Control, Icon, Node, dialog, icon_button, live};
use crate::words::say;

impl Learn {
    /// A paused game's board stays hidden, so it cannot be walked through.
    pub fn view(&self, store: &Store, is_paused: bool) -> Node {
        let contents = || {
            let learned = store.get(Learned::KEY).and_then(|text| Learned::decode(text).ok());
            contents::view(&learned.unwrap_or_default(), !is_paused)
        };
        let (title, page) = match &self.page {
            Page::Contents | Page::NotFound => (say!(learn), contents()),
            Page::FirstMoves(moves) => (Topic::FirstMoves.into(), moves.view()),
            Page::Study(study) => (study.technique().into(), study.view()),
            Page::Walk(walk) => (say!(walk_title), walk.view()),
        };
        let back = (!self.is_at_contents())
            .then(|| icon_button(Icon::BACK, say!(learn_contents), Msg::Contents).id("learn-back"));
        let not_found = matches!(self.page, Page::NotFound)
            .then(|| live("learn-not-found", say!(learn_not_found)));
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
    }
}
