use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use super::*;
use crate::core::format::work;
use crate::core::testing::seeded;
use crate::core::{Cell, Digit, Grid, Size};

/// From empty to crowded, and without a clash.
fn grids() -> impl Strategy<Value = Grid> {
    let rules = subsequence(
        vec!["~antiknight", "~diagonal", "~jigsaw", "~killer-3_0001", "~thermo-0203"],
        0..3,
    );
    (select(&Size::ALL), rules, vec(any::<(u8, u8)>(), 0..200)).prop_map(|(size, rules, givens)| {
        let rows: String = (0..size.cell_count())
            .map(|cell| Digit::from_index(cell / size.side()).symbol())
            .collect();
        let rules = rules.concat().replace("~jigsaw", &format!("~jigsaw-{rows}"));
        let mut grid: Grid = (".".repeat(size.cell_count()) + &rules).parse().unwrap();
        for (cell, digit) in givens {
            let cell = Cell::from_index(usize::from(cell) % size.cell_count());
            let digit = Digit::from_index(usize::from(digit) % size.side());
            if grid.allowed_in(cell).contains(digit) {
                grid[cell] = Some(digit);
            }
        }
        grid
    })
}

/// Scraps of every format, which reach far more of the reader than random bytes do.
fn scraps() -> impl Strategy<Value = String> {
    const SCRAPS: &[&str] = &[
        "\n",
        "\n",
        "\n\n",
        ".",
        "0",
        "1",
        "4",
        "9",
        "16",
        "G",
        "x",
        "-",
        "+",
        "|",
        " ",
        "\t",
        ",",
        ";",
        "[",
        "]",
        "#",
        "\"",
        "%",
        "3x3:",
        "z",
        "://",
        "?p=",
        "é",
        "…",
        "1,,3,\n",
        ",,,\n",
        ",2\n",
        "1.3.\n",
        "~diagonal",
        "~killer-3_0001",
        "#p=",
        "#v=2&p=",
        "&#126;",
        "&end",
        "3x3::k:",
        "<^",
        "\\",
        "1122\n",
        "?bd=S9B",
        "?s=",
        "?load=N4I",
        "9jk:zzzc,",
        "{",
        "}",
        ":",
        "+5",
        "I034\n",
        "[State]\n",
        "data=\"version: 1&#10;",
        "12 3 45 u6 7 89 <1> 2 *3*\n",
        "1 2 3 4\n",
        "....275..\n",
        NINE,
        FOUR,
    ];
    vec(select(SCRAPS), 0..60).prop_map(|scraps| scraps.concat())
}

fn assert_a_result_or_a_sentence(bytes: &[u8]) {
    match read(bytes) {
        Ok(found) => {
            assert!(found.distinct().count() > 0);
            assert!(found.distinct().all(|puzzle| puzzle.line.parse::<Grid>().is_ok()));
            assert_eq!(borsh::from_slice(&borsh::to_vec(&found).unwrap()).ok(), Some(found));
        }
        Err(error) => {
            let message = error.to_string();
            assert!(message.starts_with(char::is_uppercase) && message.ends_with('.'), "{message}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_bytes_get_a_result_or_a_sentence(bytes in vec(any::<u8>(), 0..300)) {
        assert_a_result_or_a_sentence(&bytes);
    }

    #[test]
    fn any_text_gets_a_result_or_a_sentence(text in scraps()) {
        assert_a_result_or_a_sentence(text.as_bytes());
    }

    #[test]
    fn all_that_we_write_is_read_back(grid in grids()) {
        let line = grid.to_string();
        assert_reads(&line, &[&line]);
        assert_reads(boxed(&grid), &[&line]);
        assert_reads(format!("https://example.org/#p={line}&moves=p004n30102"), &[&line]);
    }

    #[test]
    fn losing_a_character_never_gives_another_puzzle(
        text in select(vec![
            format!("{NINE}\n"),
            drawn(NINE),
            rows(NINE, "0", ""),
            rows(NINE, "0", ","),
            rows(NINE, "-", " "),
        ]),
        lost in any::<Index>(),
    ) {
        let mut damaged = text.clone();
        damaged.remove(lost.index(text.len()));
        if let Ok(found) = parse(format!("{OTHER}\n{damaged}\n{SIX}")) {
            let found: Vec<_> = found.map(|grid| grid.to_string()).collect();
            // Only a cell between commas can be lost without trace.
            let left_an_empty_cell = damaged.lines().flat_map(|row| row.split(',')).any(str::is_empty);
            prop_assert!(left_an_empty_cell || found == [OTHER, NINE, SIX]);
            prop_assert_eq!(found.len(), 3);
        }
    }
}

/// How often each character of a text was looked at.
fn looks_per_character(text: &str) -> usize {
    work::DONE.set(0);
    assert_a_result_or_a_sentence(text.as_bytes());
    work::DONE.get() / text.len()
}

#[test]
fn the_work_for_each_character_does_not_grow_with_the_text() {
    const MOST_LOOKS: usize = 200;
    let (solved, drawn) = (format!("{SOLVED}\n"), drawn(NINE));
    for unit in [
        "\n",
        " ",
        "1",
        ".",
        "[",
        "]",
        "[1,2,3,4]",
        ",",
        ",\n",
        "1\n",
        "#",
        "%25",
        "&amp;",
        "?=",
        "3x3:a",
        "2x2 ",
        "|",
        "1.3.\n",
        ",1,,\n",
        "0000000000000:a",
        "~a",
        "{\"a\":1}\n",
        "{\"grid\"\n",
        "\"kind\" ipuz.org {\n",
        "?load=N4Ig\n",
        "I034\nx\n",
        "<pre>",
        "? #",
        "1 2 3 4 5 6 7 8 9\n",
        &solved,
        &drawn,
    ] {
        let [short, long] =
            [1 << 14, 1 << 18].map(|length| looks_per_character(&unit.repeat(length / unit.len())));
        assert!(long <= short + 1 && long <= MOST_LOOKS, "{unit:?}: {short}, then {long}");
    }
}

#[test]
fn lines_too_short_for_a_row_cost_less_than_puzzles_and_hide_none() {
    let (filler, puzzles) = ("1\n".repeat(100_000), format!("{NINE}\n").repeat(100));
    assert!(looks_per_character(&filler) * 4 < looks_per_character(&puzzles));
    let array = format!("[\n{}\n]", spaced(&sixteen(), ",\n").replace('.', "0"));
    assert_reads(format!("{filler}{array}\n{filler}\n{NINE}"), &[&sixteen(), NINE]);
}
