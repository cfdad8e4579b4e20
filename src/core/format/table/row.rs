//! One line's worth of cells, before it is known which grid they belong to.

use crate::core::Size;
use crate::core::format::setup::is_a_map;
use crate::core::format::symbol::{Symbol, blank_kinds, count_fitting};
use crate::core::format::text::Placed;
use crate::core::format::work;

/// The sides of the smallest grid and of the largest.
pub const NARROWEST: usize = 4;
pub const WIDEST: usize = 16;

pub type Row = Placed<Cells>;

/// What sets a row's cells apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// Tabs, commas or semicolons.
    Sheet,
    /// Only their places between the bars of boxes.
    Spaced,
    /// Bars, spaces or nothing, at regular steps.
    Even,
    /// The same at odd steps, as in a row with a label.
    Uneven,
}

#[derive(Clone, Copy)]
pub struct Cells {
    pub style: Style,
    width: u8,
    symbols: [Symbol; Self::MAX_WIDTH],
}

impl Cells {
    /// Room for sixteen cells with labels, margins and borders.
    pub const MAX_WIDTH: usize = 23;

    /// `None` if there are too many for a row.
    pub fn new(style: Style, cells: &[Symbol]) -> Option<Self> {
        let mut symbols = [Symbol::EMPTY; Self::MAX_WIDTH];
        symbols.get_mut(..cells.len())?.copy_from_slice(cells);
        Some(Self { style, width: cells.len() as u8, symbols })
    }

    /// Adds empty cells on the right, or takes some off.
    pub fn set_width(&mut self, width: usize) {
        self.width = width.min(Self::MAX_WIDTH) as u8;
    }
}

impl Row {
    pub fn cells(&self) -> &[Symbol] {
        work::add(1);
        &self.row.symbols[..self.width()]
    }

    pub fn width(&self) -> usize {
        self.row.width.into()
    }

    pub fn is(&self, style: Style) -> bool {
        self.row.style == style
    }

    /// How many cells could not be on a board with this side.
    pub fn misfits(&self, side: usize) -> usize {
        self.width() - count_fitting(self.cells(), side)
    }

    pub fn is_blank(&self) -> bool {
        self.cells().iter().all(|cell| cell.is_blank())
    }

    pub fn blank_kinds(&self) -> u8 {
        blank_kinds(self.cells())
    }

    pub fn is_number(&self) -> bool {
        !self.is(Style::Sheet) && self.cells().iter().all(|cell| cell.0.is_ascii_digit())
    }

    /// Whether it is a number such as a year, with a digit that repeats or is too large for a row.
    pub fn is_only_a_number(&self) -> bool {
        let cells = self.cells();
        let repeats = |at: usize| !cells[at].is_blank() && cells[..at].contains(&cells[at]);
        self.is_number() && (self.misfits(cells.len()) > 0 || (0..cells.len()).any(repeats))
    }

    /// Whether it may be no more than a margin, the labels of columns, a note or a sheet's number.
    pub fn may_be_a_heading(&self) -> bool {
        let is_bare = |cell: &Symbol| cell.is_blank() || *cell == Symbol::TEXT;
        let cells = self.cells();
        cells.iter().all(is_bare)
            || count_labels(cells).and_then(Size::from_side).is_some()
            || (self.is(Style::Sheet) && cells[1..].iter().all(|&cell| cell == Symbol::EMPTY))
    }
}

/// Whether these rows are just a jigsaw's map of its zones.
pub fn are_a_map(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.width() == rows.len())
        && is_a_map(&rows.iter().flat_map(Row::cells).copied().collect::<Vec<_>>())
}

/// The side of the largest grid that is no wider than this.
pub fn side_within(width: usize) -> usize {
    Size::ALL.into_iter().map(Size::side).rfind(|&side| side <= width).unwrap_or(NARROWEST)
}

/// The side of the smallest grid that is at least this wide, if there is one.
pub fn side_around(width: usize) -> usize {
    Size::ALL.into_iter().map(Size::side).find(|&side| side >= width).unwrap_or(width)
}

/// How many labels there are, if these are nothing but `1 2 3`, `0 1 2` or `A B C` and gaps.
pub fn count_labels(symbols: &[Symbol]) -> Option<usize> {
    const A: usize = 10;
    const H: usize = 17;
    let (mut count, mut last) = (0, None);
    for symbol in symbols.iter().filter(|symbol| symbol.number().is_some() || !symbol.is_blank()) {
        let number = symbol.number()?;
        let follows = match last {
            None => matches!(number, 0 | 1 | A),
            // Many skip I, which looks like 1.
            Some(last) => number == last + 1 || (last, number) == (H, H + 2),
        };
        if !follows {
            return None;
        }
        (count, last) = (count + 1, Some(number));
    }
    Some(count)
}
