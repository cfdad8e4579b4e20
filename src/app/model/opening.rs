//! Following an address, and putting a game on the board.

use super::Model;
use crate::app::address::Ending;
use crate::app::fields::Fields;
use crate::app::message::Opening;
use crate::app::saves::{Bookmark, Record, SaveError};
use crate::app::status::Notice;
use crate::app::{AddressError, Effect, Location, Msg, deal, learn, link};
use crate::core::{Puzzle, PuzzleError};
use crate::words::{Language, say};

impl Model {
    pub(super) fn navigate(&mut self, location: &Location) -> Option<Msg> {
        self.cx.status.retract(&say!(address_failed));
        let language = Fields(&location.fragment).get("lang").and_then(Language::from_tag);
        self.cx.visit_language = language.or(self.cx.visit_language);
        if let Some(id) = Fields(&location.fragment).get("learn") {
            self.play.remember(false, &mut self.cx);
            return Some(learn::Msg::Addressed(id.to_owned()).into());
        }
        let bookmark = location.remembered.as_ref().and_then(|text| Bookmark::decode(text).ok());
        bookmark.and_then(|bookmark| self.resume(bookmark)).or_else(|| {
            let found = link::follow(location, &mut self.cx);
            self.arrive(found)
        })
    }

    /// The message that opens a bookmark's game, now or once a worker has proved it.
    pub(super) fn resume(&mut self, bookmark: Bookmark) -> Option<Msg> {
        match self.cx.store.follow(&bookmark) {
            Ok(session) => Some(Opening::addressed(session).into()),
            Err(SaveError::Pending) => {
                let no_moves = Ending::Moves(String::new());
                Some(deal::Msg::Check(bookmark.givens.into(), no_moves).into())
            }
            Err(_) => None,
        }
    }

    /// Goes on with a link whose givens have been checked.
    pub(super) fn open_link(
        &mut self,
        checked: Result<Puzzle, PuzzleError>,
        ending: Ending,
    ) -> Option<Msg> {
        let opening = link::open_link(checked, ending, self.play.session(), &mut self.cx.store);
        self.arrive(opening.map(|opening| Some(opening.into())))
    }

    /// Goes on with what an address led to.
    fn arrive(&mut self, found: Result<Option<Msg>, AddressError>) -> Option<Msg> {
        match found {
            Ok(Some(msg)) => return Some(msg),
            Ok(None) => self.play.remember(false, &mut self.cx),
            Err(cause) => {
                self.play.remember(true, &mut self.cx);
                self.cx.status.tell(Notice::warning(say!(address_failed)).and(&cause));
            }
        }
        None
    }

    pub(super) fn open(
        &mut self,
        Opening { mut session, is_addressed, is_changed, notice, offer }: Opening,
    ) {
        self.show(None);
        self.hint.dismiss();
        self.held_aid = None;
        self.cx.status.clear();
        self.cx.status.expect_trouble();
        self.deal.follow(&session);
        let left = self.play.session();
        let is_shelved =
            left.is_touched() && !left.is_solved() && left.puzzle() != session.puzzle();
        let shelved = is_shelved.then(|| Notice::brief(say!(game_shelved)));
        if is_changed {
            self.cx.store.commit(&mut session, self.cx.now);
        }
        self.share.hold(offer);
        self.play.open(session, is_addressed, &mut self.cx);
        // Otherwise the focus would stay on New Game, where Space would deal again.
        if !is_addressed {
            self.cx.ask(Effect::FocusBoard);
        }
        if let Some(notice) = notice.or(shelved) {
            self.cx.status.tell(notice);
        }
    }
}
