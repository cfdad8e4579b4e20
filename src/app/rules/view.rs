use super::{Msg, RuleLine};
use crate::app::message::Dialog;
use crate::app::ui::{Icon, Node, button, dialog, div, icon_button, live, node, text};
use crate::app::{self, board};
use crate::core::lesson::addition;
use crate::core::rules::{Clue, Shape};
use crate::core::summands::{Ways, has_sums, has_ways, ways};
use crate::core::{Cell, Digit, Grid, Layout};
use crate::words::{Phrase, say};

/// As many as any cage has on a 9x9. A 16x16 can have hundreds.
pub(super) const MOST_SETS: usize = 12;
/// The digits of so many sets of five.
const MOST_TERMS: usize = 5 * MOST_SETS;
/// Where there are more rules, the line only names them.
const MOST_STATED: usize = 2;

impl RuleLine {
    /// Any `help` takes the place of its words.
    pub fn view(&self, grid: &Grid, cursor: Cell, help: Option<Node>) -> Node {
        let layout = grid.layout();
        let words =
            if self.shows_sets(layout) { sets(grid, cursor) } else { rules(layout, cursor) };
        let toggle = has_sums(layout).then(|| {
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
        .flat_map(|kind| [text("dt", (kind.title)()), text("dd", (kind.rule)(layout.scope()))]);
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
        let sentence = of_its_line(layout, clue, (clue.kind.asks)(clue, layout.scope()));
        if !sentences.contains(&sentence) {
            sentences.push(sentence);
        }
    }
    sentences
}

/// Each line through a cell may have a clue outside the grid, so the words say whose it is.
fn of_its_line(layout: &Layout, clue: &Clue, asks: Phrase) -> Phrase {
    if clue.kind.shape == Shape::Slant {
        return say!(rules_of_slant, position = layout.position(clue.head()), asks);
    }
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

/// How many ways fit in the room for so many terms. Where not all do, the count of the rest takes
/// half of it.
fn listed(ways: &Ways, room: usize) -> usize {
    let longest = ways.iter().map(Vec::len).max().unwrap_or(0).max(1);
    if ways.len() * longest <= room { ways.len() } else { (room / 2 / longest).max(1) }
}

/// The ways to make the sums of the cell's clues.
fn sets(grid: &Grid, cursor: Cell) -> Phrase {
    let layout = grid.layout();
    let is_summed = |clue: &&Clue| clue.cells.contains(&cursor) && has_ways(clue, layout);
    let clues = layout.rules().clues().iter().filter(is_summed);
    let sums: Vec<_> =
        clues.flat_map(|clue| ways(clue, grid).into_iter().map(move |sum| (clue, sum))).collect();
    let room = MOST_TERMS / sums.len().max(1);
    let equation = |(clue, (sum, ways)): (&Clue, (usize, Ways))| {
        let most = listed(&ways, room);
        let terms = |way: &Vec<Digit>| {
            if way.is_empty() { say!(cage_sets_empty) } else { addition(way.clone()) }
        };
        let sets = commas(ways.iter().take(most).map(terms).collect());
        let words = match ways.len().saturating_sub(most) {
            _ if ways.is_empty() => say!(cage_sets_none, sum),
            0 => say!(cage_sets, sum, sets),
            count => say!(cage_sets_more, sum, sets, count),
        };
        of_its_line(layout, clue, words)
    };
    match sums.is_empty() {
        true if layout.cages().is_empty() => say!(cage_sets_no_sum),
        true => say!(cage_sets_uncaged),
        false => Phrase::join(sums.into_iter().map(equation).collect(), |others, next| {
            say!(cage_sets_next, others, next)
        }),
    }
}
