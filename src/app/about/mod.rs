//! What the setter says of the open puzzle: its title, its author, its rules and its drawings.

mod view;

pub(super) use view::{credit, prose};

use std::rc::Rc;

use super::saves::{Presented, Store};
use crate::core::Grid;
use crate::core::presentation::Presentation;

#[derive(Default)]
pub(super) struct About {
    pub presentation: Rc<Presentation>,
    /// The record that it was unpacked from.
    saved: Option<String>,
}

impl About {
    /// Keeps up with the open puzzle, and with what storage has of it.
    pub fn follow(&mut self, givens: &Grid, store: &mut Store) {
        let saved = store.get(&Presented::key(&givens.to_string()));
        if saved != self.saved.as_deref() {
            self.saved = saved.map(String::from);
            self.presentation = store.presentation(givens).into();
        }
    }
}
