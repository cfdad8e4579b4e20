//! What is saved about the player rather than about one game.

use super::proof::Proof;
use super::record::{Record, optional};
use crate::app::Millis;
use crate::app::fields::Fields;
use crate::core::{Grid, Layout, Level};
use crate::words::{Language, SHAPES};

/// Names a game, even an untouched one that has no save.
#[derive(Clone)]
pub(in crate::app) struct Bookmark {
    pub givens: Grid,
    pub proof: Proof,
    pub level: Option<Level>,
    pub opened_at: Millis,
}

impl Bookmark {
    pub const KEY: &str = "last";
}

impl Record for Bookmark {
    fn write(&self) -> String {
        let level = self.level.map_or("", Level::name);
        format!("givens={}{}&level={level}&opened={}", self.givens, self.proof, self.opened_at)
    }

    fn read(fields: Fields) -> Option<Self> {
        let level = optional(fields.get("level"), Level::from_name)?;
        let opened_at = fields.parse("opened").unwrap_or_default();
        Some(Self { givens: fields.parse("givens")?, proof: Proof::read(fields), level, opened_at })
    }

    fn merge(self, other: Self) -> Option<Self> {
        (self.opened_at != other.opened_at).then_some(if self.opened_at > other.opened_at {
            self
        } else {
            other
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Theme {
    System,
    Light,
    Dark,
}

impl Theme {
    pub fn name(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        [Self::System, Self::Light, Self::Dark].into_iter().find(|theme| theme.name() == name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) struct Settings {
    /// `None` leaves it to the browser.
    pub language: Option<Language>,
    pub theme: Theme,
    pub timer: bool,
    pub digit_first: bool,
    /// Automatic candidates.
    pub automatic: bool,
    /// Whether a wrong digit is marked at once.
    pub mistakes: bool,
    pub expert: bool,
    /// Whether the expert tools show notes in the middle of a cell.
    pub centred: bool,
    /// Whether they tint the cells that have two candidates.
    pub pairs: bool,
    /// Whether shapes stand in for digits on small boards.
    pub shapes: bool,
}

impl Settings {
    pub const KEY: &str = "settings";

    /// Shapes have no order and no sum, so they suit only rules that ask for digits to differ.
    pub fn has_shapes_on(self, layout: &Layout) -> bool {
        self.shapes && layout.side() <= SHAPES.len() && layout.treats_digits_alike()
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::System,
            timer: true,
            digit_first: false,
            automatic: false,
            mistakes: false,
            expert: false,
            centred: false,
            pairs: false,
            shapes: false,
        }
    }
}

impl Record for Settings {
    fn write(&self) -> String {
        let Self {
            language,
            theme,
            timer,
            digit_first,
            automatic,
            mistakes,
            expert,
            centred,
            pairs,
            shapes,
        } = self;
        let language = language.map_or("", |language| language.code);
        format!(
            "theme={}&timer={timer}&digit-first={digit_first}&automatic={automatic}&mistakes={mistakes}\
             &expert={expert}&centred={centred}&pairs={pairs}&shapes={shapes}&language={language}",
            theme.name()
        )
    }

    fn read(fields: Fields) -> Option<Self> {
        let usual = Self::default();
        Some(Self {
            language: fields.get("language").and_then(Language::from_tag),
            theme: Theme::from_name(fields.get("theme")?)?,
            timer: fields.parse("timer")?,
            digit_first: fields.parse("digit-first").unwrap_or(usual.digit_first),
            automatic: fields.parse("automatic").unwrap_or(usual.automatic),
            mistakes: fields.parse("mistakes").unwrap_or(usual.mistakes),
            expert: fields.parse("expert").unwrap_or(usual.expert),
            centred: fields.parse("centred").unwrap_or(usual.centred),
            pairs: fields.parse("pairs").unwrap_or(usual.pairs),
            shapes: fields.parse("shapes").unwrap_or(usual.shapes),
        })
    }
}
