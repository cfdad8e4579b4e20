//! Unpacking lz-string. The library cannot be stopped part way, and a link of 12,000 characters
//! can stand for 16 MB, so this one counts as it goes.

use std::cell::Cell;
use std::ops::Range;

use crate::core::format::document::MAX_BYTES;
use crate::core::format::error::Problem;

/// The codes that stand for no earlier text.
const NARROW_CHARACTER: usize = 0;
const WIDE_CHARACTER: usize = 1;
const END: usize = 2;

/// The UTF-16 at the start of some text, in any of lz-string's alphabets of 64 characters, or
/// `None` if it is damaged. Its length is taken from the allowance.
pub fn unpack(packed: &str, allowance: &Cell<usize>) -> Result<Option<Vec<u16>>, Problem> {
    let (limit, mut text) = (allowance.get().min(MAX_BYTES), Vec::new());
    let is_whole = unpack_into(&mut text, packed, limit).is_some();
    allowance.set(allowance.get().saturating_sub(text.len()));
    match text.len() > limit {
        true if limit < MAX_BYTES => Err(Problem::TooManyLinks),
        true => Err(Problem::PackedTooLarge),
        false => Ok(is_whole.then_some(text)),
    }
}

/// Each code repeats a *phrase*, which is a stretch of the text so far, and makes a new one: the
/// phrase before it, and one character more.
fn unpack_into(text: &mut Vec<u16>, packed: &str, limit: usize) -> Option<()> {
    let sextets = packed.bytes().map_while(sextet);
    let mut bits = sextets.flat_map(|six| (0..6).rev().map(move |at| usize::from(six >> at & 1)));
    let mut take = |count| (0..count).try_fold(0, |sum, at| Some(sum | bits.next()? << at));
    let mut phrases: Vec<Range<usize>> = vec![0..0; END + 1];
    let mut last: Option<Range<usize>> = None;
    while text.len() <= limit {
        let start = text.len();
        let longer = last.map(|last| last.start..last.end + 1);
        match take(phrases.len().ilog2() + 1)? {
            END => return Some(()),
            code @ (NARROW_CHARACTER | WIDE_CHARACTER) => {
                text.push(take(8 << code)? as u16);
                phrases.push(start..start + 1);
            }
            code => {
                let phrase =
                    if code == phrases.len() { longer.as_ref() } else { phrases.get(code) };
                phrase?.clone().for_each(|at| text.push(text[at]));
            }
        }
        phrases.extend(longer);
        last = Some(start..text.len());
    }
    None
}

fn sextet(character: u8) -> Option<u8> {
    match character {
        b'A'..=b'Z' => Some(character - b'A'),
        b'a'..=b'z' => Some(character - b'a' + 26),
        b'0'..=b'9' => Some(character - b'0' + 52),
        // A form turns `+` into a space, and our own links have `_` for it.
        b'+' | b' ' | b'_' => Some(62),
        b'/' | b'-' => Some(63),
        _ => None,
    }
}

/// What follows a prefix that starts a link, or a part of one.
pub fn after<'a>(link: &'a str, prefix: &str) -> Option<&'a str> {
    let starts = link.match_indices(['/', '?', '&', '=', '#']).map(|(at, _)| &link[at + 1..]);
    std::iter::once(link).chain(starts).find_map(|rest| rest.strip_prefix(prefix))
}
