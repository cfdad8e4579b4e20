//! Who made each move of a game, and what a copy of it has heard of.
//!
//! When one copy lacks a move that another has, this tells the two causes apart: it has yet to
//! hear of the move, or it has heard of it and the move was undone.

use std::fmt::Write;

/// One visit of one tab, by a random number.
pub(in crate::app) type Writer = u32;

/// A writer's so-manyth change to a game, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::app) struct Stamp {
    pub count: u32,
    pub writer: Writer,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::app) struct Lineage {
    /// The latest change that is known of each writer, in the order of the writers.
    seen: Vec<Stamp>,
    /// One for each move on the board.
    pub stamps: Vec<Stamp>,
}

impl Lineage {
    /// Records a change by a writer, after which `played` moves are on the board.
    pub fn record(&mut self, writer: Writer, played: usize) {
        self.stamps.truncate(played);
        if self.stamps.len() == played {
            self.next_stamp(writer);
        }
        while self.stamps.len() < played {
            let stamp = self.next_stamp(writer);
            self.stamps.push(stamp);
        }
    }

    /// Whether no change was ever made.
    pub fn is_empty(&self) -> bool {
        self.seen.is_empty()
    }

    pub fn has_seen(&self, stamp: Stamp) -> bool {
        self.count_of(stamp.writer) >= stamp.count
    }

    /// Whether it has heard of all that the other has.
    pub fn covers(&self, other: &Self) -> bool {
        other.seen.iter().all(|&stamp| self.has_seen(stamp))
    }

    /// Whether it has heard of all that the other has, and more.
    pub fn is_ahead_of(&self, other: &Self) -> bool {
        self.covers(other) && !other.covers(self)
    }

    pub fn hear_of(&mut self, other: &Self) {
        other.seen.iter().for_each(|&stamp| self.see(stamp));
    }

    /// As `WRITER.COUNT` for each writer, joined by `_`.
    pub fn write_seen(&self) -> String {
        let runs = self.seen.iter().map(|&stamp| (stamp, None));
        write_runs(runs)
    }

    /// As `WRITER.COUNT.LENGTH` for each run of stamps that follow one another, joined by `_`.
    pub fn write_stamps(&self) -> String {
        let runs =
            self.stamps.chunk_by(|a, b| a.writer == b.writer && b.count.wrapping_sub(a.count) == 1);
        write_runs(runs.map(|run| (run[0], Some(run.len()))))
    }

    /// The inverse of the two above, for a game with `played` moves on the board.
    pub fn read(seen: &str, stamps: &str, played: usize) -> Option<Self> {
        let numbers =
            |run: &str| run.split('.').map(|it| it.parse().ok()).collect::<Option<Vec<u32>>>();
        let mut lineage = Self::default();
        for run in seen.split_terminator('_') {
            let [writer, count] = numbers(run)?[..] else { return None };
            lineage.see(Stamp { writer, count });
        }
        for run in stamps.split_terminator('_') {
            let [writer, first, length] = numbers(run)?[..] else { return None };
            let counts =
                (first..first.checked_add(length)?).take(played + 1 - lineage.stamps.len());
            lineage.stamps.extend(counts.map(|count| Stamp { writer, count }));
        }
        let is_whole = lineage.stamps.iter().all(|&stamp| lineage.has_seen(stamp));
        (is_whole && lineage.stamps.len() == played).then_some(lineage)
    }

    fn next_stamp(&mut self, writer: Writer) -> Stamp {
        let stamp = Stamp { writer, count: self.count_of(writer).saturating_add(1) };
        self.see(stamp);
        stamp
    }

    fn count_of(&self, writer: Writer) -> u32 {
        self.find(writer).map_or(0, |at| self.seen[at].count)
    }

    fn see(&mut self, stamp: Stamp) {
        match self.find(stamp.writer) {
            Ok(at) => self.seen[at] = self.seen[at].max(stamp),
            Err(at) => self.seen.insert(at, stamp),
        }
    }

    fn find(&self, writer: Writer) -> Result<usize, usize> {
        self.seen.binary_search_by_key(&writer, |stamp| stamp.writer)
    }
}

fn write_runs(runs: impl Iterator<Item = (Stamp, Option<usize>)>) -> String {
    let mut text = String::new();
    for (Stamp { writer, count }, length) in runs {
        let _ = write!(text, "{writer}.{count}");
        if let Some(length) = length {
            let _ = write!(text, ".{length}");
        }
        text.push('_');
    }
    text.pop();
    text
}
