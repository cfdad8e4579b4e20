//! Our own lines with rules, and [our own links](crate::core::format::link).

use crate::core::format::code::{Answer, Code};
use crate::core::format::collection::{Imported, Progress};
use crate::core::format::cut::may_be_cut_short;
use crate::core::format::error::Problem;
use crate::core::format::link::{Ends, is_a_rule_name, split_rules};
use crate::core::format::part::{Found, Part};
use crate::core::format::setup::canonical;
use crate::core::format::symbol::Symbol;
use crate::core::format::text::{Text, is_border, parameter, split_while};
use crate::core::format::word;
use crate::core::presentation::Presentation;
use crate::core::{Size, Variant};

pub fn read(code: &Code) -> Answer {
    let fragment = ["#p=", "#v="].iter().find_map(|start| code.text.find(start));
    let fragment = fragment.map(|start| &code.text[start + 1..]);
    let line = parameter(code.text, "p");
    // Another site's `v` may be anything.
    let may_be_ours = |fragment: &&str| line.is_some() || "v=2&p=".starts_with(*fragment);
    match fragment.filter(may_be_ours).map(Ends::of) {
        Some(Ends::InThePuzzle | Ends::InTheMoves) => Some(Err(Problem::CutShort)),
        ends => line.map_or_else(|| read_line(code.text), |line| read_link(code, line, ends)),
    }
}

/// Cells with rules after them. The cells may be written as any other line's are.
fn read_line(text: &str) -> Answer {
    let follows_cells = |at: usize| {
        let is_a_cell = |byte: u8| Symbol(byte).is_cell() || byte == b'+';
        at >= word::SHORTEST && text[at - word::SHORTEST..at].bytes().all(is_a_cell)
    };
    let joints = text.match_indices(['~', ':', '/']).filter(|&(at, _)| follows_cells(at));
    let mut splits = joints.map(|(at, _)| (&text[..at], split_rules(&text[at..]).0));
    let (before, rules) = splits.find(|(_, rules)| !rules.is_empty())?;
    let puzzle = word::read_all(before, false).pop().unwrap_or_else(|| {
        // Such as a killer's cells, which are all blank, less one.
        let cells = before.rsplit(is_border).next().unwrap_or_default();
        Err(Problem::CellCount(cells.len()))
    });
    Some(puzzle.and_then(|it| Ok(Imported { line: canonical(&(it.line + &rules))?, ..it })))
}

/// A link with a `p`, which starts at `line`. It has `ends` if it is written as ours are.
fn read_link(code: &Code, line: &str, ends: Option<Ends>) -> Answer {
    let link = code.text;
    let (cells, rest) = split_while(line, |one| one == '.' || one.is_digit(17));
    let (mut rules, rest) = split_rules(rest);
    let line = format!("{cells}{rules}");
    if ends == Some(Ends::Unmarked) && rest.is_empty() && may_be_cut_short(&line) {
        return Some(Err(Problem::CutShort));
    }
    let named = split_rules(&format!("~{}", parameter(link, "rules").unwrap_or_default())).0;
    for name in named.to_ascii_lowercase().split('~') {
        if !rules.to_ascii_lowercase().contains(name) && name != Variant::Standard.name() {
            rules = format!("{rules}~{name}");
        }
    }
    let is_whole = Size::from_cell_count(cells.len()).is_some();
    let line = match is_whole {
        true => canonical(&format!("{cells}{rules}")),
        false if rules.is_empty() => return None,
        false => Err(Problem::CellCount(cells.len())),
    };
    // Another site's `p` may be any word or number, so a fault is ours only where there are blanks.
    let has_blanks = cells.contains("..") || (ends.is_some() && cells.contains("00"));
    let is_ours = line.is_ok() || has_blanks || (is_whole && !rules.is_empty());
    let moves = parameter(link, "moves").unwrap_or_default();
    let moves = split_while(moves, |letter| letter.is_ascii_alphanumeric()).0.into();
    let progress = Progress { moves, ..Progress::default() }.unless_empty();
    let presentation = parameter(link, Presentation::FIELD).map(|packed| {
        let size = Size::from_cell_count(cells.len()).ok_or(Problem::CutShort)?;
        Presentation::unpacked_within(packed, size, code.allowance)
            .map(Box::new)
            .ok_or(Problem::CutShort)
    });
    let presentation = presentation.filter(|_| ends == Some(Ends::AtItsMark)).transpose();
    is_ours.then(|| Ok(Imported { line: line?, progress, presentation: presentation? }))
}

/// Rules that stand apart from their cells: under a grid, as we write them, or after a space.
pub fn read_rules(text: &Text) -> Vec<Part> {
    let read = |(number, line): (u32, &str)| {
        let line = line.trim_start_matches([' ', '>']).trim_end();
        let words = line.split_inclusive([' ', '\t', ',', ';', '(']);
        let first = words.clone().position(starts_with_a_rule)?;
        let (rules, rest) = split_rules(line);
        let found = if rest.is_empty() {
            Found::Rules(rules)
        } else if first == 0 || words.clone().take(first).any(|word| word.len() > 16) {
            let on_a_line = |word: &str| match starts_with_a_rule(word) {
                true => format!("\n{}\n", split_rules(word).0),
                false => word.into(),
            };
            Found::Text(words.map(on_a_line).collect())
        } else {
            Found::Damage(Problem::LoneRule.on(number).into())
        };
        Some(Part::on(number, found))
    };
    text.lines().filter(|(_, line)| line.contains('~')).filter_map(read).collect()
}

/// Any other word after a `~` that stands apart is a remark, as `~hard` is.
fn starts_with_a_rule(word: &str) -> bool {
    let Some(rule) = word.strip_prefix('~') else { return false };
    let (name, data) = split_while(rule, |letter| letter.is_ascii_alphabetic());
    let has_data = matches!(data.as_bytes(), [b'-', b'0'..=b'9', ..]);
    is_a_rule_name(name)
        || (has_data && !name.is_empty() && name.bytes().all(|letter| letter.is_ascii_lowercase()))
}
