//! How the player stands with each technique.

use super::record::{Record, optional};
use super::store::Store;
use crate::app::Millis;
use crate::app::fields::Fields;
use crate::core::Technique;

/// When each thing last happened, if it ever has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::app) struct Skill {
    /// They took a hint for it.
    pub helped: Option<Millis>,
    /// They got a position right in Learn.
    pub practised: Option<Millis>,
    /// They won a puzzle that needs it, with no hint for it.
    pub won: Option<Millis>,
}

impl Skill {
    pub const PREFIX: &str = "skill:";

    pub fn is_mastered(self) -> bool {
        self.won > self.helped
    }

    pub fn needs_help(self) -> bool {
        self.helped.is_some() && !self.is_mastered()
    }

    pub fn wants_practice(self) -> bool {
        self.needs_help() && self.helped > self.practised
    }

    fn key(technique: Technique) -> String {
        format!("{}{}", Self::PREFIX, technique.id())
    }
}

impl Record for Skill {
    fn write(&self) -> String {
        let [helped, practised, won] = [self.helped, self.practised, self.won]
            .map(|moment| moment.map(|it| it.to_string()).unwrap_or_default());
        format!("helped={helped}&practised={practised}&won={won}")
    }

    fn read(fields: Fields) -> Option<Self> {
        let moment = |name| optional(fields.get(name), |moment| moment.parse().ok());
        Some(Self {
            helped: moment("helped")?,
            practised: moment("practised")?,
            won: moment("won")?,
        })
    }

    fn merge(self, other: Self) -> Option<Self> {
        Some(Self {
            helped: self.helped.max(other.helped),
            practised: self.practised.max(other.practised),
            won: self.won.max(other.won),
        })
    }
}

impl Store {
    /// A technique and its direct form count as one.
    pub(in crate::app) fn skill(&self, technique: Technique) -> Skill {
        let forms = Technique::ALL.iter().filter(|form| form.parent() == technique.parent());
        let mut skills = forms.map(|&form| self.skill_in_form(form));
        skills.try_fold(Skill::default(), Skill::merge).unwrap_or_default()
    }

    pub(in crate::app) fn skill_in_form(&self, technique: Technique) -> Skill {
        let saved = self.get(&Skill::key(technique));
        saved.and_then(|text| Skill::decode(text).ok()).unwrap_or_default()
    }

    /// Adds news of a technique to what is known.
    pub(in crate::app) fn note_skill(&mut self, technique: Technique, news: Skill) {
        let key = Skill::key(technique);
        let known: Skill = self.load(&key).unwrap_or_default();
        if let Some(skill) = known.merge(news).filter(|&skill| skill != known) {
            self.save(&key, &skill);
        }
    }
}
