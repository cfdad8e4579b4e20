//! Share: the open puzzle as text or as a link, and progress that someone has shared.

mod message;
mod view;

pub(crate) use message::Msg;

use std::rc::Rc;

use self::message::Form;
use super::Effect;
use super::context::Context;
use super::message::Opening;
use super::saves::{Settings, moves};
use super::session::Session;
use super::status::Notice;
use crate::app;
use crate::core::presentation::Presentation;
use crate::core::{Game, format};
use crate::words::{Catalogue, Phrase, say};

#[derive(Default)]
pub(super) struct Share {
    /// Where the page is hosted. A page opened from a file has no link worth sharing.
    site: Option<String>,
    has_sheet: bool,
    text: String,
    presentation: Rc<Presentation>,
    /// The puzzle's links in SudokuPad and in f-puzzles.
    elsewhere: [String; 2],
    report: Option<Report>,
    /// Progress that came with the open puzzle, and was not used as the player has their own.
    offer: Option<Game>,
}

#[derive(Clone, Copy)]
enum Report {
    Copied(bool),
    NotSent,
}

impl Share {
    pub fn new(site: Option<String>) -> Self {
        Self { site, ..Self::default() }
    }

    pub fn open(&mut self, game: &Game, presentation: Rc<Presentation>, catalogue: &Catalogue) {
        let (givens, mut worded) = (game.puzzle().givens(), Presentation::clone(&presentation));
        // Other programs show no rule that is not in the text.
        if worded.rules.is_empty() {
            let layout = givens.layout();
            let rules = layout.rules().kinds().map(|kind| (kind.rule)(layout.scope()));
            worded.rules = catalogue.word(&Phrase::sentences(rules));
        }
        (self.presentation, self.elsewhere) =
            (presentation, format::links_elsewhere(givens, &worded));
        let form = if self.site.is_some() { Form::Link } else { Form::Line };
        (self.text, self.report) = (self.write(form, game, false), None);
    }

    pub fn hold(&mut self, offer: Option<Game>) {
        self.offer = offer;
    }

    pub fn update(&mut self, msg: Msg, open: &Session, cx: &mut Context) -> Option<app::Msg> {
        self.report = None;
        match msg {
            Msg::Copy(form) => {
                let settings: Settings = cx.store.load(Settings::KEY).unwrap_or_default();
                self.text = self.write(form, &open.game, settings.automatic);
                cx.ask(Effect::Copy(self.text.clone()));
            }
            Msg::Copied(copied) => self.report = Some(Report::Copied(copied)),
            Msg::HasSheet => self.has_sheet = true,
            Msg::Send => cx.ask(Effect::Share(self.text.clone())),
            Msg::NotSent => self.report = Some(Report::NotSent),
            Msg::Accept => {
                let mut opening = Opening::of(open.clone());
                opening.adopt(&self.offer.take()?);
                let notice = Notice::plain(say!(progress_used)).and(say!(progress_undo));
                return Some(opening.saying(Some(notice)).into());
            }
        }
        None
    }

    fn write(&self, form: Form, game: &Game, is_automatic: bool) -> String {
        let (givens, site) = (game.puzzle().givens(), self.site.as_deref().unwrap_or_default());
        let about =
            if self.presentation.is_empty() { String::new() } else { self.presentation.packed() };
        let link = |moves: &str| {
            let fields = [(Presentation::FIELD, about.as_str()), ("moves", moves)];
            format!("{site}#{}", format::write_link(givens, &fields))
        };
        match form {
            Form::Line => givens.to_string(),
            Form::Grid => format::boxed(givens),
            Form::Link => link(""),
            Form::LinkWithProgress => link(&moves::encode(&game.progress(is_automatic))),
        }
    }
}
