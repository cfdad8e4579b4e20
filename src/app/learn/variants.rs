//! The gallery of variants, and a page for each: its rule, its first ideas, and a puzzle to try.

use super::course::Topic;
use super::message::Msg;
use crate::app::deal::{self, Choice, GROUPS, group_title};
use crate::app::ui::{Node, bare_button, button, div, labels, node, text};
use crate::app::{self, board};
use crate::core::daily::sample;
use crate::core::lesson::Subject;
use crate::core::practice::Drill;
use crate::core::rules::kinds::regions::EXTRA_REGION;
use crate::core::rules::{Clue, Look};
use crate::core::{CellSet, Digit, Grid, Layout, Level, Size, Variant, solve};
use crate::words::say;

pub(super) fn gallery() -> Node {
    let card = |&variant: &Variant| {
        let words = [text("strong", variant.title()), text("small", variant.rule(Size::Nine))];
        bare_button(closing(deal::Msg::Pick(variant)))
            .child(picture(variant, false))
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
    let play = button(play, closing(deal::Msg::Try(first)));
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
        .child(div("learn-ways").child(play.class("primary")))
        .child(text("h3", say!(variant_ideas_title, size = labels::size(Size::Nine))))
        .child(ideas);
    div("variant-page").child(picture(variant, true)).child(words)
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

/// A sample puzzle, perhaps with a few clues worked out.
fn picture(variant: Variant, is_worked: bool) -> Node {
    node("span").planned((variant, is_worked), |&(variant, is_worked), picture| {
        let figure = sample(variant).map(|givens| {
            let is_unmarked = variant.kinds().iter().any(|kind| kind.look == Look::Unmarked);
            let (shown, givens) = match is_unmarked.then(|| reach(givens.layout())).flatten() {
                Some(reach) => (reach.clone(), reach),
                None if is_worked => (worked(&givens), givens),
                None => (givens.clone(), givens),
            };
            board::figure(&shown, &givens, board::Sums::Large, &[], false)
        });
        picture.class("thumbnail").attr("aria-hidden", "true").children(figure)
    })
}

/// The givens, and the answers in about a house's worth of the first clues' cells.
fn worked(givens: &Grid) -> Grid {
    let (mut shown, mut cells) = (givens.clone(), CellSet::EMPTY);
    // A sandwich of nothing is a poor example.
    for (clue, part) in givens.layout().parts().filter(|(clue, _)| clue.numbers != [0]) {
        if cells.len() < givens.layout().side() {
            cells |= clue.cell_set() | part.cells();
        }
    }
    if let Ok(Some(solution)) = solve(givens) {
        cells.iter().for_each(|cell| shown[cell] = solution[cell]);
    }
    shown
}

/// A rule that draws nothing is shown by one digit, and a shade on the cells that it reaches.
fn reach(layout: &Layout) -> Option<Grid> {
    // From the corner of the middle box, every such rule reaches into other boxes.
    let cell = layout.cell_at(3, 3)?;
    let tied: CellSet = layout.parts_at(cell).flat_map(|(_, part)| part.cells()).collect();
    let shade = Clue::new(&EXTRA_REGION, tied - cell.into());
    let mut grid = Grid::empty(Layout::with_clues(layout.size(), vec![shade])?);
    grid[cell] = Digit::new(5);
    Some(grid)
}
