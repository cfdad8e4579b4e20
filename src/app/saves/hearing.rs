//! Keeping the store in step with storage, which other tabs write to as well.

use std::collections::BTreeMap;

use super::change::Missed;
use super::kinds::{self, Kind};
use super::record::SaveError;
use super::store::{ASIDE, Store};
use crate::app::session::Writer;

impl Store {
    /// The store of a page that opens on a storage with these entries.
    pub fn open(entries: Vec<(String, String)>, writer: Writer) -> Self {
        let mut store = Self::empty(writer);
        store.hear_all(entries);
        store.aside_to_try = store.keys_to_take_back();
        store.take_back();
        store
    }

    /// Does what is left for later, every second.
    pub fn tend(&mut self) {
        self.retry(1);
        self.take_back();
    }

    /// Takes in what storage holds under a key.
    pub fn hear(&mut self, key: &str, mut theirs: Option<String>) {
        if let Some(newer) = theirs.take_if(|value| kinds::is_newer(key, value)) {
            return self.leave_to_newer(key, newer);
        }
        if self.holds_newer(key) || self.in_storage(key) == theirs.as_deref() {
            return;
        }
        let ours = self.get(key).map(str::to_owned);
        let is_unsaved = !self.is_stored(key);
        self.settle(key, theirs.clone(), theirs.clone());

        let (Some(ours), Some(kind)) = (ours, Kind::at(key)) else { return };
        match theirs {
            Some(theirs) => self.hear_of_change(key, kind, ours, &theirs, is_unsaved),
            None if is_unsaved || (kind.is_lasting)(&ours) => self.hear_of_loss(key, ours),
            None => {}
        }
    }

    /// Takes in all that storage holds, when some of it may have changed or gone unannounced.
    pub fn hear_all(&mut self, entries: Vec<(String, String)>) {
        let mut listed = BTreeMap::from_iter(entries);
        for key in self.keys_under("") {
            self.hear(&key, listed.remove(&key));
        }
        for (key, value) in listed {
            self.hear(&key, Some(value));
        }
        self.retry(1);
    }

    /// Takes the report on some writes. For as long as all of them work, twice as many of the owed
    /// ones follow. So a full storage costs one try, and one with room again is soon caught up.
    pub fn hear_receipt(&mut self, written: usize, missed: Vec<Missed>) {
        if missed.iter().all(|missed| missed.error.is_none()) {
            self.retry(2 * written);
        }
        for missed in missed {
            self.owe(&missed);
            self.hear(&missed.change.key, missed.holds);
        }
    }

    /// Another tab has written `theirs`. If this tab has more, that is written back.
    fn hear_of_change(
        &mut self,
        key: &str,
        kind: &Kind,
        ours: String,
        theirs: &str,
        is_unsaved: bool,
    ) {
        match self.put_together(key, kind, &ours, theirs) {
            Ok(Some(both)) => self.set(key, Some(both)),
            // One has to be chosen, and one that is not saved yet is the later.
            Ok(None) if is_unsaved => self.set(key, Some(ours)),
            Ok(None) => {}
            Err(SaveError::Pending) => self.awaiting_proof.push((key.to_owned(), ours)),
            Err(why) => {
                self.set_aside(key, why);
                self.set(key, Some(ours));
            }
        }
    }

    /// A value has vanished. The next retry writes it again, unless another tab set it aside.
    fn hear_of_loss(&mut self, key: &str, ours: String) {
        if !self.entries_under(ASIDE).any(|(_, aside)| *aside == ours) {
            self.settle(key, None, Some(ours));
        }
    }
}
