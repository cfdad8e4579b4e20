//! A record for the first win of each puzzle, so that the wins of two devices add up and none counts twice.

use std::collections::BTreeMap;

use super::record::{self, Record, optional};
use super::store::Store;
use crate::app::Millis;
use crate::app::fields::Fields;
use crate::app::session::Session;
use crate::core::rules::RuleName;
use crate::core::{Grid, Level, Size};

/// The puzzles whose times are compared with each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::app) struct Class {
    /// None for a standard puzzle.
    pub rules: Vec<RuleName>,
    pub size: Size,
    /// None for a puzzle that is as drawn.
    pub level: Option<Level>,
}

impl Class {
    pub fn of(givens: &Grid, level: Option<Level>) -> Self {
        Self { rules: givens.layout().rules().names(), size: givens.size(), level }
    }

    fn rank(&self) -> (&[RuleName], usize, Option<Level>) {
        (&self.rules, self.size.side(), self.level)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::app) struct Win {
    pub class: Class,
    pub time: Millis,
    pub is_unaided: bool,
    /// When it was won.
    pub at: Millis,
}

impl Win {
    pub const PREFIX: &str = "win:";

    /// What the keys of all wins on one puzzle start with.
    fn prefix_for(line: &str) -> String {
        format!("{}{:x}:", Self::PREFIX, record::fingerprint(line))
    }

    /// It holds the stamp of the game's first move, so tabs that share a win record it once.
    fn key(session: &Session) -> Option<String> {
        let (line, first) =
            (session.puzzle().givens().to_string(), session.lineage.stamps.first()?);
        Some(format!("{}{}.{}", Self::prefix_for(&line), first.writer, first.count))
    }
}

impl Record for Win {
    fn write(&self) -> String {
        let Self { class: Class { rules, size, level }, time, is_unaided, at } = self;
        let rules = rules.iter().map(|name| name.id()).collect::<Vec<_>>().join("~");
        format!(
            "rules={rules}&size={}&level={}&time={time}&unaided={is_unaided}&at={at}",
            size.side(),
            level.map_or("", Level::name)
        )
    }

    fn read(fields: Fields) -> Option<Self> {
        let class = Class {
            rules: fields
                .get("rules")?
                .split_terminator('~')
                .map(RuleName::known)
                .collect::<Option<_>>()?,
            size: Size::from_side(fields.parse("size")?)?,
            level: optional(fields.get("level"), Level::from_name)?,
        };
        Some(Self {
            class,
            time: fields.parse("time")?,
            is_unaided: fields.parse("unaided")?,
            at: fields.parse("at")?,
        })
    }
}

/// The count of wins at one size and level that the first release kept. It is only read.
#[derive(Clone, Copy)]
pub(in crate::app) struct Score {
    wins: usize,
    best_unaided: Option<Millis>,
}

impl Score {
    pub const PREFIX: &str = "score:";
}

impl Record for Score {
    fn write(&self) -> String {
        let best = self.best_unaided.map(|time| time.to_string());
        format!("wins={}&best={}", self.wins, best.unwrap_or_default())
    }

    fn read(fields: Fields) -> Option<Self> {
        let best_unaided = optional(fields.get("best"), |time| time.parse().ok())?;
        Some(Self { wins: fields.parse("wins")?, best_unaided })
    }

    /// The better of each figure. Nothing tells whether two counts are of the same wins.
    fn merge(self, other: Self) -> Option<Self> {
        let best_unaided = self.best_unaided.into_iter().chain(other.best_unaided).min();
        Some(Self { wins: self.wins.max(other.wins), best_unaided })
    }
}

/// The player's results in one class.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::app) struct Results {
    pub class: Class,
    pub count: usize,
    pub best_unaided: Option<Millis>,
    /// Those of the wins that have a record of their own, oldest first.
    pub wins: Vec<Win>,
}

impl Results {
    pub fn average(&self) -> Option<Millis> {
        let total = self.wins.iter().fold(0, |total: Millis, win| total.saturating_add(win.time));
        total.checked_div(self.wins.len() as Millis)
    }

    fn add(&mut self, count: usize, unaided: Option<Millis>) {
        self.count = self.count.saturating_add(count);
        self.best_unaided = self.best_unaided.into_iter().chain(unaided).min();
    }
}

impl Store {
    /// Records a win, unless its puzzle has one already.
    pub(in crate::app) fn record_win(&mut self, session: &Session, now: Millis) {
        let (givens, details) = (session.puzzle().givens(), session.details);
        if let Some(key) = Win::key(session).filter(|_| !self.has_won(&givens.to_string())) {
            let (class, is_unaided) = (Class::of(givens, details.level), details.is_unaided());
            self.save(&key, &Win { class, time: details.elapsed, is_unaided, at: now });
        }
    }

    /// The win that this game is, if it was the first on its puzzle.
    pub(in crate::app) fn win_of(&self, session: &Session) -> Option<Win> {
        Win::decode(self.get(&Win::key(session)?)?).ok()
    }

    /// Whether this game's puzzle was won in another game.
    pub(in crate::app) fn was_won_before(&self, session: &Session) -> bool {
        self.has_won(&session.puzzle().givens().to_string())
            && Win::key(session).is_none_or(|key| self.get(&key).is_none())
    }

    pub(in crate::app) fn has_won(&self, line: &str) -> bool {
        self.entries_under(&Win::prefix_for(line)).next().is_some()
    }

    pub(in crate::app) fn has_any_win(&self) -> bool {
        [Win::PREFIX, Score::PREFIX]
            .iter()
            .any(|prefix| self.entries_under(prefix).next().is_some())
    }

    pub(in crate::app) fn hardest_unaided_win(&self) -> Option<Level> {
        let wins = self.entries_under(Win::PREFIX).filter_map(|(_, text)| Win::decode(text).ok());
        wins.filter(|win| win.is_unaided).filter_map(|win| win.class.level).max()
    }

    /// The results in each class that has any, by rules, size and level.
    pub(in crate::app) fn results(&mut self) -> Vec<Results> {
        let mut all = Vec::new();
        for size in Size::ALL {
            for level in Level::ALL {
                let key = format!("{}{}:{}", Score::PREFIX, size.side(), level.name());
                if let Some(Score { wins, best_unaided }) = self.load(&key) {
                    results_in(&Class { rules: Vec::new(), size, level: Some(level) }, &mut all)
                        .add(wins, best_unaided);
                }
            }
        }
        let mut wins: Vec<Win> = self.first_wins().collect();
        wins.sort_by_key(|win| win.at);
        for win in wins {
            let results = results_in(&win.class, &mut all);
            results.add(1, win.is_unaided.then_some(win.time));
            results.wins.push(win);
        }
        all
    }

    /// Two devices, or an earlier release, may have recorded a puzzle more than once.
    fn first_wins(&mut self) -> impl Iterator<Item = Win> + use<> {
        let mut by_puzzle = BTreeMap::<String, Win>::new();
        for key in self.keys_under(Win::PREFIX) {
            let Some(win) = self.load::<Win>(&key) else { continue };
            let puzzle = key.rsplit_once(':').map_or("", |(puzzle, _stamp)| puzzle);
            if by_puzzle.get(puzzle).is_none_or(|first| win.at < first.at) {
                by_puzzle.insert(puzzle.to_owned(), win);
            }
        }
        by_puzzle.into_values()
    }
}

fn results_in<'a>(class: &Class, all: &'a mut Vec<Results>) -> &'a mut Results {
    let at = all
        .binary_search_by_key(&class.rank(), |results| results.class.rank())
        .unwrap_or_else(|at| {
            all.insert(
                at,
                Results { class: class.clone(), count: 0, best_unaided: None, wins: Vec::new() },
            );
            at
        });
    &mut all[at]
}
