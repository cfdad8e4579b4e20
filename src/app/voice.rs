//! The language that the page speaks. It lags behind the player's choice while that one loads.

use std::rc::Rc;

use super::Effect;
use super::context::Context;
use super::notice::Notice;
use crate::words::{Catalogue, Language, Phrase, say};

/// A language's catalogue, unless it could not be had.
#[derive(Clone)]
pub(super) struct Loaded(Language, Option<Vec<u8>>);

pub(super) struct Voice {
    pub language: Language,
    pub catalogue: Rc<Catalogue>,
    wanted: Language,
    /// Until its first choice has loaded, the page would only show a flash of English.
    is_ready: bool,
}

impl Default for Voice {
    fn default() -> Self {
        let (language, catalogue) = (Language::ENGLISH, Rc::new(Catalogue::english()));
        Self { language, catalogue, wanted: language, is_ready: false }
    }
}

impl Voice {
    pub fn is_ready(&self) -> bool {
        self.is_ready
    }

    pub fn follow(&mut self, wanted: Language, cx: &mut Context) {
        let is_new = std::mem::replace(&mut self.wanted, wanted) != wanted;
        if wanted == self.language {
            self.is_ready = true;
        } else if wanted == Language::ENGLISH {
            self.speak(wanted, Catalogue::english());
        } else if is_new {
            let loaded = Box::new(move |bytes| Loaded(wanted, bytes).into());
            cx.ask(Effect::Load(wanted.part(), loaded));
        }
    }

    /// A new catalogue has the renderer word everything again.
    pub fn use_shapes(&mut self, has_shapes: bool) {
        if self.catalogue.has_shapes != has_shapes {
            let mut catalogue = Catalogue::clone(&self.catalogue);
            catalogue.has_shapes = has_shapes;
            self.catalogue = Rc::new(catalogue);
        }
    }

    pub fn update(&mut self, Loaded(language, bytes): Loaded, cx: &mut Context) {
        if language != self.wanted {
            return;
        }
        match bytes {
            Some(bytes) => self.speak(language, Catalogue::new(&String::from_utf8_lossy(&bytes))),
            None => {
                self.is_ready = true;
                let name = Phrase::verbatim(language.name);
                cx.status.tell(Notice::warning(say!(language_not_loaded, name)));
            }
        }
    }

    fn speak(&mut self, language: Language, catalogue: Catalogue) {
        (self.language, self.catalogue, self.is_ready) = (language, Rc::new(catalogue), true);
    }
}
