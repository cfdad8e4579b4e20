//! *Codes*: links and IDs, each of which is a whole puzzle in one word. A link is never fetched.

use std::cell::Cell;

use super::beside;
use super::collection::Imported;
use super::error::Problem;
use super::escapes::unescaped;
use super::part::{Part, Reader, Report};
use super::plain::FOREIGN;
use super::text::{Text, split_while};
use super::word;

/// Sites, each with what comes before the ID in a link that names a puzzle but does not hold it.
/// The first three also have long links, which do.
const PUZZLE_LINKS: [[&str; 2]; 9] = [
    ["sudokupad.app", "/"],
    ["crackingthecryptic.com", "/sudoku/"],
    ["f-puzzles.com", "id="],
    ["sudoku.coach", "/s/"],
    ["sudokumaker.app", "puzzle="],
    ["websudoku.com", "set_id="],
    ["logic-masters.de", "id="],
    ["penpa-edit", "p="],
    ["puzz.link", "?"],
];

pub(super) struct Code<'a> {
    pub written: &'a str,
    /// With its escapes undone.
    pub text: &'a str,
    /// See [`Text::allowance`].
    pub allowance: &'a Cell<usize>,
}

/// `None` if the code is not of this format.
pub(super) type Answer = Option<Result<Imported, Problem>>;
pub(super) type CodeReader = fn(&Code) -> Answer;

pub(super) fn read(text: &Text, readers: &[CodeReader], others: &[Reader]) -> Vec<Part> {
    let (mut parts, mut empty_links, mut last_page) = (Vec::new(), Vec::new(), None);
    // Every code has a capital or one of these marks, so most text is soon passed.
    let is_of_a_code =
        |byte| matches!(byte, b'A'..=b'Z' | b'~' | b':' | b'=' | b'/' | b'%' | b'?' | b'#');
    let may_be_a_code = |text: &str| text.len() > 6 && text.bytes().any(is_of_a_code);
    for (number, line) in text.lines().filter(|(_, line)| may_be_a_code(line)) {
        let (line, mut codes) = (line.trim(), Vec::new());
        for (start, word) in words(line).filter(|(_, word)| may_be_a_code(word)) {
            let code = Code { written: word, text: &unescaped(word), allowance: text.allowance };
            if let Some(answer) = readers.iter().find_map(|read| read(&code)) {
                last_page = page(word).or(last_page);
                codes.push((start..start + word.len(), answer));
            } else if is_link(word) || names_a_puzzle(code.text) {
                let is_listed = last_page.is_some() && page(word) == last_page && line == word;
                let is_short = PUZZLE_LINKS[..3].iter().any(|[site, _]| word.contains(site));
                let problem = if is_short { Problem::ShortLink } else { Problem::EmptyLink };
                empty_links.push((number, is_listed || names_a_puzzle(code.text), problem));
            }
        }
        // A forum cuts a link's label short, and has the whole link beside it.
        if codes.iter().any(|(_, answer)| answer.is_ok()) {
            codes.retain(|(span, answer)| answer.is_ok() || !line[span.clone()].ends_with("..."));
        }
        parts.extend(beside::with_the_rest(number, line, codes, others));
    }
    // Most such links only say where a puzzle is from, but not one in a list of links to puzzles.
    for (number, is_of_a_puzzle, problem) in empty_links {
        let is_missed = is_of_a_puzzle && last_page.is_some();
        let report = if is_missed { Report::Always } else { Report::IfNoPuzzle };
        parts.push(Part::suspect(number..number + 1, problem.on(number), report));
    }
    parts
}

/// Each word with its offset. A code may have commas of its own, so in a list such as `LINK,LINK`
/// only the start of another puzzle ends it.
fn words(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_apart = |one| {
        matches!(
            one,
            ' ' | '\t' | '"' | '\'' | '`' | '<' | '>' | '(' | ')' | '[' | ']' | '{' | '}' | '|'
        )
    };
    let starts_anew = |piece: &str| {
        let cells = split_while(piece, |one| one == '.' || one.is_ascii_digit()).0.len();
        let is_solo = cells > 0 && piece.contains(':');
        let is_a_line =
            || piece.len() >= 36 && word::read_all(piece, false).iter().any(Result::is_ok);
        cells >= 16
            || is_solo
            || ["://", "www.", "#p=", "#v="].iter().any(|mark| piece.contains(mark))
            || (!piece.contains('/') && is_a_line())
    };
    let is_a_break = move |one| is_apart(one) || matches!(one, ',' | ';' | FOREIGN);
    let (mut start, mut offset) = (0, 0);
    let mut pieces = line.split(is_a_break).peekable();
    std::iter::from_fn(move || {
        loop {
            offset += pieces.next()?.len() + 1;
            if pieces
                .peek()
                .is_none_or(|next| line[..offset].ends_with(is_apart) || starts_anew(next))
            {
                let start = std::mem::replace(&mut start, offset);
                return Some((start, &line[start..offset - 1]));
            }
        }
    })
}

pub(super) fn is_link(word: &str) -> bool {
    let query = word.split_once(['?', '#']).map_or("", |(_, query)| query);
    word.contains("://") || word.contains("www.") || query.contains('=')
}

fn names_a_puzzle(link: &str) -> bool {
    let id = |[site, before]: [&str; 2]| Some(link.split_once(site)?.1.split_once(before)?.1);
    PUZZLE_LINKS.into_iter().filter_map(id).any(|id| id.len() > 2)
}

/// A link without its query or fragment.
fn page(link: &str) -> Option<&str> {
    link.split_once("://")?.1.split(['?', '#']).next()
}
