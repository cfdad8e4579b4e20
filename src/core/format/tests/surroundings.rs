//! What stands around a puzzle neither becomes part of it nor hides it.

use super::*;

const LAST_ROW_EMPTY: &str = "3..2.1..4..1....";
const FIRST_ROW_EMPTY: &str = "....3..2.31.4...";

#[test]
fn a_title_as_wide_as_the_grid_is_not_a_row() {
    for title in ["10:30", "- 12 -", "2024", "2026", "1/2/23", "第12题"] {
        for line in ["3..2.....31..4..", LAST_ROW_EMPTY, FIRST_ROW_EMPTY, FOUR] {
            for (blank, between) in [(".", ""), ("0", " "), ("", ",")] {
                let grid = rows(line, blank, between);
                assert_reads(format!("{title}\n{grid}"), &[line]);
                assert_reads(format!("{grid}{title}"), &[line]);
                let lines = [line, &turned(line, 1), &turned(line, 2), &turned(line, 3)];
                let titled = lines.map(|line| format!("{title}\n{}", rows(line, blank, between)));
                assert_reads(titled.concat(), &lines);
            }
        }
    }
    assert_reads(format!("第1题。\n第2题。\n第3题。\n{NINE}"), &[NINE]);
    assert_reads(format!("12/25/26\n{}", rows(SIX, ".", "")), &[SIX]);
    assert_reads(format!("2024\n{}", rows(LAST_ROW_EMPTY, "0", "")), &[LAST_ROW_EMPTY]);
    assert_refuses("10:30\n3..2\n.31.\n.4..", "4 cells wide and 3 high");
}

#[test]
fn a_number_in_the_first_cell_of_a_sheet_may_be_a_title() {
    let [nine, other] = [NINE, OTHER].map(|line| rows(line, "", ","));
    assert_reads(format!("1,,,,,,,,\n{other}2,,,,,,,,\n{nine}"), &[OTHER, NINE]);
    assert_reads(format!("1,,,,,,,,\n{other},,,,,,,,\n2,,,,,,,,\n{nine}"), &[OTHER, NINE]);
    assert_reads(format!("3,,,,,,,,\n{nine}"), &[NINE]);
    assert_reads(format!("{other}12,,,,,,,,\n"), &[OTHER]);
    assert_reads("1,,,\n,,2,\n,3,,\n,,,4\n", &["1.....2..3.....4"]);
}

#[test]
fn a_number_that_is_as_sound_a_row_as_a_title_is_refused() {
    let words = "the number could be a title or a row";
    assert_refuses("1,,,\n,,2,\n,3,,\n,,,4\n,,,\n", &format!("On line 1, {words}"));
    assert_refuses(",,,\n,,2,\n,3,,\n,,,4\n1,,,\n", &format!("On line 5, {words}"));
    assert_refuses("1000\n0020\n0300\n0004\n0000\n", words);
}

#[test]
fn a_separator_beside_written_blanks_starts_no_cell() {
    for line in ["....1..32...31..", &format!(".{}", &NINE[..80]), FOUR] {
        for (blank, between) in [("0", ","), ("0", "\t"), (".", ";"), ("0", ", ")] {
            let sheet = rows(line, blank, between);
            let closed = sheet.replace('\n', &format!("{between}\n"));
            assert_reads(&closed, &[line]);
            assert_reads(closed.trim_end().trim_end_matches(between.trim()), &[line]);
            assert_reads(sheet.replace('\n', &format!("{between}{between}\n")), &[line]);
        }
    }
    assert_reads("0,0,0,0,\n0,1,0,3,\n0,2,0,0,\n0,3,1,0,", &[".....1.3.2...31."]);
    assert_reads(",0,0,0,0\n,1,0,3,0\n,2,0,0,0\n,3,1,0,0", &["....1.3.2...31.."]);
}

#[test]
fn only_the_progress_in_an_sdk_file_is_left_out() {
    let [nine, other] = [NINE, OTHER].map(|line| rows(line, ".", ""));
    let state = rows(&NINE.replacen('.', "4", 1), ".", "");
    for next in ["[Puzzle]\n", "\n", "", "[PencilMarks]\n1,2,,34\n1,,3,4\n,,1,2\n[Puzzle]\n"] {
        assert_reads(format!("[Puzzle]\n{nine}[State]\n{state}{next}{other}"), &[NINE, OTHER]);
    }
}

#[test]
fn a_puzzle_with_unknown_blanks_is_not_passed_over() {
    for blank in ["?", "o", "@"] {
        for line in [OTHER, FOUR, SIX] {
            let words = format!("holds \"{blank}\"");
            assert_refuses(format!("{NINE}\n{}\n{NINE}", line.replace('.', blank)), &words);
            for between in ["", " ", ","] {
                let text = format!("{}\n{}", rows(NINE, ".", ""), rows(line, blank, between));
                assert_refuses(text, &words);
            }
        }
    }
}

#[test]
fn a_small_line_with_a_gap_is_not_passed_over() {
    for damaged in
        ["4 ....1..3....31", "4 00001003000031", "4...1.. 3....31", "Next: ....1..3....31"]
    {
        assert_refuses(format!("{FOUR}\n{damaged}\n{FOUR}"), "On line 2, the puzzle has 1");
    }
}

#[test]
fn a_padded_number_is_not_a_small_puzzle() {
    for id in ["Puzzle 0000000000000012", "{\"id\":\"0000000000012345\",", "0000000000001234"] {
        for line in [NINE, FOUR] {
            assert_reads(format!("{id}\n{}", rows(line, "0", "")), &[line]);
        }
    }
    assert_reads("0000000000000012", &["..............12"]);
    assert_reads(format!("Puzzle {}\n{NINE}", FOUR.replace('.', "0")), &[FOUR, NINE]);
}

#[test]
fn punctuation_and_tags_are_left_out() {
    for line in [NINE, OTHER, FOUR] {
        for text in ["Can you solve @?", "**@**", "Try **@**.", "_@_", "Solve @!"] {
            assert_reads(text.replace('@', line), &[line]);
        }
        assert_reads(format!("Try {}.", line.replace('.', "0")), &[line]);
        for text in ["[CODE]@[/CODE]", "<pre>@</pre>", "<pre class=\"a\"><code>@</code></pre>"] {
            assert_reads(text.replace('@', rows(line, ".", " ").trim_end()), &[line]);
        }
    }
    assert_reads(format!("Try {NINE}."), &[NINE]);
    // The last dot could be the puzzle's own, after a slip further up.
    assert_refuses(format!("{NINE}."), "82 cells");
    assert_refuses(format!("Try {}", NINE.replacen("4..", "4...", 1)), "82 cells");
    assert_refuses(format!("*{}*", NINE.replace('.', "*")), "83 cells");
}

#[test]
fn wide_fields_are_boxes_or_cells_as_the_other_rows_say() {
    let line = format!("2...E.........G.{}{}", ".".repeat(16), &sixteen()[32..]);
    assert_reads(drawn(&line).replace('.', " "), &[&line]);
    let table = map_rows(FOUR, |_, row| format!("| {}       |", spaced(row, "       | ")));
    assert_reads(table.replace('.', " "), &[FOUR]);
}

#[test]
fn grids_with_empty_lines_between_bands_may_follow_each_other() {
    for (line, band) in [(NINE, 3), (FOUR, 2), (SIX, 2)] {
        let lines = [line, &turned(line, 1), &turned(line, 2)];
        let grids = lines.map(|line| {
            map_rows(line, |number, row| {
                spaced(row, " ") + if number % band == 0 && number < row.len() { "\n" } else { "" }
            })
        });
        for parting in ["# 2\n", "-----\n", "2\n", ""] {
            assert_reads(grids.join(parting), &lines);
        }
    }
}

#[test]
fn a_regular_stack_settles_what_would_be_a_tie_for_one_grid() {
    let lines = [LAST_ROW_EMPTY, ".....3..2..1..4.", "1......2.3......"];
    assert_refuses(format!(",,,\n{}", rows(lines[2], "", ",")), "not clear which belong");
    for parting in ["", ",,,\n", ",,,\n,,,\n"] {
        assert_reads(lines.map(|line| rows(line, "", ",")).join(parting), &lines);
    }
}

#[test]
fn a_note_beside_a_sheet_is_left_out() {
    for line in [NINE, OTHER, FOUR] {
        for noted in 1..=line.len().isqrt() {
            let sheet = map_rows(line, |number, row| {
                spaced(row, ",").replace('.', "") + if number == noted { ",,Easy" } else { ",," }
            });
            assert_reads(sheet, &[line]);
        }
    }
    assert_refuses(",1,,,\n,,2,,six\n,,,3,\n,4,,,\n", "not clear which belong");
}

#[test]
fn a_forum_post_may_say_anything_around_its_grid() {
    for after in [
        "r2c3=7\nr5c1=2\nr6c9=4\nr8c4=1\nr1c1=4\nr1c2=8\n",
        "r1c2<>5\nr3c4<>6\nr5c6<>7\n",
        "r2c3 = 7\nr5c1 = 2\nr6c9 = 4\nr8c4 = 1\n",
        "(5=3)r1c2 - (3)r1c5 = (3-8)r4c5 => -5 r4c2\n",
        "1. r2c1=3\n2. r5c5=6\n3. r9c9=6\n4. r1c2=1\n",
        "1) R2C1 = 3\n2) R5C5 = 6\n3) R9C9 = 6\n",
        "1. A1=3\n2. E5=6\n3. I9=6\n4. H2=1\n",
        "1. 3 r2c1\n2. 6 r5c5\n3. 6 r9c9\n",
        "24 clues\n",
        "11:42\n09:15\n13:08\n10:00\n",
        "1. 10:05\n2. 11:30\n3. 12:00\n4. 20:10\n",
        "2021\n2022\n2023\n2024\n",
        "1200\n1300\n1500\n",
        "From 192.168.1.10\n",
        "Hmm... 12 left...\n",
    ] {
        for before in [format!("{NINE}\n"), drawn(NINE), rows(NINE, "0", "")] {
            assert_reads(format!("{before}\n{after}"), &[NINE]);
        }
    }
    for remark in [" <-- here", "  stuck at 5", " ← 7?", " #2"] {
        for grid in [drawn(NINE), rows(NINE, ".", " "), rows(NINE, ".", "")] {
            let lines = grid.lines().enumerate();
            let remarked =
                lines.map(|(at, line)| format!("> {line}{}\n", if at == 2 { remark } else { "" }));
            assert_reads(remarked.collect::<String>(), &[NINE]);
        }
    }
}

#[test]
fn a_remark_after_the_last_row_may_start_with_a_number() {
    for remark in [" 24 clues", "  5 stars", " (24 clues)", " - 24 clues", " 7.2 rating", " r9c1=3"]
    {
        for grid in [
            rows(CLASSIC, ".", " "),
            rows(CLASSIC, "0", ""),
            rows(CLASSIC, "_", ""),
            rows(CLASSIC, "124", " "),
            map_rows(CLASSIC, |_, row| format!("| {} |", spaced(row, " | ").replace('.', " "))),
        ] {
            assert_reads(format!("{}{remark}\n", grid.trim_end()), &[CLASSIC]);
        }
    }
}
