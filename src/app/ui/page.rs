//! The whole page, as it hangs from the few elements of `index.html`.

use std::rc::Rc;

use super::Node;
use crate::words::{Catalogue, Phrase};

/// An element of `index.html` that the view fills. The page does not start without them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Anchor {
    Header,
    Main,
    Footer,
    /// What goes to the printer.
    Paper,
    /// Around the others, and last so that its controls are the outermost.
    Root,
}

impl Anchor {
    pub const ALL: [Self; 5] = [Self::Header, Self::Main, Self::Footer, Self::Paper, Self::Root];

    pub fn id(self) -> &'static str {
        match self {
            Self::Header => "header",
            Self::Main => "main",
            Self::Footer => "footer",
            Self::Paper => "paper",
            Self::Root => "root",
        }
    }
}

pub(crate) struct View {
    pub catalogue: Rc<Catalogue>,
    pub title: Phrase,
    /// What each of [`Anchor::ALL`] gets. Its children go after any that `index.html` has there.
    pub parts: [Node; Anchor::ALL.len()],
    /// The id of the dialog among them, if there is one.
    pub dialog: Option<&'static str>,
    /// How many things lie over the game, which the browser's Back closes one by one.
    pub layers: usize,
}
