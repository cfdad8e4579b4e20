//! What the page shows, as changes to the elements of `index.html`.

mod arrows;
mod board;
mod cell;
mod controls;
mod dialogs;
mod importer;
mod node;
mod paper;
mod ruling;
mod slots;
mod status;
mod tints;

pub(crate) use node::{Node, Parts};
pub(super) use paper::{current_puzzle, worksheets};

use super::Model;
use super::model::NextGame;
use super::notice::clock;
use board::Scene;
use node::node;

#[derive(Debug, Default)]
pub(crate) struct View {
    pub parts: Vec<Node>,
    /// The id of the dialog that is open.
    pub dialog: Option<&'static str>,
}

pub(crate) fn view(model: &Model) -> View {
    let (game, details) = (&model.session.game, model.session.details);
    let scene = Scene::of_game(model);
    let (paused, solved) = (model.is_paused(), scene.is_won);
    let mut parts = vec![
        node("#root")
            .attr("data-theme", model.settings.theme.name())
            .shown("data-size", &game.grid().layout().side())
            .flag("data-paused", paused)
            .flag("data-solved", solved)
            .flag("data-noting", model.notes_mode)
            .flag("data-worksheets", dialogs::has_worksheets(model)),
        scene.frame("#frame"),
        tints::underlay("#tints", &scene),
        scene.grid("#board"),
        scene.ruling("#ruling"),
        arrows::overlay(&scene),
        controls::sizes("#size", model.choice.size),
        controls::levels("#level", model.choice),
        controls::keypad(game.grid(), !paused),
        node("#undo").enabled(!paused && game.played() > 0),
        node("#redo").enabled(!paused && game.played() < game.history().len()),
        node("#erase").enabled(!paused),
        node("#notes").shown("aria-pressed", &model.notes_mode),
        node("#hint").enabled(!paused && !solved),
        node("#timer").visible(model.settings.timer),
        node("#clock").text(&clock(details.elapsed)),
        node("#pause").visible(!details.won).shown("aria-pressed", &details.paused),
        node("#announcer")
            .child(node("p").key(model.utterances.announcements).text(&model.announcement)),
    ];
    progress(model, &mut parts);
    status::show(model, &mut parts);
    let dialog = model.dialog.as_ref().map(|dialog| dialogs::show(model, dialog, &mut parts));
    View { parts, dialog }
}

/// How far along the open game is, or the wait for the next.
fn progress(model: &Model, parts: &mut Vec<Node>) {
    let waited = match model.next_game {
        NextGame::Awaited { since, .. } => Some(model.now.saturating_sub(since) / 1000),
        _ => None,
    };
    let level = model.session.details.level.map(|level| level.to_string());
    parts.extend([
        node("#standing").visible(waited.is_none()),
        node("#game-level").text(&level.as_deref().unwrap_or("Grading…")),
        node("#game-progress").text(&to_go(model.session.game.grid().blanks().len())),
        node("#waiting").visible(waited.is_some()),
        node("#waiting-text").text(&format_args!("Making a puzzle… {} s", waited.unwrap_or(0))),
    ]);
}

fn to_go(blanks: usize) -> String {
    if blanks == 0 { "solved".to_owned() } else { format!("{blanks} to go") }
}
