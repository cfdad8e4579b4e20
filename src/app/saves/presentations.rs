//! A setter's words and drawings, kept beside the line of their puzzle.

use super::exchange::{Drafts, Kept};
use super::game;
use super::games::KEPT_UNTOUCHED;
use super::profile::Bookmark;
use super::record::Record;
use super::store::Store;
use crate::app::Millis;
use crate::app::fields::Fields;
use crate::core::presentation::Presentation;
use crate::core::{Grid, Size};

pub(in crate::app) struct Presented {
    presentation: Presentation,
    /// When it came.
    at: Millis,
}

impl Presented {
    pub const PREFIX: &str = "about:";

    pub fn key(line: &str) -> String {
        format!("{}{line}", Self::PREFIX)
    }
}

impl Record for Presented {
    fn write(&self) -> String {
        format!("at={}&packed={}", self.at, self.presentation.packed())
    }

    fn read(fields: Fields) -> Option<Self> {
        let presentation = Presentation::unpacked(fields.get("packed")?, Size::Sixteen)?;
        Some(Self { presentation, at: fields.parse("at")? })
    }

    fn merge(self, other: Self) -> Option<Self> {
        Some(if other.at > self.at { other } else { self })
    }
}

impl Store {
    /// It is empty for a puzzle that came with none.
    pub fn presentation(&mut self, givens: &Grid) -> Presentation {
        let saved: Option<Presented> = self.load(&Presented::key(&givens.to_string()));
        saved.and_then(|saved| saved.presentation.bounded(givens.size())).unwrap_or_default()
    }

    /// A puzzle may be impossible without its drawings or its prose, so a copy that lacks either
    /// does not take the place of one that has it.
    pub fn keep_presentation(&mut self, line: &str, new: &Presentation, now: Millis) {
        let key = Presented::key(line);
        let is_richer = |old: &Presentation| {
            (new.drawings.is_empty() && !old.drawings.is_empty())
                || (new.rules.is_empty() && !old.rules.is_empty())
        };
        let old = self.load(&key).map(|old: Presented| old.presentation);
        let presentation = old.filter(is_richer).unwrap_or_else(|| new.clone());
        self.save(&key, &Presented { presentation, at: now });
    }

    /// Drops those that came long ago, and whose puzzles are no longer anywhere.
    pub fn drop_unused_presentations(&mut self, now: Millis) {
        for key in self.keys_under(Presented::PREFIX) {
            let line = &key[Presented::PREFIX.len()..];
            let at = self.get(&key).and_then(|value| Fields(value).parse::<Millis>("at"));
            let holders = [Bookmark::KEY, Drafts::KEY, Kept::PREFIX];
            let game = format!("{}{line}", game::PREFIX);
            let is_unused = at.is_some_and(|at| at.saturating_add(KEPT_UNTOUCHED) < now)
                && !self.has_met_newer()
                && !self.entries_under("").any(|(key, _)| key.ends_with(&game))
                && !holders
                    .iter()
                    .flat_map(|it| self.entries_under(it))
                    .any(|it| it.1.contains(line));
            if is_unused {
                self.remove(&key);
            }
        }
    }
}
