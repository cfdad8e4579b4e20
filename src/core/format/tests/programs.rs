//! The files and links of other programs, with their rules.

use super::progress::progress;
use super::*;

fn fpuzzles(more: &str) -> String {
    let cell = |cell: char| match cell {
        '.' => "{}".into(),
        _ => format!("{{\"value\":{cell},\"given\":true}}"),
    };
    let rows = map_rows(FOUR, |_, row| {
        format!("[{}]", row.chars().map(cell).collect::<Vec<_>>().join(","))
    });
    format!(
        "{{\"size\":4,\"title\":\"“No. # 1”\",\"grid\":[{}]{more}}}",
        rows.trim_end().replace('\n', ",")
    )
}

fn packed(json: &str) -> String {
    format!("https://www.f-puzzles.com/?load={}", lz_str::compress_to_base64(json))
}

fn ipuz(kind: &str, more: &str) -> String {
    let givens = "[[0,1,0,0],[4,0,0,2],[\"1\",0,0,{\"given\":4}],[0,0,2,0]]";
    format!("{{\n\"kind\":[\"http://ipuz.org/sudoku{kind}#1\"],\n\"puzzle\":{givens}{more}\n}}")
}

#[test]
fn a_rule_is_never_dropped_and_a_remark_is_no_rule() {
    let (diagonal, zeros) = (format!("{FOUR}~diagonal"), FOUR.replace('.', "0"));
    for text in [
        "@~Diagonal",
        "@ ~diagonal",
        "@ (~diagonal)",
        "@,~diagonal,easy",
        "#p=@&rules=diagonal",
        "#p=@ ~DIAGONAL",
    ] {
        assert_reads(text.replace('@', &zeros), &[&diagonal]);
    }
    assert_reads(diagonal.replace('.', "_"), &[&diagonal]);
    assert_eq!(progress(&diagonal.replacen('.', "+2", 1))[0], "r1c1=2 ");
    assert_reads(format!("#p={diagonal}&rules=diagonal"), &[&diagonal]);
    assert_reads(format!("#p={FOUR}&rules=standard"), &[FOUR]);
    assert_reads(format!("{FOUR} ~diagonal {SIX}"), &[&diagonal, SIX]);
    assert_reads(format!("{FOUR}\n~hard\n{SIX} ~easy"), &[FOUR, SIX]);
    assert_refuses(format!("{FOUR} ~arrow"), "\"arrow\"");
    assert_refuses(format!("#p={FOUR}&rules=arrow"), "\"arrow\"");
    assert_refuses(format!("~diagonal\n{FOUR}"), "does not follow a whole puzzle");
    let after_damage = read(format!("{FOUR}\n{}\n~diagonal", &NINE[1..]).as_bytes()).unwrap();
    assert_eq!(lines_of(&after_damage), [FOUR]);
}

#[test]
fn our_own_link_keeps_its_moves_and_is_known_when_cut_short() {
    let found = read(format!("https://example.org/#p={NINE}&moves=p004n30102").as_bytes()).unwrap();
    assert_eq!(found.distinct().next().unwrap().progress.as_ref().unwrap().moves, "p004n30102");
    assert_refuses(format!("https://example.org/#p={}", NINE.trim_end_matches('.')), "cut short");
    assert_refuses(
        format!("https://example.org/#p={}", &NINE.replace('.', "0")[..60]),
        "cut short",
    );
    assert_refuses(format!("https://example.org/#p={NINE}&length=10&moves=p004"), "cut short");
    for end in ["&len", "&length=", "~killer-3_000", "~diag"] {
        assert_refuses(format!("https://example.org/#p={NINE}{end}"), "cut short");
    }
    assert_refuses(format!("https://example.org/#p={}", &NINE[..36]), "cut short");
    assert_reads(format!("https://example.org/~user/?p=1200 {NINE}"), &[NINE]);
}

#[test]
fn rules_are_read_among_other_text_and_refused_by_name() {
    let line = format!("{FOUR}~antiknight~thermo-0001");
    for text in ["Try @.", "7,@,easy", "{\"puzzle\":\"@\"}", "**@**"] {
        assert_reads(text.replace('@', &line), &[&line]);
    }
    assert_refuses(format!("{FOUR}~sandwich-3"), "sandwich");
    assert_refuses(format!("{}~sandwich-3", drawn(FOUR)), "sandwich");
    assert_refuses(format!("{}~diagonal", &NINE[1..]), "80 cells");
}

#[test]
fn no_puzzle_is_lost_for_sharing_its_line_with_a_code() {
    let (zeros, diagonal) = (OTHER.replace('.', "0"), format!("{OTHER}~diagonal"));
    let codes = [
        (diagonal.clone(), diagonal.as_str()),
        (format!("https://example.org/#p={zeros}"), OTHER),
        (format!("https://example.org/?puzzle={zeros}"), OTHER),
        (format!("https://www.sudokuwiki.org/sudoku.htm?bd={zeros}"), OTHER),
        ("2x2:a1b4b2_1b4b2a".into(), FOUR),
    ];
    for between in [",", ", ", ";", "\t", "、", " and ", "\",\""] {
        for (code, line) in &codes {
            assert_reads([NINE, code, CLASSIC].join(between), &[NINE, line, CLASSIC]);
            let link = format!("https://example.org/#p={NINE}");
            assert_reads([&link, code.as_str()].join(between), &[NINE, line]);
            assert_reads([code, link.as_str()].join(between), &[line, NINE]);
            assert_refuses([&NINE[1..], code].join(between), "80 cells");
        }
        let row = ["1000200030004001", &format!("https://example.org/#p={NINE}"), SOLVED];
        assert_reads(row.join(between), &[NINE]);
    }
}

#[test]
fn a_puzzle_beside_a_link_may_be_in_any_form_of_one_line() {
    let link = format!("https://example.org/#p={}", OTHER.replace('.', "0"));
    let array = format!("[{}]", spaced(&NINE.replace('.', "0"), ","));
    let groups = rows(NINE, ".", "").replace('\n', " ");
    for (written, line) in
        [(array, NINE), (groups, NINE), (SIX.into(), SIX), (NINE.replace('.', "_"), NINE)]
    {
        assert_reads(format!("{written} {link}"), &[line, OTHER]);
    }
    for (written, line) in [(NINE.replace('.', "x"), NINE), (sixteen(), &sixteen())] {
        assert_reads(format!("{link},{written}"), &[OTHER, line]);
    }
}

#[test]
fn what_only_tells_of_a_link_or_a_puzzle_is_passed_over() {
    let zeros = NINE.replace('.', "0");
    let (link, label) = (format!("https://www.sudokuwiki.org/sudoku.htm?bd={zeros}"), &zeros[..65]);
    for text in [
        format!("[{label}...]({link})"),
        format!("[url={link}]{}...[/url]", &link[..60]),
        format!("{link}\nhttps://www.sudokuwiki.org/X_Wing_Strategy"),
        format!("{link} 1700000000000123"),
        format!("https://example.org/?puzzle={zeros},4{}", &zeros[1..]),
        format!("https://example.org/a,b/~joe/?{zeros}"),
        format!("https://example.org/?puzzle={zeros}#daily=2027-01-31"),
        format!("Source: https://www.websudoku.com/?level=4&set_id=1234567\n{NINE}"),
        format!("{NINE}\nPlay it online: https://sudokupad.app/abcdef123"),
        format!("{NINE} took ~Jan-2024"),
        format!("\"{}\"", rows(NINE, "0", ",").trim_end()),
    ] {
        assert_reads(text, &[NINE]);
    }
    assert_reads(
        format!("1,{NINE},https://example.org/#p={zeros}~diagonal"),
        &[&format!("{NINE}~diagonal")],
    );
    assert_reads(format!("https://example.org/#p={FOUR} 1700000000000123"), &[FOUR]);
    assert_reads(format!("\"{}\"", spaced(&FOUR.replace('.', "0"), ",")), &[FOUR]);
}

#[test]
fn a_link_keeps_its_rules_however_it_is_wrapped_or_escaped() {
    let (zeros, diagonal) = (NINE.replace('.', "0"), format!("{NINE}~diagonal"));
    for text in [
        "https://example.org/?url=https%3A%2F%2Fwww.sudokuwiki.org%2Fsudokux.aspx%3Fbd%3D@&data=05",
        "Killer?https://www.sudokuwiki.org/sudokux.aspx?bd=@",
        "https://www.sudokuwiki.org/sudokux.aspx?a=1&amp;bd=@&back=/x?y",
        "https://example.org/#p=@\\~diagonal",
    ] {
        assert_reads(text.replace('@', &zeros), &[&diagonal]);
    }
    assert_reads(format!("#p={FOUR}\\~killer-4\\_080C"), &[&format!("{FOUR}~killer-4_080C")]);
    let wrapped = "https://example.org/url?q=https://www.sudokuwiki.org/windoku.aspx?bd=";
    assert_refuses(format!("{wrapped}{zeros}"), "SudokuWiki");
    let packed = "s=A5N1HpA5TtiH8WJc8JgrM9uAH7L3M";
    let line = "005300170100000005900500000400007082000908000890200003000002009600000007071003200";
    for end in [format!("{packed}... so hard"), format!("d=3&amp;{packed}")] {
        assert_reads(format!("https://sudokuexchange.com/play/?{end}"), &[&line.replace('0', ".")]);
    }
}

#[test]
#[cfg(feature = "page")]
fn a_link_to_a_daily_puzzle_reads_as_that_puzzle() {
    use crate::core::daily::Daily;

    let daily = Daily::named("2027-01-31".parse().unwrap(), "hard").unwrap().givens().to_string();
    assert_reads("Solved in 04:10. https://example.org/#daily=2027-01-31&level=hard.", &[&daily]);
    assert_refuses("https://example.org/#daily=2027-02-31", "does not hold a puzzle");
}

#[test]
fn f_puzzles_gives_rules_and_progress() {
    let more = r#","antiknight":true,"antiking":false,"arrow":[],
        "thermometer":[{"lines":[["R1C2","R1C1"]]}],"killercage":[{"cells":["R4C1","R3C1"],"value":"4"}]"#;
    let line = format!("{FOUR}~antiknight~killer-4_080C~thermo-0100");
    assert_reads(packed(&fpuzzles(more)), &[&line]);
    assert_reads(fpuzzles(more), &[&line]);
    assert_reads(fpuzzles(r#","text":[{"cells":["R1C1"],"value":"A"}]"#), &[FOUR]);
    assert_reads(fpuzzles("").replace(",\"given\":true", ""), &[FOUR]);
    assert_refuses(&packed(&fpuzzles(""))[..90], "cut short");
    let played = fpuzzles("").replacen("{}", "{\"value\":2}", 1).replacen(
        "{}",
        "{\"centerPencilMarks\":[3,4]}",
        1,
    );
    assert_eq!(progress(&packed(&played)), ["r1c1=2 ", "r1c3=3 r1c3=4 ", ""]);
}

#[test]
fn an_f_puzzles_grid_with_every_value_holds_the_solution_and_no_progress() {
    let fill = |json: String, value| json.replacen("{}", &format!("{{\"value\":{value}}}"), 1);
    let solved = "2433123341".chars().fold(fpuzzles(""), fill);
    assert_reads(&solved, &[FOUR]);
    assert_eq!(progress(&solved), ["", "", ""]);
}

#[test]
fn a_forum_killer_has_its_diagonals_or_is_refused_if_damaged() {
    let (code, arrows) = (sample("killer-code-and-answer.txt"), sample("killer-arrows.txt"));
    let line = parse(&arrows).unwrap().next().unwrap().to_string();
    assert_reads(code.replace("3x3::", "3x3:d:"), &[&line.replace('~', "~diagonal~")]);
    assert_reads(format!("> Try this: {arrows}"), &[&line]);
    for damaged in [
        code.replacen("1792:", "", 1),
        arrows.replacen('<', "", 1),
        arrows.replacen("7E", "><", 1),
        arrows.replacen('7', "^", 1),
    ] {
        assert_refuses(damaged, "killer's code is damaged");
    }
}

#[test]
fn ipuz_rules_are_read_or_refused_by_name() {
    assert_reads(format!("ipuz({})", ipuz("", "")), &[FOUR]);
    let cages = r#","cages":[{"cells":[[1,1],[2,1]],"value":3},{"rect":[4,1,4,2],"value":5}]"#;
    assert_reads(ipuz("/killersudoku", cages), &[&format!("{FOUR}~killer-3_0001-5_0307")]);
    let zones = [1, 2, 3, 4].map(|row| format!("{{\"rect\":[1,{row},4,{row}]}}")).join(",");
    let jigsaw = ipuz("/jigsawsudoku", &format!(",\"zones\":[{zones}]"));
    assert_reads(jigsaw, &[&format!("{FOUR}~jigsaw-1111222233334444")]);
    for style in [r#"{"lessthan":"R"}"#, r#""less""#] {
        let styled = ipuz("", r#","styles":{"less":{"lessthan":"R"}}"#);
        assert_refuses(styled.replace(":4}", &format!(":4,\"style\":{style}}}")), "\"lessthan\"");
    }
    assert_refuses(ipuz("/hypersudoku", ""), "\"hypersudoku\"");
    assert_refuses(ipuz("", r#","zones":[{"rect":[2,2,3,3]}]"#), "\"zones\"");
    assert_refuses(ipuz("/diagonalsudoku", ","), "ipuz file is damaged");
}

#[test]
fn a_bad_link_after_a_good_one_is_never_dropped() {
    let good = format!("https://example.org/play?s={NINE}");
    for (bad, words) in [
        (
            "https://sudokuexchange.com/play/?s=A28lJQPpGSHjExChCL",
            "Sudoku Exchange link is damaged",
        ),
        ("https://www.sudokuwiki.org/sudoku.htm?bd=S9B5y2e468e", "SudokuWiki link is damaged"),
        (&format!("https://www.sudokuwiki.org/jigsaw.aspx?shape=3&bd={OTHER}"), "Sudoku X links"),
        ("https://sudoku.coach/en/play/SCv7_32_f2e4r2hr1a030504", "sudoku.coach"),
        ("https://sudokupad.app/abc123xyz", "long link"),
        ("Try sudokupad.app/abc123xyz next", "long link"),
        ("https://f-puzzles.com/?id=y5abcde", "long link"),
        ("https://sudoku.coach/en/s/4aBc", "does not hold a puzzle"),
        ("https://example.org/play?id=31", "does not hold a puzzle"),
    ] {
        assert_refuses(format!("{good}\n{bad}"), words);
    }
    assert_refuses(format!("https://sudokupad.app/abc123xyz\n{good}"), "long link");
    assert_reads(format!("{good}\nhttps://example.com/forum?topic=31"), &[NINE]);
    assert_refuses("123456789".repeat(81), "Sukaku");
}
