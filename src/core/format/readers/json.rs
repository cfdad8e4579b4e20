//! A line of any other JSON, whose strings and arrays are laid out on lines for the other readers.
//! It is never parsed whole, as a tree can take forty times the memory of its text.
//!
//! JSON that is laid out over many lines needs no unwrapping, unless a string has an escape.

use crate::core::format::part::{Found, Part};
use crate::core::format::text::{Text, split_while};

/// A longer string is no cell of an array.
const WIDEST_CELL: usize = "\"16\"".len();

pub fn read(text: &Text) -> Vec<Part> {
    let is_json = |line: &str| {
        line.starts_with(['{', '[', '"'])
            && line.contains('"')
            && (line.contains('\\') || (line.contains('{') && line.contains(':')))
    };
    let lines = text.lines().filter(|(_, line)| is_json(line.trim_ascii_start()));
    lines
        .filter_map(|(number, line)| {
            Some(Part::on(number, Found::Text(unwrap(line.trim_ascii())?)))
        })
        .collect()
}

/// `None` if it has other words than JSON's, or its brackets or quotes do not close on the line.
fn unwrap(mut json: &str) -> Option<String> {
    let (mut text, mut depth, mut is_a_member) = (String::new(), 0usize, false);
    while let Some(token) = first_token(json) {
        json = json[token.len()..].trim_ascii_start();
        let is_a_key = json.starts_with(':');
        let in_an_array = !is_a_member && !text.is_empty() && !text.ends_with('\n');
        match token.as_bytes()[0] {
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.checked_sub(1)?,
            b'"' | b':' | b',' => {}
            _ if (depth > 0 || is_a_member) && jzon::parse(token).is_ok() => {}
            _ => return None,
        }
        match token.as_bytes()[0] {
            // Only innermost arrays are rows, and a second bracket is enough to end a grid.
            b'[' if !text.ends_with('[') => text += if in_an_array { "\n[" } else { "[" },
            b']' if text.ends_with('[') => text.truncate(text.len() - 1),
            b']' if !text.ends_with("]\n]\n") => text += "]\n",
            // As a title, a key keeps one grid apart from the next.
            b'"' if is_a_key => text += &format!("\nKey {}\n", jzon::parse(token).ok()?),
            b'"' if token.len() > WIDEST_CELL => {
                let line_break = if in_an_array { "\n" } else { "" };
                text += &format!("{line_break}{}\n", jzon::parse(token).ok()?);
            }
            b'[' | b']' | b'{' | b'}' | b':' => {}
            _ if in_an_array => text += token,
            _ => {}
        }
        is_a_member = token == ":";
    }
    (depth == 0 && json.is_empty()).then_some(text)
}

/// A string, a number or a word, or one mark.
fn first_token(json: &str) -> Option<&str> {
    let Some(string) = json.strip_prefix('"') else {
        let word = split_while(json, |one| one.is_ascii_alphanumeric() || "+-.".contains(one)).0;
        return json.get(..word.len().max(1));
    };
    let mut is_escaped = false;
    let length = string.bytes().position(|byte| {
        let is_the_end = byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        is_the_end
    })?;
    Some(&json[..length + 2])
}
