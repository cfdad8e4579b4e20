//! Moves as text, for saves and links: a small letter for each, then its cells and digits.

use std::fmt::Write;

use crate::core::game::{Former, Move};
use crate::core::{Candidate, Cell, CellSet, Digit};

/// The most moves in a link. Share writes about one for each cell.
pub(in crate::app) const MOST_IN_A_LINK: usize = 5_000;
/// The same in characters, as one move can name any number of cells.
pub(in crate::app) const LONGEST_IN_A_LINK: usize = 100_000;

pub(in crate::app) fn fit_in_a_link(text: &str) -> bool {
    text.len() <= LONGEST_IN_A_LINK
        && text.bytes().filter(u8::is_ascii_lowercase).count() <= MOST_IN_A_LINK
}

pub(in crate::app) fn encode(moves: &[Move]) -> String {
    let cells = |cells: &CellSet| cells.iter().map(|cell| hex(cell, None)).collect::<String>();
    let candidate = |one: &Candidate| hex(one.cell, Some(one.digit));
    let candidates = |all: &[Candidate]| all.iter().map(candidate).collect::<String>();
    let toggle = |toggled: &CellSet, digit: &Digit| format!("{digit}{}", cells(toggled));
    let mut text = String::new();
    for step in moves {
        let (letter, body) = match step {
            Move::Place(_) | Move::PlaceAll(_) => ('d', candidates(step.placements())),
            Move::Erase(erased) => ('e', cells(erased)),
            Move::Withdraw(wrong) => ('u', cells(wrong)),
            Move::ToggleNote(noted, digit) => ('n', toggle(noted, digit)),
            Move::Unnote(noted, digit) => ('v', toggle(noted, digit)),
            Move::ToggleCandidate(struck, digit) => ('x', toggle(struck, digit)),
            Move::ToggleCorner(marked, digit) => ('k', toggle(marked, digit)),
            Move::ToggleColour(coloured, colour) => ('l', toggle(coloured, colour)),
            Move::Shade(shaded, digit, colour) => {
                ('i', format!("{digit}{}", toggle(shaded, colour)))
            }
            Move::ToggleSet(head, set) => {
                ('z', hex(*head, None).chars().chain(set.iter().map(Digit::symbol)).collect())
            }
            Move::Uncolour(wiped) => ('w', cells(wiped)),
            Move::FillCandidates(excluded) => ('a', candidates(excluded)),
            Move::Narrow(all) => ('o', candidates(all)),
            Move::SetBookmark => ('b', String::new()),
            Move::ReturnToBookmark => ('j', String::new()),
            Move::Restart => ('s', String::new()),
            Move::Former(Former::Place(all)) => {
                (if all.len() == 1 { 'p' } else { 'm' }, candidates(all))
            }
            Move::Former(Former::FillCandidates) => ('c', String::new()),
            Move::Former(Former::FillNotes) => ('f', String::new()),
            Move::Former(Former::Narrow(all)) => ('t', candidates(all)),
            Move::Former(Former::RuleOut(all)) => ('r', candidates(all)),
            Move::Former(Former::ToggleColour(coloured, colour)) => ('h', toggle(coloured, colour)),
        };
        text.push(letter);
        text.push_str(&body);
    }
    text
}

fn hex(cell: Cell, digit: Option<Digit>) -> String {
    let mut text = String::new();
    let _ = write!(text, "{:02X}", cell.index());
    text.extend(digit.map(Digit::symbol));
    text
}

pub(in crate::app) fn decode(text: &str) -> Option<Vec<Move>> {
    let mut moves = Vec::new();
    let mut rest = text.as_bytes();
    while let [letter, after @ ..] = rest {
        let length = after.iter().position(u8::is_ascii_lowercase).unwrap_or(after.len());
        let body;
        (body, rest) = after.split_at(length);
        moves.push(match (letter, body) {
            (b'd', [_, _, _]) => Move::Place(candidate(body)?),
            (b'd', _) => Move::PlaceAll(candidates(body)?),
            (b'e', _) => Move::Erase(cells(body)?),
            (b'u', _) => Move::Withdraw(cells(body)?),
            (b'n', [first, rest @ ..]) => Move::ToggleNote(cells(rest)?, digit(*first)?),
            (b'v', [first, rest @ ..]) => Move::Unnote(cells(rest)?, digit(*first)?),
            (b'x', [first, rest @ ..]) => Move::ToggleCandidate(cells(rest)?, digit(*first)?),
            (b'k', [first, rest @ ..]) => Move::ToggleCorner(cells(rest)?, digit(*first)?),
            (b'l', [first, rest @ ..]) => Move::ToggleColour(cells(rest)?, digit(*first)?),
            (b'i', [first, colour, rest @ ..]) => {
                Move::Shade(cells(rest)?, digit(*first)?, digit(*colour)?)
            }
            (b'z', [_, _, set @ ..]) => Move::ToggleSet(
                cell(&body[..2])?,
                set.iter().copied().map(digit).collect::<Option<_>>()?,
            ),
            (b'w', _) => Move::Uncolour(cells(body)?),
            (b'a', _) => Move::FillCandidates(candidates(body)?),
            (b'o', _) => Move::Narrow(candidates(body)?),
            (b'b', []) => Move::SetBookmark,
            (b'j', []) => Move::ReturnToBookmark,
            (b's', []) => Move::Restart,
            (b'p', [_, _, _]) | (b'm', _) => Move::Former(Former::Place(candidates(body)?)),
            (b'c', []) => Move::Former(Former::FillCandidates),
            (b'f', []) => Move::Former(Former::FillNotes),
            (b't', _) => Move::Former(Former::Narrow(candidates(body)?)),
            (b'r', _) => Move::Former(Former::RuleOut(candidates(body)?)),
            (b'h', [first, rest @ ..]) => {
                Move::Former(Former::ToggleColour(cells(rest)?, digit(*first)?))
            }
            _ => return None,
        });
    }
    Some(moves)
}

fn candidates(text: &[u8]) -> Option<Vec<Candidate>> {
    text.chunks(3).map(candidate).collect()
}

fn candidate(text: &[u8]) -> Option<Candidate> {
    let (&last, first) = text.split_last()?;
    Some(Candidate { cell: cell(first)?, digit: digit(last)? })
}

fn cells(text: &[u8]) -> Option<CellSet> {
    text.chunks(2).map(cell).collect()
}

fn cell(text: &[u8]) -> Option<Cell> {
    let &[high, low] = text else { return None };
    let index = char::from(high).to_digit(16)? * 16 + char::from(low).to_digit(16)?;
    Some(Cell::from_index(index as usize))
}

fn digit(symbol: u8) -> Option<Digit> {
    Digit::from_symbol(symbol.into())
}
