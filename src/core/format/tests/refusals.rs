//! Damaged and ambiguous text gets a message that says where and why.

use super::*;

#[test]
fn a_row_of_the_wrong_length_is_named() {
    for (blank, between) in [(".", ""), ("0", " "), ("", ","), ("", "\t"), ("0", ";"), (" ", " | ")]
    {
        for damaged in 1..=9 {
            for (extra, cells) in [("", 8), ("..", 10)] {
                let text = map_rows(OTHER, |number, row| {
                    let row = if number == damaged {
                        format!("{extra}{}", &row[1..])
                    } else {
                        row.into()
                    };
                    let bar = if blank == " " { "|" } else { "" };
                    format!("{bar}{}{bar}", spaced(&row, between).replace('.', blank))
                });
                let words = format!(
                    "On line {}, row {damaged} has {cells} cells, but it needs 9.",
                    damaged + 1
                );
                assert_refuses(format!("Title\n{text}"), &words);
            }
        }
    }
}

#[test]
fn blanks_left_as_bare_spaces_are_not_guessed_at() {
    assert_refuses(rows(NINE, " ", ""), "row 1 has 3 cells, but it needs 9");
}

#[test]
fn a_missing_or_extra_row_is_counted() {
    let grid = rows(OTHER, ".", "");
    assert_refuses(&grid[10..], "9 cells wide and 8 high");
    assert_refuses(format!("{grid}{}", &grid[..10]), "9 cells wide and 10 high");
    assert_refuses(
        format!("{}\n{grid}", &grid[10..]),
        "On line 1, a grid starts that is 9 cells wide and 8 high",
    );
    assert_refuses(format!("{}{grid}", &grid[10..]), "17 rows of 9 cells do not divide");
    assert_refuses(rows(&".1".repeat(32), ".", ""), "8 cells wide and 8 high");
}

#[test]
fn a_paste_that_lost_its_empty_edges_is_not_guessed_at() {
    let sheet = rows(NINE, "", "\t");
    assert_refuses(sheet.trim_end(), "an empty row counts too");
    assert_refuses(rows(OTHER, "", "\t").trim(), "row 1 has 5 cells");
}

#[test]
fn a_bad_cell_is_located() {
    assert_refuses(NINE.replacen('3', "?", 1), "On line 1, row 2, column 1 holds \"?\"");
    assert_refuses(
        rows(NINE, ".", "").replacen('3', "A", 1),
        "On line 2, row 2, column 1 holds \"A\"",
    );
    assert_refuses(rows(NINE, "", ",").replacen('3', "33", 1), "row 2, column 1 holds \"33\"");
    assert_refuses(
        rows(NINE, "", ",").replacen('3', "three", 1),
        "row 2, column 1 holds other text",
    );
    let array = map_rows(NINE, |_, row| format!("[{}],", spaced(row, ", ").replace('.', "0")));
    assert_refuses(array.replacen('3', "\"n/a\"", 1), "row 2, column 1 holds other text");
    assert_refuses(rows(SIX, ".", "").replacen('3', "7", 1), "not a value of a 6x6 puzzle");
}

#[test]
fn a_damaged_puzzle_in_a_collection_is_never_passed_over() {
    for length in (8..81).filter(|&length| length != 36) {
        assert_refuses(format!("{OTHER}\n{}\n{OTHER}", &NINE[..length]), "On line 2, ");
    }
    assert_refuses(
        format!("{OTHER}\n{},{SOLVED}", &NINE[1..]),
        "On line 2, the puzzle has 80 cells",
    );
    assert_refuses(format!("{OTHER}\n{} 3", &NINE[1..]), "On line 2, the puzzle has 80 cells");
    assert_refuses(format!("{OTHER}\n{}", NINE.replace("...9", "oops")), "On line 2, ");
    assert_refuses(format!("{FOUR}\n{}\n{FOUR}", &FOUR[1..]), "On line 2, the puzzle has 15 cells");
    assert_refuses(
        format!("{FOUR}\n{}\n{FOUR}", FOUR.replace('4', "5")),
        "On line 2, row 2, column 1",
    );
    let grid = rows(OTHER, "0", "");
    assert_refuses(
        format!("{grid}{}{grid}", grid.replacen("4837", "487", 1)),
        "On line 12, row 3 has 8",
    );
    assert_refuses(format!("{grid}Grid 2\n{}", &grid[..10]), "On line 11, ");
}

#[test]
fn an_empty_row_does_not_make_up_for_one_that_was_cut_off() {
    let sheet = rows(NINE, "", ",");
    assert_refuses(
        sheet.replacen('\n', "\nReport,,,,,,,,\n,,,,,,,,\n", 1),
        "On line 1, a row stands apart",
    );
    for bad in ["#N/A", "about 6", "6E+03"] {
        let sheet = rows(SIX, "", ",").replacen('6', bad, 1) + ",,,,,\n";
        assert_refuses(sheet, "On line 3, row 3, column 1 holds other text");
    }
}

#[test]
fn a_stray_number_does_not_make_up_for_a_lost_cell() {
    assert_refuses(rows(NINE, ".", "")[1..].replace('\n', " ") + "3", "uneven groups");
}

#[test]
fn clashing_givens_are_named_by_parse_and_kept_by_read() {
    let clashing = NINE.replacen("37.", "373", 1);
    assert_eq!(lines_of(&read(clashing.as_bytes()).unwrap()), [&clashing]);
    assert_refuses(
        format!("{OTHER}\n{clashing}"),
        "Puzzle 2 breaks a rule. The 3 at row 2, column 1 and the 3 at row 2, column 3 are in the same row.",
    );
}

#[test]
fn text_that_can_be_read_two_ways_is_refused() {
    let diagonal = |number: usize| (number - 1) % 4 * 4 + (number - 1) / 4;
    let ones = map_rows(&".".repeat(256), |number, row| {
        format!("{}1{}", &row[..diagonal(number)], &row[diagonal(number) + 1..])
    });
    assert_refuses(&ones, "one 16x16 puzzle or sixteen 4x4 puzzles");
    assert_eq!(read(ones.replace('\n', "\n\n").as_bytes()).unwrap().puzzles.len(), 16);

    assert_refuses(sixteen().replacen('.', "0", 1), "0 could be a blank or a value");
    assert_refuses(FOUR.replace('4', "0"), "0 could be a blank or a value");
    assert_refuses(",,,\n1,,,\n,2,,\n,,3,\n,,,\n", "not clear which belong");
    assert_refuses(format!("https://example.org/?a={NINE}&b={OTHER}"), "two different puzzles");
}

#[test]
fn damaged_solo_ids_are_refused() {
    assert_refuses("3x3k:zzzc,____a___,11_12_4", "regions or cages of the Solo ID are damaged");
    assert_refuses("2x4:a1zzj", "8 cells wide");
    assert_refuses("3x3db#529619113385357", "random seed");
    assert_refuses("3x3:a1b4b2_1b4b2a", "has 16 cells, but it needs 81");
}

#[test]
fn text_without_a_puzzle_says_what_it_is() {
    assert_refuses(" \n", "nothing to read");
    assert_refuses("Remember the milk.", "No puzzle was found");
    assert_refuses("https://example.org/#size=9&seed=7", "links are never opened");
    assert_refuses(b"PK\x03\x04\x14\0\0\0\x08\0[Content_Types].xml", "not plain text");
}

#[test]
fn the_limit_is_named() {
    let mut text = vec![b' '; MAX_INPUT_BYTES];
    text[..81].copy_from_slice(NINE.as_bytes());
    assert_eq!(lines_of(&read(&text).unwrap()), [NINE]);
    text.push(b' ');
    assert_refuses(text, "16 MB");
}

#[test]
fn a_damaged_part_is_quoted_and_hides_no_other() {
    let third = turned(NINE, 1);
    let forms: [fn(&str) -> String; 4] =
        [|line| format!("{line}\n"), drawn, |line| rows(line, "0", ""), |line| rows(line, "", ",")];
    for write in forms {
        let damaged = write(OTHER).replacen('7', "?", 1);
        let text = [write(NINE), damaged.clone(), write(&third)].join("\n");
        let found = read(text.as_bytes()).unwrap();
        assert_eq!(lines_of(&found), [NINE, &third]);
        let [skipped] = &found.skipped[..] else { panic!("{:?}", found.skipped) };
        assert_eq!(Some(skipped.quote.as_str()), damaged.lines().find(|line| line.contains('?')));
        assert!(skipped.cause.to_string().contains("row 2, column 4 holds \"?\""));
    }
    for write in &forms[1..] {
        let whole = write(OTHER);
        let short = whole.replacen(&format!("{}\n", whole.lines().nth(2).unwrap()), "", 1);
        let found = read([write(NINE), short, write(&third)].join("\n").as_bytes()).unwrap();
        assert_eq!((lines_of(&found), found.skipped_count), (vec![NINE, &third], 1), "{whole}");
    }
}

#[test]
fn all_damaged_parts_are_counted_and_the_first_are_listed() {
    let found =
        read(format!("{NINE}\n{}", format!("{}\n", &OTHER[1..]).repeat(70)).as_bytes()).unwrap();
    assert_eq!((found.skipped.len(), found.skipped_count), (Collection::MAX_LISTED, 70));
}
