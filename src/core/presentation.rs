//! What a setter puts round a puzzle: words and drawings. They travel beside its line, and are no
//! part of what makes it that puzzle.
//!
//! Lengths are in hundredths of a cell, and angles in degrees clockwise. Colours are numbers and
//! words stay text, so nothing here can become markup.

use borsh::{BorshDeserialize, BorshSerialize};

use super::{Cell, Size};

/// The length of a cell's side.
pub(crate) const CELL: i16 = 100;

/// The most drawings. Each point of a line, cell of a cage and 16 bytes of text counts as one.
pub(crate) const MAX_DRAWINGS: usize = 10_000;
/// The most characters of a name or a label, and of the rules. More are cut off.
const LONGEST_NAME: usize = 200;
const LONGEST_RULES: usize = 10_000;
/// How far from the grid a drawing may stand.
const MARGIN: i16 = 3 * CELL;

/// Saves and links hold its Borsh form, so a change to any type here needs a migration.
#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Presentation {
    pub title: String,
    pub author: String,
    /// The rules in the setter's own words, with line breaks.
    pub rules: String,
    /// Whether the setter hid clues under fog, which we lift.
    pub had_fog: bool,
    /// From the bottom up. All lie under the digits.
    pub drawings: Vec<Drawing>,
}

/// Setters draw for white paper, and often hide one drawing under a white one.
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Drawing {
    /// With round ends and joints. A cell's colour is a rectangle, and a polygon a filled line.
    Line { points: Vec<Point>, pen: Pen, fill: Paint, has_arrowhead: bool },
    /// A rectangle, or if it is round then a circle or a pill.
    Shape { centre: Point, size: [i16; 2], angle: i16, is_round: bool, pen: Pen, fill: Paint },
    /// One line of it, whose letters are `size` high.
    Text { centre: Point, text: String, size: i16, angle: i16, paint: Paint },
    /// A dashed outline, with the label in its first cell.
    Cage { cells: Vec<Cell>, label: String, paint: Paint },
}

/// From the top left corner of the grid. It may lie outside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Point {
    pub x: i16,
    pub y: i16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Pen {
    pub paint: Paint,
    pub width: i16,
}

/// Red, green, blue and opacity. The default is no paint at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Paint(pub [u8; 4]);

impl Presentation {
    /// The same within all limits, or `None` if it has too many drawings.
    pub fn bounded(mut self, size: Size) -> Option<Self> {
        tidy(&mut self.title, LONGEST_NAME);
        tidy(&mut self.author, LONGEST_NAME);
        tidy(&mut self.rules, LONGEST_RULES);
        let count: usize = self.drawings.iter_mut().map(|drawing| drawing.bound(size)).sum();
        self.drawings.retain(Drawing::shows);
        (count <= MAX_DRAWINGS).then_some(self)
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

fn tidy(text: &mut String, longest: usize) {
    let mut characters = text.trim().chars().filter(|&it| it == '\n' || !it.is_control());
    let kept: String = characters.by_ref().take(longest - 1).collect();
    *text = if characters.next().is_some() { kept + "…" } else { kept };
}

impl Drawing {
    /// Whether there is anything to see.
    pub fn shows(&self) -> bool {
        match self {
            Self::Line { points, pen, fill, .. } => {
                points.len() > 1 && !(pen.paint.is_clear() && fill.is_clear())
            }
            Self::Shape { pen, fill, .. } => !(pen.paint.is_clear() && fill.is_clear()),
            Self::Text { text, paint, .. } => !text.trim().is_empty() && !paint.is_clear(),
            Self::Cage { cells, label, paint } => {
                let is_unseen = paint.is_clear() && label.is_empty();
                !cells.is_empty() && !is_unseen
            }
        }
    }

    /// Keeps it near the board, and gives how many drawings it counts for.
    fn bound(&mut self, board: Size) -> usize {
        let far = board.side() as i16 * CELL + MARGIN;
        let place = |point: &mut Point| {
            *point = Point { x: point.x.clamp(-MARGIN, far), y: point.y.clamp(-MARGIN, far) };
        };
        let limit = |length: &mut i16| *length = (*length).clamp(0, far + MARGIN);
        match self {
            Self::Line { points, pen, .. } => {
                points.iter_mut().for_each(place);
                limit(&mut pen.width);
                points.len()
            }
            Self::Shape { centre, size, pen, .. } => {
                place(centre);
                size.iter_mut().chain([&mut pen.width]).for_each(limit);
                1
            }
            Self::Text { centre, text, size, .. } => {
                place(centre);
                limit(size);
                tidy(text, LONGEST_NAME);
                1 + text.len() / 16
            }
            Self::Cage { cells, label, .. } => {
                cells.retain(|cell| cell.index() < board.cell_count());
                tidy(label, LONGEST_NAME);
                cells.len() + label.len() / 16
            }
        }
    }
}

impl Paint {
    pub const CLEAR: Self = Self([0; 4]);
    pub const BLACK: Self = Self([0, 0, 0, 0xFF]);
    pub const GREY: Self = Self([0xBB, 0xBB, 0xBB, 0xFF]);
    pub const WHITE: Self = Self([0xFF; 4]);

    pub fn is_clear(self) -> bool {
        self.0[3] == 0
    }
}

/// As CSS has it: `#rrggbbaa`.
impl std::fmt::Display for Paint {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "#{:08x}", u32::from_be_bytes(self.0))
    }
}
