//! Each kind of text gives exactly its puzzles.

use super::*;

#[test]
fn every_usual_blank_is_read_in_lines_rows_and_boxes() {
    for blank in [".", "0", "_", "-", "*", "x", "X", "·", "–", "□"] {
        for line in [NINE, FOUR, SIX, &sixteen()] {
            assert_reads(line.replace('.', blank), &[line]);
            assert_reads(drawn(line).replace('.', blank), &[line]);
            for between in ["", " ", ",", ";", "\t", "|", " | ", ", "] {
                assert_reads(rows(line, blank, between), &[line]);
                assert_reads(spaced(line, between).replace('.', blank), &[line]);
            }
        }
    }
}

#[test]
fn a_border_is_told_from_an_empty_row_of_the_same_character() {
    let with_rules = |blank: &str, rule: &str| {
        map_rows(NINE, |number, row| {
            let rule = if matches!(number, 3 | 6) { format!("\n{rule}") } else { String::new() };
            row.replace('.', blank) + &rule
        })
    };
    for (blank, rule) in [
        ("-", "---------"),
        ("-", "---+---+---"),
        (".", "---------"),
        ("0", "........."),
        ("*", "*********"),
        ("_", "_____________"),
    ] {
        assert_reads(with_rules(blank, rule), &[NINE]);
    }
    assert_reads(format!("Title\n---------\n{}", rows(NINE, "-", "")), &[NINE]);
}

#[test]
fn any_border_is_read() {
    let grid = drawn(NINE);
    for (corner, across, down) in [
        ("*", "*", "*"),
        ("#", "#", "#"),
        ("o", "-", "!"),
        ("╬", "═", "║"),
        (" ", "~", ":"),
        (".", ".", ":"),
        ("++", "=", "||"),
    ] {
        assert_reads(grid.replace('+', corner).replace('-', across).replace('|', down), &[NINE]);
    }
    assert_reads(grid.replace('.', " "), &[NINE]);
    assert_reads(format!("[code]{}[/code]", rows(NINE, ".", "").trim_end()), &[NINE]);
    assert_reads(
        map_rows(NINE, |_, row| format!("[{}]", spaced(row, "][").replace('.', " "))),
        &[NINE],
    );
}

#[test]
fn markdown_tables_are_read() {
    let body = map_rows(NINE, |_, row| format!("| {} |", spaced(row, " | ").replace('.', " ")));
    for header in ["|   |   |   |   |   |   |   |   |   |", "| A | B | C | D | E | F | G | H | I |"]
    {
        for rule in ["|---", "| :-: ", "|-"] {
            assert_reads(format!("{header}\n{}|\n{body}", rule.repeat(9)), &[NINE]);
        }
    }
    assert_reads(body.replacen('\n', &format!("\n{}|\n", "|---".repeat(9)), 1), &[NINE]);
    assert_reads(body.replace('2', "**2**"), &[NINE]);
    assert_reads(body.replace(' ', ""), &[NINE]);
    assert_reads(format!("```\n{}```", drawn(NINE)), &[NINE]);
}

#[test]
fn a_bar_at_the_end_of_a_row_may_have_a_blank_beyond_it() {
    for line in [CLASSIC, NINE, SIX, FOUR] {
        assert_reads(rows(line, "", "|"), &[line]);
        assert_reads(rows(line, " ", " | "), &[line]);
    }
}

#[test]
fn labels_of_rows_and_columns_are_left_out() {
    let labelled = |label: &dyn Fn(usize) -> String, blank: &str, between: &str| {
        map_rows(NINE, |number, row| {
            format!("{}{between}{}", label(number), spaced(row, between).replace('.', blank))
        })
    };
    let letter = |number: usize| " ABCDEFGHJ"[number..=number].to_owned();
    assert_reads(format!(",A,B,C,D,E,F,G,H,I\n{}", labelled(&|n| n.to_string(), "", ",")), &[NINE]);
    assert_reads(
        format!(",0,1,2,3,4,5,6,7,8\n{}", labelled(&|n| (n - 1).to_string(), "0", ",")),
        &[NINE],
    );
    assert_reads(format!("  1 2 3 4 5 6 7 8 9\n{}", labelled(&letter, ".", " ")), &[NINE]);
    assert_reads(format!("1;2;3;4;5;6;7;8;9\n{}", rows(NINE, "", ";")), &[NINE]);
    assert_reads(format!("c1,c2,c3,c4,c5,c6,c7,c8,c9\n{}", rows(NINE, "", ",")), &[NINE]);
    assert_reads(labelled(&|n| format!("Row {n}"), "", "\t"), &[NINE]);
    assert_reads(map_rows(NINE, |number, row| format!("r{number}: {row}")), &[NINE]);
}

#[test]
fn a_first_row_that_counts_up_is_not_a_label() {
    let line = "1234............";
    assert_reads(rows(line, "", ","), &[line]);
}

#[test]
fn an_empty_first_or_last_row_of_a_sheet_is_a_row() {
    let upside_down: String = NINE.chars().rev().collect();
    for line in [NINE, &upside_down] {
        let sheet = rows(line, "", "\t");
        assert_reads(&sheet, &[line]);
        assert_reads(sheet.strip_suffix('\n').unwrap(), &[line]);
        assert_reads(format!("\n{sheet}\n"), &[line]);
    }
}

#[test]
fn empty_cells_trimmed_from_the_ends_of_rows_are_put_back() {
    let upside_down: String = NINE.chars().rev().collect();
    for line in [NINE, OTHER, SIX, &upside_down] {
        for between in ["\t", ","] {
            let trimmed =
                |_, row: &str| spaced(row.trim_end_matches('.'), between).replace('.', "");
            assert_reads(map_rows(line, trimmed), &[line]);
        }
    }
    assert_reads(rows(FOUR, "", "\t").trim_end(), &[FOUR]);
}

#[test]
fn margins_and_gaps_of_a_sheet_are_left_out() {
    let sheet = rows(NINE, "", ",");
    assert_reads(sheet.replace('\n', ",\n"), &[NINE]);
    assert_reads(sheet.replace('\n', "\t\n"), &[NINE]);
    assert_reads(sheet.replace('\n', &(",".repeat(40) + "\n")), &[NINE]);
    assert_reads(format!("Week 12,,,,,,,,\n,,,,,,,,\n{sheet}{}", ",,,,,,,,\n".repeat(50)), &[NINE]);
    assert_reads(
        map_rows(NINE, |_, row| spaced(&format!("..{row}"), ",").replace('.', "")),
        &[NINE],
    );
    let gapped = |_, row: &str| format!("{}.{}.{}", &row[..3], &row[3..6], &row[6..]);
    assert_reads(map_rows(NINE, |n, row| spaced(&gapped(n, row), ",").replace('.', "")), &[NINE]);
}

#[test]
fn cells_are_read_as_spreadsheets_and_programs_write_them() {
    let each = |write: &dyn Fn(char) -> String, between: &str| {
        map_rows(NINE, |_, row| row.chars().map(write).collect::<Vec<_>>().join(between))
    };
    assert_reads(each(&|cell| format!("\"{cell}\"").replace('.', ""), ","), &[NINE]);
    assert_reads(each(&|cell| format!("{cell}.0").replace("..0", "NaN"), ","), &[NINE]);
    assert_reads(each(&|cell| format!("{cell},00").replace(".,00", ""), ";"), &[NINE]);
    assert_reads(each(&|cell| format!("{cell}.00E+00").replace("..00E+00", ""), ","), &[NINE]);
    for solution in [format!("{SOLVED}.0"), format!("4.{}E+80", &SOLVED[1..])] {
        assert_reads(format!("{NINE},{solution}"), &[NINE]);
    }
    assert_reads(each(&|cell| format!("0{cell}").replace("0.", "--"), " "), &[NINE]);
    for line in [NINE, SIX] {
        let decimals = rows(line, "0", " ").replace(' ', ".0 ").replace('\n', ".0\n");
        assert_reads(&decimals, &[line]);
        assert_reads(decimals.replace('\n', " "), &[line]);
    }
    assert_reads(format!("sep=;\n{}", rows(NINE, " ", ";")), &[NINE]);
}

#[test]
fn grids_may_follow_each_other_in_any_usual_way() {
    for (blank, between, partings) in [
        (".", "", ["", "\n", "Grid 02\n", "2\n", "=========\n", "# Next\n"]),
        ("", ",", ["", "\n", "Grid 02,,,,,,,,\n", ",,,,,,,,\n", "\n\n", "2024-03-12,,,,,,,,\n"]),
    ] {
        for parting in partings {
            let lines = [NINE, OTHER, &turned(NINE, 1)];
            assert_reads(lines.map(|line| rows(line, blank, between)).join(parting), &lines);
        }
    }
    assert_reads([FOUR, NINE, SIX].map(drawn).concat(), &[FOUR, NINE, SIX]);
}

#[test]
fn empty_lines_within_a_grid_are_passed_over() {
    assert_reads(rows(NINE, ".", " ").replace('\n', "\n\n"), &[NINE]);
    assert_reads(rows(NINE, "", ",").replace('\n', "\r\r\n"), &[NINE]);
    assert_reads(
        map_rows(NINE, |number, row| row.to_owned() + ["\n", "", ""][number % 3]),
        &[NINE],
    );
}

#[test]
fn titles_and_comments_may_hold_digits() {
    for title in [
        "114",
        "No. 5",
        "#12",
        "Day 1",
        "Dec 2024",
        "2024-03-12",
        "12/03/2024",
        "12.3.2024",
        "550e8400-e29b-41d4-a716-446655440000",
        "2024-03-12 10:30:00",
        "9x9: level 3",
        "4x4:easy",
        "第1問",
        "// 123456789",
        "Set 1, page 2, no. 3, 2024",
        "From https://example.org/2024/12?id=31",
        "3x3 #12",
    ] {
        for line in [NINE, FOUR] {
            for body in [format!("{line}\n"), rows(line, "0", ""), rows(line, "", ",")] {
                assert_reads(format!("{title}\n{body}{title}"), &[line]);
            }
        }
    }
    assert_reads(map_rows(NINE, |number, row| format!("{row} # row {number}")), &[NINE]);
    assert_reads(format!("# {OTHER}\n{NINE} # was {OTHER}"), &[NINE]);
}

#[test]
fn a_line_is_found_among_other_fields() {
    let hash = "9107348215566120394857102938475a";
    for text in [
        "#1 @",
        "Puzzle #7: @",
        "1. @",
        "17,@,2.6,Hard",
        "\"@\";3;4;5",
        "{\"puzzle\":\"@\"}",
        "9x9:@",
        &format!("{hash} @ 1.2"),
    ] {
        for line in [NINE, SIX].into_iter().filter(|line| !text.contains(hash) || line.len() > 36) {
            assert_reads(text.replace('@', line), &[line]);
        }
    }
    assert_reads(format!("a1 {FOUR} 1.2"), &[FOUR]);
    assert_reads(format!("[\"{NINE}\",\"{OTHER}\"]"), &[NINE, OTHER]);
    let sixes = [SIX, &turned(SIX, 1), &turned(SIX, 2), &turned(SIX, 3)];
    assert_reads(sixes.join(" "), &sixes);
    assert_reads(rows(NINE, ".", "").replace('\n', "/"), &[NINE]);
}

#[test]
fn a_solution_beside_its_puzzle_is_left_out() {
    let statistics =
        "Time: 8.043 milliseconds\nNumber of Givens: 26\n1. Round: 1 - Mark given (Row: 1)\n";
    assert_reads(format!("{NINE}\n{SOLVED}\n{OTHER}"), &[NINE, OTHER]);
    assert_reads(format!("{}\n{}\n{statistics}", drawn(NINE), drawn(SOLVED)), &[NINE]);
    assert_reads(format!("{{\"solution\": \"{SOLVED}\", \"start\": \"{NINE}\"}}"), &[NINE]);
    assert_reads(format!("{OTHER}\n{SOLVED}"), &[OTHER, SOLVED]);
    assert_reads(
        format!("[Puzzle]\n{}[State]\n{}", rows(NINE, ".", ""), rows(OTHER, ".", "")),
        &[NINE],
    );
}

#[test]
fn arrays_are_read_however_they_are_laid_out() {
    let array = |line: &str, blank: &str, between: &str, after: &str| {
        let rows =
            map_rows(line, |_, row| format!("[{}]", spaced(row, between).replace('.', blank)));
        format!("[{}]", rows.trim_end().replace("]\n[", &format!("]{after}[")))
    };
    for line in [NINE, FOUR] {
        for (blank, between, after) in [
            ("0", ",", ","),
            ("null", ",\n\t\t", ",\n\t"),
            ("0", " ", "\n "),
            ("\"\"", ", ", ",\n"),
            ("'.'", ", ", ", "),
            ("0", ";", ",\n"),
            ("0", "; ", ";\n"),
        ] {
            assert_reads(array(line, blank, between, after), &[line]);
        }
        assert_reads(array(line, "0", "; ", ";\n").replace('[', "[|").replace(']', "|]"), &[line]);
        let nested = array(line, "0", ", ", ",\n");
        assert_reads(
            format!("int grid[9][9] = {};", nested.replace('[', "{").replace(']', "}")),
            &[line],
        );
        assert_reads(format!("[\n{},\n]", spaced(line, ",\n").replace('.', "0")), &[line]);
        assert_reads(format!("[\n{}]", map_rows(line, |_, row| format!("  \"{row}\","))), &[line]);
    }
    let [first, solved, second] = [NINE, SOLVED, OTHER].map(|line| array(line, "0", ",", ","));
    assert_reads(format!("{{\"value\":{first},\"solution\":{solved},\"id\":12}}"), &[NINE]);
    assert_reads(format!("[{first},\n{second}]"), &[NINE, OTHER]);
}

#[test]
fn links_are_read_for_their_puzzle_alone() {
    for link in [
        "https://example.org/#p=@",
        "#p=@",
        "https://example.org/#p=@&moves=p004n30102",
        "Try https://example.com/?p=@.",
        "file:///sudoku.html#p=@",
        "<www.example.org/@/play>",
        "Try [this](https://example.org/?id=12&s=@)!",
    ] {
        for line in [NINE, FOUR] {
            assert_reads(link.replace('@', line), &[line]);
            assert_reads(link.replace('@', &line.replace('.', "%2E")), &[line]);
        }
    }
    assert_reads(format!("https://example.org/#a={OTHER}&p={NINE}&n={SOLVED}"), &[NINE]);
    assert_reads(format!("https://example.org/?now={SOLVED}&start={NINE}"), &[NINE]);
    assert_reads(
        format!(
            "https://example.org/?to=https%3A%2F%2Fexample.com%2F%23p%3D{NINE}%26moves%3Dp004n30102"
        ),
        &[NINE],
    );
    assert_reads(format!("{NINE} https://example.org/source"), &[NINE]);
}

#[test]
fn classic_solo_ids_are_read() {
    for id in [
        "2x2:a1b4b2_1b4b2a",
        "2x2db:a1b4b2_1b4b2a",
        "Game: 2x2:a1b4b2_1b4b2a",
        "https://example.org/solo.html#2x2%3Aa1b4b2_1b4b2a",
    ] {
        assert_reads(id, &[FOUR]);
    }
    assert_reads("2x3:3a5e2c6_5c1_2c4_6c6e1a4", &[SIX]);
    let upright =
        "..3...1..2.3..1.5225.1..4.2..1...3..~jigsaw-112233112233112233445566445566445566";
    assert_reads("3x2:b3c1b2a3b1a5_2_2_5a1b4a2b1c3b", &[upright]);
    assert_reads("3x3:zzzb9", &[&format!("{}9", ".".repeat(80))]);
}

#[test]
fn large_grids_are_read_as_numbers_letters_or_from_zero() {
    let line = sixteen();
    let each = |write: &dyn Fn(u32) -> String, blank: &str, between: &str| {
        let cell = |cell: char| cell.to_digit(17).map_or(blank.into(), write);
        map_rows(&line, |_, row| row.chars().map(cell).collect::<Vec<_>>().join(between))
    };
    assert_reads(each(&|value| format!("{value:2}"), " .", " "), &[&line]);
    assert_reads(each(&|value| format!("{value:02}"), "00", " "), &[&line]);
    assert_reads(
        each(&|value| value.to_string(), "0", ",").replace('\n', ",").trim_end_matches(','),
        &[&line],
    );
    assert_reads(each(&|value| format!("{:x}", value - 1), ".", ""), &[&line]);
    assert_reads(each(&|value| format!("{:X}", value - 1), "", "\t"), &[&line]);
    assert_reads(each(&|value| (value - 1).to_string(), "-", " "), &[&line]);
    let without_g = line.replace('G', ".");
    assert_reads(without_g.replace('.', "0"), &[&without_g]);
}

#[test]
fn lines_of_sixteen_are_4x4_puzzles_if_their_values_say_so() {
    for count in [1, 4, 15, 16, 17, 32] {
        let lines: Vec<_> = (0..count).map(|turns| turned(FOUR, turns)).collect();
        let distinct: Vec<_> = lines.iter().take(4).map(String::as_str).collect();
        assert_reads(lines.join("\n"), &distinct);
    }
}

#[test]
fn every_usual_encoding_and_line_ending_is_read() {
    let text = format!("Größe 9\n{}", rows(NINE, "·", "\u{A0}"));
    let ascii = rows(NINE, ".", " ");
    assert_reads(text.replace('\n', "\u{2028}"), &[NINE]);
    for ending in ["\n", "\r\n", "\r"] {
        for mark in ["", "\u{FEFF}"] {
            assert_reads(mark.to_owned() + &ascii.replace('\n', ending), &[NINE]);
        }
    }
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let wide = |text: &str| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
        let found = parse(wide(&format!("\u{FEFF}{text}"))).unwrap();
        assert_eq!(found.collect::<Vec<_>>(), [NINE.parse().unwrap()]);
        for line in [NINE, FOUR] {
            for unmarked in [line.into(), drawn(line), rows(line, "", ","), rows(line, "0", "")] {
                assert_refuses(wide(&unmarked), "UTF-8");
            }
        }
    }
    assert_reads(NINE.replace("...", "…"), &[NINE]);
    assert_reads(rows(NINE, "．", "，").replace('7', "７\u{200B}"), &[NINE]);
}

#[test]
fn a_windows_file_reads_if_its_cells_are_ascii_and_otherwise_says_how_to_save_it() {
    let windows_1252 = |text: &str| encoding_rs::WINDOWS_1252.encode(text).0.into_owned();
    for line in [NINE, CLASSIC, FOUR] {
        for text in [format!("“{line}”"), drawn(line), rows(line, "", ";"), rows(line, ".", " ")]
        {
            assert_reads(windows_1252(&format!("Größe 9\n{text}")), &[line]);
        }
        let mut texts = vec![rows(line, "\u{A0}", ",")];
        for blank in ["·", "–"] {
            texts.extend([line.replace('.', blank), drawn(line).replace('.', blank)]);
            texts.extend(["", " ", ";"].map(|between| rows(line, blank, between)));
        }
        for text in texts {
            assert_refuses(windows_1252(&text), "UTF-8");
            assert_refuses(windows_1252(&format!("{OTHER}\n\n{text}")), "UTF-8");
        }
    }
    let full_width = rows(NINE, "", ",").replacen('5', "５", 1);
    assert_refuses(encoding_rs::GBK.encode(&full_width).0, "UTF-8");
    for unclear in [
        NINE.replacen('3', "é", 1),
        NINE.replace("...", "…"),
        rows(NINE, ".", "\u{A0}"),
        rows(NINE, "·", "\u{A0}"),
    ] {
        assert_refuses(windows_1252(&unclear), "UTF-8");
    }
}

#[test]
fn a_grid_is_written_with_a_border_around_each_box() {
    let rule = "+-----+-----+\n";
    let expected =
        format!("{rule}| . 1 | . . |\n| 4 . | . 2 |\n{rule}| 1 . | . 4 |\n| . . | 2 . |\n{rule}");
    assert_eq!(drawn(FOUR), expected);
}
