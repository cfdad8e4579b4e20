//! A clue as plain drawings: for one that we do not enforce, and for programs that do not know it.

use super::fields::{Place, cell_at, centre, middle, place_of};
use crate::core::presentation::{CELL, Drawing, Paint, Pen, Point};
use crate::core::rules::{Clue, Colour, End, Frame, Key, Look, Stroke, Token, Value};
use crate::core::{Cell, Position, Size};

const NO_PEN: Pen = Pen { paint: Paint::CLEAR, width: 0 };
const BLACK_PEN: Pen = Pen { paint: Paint::BLACK, width: 2 };
const GREY_PEN: Pen = Pen { paint: Paint::GREY, width: 5 };
/// The width of a shape that fills a cell but for a margin.
const DISC: i16 = 80;

/// The clue need not fit its shape, but its cells are on the board.
pub fn of(clue: &Clue, size: Size) -> Vec<Drawing> {
    labelled(clue, &label(clue, size), size)
}

/// A clue's numbers as setters write them.
pub fn label(clue: &Clue, size: Size) -> String {
    match (clue.kind.value, &clue.numbers[..]) {
        (Value::Numeral, [5]) => "V".into(),
        (Value::Numeral, [10]) => "X".into(),
        (Value::OfShape, _) => String::new(),
        (value, &[number]) if value.usual(size) == Some(number) => String::new(),
        (_, numbers) => numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(" "),
    }
}

pub fn labelled(clue: &Clue, label: &str, size: Size) -> Vec<Drawing> {
    let points: Vec<Point> = clue.cells.iter().map(|&cell| centre(place_of(cell, size))).collect();
    match clue.kind.look {
        Look::Diagonals => diagonals(clue.kind.key, size),
        _ if points.is_empty() => Vec::new(),
        Look::Outline => vec![cage(clue.cells.clone(), label)],
        Look::Shaded(colour, _) => {
            let Paint([red, green, blue, _]) = paint(colour);
            points.iter().map(|&at| tint(at, Paint([red, green, blue, 0x60]))).collect()
        }
        Look::Token(kind) => token(kind, middle(&points), label),
        Look::Line(colour, stroke, ends) => {
            let width = if stroke == Stroke::Wide { 30 } else { 15 };
            let pen = Pen { paint: paint(colour), width };
            let marks = [end(ends[0], points[0], pen), end(ends[1], points[points.len() - 1], pen)];
            [line(points, pen)].into_iter().chain(marks.into_iter().flatten()).collect()
        }
        Look::Arrow => arrow(clue, &points, size),
        Look::Outside(frame) => outside(frame, &clue.cells, label, size),
        Look::Unmarked | Look::Borders => Vec::new(),
    }
}

/// Thick lines between cells of different zones.
pub fn borders(zones: &[Option<usize>], size: Size) -> Vec<Drawing> {
    let mut lines = Vec::new();
    for (index, zone) in zones.iter().enumerate() {
        let (row, column) = place_of(Cell::from_index(index), size);
        let Point { x, y } = centre((row, column));
        let corner = Point { x: x + CELL / 2, y: y + CELL / 2 };
        let below = ((row + 1, column), Point { x: corner.x - CELL, ..corner });
        let beside = ((row, column + 1), Point { y: corner.y - CELL, ..corner });
        for (place, from) in [below, beside] {
            if cell_at(place, size).is_some_and(|other| zones.get(other.index()) != Some(zone)) {
                lines.push(line(vec![from, corner], Pen { width: 5, ..BLACK_PEN }));
            }
        }
    }
    lines
}

/// Where the clue of some cells in a straight line stands outside the grid, and its step inward.
pub fn start_of(cells: &[Cell], size: Size) -> (Place, Place) {
    let (row, column) = cells.first().map_or((0, 0), |&cell| place_of(cell, size));
    let second = cells.get(1).map(|&cell| place_of(cell, size));
    let grazes_a_corner = |&(down, across): &Place| {
        [-1, 1].iter().all(|way| cell_at((row + way * down, column + way * across), size).is_none())
    };
    let step = second.map(|second| (second.0 - row, second.1 - column));
    let step = step.or_else(|| Position::CORNERS.into_iter().find(grazes_a_corner));
    let (down, across) = step.unwrap_or((1, 1));
    ((row - down, column - across), (down, across))
}

pub fn line(points: Vec<Point>, pen: Pen) -> Drawing {
    Drawing::Line { points, pen, fill: Paint::CLEAR, has_arrowhead: false }
}

pub fn pointer(points: Vec<Point>, pen: Pen) -> Drawing {
    Drawing::Line { points, pen, fill: Paint::CLEAR, has_arrowhead: true }
}

pub fn tint(centre: Point, fill: Paint) -> Drawing {
    shape(centre, CELL, false, NO_PEN, fill)
}

pub fn words(centre: Point, text: &str, size: i16, paint: Paint) -> Drawing {
    Drawing::Text { centre, text: text.into(), size, angle: 0, paint }
}

pub fn cage(cells: Vec<Cell>, label: &str) -> Drawing {
    Drawing::Cage { cells, label: label.into(), paint: Paint::BLACK }
}

fn shape(centre: Point, width: i16, is_round: bool, pen: Pen, fill: Paint) -> Drawing {
    Drawing::Shape { centre, size: [width; 2], angle: 0, is_round, pen, fill }
}

fn paint(colour: Colour) -> Paint {
    let rgb: u32 = match colour {
        Colour::Grey => return Paint::GREY,
        Colour::Green => 0x60C060,
        Colour::Purple => 0xC070E0,
        Colour::Lilac => 0xCDB1EC,
        Colour::Blue => 0x50B0F0,
        Colour::Teal => 0x33BBAA,
        Colour::Yellow => 0xE0C840,
        Colour::Peach => 0xFFBB99,
        #[cfg(feature = "page")]
        Colour::Orange => 0xFF9A30,
        Colour::Red => 0xE07070,
    };
    Paint((rgb << 8 | 0xFF).to_be_bytes())
}

fn diagonals(key: Key, size: Size) -> Vec<Drawing> {
    let (Key::Flags(flags), far) = (key, size.side() as i16 * CELL) else { return Vec::new() };
    let diagonal = |flag: &&str| {
        let y = if flag.ends_with('+') { far } else { 0 };
        let ends = vec![Point { x: 0, y }, Point { x: far, y: far - y }];
        line(ends, Pen { paint: paint(Colour::Blue), width: 3 })
    };
    flags.iter().map(diagonal).collect()
}

fn token(token: Token, at: Point, label: &str) -> Vec<Drawing> {
    let text = |size, paint| words(at, label, size, paint);
    let disc = |width, fill| shape(at, width, true, BLACK_PEN, fill);
    let fortress = |mark| vec![tint(at, Paint::GREY), words(at, mark, 60, Paint::WHITE)];
    match token {
        Token::Disc => vec![shape(at, DISC, true, NO_PEN, Paint::GREY)],
        Token::Square => vec![shape(at, DISC, false, NO_PEN, Paint::GREY)],
        Token::ChevronsIn => fortress("><"),
        Token::ChevronsOut => fortress("<>"),
        Token::WhiteDot => vec![disc(30, Paint::WHITE), text(22, Paint::BLACK)],
        Token::BlackDot => vec![disc(30, Paint::BLACK), text(22, Paint::WHITE)],
        Token::CircledDigits => vec![disc(70, Paint::WHITE), text(18, Paint::BLACK)],
        _ => vec![text(30, Paint::BLACK)],
    }
}

fn end(end: End, at: Point, pen: Pen) -> Option<Drawing> {
    if end == End::Bulb {
        return Some(shape(at, DISC, true, NO_PEN, pen.paint));
    }
    // Any end but a circle is a diamond.
    let (is_round, pen) = (end == End::Circle, Pen { width: 4, ..pen });
    let (size, angle) = if is_round { ([DISC; 2], 0) } else { ([60; 2], 45) };
    let mark = Drawing::Shape { centre: at, size, angle, is_round, pen, fill: Paint::WHITE };
    (end != End::Plain).then_some(mark)
}

/// The cell of a bulb from which its shaft leaves.
pub fn root(bulb: &[Cell], shaft: &[Cell], size: Size) -> Cell {
    let next = place_of(shaft.first().copied().unwrap_or_default(), size);
    let distance = |&cell: &Cell| {
        let (row, column) = place_of(cell, size);
        row.abs_diff(next.0) + column.abs_diff(next.1)
    };
    bulb.iter().copied().min_by_key(distance).unwrap_or_default()
}

fn arrow(clue: &Clue, points: &[Point], size: Size) -> Vec<Drawing> {
    let length = clue.number().clamp(1, points.len());
    let root = centre(place_of(root(&clue.cells[..length], &clue.cells[length..], size), size));
    let (bulb, shaft) = points.split_at(length);
    let (first, last) = (bulb[0], bulb[length - 1]);
    let size = [DISC + (last.x - first.x).abs(), DISC + (last.y - first.y).abs()];
    let (centre, pen, fill) = (middle(bulb), GREY_PEN, Paint::WHITE);
    vec![
        pointer([&[root], shaft].concat(), pen),
        Drawing::Shape { centre, size, angle: 0, is_round: true, pen, fill },
    ]
}

fn outside(frame: Frame, cells: &[Cell], label: &str, size: Size) -> Vec<Drawing> {
    let (place, (down, across)) = start_of(cells, size);
    let at = centre(place);
    let toward = |far| Point { x: at.x + far * across as i16, y: at.y + far * down as i16 };
    let frame = match frame {
        Frame::Pointer => Some(pointer(vec![toward(28), toward(48)], BLACK_PEN)),
        Frame::Bare => None,
        _ => Some(shape(at, DISC, frame == Frame::Circle, BLACK_PEN, Paint::WHITE)),
    };
    frame.into_iter().chain([words(at, label, 45, Paint::BLACK)]).collect()
}
