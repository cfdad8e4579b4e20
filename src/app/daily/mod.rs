//! Daily: the calendar of each date's puzzles, and the streak.
//!
//! A daily is known by its givens, so its game and its wins are saved like any others.

mod message;
mod month;
mod streak;
mod view;

pub(crate) use message::Msg;
pub(super) use streak::attend;

use super::Effect;
use super::context::Context;
use super::message::Opening;
use crate::app;
use crate::core::Puzzle;
use crate::core::daily::{Daily, Date};
use crate::words::{Language, Phrase, say};

pub(super) struct Calendar {
    /// Where the page is hosted.
    site: Option<String>,
    /// A day before today. Without one the calendar is on today, through midnight too.
    chosen: Option<Date>,
}

/// What the win of a daily has that others lack.
#[derive(Default)]
pub(super) struct Laurels {
    pub streak: usize,
    pub link: Option<Phrase>,
}

impl Calendar {
    pub fn new(site: Option<String>) -> Self {
        Self { site, chosen: None }
    }

    pub fn close(&mut self) {
        self.chosen = None;
    }

    pub fn update(&mut self, msg: Msg, language: Language, cx: &mut Context) -> Option<app::Msg> {
        let today = cx.clock().today();
        let date = match msg {
            Msg::Select(date) => date,
            Msg::Move(motion) => {
                cx.ask(Effect::Focus("#calendar [tabindex='0']"));
                month::moved(self.selected(today), motion, language)
            }
            Msg::Play(daily) => return open(daily, false, cx),
            Msg::Addressed(daily) => return open(daily, true, cx),
        };
        self.chosen = (date < today).then_some(date);
        None
    }

    pub fn laurels(&self, daily: Daily, cx: &Context) -> Laurels {
        let (date, level) = (daily.date(), daily.name());
        let link = |site| Phrase::Verbatim(format!("{site}#daily={date}&level={level}"));
        Laurels {
            streak: streak::length(&cx.store, cx.clock()),
            link: self.site.as_ref().map(link),
        }
    }

    /// A change of time zone can put the chosen day in the future.
    fn selected(&self, today: Date) -> Date {
        self.chosen.unwrap_or(today).min(today)
    }
}

fn open(daily: Daily, is_addressed: bool, cx: &mut Context) -> Option<app::Msg> {
    let session = cx.store.session_for(Puzzle::new(daily.givens()).ok()?, Some(daily.grade()));
    cx.status.announce(say!(daily_sentence, daily));
    Some(Opening { is_addressed, ..Opening::of(session) }.into())
}
