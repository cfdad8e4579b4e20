//! What a lesson is about, and what can be practised.

use std::io;

use borsh::{BorshDeserialize, BorshSerialize};

use super::frame::Lesson;
use super::ideas::ideas;
use crate::core::logic::{Candidates, Step, Technique};
use crate::core::rules::Idea;
use crate::core::{Candidate, Variant};
use crate::words::{Phrase, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Subject {
    Technique(Technique),
    Idea(&'static Idea),
}

impl Subject {
    /// A variant's first ideas, in the order that they are taught. A mix has none of its own.
    pub fn all_of(variant: Variant) -> Vec<Self> {
        let mut subjects = Vec::new();
        for idea in variant.kinds().iter().flat_map(|kind| kind.ideas) {
            let technique = Technique::ALL.iter().find(|it| it.id() == idea.id);
            let subject = technique.map_or(Self::Idea(idea), |&it| Self::Technique(it));
            subjects.extend((!subjects.contains(&subject)).then_some(subject));
        }
        subjects
    }

    /// What a hint calls a step.
    pub fn of(step: &Step, position: &Candidates) -> Self {
        let ideas = ideas(step, position, None);
        ideas.first().map_or(Self::Technique(step.technique), |idea| Self::Idea(idea))
    }

    /// The variant whose page has it, if it is an idea.
    pub fn home(self) -> Option<Variant> {
        let has_it = |&variant: &Variant| Self::all_of(variant).contains(&self);
        matches!(self, Self::Idea(_)).then(|| Variant::ALL.into_iter().find(has_it))?
    }

    /// Whether it accounts for one conclusion of a step, whatever the step's name.
    pub fn accounts_for(self, step: &Step, position: &Candidates, concluded: Candidate) -> bool {
        let only = step.placement().is_none().then_some(concluded);
        match self {
            Self::Technique(technique) => step.technique == technique,
            Self::Idea(idea) => ideas(step, position, only).contains(&idea),
        }
    }

    /// Of a variant's first idea, a sentence or two on how it works on a 9x9.
    pub fn claim(self) -> Phrase {
        let id = match self {
            Self::Technique(technique) => technique.id(),
            Self::Idea(idea) => idea.id,
        };
        say!(idea_claim, idea = Phrase::verbatim(id))
    }
}

/// Its name, which holds at any size.
impl From<Subject> for Phrase {
    fn from(subject: Subject) -> Self {
        match subject {
            Subject::Technique(technique) => technique.into(),
            Subject::Idea(idea) => say!(idea_name, idea = Phrase::verbatim(idea.id)),
        }
    }
}

impl Lesson {
    pub fn subject(&self) -> Subject {
        self.idea.map_or(Subject::Technique(self.technique), Subject::Idea)
    }

    /// An idea's name comes with that of its technique, which grades and Statistics go by.
    pub fn full_name(&self) -> Phrase {
        let (idea, technique) = (self.subject(), self.technique);
        if self.idea.is_some() { say!(idea_of_technique, idea, technique) } else { idea.into() }
    }
}

impl BorshSerialize for Idea {
    fn serialize<W: io::Write>(&self, writer: &mut W) -> io::Result<()> {
        self.id.serialize(writer)
    }
}

impl BorshDeserialize for &'static Idea {
    fn deserialize_reader<R: io::Read>(reader: &mut R) -> io::Result<Self> {
        let id = String::deserialize_reader(reader)?;
        let mut all = crate::core::rules::kinds::ALL.iter().flat_map(|kind| kind.ideas);
        all.find(|idea| idea.id == id).ok_or(io::ErrorKind::InvalidData.into())
    }
}
