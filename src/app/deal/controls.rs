//! Choosing a kind of puzzle. Print has the same selects.

use super::choice::Choice;
use super::message::Msg;
use crate::app;
use crate::app::ui::{Control, Node, button, labels, level_select, node, option, select};
use crate::core::{Size, Variant};
use crate::words::{Phrase, say};

/// Every variant but the standard one, each group with its key in the catalogue.
pub(in crate::app) const GROUPS: [(&str, &[Variant]); 5] = {
    use Variant::*;
    [
        ("grid", &[Diagonal, Jigsaw, Windoku, AntiKnight, AntiKing, NonConsecutive]),
        ("sums", &[Killer, Arrow, Sandwich, LittleKiller]),
        ("lines", &[Thermo, Whispers, Renban, Palindrome, Between]),
        ("marks", &[Kropki, Xv, Quadruple, OddEven]),
        ("several", &[Mix]),
    ]
};

/// Rules, Size, Level and New Game.
pub(in crate::app) fn controls(choice: Choice, is_covered: bool, gallery: app::Msg) -> [Node; 2] {
    let selects = [
        variant_select(choice, |variant| Msg::Variant(variant).into(), Some(gallery))
            .id("rules")
            // Any change puts its value back, which the way to the gallery has left on itself.
            .flag("data-covered", is_covered)
            .label(say!(rules_select)),
        offered_size_select(choice, |size| Msg::Size(size).into())
            .id("size")
            .label(say!(size_select)),
        level_select(choice.levels(), choice.level, |level| Msg::Level(level).into())
            .id("level")
            .label(say!(level_select))
            .worded("title", choice.level.needs()),
    ];
    let new_game = button(say!(new_game), Msg::NewGame).id("new-game").class("primary");
    [node("div").id("choice").children(selects), new_game.flag("data-once", true)]
}

/// It ends in the way to the gallery, if there is one.
pub(in crate::app) fn variant_select(
    choice: Choice,
    choose: fn(Variant) -> app::Msg,
    gallery: Option<app::Msg>,
) -> Node {
    let named = |variant: &Variant| option(variant.name(), variant.title());
    let groups = GROUPS.map(|(key, variants)| {
        node("optgroup").worded("label", group_title(key)).children(variants.iter().map(named))
    });
    let grouped = GROUPS.iter().flat_map(|(_, variants)| variants.iter().copied());
    let messages = [Variant::Standard].into_iter().chain(grouped).map(choose);
    let door = || option("gallery", say!(gallery_option)).flag("data-door", true);
    select(choice.variant.name(), Vec::new())
        .child(named(&Variant::Standard))
        .children(groups)
        .children(gallery.is_some().then(door))
        .control(Control::Choose(messages.chain(gallery).collect()))
}

pub(in crate::app) fn group_title(key: &str) -> Phrase {
    say!(variant_group, group = Phrase::verbatim(key))
}

/// Only the sizes that the chosen variant offers.
pub(in crate::app) fn offered_size_select(choice: Choice, choose: fn(Size) -> app::Msg) -> Node {
    let option = |size: Size| (size.side().to_string(), labels::size(size), choose(size));
    select(&choice.size.side().to_string(), choice.sizes().map(option).collect())
}
