//! The gallery of variants, and a page for each: its rule, its first ideas, and a puzzle to try.

use super::message::Msg;
use crate::app::deal::{self, Choice, GROUPS, group_title};
use crate::app::ui::{Node, bare_button, button, div, labels, node, text};
use crate::app::{self, board};
use crate::core::Technique::{self, *};
use crate::core::daily::sample;
use crate::core::{Level, Size, Variant};
use crate::words::{Phrase, say};

/// The techniques by which hints name a variant's first ideas.
pub(in crate::app) fn first_techniques(variant: Variant) -> &'static [Technique] {
    use Variant::*;
    match variant {
        Standard | Diagonal | Windoku | AntiKnight | AntiKing => &[Pointing, CommonPeer],
        Jigsaw => &[Pointing, LawOfLeftovers],
        Killer => &[UniqueSum, RuleOf45, CageCombinations],
        Thermo => &[ThermometerRange, ThermometerSqueeze],
        Arrow | LittleKiller => &[ClueLimits, SumBounds, ClueCombinations],
        Kropki | Xv | Whispers | Palindrome | NonConsecutive | Mix => &[ClueLimits, MissingPartner],
        Renban | Quadruple => &[ClueLimits, NeededDigit],
        Between | Sandwich => &[ClueLimits, ClueCombinations],
        OddEven => &[ClueLimits, NakedPair],
    }
}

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
    let practice =
        |&technique: &Technique| button(technique.into(), Msg::Drill(variant, technique));
    let words = div("study")
        .child(text("p", variant.rule(Size::Nine)).id("learn-idea"))
        .child(text("h3", say!(variant_ideas_title)))
        .child(text("p", say!(variant_ideas, variant = Phrase::from(variant))))
        .child(text("h3", say!(practise)))
        .child(div("topics").children(first_techniques(variant).iter().map(practice)))
        .child(
            div("learn-ways").child(button(play, closing(deal::Msg::Try(first))).class("primary")),
        );
    div("variant-page").child(picture(variant)).child(words)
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
