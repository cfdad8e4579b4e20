//! Our own links, for the address bar and for Import alike.
//!
//! ```text
//! #v=2&p=LINE&moves=MOVES&end
//! ```
//!
//! The version promises the mark at the end, so a cut shows whatever fields lie between. The moves
//! are the last of them. A link without a version is read too, though a cut in it may not show.

#[cfg(feature = "page")]
use super::escapes::unescaped;
use super::text::{parameter, split_number, split_while};
#[cfg(any(test, feature = "page"))]
use crate::core::Grid;
use crate::core::rules::Rules;

const VERSION: &str = "v=2";
const END: &str = "end";

/// Rules that players name, whether or not we have them.
const WELL_KNOWN_RULES: &str = "anti antiking arrow hyper kropki renban sandwich whisper windoku";

/// The fragment of a link to a puzzle. Each field's value must be safe in a link as it stands, and
/// one that is empty is left out.
#[cfg(any(test, feature = "page"))]
pub(crate) fn write_link(givens: &Grid, fields: &[(&str, &str)]) -> String {
    let line = givens.to_string();
    let (cells, rules) = line.split_at(givens.size().cell_count());
    // Programs that shorten a link take a row of dots for their own ellipsis.
    let mut link = format!("{VERSION}&p={}{rules}", cells.replace('.', "0"));
    for (name, value) in fields.iter().filter(|(_, value)| !value.is_empty()) {
        link += &format!("&{name}={value}");
    }
    format!("{link}&{END}")
}

/// Where a link ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ends {
    AtItsMark,
    InThePuzzle,
    /// All but its moves is whole.
    InTheMoves,
    /// It has no version, and nothing shows a cut after its line.
    Unmarked,
}

impl Ends {
    pub fn of(fragment: &str) -> Self {
        let mut fields = fragment.split('&');
        let first = fields.next().unwrap_or_default();
        let is_the_mark = |field: &str| {
            split_while(field, |one| one.is_ascii_alphanumeric() || one == '=').0 == END
        };
        let moves = parameter(fragment, "moves");
        if first.is_empty() || !VERSION.starts_with(first) {
            if lacks_moves(fragment, moves) { Self::InTheMoves } else { Self::Unmarked }
        } else if fields.any(is_the_mark) {
            Self::AtItsMark
        } else if moves.is_some() {
            Self::InTheMoves
        } else {
            Self::InThePuzzle
        }
    }
}

/// A link without a version may give the `length` of its moves before them.
fn lacks_moves(fragment: &str, moves: Option<&str>) -> bool {
    let moves = split_while(moves.unwrap_or_default(), |one| one.is_ascii_alphanumeric()).0;
    let length = parameter(fragment, "length").and_then(|length| split_number(length).0);
    let is_begun = |(_, last): (_, &str)| "length=".starts_with(last) || "moves".starts_with(last);
    length > Some(moves.len())
        || (moves.is_empty() && fragment.rsplit_once('&').is_some_and(is_begun))
}

/// An address's fragment as it was written: without escapes, or the punctuation of a sentence after
/// it, and with a `~` before each rule.
#[cfg(feature = "page")]
pub(crate) fn tidy_fragment(fragment: &str) -> String {
    let fragment = unescaped(fragment);
    let last_word = fragment.trim_end_matches(|one: char| !one.is_alphanumeric());
    let own_marks = split_while(&fragment[last_word.len()..], |one| ".~-_&=".contains(one)).0;
    let tidy = |field: &str| match field.strip_prefix("p=") {
        Some(line) => {
            let (cells, rest) = split_while(line, |one| one == '.' || one.is_ascii_alphanumeric());
            let (rules, rest) = split_rules(rest);
            format!("p={cells}{rules}{}", rest.trim_end_matches('.'))
        }
        None => field.trim_end_matches('.').into(),
    };
    let fields = fragment[..last_word.len() + own_marks.len()].split('&');
    fields.map(tidy).collect::<Vec<_>>().join("&")
}

/// The rules at the start of some text, each after a `~`, and the rest. People also join rules on
/// with other marks, which might start a remark too: those count before a name that is known.
pub(super) fn split_rules(mut text: &str) -> (String, &str) {
    let mut rules = String::new();
    loop {
        let joints: &[char] =
            if rules.is_empty() { &[':', '/'] } else { &[':', '/', ',', ';', '+'] };
        let joined = text.strip_prefix(joints);
        let after_a_tilde = joined.unwrap_or(text).strip_prefix('~');
        let Some(start) = after_a_tilde.or(joined) else { return (rules, text) };
        let name = split_while(start, |letter| letter.is_ascii_alphabetic()).0;
        let is_sure =
            after_a_tilde.is_some() || (!rules.is_empty() && text.starts_with([':', '/']));
        if name.is_empty() || !(is_sure || is_a_rule_name(name)) {
            return (rules, text);
        }
        // A dot may stand within a rule. After it, it ends a sentence.
        let rule = split_while(start, |one| one.is_ascii_alphanumeric() || "-_.".contains(one)).0;
        let rule = rule.trim_end_matches('.');
        rules.extend(["~", rule]);
        text = &start[rule.len()..];
    }
}

pub(super) fn is_a_rule_name(name: &str) -> bool {
    Rules::knows(name) || WELL_KNOWN_RULES.split(' ').any(|known| known.eq_ignore_ascii_case(name))
}
