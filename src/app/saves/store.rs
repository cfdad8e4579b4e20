//! This tab's copy of storage, and the writes that storage is still owed.

use std::collections::BTreeMap;
use std::ops::Bound;

use super::change::{Change, Missed, StorageError};
use super::proof::Proofs;
use super::record::{Record, SaveError};
use crate::app::session::Writer;

pub(super) const ASIDE: &str = "aside:";
/// For a game that is no puzzle. It would pass for sound again, by the solution that it holds.
pub(super) const ASIDE_FOR_GOOD: &str = "aside:x";

/// It keeps reading pure, and keeps everything for the visit if storage fails.
#[derive(Default)]
pub(in crate::app) struct Store {
    pub(super) writer: Writer,
    entries: BTreeMap<String, String>,
    /// What a newer release has saved. This tab writes to none of these keys.
    pub(super) newer: BTreeMap<String, String>,
    /// Where storage differs from the entries: the change that would mend it, less its new value.
    owed: BTreeMap<String, Change>,
    /// The keys to write next.
    due: Vec<String>,
    trouble: Option<StorageError>,
    /// Whether the writes that storage refuses are kept in IndexedDB.
    pub has_reserve: bool,
    untold: Vec<News>,
    pub(super) has_changed: bool,

    pub proofs: Proofs,
    /// Keys and copies that are added once a worker has proved their puzzles.
    pub(super) awaiting_proof: Vec<(String, String)>,
    /// The keys of values that were set aside, and may yet be taken back.
    pub(super) aside_to_try: Vec<String>,
}

/// Something that happened to a save, which the player should know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::app) enum News {
    SetAside(SaveError),
    /// Two copies of the game under this key were put together, less so many moves that clashed.
    Joined {
        key: String,
        clashed: usize,
    },
}

impl Store {
    pub(super) fn empty(writer: Writer) -> Self {
        Self { writer, ..Self::default() }
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.entries.get(key).map(String::as_str)
    }

    pub fn entries_under<'a>(
        &'a self,
        prefix: &'a str,
    ) -> impl Iterator<Item = (&'a String, &'a String)> {
        let rest = self.entries.range::<str, _>((Bound::Included(prefix), Bound::Unbounded));
        rest.take_while(move |(key, _)| key.starts_with(prefix))
    }

    pub fn keys_under(&self, prefix: &str) -> Vec<String> {
        self.entries_under(prefix).map(|(key, _)| key.clone()).collect()
    }

    /// Reads a record. One that is damaged is set aside.
    pub fn load<R: Record>(&mut self, key: &str) -> Option<R> {
        R::decode(self.get(key)?).map_err(|error| self.set_aside(key, error)).ok()
    }

    pub fn save<R: Record>(&mut self, key: &str, record: &R) {
        self.set(key, Some(record.encode()));
    }

    pub fn remove(&mut self, key: &str) {
        self.set(key, None);
    }

    /// Whether storage has all that this tab has under the key.
    pub fn is_stored(&self, key: &str) -> bool {
        !self.owed.contains_key(key) && !self.holds_newer(key)
    }

    /// Whether all that this tab has under the key will be there on the next visit.
    pub fn is_kept(&self, key: &str) -> bool {
        self.is_stored(key) || (self.has_reserve && !self.holds_newer(key))
    }

    pub fn holds_newer(&self, key: &str) -> bool {
        self.newer.contains_key(key)
    }

    pub fn has_met_newer(&self) -> bool {
        !self.newer.is_empty()
    }

    /// Whether any record may read otherwise than when this was last asked.
    pub fn take_has_changed(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    /// Why some changes have not reached storage.
    pub fn trouble(&self) -> Option<StorageError> {
        self.trouble.filter(|_| !self.owed.is_empty())
    }

    /// Whether storage takes writes. Unlike [`Self::trouble`], this holds while a retry is under way.
    pub fn is_sound(&self) -> bool {
        self.trouble.is_none()
    }

    pub fn take_untold(&mut self) -> Vec<News> {
        std::mem::take(&mut self.untold)
    }

    /// The writes to make now, and whether to report on them even if they all work.
    pub fn take_changes(&mut self) -> (Vec<Change>, bool) {
        let mut changes = Vec::new();
        for key in std::mem::take(&mut self.due) {
            let to = self.entries.get(&key).cloned();
            changes.extend(self.owed.remove(&key).map(|change| Change { to, ..change }));
        }
        (changes, self.trouble.is_some() || !self.owed.is_empty())
    }

    /// Makes a few of the owed writes again.
    pub(super) fn retry(&mut self, count: usize) {
        self.due.extend(self.owed.keys().take(count).cloned());
        self.trouble = self.trouble();
    }

    /// From now on, what this tab has under the key lasts only for the visit.
    pub(super) fn leave_to_newer(&mut self, key: &str, value: String) {
        self.owed.remove(key);
        self.has_changed |= self.newer.insert(key.to_owned(), value).is_none();
    }

    pub(super) fn set(&mut self, key: &str, value: Option<String>) {
        if self.get(key) != value.as_deref() {
            let holds = self.in_storage(key).map(str::to_owned);
            self.settle(key, holds, value);
        }
        self.due.push(key.to_owned());
    }

    /// What storage held under a key when this tab last knew.
    pub(super) fn in_storage(&self, key: &str) -> Option<&str> {
        self.owed.get(key).map_or(self.get(key), |change| change.from.as_deref())
    }

    /// Notes what storage `holds` under a key, and what it ought to.
    pub(super) fn settle(&mut self, key: &str, holds: Option<String>, ought: Option<String>) {
        let earlier = self.owed.remove(key).filter(|change| change.from == holds);
        if holds != ought && !self.holds_newer(key) {
            let rescue = earlier.and_then(|change| change.rescue);
            self.owed.insert(
                key.to_owned(),
                Change { key: key.to_owned(), from: holds, to: None, rescue },
            );
        }
        self.has_changed = true;
        match ought {
            Some(value) => self.entries.insert(key.to_owned(), value),
            None => self.entries.remove(key),
        };
    }

    /// Owes a change again, because storage refused it.
    pub(super) fn owe(&mut self, Missed { change, error, .. }: &Missed) {
        self.trouble = error.or(self.trouble);
        if self.holds_newer(&change.key) {
            return;
        }
        // A later change to the key was made in the belief that this one had worked.
        self.owed
            .entry(change.key.clone())
            .or_insert_with(|| Change { to: None, ..change.clone() });
    }

    /// Moves a value that cannot be read to a key of its own, before anything can overwrite it.
    pub(super) fn set_aside(&mut self, key: &str, why: SaveError) {
        let Some(value) = self.get(key).map(str::to_owned) else { return };
        let is_free = |aside: &String| self.get(aside).is_none_or(|held| held == value);
        let prefix = if why == SaveError::NoPuzzle { ASIDE_FOR_GOOD } else { ASIDE };
        let aside =
            (1..).map(|copy| format!("{prefix}{copy}:{key}")).find(is_free).unwrap_or_default();
        self.set(key, None);
        self.owed.entry(key.to_owned()).and_modify(|change| change.rescue = Some(aside.clone()));
        self.entries.insert(aside, value);
        self.tell(News::SetAside(why));
    }

    pub fn tell(&mut self, news: News) {
        self.untold.push(news);
    }
}

/// The key that a value was set aside from.
pub(super) fn home_of<'a>(key: &'a str) -> &'a str {
    let out_of_aside = |key: &&'a str| Some(key.strip_prefix(ASIDE)?.split_once(':')?.1);
    std::iter::successors(Some(key), out_of_aside).last().unwrap_or(key)
}
