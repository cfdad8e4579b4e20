use super::{Msg, RuleLine};
use crate::app::board;
use crate::app::ui::{Node, button, div, live};
use crate::core::lesson::addition;
use crate::core::{Cell, Grid};
use crate::words::{Phrase, say};

/// As many as any sum has on a 9x9. A 16x16 can have hundreds.
const MOST_SETS: usize = 12;

impl RuleLine {
    pub fn view(&self, grid: &Grid, cursor: Cell) -> Node {
        let layout = grid.layout();
        let has_cages = !layout.cages().is_empty();
        let words =
            if self.shows_sets(layout) { sets(grid, cursor) } else { board::legend(layout) };
        let toggle = has_cages.then(|| {
            button(say!(cage_sets_button), Msg::ToggleSets)
                .id("sums")
                .shown("aria-pressed", &self.shows_sets)
        });
        div("rule-line")
            .id("rules-line")
            .visible(!layout.is_standard())
            .child(live("rule", words))
            .children(toggle)
    }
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
    let sets = Phrase::join(listed, |others, next| say!(list_comma, others, next));
    match all.count() {
        0 => say!(cage_sets, sum, sets),
        count => say!(cage_sets_more, sum, sets, count),
    }
}
