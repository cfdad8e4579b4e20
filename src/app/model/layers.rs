//! What lies over the game: a hint's lesson, a dialog, and a page within the dialog.

use super::Model;
use crate::app::Msg;
use crate::app::message::Dialog;

impl Model {
    /// The message that closes each layer, the topmost last. The browser's Back sends that one.
    pub(super) fn layers(&self) -> Vec<Msg> {
        let lesson = self.is_explaining().then_some(Msg::Dismiss);
        let dialog = self.dialog.map(|_| Msg::CloseDialog);
        let [page, practice] = self.learn.ways_back().map(|back| back.map(Msg::from));
        let corners = self.import.way_back().map(Msg::from);
        [lesson, dialog, page, practice, corners].into_iter().flatten().collect()
    }

    pub(super) fn is_explaining(&self) -> bool {
        self.hint.is_explaining() && !self.play.is_paused()
    }

    /// Opens a dialog, unless it is the one that is open.
    pub(super) fn bring_up(&mut self, dialog: Dialog) {
        if self.dialog != Some(dialog) {
            self.show(Some(dialog));
        }
    }

    /// Closes the open dialog, and opens this one in its place.
    pub(super) fn show(&mut self, dialog: Option<Dialog>) {
        match std::mem::replace(&mut self.dialog, dialog) {
            Some(Dialog::Daily) => self.calendar.close(),
            Some(Dialog::Import) => self.import.close(),
            Some(Dialog::Learn) => self.learn.close(),
            Some(Dialog::Library) => self.library.close(&mut self.cx),
            Some(Dialog::Print) => self.print.close(),
            Some(
                Dialog::Menu
                | Dialog::Settings
                | Dialog::Help
                | Dialog::Rules
                | Dialog::Share
                | Dialog::Statistics,
            )
            | None => {}
        }
        match dialog {
            Some(Dialog::Library) => self.library.refresh(&mut self.cx),
            Some(Dialog::Import) => self.import.open(&mut self.cx),
            Some(Dialog::Print) => self.print.open(self.deal.choice(), &mut self.cx),
            Some(Dialog::Share) => {
                let shown = self.about.presentation.clone();
                self.share.open(&self.play.session().game, shown, &self.voice.catalogue);
            }
            Some(Dialog::Statistics) => self.statistics.open(&mut self.cx.store),
            Some(
                Dialog::Menu
                | Dialog::Daily
                | Dialog::Settings
                | Dialog::Help
                | Dialog::Learn
                | Dialog::Rules,
            )
            | None => {}
        }
    }
}
