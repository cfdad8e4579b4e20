//! Where the small digits stand within a cell.

use super::design::Design;
use super::{decorations, labels};
use crate::app::ui::{Node, node};
use crate::core::lesson::Mark;
use crate::core::presentation::Drawing;
use crate::core::rules::{Look, Token};
use crate::core::{Digit, DigitSet, Layout, Position};

/// The width of a cell on a [`canvas`], and the unit of all that is measured here.
pub(super) const CELL: usize = 240;

/// Of notes that stand side by side.
const MOST_ROWS: i32 = 4;

/// What small digits leave free: above them, on each side, and below.
type Clearance = [i32; 3];

const RING: Clearance = [14, 14, 14];
const EDGES: Clearance = [26, 24, 26];
const CORNERS: Clearance = [32, 36, 32];
const LABELS: Clearance = [65, 28, 19];

pub(super) type Point = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NoteStyle {
    InPlaces,
    Centred,
    /// Centred, with room left for corner marks.
    BetweenCorners,
}

/// An `svg` element that covers a board.
pub(super) fn canvas(class: &str, layout: &Layout) -> Node {
    let whole = layout.side() * CELL;
    let canvas = node("svg").class(class).attr("aria-hidden", "true");
    canvas.shown("viewBox", &format_args!("0 0 {whole} {whole}"))
}

/// The part of a cell that small digits may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Room {
    side: usize,
    centre: Point,
    extent: Point,
}

impl Room {
    /// It keeps clear of the cursor's ring, of labels, and of marks on edges and corners. All cells
    /// have the same room, so that a note has one place all over the board.
    pub fn of(design: &Design) -> Self {
        let drawn = design.decorations.iter().map(|drawing| match drawing {
            Drawing::Cage { .. } => LABELS,
            _ if decorations::pin_width(design, drawing).is_some_and(|width| width > 40) => CORNERS,
            _ if decorations::is_pinned(design, drawing) => EDGES,
            _ => RING,
        });
        let ruled = design.clues().iter().map(|clue| match clue.kind.look {
            _ if labels::is_labelled(&design.layout, clue) => LABELS,
            Look::Token(Token::CircledDigits) => CORNERS,
            Look::Token(Token::Disc | Token::Square) => RING,
            Look::Token(_) => EDGES,
            _ if design.unusual_number(clue).is_some() => EDGES,
            _ => RING,
        });
        let widest = |a: Clearance, b: Clearance| [0, 1, 2].map(|side| a[side].max(b[side]));
        let [above, beside, below] = drawn.chain(ruled).fold(RING, widest);
        let whole = CELL as i32;
        Self {
            side: design.layout.side(),
            centre: (whole / 2, (whole + above - below) / 2),
            extent: (whole - 2 * beside, whole - above - below),
        }
    }

    pub fn is_under_labels(self) -> bool {
        self.centre.1 > self.centre.0
    }

    pub fn for_shown(self, notes: DigitSet, style: NoteStyle) -> Slots {
        match style {
            NoteStyle::InPlaces if notes.len() <= 9 => self.for_notes(notes),
            NoteStyle::InPlaces | NoteStyle::Centred => self.side_by_side(notes, self.extent.1),
            NoteStyle::BetweenCorners => self.side_by_side(notes, self.extent.1 * 2 / 3),
        }
    }

    /// A fixed place for every digit. On a large board that would be too small to read, so there
    /// the notes share the room among themselves.
    fn for_notes(self, notes: DigitSet) -> Slots {
        match notes.len() {
            _ if self.side <= 9 => self.square(DigitSet::first_n(self.side), self.side),
            count => self.square(notes, count.max(4)),
        }
    }

    /// In the middle, in the fewest rows that let them be as large as they can.
    fn side_by_side(self, notes: DigitSet, height: i32) -> Slots {
        // A large board's cells are smaller, and its letters are wider than figures.
        let (largest, percent_wide) = if self.side <= 9 { (72, 62) } else { (90, 70) };
        let in_rows = |down: i32| {
            let across = (notes.len() as i32 + down - 1).max(down) / down;
            let size =
                (self.extent.0 * 100 / (percent_wide * across)).min(height / down).min(largest);
            let pitch = (size * percent_wide / 100, size);
            Slots { digits: notes, across, down, centre: self.centre, pitch, size }
        };
        let larger = |best: Slots, next: Slots| if next.size > best.size { next } else { best };
        (2..=MOST_ROWS).map(in_rows).fold(in_rows(1), larger)
    }

    /// In the corners first, and then along the top and the bottom.
    pub fn for_corner(self, marks: DigitSet) -> Slots {
        let across = marks.len().div_ceil(2).max(2) as i32;
        let size = (self.extent.1 * 3 / 10).min(self.extent.0 * 3 / (2 * across));
        let pitch = ((self.extent.0 - size) / (across - 1), self.extent.1 - size);
        Slots { digits: marks, across, down: 2, centre: self.centre, pitch, size }
    }

    /// A hint's candidates stand where notes would, unless there is only the digit to place.
    pub fn for_marks(self, marks: &[(Digit, Mark)]) -> Slots {
        match marks {
            [(digit, Mark::Placed)] => self.square((*digit).into(), 1),
            _ => self.for_notes(marks.iter().map(|&(digit, _)| digit).collect()),
        }
    }

    fn square(self, digits: DigitSet, places: usize) -> Slots {
        let across = (places - 1).isqrt() + 1;
        let (across, down) = (across as i32, places.div_ceil(across) as i32);
        let pitch = (self.extent.0 / across, self.extent.1 / down);
        Slots {
            digits,
            across,
            down,
            centre: self.centre,
            pitch,
            size: pitch.0.min(pitch.1).min(172),
        }
    }
}

/// A small grid with a place for each of some digits.
#[derive(Clone, Copy)]
pub(super) struct Slots {
    digits: DigitSet,
    across: i32,
    down: i32,
    centre: Point,
    /// From one place to the next.
    pitch: Point,
    pub size: i32,
}

impl Slots {
    /// The centre of a digit's place, within its cell.
    pub fn place(self, digit: Digit) -> Point {
        let rank = (self.digits & DigitSet::first_n(digit.index())).len() as i32;
        let offset = |index: i32, count: i32, pitch: i32| (2 * index + 1 - count) * pitch / 2;
        let x = self.centre.0 + offset(rank % self.across, self.across, self.pitch.0);
        (x, self.centre.1 + offset(rank / self.across, self.down, self.pitch.1))
    }

    /// The centre and radius, on a [`canvas`], of a digit's place in a cell.
    pub fn disc(self, cell: Position, digit: Digit) -> (Point, i32) {
        let (x, y) = self.place(digit);
        let centre = ((cell.column * CELL) as i32 + x, (cell.row * CELL) as i32 + y);
        (centre, self.size.min(self.pitch.0) / 2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::Size;

    #[test]
    fn up_to_twelve_centred_notes_are_seven_pixels_high_on_a_phones_16x16() {
        const CELL_PIXELS: f64 = 23.0;
        /// Of the type to its slot, as the style sheet has it.
        const TYPE_SIZE: f64 = 1.05;
        let room = Room::of(&Design::new(&Layout::of(Size::Sixteen), &[]));
        for count in 1..=12 {
            let slots = room.for_shown(DigitSet::first_n(count), NoteStyle::Centred);
            let pixels = f64::from(slots.size) / CELL as f64 * CELL_PIXELS * TYPE_SIZE;
            assert!(pixels >= 7.0, "{count} notes are {pixels} px");
            assert!(slots.across * slots.pitch.0 <= room.extent.0);
            assert!(slots.down * slots.pitch.1 <= room.extent.1);
        }
    }
}
