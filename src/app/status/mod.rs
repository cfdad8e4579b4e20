//! What the page has just said: one message beside the board, and one for screen readers alone.

mod view;

pub(super) use super::notice::{Notice, Tone};

use super::Millis;
use crate::words::Phrase;

/// How long a brief notice shows.
const BRIEF: Millis = 6000;

#[derive(Default)]
pub(super) struct Status {
    notice: Option<Notice>,
    shown_for: Millis,
    /// Whether the player has closed the warning about storage. It then only follows other messages.
    is_trouble_closed: bool,
    announcement: Phrase,
    // What was said is counted, so that the same words twice are read out twice.
    notices_told: u32,
    announcements_made: u32,
}

impl Status {
    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub fn tell(&mut self, notice: Notice) {
        (self.notice, self.shown_for) = (Some(notice), 0);
        self.notices_told += 1;
    }

    /// Tells of trouble. Earlier trouble still on show stays, in front.
    pub fn warn(&mut self, notice: Notice) {
        let shown = self.notice.take().filter(|shown| shown.tone == Tone::Warning);
        self.tell(match shown {
            Some(shown) if shown.headline != notice.headline => shown.followed_by(notice),
            _ => notice,
        });
    }

    pub fn clear(&mut self) {
        self.notice = None;
    }

    /// Takes back the message with this headline, if that is the one on show.
    pub fn retract(&mut self, headline: &Phrase) {
        self.notice.take_if(|notice| notice.headline == *headline);
    }

    /// The player puts away all that is on show.
    pub fn close(&mut self) {
        (self.notice, self.is_trouble_closed) = (None, true);
    }

    /// Has the next trouble with storage show by itself again.
    pub fn expect_trouble(&mut self) {
        self.is_trouble_closed = false;
    }

    pub fn age(&mut self, passed: Millis) {
        self.shown_for = self.shown_for.saturating_add(passed);
        self.notice.take_if(|notice| notice.is_brief && self.shown_for >= BRIEF);
    }

    /// Has screen readers say something that is not shown.
    pub fn announce(&mut self, announcement: Phrase) {
        self.announcement = announcement;
        self.announcements_made += 1;
    }
}
