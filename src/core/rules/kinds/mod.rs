//! Every kind of rule. docs/rules.md works through adding one.

pub(crate) mod arrow;
pub(crate) mod between;
pub(crate) mod chess;
pub(crate) mod classes;
pub(crate) mod copies;
pub(crate) mod diagonal;
pub(crate) mod fortress;
pub(crate) mod indexers;
pub(crate) mod killer;
pub(crate) mod kropki;
pub(crate) mod little_killer;
pub(crate) mod lockout;
pub(crate) mod parity;
pub(crate) mod pencilmark;
mod prelude;
pub(crate) mod quadruple;
pub(crate) mod region_sum;
pub(crate) mod regions;
pub(crate) mod renban;
pub(crate) mod sandwich;
pub(crate) mod skyscraper;
pub(crate) mod thermo;
pub(crate) mod whispers;
pub(crate) mod xv;
pub(crate) mod zipper;
pub(crate) mod zones;

use super::Kind;

pub(super) use diagonal::join_diagonals;
pub(super) use killer::settle_cages;
pub(super) use zones::settle_zones;

pub(crate) static ALL: &[&Kind] = &[
    &arrow::ARROW,
    &arrow::DOUBLE_ARROW,
    &between::BETWEEN,
    &chess::ANTIKNIGHT,
    &chess::ANTIKING,
    &classes::ENTROPIC,
    &classes::MODULAR,
    &copies::PALINDROME,
    &copies::CLONE,
    &diagonal::DIAGONAL,
    &diagonal::FALLING,
    &diagonal::RISING,
    &fortress::MINIMUM,
    &fortress::MAXIMUM,
    &indexers::COLUMN_INDEXER,
    &indexers::ROW_INDEXER,
    &indexers::BOX_INDEXER,
    &killer::KILLER,
    &killer::CAGE,
    &kropki::DIFFERENCE,
    &kropki::RATIO,
    &kropki::NONCONSECUTIVE,
    &kropki::ALL_RATIOS,
    &little_killer::LITTLE_KILLER,
    &lockout::LOCKOUT,
    &parity::ODD,
    &parity::EVEN,
    &pencilmark::PENCILMARK,
    &quadruple::QUADRUPLE,
    &region_sum::REGION_SUM,
    &regions::EXTRA_REGION,
    &regions::DISJOINT_GROUPS,
    &renban::RENBAN,
    &renban::NABNER,
    &sandwich::SANDWICH,
    &sandwich::X_SUM,
    &skyscraper::SKYSCRAPER,
    &thermo::THERMO,
    &thermo::SLOW_THERMO,
    &whispers::WHISPERS,
    &xv::XV,
    &xv::ALL_XV,
    &zipper::ZIPPER,
    &zones::JIGSAW,
    &zones::ZONES,
];

impl Kind {
    /// The kind with this name, in either case.
    pub fn named(name: &str) -> Option<&'static Self> {
        ALL.iter().copied().find(|kind| kind.name.eq_ignore_ascii_case(name))
    }
}
