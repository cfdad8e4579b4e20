//! The JSON of f-puzzles, bare or packed by lz-string into a link of f-puzzles or SudokuPad.

use jzon::JsonValue;

use crate::core::Size;
use crate::core::format::code::{Answer, Code};
use crate::core::format::collection::Imported;
use crate::core::format::document::{self, number};
use crate::core::format::error::{Problem, Source};
use crate::core::format::part::Part;
use crate::core::format::setup::{self, Slot};
use crate::core::format::text::{Text, split_number, split_while};

const DAMAGED: Problem = Problem::Damaged(Source::FPuzzles);

/// The keys that we read, or that are no rule. Any other that is set is a rule that we lack.
const KNOWN: &str = "size grid diagonal+ diagonal- antiknight killercage thermometer title author \
    text ruleset solution highlightConflicts disabledlogic truecandidatesoptions";

pub fn read(text: &Text) -> Vec<Part> {
    let documents = document::holding(text, "\"grid\"").into_iter();
    let mine = documents.filter(|(_, json)| json["grid"][0][0].is_object() && json.has_key("size"));
    mine.map(|(lines, json)| Part::of(lines, puzzle(&json))).collect()
}

pub fn read_link(code: &Code) -> Answer {
    // `{"` always packs to `N4I`.
    let start = ["load=N4I", "fpuzzlesN4I", "fpuzN4I"]
        .into_iter()
        .find_map(|start| Some(code.text.find(start)? + start.len() - "N4I".len()))?;
    let is_packed = |one: char| one.is_ascii_alphanumeric() || matches!(one, '+' | '/' | '=' | ' ');
    let packed = split_while(&code.text[start..], is_packed).0.replace(' ', "+");
    Some(unpack(&packed, code).and_then(|json| puzzle(&json)))
}

fn unpack(packed: &str, code: &Code) -> Result<JsonValue, Problem> {
    // The library cannot be stopped part way, so it gets only what is sure to fit.
    let left = code.allowance.get().checked_sub(most_unpacked(packed.len()));
    let left = left.ok_or(Problem::PackedTooLarge)?;
    let Some(units) = lz_str::decompress_from_base64(packed) else {
        code.allowance.set(left);
        return Err(DAMAGED);
    };
    code.allowance.set(code.allowance.get().saturating_sub(units.len()));
    document::parse(&String::from_utf16_lossy(&units)).ok_or(DAMAGED)
}

/// The nth code of lz-string stands for at most n characters, and takes at least log2(n) bits.
fn most_unpacked(length: usize) -> usize {
    let (mut bits, mut codes, mut characters) = (length * 6, 0usize, 0usize);
    while let Some(rest) = bits.checked_sub((codes + 2).ilog2() as usize + 1) {
        (bits, codes, characters) = (rest, codes + 1, characters.saturating_add(codes + 1));
    }
    characters
}

fn puzzle(json: &JsonValue) -> Result<Imported, Problem> {
    let cells = document::square(&json["grid"]).ok_or(DAMAGED)?;
    let size = Size::from_cell_count(cells.len()).ok_or(Problem::Side(json["grid"].len()))?;
    let is_unknown = |key: &str| !KNOWN.split(' ').any(|known| known == key);
    if let Some((key, _)) = json.entries().find(|(key, set)| is_unknown(key) && !set.is_empty()) {
        let is_drawn = matches!(key, "line" | "rectangle" | "circle" | "cage");
        return Err(if is_drawn { Problem::Drawing } else { Problem::rule(key) });
    }
    if cells.iter().any(|cell| !cell["givenPencilMarks"].is_empty()) {
        return Err(Problem::rule("givenPencilMarks"));
    }
    let mut regions = setup::boxes(size.box_shape());
    for (region, cell) in regions.iter_mut().zip(&cells).filter(|(_, cell)| cell.has_key("region"))
    {
        *region = number(&cell["region"]).ok_or(Problem::NoBoxes)?;
    }
    let mut rules = setup::jigsaw(&regions, size);
    match (json["diagonal+"] == true, json["diagonal-"] == true) {
        (true, true) => rules += "~diagonal",
        (false, false) => {}
        _ => return Err(Problem::OneDiagonal),
    }
    if json["antiknight"] == true {
        rules += "~antiknight";
    }
    let (mut cages, mut thermometers) = (Vec::new(), Vec::new());
    for cage in json["killercage"].members() {
        let sum = number(&cage["value"]).ok_or(Problem::OpenCage)?;
        cages.push((Some(sum), indices(&cage["cells"], size.side())?));
    }
    for line in json["thermometer"].members().flat_map(|one| one["lines"].members()) {
        thermometers.push((None, indices(line, size.side())?));
    }
    rules += &(setup::shapes("killer", &cages) + &setup::shapes("thermo", &thermometers));
    // Only cages and thermometers can make a puzzle without givens, so else its values are those.
    let are_givens = cages.is_empty()
        && thermometers.is_empty()
        && cells.iter().all(|cell| cell["given"] != true);
    let slots: Vec<_> = cells.iter().map(|cell| slot(cell, are_givens)).collect();
    let mut puzzle = setup::game(&slots, &rules)?;
    // A value in every cell is the setter's solution, and no player's progress.
    puzzle.progress.take_if(|_| !slots.iter().any(|slot| matches!(slot, Slot::Notes(_))));
    Ok(puzzle)
}

fn slot(cell: &JsonValue, is_given: bool) -> Slot {
    let marks = cell["centerPencilMarks"].members().chain(cell["cornerPencilMarks"].members());
    match number(&cell["value"]) {
        Some(value) if is_given || cell["given"] == true => Slot::Given(value),
        Some(value @ 1..) => Slot::Entry(value),
        _ => Slot::Notes(setup::digits(marks.filter_map(number))),
    }
}

/// Reads a list of cells such as `R1C9`.
fn indices(cells: &JsonValue, side: usize) -> Result<Vec<usize>, Problem> {
    let index = |cell: &JsonValue| {
        let (row, rest) = split_number(cell.as_str()?.strip_prefix(['R', 'r'])?);
        let (row, column) = (row?.checked_sub(1)?, split_number(rest.get(1..)?).0?.checked_sub(1)?);
        (row < side && column < side).then_some(row * side + column)
    };
    cells.members().map(index).collect::<Option<_>>().ok_or(DAMAGED)
}
