//! Adding a copy of a record to the one that is here. It may come from a backup, from the copy that
//! is kept against crashes, or from among the values that were set aside.

use std::mem::take;

use super::kinds::{self, Kind, Merged};
use super::record::SaveError;
use super::store::{ASIDE, ASIDE_FOR_GOOD, News, Store, home_of};
use crate::core::{Grid, Puzzle, PuzzleError};

impl Store {
    /// Adds a copy, and says whether that changed anything. Where one has to be chosen, ours stays.
    pub(super) fn absorb(&mut self, key: &str, theirs: &str) -> Result<bool, SaveError> {
        let kind = Kind::at(key).ok_or(SaveError::Shape)?;
        if self.get(key) == Some(theirs) {
            return Ok(false);
        }
        (kind.check)(key, theirs, &mut self.proofs)?;
        let value = match self.readable(key, kind) {
            Some(ours) => self.put_together(key, kind, &ours, theirs)?.unwrap_or(ours),
            None => theirs.to_owned(),
        };
        let is_change = self.get(key) != Some(&value);
        if is_change {
            self.set(key, Some(value));
        }
        Ok(is_change)
    }

    /// Two values as one, or `None` if one has to be chosen. It fails if theirs cannot be opened.
    pub(super) fn put_together(
        &mut self,
        key: &str,
        kind: &Kind,
        ours: &str,
        theirs: &str,
    ) -> Result<Option<String>, SaveError> {
        let merged = (kind.merge)(key, ours, theirs, &mut self.proofs)?;
        let Some(Merged { value, clashed }) = merged else { return Ok(None) };
        if let Some(clashed) = clashed {
            self.tell(News::Joined { key: key.to_owned(), clashed });
        }
        Ok(Some(value))
    }

    /// Adds copies that nobody asked for, so one that is damaged is passed over in silence.
    pub fn recover(&mut self, copies: Vec<(String, String)>) {
        for (key, value) in copies {
            if kinds::is_newer(&key, &value) {
                self.leave_to_newer(&key, value);
            } else if self.absorb(&key, &value) == Err(SaveError::Pending) {
                self.awaiting_proof.push((key, value));
            }
        }
    }

    /// Takes a worker's answer about some givens, and goes on with the copies that waited for it.
    pub fn learn(&mut self, givens: &Grid, answer: Result<Puzzle, PuzzleError>) {
        self.proofs.learn(givens, answer);
        self.has_changed = true;
        let waiting = take(&mut self.awaiting_proof);
        self.recover(waiting);
    }

    /// An earlier release may have set aside what this one can open.
    pub(super) fn keys_to_take_back(&self) -> Vec<String> {
        let mut keys = self.keys_under(ASIDE);
        keys.retain(|key| !key.starts_with(ASIDE_FOR_GOOD));
        keys
    }

    /// Takes back what was set aside and can be opened. A value leaves its place aside only once
    /// storage has it at home, which takes a second call.
    pub(super) fn take_back(&mut self) {
        for key in take(&mut self.aside_to_try) {
            let (home, value) = (home_of(&key), self.get(&key).unwrap_or_default().to_owned());
            match self.absorb(home, &value) {
                Ok(false) if self.is_stored(home) => self.remove(&key),
                Ok(_) | Err(SaveError::Pending) => self.aside_to_try.push(key),
                Err(_) => {}
            }
        }
    }

    /// How many values are set aside because they could not be opened.
    pub fn aside_count(&self) -> usize {
        self.entries_under(ASIDE).filter(|(key, _)| !self.aside_to_try.contains(key)).count()
    }

    /// Our value under a key. One that cannot be opened is set aside.
    fn readable(&mut self, key: &str, kind: &Kind) -> Option<String> {
        let ours = self.get(key)?.to_owned();
        let checked = (kind.check)(key, &ours, &mut self.proofs);
        checked.map_err(|why| self.set_aside(key, why)).ok().map(|()| ours)
    }
}
