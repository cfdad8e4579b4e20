//! The Import dialog: the draft board, and the word on it.

use super::board::Scene;
use super::node::{Node, node};
use super::{controls, tints};
use crate::app::model::{Importer, Verdict};
use crate::core::Refusal;

pub(super) fn parts(importer: &Importer) -> Vec<Node> {
    let draft = &importer.draft;
    let clashing = draft.clash().into_iter().flat_map(|clash| clash.positions());
    let flagged = clashing.chain(importer.refusal.and_then(Refusal::blocker));
    let scene = Scene {
        grid: draft,
        game: None,
        selection: importer.selection,
        flagged: flagged.filter_map(|at| draft.layout().cell_at(at.row, at.column)).collect(),
        drawing: None,
        is_won: false,
    };
    let count = importer.collection.as_ref().map_or(0, |collection| collection.len());
    let (tone, verdict) = verdict(importer);
    vec![
        scene.frame("#draft-frame"),
        tints::underlay("#draft-tints", &scene),
        scene.grid("#draft").attr("role", "grid").attr("aria-label", "Givens"),
        scene.ruling("#draft-ruling"),
        node("#draft-keypad").children(draft.layout().digits().iter().map(controls::key)),
        controls::sizes("#import-size", draft.size()),
        node("#import-text").attr("value", &importer.text),
        node("#import-picker").visible(count > 1),
        node("#import-number").shown("max", &count).attr("value", &importer.number),
        node("#import-count").text(&format_args!("of {count}")),
        node("#import-verdict").attr("data-tone", tone).text(&verdict),
        node("#import-play").enabled(matches!(importer.verdict, Verdict::Playable(_))),
    ]
}

fn verdict(importer: &Importer) -> (&'static str, String) {
    if let Some(refusal) = importer.refusal {
        return ("warning", refusal.to_string());
    }
    match &importer.verdict {
        Verdict::Empty => {
            ("plain", "Paste a puzzle, or pick a cell and type its givens.".to_owned())
        }
        Verdict::Reading => ("plain", "Reading…".to_owned()),
        Verdict::Checking => ("plain", "Checking…".to_owned()),
        Verdict::Unreadable(cause) | Verdict::Unplayable(cause) => ("warning", cause.clone()),
        Verdict::Playable(graded) => {
            let (level, technique) = (graded.level, &graded.technique);
            ("success", format!("One solution. Level: {level}. Hardest step: {technique}."))
        }
    }
}
