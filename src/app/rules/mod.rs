//! The line that says what the selected cell's clues ask, or on request its cage's sets, and the
//! list of all the rules.

mod cages;
mod message;
mod view;

pub(crate) use message::Msg;
pub(super) use view::all_rules;

use crate::core::Layout;
use crate::core::summands::has_sums;

#[derive(Default)]
pub(super) struct RuleLine {
    shows_sets: bool,
}

impl RuleLine {
    pub fn shows_sets(&self, layout: &Layout) -> bool {
        self.shows_sets && has_sums(layout)
    }

    pub fn update(&mut self, Msg::ToggleSets: Msg) {
        self.shows_sets = !self.shows_sets;
    }
}
