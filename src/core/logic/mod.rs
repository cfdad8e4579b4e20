//! Solving as people do: techniques, their evidence, and the grade they imply.

mod aligned_pair;
mod almost_locked;
mod amounts;
mod assessment;
mod bounds;
mod budget;
mod cages;
mod candidates;
mod carrying;
mod chains;
mod changes;
mod difference;
mod fillings;
mod fish;
mod goal;
mod grade;
mod innies;
mod ladder;
mod leftovers;
mod limits;
mod links;
mod locked;
mod open_part;
mod partners;
mod pigeonhole;
#[cfg(feature = "page")]
pub(crate) mod route;
mod rule_evidence;
mod singles;
mod step;
mod subsets;
mod technique;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
pub(super) mod tests;
mod thermometers;
mod ties;
mod total;
mod uniqueness;
mod watch;
mod ways;
mod what_if;
mod why_not;
mod wings;

pub use grade::{Grade, grade};
pub use technique::Technique;

pub(crate) use amounts::Bounds;
pub(crate) use assessment::{Assessment, Verdict};
pub(crate) use candidates::Candidates;
pub(crate) use carrying::is_carried;
#[cfg(any(test, feature = "page"))]
pub(crate) use ladder::next_step;
pub(crate) use ladder::{step_up_to, steps};
pub(crate) use open_part::{Blanks, OpenPart};
pub(crate) use partners::{opposite, partners};
pub(crate) use rule_evidence::{Difference, Obstacle, PartUse, Stretch, SumUse};
pub(crate) use step::{
    Chain, Conclusion, DeadEnd, Escape, Evidence, Fact, Link, Node, Proof, Step, Subset,
};
pub(crate) use technique::Rating;
pub(crate) use ties::Ties;
pub(crate) use total::{Source, Total};
pub(crate) use why_not::why_not;
#[cfg(feature = "page")]
pub(crate) use {
    grade::{quick_grade, survey},
    ladder::{instance, quick_step, step_in_round},
    technique::Techniques,
    watch::ruled_out_by_one_clue,
    what_if::ROUNDS,
};

use budget::Budget;
use goal::Goal;
