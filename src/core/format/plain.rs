//! Text as it looks to a person: the ASCII that it resembles, without comments or a forum's tags.

use super::escapes::without_html_escapes;

/// Stands for a character that looks like nothing in ASCII.
pub(super) const FOREIGN: char = '\x7F';

/// The digit zero of the Arabic, Persian, Devanagari, Bengali and Thai scripts.
const ZEROS: [u32; 5] = [0x660, 0x6F0, 0x966, 0x9E6, 0xE50];

/// What follows `#` in a spreadsheet cell whose formula failed.
const SHEET_ERRORS: [&str; 6] = ["DIV/", "N/A", "NAME?", "NUM!", "REF!", "VALUE!"];

/// Leaves out what takes no room, and ends every line with `\n`.
pub(super) fn visible(text: &str) -> String {
    let mut visible = String::with_capacity(text.len());
    let mut after_return = false;
    for character in text.chars() {
        match character {
            '\u{1A}' | '\u{AD}' | '\u{61C}' | '\u{FEFF}' => continue,
            '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' => continue,
            '\n' if after_return => {}
            '\r' | '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}' => visible.push('\n'),
            _ => visible.push(character),
        }
        after_return = character == '\r';
    }
    visible
}

pub(super) fn has_controls(text: &str) -> bool {
    text.contains(|character: char| character.is_ascii_control() && !character.is_whitespace())
}

/// Keeps every line in its place.
pub(super) fn ascii(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for line in without_html_escapes(text).split('\n') {
        if line.is_ascii() {
            plain.push_str(without_comment(without_tags(line)));
        } else {
            // Word processors make one character of three blanks.
            let line: String = line.replace('…', "...").chars().map(look_alike).collect();
            plain.push_str(without_comment(without_tags(&line)));
        }
        plain.push('\n');
    }
    plain.pop();
    plain
}

fn look_alike(character: char) -> char {
    let shifted = |from: u32, to: u8| char::from((u32::from(character) - from) as u8 + to);
    match character {
        '\0'..='~' => character,
        '！'..='～' => shifted('！'.into(), b'!'),
        '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => ' ',
        '·' | '•' | '∙' | '⋅' | '・' | '□' => '.',
        '‐'..='―' | '−' => '-',
        '×' => 'x',
        '،' => ',',
        '‘'..='„' => '\'',
        '¦' | '│' | '┃' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '║' | '‖' | '█' => {
            '|'
        }
        '─'..='▟' => '=',
        _ => (ZEROS.iter().find(|&&zero| (zero..zero + 10).contains(&character.into())))
            .map_or(FOREIGN, |&zero| shifted(zero, b'0')),
    }
}

/// Cuts a line at a `#` or `//` that is not in quotes. `#1` may number a puzzle or mark a
/// candidate, `#p=` or `#v=` starts a link, and `#` at both ends is a border.
fn without_comment(line: &str) -> &str {
    if matches!(line.trim_ascii().as_bytes(), [b'#', .., b'#']) {
        return line;
    }
    let (mut is_quoted, mut after_space) = (false, true);
    for (index, byte) in line.bytes().enumerate() {
        if after_space && !is_quoted {
            match &line.as_bytes()[index..] {
                [b'#', b'0'..=b'9', ..] | [b'#', b'p' | b'v', b'=', ..] => {}
                [b'#', rest @ ..]
                    if SHEET_ERRORS.iter().any(|e| rest.starts_with(e.as_bytes())) => {}
                [b'#', ..] | [b'/', b'/', ..] => return &line[..index],
                _ => {}
            }
        }
        is_quoted ^= byte == b'"';
        after_space = byte.is_ascii_whitespace();
    }
    line
}

/// Takes off the tags that forums and web pages put around a grid: `[code]`, `<pre>` and the like.
fn without_tags(mut line: &str) -> &str {
    let is_known = |tag: &str| {
        let name = tag.trim_start_matches('/').split([' ', '=']).next().unwrap_or_default();
        ["code", "pre", "tt", "quote"].iter().any(|known| name.eq_ignore_ascii_case(known))
    };
    while let Some(rest) = line.trim_ascii_start().strip_prefix(['[', '<'])
        && let Some((_, rest)) = rest.split_once([']', '>']).filter(|(tag, _)| is_known(tag))
    {
        line = rest;
    }
    while let Some(rest) = line.trim_ascii_end().strip_suffix([']', '>'])
        && let Some((rest, _)) = rest.rsplit_once(['[', '<']).filter(|(_, tag)| is_known(tag))
    {
        line = rest;
    }
    line
}
