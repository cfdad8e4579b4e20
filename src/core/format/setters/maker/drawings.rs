//! Cosmetics, and the clues of rules that we lack, in the setter's own style.

use jzon::JsonValue;

use super::clues::{cells, outer_place};
use crate::core::Size;
use crate::core::format::document::number;
use crate::core::format::setters::fields::{angle, centre, length, paint, place_of, text};
use crate::core::format::setters::sketch;
use crate::core::presentation::{Drawing, Paint, Pen, Point};

pub fn read(constraint: &JsonValue, size: Size) -> Vec<Drawing> {
    let style = &constraint["style"];
    let ink = |style: &JsonValue| paint(&style["color"]).unwrap_or(Paint::BLACK);
    let pen = |style: &JsonValue| Pen { paint: ink(style), width: length(&style["thickness"]) };
    let mut drawings = Vec::new();
    for line in constraint["lines"].members() {
        let points: Vec<Point> = match cells(line, size) {
            Some(cells) => cells.into_iter().map(|cell| centre(place_of(cell, size))).collect(),
            None => line.members().map(point).collect(),
        };
        let stroke = if style.has_key("lines") { &style["lines"] } else { style };
        drawings.push(sketch::line(points, pen(stroke)));
    }
    for cage in constraint["cages"].members() {
        let (cells, label) =
            (cells(&cage["cells"], size).unwrap_or_default(), text(&cage["value"]));
        drawings.push(Drawing::Cage { cells, label, paint: ink(&style["cage"]) });
    }
    for clue in constraint["clues"].members() {
        let words = |place| sketch::words(centre(place), &text(&clue["value"]), 45, ink(style));
        drawings.extend(outer_place(clue, size).map(words));
    }
    // A symbol is its place, and then which of the constraint's `params` it has.
    for it in constraint["symbols"].members() {
        drawings.push(match it.has_key("position") {
            true => symbol(point(&it["position"]), &it["params"]),
            false => symbol(point(it), &constraint["params"][number(&it[2]).unwrap_or(0)]),
        });
    }
    drawings
}

fn point(json: &JsonValue) -> Point {
    let [x, y] = if json.is_array() { [&json[0], &json[1]] } else { [&json["x"], &json["y"]] };
    Point { x: length(x), y: length(y) }
}

fn symbol(centre: Point, params: &JsonValue) -> Drawing {
    let (angle, fill) = (angle(&params["angle"]), paint(&params["fill"]).unwrap_or_default());
    let length = |key: &str| length(&params[key]);
    let pen =
        Pen { paint: paint(&params["stroke"]).unwrap_or_default(), width: length("strokeWidth") };
    let shape = |size, is_round| Drawing::Shape { centre, size, angle, is_round, pen, fill };
    let words = |text, size, paint| Drawing::Text { centre, text, size, angle, paint };
    match params["type"].as_str() {
        Some("text") => words(text(&params["text"]), length("size"), fill),
        Some("arrow") => words("→".into(), length("length"), pen.paint),
        Some("ellipse") => shape(["rx", "ry"].map(|it| length(it).saturating_mul(2)), true),
        _ => shape(["width", "height"].map(length), false),
    }
}
