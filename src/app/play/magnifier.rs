//! The magnified board, which pans to whatever the page speaks of.

use crate::app::Effect;
use crate::app::context::Context;
use crate::core::{Cell, Layout, Position};

#[derive(Default)]
pub(super) struct Magnifier {
    is_on: bool,
    /// The cells of the hint that it last followed. Until they change, the player may pan away.
    spotlight: Vec<Cell>,
    /// Whether the board shows whole for now, because a hint would not fit in the window.
    is_drawn_back: bool,
    /// Whether the player has asked for it during this hint, fit or not.
    is_insisted_on: bool,
}

impl Magnifier {
    pub fn is_on(&self) -> bool {
        self.is_on
    }

    pub fn is_magnifying(&self) -> bool {
        self.is_on && !self.is_drawn_back
    }

    pub fn follow(
        &mut self,
        spotlight: Vec<Cell>,
        layout: &Layout,
        cursor: Cell,
        cx: &mut Context,
    ) {
        self.is_insisted_on &= !spotlight.is_empty();
        if self.spotlight != spotlight {
            let is_returning = self.is_drawn_back && spotlight.is_empty();
            cx.ask(Effect::Pan(if is_returning { vec![cursor] } else { spotlight.clone() }));
            self.is_drawn_back = !self.is_insisted_on && !fit_in_the_window(&spotlight, layout);
            self.spotlight = spotlight;
        }
    }

    pub fn pan_to(&self, cell: Option<Cell>, cx: &mut Context) {
        if let Some(cell) = cell.filter(|_| self.is_on) {
            cx.ask(Effect::Pan(vec![cell]));
        }
    }

    pub fn toggle(&mut self, cx: &mut Context) {
        *self = Self { is_on: !self.is_magnifying(), is_insisted_on: true, ..Self::default() };
        cx.ask(Effect::FocusBoard);
    }
}

/// The window shows half of the board each way, less about a cell for its numbers and margins.
fn fit_in_the_window(cells: &[Cell], layout: &Layout) -> bool {
    let span = |line: fn(Position) -> usize| {
        let lines = cells.iter().map(|&cell| line(layout.position(cell)));
        lines.clone().max().zip(lines.min()).map_or(0, |(last, first)| last - first + 1)
    };
    span(|at| at.row).max(span(|at| at.column)) < layout.side() / 2
}
