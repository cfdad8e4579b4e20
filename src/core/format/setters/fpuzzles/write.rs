//! A puzzle as the JSON of f-puzzles, which reads back to the same line.

use jzon::number::Number;
use jzon::{JsonValue, object};

use super::clues::DIRECTIONS;
use super::drawings::HALF_A_CELL;
use super::names::name;
use crate::core::format::setters::fields::{Place, cell_at, centre, middle, place_of};
use crate::core::format::setters::sketch;
use crate::core::presentation::{CELL, Drawing, Paint, Point, Presentation};
use crate::core::rules::{Clue, Key, Shape, Value};
use crate::core::{Cell, Grid, Size};

/// The lists that f-puzzles and SudokuPad draw themselves. Other clues go with drawings.
const DRAWN_THERE: &str = "arrow betweenline clone difference even extraregion killercage \
    littlekillersum maximum minimum odd palindrome quadruple ratio sandwichsum thermometer xv";

/// Says that the rules given are not all. Like any key that we lack, it opens a puzzle as drawn.
const MORE_RULES: &str = "otherrules";

pub fn to_json(givens: &Grid, presentation: &Presentation) -> JsonValue {
    let (size, rules) = (givens.size(), givens.layout().rules());
    let cell = |&value: &u8| {
        if value == 0 {
            object! {}
        } else {
            object! { value: value, given: true }
        }
    };
    let grid: Vec<Vec<_>> =
        givens.rows().iter().map(|row| row.iter().map(cell).collect()).collect();
    let mut writer = Writer { json: object! { size: size.side(), grid: grid }, size };
    let Presentation { title, author, rules: ruleset, drawings, .. } = presentation;
    for (key, words) in [("title", title), ("author", author), ("ruleset", ruleset)] {
        if !words.is_empty() {
            writer.json[key] = words.as_str().into();
        }
    }
    drawings.iter().for_each(|drawing| writer.draw(drawing, None));
    rules.clues().iter().for_each(|clue| writer.add(clue));
    if let Some(answer) = rules.answer() {
        writer.json["solution"] = Vec::from_iter(answer.iter().map(|digit| digit.value())).into();
        writer.json[MORE_RULES] = true.into();
    }
    writer.json
}

/// The links that open a puzzle in SudokuPad, and in f-puzzles.
#[cfg(feature = "page")]
pub fn links_elsewhere(givens: &Grid, presentation: &Presentation) -> [String; 2] {
    let packed = lz_str::compress_to_base64(&to_json(givens, presentation).dump());
    // In a path, two slashes would become one.
    let pad = format!("https://sudokupad.app/fpuzzles{}", packed.replace('/', "%2F"));
    [pad, format!("https://www.f-puzzles.com/?load={packed}")]
}

struct Writer {
    json: JsonValue,
    size: Size,
}

impl Writer {
    fn push(&mut self, list: &str, entry: JsonValue) {
        match &mut self.json[list] {
            JsonValue::Array(entries) => entries.push(entry),
            absent => *absent = vec![entry].into(),
        }
    }

    fn cell(&mut self, index: usize) -> &mut JsonValue {
        &mut self.json["grid"][index / self.size.side()][index % self.size.side()]
    }

    fn names(&self, cells: &[Cell]) -> JsonValue {
        Vec::from_iter(cells.iter().map(|&cell| name(place_of(cell, self.size)))).into()
    }

    fn add(&mut self, clue: &Clue) {
        match (clue.kind.key, clue.kind.shape) {
            (Key::Flags(flags), _) => flags.iter().for_each(|&flag| self.json[flag] = true.into()),
            (Key::Negative(word), _) => self.push("negative", word.into()),
            (Key::OfCell(field), Shape::Map { .. }) => {
                for (index, zone) in clue.numbers.iter().enumerate() {
                    self.cell(index)[field] = zone.checked_sub(1).into();
                }
            }
            (Key::OfCell(field), _) => {
                self.cell(clue.head().index())[field] = clue.numbers[..].into()
            }
            (Key::List(key), _) => {
                let is_drawn_there = DRAWN_THERE.split(' ').any(|drawn| drawn == key);
                self.push(key, self.entry(clue, is_drawn_there));
                for drawing in sketch::of(clue, self.size).iter().filter(|_| !is_drawn_there) {
                    self.draw(drawing, Some(key));
                }
            }
        }
    }

    fn entry(&self, clue: &Clue, is_drawn_there: bool) -> JsonValue {
        let (cells, (outside, step)) = (&clue.cells[..], sketch::start_of(&clue.cells, self.size));
        let mut entry = match clue.kind.shape {
            Shape::Cell if is_drawn_there => {
                object! { cell: name(place_of(clue.head(), self.size)) }
            }
            Shape::Line(_) => object! { lines: vec![self.names(cells)] },
            Shape::Arrow => {
                let (bulb, shaft) = cells.split_at(clue.number());
                let line = [&[sketch::root(bulb, shaft, self.size)], shaft].concat();
                object! { cells: self.names(bulb), lines: vec![self.names(&line)] }
            }
            Shape::Twins => {
                let (cells, twins) = cells.split_at(cells.len() / 2);
                object! { cells: self.names(cells), cloneCells: self.names(twins) }
            }
            Shape::Row => object! { cell: name(outside) },
            Shape::Slant => {
                let direction = DIRECTIONS.iter().find(|it| it.1 == step).map(|it| it.0);
                object! { cell: name(outside), cells: self.names(cells), direction: direction }
            }
            _ => object! { cells: self.names(cells) },
        };
        match (clue.kind.value, sketch::label(clue, self.size)) {
            (Value::DigitSet | Value::DigitList, _) => entry["values"] = clue.numbers[..].into(),
            (_, label) if label.is_empty() => {}
            (_, label) => entry["value"] = label.into(),
        }
        entry
    }

    /// All that f-puzzles draws stands on cells, edges and corners, so a drawing goes to the nearest.
    fn draw(&mut self, drawing: &Drawing, repeats: Option<&str>) {
        let (key, mut entry) = match *drawing {
            Drawing::Line { ref points, pen, .. } if runs_along_edges(points) => {
                for ends in points.windows(2) {
                    let size = [ends[1].x - ends[0].x, ends[1].y - ends[0].y];
                    let (centre, size) = (middle(ends), size.map(|span| span.abs() + pen.width));
                    let (angle, is_round, fill) = (0, false, pen.paint);
                    self.draw(
                        &Drawing::Shape { centre, size, angle, is_round, pen, fill },
                        repeats,
                    );
                }
                return;
            }
            Drawing::Line { ref points, pen, .. } => {
                let mut line = Vec::from_iter(points.iter().map(|&at| name(self.place_at(at))));
                line.dedup();
                let width = decimal(pen.width, HALF_A_CELL);
                ("line", object! { lines: vec![line], outlineC: colour(pen.paint), width: width })
            }
            Drawing::Shape { centre: at, fill, .. }
                if let Some(cell) = cell_at(self.place_at(at), self.size)
                    && repeats.is_none()
                    && *drawing == sketch::tint(centre(place_of(cell, self.size)), fill) =>
            {
                self.cell(cell.index())["c"] = colour(fill).into();
                return;
            }
            Drawing::Shape { centre, size: [width, height], angle, is_round, pen, fill } => {
                let entry = object! {
                    cells: self.around(centre), baseC: colour(fill), outlineC: colour(pen.paint),
                    width: decimal(width, CELL), height: decimal(height, CELL), angle: angle,
                };
                (if is_round { "circle" } else { "rectangle" }, entry)
            }
            Drawing::Text { centre, ref text, size, angle, paint } => {
                let entry = object! {
                    cells: self.around(centre), value: text.as_str(), fontC: colour(paint),
                    size: decimal(size, HALF_A_CELL), angle: angle,
                };
                ("text", entry)
            }
            Drawing::Cage { ref cells, ref label, paint } => {
                let entry = object! {
                    cells: self.names(cells), value: label.as_str(), outlineC: colour(paint),
                    fontC: colour(Paint::BLACK),
                };
                ("cage", entry)
            }
        };
        if let Some(rule) = repeats {
            entry["fromConstraint"] = rule.into();
        }
        self.push(key, entry);
    }

    /// The cell that holds a point, on the board or just outside it.
    fn place_at(&self, Point { x, y }: Point) -> Place {
        let line =
            |far: i16| isize::from(far.div_euclid(CELL)).clamp(-1, self.size.side() as isize);
        (line(y), line(x))
    }

    /// The one, two or four cells whose middle is nearest to a point.
    fn around(&self, Point { x, y }: Point) -> Vec<String> {
        let near = [-CELL / 4, CELL / 4];
        let points = near.into_iter().flat_map(|dy| near.map(|dx| Point { x: x + dx, y: y + dy }));
        let mut places = Vec::from_iter(points.map(|point| self.place_at(point)));
        places.sort_unstable();
        places.dedup();
        places.into_iter().map(name).collect()
    }
}

fn runs_along_edges(points: &[Point]) -> bool {
    points.iter().all(|point| point.x % CELL == 0 && point.y % CELL == 0)
        && points.windows(2).all(|ends| ends[0].x == ends[1].x || ends[0].y == ends[1].y)
}

/// Without its opacity if it is opaque, as f-puzzles writes it.
fn colour(paint: Paint) -> String {
    let mut colour = paint.to_string();
    colour.truncate(if paint.0[3] == u8::MAX { "#rrggbb".len() } else { colour.len() });
    colour
}

/// A length in some unit, to two places.
fn decimal(length: i16, unit: i16) -> Number {
    Number::from_parts(true, u64::from(length.unsigned_abs()) * 100 / unit as u64, -2)
}
