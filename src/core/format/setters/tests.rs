use std::cell::Cell;

use jzon::JsonValue;
use proptest::prelude::*;

use super::{packing, to_fpuzzles};
use crate::core::format::{Imported, parse, read};
use crate::core::presentation::{Drawing, Paint, Pen, Point, Presentation};
use crate::core::rules::kinds;
use crate::core::rules::tests::samples::{any_mix, solved_with, with_blanks};
use crate::core::testing::{seeded, setters_set};
use crate::core::{Grid, Layout, Puzzle, Random, Size};

/// It has one solution without any extra rule.
const GIVENS: &str = ".1..4..21..4..2.";
const SOLUTION: &str = "2143431212343421";
/// The same, as a line hides it.
const ANSWER: &str = "bbffhhgiikmooqpp";
const BLANK: &str = "................";

fn fpuzzles(givens: &str, more: &str) -> String {
    let json = to_fpuzzles(&givens.parse().unwrap(), &Presentation::default()).dump();
    format!("{}{more}}}", &json[..json.len() - 1])
}

fn solved(givens: &str, more: &str) -> String {
    fpuzzles(givens, &format!(r#"{more},"solution":"{SOLUTION}""#))
}

/// A Sudoku Maker link with the usual boxes, and any of the solution that is wanted.
fn maker(is_solved: bool, constraints: &str) -> String {
    let cell = |(given, value)| match (given, is_solved) {
        ('.', false) => "{}".into(),
        _ => format!(r#"{{"value":{value},"given":{}}}"#, given != '.'),
    };
    let cells: Vec<String> = GIVENS.chars().zip(SOLUTION.chars()).map(cell).collect();
    let boxes = r#"{"type":0},{"type":1,"regions":[0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3]}"#;
    let cells = cells.join(",");
    format!(r#"{{"puzzle":{{"size":4,"cells":[{cells}],"constraints":[{boxes},{constraints}]}}}}"#)
}

fn link(start: &str, json: &str) -> String {
    format!("https://{start}{}", lz_str::compress_to_encoded_uri_component(json))
}

#[track_caller]
fn opened(text: &str) -> (String, Presentation) {
    let found = read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text:.999}"));
    let Imported { line, presentation, .. } = found.distinct().next().unwrap().clone();
    (line, *presentation.unwrap_or_default())
}

#[track_caller]
fn assert_rules(text: &str, rules: &str) {
    assert_eq!(opened(text).0[16..].replace(ANSWER, "*"), rules, "{text}");
}

#[track_caller]
fn assert_refuses(text: &str, words: &str) {
    let found = parse(text).map(Iterator::collect::<Vec<_>>).map_err(|error| error.to_string());
    assert!(found.as_ref().is_err_and(|error| error.contains(words)), "{found:?}\n{text:.999}");
}

/// Whether its jigsaw is the usual boxes, which f-puzzles cannot tell from no jigsaw.
fn has_usual_zones(grid: &Grid) -> bool {
    let usual = Layout::of(grid.size());
    let is_a_box = |zone| usual.houses().iter().any(|it| it.kind.is_box() && it.cells == zone);
    let zones = grid.layout().rules().zones().unwrap_or_default();
    zones.len() == grid.size().side() && zones.into_iter().all(is_a_box)
}

fn assert_round_trips(solution: &Grid, random: &mut Random) {
    let (size, rules) = (solution.size(), solution.layout().rules().clone());
    let answer = solution.values().iter().flatten().copied().collect();
    let givens = with_blanks(solution, 1 + random.below(size.cell_count() - 1), random);
    let as_drawn = givens.under(Layout::new(size, rules.with_answer(answer)));
    for grid in [givens, as_drawn].iter().filter(|grid| !has_usual_zones(grid)) {
        let json = to_fpuzzles(grid, &Presentation::default()).dump();
        assert_eq!(opened(&json), (grid.to_string(), Presentation::default()), "{json}");
    }
}

#[test]
fn every_kind_is_written_and_read_back() {
    let mut random = Random::from_seed(1);
    for kind in kinds::ALL {
        assert_round_trips(&solved_with(&[kind], Size::Six, &mut random), &mut random);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_mix_is_written_and_read_back(seed: u32, size in 0..2usize) {
        let mut random = Random::from_seed(seed);
        assert_round_trips(&any_mix(Size::ALL[size], &mut random), &mut random);
    }

    #[test]
    fn unpacking_undoes_the_library(text in "[ab{\"é数😀]{1,300}") {
        let units = Some(Vec::from_iter(text.encode_utf16()));
        for packed in [lz_str::compress_to_base64(&text), lz_str::compress_to_encoded_uri_component(&text)] {
            prop_assert_eq!(packing::unpack(&packed, &Cell::new(1 << 21)), Ok(units.clone()));
        }
    }

    #[test]
    fn no_wrong_value_in_a_document_panics(seed: u32) {
        let mut random = Random::from_seed(seed);
        let grid = any_mix(Size::Four, &mut random);
        let more = format!(r#","solution":"{}""#, grid.cells_text());
        let own = fpuzzles(&with_blanks(&grid, 12, &mut random).to_string(), &more);
        for document in [own, maker(true, MAKER_MIX), PAD.into()] {
            let mut json = jzon::parse(&document).unwrap();
            for _ in 0..12 {
                spoil(&mut json, &mut random);
                if let Ok(found) = read(json.dump().as_bytes()) {
                    for puzzle in found.distinct() {
                        let presentation = *puzzle.presentation.clone().unwrap_or_default();
                        to_fpuzzles(&puzzle.line.parse().unwrap(), &presentation);
                    }
                } else {
                    json = jzon::parse(&document).unwrap();
                }
            }
        }
    }
}

/// Puts something else in the place of one value, most likely a deep one.
fn spoil(json: &mut JsonValue, random: &mut Random) {
    let others =
        ["null", "[]", "{}", "0", "-1", "3", "65535", "1e30", "\"R0C0\"", "\"R1C1\"", "\"é\""];
    let index = random.below(json.len().max(1));
    let inner = match &mut *json {
        JsonValue::Array(members) => members.get_mut(index),
        JsonValue::Object(entries) => entries.iter_mut().nth(index).map(|(_, value)| value),
        _ => None,
    };
    match inner.filter(|_| random.below(8) > 0) {
        Some(inner) => spoil(inner, random),
        None => *json = jzon::parse(others[random.below(others.len())]).unwrap(),
    }
}

#[test]
fn clues_that_other_programs_lack_go_with_drawings() {
    let grid = format!("{BLANK}~renban-0001~thermo-0405").parse().unwrap();
    let json = to_fpuzzles(&grid, &Presentation::default());
    assert_eq!(json["line"].len(), 1);
    assert_eq!(json["line"][0]["lines"].dump(), r#"[["R1C1","R1C2"]]"#);
    assert_eq!(json["line"][0]["fromConstraint"], "renban");
}

#[test]
fn f_puzzles_clues_come_in_one_form() {
    let cage = |cells, value| format!(r#"{{"cells":[{cells}],"value":{value}}}"#);
    let (top, left) = (r#""R1C2","R1C1""#, r#""R1C1","R2C1""#);
    for (key, entries, rules) in [
        ("killercage", cage(top, "\"3\""), "~killer-3_0001"),
        ("killercage", cage(top, "0"), "~cage-0001"),
        ("killercage", cage(top, "\"\""), "~cage-0001"),
        ("killercage", [cage(top, "3"), cage(left, "6")].join(","), "~cage-3_0001-6_0004"),
        ("killercage", [cage(top, "3"), cage(left, "null")].join(","), "~cage-0004~killer-3_0001"),
        ("ratio", cage(top, "\"\""), "~ratio-2_0001"),
        ("xv", cage(top, "\"\""), ""),
        (
            "sandwichsum",
            r#"{"cell":"R5C1","value":"0"},{"cell":"R0C2"}"#.into(),
            "~sandwich-0_0C080400",
        ),
        (
            "littlekillersum",
            r#"{"cell":"R0C3","direction":"DL","value":5}"#.into(),
            "~littlekiller-5_0104",
        ),
        (
            "renban",
            r#"{"lines":[["R1C1","R1C2","R2C2","R1C1"],["R4C4"]]}"#.into(),
            "~renban-00010500",
        ),
    ] {
        assert_rules(&fpuzzles(GIVENS, &format!(r#","{key}":[{entries}]"#)), rules);
    }
    let region =
        |value| fpuzzles(GIVENS, "").replacen("{}", &format!(r#"{{"region":{value}}}"#), 1);
    assert_rules(&region("0"), "");
    assert_rules(&region("null"), "~zones-0122112233443344");
}

#[test]
fn a_bad_clue_is_named() {
    let thermometer = |cells: &str| format!(r#","thermometer":[{{"lines":[[{cells}]]}}]"#);
    let many = vec![r#"{"cell":"R1C1"}"#; 10_000].join(",");
    for (more, words) in [
        (thermometer(r#""R1C1","R1C5""#), "\"Thermo\" names a cell that is not on the board"),
        (thermometer(r#""R1C1","R1C2","R1C1""#), "row 1, column 1"),
        (thermometer(""), "thermometer"),
        (r#","xsum":[{"cell":"R0C1","value":1e30}]"#.into(), "has a value"),
        (r#","killercage":[{"cells":["R1C1"],"value":9}]"#.into(), "9"),
        (format!(r#","odd":[{many}]"#), "8"),
        (r#","clockline":[{"lines":[["R1C1","R1C2"]]}]"#.into(), "lacks: \"clockline\""),
        (r#","negative":["sums"]"#.into(), "\"negative sums\""),
    ] {
        assert_refuses(&fpuzzles(GIVENS, &more), words);
    }
}

#[test]
fn a_puzzle_opens_as_drawn_only_if_we_may_not_know_all_of_it() {
    let text = r#","text":[{"cells":["R1C1","R1C2"],"value":">"}]"#;
    let repeat = r#","line":[{"lines":[["R1C1","R1C2"]],"fromConstraint":"Renban"}]"#;
    assert_rules(&solved(GIVENS, repeat), "");
    assert_rules(&solved(GIVENS, text), "~answer-*");
    assert_rules(&solved(BLANK, ""), "~answer-*");
    assert_rules(&fpuzzles(GIVENS, text), "");
    assert_refuses(&fpuzzles(BLANK, text), "lines or shapes");
    assert_refuses(&fpuzzles(BLANK, r#","ruleset":"Primes are lonely.""#), "only in words");

    let (line, shown) = opened(&solved(GIVENS, r#","clock":[{"lines":[["R1C1","R1C2"]]}]"#));
    assert_eq!((line.contains("~answer"), shown.drawings.len()), (true, 1));
}

#[test]
fn a_kind_that_the_solution_breaks_is_only_drawn() {
    let more = r#","diagonal+":true,"diagonal-":true,"odd":[{"cell":"R1C2"}],
        "killercage":[{"cells":["R1C1"],"value":2},{"cells":["R1C3"],"value":1}]"#;
    assert_rules(&solved(GIVENS, more), "~odd-01~answer-*");
    let is_a_cage = |drawing: &&Drawing| matches!(drawing, Drawing::Cage { .. });
    let drawings = opened(&solved(GIVENS, more)).1.drawings;
    assert_eq!((drawings.iter().filter(is_a_cage).count(), drawings.len()), (2, 4));
    let latin = fpuzzles(BLANK, r#","solution":"1234234134124123""#);
    assert_rules(&latin, "~zones-0000000000000000~answer-acegfhjhkmkmpnpr");
}

#[test]
fn words_stay_as_written_and_bounded() {
    let more = format!(
        r#","title":"<b>数独</b> “#1”","author":"{}","fogofwar":["R1C1"],
        "cage":[{{"value":"rules: A\nB"}}]"#,
        "é".repeat(500)
    );
    let shown = opened(&fpuzzles(GIVENS, &more)).1;
    assert_eq!((&shown.title[..], &shown.rules[..]), ("<b>数独</b> “#1”", "A\nB"));
    assert_eq!((shown.author.chars().count(), shown.had_fog), (200, true));
    assert_eq!(Presentation::unpacked(&shown.packed(), Size::Four), Some(shown));
}

const MAKER_MIX: &str = r##"{"type":13,"disabled":true},{"type":101,"cells":[1]},
    {"type":200,"clues":[{"value":1,"edge":1}]},{"type":201,"clues":[{"value":2,"edge":4}]},
    {"type":300,"slow":true,"thermometers":[[1,0]]},{"type":302,"groups":[[0,7]]},
    {"type":303,"clues":[{"corner":6,"digits":[4,1]}]},{"type":305,"cells":[0,5]},
    {"type":401,"lines":[[1,2]],"minDifference":3},{"type":406,"lines":[[0,1]],"groups":[2,12,16]},
    {"type":408,"bulbsWithArrows":[{"bulbCells":[5],"arrows":[[5,6,7]]}]},
    {"type":500,"clues":[{"value":5,"outerCell":3,"diagonal":1}]},
    {"type":503,"clues":[{"value":2,"outerCell":6}]},{"type":405,"lines":[]},{"type":4000}"##;

#[test]
fn sudoku_maker_numbers_its_rules_and_cells() {
    let rules = "~arrow-1_050607~clone-0007~difference-1_0001~entropic-0001~extraregion-0005\
        ~littlekiller-5_0104~odd-01~quadruple-1_4_00010405~ratio-2_0004~skyscraper-2_00010203\
        ~slowthermo-0100~whispers-3_0102";
    for is_solved in [false, true] {
        assert_rules(&link("sudokumaker.app/?puzzle=", &maker(is_solved, MAKER_MIX)), rules);
    }
    assert!(opened(&maker(true, MAKER_MIX)).1.had_fog);
}

#[test]
fn what_we_lack_of_sudoku_maker_opens_as_drawn_or_is_named() {
    for (constraint, words) in [
        (r#"{"type":16}"#, "global entropy"),
        (r#"{"type":200,"clues":[],"negative":[4]}"#, "neighbours"),
        (r#"{"type":202,"clues":[],"negative":[10]}"#, "neighbours"),
        (r#"{"type":304,"cages":[{"cells":[0],"value":"12"}]}"#, "look-and-say"),
        (r#"{"type":404,"lines":[[1,2,6,5]],"singleRegionTotals":true}"#, "region sum"),
        (r#"{"type":405,"lines":[[0,1]]}"#, "sequence"),
        (r#"{"type":406,"lines":[[0,1]],"groups":[10,20]}"#, "parity"),
        (r#"{"type":504,"clues":[{"outerCell":1,"value":4}]}"#, "numbered rooms"),
        (r#"{"type":1000,"definition":{"backend":{"code":"alert(1)"}}}"#, "never run"),
        (r#"{"type":777,"name":"Snake"}"#, "\"Snake\""),
    ] {
        assert_rules(&maker(true, constraint), "~answer-*");
        assert_refuses(&maker(false, constraint), words);
    }
    let with = |spec: &str| maker(true, "{\"type\":0}").replace("\"size\":4", spec);
    assert_refuses(&with("\"minDigit\":0,\"maxDigit\":3"), "digits");
    assert_refuses(&with("\"width\":8"), "not square");
    assert_rules(&with("\"type\":\"custom\""), "~answer-*");
}

#[test]
fn a_negative_of_sudoku_maker_is_ours_if_it_bans_the_same() {
    let dots =
        r#"{"type":200,"negative":[1]},{"type":201,"negative":[2]},{"type":202,"negative":[5,10]}"#;
    assert_rules(&maker(false, dots), "~allratios~allxv~nonconsecutive");
}

const PAD: &str = r##"{"cells":[[{},{"value":1},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],
    "regions":[],"cages":[{"cells":[[0,0],[0,1]],"value":"3"},{"value":"title: It's"},
    {"value":"solution: 2143431212343421"}],
    "lines":[{"wayPoints":[[0.5,0.5],[1.5,2]],"color":"#102030","thickness":16}],
    "overlays":[{"center":[1,1],"width":0.5,"height":0.5,"rounded":true,"backgroundColor":"#FFFFFF"}]}"##;

#[test]
fn sudokupad_reads_alike_with_long_keys_and_short() {
    let short = "{ce:[[,{v:1},,],[,,,],[,,,],[,,,]],ca:[{ce:[[0,0],[0,1]],v:3},{v:'title: It\\'s'},\
        {v:'solution: 2143431212343421'}],l:[{wp:[[0.5,0.5],[1.5,2]],c:102030,th:16}],\
        o:[{ct:[1,1],w:0.5,h:0.5,r:t,c2:#F}]}";
    let (line, shown) = opened(&link("sudokupad.app/scl", PAD));
    assert_eq!(line, format!(".1..............~killer-3_0001~answer-{ANSWER}"));
    let points = vec![Point { x: 50, y: 50 }, Point { x: 200, y: 150 }];
    let pen = Pen { paint: Paint([0x10, 0x20, 0x30, 0xFF]), width: 25 };
    assert_eq!((&shown.title[..], &shown.drawings[0]), ("It's", &super::sketch::line(points, pen)));
    assert_eq!(
        opened(&link("app.crackingthecryptic.com/sudoku/?puzzleid=ctc", short)),
        (line, shown)
    );
}

#[test]
fn a_classic_of_sudokupad_has_its_rules_and_names() {
    let givens = format!("1{}", ".".repeat(80));
    let (line, shown) = opened("https://sudokupad.app/scfpooooooooooooK*xwtA%20**%20t%C3%A9*aMe");
    let windows =
        "~extraregion-0A0B0C1314151C1D1E-0E0F10171819202122-2E2F30373839404142-3233343B3C3D444546";
    assert_eq!(line, format!("{givens}~diagonal{windows}"));
    assert_eq!((&shown.title[..], &shown.author[..]), ("A * té", "Me"));
}

#[test]
fn a_long_link_opens_and_a_bomb_does_not() {
    let mut random = Random::from_seed(1);
    let noise: String = (0..100_000).map(|_| char::from(b'a' + random.below(26) as u8)).collect();
    let packed = |padding: &str| {
        link("f-puzzles.com/?load=", &fpuzzles(GIVENS, &format!(r#","solution":"{padding}""#)))
    };
    assert!(packed(&noise).len() > 80_000);
    assert_rules(&packed(&noise), "");
    let bomb = packed(&"a".repeat(1 << 20));
    assert_refuses(&bomb, "limit of 1 MB");
    let found = read(format!("{GIVENS}\n{}", format!("{bomb}\n").repeat(20)).as_bytes()).unwrap();
    assert!(found.skipped[19].cause.to_string().contains("fewer links"));
    assert_refuses("https://sudokupad.app/abc123xyz", "long link");
}

#[test]
#[ignore = "needs the folder SUDOKU_SHARED"]
fn every_setter_s_puzzle_has_the_setter_s_solution_and_no_other() {
    for (name, givens, solution) in ["setters", "links", "maker"].into_iter().flat_map(setters_set)
    {
        let json = to_fpuzzles(&givens, &Presentation::default()).dump();
        assert_eq!(opened(&json).0, givens.to_string(), "{name}");
        let puzzle = Puzzle::new(givens).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(puzzle.solution().cells_text(), solution, "{name}");
    }
}

#[test]
#[ignore = "needs the folder SUDOKU_SHARED"]
fn every_setter_s_puzzle_opens_with_only_its_givens() {
    let folder = std::env::var("SUDOKU_SHARED").unwrap();
    for set in ["setters", "links", "maker"] {
        for row in
            std::fs::read_to_string(format!("{folder}/variants/{set}.jsonl")).unwrap().lines()
        {
            let row = jzon::parse(row).unwrap();
            let source = row[if set == "setters" { "fpuzzles" } else { "link" }].to_string();
            let found =
                read(source.as_bytes()).unwrap_or_else(|it| panic!("{}: {it}", row["name"]));
            let puzzle = found.distinct().next().unwrap();
            let givens =
                row["givens"].as_str().map_or_else(|| marked_as_given(&source), String::from);
            assert_eq!(
                (puzzle.cells(), &puzzle.progress),
                (givens.as_bytes(), &None),
                "{}",
                row["name"]
            );
        }
    }
}

/// The givens of an f-puzzles link or its JSON, read without our readers.
fn marked_as_given(source: &str) -> String {
    let unpacked =
        |(_, packed)| String::from_utf16_lossy(&lz_str::decompress_from_base64(packed).unwrap());
    let json = jzon::parse(&source.split_once("load=").map_or(source.into(), unpacked)).unwrap();
    let symbol = |cell: &JsonValue| match cell["value"].as_u32().filter(|_| cell["given"] == true) {
        Some(value) => char::from_digit(value, 17).unwrap().to_ascii_uppercase(),
        None => '.',
    };
    json["grid"].members().flat_map(JsonValue::members).map(symbol).collect()
}
