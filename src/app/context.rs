//! The services that every feature may use.

use super::clock::{Clock, Zone};
use super::jobs::Jobs;
use super::saves::Store;
use super::status::Status;
use super::{Effect, Millis, Msg};
use crate::core::Random;
use crate::words::Language;

pub(super) struct Context {
    /// When the message in hand arrived.
    pub now: Millis,
    pub zone: Zone,
    pub random: Random,
    pub store: Store,
    pub jobs: Jobs<Msg>,
    pub status: Status,
    /// The language that the address asked for, which lasts for this visit.
    pub visit_language: Option<Language>,
    effects: Vec<Effect>,
}

impl Context {
    pub fn new(Clock { now, zone }: Clock, seed: u32, store: Store) -> Self {
        Self {
            now,
            zone,
            random: Random::from_seed(seed),
            store,
            jobs: Jobs::new(),
            status: Status::default(),
            visit_language: None,
            effects: Vec::new(),
        }
    }

    pub fn clock(&self) -> Clock {
        Clock { now: self.now, zone: self.zone }
    }

    /// What stays of an address once the player has moved on from the game that it named.
    pub fn lasting_fragment(&self) -> String {
        self.visit_language.map_or_else(String::new, |language| format!("#lang={}", language.code))
    }

    pub fn ask(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Hands over all that the browser should now do, saves first.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        let (changes, wants_receipt) = self.store.take_changes();
        let mut effects = Vec::from_iter(
            (!changes.is_empty()).then_some(Effect::Store { changes, wants_receipt }),
        );
        effects.extend(self.jobs.take_cancelled().into_iter().map(Effect::Cancel));
        let started = self.jobs.take_started().into_iter();
        effects.extend(started.map(|(id, job)| Effect::Start(id, Box::new(job))));
        effects.append(&mut self.effects);
        effects
    }
}
