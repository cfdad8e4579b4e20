//! The gallery of variants, and a page for each: its rule, its first ideas, and a puzzle to try.

use super::course::Topic;
use super::message::Msg;
use crate::app::deal::{self, Choice, GROUPS, group_title};
use crate::app::ui::{Node, bare_button, button, div, labels, node, text};
use crate::app::{self, board};
use crate::core::daily::sample;
use crate::core::lesson::Subject;
use crate::core::practice::Drill;
use crate::core::{Level, Size, Variant};
use crate::words::say;

pub(super) fn gallery() -> Node {
    let card = |&variant: &Variant| {
        let words = [text("strong", variant.title()), text("small", variant.rule(Size::Nine))];
        bare_button(closing(deal::Msg::Pick(variant)))
            .child(picture(variant))
            .child(node("span").children(words))
    };
    let group = |(key, variants): (_, &[Variant])| {
        let cards = div("gallery").children(variants.iter().map(card));
        node("section").child(text("h3", group_title(key))).child(cards)
    };
    div("study").child(text("p", say!(gallery_about)).class("quiet")).children(GROUPS.map(group))
}

pub(super) fn page(variant: Variant) -> Node {
    let first = Choice::nearest(variant, Size::Six, Level::Easy);
    let play = say!(variant_try, size = labels::size(first.size));
    let idea = |subject: Subject| {
        let words = [text("strong", subject.into()), text("p", subject.claim())];
        let practise = button(say!(practise), Msg::Drill(Drill { variant, subject }))
            .label(say!(idea_practise, idea = subject));
        node("li").child(node("div").children(words)).child(practise)
    };
    let ideas = match variant {
        Variant::Mix => mixed(),
        _ => node("ul").class("ideas").children(Subject::all_of(variant).into_iter().map(idea)),
    };
    let words = div("study")
        .child(text("p", variant.rule(Size::Nine)).id("learn-idea"))
        .child(text("h3", say!(variant_ideas_title, size = labels::size(Size::Nine))))
        .child(ideas)
        .child(
            div("learn-ways").child(button(play, closing(deal::Msg::Try(first))).class("primary")),
        );
    div("variant-page").child(picture(variant)).child(words)
}

/// A mix has the ideas of the variants in it.
fn mixed() -> Node {
    let link = |variant: Variant| button(variant.title(), Msg::Open(Topic::Variant(variant)));
    let links = Variant::ALL.into_iter().filter(|it| it.is_in_a_mix()).map(link);
    div("study").child(text("p", say!(mix_advice))).child(div("topics").children(links))
}

fn closing(msg: deal::Msg) -> app::Msg {
    app::Msg::CloseAnd(Box::new(msg.into()))
}

fn picture(variant: Variant) -> Node {
    node("span").planned(variant, |&variant, picture| {
        let figure =
            sample(variant).map(|it| board::figure(&it, &it, board::Sums::Large, &[], false));
        picture.class("thumbnail").attr("aria-hidden", "true").children(figure)
    })
}
