use super::About;
use crate::app::Msg;
use crate::app::message::Dialog;
use crate::app::ui::{Node, button, div, node, text};
use crate::core::Layout;
use crate::core::presentation::Presentation;
use crate::words::{Phrase, say};

impl About {
    /// Beside the board. A small screen shows only the button, which opens the rest.
    pub fn view(&self, layout: &Layout) -> Node {
        let shown = &*self.presentation;
        let name = credit(shown).unwrap_or(say!(about_title));
        node("div")
            .id("about")
            .visible(self.has_words(layout))
            .child(button(name, Msg::Show(Dialog::Rules)).class("link").attr("dir", "auto"))
            .child(words(shown, layout).attr("tabindex", "0").attr("role", "note"))
    }

    /// What comes before the rules that we enforce, in the list of all rules.
    pub fn preface(&self, layout: &Layout) -> Vec<Node> {
        if !self.has_words(layout) {
            return Vec::new();
        }
        let credit = credit(&self.presentation).map(|credit| text("h3", credit));
        let known = layout.rules().kinds().next().map(|_| text("h3", say!(about_known_rules)));
        credit.into_iter().chain([words(&self.presentation, layout)]).chain(known).collect()
    }

    pub fn has_words(&self, layout: &Layout) -> bool {
        let Presentation { title, author, rules, had_fog, .. } = &*self.presentation;
        [title, author, rules].iter().any(|it| !it.is_empty()) || *had_fog || layout.is_as_drawn()
    }
}

/// As in `Clipped, by Ann`, if the setter gave either name.
pub(in crate::app) fn credit(shown: &Presentation) -> Option<Phrase> {
    let [title, author] = [&shown.title, &shown.author].map(Phrase::verbatim);
    match (shown.title.is_empty(), shown.author.is_empty()) {
        (false, false) => Some(say!(about_credit, title, author)),
        (false, true) => Some(title),
        (true, false) => Some(say!(about_author, author)),
        (true, true) => None,
    }
}

pub(in crate::app) fn prose(shown: &Presentation) -> Node {
    text("p", Phrase::verbatim(&shown.rules)).class("prose").attr("dir", "auto")
}

/// The setter's rules, and how our puzzle differs from theirs.
fn words(shown: &Presentation, layout: &Layout) -> Node {
    let is_bare = shown.rules.is_empty() && shown.drawings.is_empty();
    let remarks = [
        layout.is_as_drawn().then(|| say!(about_as_drawn)),
        (layout.is_as_drawn() && is_bare).then(|| say!(about_bare)),
        shown.had_fog.then(|| say!(about_fog)),
    ];
    div("setter-words")
        .children(remarks.into_iter().flatten().map(|remark| text("p", remark).class("remark")))
        .child(prose(shown).visible(!shown.rules.is_empty()))
}
