//! What the page's address asks for.

use super::fields::Fields;
use crate::core::daily::{Daily, DailyError, Date};
use crate::core::format::{Ends, could_go_on, may_be_cut_short, tidy_fragment};
use crate::core::{GenerateError, Grid, Level, LineError, PuzzleError, Size, Variant};
use crate::words::{Language, Phrase, error_in_english, say};

/// Where a tab is.
#[derive(Clone, Debug, Default)]
pub(crate) struct Location {
    /// The decoded text after `#`.
    pub fragment: String,
    /// What [`Effect::Remember`](super::Effect::Remember) left in this entry of the tab's history.
    pub remembered: Option<String>,
}

#[derive(Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "one is made for each visit")]
pub(super) enum Address {
    Home,
    Puzzle(Grid, Ending),
    Daily(Daily),
    Generate { variant: Variant, size: Size, level: Level, seed: Option<u32> },
}

/// What follows the line in a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// All of its moves, if it has any.
    Moves(String),
    /// Only some of its moves.
    CutMoves,
    /// Nothing, where a cage or a thermometer could have gone on.
    Open,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum AddressError {
    Line(LineError),
    /// The address lacks the mark at its end.
    Unfinished,
    /// The address ends in a line that more characters could mend.
    CutShort(LineError),
    Puzzle(PuzzleError),
    /// The address ends in a line that reads, but may have lost the end of its rules.
    LacksRules(PuzzleError),
    Generate(GenerateError),
    Daily(DailyError),
    Rules(String),
    /// The address names a rule that its puzzle's line does not carry.
    RuleApart(Variant),
    Size,
    Level,
    Seed,
    Language,
    Unknown,
}

impl From<&AddressError> for Phrase {
    fn from(error: &AddressError) -> Self {
        match error {
            // The size that makes it a bad value follows from the length, which is in doubt.
            AddressError::CutShort(LineError::Symbol { size, .. }) => {
                Self::sentences([say!(link_values_too_large, size = *size), say!(link_cut_short)])
            }
            AddressError::CutShort(error) => Self::sentences([error.into(), say!(link_cut_short)]),
            AddressError::Unfinished => say!(progress_cut_short),
            AddressError::Line(error) => error.into(),
            AddressError::Puzzle(error) => error.into(),
            AddressError::LacksRules(error) => {
                Self::sentences([error.into(), say!(link_cut_short)])
            }
            AddressError::Generate(error) => error.into(),
            AddressError::Daily(error) => error.into(),
            AddressError::RuleApart(rule) => say!(address_rule_apart, rule = *rule),
            AddressError::Rules(name) => {
                let names = Self::or(Variant::ALL.map(Self::from));
                Self::sentences([
                    (&LineError::unknown_rule(name)).into(),
                    say!(address_rules, names),
                ])
            }
            AddressError::Size => say!(address_size),
            AddressError::Level => say!(
                address_level,
                levels = Self::or(Level::ALL.map(|it| Self::verbatim(it.name())))
            ),
            AddressError::Seed => say!(address_seed),
            AddressError::Language => say!(
                address_language,
                codes = Self::or(Language::ALL.iter().map(|it| Self::verbatim(it.code)))
            ),
            AddressError::Unknown => say!(address_unknown),
        }
    }
}

error_in_english!(AddressError);

impl Address {
    pub fn parse(fragment: &str, today: Date) -> Result<Self, AddressError> {
        let fragment = &tidy_fragment(fragment);
        let (fields, ends) = (Fields(fragment), Ends::of(fragment));
        if ends == Ends::InThePuzzle {
            return Err(AddressError::Unfinished);
        }
        if fragment.split('&').all(|field| field.is_empty() || field.starts_with("lang=")) {
            // Beside a puzzle, a language that the page lacks is no reason to refuse it.
            let is_unknown =
                fields.get("lang").is_some_and(|tag| Language::from_tag(tag).is_none());
            return if is_unknown { Err(AddressError::Language) } else { Ok(Self::Home) };
        }
        let rules = fields.get("rules").unwrap_or("standard");
        let variant = Variant::from_name(rules).ok_or_else(|| AddressError::Rules(rules.into()))?;
        if let Some(line) = fields.get("p") {
            let is_last = fragment.rsplit('&').next().is_some_and(|it| it.starts_with("p="));
            let givens = line.parse().or_else(|error| before_a_stop(line).ok_or(error));
            let givens: Grid = givens.map_err(|error| {
                let is_cut = is_last && may_be_cut_short(line);
                if is_cut { AddressError::CutShort(error) } else { AddressError::Line(error) }
            })?;
            if variant != Variant::Standard
                && givens.layout().rules().dealt_as() != Some(variant)
                && !givens.layout().rules().variants().any(|it| it == variant)
            {
                return Err(AddressError::RuleApart(variant));
            }
            let moves = fields.get("moves").unwrap_or_default();
            let ending = if ends == Ends::InTheMoves {
                Ending::CutMoves
            } else if is_last && moves.is_empty() && could_go_on(&givens) {
                Ending::Open
            } else {
                Ending::Moves(moves.into())
            };
            return Ok(Self::Puzzle(givens, ending));
        }
        let [size, level, seed] = ["size", "level", "seed"].map(|name| fields.get(name));
        if fields.has("daily") {
            if variant != Variant::Standard || size.is_some_and(|size| size != "9") {
                return Err(AddressError::Daily(DailyError::NotOffered));
            }
            let date = fields.get("daily").map_or(Ok(today), str::parse);
            let daily = date.and_then(|date| Daily::named(date, level.unwrap_or("easy")));
            return daily.map(Self::Daily).map_err(AddressError::Daily);
        }
        size.or(level).or(seed).or(fields.get("rules")).ok_or(AddressError::Unknown)?;
        let side = size.unwrap_or("9").parse().ok();
        Ok(Self::Generate {
            variant,
            size: side.and_then(Size::from_side).ok_or(AddressError::Size)?,
            level: Level::from_name(level.unwrap_or("easy")).ok_or(AddressError::Level)?,
            seed: seed.map(str::parse).transpose().map_err(|_| AddressError::Seed)?,
        })
    }
}

/// A link that was copied from a sentence may have its full stop, which is no cell if blanks are 0.
fn before_a_stop(line: &str) -> Option<Grid> {
    line.strip_suffix('.').filter(|line| !line.contains('.'))?.parse().ok()
}
