//! The languages that the page speaks.

use Direction::{LeftToRight, RightToLeft};
use Weekday::{Monday, Saturday, Sunday};

#[derive(Clone, Copy)]
pub(crate) struct Language {
    /// Its ISO 639-1 code, which is also its folder in `locales/`.
    pub code: &'static str,
    /// What it calls itself.
    pub name: &'static str,
    direction: Direction,
    pub first_weekday: Weekday,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Direction {
    LeftToRight,
    RightToLeft,
}

/// The days that a week can start on, numbered as in ISO 8601.
#[derive(Clone, Copy)]
pub(crate) enum Weekday {
    Monday = 1,
    Saturday = 6,
    Sunday = 7,
}

impl Language {
    pub const ENGLISH: Self = Self::new("en", "English", LeftToRight, Monday);

    pub const ALL: &[Self] = &[
        Self::ENGLISH,
        Self::new("es", "Español", LeftToRight, Monday),
        Self::new("fr", "Français", LeftToRight, Monday),
        Self::new("de", "Deutsch", LeftToRight, Monday),
        Self::new("ja", "日本語", LeftToRight, Sunday),
        Self::new("zh", "简体中文", LeftToRight, Monday),
        Self::new("ar", "العربية", RightToLeft, Saturday),
    ];

    const fn new(
        code: &'static str,
        name: &'static str,
        direction: Direction,
        first_weekday: Weekday,
    ) -> Self {
        Self { code, name, direction, first_weekday }
    }

    /// The name of the part that holds its catalogue. English is built in, and has none.
    pub fn part(self) -> String {
        format!("{}.txt", self.code)
    }

    pub fn is_mirrored(self) -> bool {
        self.direction == Direction::RightToLeft
    }

    /// The language of a tag such as `es` or `es-MX`, whatever its region or script.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_']).next()?;
        Self::ALL.iter().copied().find(|language| language.code.eq_ignore_ascii_case(code))
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}

impl Eq for Language {}

impl std::fmt::Debug for Language {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.code)
    }
}
