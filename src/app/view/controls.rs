//! Controls whose contents follow the size of the board.

use std::fmt::Display;

use super::node::{Node, Plan, node};
use crate::app::model::Choice;
use crate::app::notice::size_label;
use crate::core::{Digit, Grid, Size};

pub(super) fn sizes(id: &'static str, chosen: Size) -> Node {
    node(id).planned(Plan::Sizes(chosen))
}

pub(super) fn levels(id: &'static str, choice: Choice) -> Node {
    node(id).planned(Plan::Levels(choice))
}

pub(super) fn size_select(chosen: Size) -> Node {
    let options = Size::ALL.iter().map(|&size| option(&size.side(), &size_label(size)));
    node("select").children(options).shown("value", &chosen.side())
}

pub(super) fn level_select(choice: Choice) -> Node {
    let options = choice.size.levels().iter().map(|level| option(&level.name(), level));
    node("select").children(options).attr("value", choice.level.name())
}

fn option(value: &dyn Display, label: &dyn Display) -> Node {
    node("option").shown("value", value).text(label)
}

/// The game's keypad, whose keys show how many of each digit are left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Keypad {
    grid: Grid,
    enabled: bool,
}

pub(super) fn keypad(grid: &Grid, enabled: bool) -> Node {
    node("#keypad").planned(Plan::Keypad(Box::new(Keypad { grid: grid.clone(), enabled })))
}

impl Keypad {
    pub(super) fn element(&self) -> Node {
        let Self { grid, enabled } = self;
        node("div").children(grid.layout().digits().iter().map(|digit| {
            let left = grid.layout().side() - grid.cells_holding(digit).len();
            // The count is drawn by CSS, which would otherwise add it to the key's name.
            key(digit)
                .shown("aria-label", &digit)
                .shown("aria-description", &format_args!("{left} left"))
                .shown("data-left", &left)
                .enabled(*enabled)
        }))
    }
}

pub(super) fn key(digit: Digit) -> Node {
    button(&format_args!("digit:{}", digit.value()), &digit)
}

pub(super) fn button(command: &dyn Display, label: &dyn Display) -> Node {
    node("button").shown("data-command", command).text(label)
}
