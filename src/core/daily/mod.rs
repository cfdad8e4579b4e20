//! Four puzzles for each date, the same for everyone and for ever.
//!
//! Each is a base puzzle from one of the lists beside this file, in that date's disguise.
//! Nothing here may rest on the generator, the grader or `Random`, which all may change.

mod date;
mod disguise;
mod error;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
mod variants;

pub(crate) use date::Date;
pub(crate) use error::DailyError;
pub(crate) use variants::sample;

use super::{Grid, Level, Size};
use crate::words::{Phrase, say};

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];
/// Each has a different prime number of lines, so that they never fall into step with the week or
/// with each other.
const BANKS: [&[u8]; 3] =
    [include_bytes!("easy.txt"), include_bytes!("medium.txt"), include_bytes!("hard.txt")];
/// The cells and a line break.
const LINE_LENGTH: usize = 82;

/// One date's puzzle at one level, or with no level its variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Daily {
    date: Date,
    /// Its place among the levels, or the one after them.
    slot: usize,
}

impl Daily {
    /// Easy, Medium, Hard and the variant of the day.
    pub fn all_on(date: Date) -> [Self; 4] {
        [0, 1, 2, 3].map(|slot| Self { date, slot })
    }

    pub fn named(date: Date, name: &str) -> Result<Self, DailyError> {
        let is_named = |daily: &Self| daily.name().eq_ignore_ascii_case(name);
        Self::all_on(date).into_iter().find(is_named).ok_or(DailyError::NotOffered)
    }

    /// The daily that has these givens, however they came to the page.
    pub fn with_givens(givens: &Grid) -> Option<Self> {
        if givens.size() != Size::Nine {
            return None;
        }
        if !givens.layout().is_standard() {
            return variants::date_of(givens).map(|date| Self { date, slot: LEVELS.len() });
        }
        // A serial number counts three for each day.
        let serials = disguise::first_serial(givens)..3 * (Date::LAST.0 + 1);
        let daily = |serial| Self { date: Date(serial / 3), slot: serial as usize % 3 };
        serials.step_by(disguise::SPELLINGS as usize).map(daily).find(|it| it.givens() == *givens)
    }

    pub fn date(self) -> Date {
        self.date
    }

    /// The level that names it, unless it is the variant of the day.
    pub fn level(self) -> Option<Level> {
        LEVELS.get(self.slot).copied()
    }

    /// How hard it is.
    pub fn grade(self) -> Level {
        self.level().unwrap_or(Level::Medium)
    }

    /// What an address calls its level.
    pub fn name(self) -> &'static str {
        self.level().map_or("variant", Level::name)
    }

    /// Its level, or its variant.
    pub fn title(self) -> Phrase {
        self.level().map_or_else(|| variants::variant_on(self.date).title(), Phrase::from)
    }

    pub fn givens(self) -> Grid {
        let Some(bank) = BANKS.get(self.slot) else { return variants::givens_on(self.date) };
        let line = self.date.0 as usize % (bank.len() / LINE_LENGTH);
        disguise::disguised(&bank[line * LINE_LENGTH..], 3 * self.date.0 + self.slot as u32)
    }
}

/// As in `Daily Hard, 31 January 2027`.
impl From<Daily> for Phrase {
    fn from(daily: Daily) -> Self {
        say!(daily_name, level = daily.title(), date = daily.date())
    }
}
