//! Who each message is for. Any of them may answer with the next message.

use std::rc::Rc;

use super::Model;
use crate::app::command::BoardCommand;
use crate::app::message::Dialog;
use crate::app::saves::backup;
use crate::app::{
    Effect, Msg, Upload, daily, deal, hint, import, learn, library, play, print, rules, settings,
    share, voice,
};

/// Declares what a [`Msg::Feature`] holds, and how each feature's message becomes one.
macro_rules! features {
    ($($Feature:ident($Own:ty),)*) => {
        #[derive(Clone)]
        enum For {
            $($Feature($Own),)*
        }

        $(impl From<$Own> for Msg {
            fn from(msg: $Own) -> Self {
                Self::Feature(Rc::new(For::$Feature(msg)))
            }
        })*
    };
}

features! {
    Daily(daily::Msg),
    Deal(deal::Msg),
    Hint(hint::Msg),
    Import(import::Msg),
    Learn(learn::Msg),
    Library(library::Msg),
    Play(play::Msg),
    Print(print::Msg),
    Rules(rules::Msg),
    Settings(settings::Msg),
    Share(share::Msg),
    Voice(voice::Loaded),
}

impl Model {
    pub(super) fn route(&mut self, msg: Msg) -> Option<Msg> {
        match msg {
            Msg::Feature(msg) => {
                let msg = self.admit(Rc::unwrap_or_clone(msg.downcast().ok()?))?;
                return self.hand_over(msg);
            }

            Msg::Open(opening) => self.open(*opening),
            Msg::Linked(checked, ending) => return self.open_link(*checked, ending),
            Msg::Show(dialog) => self.show(Some(dialog)),
            Msg::CloseDialog => self.show(None),
            Msg::CloseAnd(msg) => {
                self.show(None);
                self.cx.ask(Effect::FocusBoard);
                return Some(*msg);
            }
            Msg::Dismiss => {
                self.hint.dismiss();
                self.cx.status.clear();
                self.play.dismiss();
            }
            Msg::CloseMessage => self.cx.status.close(),
            Msg::SavesChanged => self.follow_saves(),
            Msg::Proved(answer) => self.hear_proof(*answer),

            Msg::Navigated(location) => return self.navigate(&location),
            Msg::Back => return self.layers().pop(),
            Msg::Storage(news) => return self.hear(news),
            Msg::ZoneChanged(zone) => self.cx.zone = zone,
            Msg::Answered(id, answer) => return self.cx.jobs.deliver(id, &answer),
        }
        None
    }

    /// Readies the rest of the page for a feature's message, or keeps the message from it.
    fn admit(&mut self, msg: For) -> Option<For> {
        let is_covered = self.dialog.is_some();
        match msg {
            For::Play(play::Msg::Board(_)) if is_covered => return None,
            For::Hint(_) if self.play.is_paused() => return None,
            For::Play(msg) if self.hint.awaits_a_digit() && !self.play.is_paused() => {
                return match msg {
                    play::Msg::Keypad { digit, .. }
                    | play::Msg::Board(BoardCommand::Enter { digit, .. }) => {
                        Some(For::Hint(hint::Msg::Pick(digit)))
                    }
                    // With Digit first, a tap would write in the cell.
                    play::Msg::Board(BoardCommand::Tap(_)) => None,
                    msg => Some(For::Play(msg)),
                };
            }
            For::Hint(_) | For::Play(play::Msg::Check) | For::Learn(learn::Msg::WalkThrough)
                if self.doubt().is_some() =>
            {
                self.hold_aid(Msg::Feature(Rc::new(msg)));
                return None;
            }
            For::Deal(answer @ (deal::Msg::Made(_) | deal::Msg::Checked(_))) if is_covered => {
                self.deal.hold(answer);
                return None;
            }
            For::Import(import::Msg::Upload(Upload::Bytes(bytes) | Upload::File(_, bytes)))
                if backup::is_backup(&bytes) =>
            {
                self.bring_up(Dialog::Library);
                return Some(For::Library(library::Msg::Restore(Upload::Bytes(bytes))));
            }
            For::Import(import::Msg::Upload(_) | import::Msg::OpenKept(_)) => {
                self.bring_up(Dialog::Import);
            }
            For::Learn(_) if self.dialog != Some(Dialog::Learn) => {
                self.bring_up(Dialog::Learn);
                self.learn.skip_contents();
            }
            // A choice in Settings overrules the address, also after a reload.
            For::Settings(settings::Msg::Language(_)) if self.cx.visit_language.is_some() => {
                self.cx.visit_language = None;
                self.play.remember(false, &mut self.cx);
            }
            _ => {}
        }
        Some(msg)
    }

    /// Gives a feature its message, with what it needs to know of the others.
    fn hand_over(&mut self, msg: For) -> Option<Msg> {
        let (language, settings) = (self.language(), self.play_settings());
        let (cx, session) = (&mut self.cx, self.play.session());
        match msg {
            For::Daily(msg) => return self.calendar.update(msg, language, cx),
            For::Deal(msg) => return self.deal.update(msg, session, cx),
            For::Hint(msg) => {
                let next = self.hint.update(msg, &self.play, settings, cx);
                self.play.note_help(self.hint.take_taught(), cx);
                return next;
            }
            For::Import(msg) => return self.import.update(msg, session, cx),
            For::Learn(msg) => {
                return self.learn.update(msg, &session.game, settings.automatic, cx);
            }
            For::Library(msg) => return self.library.update(msg, &self.play.key(), cx),
            For::Share(msg) => return self.share.update(msg, session, cx),
            For::Play(msg) => self.play.update(msg, settings, cx),
            For::Print(msg) => self.print.update(msg, cx),
            For::Voice(msg) => self.voice.update(msg, cx),
            For::Rules(msg) => self.rules.update(msg),
            For::Settings(msg) => self.settings.update(msg, &mut cx.store),
        }
        None
    }
}
