//! What each key does, by where the focus is.

use crate::app::board::BoardCommand;
use crate::app::keys::Key;
use crate::app::message::Dialog;
use crate::app::{Msg, hint, play};

/// Keys that type no character. Any other could be set off by speech input or a stray touch, so it
/// acts only in the game, as WCAG 2.1.4 asks.
pub(super) fn anywhere(key: Key) -> Option<Msg> {
    Some(match key {
        Key::Board(command @ BoardCommand::Move { .. }) => play::Msg::Board(command).into(),
        Key::Undo => play::Msg::Undo.into(),
        Key::Redo => play::Msg::Redo.into(),
        Key::Dismiss => Msg::Dismiss,
        _ => return None,
    })
}

pub(super) fn in_the_game(key: Key) -> Option<Msg> {
    Some(match key {
        Key::Board(command) => play::Msg::Board(command).into(),
        Key::Blank => play::Msg::Board(BoardCommand::Erase).into(),
        Key::FillNotes => play::Msg::FillNotes.into(),
        Key::ToggleNotes => play::Msg::ToggleNotes.into(),
        Key::TogglePause => play::Msg::TogglePause.into(),
        Key::Hint => hint::Msg::Advance.into(),
        Key::HintBack => hint::Msg::Turn(-1).into(),
        Key::WhyNot => hint::Msg::WhyNot.into(),
        Key::Help => Msg::Show(Dialog::Help),
        _ => return anywhere(key),
    })
}

pub(super) fn for_experts(key: Key) -> Option<Msg> {
    match key {
        Key::NextMode => Some(play::Msg::NextMode.into()),
        Key::SelectAll => Some(play::Msg::SelectAll.into()),
        _ => in_the_game(key),
    }
}
