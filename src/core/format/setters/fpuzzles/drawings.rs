//! What f-puzzles draws that is no clue.

use jzon::JsonValue;

use super::names::{names, place};
use crate::core::Cell;
use crate::core::format::document::number;
use crate::core::format::setters::draft::{Draft, kind_listed_as};
use crate::core::format::setters::fields::{
    angle, cell_at, centre, length, middle, paint, place_of, scaled, text,
};
use crate::core::format::setters::sketch;
use crate::core::presentation::{Drawing, Paint, Pen, Point};

/// From the bottom up.
pub const KEYS: [&str; 5] = ["line", "cage", "rectangle", "circle", "text"];
/// A line's width and a text's size count in half cells.
pub const HALF_A_CELL: i16 = 50;

/// A drawing with one of these only repeats a rule, for programs that do not know it.
const REPEATS: [&str; 3] = ["fromConstraint", "isNewConstraint", "isLLConstraint"];
/// The colours that old links give by number.
const PALETTE: [&str; 11] = [
    "#a8a8a8", "#000", "#ffa0a0", "#ffdf61", "#feffaf", "#b0ffb0", "#61d060", "#d0d0ff", "#8180f0",
    "#ff08ff", "#ffd0d0",
];

/// The `unknown` entries are the clues of rules that we lack.
pub fn read(draft: &mut Draft, json: &JsonValue, cells: &[&JsonValue], unknown: &[&JsonValue]) {
    for (index, cell) in cells.iter().enumerate() {
        let colour = if cell["c"].is_null() { &cell["cArray"][0] } else { &cell["c"] };
        let listed = number(colour).and_then(|number| PALETTE.get(number));
        let fill = listed.map_or_else(|| paint(colour), |&listed| paint(&listed.into()));
        let at = centre(place_of(Cell::from_index(index), draft.size));
        draft.draw(fill.filter(|&fill| fill != Paint::WHITE).map(|fill| sketch::tint(at, fill)));
    }
    let mut draws_the_unknown = false;
    for key in KEYS {
        for entry in json[key].members() {
            let is_a_repeat = REPEATS.iter().any(|&mark| !entry[mark].is_empty());
            let rule = text(&entry["fromConstraint"]).replace(' ', "").to_ascii_lowercase();
            if !is_a_repeat || (!unknown.is_empty() && kind_listed_as(&rule).is_none()) {
                draws_the_unknown |= is_a_repeat;
                read_one(draft, key, entry);
            }
        }
    }
    for entry in unknown.iter().filter(|_| !draws_the_unknown) {
        let key = ["lines", "cells"].into_iter().zip(KEYS).find(|(field, _)| entry.has_key(field));
        read_one(draft, key.map_or("text", |(_, key)| key), entry);
    }
}

fn read_one(draft: &mut Draft, key: &str, entry: &JsonValue) {
    let places: Vec<_> = names(entry).into_iter().filter_map(place).collect();
    let at = middle(&places.iter().copied().map(centre).collect::<Vec<_>>());
    let (label, angle, outline) =
        (text(&entry["value"]), angle(&entry["angle"]), &entry["outlineC"]);
    let halves = |field: &str| scaled(&entry[field], HALF_A_CELL.into());
    let ink = paint(&entry["fontC"]).unwrap_or(Paint::BLACK);
    let words = |size| Drawing::Text { centre: at, text: label.clone(), size, angle, paint: ink };
    match key {
        "line" => {
            let paint = paint(outline).unwrap_or(Paint::GREY);
            let pen = Pen { paint, width: halves("width").unwrap_or(15) };
            let points = |line: &JsonValue| -> Vec<Point> {
                line.members().filter_map(place).map(centre).collect()
            };
            draft.draw(entry["lines"].members().map(|line| sketch::line(points(line), pen)));
        }
        "cage" if draft.note_cage(&label, !places.is_empty(), outline) => {}
        "cage" => {
            let cells = places.iter().filter_map(|&place| cell_at(place, draft.size)).collect();
            let paint = paint(outline).unwrap_or(Paint::BLACK);
            draft.draw([Drawing::Cage { cells, label, paint }]);
        }
        _ if places.is_empty() => {}
        "text" => draft.draw([words(halves("size").unwrap_or(HALF_A_CELL))]),
        _ => {
            let size = [length(&entry["width"]), length(&entry["height"])];
            let pen = Pen { paint: paint(outline).unwrap_or_default(), width: 2 };
            let (is_round, fill) = (key == "circle", paint(&entry["baseC"]).unwrap_or_default());
            let shape = Drawing::Shape { centre: at, size, angle, is_round, pen, fill };
            draft.draw([shape, words((size[0].min(size[1]) / 3 * 2).min(HALF_A_CELL))]);
        }
    }
}
