//! The JSON of Sudoku Maker, which numbers its rules and its cells.

mod clues;
mod drawings;

use jzon::JsonValue;

use super::draft::{Draft, kind_listed_as};
use super::fields::text;
use super::sketch;
use crate::core::format::document::number;
use crate::core::format::error::{Lack, Problem, Source};
use crate::core::format::setup::Slot;
use crate::core::rules::{Clue, Key};
use crate::core::{Cell, Size};

const DAMAGED: Problem = Problem::Damaged(Source::Maker);

const GIVENS: usize = 0;
const REGIONS: usize = 1;
const DIFFERENCE: usize = 200;
const RATIO: usize = 201;
const XV: usize = 202;
const ROWS_AND_COLUMNS: usize = 2003;

/// What a type of constraint is to us. A rule goes by its key in f-puzzles.
enum Meaning {
    Flag(&'static str),
    Clues(&'static str),
    Lacking(Lack),
    Drawing,
    Fog,
    /// It is read with the board.
    Board,
}

fn meaning(constraint: &JsonValue, draft: &Draft) -> Option<Meaning> {
    use Meaning::{Board, Clues, Drawing, Flag, Fog, Lacking};
    Some(match number(&constraint["type"])? {
        GIVENS | REGIONS | ROWS_AND_COLUMNS => Board,
        10 => Flag("diagonal-"),
        11 => Flag("diagonal+"),
        12 => Flag("antiking"),
        13 => Flag("antiknight"),
        14 => Flag("disjointgroups"),
        15 => Flag("nonconsecutive"),
        16 => Lacking(Lack::GlobalEntropy),
        100 => Clues("even"),
        101 => Clues("odd"),
        102 => Clues("maximum"),
        103 => Clues("minimum"),
        DIFFERENCE => Clues("difference"),
        RATIO => Clues("ratio"),
        XV => Clues("xv"),
        300 if constraint["slow"] == true => Clues("slowthermometer"),
        300 => Clues("thermometer"),
        301 => Clues("killercage"),
        302 => Clues("clone"),
        303 => Clues("quadruple"),
        304 => Lacking(Lack::LookAndSay),
        305 => Clues("extraregion"),
        400 => Clues("renban"),
        401 => Clues("whispers"),
        402 => Clues("palindrome"),
        403 => Clues("betweenline"),
        404 if adds_up_visits(constraint, draft) => Lacking(Lack::RegionTotals),
        404 => Clues("regionsumline"),
        405 => Lacking(Lack::Sequence),
        406 => line_of_groups(constraint, draft.size).map_or(Lacking(Lack::DigitGroups), Clues),
        407 => Clues("lockout"),
        408 => Clues("arrow"),
        409 => Clues("doublearrow"),
        500 => Clues("littlekillersum"),
        501 => Clues("sandwichsum"),
        502 => Clues("xsum"),
        503 => Clues("skyscraper"),
        504 => Lacking(Lack::NumberedRooms),
        600 => Clues("rowindexer"),
        601 => Clues("columnindexer"),
        1000 => Lacking(Lack::Script),
        2000..=2002 => Drawing,
        4000 | 4001 => Fog,
        _ => return None,
    })
}

pub fn read(json: &JsonValue) -> Result<Draft, Problem> {
    let puzzle = &json["puzzle"];
    let is_on = |it: &&JsonValue| it["disabled"] != true && it["enabled"] != false;
    let (constraints, disabled): (Vec<_>, Vec<_>) =
        puzzle["constraints"].members().partition(is_on);
    let mut draft = board(puzzle, !disabled.iter().any(|it| it["type"] == GIVENS))?;
    let of_type = |number: usize| constraints.iter().filter(move |it| it["type"] == number);
    let has_lines = of_type(ROWS_AND_COLUMNS).any(|rule| rule["areas"].is_empty());
    if puzzle["type"] == "custom" && !has_lines {
        draft.lacks(Problem::Lacks(Lack::Repeats));
    }
    draft.regions = Some(vec![None; draft.slots.len()]);
    for (index, map) in of_type(REGIONS).enumerate() {
        let zones: Vec<_> = map["regions"].members().map(number).collect();
        if zones.len() != draft.slots.len() {
            return Err(DAMAGED);
        } else if index == 0 {
            draft.regions = Some(zones);
        } else {
            draft.draw(sketch::borders(&zones, draft.size));
            draft.lacks(Problem::Lacks(Lack::Regions));
        }
    }
    for constraint in &constraints {
        read_constraint(&mut draft, constraint)?;
    }
    for (number, key) in [(DIFFERENCE, "difference"), (RATIO, "ratio"), (XV, "xv")] {
        of_type(number).for_each(|dots| read_negative(&mut draft, key, &dots["negative"]));
    }
    Ok(draft)
}

fn board(puzzle: &JsonValue, has_givens: bool) -> Result<Draft, Problem> {
    let cells = &puzzle["cells"];
    let side = cells.len().isqrt();
    let differs = |key: &str, usual: usize| puzzle.has_key(key) && puzzle[key] != usual;
    if cells.is_empty() {
        return Err(DAMAGED);
    } else if side * side != cells.len() || differs("width", side) || differs("height", side) {
        return Err(Problem::Lacks(Lack::Oblong));
    }
    let given =
        |cell: &JsonValue| number(&cell["value"]).filter(|_| has_givens && cell["given"] == true);
    let slots = cells.members().map(|cell| Slot::Given(given(cell).unwrap_or(0)));
    let mut draft = Draft::new(slots.collect())?;
    if differs("minDigit", 1) || differs("maxDigit", side) {
        return Err(Problem::Lacks(Lack::Digits));
    }
    draft.solution = cells.members().map(|cell| number(&cell["value"])).collect();
    for (name, key) in [("title", "name"), ("author", "author"), ("rules", "comment")] {
        draft.note(name, &puzzle[key]);
    }
    Ok(draft)
}

fn read_constraint(draft: &mut Draft, constraint: &JsonValue) -> Result<(), Problem> {
    let lack = match meaning(constraint, draft) {
        Some(Meaning::Board) => return Ok(()),
        Some(Meaning::Fog) => {
            draft.presentation.had_fog = true;
            return Ok(());
        }
        Some(Meaning::Flag(flag)) => {
            draft.add_flags(|key| matches!(key, Key::Flags(&[its]) if its == flag));
            return Ok(());
        }
        Some(Meaning::Clues(key)) => match kind_listed_as(key) {
            Some(kind) => return clues::read(draft, kind, constraint),
            None => Some(Problem::rule(key)),
        },
        Some(Meaning::Drawing) => None,
        Some(Meaning::Lacking(lack)) => Some(Problem::Lacks(lack)),
        None if constraint["name"].is_string() => Some(Problem::rule(&text(&constraint["name"]))),
        None => Some(Problem::rule(&text(&constraint["type"]))),
    };
    draft.draw(drawings::read(constraint, draft.size));
    let is_unused = |list: &str| constraint[list].is_array() && constraint[list].is_empty();
    if let Some(lack) = lack.filter(|_| !["lines", "cages", "clues"].into_iter().any(is_unused)) {
        draft.lacks(lack);
    }
    Ok(())
}

/// Sudoku Maker lists what neighbours without a mark may not make. Each of our rules bans a set.
fn read_negative(draft: &mut Draft, key: &'static str, banned: &JsonValue) {
    let banned: Vec<usize> = banned.members().filter_map(number).collect();
    let marks = draft.clues.iter().filter(|clue| clue.kind.key == Key::List(key));
    let (rule, ours) = match (key, marks.map(Clue::number).collect::<Vec<_>>()) {
        ("difference", _) => (Key::Flags(&["nonconsecutive"]), vec![1]),
        ("xv", _) => (Key::Negative(key), vec![5, 10]),
        (_, ratios) => (Key::Negative(key), if ratios.is_empty() { vec![2] } else { ratios }),
    };
    let bans_ours = ours.iter().all(|number| banned.contains(number));
    draft.add_flags(|key| bans_ours && key == rule);
    if banned.iter().any(|number| !bans_ours || !ours.contains(number)) {
        draft.lacks(Problem::Lacks(Lack::Negative));
    }
}

/// Whether a region sum line comes back to a zone, and counts both visits as one.
fn adds_up_visits(constraint: &JsonValue, draft: &Draft) -> bool {
    let zone = |cell: &JsonValue| *draft.regions.as_ref()?.get(number(cell)?)?;
    let comes_back = |line: &JsonValue| {
        let mut visits: Vec<_> = line.members().take(Cell::LIMIT).map(zone).collect();
        visits.dedup();
        (1..visits.len()).any(|visit| visits[..visit].contains(&visits[visit]))
    };
    constraint["singleRegionTotals"] == true && constraint["lines"].members().any(comes_back)
}

/// The key of a line on which groups of digits take turns. Digit n of a group is its bit n.
fn line_of_groups(constraint: &JsonValue, size: Size) -> Option<&'static str> {
    let (side, groups) = (size.side(), &constraint["groups"]);
    let has_classes = |class: &dyn Fn(usize) -> usize| {
        let bits = |of| (1..=side).filter(|&it| class(it) == of).map(|it| 1 << it).sum::<usize>();
        groups.len() == 3 && (0..3).all(|class| groups.contains(bits(class)))
    };
    let third = |digit| usize::from(digit > side / 3) + usize::from(digit > side - side / 3);
    let entropic = has_classes(&third).then_some("entropicline");
    entropic.or(has_classes(&|digit| digit % 3).then_some("modularline"))
}
