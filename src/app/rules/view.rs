use super::{Msg, RuleLine};
use crate::app::message::Dialog;
use crate::app::ui::{Icon, Node, button, dialog, div, icon_button, live, node, text};
use crate::app::{self, board};
use crate::core::lesson::addition;
use crate::core::rules::{Clue, Shape};
use crate::core::{Cell, Grid, Layout};
use crate::words::{Phrase, say};

/// As many as any sum has on a 9x9. A 16x16 can have hundreds.
pub(super) const MOST_SETS: usize = 12;
/// Where there are more rules, the line only names them.
const MOST_STATED: usize = 2;

impl RuleLine {
    /// Any `help` takes the place of its words.
    pub fn view(&self, grid: &Grid, cursor: Cell, help: Option<Node>) -> Node {
        let layout = grid.layout();
        let has_cages = !layout.cages().is_empty();
        let words =
            if self.shows_sets(layout) { sets(grid, cursor) } else { rules(layout, cursor) };
        let toggle = has_cages.then(|| {
            button(say!(cage_sets_button), Msg::ToggleSets)
                .id("sums")
                .shown("aria-pressed", &self.shows_sets)
        });
        let all = icon_button(Icon::ABOUT, say!(rules_all), app::Msg::Show(Dialog::Rules));
        div("rule-line")
            .id("rules-line")
            .visible(!layout.is_standard())
            .child(help.unwrap_or_else(|| live("rule", words)))
            .children(toggle)
            .child(all.id("all-rules"))
    }
}

/// Every rule of the puzzle, and what the selected cell's clues ask.
pub(in crate::app) fn all_rules(preface: Vec<Node>, layout: &Layout, cursor: Cell) -> Node {
    let rules = layout
        .rules()
        .kinds()
        .flat_map(|kind| [text("dt", (kind.title)()), text("dd", (kind.rule)(layout.size()))]);
    let asked = asked(layout, |clue| clue.cells.contains(&cursor));
    let here = (!asked.is_empty()).then(|| {
        let heading = text("h3", say!(rules_at, position = layout.position(cursor)));
        [heading, text("p", Phrase::sentences(asked)).id("rules-here")]
    });
    dialog("rules-dialog", say!(rules_all))
        .children(preface)
        .child(node("dl").children(rules))
        .children(board::about_letters(layout).map(|words| text("p", words)))
        .children(here.into_iter().flatten())
}

/// What the cell's clues ask, and then the rules of the whole board. If it has none, every rule.
fn rules(layout: &Layout, cursor: Cell) -> Phrase {
    let (here, kinds) =
        (asked(layout, |clue| clue.cells.contains(&cursor)), layout.rules().kinds());
    if !here.is_empty() {
        Phrase::sentences([here, asked(layout, |clue| clue.cells.is_empty())].concat())
    } else if layout.rules().kinds().count() <= MOST_STATED {
        board::legend(layout)
    } else {
        commas(kinds.map(|kind| (kind.title)()).collect())
    }
}

/// What these clues ask, with nothing said twice.
fn asked(layout: &Layout, is_wanted: impl Fn(&Clue) -> bool) -> Vec<Phrase> {
    let mut sentences = Vec::new();
    for clue in layout.rules().clues().iter().filter(|clue| is_wanted(clue)) {
        let sentence = asks(layout, clue);
        if !sentences.contains(&sentence) {
            sentences.push(sentence);
        }
    }
    sentences
}

/// A cell's row and its column may each have such a clue, so the words say whose it is.
fn asks(layout: &Layout, clue: &Clue) -> Phrase {
    let asks = (clue.kind.asks)(clue, layout.size());
    let (Shape::Row, &[first, second, ..]) = (clue.kind.shape, &clue.cells[..]) else {
        return asks;
    };
    let (first, second) = (layout.position(first), layout.position(second));
    match first.row == second.row {
        true => say!(rules_of_row, row = first.row + 1, asks),
        false => say!(rules_of_column, column = first.column + 1, asks),
    }
}

fn commas(items: Vec<Phrase>) -> Phrase {
    Phrase::join(items, |others, next| say!(list_comma, others, next))
}

/// The sets that have the digits already in the cage. Which of them fit is the player's to see.
fn sets(grid: &Grid, cursor: Cell) -> Phrase {
    let Some(cage) = grid.layout().cage_of(cursor) else { return say!(cage_sets_uncaged) };
    let (placed, sum) = (grid.digits_in(cage.cells), cage.sum);
    let mut all = cage.sets(grid.size()).iter().filter(|&&set| placed.is_subset_of(set));
    let listed: Vec<Phrase> = all.by_ref().take(MOST_SETS).map(|&set| addition(set)).collect();
    if listed.is_empty() {
        return say!(cage_sets_none, sum);
    }
    let sets = commas(listed);
    match all.count() {
        0 => say!(cage_sets, sum, sets),
        count => say!(cage_sets_more, sum, sets, count),
    }
}
