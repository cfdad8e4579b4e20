//! Which step a finder is after.

use super::changes::Changes;
use super::{Conclusion, Fact, Step, Technique};
use crate::core::{Candidate, CellSet, DigitSet, Layout};

/// A finder offers each step that it meets to its goal, and looks on if that is turned down.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    Any,
    /// Any step, where there was none before these changes.
    Since(Changes),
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
            Self::Any | Self::Since(_) => true,
            Self::Against(candidate) => step.removals().contains(&candidate),
            Self::Instance(technique, fact) => {
                includes(technique, step.technique) && proves(&step.conclusion, fact)
            }
        })
    }

    /// Whether a pattern that rests on these cells alone is worth a look.
    #[inline(always)]
    pub fn looks_at(&self, cells: CellSet) -> bool {
        !matches!(self, Self::Since(changes) if (changes.cells & cells).is_empty())
    }

    /// The digits that are worth a look for a pattern of one digit.
    #[inline]
    pub fn digits(&self, layout: &Layout) -> DigitSet {
        if let Self::Since(changes) = self { changes.digits } else { layout.digits() }
    }

    pub fn is_any(self) -> bool {
        matches!(self, Self::Any | Self::Since(_))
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
