//! What Import and Print keep: the givens being typed, collections, and a set of worksheets.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::record::{Record, fingerprint};
use crate::app::Millis;
use crate::app::fields::Fields;
use crate::core::format::MAX_INPUT_BYTES;
use crate::core::{Grid, Level, Size, Variant};

/// The most that one text can hold, as each has sixteen cells or more.
const MOST_PUZZLES: usize = MAX_INPUT_BYTES / 16;

/// What is in Import.
pub(in crate::app) struct Drafts {
    /// Its grid, after the last few that Undo leads back to.
    pub grids: Vec<Grid>,
    /// The index of the cell that the next key fills.
    pub cursor: usize,
    /// Whether typing put the cursor there.
    pub has_advanced: bool,
    pub origin: Origin,
    /// Whether the grid is as a text gave it, which does not say which way its boxes stand.
    pub may_turn: bool,
    /// What is in the text box, unless that is the origin's text.
    pub typed_text: String,
}

/// What the grid in Import was read from, which may hold more puzzles, or progress.
#[derive(Clone, Default)]
pub(in crate::app) struct Origin {
    /// Empty if there was none, or if it was too long to save.
    pub text: String,
    /// The name of the file, or what the player has typed in its place.
    pub name: String,
    /// Which puzzle, from 1, as the player typed it.
    pub number: String,
    /// Where its puzzles are kept, if they are.
    pub key: String,
}

impl Drafts {
    pub const KEY: &str = "draft";
}

impl Record for Drafts {
    fn write(&self) -> String {
        let lines = self.grids.iter().map(Grid::to_string).collect::<Vec<_>>().join(",");
        let Self { cursor, has_advanced, may_turn, typed_text, .. } = self;
        let Origin { text, name, number, key } = &self.origin;
        let [text, name, number, key, typed_text] =
            [text, name, number, key, typed_text].map(|it| escape(it));
        format!(
            "lines={lines}&cursor={cursor}&advanced={has_advanced}&text={text}&name={name}\
             &number={number}&kept={key}&may-turn={may_turn}&typed={typed_text}"
        )
    }

    fn read(fields: Fields) -> Option<Self> {
        let grids = fields.get("lines")?.split(',').map(|line| line.parse().ok());
        let field = |name| unescape(fields.get(name).unwrap_or_default());
        let [text, name, number, key] = ["text", "name", "number", "kept"].map(field);
        let may_turn = fields.parse("may-turn").unwrap_or_default();
        Some(Self {
            grids: grids.collect::<Option<_>>()?,
            cursor: fields.parse("cursor").unwrap_or_default(),
            has_advanced: fields.parse("advanced").unwrap_or_default(),
            origin: Origin { text, name, number, key },
            may_turn,
            typed_text: field("typed"),
        })
    }
}

/// Puzzles that were imported together. The records of wins tell which are solved.
#[derive(Clone, Default, PartialEq)]
pub(in crate::app) struct Kept {
    pub name: String,
    /// The index of the line that was opened last, and when that was.
    pub place: usize,
    pub opened: Millis,
    /// How many puzzles of its text come before its lines.
    pub first: usize,
    /// An empty one holds the number of a puzzle that was damaged.
    pub lines: Vec<String>,
}

impl Kept {
    pub const PREFIX: &str = "collection:";

    /// The number that its text gave the puzzle that was opened last.
    pub fn number(&self) -> usize {
        self.first + self.place + 1
    }

    pub fn last_number(&self) -> usize {
        self.first + self.lines.len()
    }

    /// Notes that the puzzle at its place is opened, with these givens.
    pub fn play(&mut self, givens: &Grid, now: Millis) {
        (self.lines[self.place], self.opened) = (givens.to_string(), now);
    }

    /// The same puzzles imported again are the same collection.
    pub fn key_for(lines: &[String]) -> String {
        format!("{}{:x}", Self::PREFIX, fingerprint(&lines.join(",")))
    }
}

impl Record for Kept {
    fn write(&self) -> String {
        let Self { place, opened, first, .. } = self;
        let (name, lines) = (escape(&self.name), self.lines.join(","));
        format!("name={name}&place={place}&opened={opened}&first={first}&lines={lines}")
    }

    fn read(fields: Fields) -> Option<Self> {
        let lines: Vec<_> = fields.get("lines")?.split(',').map(String::from).collect();
        let place = fields.parse("place").filter(|&place| place < lines.len())?;
        let opened = fields.parse("opened").unwrap_or_default();
        let first = fields.parse("first").filter(|&first| first < MOST_PUZZLES).unwrap_or_default();
        Some(Self { name: unescape(fields.get("name")?), place, opened, first, lines })
    }

    fn merge(self, other: Self) -> Option<Self> {
        Some(if (other.opened, other.place) > (self.opened, self.place) { other } else { self })
    }
}

/// All that decides what some worksheets hold. The puzzles follow from the seed.
#[derive(Clone, PartialEq)]
pub(in crate::app) struct Order {
    pub seed: u32,
    pub size: Size,
    pub rules: Variant,
    /// The levels of the first puzzle and of the last.
    pub levels: [Level; 2],
    pub count: usize,
    /// The count that the set was first made with, over which its levels rise.
    pub spread: Option<usize>,
    pub per_page: usize,
    pub title: String,
    pub name_line: bool,
    pub answers: bool,
}

impl Order {
    pub const KEY: &str = "worksheets";
    pub const MAX_PUZZLES: usize = 200;
    pub const PER_PAGE: [usize; 4] = [1, 2, 4, 6];
}

impl Record for Order {
    fn write(&self) -> String {
        let Self { seed, count, per_page, name_line, answers, .. } = self;
        let (size, rules, [from, to]) =
            (self.size.side(), self.rules.name(), self.levels.map(Level::name));
        let spread = self.spread.unwrap_or(0);
        format!(
            "seed={seed}&size={size}&rules={rules}&from={from}&to={to}&count={count}\
             &spread={spread}&per-page={per_page}&title={}&name-line={name_line}&answers={answers}",
            escape(&self.title)
        )
    }

    fn read(fields: Fields) -> Option<Self> {
        Some(Self {
            seed: fields.parse("seed")?,
            size: Size::from_side(fields.parse("size")?)?,
            rules: Variant::from_name(fields.get("rules")?)?,
            levels: [Level::from_name(fields.get("from")?)?, Level::from_name(fields.get("to")?)?],
            count: fields.parse("count").filter(|count| (1..=Self::MAX_PUZZLES).contains(count))?,
            spread: fields.parse("spread").filter(|count| (1..=Self::MAX_PUZZLES).contains(count)),
            per_page: fields.parse("per-page").filter(|count| Self::PER_PAGE.contains(count))?,
            title: unescape(fields.get("title")?),
            name_line: fields.parse("name-line")?,
            answers: fields.parse("answers")?,
        })
    }
}

fn escape(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).collect()
}

fn unescape(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into()
}
