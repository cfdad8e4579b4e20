//! Grids that tell of one another, and the numbers of the puzzles in a collection.

use super::*;

const ZONES: &str = "1112132233423444";

fn numbered(text: &str) -> Vec<Option<String>> {
    let puzzles = read(text.as_bytes()).unwrap().puzzles;
    puzzles.into_iter().map(|puzzle| Some(puzzle?.line)).collect()
}

#[test]
fn a_map_in_any_form_and_on_either_side_makes_a_jigsaw() {
    let (givens, other) = ("1......2.3......", "2......3.4......");
    let [jigsaw, second] = [givens, other].map(|givens| format!("{givens}~jigsaw-{ZONES}"));
    for labels in [b"1234", b"0123", b"ABCD", b"dcba"] {
        let map: String = ZONES.bytes().map(|it| labels[usize::from(it - b'1')] as char).collect();
        for between in ["", " ", ","] {
            let write = |line: &str| rows(line, ".", between);
            for parting in ["", "\n", "Zones\n"] {
                let texts = [givens, &map, other, &map].map(write);
                assert_reads(texts.join(parting), &[&jigsaw, &second]);
                assert_reads([&map, givens].map(write).join(parting), &[&jigsaw]);
            }
        }
        assert_reads(format!("{givens}\n{map}"), &[&jigsaw]);
    }
    let line = parse(sample("jigsaw-map-after.txt")).unwrap().next().unwrap().to_string();
    let (givens, map) = line.split_once("~jigsaw-").unwrap();
    let letters: String = map.bytes().map(|zone| char::from(zone - b'1' + b'A')).collect();
    for map in [map, &letters] {
        assert_reads(format!("{givens} {map}"), &[&line]);
        assert_reads(format!("{}{}", drawn(givens), rows(map, ".", "")), &[&line]);
    }
}

#[test]
fn a_solution_is_never_taken_for_a_puzzle_that_was_not_read() {
    let unknown = "QmFzZTY0IGlzIG5vIGZvcm1hdCBvZiBvdXJzIGF0IGFsbCwgc2FkbHk";
    for text in [
        format!("{unknown}\n{SOLVED}"),
        format!("{}\n{unknown}", drawn(SOLVED)),
        format!("{unknown},{SOLVED}"),
        format!("{{\"board\":\"{unknown}\",\"answer\":\"{SOLVED}\"}}"),
        format!("{OTHER}\n{unknown}\n{SOLVED}"),
    ] {
        assert_refuses(text, "its puzzle could not be read");
    }
    for unread in [NINE.replace('.', "?"), "https://sudokupad.app/abc123".into()] {
        assert!(read(format!("{unread}\n{SOLVED}").as_bytes()).is_err(), "{unread}");
    }
    assert_reads(format!("Solution to no. 12\n{}", drawn(SOLVED)), &[SOLVED]);
}

#[test]
fn a_border_as_long_as_a_puzzle_does_not_part_a_grid_from_its_candidates() {
    let found = read(sample("candidates-36-wide.txt").as_bytes()).unwrap();
    assert!(matches!(&found.puzzles[..], [Some(puzzle)] if puzzle.progress.is_some()));
}

#[test]
fn puzzles_keep_their_numbers_after_a_repeat_or_damage() {
    let expected = [Some(NINE), Some(NINE), None, Some(OTHER), Some(NINE)];
    let forms: [fn(&str) -> String; 3] =
        [|line| format!("{line},{SOLVED}\n"), drawn, |line| rows(line, "0", "") + "\n"];
    for write in forms {
        let texts = expected.map(|line| match line {
            Some(OTHER) => format!("{OTHER}\n"),
            Some(line) => write(line),
            None => write(NINE).replacen('7', "?", 1),
        });
        assert_eq!(numbered(&texts.concat()), expected.map(|line| line.map(String::from)));
    }
    let twice_each = format!("{NINE}\n{}{OTHER}\n{}", drawn(NINE), drawn(OTHER));
    assert_eq!(numbered(&twice_each), [NINE, OTHER].map(|line| Some(line.into())));
    assert_eq!(numbered(&format!("{NINE}\n> {NINE}")).len(), 1);
}
