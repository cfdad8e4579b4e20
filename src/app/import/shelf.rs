//! The collections that are kept, and going on through one.

use std::ops::Range;

use crate::app::saves::Store;
use crate::app::saves::exchange::Kept;

use crate::words::{Phrase, say};

/// Together these keep collections to under a fifth of what a browser stores for a site.
pub(super) const MAX_COLLECTIONS: usize = 10;
const MAX_CHARACTERS: usize = 1000 * 82;

/// A line of the list of collections.
pub(super) struct Listed {
    pub key: String,
    pub name: String,
    pub count: usize,
    pub solved: usize,
    /// The collection itself, if it has just been removed and can be put back.
    pub removed: Option<Kept>,
}

pub(super) fn list(store: &mut Store) -> Vec<Listed> {
    let keys = store.keys_under(Kept::PREFIX).into_iter();
    let listed = |key: String| {
        let Kept { name, lines, .. } = store.load(&key)?;
        let solved = lines.iter().filter(|line| store.has_won(line)).count();
        let count = lines.iter().filter(|line| !line.is_empty()).count();
        Some(Listed { key, name, count, solved, removed: None })
    };
    keys.filter_map(listed).collect()
}

pub(super) fn title(name: &str) -> Phrase {
    if name.trim().is_empty() { say!(import_unnamed) } else { Phrase::verbatim(name) }
}

impl Listed {
    pub fn toggle(&mut self, store: &mut Store) {
        match self.removed.take() {
            Some(kept) => store.save(&self.key, &kept),
            None => {
                self.removed = store.load(&self.key);
                store.remove(&self.key);
            }
        }
    }
}

/// The lines to keep: all if they fit, or else as many as do from the one at `place` on.
pub(super) fn part_to_keep(lengths: &[usize], place: usize) -> Range<usize> {
    let fitting = |lengths: &[usize]| {
        let mut total = 0;
        let fits = |length: &&usize| {
            total += *length + 1;
            total <= MAX_CHARACTERS
        };
        lengths.iter().take_while(fits).count()
    };
    let start = if fitting(lengths) == lengths.len() { 0 } else { place };
    start..start + fitting(&lengths[start..]).max(1)
}

pub(super) fn has_room_for(key: &str, store: &Store) -> bool {
    store.get(key).is_some() || store.keys_under(Kept::PREFIX).len() < MAX_COLLECTIONS
}

/// A search for the next puzzle of a collection that is unsolved and can be played.
pub(super) struct Onward {
    pub key: String,
    pub kept: Kept,
    /// How many puzzles are still to be tried. The search goes on from the last to the first.
    untried: usize,
}

impl Onward {
    /// Starts from a puzzle, if a kept collection holds it. Of several, that is the last one which
    /// stopped at this puzzle.
    pub fn from(line: &str, store: &mut Store) -> Option<Self> {
        let holds_it = |key: &String| store.get(key).is_some_and(|record| record.contains(line));
        let keys: Vec<_> = store.keys_under(Kept::PREFIX).into_iter().filter(holds_it).collect();
        let from_it = |key: String| {
            let mut kept: Kept = store.load(&key)?;
            let stopped_here = kept.lines[kept.place] == line;
            if !stopped_here {
                kept.place = kept.lines.iter().position(|other| other == line)?;
            }
            Some(((stopped_here, kept.opened), Self { key, untried: kept.lines.len() - 1, kept }))
        };
        Some(keys.into_iter().filter_map(from_it).max_by_key(|(claim, _)| *claim)?.1)
    }

    /// Moves to the next line that is unsolved.
    pub fn advance(&mut self, store: &Store) -> Option<&str> {
        loop {
            self.untried = self.untried.checked_sub(1)?;
            self.kept.place = (self.kept.place + 1) % self.kept.lines.len();
            if !store.has_won(&self.kept.lines[self.kept.place]) {
                return Some(&self.kept.lines[self.kept.place]);
            }
        }
    }
}
