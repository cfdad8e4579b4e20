//! What each language needs that English does not.

use super::{Catalogue, Phrase, say};

fn word(code: &str, phrase: &Phrase) -> String {
    Catalogue::of(code).word(phrase).replace('\u{a0}', " ")
}

fn lines(kind: &str, numbers: &[usize]) -> Phrase {
    let (kind, count) = (Phrase::verbatim(kind), numbers.len());
    say!(name_lines, kind, count, numbers = Phrase::and(numbers.iter().copied()))
}

fn middle_box() -> Phrase {
    say!(name_box, place = Phrase::verbatim("middle-middle"))
}

fn cell() -> Phrase {
    say!(position, row = 1usize, column = 2usize)
}

#[test]
fn a_row_and_a_column_in_a_list_do_not_read_as_a_cell() {
    let houses = Phrase::and([lines("row", &[1]), lines("column", &[2]), middle_box()]);
    let blocked = say!(single_blocked, houses, count = 3usize);
    let words = ["en", "de"].map(|code| word(code, &blocked));
    let english = "There is already one in row 1, in column 2 and in the middle box.";
    let german = "In Zeile 1, in Spalte 2 und im Block in der Mitte steht schon je eine.";
    assert_eq!(words, [english, german]);
}

#[test]
fn a_list_has_the_grammar_of_its_language() {
    assert_eq!(word("zh", &lines("row", &[1, 3])), "第1、3行");
    assert_eq!(word("ar", &Phrase::and(1..=3usize)), "1 و2 و3");
    assert_eq!(word("ar", &Phrase::or(1..=3usize)), "1 أو 2 أو 3");

    let candidates = say!(name_candidates, digits = Phrase::and(1..=3usize), cells = cell());
    assert_eq!(word("es", &candidates), "el 1, el 2 y el 3 en la fila 1, columna 2");
    let sum = |first: usize| say!(sum_of_digits, first, second = 9usize);
    assert_eq!(word("es", &Phrase::or([sum(6), sum(7)])), "6+9 o 7+9");
    assert_eq!(word("es", &Phrase::or([sum(7), sum(8)])), "7+9 u 8+9");
}

#[test]
fn a_german_box_has_its_article() {
    let needed = say!(single_needed, house = middle_box(), digit = 5usize);
    assert_eq!(word("de", &needed), "Der Block in der Mitte braucht eine 5.");
}

#[test]
fn cells_of_a_line_are_named_as_cells() {
    let (line, crossing) = (lines("row", &[3]), lines("column", &[4, 7]));
    let cells = say!(name_cells_of_line, line, crossing);
    let words = ["fr", "es"].map(|code| word(code, &cells));
    assert_eq!(words, ["les cases ligne 3, colonnes 4 et 7", "la fila 3, columnas 4 y 7"]);
}

#[test]
fn a_cell_that_can_be_neither_digit_is_not_said_to_lack_one_or_the_other() {
    let others = Phrase::or([3usize, 5]);
    let last = say!(then_last_in_cell, node = cell(), digit = 7usize, others);
    for (code, neither) in
        [("ja", "3と5が除外済み"), ("es", "3 ni 5"), ("fr", "3 ni 5"), ("ar", "3 ولا 5")]
    {
        assert!(word(code, &last).contains(neither), "{}", word(code, &last));
    }
}

#[test]
fn arabic_never_calls_a_candidate_a_filter() {
    let catalogue = std::fs::read_to_string(concat!(env!("OUT_DIR"), "/ar.txt")).unwrap();
    assert!(catalogue.contains("الاحتمالات") && !catalogue.contains("مرشح"));
}
