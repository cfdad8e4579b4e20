//! The Model is its features, put together. Each file here is one thing that none can do alone.
//!
//! | File | Job |
//! |---|---|
//! | `start` | Makes the model of a page that has just opened |
//! | `routing` | Hands each message to whoever it is for |
//! | `opening` | Follows an address, and puts a game on the board |
//! | `layers` | Opens and closes what lies over the game |
//! | `proving` | Has saved puzzles proved, and holds back aid until the open one is |
//! | `storage` | Hears from storage, and tells the player what became of their saves |
//! | `shortcuts`, `view` | What each key does, and where each feature's markup goes |

mod layers;
mod opening;
mod proving;
mod routing;
mod shortcuts;
mod start;
mod storage;
mod view;

pub(crate) use start::Startup;

use super::about::About;
use super::context::Context;
use super::daily::{self, Calendar};
use super::deal::Deal;
use super::hint::Hint;
use super::import::Import;
use super::jobs::Ticket;
use super::learn::Learn;
use super::library::Library;
use super::message::Dialog;
use super::play::Play;
use super::print::Print;
use super::rules::RuleLine;
use super::session::Session;
use super::settings::Settings;
use super::share::Share;
use super::statistics::Statistics;
use super::voice::Voice;
use super::{Effect, Millis, Msg, Zone};
use crate::core::Grid;
use crate::words::Language;

pub(crate) struct Model {
    cx: Context,
    dialog: Option<Dialog>,
    browser_language: Option<Language>,
    /// The saved puzzle that a worker is proving.
    proving: Option<(Grid, Ticket)>,
    /// A request for aid that waits for the open game's proof.
    held_aid: Option<Msg>,

    about: About,
    calendar: Calendar,
    deal: Deal,
    hint: Hint,
    import: Import,
    learn: Learn,
    library: Library,
    play: Play,
    print: Print,
    rules: RuleLine,
    settings: Settings,
    share: Share,
    statistics: Statistics,
    voice: Voice,
}

impl Model {
    /// Applies a message that arrived at the time `now`, and any that follow from it.
    pub fn update(&mut self, now: Millis, msg: Msg) -> Vec<Effect> {
        self.pass_time(now);
        let mut next = Some(msg);
        while let Some(msg) = next {
            next = self.route(msg).or_else(|| self.held_message());
        }
        self.settle();
        self.cx.take_effects()
    }

    /// The storage key of the open game.
    pub fn game_key(&self) -> String {
        self.play.key()
    }

    pub fn zone(&self) -> Zone {
        self.cx.zone
    }

    /// The one that is on the screen.
    pub fn language(&self) -> Language {
        self.voice.language
    }

    /// Not until the first language has loaded.
    pub fn can_be_shown(&self) -> bool {
        self.voice.is_ready()
    }

    fn wanted_language(&self) -> Language {
        let chosen = self.cx.visit_language.or(self.settings.get().language);
        chosen.or(self.browser_language).unwrap_or_default()
    }

    #[cfg(all(test, not(target_arch = "wasm32")))]
    pub(super) fn drawings(&self) -> &[crate::core::presentation::Drawing] {
        &self.about.presentation.drawings
    }

    pub(super) fn session(&self) -> &Session {
        self.play.session()
    }

    fn pass_time(&mut self, now: Millis) {
        // A dialog covers the board, so its time is not time played.
        if self.dialog.is_none() {
            let passed = now.saturating_sub(self.cx.now);
            self.play.run_clock(passed);
            self.cx.status.age(passed);
        }
        self.cx.now = now;
    }

    /// A message that had to wait, if its turn has come.
    fn held_message(&mut self) -> Option<Msg> {
        if self.dialog.is_some() {
            return None;
        }
        self.deal.release().or_else(|| self.confirm_open_game())
    }

    /// Does what any change may call for.
    fn settle(&mut self) {
        self.voice.follow(self.wanted_language(), &mut self.cx);
        self.about.follow(self.play.session().puzzle().givens(), &mut self.cx.store);
        let has_own_board = matches!(self.dialog, Some(Dialog::Learn | Dialog::Import));
        let has_shapes = self.settings.get().has_shapes_on(self.session().puzzle().layout());
        self.voice.use_shapes(has_shapes && !has_own_board);
        self.deal.follow_grade(self.play.session());
        self.deal.make_ahead(&mut self.cx);
        self.play.follow(self.play_settings(), &mut self.cx);
        if let Some(open) = self.play.daily() {
            daily::attend(open.date(), self.play.is_own_win(), &mut self.cx);
        }
        self.refresh_lists();
        self.prove_next();
        self.tell_of_saves();
        self.hint.follow(&self.play.session().game, &self.cx.status);
        if self.play.is_magnified() {
            let mut scene = self.play.scene(self.play_settings());
            self.hint.draw(&mut scene);
            self.play.follow_spotlight(scene.spotlight(), &mut self.cx);
        }
    }
}
