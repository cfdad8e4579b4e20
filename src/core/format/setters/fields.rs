//! Values as all setters' programs write them in JSON.

use jzon::JsonValue;

use crate::core::format::document::number;
use crate::core::presentation::{CELL, Paint, Point};
use crate::core::{Cell, Digit, Position, Size};

/// A row and a column from 0, which may lie off the board.
pub type Place = (isize, isize);

pub fn cell_at(place: Place, size: Size) -> Option<Cell> {
    Position { row: 0, column: 0 }.cell_at(place, size)
}

pub fn place_of(cell: Cell, size: Size) -> Place {
    let Position { row, column } = Position::of(cell, size);
    (row as isize, column as isize)
}

pub fn centre((row, column): Place) -> Point {
    let middle = |line: isize| (line.clamp(-99, 99) as i16) * CELL + CELL / 2;
    Point { x: middle(column), y: middle(row) }
}

/// The cells that a clue outside the grid looks along, by whichever of the steps leads inside.
pub fn seen_from((row, column): Place, steps: &[Place], size: Size) -> Vec<Cell> {
    let ray = |&(down, across): &Place| -> Vec<Cell> {
        (1..).map_while(|far| cell_at((row + far * down, column + far * across), size)).collect()
    };
    steps.iter().map(ray).find(|cells| !cells.is_empty()).unwrap_or_default()
}

/// The middle of some points.
pub fn middle(points: &[Point]) -> Point {
    let mean = |along: fn(&Point) -> i16| {
        let sum: i64 = points.iter().map(|point| i64::from(along(point))).sum();
        (sum / points.len().max(1) as i64) as i16
    };
    Point { x: mean(|point| point.x), y: mean(|point| point.y) }
}

/// A string or a number as text, and a list of them as lines.
pub fn text(json: &JsonValue) -> String {
    match json {
        JsonValue::Array(lines) => lines.iter().map(text).collect::<Vec<_>>().join("\n"),
        JsonValue::Number(_) => json.dump(),
        _ => json.as_str().unwrap_or_default().into(),
    }
}

/// A number times a scale, if it is there.
pub fn scaled(json: &JsonValue, scale: f32) -> Option<i16> {
    let number = json.as_f32().or_else(|| jzon::parse(json.as_str()?).ok()?.as_f32())?;
    Some((number * scale).round() as i16)
}

/// A length that is given in cells.
pub fn length(json: &JsonValue) -> i16 {
    scaled(json, CELL.into()).unwrap_or(0)
}

pub fn angle(json: &JsonValue) -> i16 {
    scaled(json, 1.0).unwrap_or(0) % 360
}

/// A digit as a number, or as a letter from `A` for 10.
pub fn digit(json: &JsonValue) -> Option<usize> {
    let letter = || Digit::from_symbol(json.as_str()?.parse().ok()?).map(Digit::amount);
    number(json).or_else(letter)
}

/// A value for each cell: a list, or one string with or without commas.
pub fn solution(json: &JsonValue) -> Option<Vec<usize>> {
    let text = text(json);
    let values: Vec<&str> = match text.contains([',', '\n']) {
        true => text.split([',', '\n']).collect(),
        false => text.trim().split_inclusive(|_| true).collect(),
    };
    values
        .into_iter()
        .map(|value| digit(&value.into()))
        .collect::<Option<_>>()
        .filter(|_| !text.is_empty())
}

/// A colour as CSS has it. One that is named, and is neither black nor white, is taken for grey.
pub fn paint(json: &JsonValue) -> Option<Paint> {
    let colour = json.as_str()?.trim().to_ascii_lowercase();
    let mut channels: Vec<u8> = match (colour.as_str(), colour.split_once('(')) {
        ("" | "none" | "transparent", _) => return Some(Paint::default()),
        ("black", _) => return Some(Paint::BLACK),
        ("white", _) => return Some(Paint::WHITE),
        (_, Some((_, numbers))) => {
            let numbers = numbers.trim_end_matches(')').split(',').zip([1.0, 1.0, 1.0, 255.0]);
            let channel = |(it, scale): (&str, f32)| scaled(&it.into(), scale)?.try_into().ok();
            numbers.map(channel).collect::<Option<_>>().unwrap_or_default()
        }
        (hex, None) => hex_channels(hex.trim_start_matches('#')).unwrap_or_default(),
    };
    if channels.len() == 3 {
        channels.push(u8::MAX);
    }
    Some(channels.try_into().map_or(Paint::GREY, Paint))
}

fn hex_channels(hex: &str) -> Option<Vec<u8>> {
    let nibbles = hex.chars().map(|nibble| Some(nibble.to_digit(16)? as u8));
    let nibbles: Vec<u8> = nibbles.collect::<Option<_>>()?;
    let channels = nibbles.chunks(if hex.len() > 4 { 2 } else { 1 });
    Some(channels.map(|pair| pair[0] * 16 + pair[pair.len() - 1]).collect())
}
