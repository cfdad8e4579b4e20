//! The path through Learn: its chapters, and the topics of each.

use crate::app::deal::GROUPS;
use crate::core::Technique::{self, *};
use crate::core::Variant;
use crate::core::lesson::Lesson;
use crate::words::{Phrase, say};

/// What one page teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    /// The rules, by way of three moves.
    FirstMoves,
    Technique(Technique),
    Variant(Variant),
}

/// Each chapter's key in the catalogue, and its techniques in the order that they are taught.
#[rustfmt::skip]
const CHAPTERS: [(&str, &[Technique]); 7] = [
    ("singles", &[LastCell, HiddenSingle, NakedSingle]),
    ("sets", &[
        Pointing, Claiming, NakedPair, HiddenPair, NakedTriple, HiddenTriple, NakedQuad, HiddenQuad,
    ]),
    ("one-digit", &[
        XWing, Swordfish, Jellyfish, Skyscraper, TwoStringKite, TurbotFish, EmptyRectangle,
        GroupedTurbotFish, ThreeStrongLinks,
    ]),
    ("wings", &[XyWing, XyzWing, WxyzWing, LargeWing, UniqueRectangle, UniqueLoop, Bug]),
    ("almost-locked", &[AlignedPairExclusion, SueDeCoq, AlsXz]),
    ("chains", &[XChain, XCycle, XyChain, XyCycle, AlternatingChain, AlternatingCycle]),
    ("forcing", &[
        Nishio, CellForcingChain, HouseForcingChain, DynamicForcingChain, DynamicForcingChainPlus,
        WhatIf,
    ]),
];

pub(super) struct Chapter {
    pub title: Phrase,
    pub topics: Vec<Topic>,
}

/// The rules come first. Techniques that no chapter lists are those of the variants, and come last.
/// A direct form is in no chapter: its parent's page leads to it.
pub(super) fn chapters() -> Vec<Chapter> {
    let is_listed =
        |it: &Technique| CHAPTERS.iter().any(|(_, listed)| listed.contains(&it.parent()));
    let unlisted: Vec<_> = Technique::ALL.iter().copied().filter(|it| !is_listed(it)).collect();
    let chapter = |key, topics| Chapter {
        title: say!(chapter_title, chapter = Phrase::verbatim(key)),
        topics,
    };
    let mut chapters = vec![chapter("rules", vec![Topic::FirstMoves])];
    for (key, techniques) in CHAPTERS.into_iter().chain([("variants", &unlisted[..])]) {
        chapters.push(chapter(key, techniques.iter().copied().map(Topic::Technique).collect()));
    }
    let variants = GROUPS.iter().flat_map(|(_, variants)| variants.iter().copied());
    chapters.push(Chapter {
        title: say!(gallery_title),
        topics: variants.map(Topic::Variant).collect(),
    });
    chapters.retain(|chapter| !chapter.topics.is_empty());
    chapters
}

impl Topic {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        chapters().into_iter().flat_map(|chapter| chapter.topics)
    }

    /// What addresses and saves know it as.
    pub(super) fn id(self) -> &'static str {
        match self {
            Self::FirstMoves => "first-moves",
            Self::Technique(technique) => technique.id(),
            Self::Variant(variant) => variant.name(),
        }
    }

    pub(super) fn from_id(id: &str) -> Option<Self> {
        let techniques = Technique::ALL.iter().copied().map(Self::Technique);
        Self::all().chain(techniques).find(|topic| topic.id().eq_ignore_ascii_case(id))
    }

    /// The topic that stands for it in the contents.
    pub(super) fn parent(self) -> Self {
        match self {
            Self::Technique(technique) => Self::Technique(technique.parent()),
            _ => self,
        }
    }

    pub(super) fn direct_form(self) -> Option<Self> {
        let mut all = Technique::ALL.iter().copied().map(Self::Technique);
        all.find(|&form| form != self && form.parent() == self)
    }

    pub(super) fn next(self) -> Option<Self> {
        Self::all().skip_while(|&topic| topic != self.parent()).nth(1)
    }
}

/// The page that teaches it.
impl From<&Lesson> for Topic {
    fn from(lesson: &Lesson) -> Self {
        lesson.subject().home().map_or(Self::Technique(lesson.technique), Self::Variant)
    }
}

impl From<Topic> for Phrase {
    fn from(topic: Topic) -> Self {
        match topic {
            Topic::FirstMoves => say!(first_moves_title),
            Topic::Technique(technique) => technique.into(),
            Topic::Variant(variant) => variant.title(),
        }
    }
}
