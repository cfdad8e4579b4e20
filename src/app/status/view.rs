use super::{Notice, Status};
use crate::app::saves::Store;
use crate::app::ui::{Node, node};
use crate::words::{Phrase, say};

impl Status {
    /// The box beside the board. It shows the latest notice, or else the `standing` one, whose
    /// headline may have a `byline`. Neither hides the `trouble`, which follows as a warning.
    pub fn view(
        &self,
        standing: Option<Notice>,
        byline: Option<Node>,
        trouble: Option<Notice>,
        store: &Store,
    ) -> Node {
        let (notice, trouble) = match self.notice.clone().or(standing) {
            None => (trouble.filter(|_| !self.is_trouble_closed), None),
            notice => (notice, trouble),
        };
        let tone = notice.as_ref().map(|notice| notice.tone.name());
        let mut status = node("div").id("status").attr("role", "status");
        if let Some(Notice { headline, mut detail, claim, .. }) = notice {
            detail.extend(claim.filter(|(key, _)| store.is_kept(key)).map(|(_, words)| words));
            status = status.child(node("strong").key(self.notices_told).text(headline));
            if let Some(byline) = byline {
                status = status.class("bylined").child(byline);
            }
            if !detail.is_empty() {
                status = status.child(sequel(detail).key(self.notices_told));
            }
        }
        if let Some(Notice { headline, mut detail, .. }) = trouble {
            detail.insert(0, headline);
            status = status.child(sequel(detail).id("unsaved"));
        }
        let message = node("div").id("message").child(status);
        tone.into_iter().fold(message, |message, tone| message.attr("data-tone", tone))
    }

    pub fn announcer(&self) -> Node {
        let words = node("p").key(self.announcements_made).text(self.announcement.clone());
        let announcer = node("div").id("announcer").attr("aria-live", "polite").child(words);
        node("div").class("unseen").child(announcer)
    }
}

/// Sentences that follow others, with whatever the language puts between the two.
fn sequel(sentences: Vec<Phrase>) -> Node {
    let second = Phrase::sentences(sentences);
    node("span").text(say!(sentences, first = Phrase::default(), second))
}
