//! Which step a finder is after.

use super::{Conclusion, Fact, Step, Technique};
use crate::core::Candidate;

/// A finder offers each step that it meets to its goal, and looks on if that is turned down.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    Any,
    /// A use of this technique that proves this fact, as when a learner's answer is checked.
    Instance(Technique, Fact),
    /// Any step that rules out this candidate.
    Against(Candidate),
}

impl Goal {
    /// The step, if it is one that is wanted.
    #[inline]
    pub fn accept(self, step: impl Into<Option<Step>>) -> Option<Step> {
        step.into().filter(|step| match self {
            Self::Any => true,
            Self::Against(candidate) => step.removals().contains(&candidate),
            Self::Instance(technique, fact) => {
                includes(technique, step.technique) && proves(&step.conclusion, fact)
            }
        })
    }

    pub fn cares_for(self, fact: Fact) -> bool {
        !matches!(self, Self::Instance(_, wanted) if wanted != fact)
    }

    /// Whether to look among the techniques from this one up.
    pub fn reaches(self, easiest: Technique) -> bool {
        !matches!(self, Self::Instance(wanted, _) if wanted < easiest)
    }
}

fn proves(conclusion: &Conclusion, Fact { candidate, holds }: Fact) -> bool {
    match conclusion {
        Conclusion::Place(placed) => holds && *placed == candidate,
        Conclusion::Remove(removed) => !holds && removed.contains(&candidate),
    }
}

/// A step takes the narrowest name that fits, but it is an instance of the wider ones too.
fn includes(wide: Technique, narrow: Technique) -> bool {
    use Technique::*;
    wide == narrow
        || matches!(
            (wide, narrow),
            (TurbotFish, Skyscraper | TwoStringKite)
                | (GroupedTurbotFish, EmptyRectangle)
                | (XChain, XCycle)
                | (XyChain, XyCycle)
                | (AlternatingChain, XChain | XyChain | XCycle | XyCycle | AlternatingCycle)
        )
}
