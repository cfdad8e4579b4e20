//! Help with cages: the total of a selection, and sets to cross out.

use super::RuleLine;
use super::view::MOST_SETS;
use crate::app::play::{self, Play};
use crate::app::ui::{Node, button, live, node, text};
use crate::core::lesson::addition;
use crate::core::rules::{Cage, sums};
use crate::core::{Cell, CellSet, Game, Grid, House};
use crate::words::{Phrase, say};

impl RuleLine {
    pub fn cage_help(&self, play: &Play, is_expert: bool) -> Option<Node> {
        let game = &play.session().game;
        let can_cross = is_expert && self.shows_sets(game.grid().layout());
        let total = total(game.grid(), play.selected()).map(|words| live("rule", words));
        total.or_else(|| sets_to_cross(can_cross.then_some(game)?, play.cursor()))
    }
}

/// What several cells add up to, as far as their digits, the cages and the houses tell.
fn total(grid: &Grid, selected: CellSet) -> Option<Phrase> {
    let layout = grid.layout();
    let cages = Some(layout.cages()).filter(|it| !it.is_empty() && selected.len() > 1)?;
    let as_cage = |house: &House| Cage { cells: house.cells, sum: sums::house_sum(layout.size()) };
    let houses: Vec<_> = layout.houses().iter().map(as_cage).collect();
    let add_up = |groups: [&[Cage]; 2]| {
        let (mut sum, mut unknown) = (grid.sum_of(selected), selected & grid.blanks());
        for cage in groups.into_iter().flatten() {
            let blanks = cage.cells & grid.blanks();
            if blanks.is_subset_of(unknown) {
                sum += cage.sum.saturating_sub(grid.sum_of(cage.cells));
                unknown -= blanks;
            }
        }
        (unknown.len(), sum)
    };
    let (blanks, sum) = add_up([cages, &houses]).min(add_up([&houses, cages]));
    Some(say!(selection_total, sum, blanks))
}

/// A button for each set that has the digits already in the cage, if there are some and not too many.
fn sets_to_cross(game: &Game, cursor: Cell) -> Option<Node> {
    let (grid, crossed) = (game.grid(), game.board().crossed_sets());
    let cage = grid.layout().cage_of(cursor)?;
    let (head, placed) = (cage.head(), grid.digits_in(cage.cells));
    let sets = sums::sets(grid.size(), cage.cells.len(), cage.sum)
        .iter()
        .filter(|&&set| placed.is_subset_of(set));
    let toggles = sets.clone().map(|&set| {
        button(addition(set), play::Msg::ToggleSet(head, set))
            .worded("title", say!(cross_out_set))
            .shown("aria-pressed", &crossed.contains(&(head, set)))
    });
    let sum = text("span", say!(cage_sets, sum = cage.sum, sets = Phrase::default()));
    let line = node("div").id("rule").class("sets").attr("aria-live", "polite").child(sum);
    (1..=MOST_SETS).contains(&sets.count()).then(|| line.children(toggles))
}
