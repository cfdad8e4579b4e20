//! One list of games. Each is checked by the rules as it is listed, so it comes a page at a time.

use std::rc::Rc;

use crate::app::saves::Store;
use crate::app::session::Session;
use crate::core::presentation::Presentation;

const PAGE: usize = 20;

#[derive(Default)]
pub(super) struct Shelf {
    pub listed: Vec<Listing>,
    /// The keys of the games after those.
    pub unlisted: Vec<String>,
    /// How many are left out until a worker has proved their puzzles.
    pub pending: usize,
}

pub(super) struct Listing {
    pub key: String,
    pub session: Session,
    pub presentation: Rc<Presentation>,
    /// A deleted game stays in its row, so that it can be brought back and no other takes its place.
    pub is_deleted: bool,
}

impl Shelf {
    pub fn list_more(&mut self, store: &mut Store) {
        self.list(PAGE, store);
    }

    /// Lists these games afresh, as far as the list went. One that was deleted keeps its row.
    pub fn refill(&mut self, keys: Vec<String>, store: &mut Store) {
        let rows = std::mem::take(&mut self.listed);
        let length = rows.len() + self.pending;
        let mut deleted: Vec<_> = rows.into_iter().enumerate().collect();
        deleted.retain(|(_, listing)| listing.is_deleted && !keys.contains(&listing.key));

        (self.unlisted, self.pending) = (keys, 0);
        self.list(length.max(PAGE) - deleted.len(), store);
        for (row, listing) in deleted {
            self.listed.insert(row.min(self.listed.len()), listing);
        }
    }

    fn list(&mut self, count: usize, store: &mut Store) {
        for key in self.unlisted.drain(..count.min(self.unlisted.len())) {
            match store.load_game(&key, None) {
                Some(session) => {
                    let presentation = store.presentation(session.puzzle().givens()).into();
                    self.listed.push(Listing { key, session, presentation, is_deleted: false });
                }
                // A save that cannot be opened at all has just been set aside.
                None => self.pending += usize::from(store.get(&key).is_some()),
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.listed.is_empty() && self.unlisted.is_empty() && self.pending == 0
    }
}
