//! A board on the screen: a WAI-ARIA grid, with its tints below and its lines above.

use super::cell::{self, Look};
use super::design::Design;
use super::labels::Sums;
use super::marking::marking;
use super::outside::Margins;
use super::slots::Room;
use super::{BoardCommand, Scene, arrows, cages, ruling, tints, wash};
use crate::app::Msg;
use crate::app::ui::{Control, Node, div, node};
use crate::words::Phrase;

/// The ids of a board's layers.
pub(in crate::app) struct Names {
    pub frame: &'static str,
    pub tints: &'static str,
    pub grid: &'static str,
    pub arrows: &'static str,
}

impl Scene<'_> {
    /// What is done to the cells goes to `command`.
    pub fn view(&self, names: &Names, label: Phrase, command: fn(BoardCommand) -> Msg) -> Node {
        let (layout, side) = (self.layout(), self.layout().side());
        let design = Design::new(layout, self.decorations);
        let (room, margins) = (Room::of(&design), Margins::of(&design));
        let row = |row| {
            let cells = (0..side).filter_map(|column| layout.cell_at(row, column));
            let looks: Vec<_> = cells.map(|cell| Look::of(self, cell, room)).collect();
            node("div").planned(looks, |looks, row| cell::row(looks, row))
        };
        let grid = div("board")
            .id(names.grid)
            .attr("role", "grid")
            .label(label)
            .flag("aria-multiselectable", self.board.is_some())
            .control(Control::Board(command));
        let cage = layout
            .cage_of(self.selection.cursor())
            .filter(|_| self.drawing.is_none() && !self.is_won)
            .map(|cage| cage.cells);
        let ([left, top, right, bottom], extra) = (margins.0, margins.extra());
        let style = format!(
            "--side:{side};--left:{left};--top:{top};--right:{right};--bottom:{bottom};--extra:{extra}"
        );
        div("frame")
            .id(names.frame)
            .attr("style", &style)
            .flag("data-caged", room.is_under_labels())
            .child(tints::underlay(self, room).id(names.tints))
            .child(grid.children((0..side).map(row)))
            .child(node("div").planned(layout.clone(), ruling::overlay))
            .child(node("svg").planned(design.clone(), wash::wash))
            .child(node("svg").planned((design.clone(), cage), cages::chosen))
            .child(node("svg").planned(design, |design, svg| marking(design, Sums::Usual, svg)))
            .child(arrows::overlay(self, room).id(names.arrows))
    }
}
