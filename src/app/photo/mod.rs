//! A photo or a screenshot in Import: what the reader made of it, and what the player has checked.
//!
//! A picture stays with the browser. The page holds only a handle, and saves nothing of it.

mod framing;
mod view;

use std::rc::Rc;

pub(super) use framing::Framing;

use super::Picture;
use crate::core::{Cell, CellSet, Digit, Grid};
use crate::words::{Phrase, say};

/// A place across and down a picture, each from 0 to [`WHOLE`].
pub(crate) type Spot = [i32; 2];
pub(crate) const WHOLE: i32 = 1000;

/// Asks the reader for the grid in a picture. With no corners it is sought.
#[derive(Clone)]
pub(crate) struct Request {
    pub picture: Rc<dyn Picture>,
    pub corners: Option<[Spot; 4]>,
}

/// What the reader saw.
#[derive(Clone)]
pub(crate) struct Sight {
    /// A digit or a dot for each cell.
    pub givens: String,
    pub entries: String,
    pub unsure: Vec<usize>,
    pub corners: [Spot; 4],
    pub straightened: Rc<dyn Picture>,
}

/// Why a picture gave no grid.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Trouble {
    NoGrid,
    Illegible,
    Cages,
    Undecodable,
    TooLarge,
    NoReader,
}

#[derive(Clone)]
pub(crate) enum Msg {
    /// Opens the system's chooser, which on a phone offers the camera too.
    Choose,
    Seen(Request, Result<Sight, Trouble>),
    NextUnsure,
    /// Shows the whole picture, with the grid's corners to move.
    Frame,
    Drag(usize, Spot),
    Nudge(usize, Spot),
    ReadFramed,
    CloseFrame,
}

/// The picture that the draft was read from.
pub(super) struct Photo {
    picture: Rc<dyn Picture>,
    sight: Sight,
    /// What the player has typed. A cell is no longer unsure while it holds that.
    checked: Vec<(Cell, Option<Digit>)>,
}

impl Photo {
    pub fn new(picture: Rc<dyn Picture>, sight: Sight) -> Self {
        Self { picture, sight, checked: Vec::new() }
    }

    pub fn check(&mut self, cell: Cell, draft: &Grid) {
        self.checked.push((cell, draft[cell]));
    }

    pub fn unsure(&self, draft: &Grid) -> CellSet {
        let cells = self.sight.unsure.iter().map(|&index| Cell::from_index(index));
        cells.filter(|&cell| !self.checked.contains(&(cell, draft[cell]))).collect()
    }

    /// The draft, with the picture's entries in its empty cells.
    pub fn with_entries(&self, draft: &Grid) -> Grid {
        let mut grid = draft.clone();
        for (cell, entry) in draft.layout().cells().iter().zip(self.sight.entries.chars()) {
            grid[cell] = draft[cell].or(Digit::from_symbol(entry));
        }
        grid
    }

    /// Changes or removes an entry, and gives the picture's text as it then is.
    pub fn mend_entry(&mut self, cell: Cell, value: Option<Digit>) -> String {
        let symbol = value.map_or('.', Digit::symbol).to_string();
        self.sight.entries.replace_range(cell.index()..=cell.index(), &symbol);
        self.sight.text()
    }

    /// Whether the draft has as many cells as the picture.
    pub fn fits(&self, draft: &Grid) -> bool {
        self.sight.givens.len() == draft.size().cell_count()
    }

    pub fn framing(&self) -> Framing {
        Framing::new(Request {
            picture: Rc::clone(&self.picture),
            corners: Some(self.sight.corners),
        })
    }
}

impl Sight {
    /// As a line in which `+` marks each entry, so that Import takes it as it does any text.
    pub(super) fn text(&self) -> String {
        let mut text = String::new();
        for cell in self.givens.chars().zip(self.entries.chars()) {
            match cell {
                (given, '.') => text.push(given),
                (_, entry) => text.extend(['+', entry]),
            }
        }
        text
    }
}

impl Trouble {
    /// Whether it might be read if the player showed where the grid is.
    pub(super) fn wants_corners(self) -> bool {
        matches!(self, Self::NoGrid | Self::Illegible)
    }
}

impl From<Trouble> for Phrase {
    fn from(trouble: Trouble) -> Self {
        match trouble {
            Trouble::NoGrid => say!(photo_no_grid),
            Trouble::Illegible => say!(photo_illegible),
            Trouble::Cages => say!(photo_cages),
            Trouble::Undecodable => say!(photo_undecodable),
            Trouble::TooLarge => say!(photo_too_large),
            Trouble::NoReader => say!(photo_no_reader),
        }
    }
}
