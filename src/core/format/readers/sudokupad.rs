//! SudokuPad's JSON: givens in `cells`, and `regions` and `cages` as lists of `[row, column]`.

use jzon::JsonValue;

use crate::core::Size;
use crate::core::format::collection::Imported;
use crate::core::format::document::{self, number};
use crate::core::format::error::{Problem, Source};
use crate::core::format::part::Part;
use crate::core::format::setup::{self, Slot};
use crate::core::format::text::Text;

const UNREAD: Problem = Problem::Unread(Source::SudokuPad);

/// The format has no other rules. It draws them.
const DRAWINGS: [&str; 4] = ["arrows", "lines", "overlays", "underlays"];

pub fn read(text: &Text) -> Vec<Part> {
    let documents = document::holding(text, "\"regions\"").into_iter();
    let mine = documents.filter(|(_, json)| json["cells"][0][0].is_object());
    mine.map(|(lines, json)| Part::of(lines, puzzle(&json))).collect()
}

fn puzzle(json: &JsonValue) -> Result<Imported, Problem> {
    let cells = document::square(&json["cells"]).ok_or(UNREAD)?;
    let size = Size::from_cell_count(cells.len()).ok_or(Problem::Side(json["cells"].len()))?;
    if DRAWINGS.iter().any(|&key| !json[key].is_empty()) {
        return Err(Problem::Drawing);
    }
    let indices = |cells: &JsonValue| {
        let place = |place: &JsonValue| number(place).filter(|&place| place < size.side());
        let index = |cell: &JsonValue| Some(place(&cell[0])? * size.side() + place(&cell[1])?);
        cells.members().map(index).collect::<Option<Vec<_>>>().ok_or(UNREAD)
    };
    let zones = json["regions"].members().map(indices).collect::<Result<Vec<_>, _>>()?;
    let zone_of = |cell| zones.iter().position(|zone| zone.contains(&cell)).ok_or(Problem::NoBoxes);
    let regions = (0..cells.len()).map(zone_of).collect::<Result<Vec<_>, _>>()?;
    // A cage without cells holds a title or a solution.
    let cages = json["cages"].members().filter(|cage| !cage["cells"].is_empty()).map(|cage| {
        Ok((Some(number(&cage["value"]).ok_or(Problem::OpenCage)?), indices(&cage["cells"])?))
    });
    let cages = setup::shapes("killer", &cages.collect::<Result<Vec<_>, Problem>>()?);
    let given = |cell: &&JsonValue| Slot::Given(number(&cell["value"]).unwrap_or(0));
    setup::game(
        &cells.iter().map(given).collect::<Vec<_>>(),
        &(setup::jigsaw(&regions, size) + &cages),
    )
}
