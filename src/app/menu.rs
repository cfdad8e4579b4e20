//! The ways into the dialogs: the header's buttons, and the menu.

use super::message::Dialog;
use super::ui::{Icon, Node, bare_button, button, dialog, div, icon_button, text};
use super::{Msg, hint, play};
use crate::words::{Phrase, say};

/// What the menu needs to know of the game.
pub(super) struct Menu {
    pub is_paused: bool,
    pub is_starter: bool,
    pub is_expert: bool,
    pub has_bookmark: bool,
}

/// The end of the header. Where there is no room for the first few, they are in the menu.
pub(super) fn buttons() -> [Node; 2] {
    let links = [(say!(daily), Dialog::Daily), (say!(learn), Dialog::Learn)];
    let links =
        links.into_iter().chain(exchange()).map(|(label, dialog)| button(label, Msg::Show(dialog)));
    let menu = icon_button(Icon::MENU, say!(menu), Msg::Show(Dialog::Menu));
    [div("wide-only").children(links), menu.id("menu").attr("aria-haspopup", "dialog")]
}

impl Menu {
    pub fn view(&self) -> Node {
        let act = |label, msg: play::Msg| button(label, Msg::CloseAnd(Box::new(msg.into())));
        let is_playing = !self.is_paused;
        let why_not = button(say!(why_not), Msg::CloseAnd(Box::new(hint::Msg::WhyNot.into())));
        let game = div("group")
            .child(act(say!(fill_notes), play::Msg::FillNotes).id("fill-notes").enabled(is_playing))
            .children((!self.is_starter).then(|| why_not.enabled(is_playing)))
            .children(
                self.is_expert.then(|| {
                    act(say!(bookmark_set_it), play::Msg::SetBookmark).enabled(is_playing)
                }),
            )
            .children(self.has_bookmark.then(|| {
                act(say!(bookmark_return), play::Msg::ReturnToBookmark).enabled(is_playing)
            }))
            .child(act(say!(restart), play::Msg::Restart).id("restart").enabled(is_playing));
        let own = [
            (say!(library_title), Dialog::Library),
            (say!(statistics_title), Dialog::Statistics),
            (say!(settings_title), Dialog::Settings),
        ];
        let cards = div("cards narrow-only")
            .child(card(Icon::CALENDAR, say!(daily), Dialog::Daily))
            .child(card(Icon::BOOK, say!(learn), Dialog::Learn));
        dialog("menu-dialog", say!(menu))
            .child(cards)
            .child(game)
            .child(div("group").children(own.map(row)))
            .child(div("group narrow-only").children(exchange().map(row)))
    }
}

fn exchange() -> [(Phrase, Dialog); 3] {
    [
        (say!(menu_import), Dialog::Import),
        (say!(menu_share), Dialog::Share),
        (say!(menu_print), Dialog::Print),
    ]
}

fn card(icon: Icon, label: Phrase, dialog: Dialog) -> Node {
    bare_button(Msg::Show(dialog)).child(icon.view()).child(text("strong", label))
}

fn row((label, dialog): (Phrase, Dialog)) -> Node {
    bare_button(Msg::Show(dialog)).child(text("span", label)).child(Icon::NEXT.view())
}
