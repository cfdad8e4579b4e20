//! The player's settings.

mod message;
mod view;

pub(crate) use message::Msg;

use super::saves::{self, Store};

pub(super) struct Settings(saves::Settings);

impl Settings {
    pub fn load(store: &mut Store) -> Self {
        Self(store.load(saves::Settings::KEY).unwrap_or_default())
    }

    pub fn get(&self) -> saves::Settings {
        self.0
    }

    pub fn update(&mut self, msg: Msg, store: &mut Store) {
        match msg {
            Msg::Language(language) => self.0.language = language,
            Msg::Theme(theme) => self.0.theme = theme,
            Msg::Timer(on) => self.0.timer = on,
            Msg::DigitFirst(on) => self.0.digit_first = on,
            Msg::Automatic(on) => self.0.automatic = on,
            Msg::Mistakes(on) => self.0.mistakes = on,
            Msg::Expert(on) => self.0.expert = on,
            Msg::Centred(on) => self.0.centred = on,
            Msg::Pairs(on) => self.0.pairs = on,
            Msg::Shapes(on) => self.0.shapes = on,
        }
        store.save(saves::Settings::KEY, &self.0);
    }
}
