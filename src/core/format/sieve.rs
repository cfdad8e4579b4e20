//! Passing a text through the readers, each of which sees only the lines that are left.
//!
//! Every reader makes one pass, so the time grows in step with the text.

use std::cell::Cell;

use super::error::MAX_INPUT_BYTES;
use super::part::{Found, Part, Report};
use super::plain;
use super::readers::READERS;
use super::setters;
use super::text::Text;

/// JSON in a string of JSON is as far as real files go.
const MAX_WRAPPINGS: u8 = 2;

/// The parts of a text, in its order.
pub(super) fn sift(text: &str) -> Vec<Part> {
    sift_within(text, &Cell::new(MAX_INPUT_BYTES), MAX_WRAPPINGS)
}

fn sift_within(text: &str, allowance: &Cell<usize>, wrappings: u8) -> Vec<Part> {
    // A setter's words are read as they are written, and all else as the ASCII that it looks like.
    let mut parts = setters::read(&Text::new(text, allowance));
    let plain = plain::ascii(text);
    let mut text = Text::new(&plain, allowance);
    text.remove(&mut parts.iter().map(|part| &part.lines));
    for read in READERS {
        let found = in_order(read(&text));
        text.remove(found.iter().filter(|part| !is_suspect(part)).map(|part| &part.lines));
        for part in found {
            match part.found {
                Found::Text(inner) if wrappings > 0 => {
                    let inner = sift_within(&inner, allowance, wrappings - 1);
                    parts.extend(inner.into_iter().map(|one| moved(one, part.lines.start)));
                }
                _ => parts.push(part),
            }
        }
    }
    parts.retain(|part| {
        !is_suspect(part) || text.has(part.lines.start) || text.has(part.lines.end - 1)
    });
    without_repeated_suspects(in_order(parts))
}

fn is_suspect(part: &Part) -> bool {
    matches!(part.found, Found::Suspect(..))
}

/// Several readers may each suspect the same lines. The first to do so is the strictest.
fn without_repeated_suspects(mut parts: Vec<Part>) -> Vec<Part> {
    let (mut reported_until, mut last_error) = (0, None);
    parts.retain(|Part { lines, found }| {
        let Found::Suspect(error, report) = found else { return true };
        if lines.end <= reported_until || last_error.as_ref() == Some(error) {
            return false;
        }
        if *report == Report::Always {
            reported_until = lines.end;
        }
        last_error = Some(error.clone());
        true
    });
    parts
}

fn in_order(mut parts: Vec<Part>) -> Vec<Part> {
    parts.sort_by_key(|part| part.lines.start);
    parts
}

/// Lays a part of some wrapped text to the line of its wrapping.
fn moved(part: Part, line: u32) -> Part {
    let found = match part.found {
        Found::Damage(error) | Found::Suspect(error, Report::Always) => {
            Found::Damage(error.moved_to(line).into())
        }
        found => found,
    };
    Part::on(line, found)
}
