//! How to play.

use super::ui::{Node, dialog, node, text};
use crate::core::lesson;
use crate::words::{Phrase, say};

pub(super) fn view(digit_first: bool) -> Node {
    let keys = [
        (say!(help_key_digit), say!(help_does_digit)),
        (say!(help_key_clear), say!(help_does_clear)),
        (say!(help_key_move), say!(help_does_move)),
        (say!(help_key_select), say!(help_does_select)),
        (say!(help_key_note), say!(help_does_note)),
        (say!(help_key_notes_mode), say!(help_does_notes_mode)),
        (say!(help_key_fill), say!(help_does_fill)),
        (say!(help_key_undo), say!(help_does_undo)),
        (say!(help_key_expert), say!(help_does_expert)),
        (say!(help_key_hint), say!(help_does_hint)),
        (say!(help_key_hint_back), say!(slide_previous)),
        (say!(help_key_why_not), say!(why_not)),
        (say!(help_key_pause), say!(help_does_pause)),
        (say!(help_key_dismiss), say!(help_does_dismiss)),
        (say!(help_key_help), say!(help_does_help)),
    ];
    let taps = [
        (say!(help_tap_digit, digit_first), say!(help_tap_does_digit, digit_first)),
        (say!(help_tap_hold), say!(help_does_note)),
        (say!(help_tap_drag), say!(help_does_select)),
        (say!(help_tap_twice, digit_first), say!(help_tap_does_twice)),
    ];
    let techniques =
        lesson::glossary().map(|(technique, description)| (technique.into(), description));
    dialog("help-dialog", say!(help_title))
        .class("wide")
        .child(text("p", say!(help_goal)))
        .child(text("p", say!(help_colours)))
        .child(text("h3", say!(help_taps)).class("for-touch"))
        .child(definitions(taps.into()).class("keys for-touch"))
        .child(text("p", say!(help_settings)))
        .child(text("h3", say!(help_keys)).class("for-keys"))
        .child(definitions(keys.into()).class("keys for-keys"))
        .child(text("h3", say!(help_reading_hints)))
        .child(text("p", say!(help_legend)))
        .child(text("p", say!(help_proofs)))
        .child(
            node("details")
                .child(text("summary", say!(help_techniques)))
                .child(definitions(techniques.collect()).id("techniques")),
        )
}

fn definitions(terms: Vec<(Phrase, Phrase)>) -> Node {
    let pairs =
        terms.into_iter().flat_map(|(term, meaning)| [text("dt", term), text("dd", meaning)]);
    node("dl").children(pairs)
}
