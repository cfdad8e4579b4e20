//! SudokuPad's own forms. Its JSON knows givens, regions and cages, and draws all else. A place is
//! `[row, column]`, and a thickness or a font's size is in pixels.

use jzon::JsonValue;
use percent_encoding::percent_decode_str;

use super::draft::Draft;
use super::fields::{angle, cell_at, centre, digit, length, paint, place_of, scaled, text};
use super::packing::after;
use super::sketch;
use crate::core::format::blanks;
use crate::core::format::code::Code;
use crate::core::format::document::{self, number};
use crate::core::format::error::{Lack, Problem, Source};
use crate::core::format::setup::Slot;
use crate::core::format::text::split_while;
use crate::core::presentation::{Drawing, Paint, Pen, Point};
use crate::core::rules::kinds::{diagonal, killer, regions};
use crate::core::rules::{Clue, Key};
use crate::core::{Cell, Size};

const DAMAGED: Problem = Problem::Damaged(Source::SudokuPad);
/// A cell is 64 pixels wide.
const PIXEL: f32 = 100.0 / 64.0;

/// Each key that a link may shorten, and its short form.
const SHORT_KEYS: &str = "color=c cages=ca center=ct borderColor=c1 backgroundColor=c2 cells=ce \
    arrows=a overlays=o underlays=u width=w height=h value=v lines=l rounded=r regions=re \
    fontSize=fs thickness=th wayPoints=wp title=t text=te";

pub fn read(json: &JsonValue) -> Result<Draft, Problem> {
    let cells = document::square(&json["cells"]).filter(|cells| !cells.is_empty());
    let cells = cells.ok_or(Problem::Lacks(Lack::Oblong))?;
    let given = |cell: &JsonValue| digit(&cell["value"]).filter(|&value| value > 0);
    let mut draft =
        Draft::new(cells.iter().map(|it| Slot::Given(given(it).unwrap_or(0))).collect())?;
    let size = draft.size;
    let metadata = &json[if json.has_key("metaData") { "metaData" } else { "metadata" }];
    json.entries().chain(metadata.entries()).for_each(|(name, value)| draft.note(name, value));
    let is_set = |flag: &&str| json[*flag] == true || metadata[*flag] == true;
    draft.add_flags(|key| matches!(key, Key::Flags(flags) if flags.iter().all(is_set)));
    draft.presentation.had_fog = json.has_key("foglight") || json.has_key("triggereffect");
    if !json["regions"].is_empty() {
        let mut regions = vec![None; cells.len()];
        for (zone, places) in json["regions"].members().enumerate() {
            cells_of(places, size)?.iter().for_each(|cell| regions[cell.index()] = Some(zone));
        }
        draft.regions = Some(regions);
    }
    draft.draw(json["underlays"].members().flat_map(shape));
    draft.draw(json["lines"].members().map(|it| line(it, false)));
    draft.draw(json["arrows"].members().map(|it| line(it, true)));
    for cage in json["cages"].members() {
        read_cage(&mut draft, cage)?;
    }
    draft.draw(json["overlays"].members().flat_map(shape));
    for (index, cell) in cells.iter().enumerate().filter(|(_, cell)| given(cell).is_none()) {
        let marks = ["value", "pencilMarks", "centremarks"].map(|key| text(&cell[key])).concat();
        let at = centre(place_of(Cell::from_index(index), size));
        draft.draw([sketch::words(at, &marks.replace('\n', ""), 30, Paint::BLACK)]);
    }
    Ok(draft)
}

fn cells_of(places: &JsonValue, size: Size) -> Result<Vec<Cell>, Problem> {
    let cell = |place: &JsonValue| cell_at((place[0].as_isize()?, place[1].as_isize()?), size);
    places.members().filter(|it| it.is_array()).map(cell).collect::<Option<_>>().ok_or(DAMAGED)
}

fn read_cage(draft: &mut Draft, cage: &JsonValue) -> Result<(), Problem> {
    let (label, outline) = (text(&cage["value"]), &cage["outlineC"]);
    let has_cells = cage["cells"][0].is_array();
    if draft.note_cage(&label, has_cells, outline) || cage["hidden"] == true {
        return Ok(());
    }
    let (cells, sum) = (cells_of(&cage["cells"], draft.size)?, number(&cage["value"]));
    let is_killer = cage["unique"].as_bool().unwrap_or(sum.is_some());
    if is_killer && (sum.is_some() || label.is_empty()) {
        draft.add(Clue { kind: &killer::KILLER, cells, numbers: Vec::from_iter(sum) });
    } else {
        let paint = paint(outline).or(paint(&cage["borderColor"])).unwrap_or(Paint::BLACK);
        draft.draw([Drawing::Cage { cells, label, paint }]);
    }
    Ok(())
}

fn point(place: &JsonValue) -> Point {
    Point { x: length(&place[1]), y: length(&place[0]) }
}

fn line(json: &JsonValue, has_arrowhead: bool) -> Drawing {
    let width = scaled(&json["thickness"], PIXEL).unwrap_or(2);
    Drawing::Line {
        points: json["wayPoints"].members().map(point).collect(),
        pen: Pen { paint: paint(&json["color"]).unwrap_or(Paint::BLACK), width },
        fill: paint(&json["fill"]).unwrap_or_default(),
        has_arrowhead,
    }
}

/// A shape, and the text on it.
fn shape(json: &JsonValue) -> Vec<Drawing> {
    let (centre, angle) = (point(&json["center"]), angle(&json["angle"]));
    let pixels = |key: &str| scaled(&json[key], PIXEL);
    let width = pixels("thickness").or(pixels("borderSize")).unwrap_or(3);
    let mut drawings = vec![Drawing::Shape {
        centre,
        size: [length(&json["width"]), length(&json["height"])],
        angle,
        is_round: json["rounded"] == true,
        pen: Pen { paint: paint(&json["borderColor"]).unwrap_or_default(), width },
        fill: paint(&json["backgroundColor"]).unwrap_or_default(),
    }];
    let (words, size) = (text(&json["text"]), pixels("fontSize").unwrap_or(35));
    let paint = paint(&json["textColor"]).or(paint(&json["color"])).unwrap_or(Paint::BLACK);
    let middle_row = (words.lines().count() as f32 - 1.0) / 2.0;
    for (row, text) in words.lines().map(String::from).enumerate() {
        let y = f32::from(centre.y) + (row as f32 - middle_row) * f32::from(size);
        let centre = Point { y: y as i16, ..centre };
        drawings.push(Drawing::Text { centre, text, size, angle, paint });
    }
    drawings
}

/// Undoes the shortening of JSON in old links. Keys are short and bare, quotes are single, `t` and
/// `f` are true and false, a colour is bare, and `{}` in a list is left out.
pub fn as_json(mut short: &str) -> String {
    let mut json = String::new();
    while let Some(first) = short.chars().next() {
        let (word, rest) =
            split_while(short, |one| one.is_ascii_alphanumeric() || "#.+-".contains(one));
        short = if word.is_empty() { &short[first.len_utf8()..] } else { rest };
        let is_colour = word.len() == 6 && word.bytes().all(|byte| byte.is_ascii_hexdigit());
        match word {
            "" if first == '\'' => short = copy_string(short, &mut json),
            "" if matches!(first, ',' | ']') && json.ends_with([',', '[']) => {
                json.extend(['{', '}', first])
            }
            "" => json.push(first),
            _ if rest.starts_with(':') => {
                let mut keys = SHORT_KEYS.split(' ').filter_map(|pair| pair.split_once('='));
                json.extend(["\"", keys.find(|it| it.1 == word).map_or(word, |it| it.0), "\""]);
            }
            "t" => json += "true",
            "f" => json += "false",
            "#0" => json += "\"black\"",
            "#F" => json += "\"white\"",
            _ if is_colour && json.ends_with(':') => json.extend(["\"", word, "\""]),
            _ => json += word,
        }
    }
    json
}

/// Copies a string whose first quote is gone, and gives what follows its last.
fn copy_string<'a>(text: &'a str, json: &mut String) -> &'a str {
    let mut is_escaped = false;
    let length = text.bytes().position(|byte| {
        let is_the_end = byte == b'\'' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        is_the_end
    });
    let (string, rest) = text.split_at(length.unwrap_or(text.len()));
    json.extend(["\"", &string.replace("\\'", "'"), "\""]);
    rest.get(1..).unwrap_or_default()
}

/// Reads `scf`: givens as Sudoku Exchange packs them, and then a letter for each thing more. A text
/// ends at a `*` that is not doubled, as in `*xtThe title*aThe author`.
pub fn read_classic(code: &Code) -> Option<Result<Draft, Problem>> {
    let link = after(code.written, "scf")?.split(['?', '&', '#']).next()?;
    let link = percent_decode_str(link).decode_utf8_lossy();
    let Some((slots, more)) = blanks::unpack(&link) else {
        return (code.text.contains("sudokupad") && link.len() > 12).then_some(Err(DAMAGED));
    };
    let (mut draft, more) = (Draft::new(slots).ok()?, more.replace("**", "\0"));
    for field in more.split('*') {
        let (rules, words) = split_while(field, |letter| letter != 't' && letter != 'a');
        if rules.contains('x') {
            draft.clues.push(Clue::flag(&diagonal::DIAGONAL));
        }
        for corner in [10, 14, 46, 50].into_iter().filter(|_| rules.contains('w')) {
            let window = (0..9).map(|at| Cell::from_index(corner + at / 3 * 9 + at % 3));
            draft.add(Clue::new(&regions::EXTRA_REGION, window));
        }
        let name = if words.starts_with('t') { "title" } else { "author" };
        draft.note(name, &words.get(1..).unwrap_or_default().replace('\0', "*").into());
    }
    Some(Ok(draft))
}
