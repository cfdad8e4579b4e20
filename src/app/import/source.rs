//! The puzzles that were last read or taken from the shelf, and which of them is picked.

use super::shelf;
use crate::app::context::Context;
use crate::app::photo::Photo;
use crate::app::saves::Store;
use crate::app::saves::exchange::{Kept, Origin};
use crate::app::status::Notice;
use crate::core::Grid;
use crate::core::format::{self, Collection, Imported, Progress};
use crate::core::presentation::Presentation;
use crate::words::say;

pub(super) const MAX_NAME: usize = 60;

#[derive(Default)]
pub(super) struct Source {
    pub all: Collection,
    pub origin: Origin,
    /// Whether there was more to it, which was too long to save.
    pub is_lost: bool,
    pub photo: Option<Photo>,
}

impl Source {
    /// Puzzles that are kept already have the name and the mends that they have there.
    pub fn new(all: Collection, origin: Origin, store: &mut Store) -> Self {
        let mut source = Self { all, origin, ..Self::default() };
        let first = source.all.puzzles.iter().position(Option::is_some).unwrap_or(0);
        source.origin.number = (first + 1).to_string();
        source.origin.key = Kept::key_for(&source.to_keep(0).lines);
        if let Some(kept) = source.take_mends(store) {
            source.origin.name = kept.name;
        }
        source
    }

    pub fn of_kept(key: String, kept: Kept) -> Self {
        let number = kept.number().to_string();
        let lines = kept.lines.into_iter().map(|line| (!line.is_empty()).then(|| line.into()));
        let puzzles = std::iter::repeat_n(None, kept.first).chain(lines).collect();
        let origin = Origin { name: kept.name, number, key, text: String::new() };
        Self { all: Collection { puzzles, ..Collection::default() }, origin, ..Self::default() }
    }

    /// Only a short text is saved, so it can be read again at once. The shelf may have a longer one.
    pub fn of_saved(origin: Origin, store: &mut Store) -> Self {
        let kept = |_| Some(Self::of_kept(String::new(), store.load(&origin.key)?).all);
        let all = format::read(origin.text.as_bytes()).map_or_else(kept, Some);
        let is_lost = all.is_none() && !origin.number.is_empty();
        Self { all: all.unwrap_or_default(), origin, is_lost, photo: None }
    }

    /// What to save beside the grid, which is nothing if the grid has it all.
    pub fn to_save(&self) -> Origin {
        let has_more = self.count() + self.all.skipped_count > 1
            || self.picked().is_some_and(|it| it.progress.is_some());
        let mut origin = if has_more { self.origin.clone() } else { Origin::default() };
        // Reading a setter's link may take a search, which is too slow for the page.
        if self.all.puzzles.iter().flatten().any(|puzzle| puzzle.presentation.is_some()) {
            origin.text.clear();
        }
        origin
    }

    /// The last puzzle's number.
    pub fn count(&self) -> usize {
        self.all.puzzles.len()
    }

    pub fn index(&self) -> Option<usize> {
        let number = self.origin.number.parse::<usize>().ok()?;
        number.checked_sub(1).filter(|&index| index < self.count())
    }

    pub fn picked(&self) -> Option<&Imported> {
        self.all.puzzles[self.index()?].as_ref()
    }

    /// Whether a grid is the picked puzzle, perhaps mended: no more than a third of it differs.
    pub fn gave(&self, grid: &Grid) -> bool {
        self.picked().and_then(|it| it.line.parse().ok()).is_some_and(|picked: Grid| {
            let pairs = picked.values().iter().zip(grid.values());
            let changes = pairs.filter(|(before, after)| before != after).count();
            picked.size() == grid.size() && changes * 3 <= grid.filled().len()
        })
    }

    pub fn progress(&self, grid: &Grid) -> Option<&Progress> {
        self.picked()?.progress.as_deref().filter(|_| self.gave(grid))
    }

    pub fn presentation(&self, grid: &Grid) -> Option<&Presentation> {
        self.picked()?.presentation.as_deref().filter(|_| self.gave(grid))
    }

    /// Keeps the setter's words and drawings for a grid that is the picked puzzle, perhaps mended.
    pub fn keep_presentation(&self, grid: &Grid, cx: &mut Context) {
        if let Some(presentation) = self.presentation(grid) {
            cx.store.keep_presentation(&grid.to_string(), presentation, cx.now);
        }
    }

    /// Brings the puzzles up to date with their copy on the shelf, and gives that copy.
    pub fn take_mends(&mut self, store: &mut Store) -> Option<Kept> {
        let kept: Kept = store.load(&self.origin.key)?;
        for (puzzle, line) in self.all.puzzles.iter_mut().skip(kept.first).zip(&kept.lines) {
            puzzle.iter_mut().for_each(|puzzle| puzzle.line.clone_from(line));
        }
        Some(kept)
    }

    /// The puzzles that can be kept along with the one at `place`.
    fn to_keep(&self, place: usize) -> Kept {
        let lines = self.all.puzzles.iter().map(|it| it.as_ref().map_or("", |it| it.line.as_str()));
        let length = |puzzle: &Imported| {
            let words = puzzle.presentation.as_ref().and_then(|it| borsh::object_length(it).ok());
            puzzle.line.len() + words.unwrap_or(0)
        };
        let lengths = self.all.puzzles.iter().map(|it| it.as_ref().map_or(0, length));
        let part = shelf::part_to_keep(&lengths.collect::<Vec<_>>(), place);
        let lines = lines.skip(part.start).take(part.len()).map(String::from).collect();
        Kept { first: part.start, lines, ..Kept::default() }
    }

    /// Keeps the collection of the puzzle that is played, as the player has mended it, and says so.
    pub fn keep(&mut self, played: &Grid, notice: Notice, cx: &mut Context) -> Notice {
        let Some(place) = self.index().filter(|_| self.count() > 1 && self.gave(played)) else {
            return notice;
        };
        let holds_it = |kept: &Kept| (kept.first..kept.last_number()).contains(&place);
        let mut kept = cx.store.load(&self.origin.key).filter(holds_it).unwrap_or_else(|| {
            let fresh = self.to_keep(place);
            self.origin.key = Kept::key_for(&fresh.lines);
            cx.store.load(&self.origin.key).filter(holds_it).unwrap_or(fresh)
        });
        if !shelf::has_room_for(&self.origin.key, &cx.store) {
            return notice.and(say!(import_shelf_full, most = shelf::MAX_COLLECTIONS));
        }
        (kept.name, kept.place) = (self.origin.name.clone(), place - kept.first);
        kept.play(played, cx.now);
        cx.store.save(&self.origin.key, &kept);
        for puzzle in self.all.puzzles.iter().skip(kept.first).take(kept.lines.len()).flatten() {
            if let Some(presentation) = &puzzle.presentation {
                cx.store.keep_presentation(&puzzle.line, presentation, cx.now);
            }
        }
        let claim = match kept.lines.len() == self.count() {
            true => say!(import_kept),
            false => say!(import_kept_part, first = kept.first + 1, last = kept.last_number()),
        };
        notice.and_once_stored(self.origin.key.clone(), claim)
    }
}
