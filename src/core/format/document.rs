//! Finding a JSON document that describes one puzzle.

use std::ops::Range;

use jzon::JsonValue;

use super::text::Text;

/// Far more than one puzzle needs. Parsed JSON takes many times the memory of its text.
pub(super) const MAX_BYTES: usize = 1 << 20;

/// The documents that hold a word, each with its lines. One that does not parse is null.
pub(super) fn holding(text: &Text, word: &str) -> Vec<(Range<u32>, JsonValue)> {
    let mut documents = Vec::new();
    for stretch in text.stretches.iter().filter(|stretch| stretch.text.contains(word)) {
        if let Some((bytes, json)) = between_braces(stretch.text) {
            documents
                .push((stretch.line_at(bytes.start)..stretch.line_at(bytes.end - 1) + 1, json));
            continue;
        }
        for (number, line) in stretch.numbered().filter(|(_, line)| line.contains(word)) {
            let json = between_braces(line).map_or(JsonValue::Null, |(_, json)| json);
            documents.push((number..number + 1, json));
        }
    }
    documents
}

fn between_braces(text: &str) -> Option<(Range<usize>, JsonValue)> {
    let bytes = text.find('{')?..text.rfind('}')? + 1;
    let json = parse(text.get(bytes.clone())?)?;
    Some((bytes, json))
}

pub(super) fn parse(text: &str) -> Option<JsonValue> {
    jzon::parse(Some(text).filter(|text| text.len() <= MAX_BYTES)?).ok()
}

/// A whole number, written as one or as a string.
pub(super) fn number(json: &JsonValue) -> Option<usize> {
    json.as_u16().or_else(|| json.as_str()?.trim().parse().ok()).map(usize::from)
}

/// The cells of a square of rows, in reading order.
pub(super) fn square(rows: &JsonValue) -> Option<Vec<&JsonValue>> {
    let is_square = rows.members().all(|row| row.is_array() && row.len() == rows.len());
    is_square.then(|| rows.members().flat_map(JsonValue::members).collect())
}
