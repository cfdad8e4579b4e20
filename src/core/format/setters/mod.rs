//! The links and JSON in which setters publish puzzles. `docs/setters.md` describes them.
//!
//! ```text
//! link -> packing -> JSON -> fpuzzles, maker or pad -> Draft -> a line, and its presentation
//! ```
//!
//! A reader only says what its document holds. The [`Draft`] decides what of that is enforced.

mod carried;
mod draft;
mod fields;
mod fpuzzles;
mod maker;
mod packing;
mod pad;
mod sketch;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

use jzon::JsonValue;

use super::code::{Answer, Code};
use super::document;
use super::error::{Problem, Source};
use super::part::Part;
use super::text::Text;
use draft::Draft;

#[cfg(feature = "page")]
pub(crate) use fpuzzles::links_elsewhere;
#[cfg(any(test, feature = "page"))]
pub(crate) use fpuzzles::to_json as to_fpuzzles;

struct Format {
    source: Source,
    /// What a link has before the packed JSON.
    prefixes: &'static [&'static str],
    /// A word that spares most texts from being parsed.
    word: &'static str,
    is_mine: fn(&JsonValue) -> bool,
    read: fn(&JsonValue) -> Result<Draft, Problem>,
}

const FORMATS: [Format; 3] = [
    Format {
        source: Source::FPuzzles,
        prefixes: &["load=", "fpuzzles", "fpuz"],
        word: "\"grid\"",
        is_mine: |json| json["grid"][0][0].is_object() && json.has_key("size"),
        read: fpuzzles::read,
    },
    Format {
        source: Source::Maker,
        prefixes: &["puzzle="],
        word: "\"constraints\"",
        is_mine: |json| json["puzzle"]["cells"].is_array() && json["puzzle"].has_key("constraints"),
        read: maker::read,
    },
    Format {
        source: Source::SudokuPad,
        prefixes: &["scl", "ctc"],
        word: "\"regions\"",
        is_mine: |json| json["cells"][0][0].is_object(),
        read: pad::read,
    },
];

/// Reads bare JSON.
pub(super) fn read(text: &Text) -> Vec<Part> {
    let mut parts = Vec::new();
    for format in &FORMATS {
        for (lines, json) in document::holding(text, format.word) {
            if (format.is_mine)(&json) {
                let puzzle = (format.read)(&json).and_then(|draft| draft.finish(text.allowance));
                parts.push(Part::of(lines, puzzle));
            }
        }
    }
    parts.sort_by_key(|part| part.lines.start);
    parts
}

pub(super) fn read_link(code: &Code) -> Answer {
    let draft = FORMATS.iter().find_map(|format| read_packed(code, format));
    let draft = draft.or_else(|| pad::read_classic(code))?;
    Some(draft.and_then(|draft| draft.finish(code.allowance)))
}

fn read_packed(code: &Code, format: &Format) -> Option<Result<Draft, Problem>> {
    // `{` always packs to `N4`.
    let mut ends = format.prefixes.iter().filter_map(|prefix| packing::after(code.text, prefix));
    let packed = ends.find(|packed| packed.starts_with("N4"))?;
    let damaged = Problem::Damaged(format.source);
    Some(packing::unpack(packed, code.allowance).and_then(|units| {
        let text = String::from_utf16_lossy(&units.ok_or(damaged.clone())?);
        let json = document::parse(&text).or_else(|| document::parse(&pad::as_json(&text)));
        (format.read)(&json.ok_or(damaged)?)
    }))
}
