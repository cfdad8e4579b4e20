//! A message to the player.

use crate::core::CellSet;
use crate::words::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Tone {
    Plain,
    Warning,
    Hint,
    Success,
}

impl Tone {
    /// What the style sheet knows it as.
    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Warning => "warning",
            Self::Hint => "hint",
            Self::Success => "success",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::app) struct Notice {
    pub tone: Tone,
    pub headline: Phrase,
    pub detail: Vec<Phrase>,
    /// A last sentence that is true only while the record with this key is kept.
    pub claim: Option<(String, Phrase)>,
    /// The cells that it speaks of, which the board marks for as long as it shows.
    pub flagged: CellSet,
    /// Whether it goes by itself, because nothing is lost if it is missed.
    pub is_brief: bool,
    /// Whether it says that digits are wrong, so that the player may ask why.
    pub is_questionable: bool,
}

impl Notice {
    pub fn new(tone: Tone, headline: Phrase) -> Self {
        Self {
            tone,
            headline,
            detail: Vec::new(),
            claim: None,
            flagged: CellSet::EMPTY,
            is_brief: false,
            is_questionable: false,
        }
    }

    pub fn plain(headline: Phrase) -> Self {
        Self::new(Tone::Plain, headline)
    }

    pub fn brief(headline: Phrase) -> Self {
        Self { is_brief: true, ..Self::plain(headline) }
    }

    pub fn warning(headline: Phrase) -> Self {
        Self::new(Tone::Warning, headline)
    }

    /// Adds a sentence under the headline.
    pub fn and(mut self, sentence: impl Into<Phrase>) -> Self {
        self.detail.push(sentence.into());
        self
    }

    /// Adds a sentence that says that something is saved. Storage may yet refuse it.
    pub fn and_once_stored(self, key: String, sentence: Phrase) -> Self {
        Self { claim: Some((key, sentence)), ..self }
    }

    pub fn followed_by(self, other: Self) -> Self {
        other.detail.into_iter().fold(self.and(other.headline), Self::and)
    }

    pub fn flagging(self, flagged: CellSet) -> Self {
        Self { flagged, ..self }
    }
}
