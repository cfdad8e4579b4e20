//! Every kind of record, and how two copies of one become one.

use super::attendance::Attendance;
use super::desk::Desk;
use super::exchange::{Drafts, Kept, Order};
use super::game::{self, SavedGame};
use super::learned::Learned;
use super::presentations::Presented;
use super::profile::{Bookmark, Settings};
use super::proof::Proofs;
use super::record::{self, Record, SaveError};
use super::skills::Skill;
use super::wins::{Score, Win};
use crate::app::session::{self, Meeting};

const KINDS: &[Kind] = &[
    Kind {
        check: |key, value, proofs| game::open(key, value, proofs).map(drop),
        merge: merge_games,
        is_lasting: game::is_lasting,
        ..Kind::of::<SavedGame>(game::PREFIX)
    },
    Kind::of::<Attendance>(Attendance::PREFIX),
    Kind::of::<Bookmark>(Bookmark::KEY),
    Kind::of::<Desk>(Desk::KEY),
    Kind::of::<Learned>(Learned::KEY),
    Kind::of::<Drafts>(Drafts::KEY),
    Kind { is_lasting: |_| false, ..Kind::of::<Kept>(Kept::PREFIX) },
    Kind::of::<Order>(Order::KEY),
    Kind { is_lasting: |_| false, ..Kind::of::<Presented>(Presented::PREFIX) },
    Kind::of::<Score>(Score::PREFIX),
    Kind::of::<Settings>(Settings::KEY),
    Kind::of::<Skill>(Skill::PREFIX),
    Kind::of::<Win>(Win::PREFIX),
];

pub(super) struct Kind {
    /// What its keys start with.
    prefix: &'static str,
    version: u32,
    /// Whether a value can be opened under a key.
    pub check: fn(&str, &str, &mut Proofs) -> Result<(), SaveError>,
    /// Takes a key, our value and theirs.
    pub merge: fn(&str, &str, &str, &mut Proofs) -> Merging,
    /// Whether a value is never removed on purpose, and so is written again if it vanishes.
    pub is_lasting: fn(&str) -> bool,
}

/// Two values as one, or `None` if one has to be chosen. It fails if theirs cannot be opened.
type Merging = Result<Option<Merged>, SaveError>;

pub(super) struct Merged {
    pub value: String,
    /// If both were games with moves of their own, how many of those clashed.
    pub clashed: Option<usize>,
}

impl Kind {
    const fn of<R: Record>(prefix: &'static str) -> Self {
        let merge = |_: &str, ours: &str, theirs: &str, _: &mut Proofs| {
            let theirs = R::decode(theirs)?;
            let merged = R::decode(ours).ok().and_then(|ours| ours.merge(theirs));
            Ok(merged.map(|record| Merged { value: record.encode(), clashed: None }))
        };
        Self {
            prefix,
            version: R::VERSION,
            check: |_, value, _| R::decode(value).map(drop),
            merge,
            is_lasting: |_| true,
        }
    }

    pub fn at(key: &str) -> Option<&'static Self> {
        KINDS.iter().find(|kind| key.starts_with(kind.prefix))
    }
}

/// Whether a later release wrote this value.
pub(super) fn is_newer(key: &str, value: &str) -> bool {
    Kind::at(key).is_some_and(|kind| record::version(value) > Some(kind.version))
}

fn merge_games(key: &str, ours: &str, theirs: &str, proofs: &mut Proofs) -> Merging {
    let theirs = game::open(key, theirs, proofs)?;
    let Ok(ours) = game::open(key, ours, proofs) else { return Ok(None) };
    let Meeting { session, both_moved, clashed } = session::meet(&ours, &theirs);
    let clashed = (both_moved || clashed > 0).then_some(clashed);
    Ok(Some(Merged { value: SavedGame::of(&session).encode(), clashed }))
}
