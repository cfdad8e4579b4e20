//! Our own links, as mail and forums damage them.

use super::*;
use crate::core::format::write_link;

const RULES: &str = "~antiknight~killer-4_080C";

fn link(fields: &[(&str, &str)]) -> String {
    let givens = format!("{FOUR}{RULES}").parse().unwrap();
    format!("https://example.org/#{}", write_link(&givens, fields))
}

#[test]
fn any_cut_shows_whatever_fields_a_link_has() {
    for link in [link(&[]), link(&[("title", "end"), ("author", "A"), ("moves", "p002")])] {
        assert_reads(&link, &[&format!("{FOUR}{RULES}")]);
        for end in "https://example.org/#v=".len()..link.len() {
            assert_refuses(&link[..end], "cut short");
        }
    }
}

#[test]
fn escapes_and_punctuation_drop_no_rule_and_no_move() {
    let released = format!("https://example.org/#p={FOUR}{RULES}&length=4&moves=p002");
    for link in [link(&[("moves", "p002")]), released] {
        let mut texts = [")", ",", ").", "!", "</a>"].map(|end| format!("{link}{end}")).to_vec();
        for tilde in ["&#126;", "&#x7E;", "&amp;#126;", "%7E", "\\~", ":", "/", ":~"] {
            texts.push(link.replace('&', "&amp;").replace('~', tilde));
        }
        for text in texts {
            assert_reads(&text, &[&format!("{FOUR}{RULES}")]);
            let puzzle = read(text.as_bytes()).unwrap().puzzles.remove(0).unwrap();
            assert_eq!(puzzle.progress.unwrap().moves, "p002", "{text}");
        }
    }
}

#[test]
fn a_rule_may_be_joined_on_by_another_mark() {
    let line = format!("{FOUR}{RULES}");
    for joint in [":", "/", "/~", "&#126;"] {
        assert_reads(line.replace('~', joint), &[&line]);
        assert_refuses(format!("{FOUR}{joint}windoku"), "\"windoku\"");
        assert_refuses(format!("{line}{joint}unheard"), "\"unheard\"");
    }
    for joint in [":", "/", ",", ";", "+"] {
        let rules = RULES.replace("~killer", &format!("{joint}killer"));
        assert_reads(format!("{FOUR}{rules}"), &[&line]);
        assert_reads(format!("{}{rules}", drawn(FOUR)), &[&line]);
        let named = format!("#p={FOUR}&rules=antiknight{joint}diagonal");
        assert_reads(named, &[&format!("{FOUR}~antiknight~diagonal")]);
    }
    assert_reads(format!("{FOUR}:easy\n{SIX}/3"), &[FOUR, SIX]);
}
