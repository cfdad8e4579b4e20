//! What the pages of Learn share: a board, with words and buttons beside it.

use super::message::Msg;
use crate::app::board::{BoardCommand, Names, Scene, Selection};
use crate::app::slides::{Slides, turners};
use crate::app::status::Tone;
use crate::app::ui::{Node, button, div, node, text};
use crate::core::lesson::{Drawing, Mark};
use crate::core::logic::Candidates;
use crate::core::{Candidate, CellSet, Digit, Grid};
use crate::words::{Phrase, say};

const NAMES: Names = Names {
    frame: "learn-frame",
    tints: "learn-tints",
    grid: "learn-board",
    arrows: "learn-arrows",
};
pub(super) const CURSOR: &str = "#learn-board [tabindex='0']";

pub(super) fn board(grid: &Grid, givens: CellSet, selection: Selection, drawing: &Drawing) -> Node {
    // The cursor starts on a blank, so a given under it is one that the learner has picked.
    let lit = grid[selection.cursor()].filter(|_| givens.contains(selection.cursor()));
    let scene = Scene { givens, lit, drawing: Some(drawing), ..Scene::of_grid(grid, selection) };
    scene.view(&NAMES, say!(learn_board), |command| Msg::Board(command).into())
}

/// The drawing, with every candidate that it leaves out shown plainly.
pub(super) fn with_candidates(drawing: &Drawing, position: &Candidates) -> Drawing {
    let position = drawing.imagined.as_ref().map_or(position, |imagined| &imagined.position);
    let mut drawing = drawing.clone();
    for cell in position.blanks() - drawing.crossed {
        for digit in position.of(cell) {
            drawing.mark(Candidate { cell, digit }, Mark::Plain);
        }
    }
    drawing
}

/// The words that go with the board, which are read out as they change.
pub(super) fn caption(
    tone: Tone,
    heading: Option<Phrase>,
    slides: Option<&Slides>,
    words: Phrase,
) -> Node {
    let caption = node("div").id("learn-caption").attr("aria-live", "polite");
    caption
        .attr("data-tone", tone.name())
        .children(heading.map(|heading| text("strong", heading)))
        .children(slides.into_iter().flat_map(|it| it.bearings(Msg::Unfold, Msg::Fold)))
        .child(text("p", words))
}

/// Previous and Next, if there is more than one frame.
pub(super) fn turning(slides: &Slides) -> impl Iterator<Item = Node> {
    let buttons = turners(|by| slides.can_turn(by), |by| Msg::Turn(by).into());
    buttons.into_iter().filter(|_| slides.has_others())
}

pub(super) fn keypad(grid: &Grid) -> Node {
    let key = |digit: Digit| {
        button(digit.into(), Msg::Board(BoardCommand::Enter { digit, as_note: false }))
    };
    let keypad = div("learn-keys").attr("role", "group").label(say!(keypad_name));
    let layout = grid.layout();
    // An answer brings the next question, which a double tap would answer too.
    keypad
        .flag("data-once", true)
        .flag("data-many", layout.side() > 9)
        .children(layout.digits().iter().map(key))
}

/// The buttons stand between the board and its caption, so that neither moves them.
pub(super) fn stage(board: Node, buttons: Node, caption: Node) -> Node {
    div("stage").child(board).child(buttons).child(caption)
}

pub(super) fn buttons(buttons: impl IntoIterator<Item = Node>) -> Node {
    div("learn-buttons").children(buttons)
}
