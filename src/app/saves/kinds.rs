//! Every kind of record, and how two copies of one become one.

use super::attendance::Attendance;
use super::desk::Desk;
use super::exchange::{Drafts, Kept, Order};
use super::game::{self, SavedGame};
use super::learned::Learned;
use super::profile::{Bookmark, Settings};
use super::record::{Record, SaveError};
use super::wins::{Score, Win};

const KINDS: &[Kind] = &[
    Kind {
        check: game::check,
        meet: game::meet,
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
    Kind::of::<Score>(Score::PREFIX),
    Kind::of::<Settings>(Settings::KEY),
    Kind::of::<Win>(Win::PREFIX),
];

pub(super) struct Kind {
    /// What its keys start with.
    prefix: &'static str,
    pub version: u32,
    /// Whether a value can be opened under a key.
    pub check: fn(&str, &str) -> Result<(), SaveError>,
    /// Our value and theirs as one, or `None` if one of them has to be chosen. It fails if theirs
    /// cannot be opened. A game also says how many moves clashed, if both copies had new ones.
    pub meet: fn(&str, &str) -> Result<Option<game::Met>, SaveError>,
    /// Whether a value is never removed on purpose, and so is written again if it vanishes.
    pub is_lasting: fn(&str) -> bool,
}

impl Kind {
    const fn of<R: Record>(prefix: &'static str) -> Self {
        let meet = |ours: &str, theirs: &str| {
            let theirs = R::decode(theirs)?;
            let merged = R::decode(ours).ok().and_then(|ours| ours.merge(theirs));
            Ok(merged.map(|record| (record.encode(), None)))
        };
        Self {
            prefix,
            version: R::VERSION,
            check: |_, value| R::decode(value).map(drop),
            meet,
            is_lasting: |_| true,
        }
    }

    pub fn at(key: &str) -> Option<&'static Self> {
        KINDS.iter().find(|kind| key.starts_with(kind.prefix))
    }
}
