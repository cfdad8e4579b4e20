//! A player's entries and notes, told apart from the puzzle that they come with.

use super::*;
use crate::core::Candidate;
use crate::core::format::collection::Progress;

/// The entries, notes and removals of a text's one puzzle, each as in `r1c2=3`.
#[track_caller]
pub(super) fn progress(text: &str) -> [String; 3] {
    let found = read(text.as_bytes()).unwrap();
    assert_eq!((found.puzzles.len(), &found.skipped), (1, &vec![]));
    let puzzle = found.puzzles[0].clone().unwrap();
    let side = puzzle.cells().len().isqrt();
    let Progress { entries, notes, removals, .. } = *puzzle.progress.unwrap_or_default();
    [entries, notes, removals].map(|mut all| {
        all.sort();
        let name = |Candidate { cell, digit }: Candidate| {
            format!("r{}c{}={digit} ", cell.index() / side + 1, cell.index() % side + 1)
        };
        all.into_iter().map(name).collect()
    })
}

#[test]
fn entries_notes_and_removals_come_along() {
    for (name, starts) in [
        ("placed-line.txt", ["r1c3=6 r1c8=4 r2c3=9 ", "", "r1c1=3 r1c2=3 r1c4=1 r1c5=1 r1c9=1 "]),
        ("placed-grid.txt", ["r1c2=9 r2c6=3 r3c1=2 ", "", ""]),
        ("simple-progress.ss", ["r1c4=4 r3c2=2 r4c3=9 r6c7=6 ", "", "r1c7=3 r2c4=7 r2c6=2 "]),
        ("progress.sdx", ["r2c7=5 r6c5=3 r8c4=6 ", "r1c1=2 r1c1=7 r1c1=9 r1c3=4 ", ""]),
        ("candidates-givens.txt", ["r1c5=7 r2c5=6 ", "r1c1=2 r1c1=8 r1c1=9 r1c2=2 ", ""]),
        ("candidates-marked.txt", ["", "r1c1=6 r1c1=8 r1c1=9 r1c2=1 ", ""]),
        ("line-and-candidates.txt", ["", "r1c1=1 r1c1=5 r1c1=8 r1c1=9 ", ""]),
        ("three-grids.txt", ["r1c4=4 r1c5=3 r3c2=2 r4c1=6 r4c3=9 ", "r1c2=3 r1c2=8 ", ""]),
        ("saved.ipuz", ["r1c1=8 r1c8=6 r3c4=2 ", "", ""]),
        ("link-wiki-s9b.txt", ["r3c1=1 ", "r1c1=3 r1c1=7 r1c1=8 r1c2=3 r1c2=7 ", ""]),
    ] {
        for (all, start) in progress(&sample(name)).iter().zip(starts) {
            assert!(all.starts_with(start) && all.is_empty() == start.is_empty(), "{name}: {all}");
        }
    }
}

#[test]
fn open_sudoku_notes_are_a_list_or_a_mask_by_version() {
    for (version, cells, empty) in [
        (1, "5|-|0|3|-|1|0|2,4,|1|", "0|-|1|"),
        (2, "5|0|0|3|0|1|0|10|1|", "0|0|1|"),
        (4, "5|0|0|0|3|0|0|1|0|2|8|1|", "0|0|0|1|"),
    ] {
        let game = format!("<game data=\"version: {version}&#10;{cells}{}\"/>", empty.repeat(78));
        assert_eq!(progress(&game), ["r1c2=3 ", "r1c3=2 r1c3=4 ", ""]);
        assert_refuses(game.replacen(empty, "", 1), "OpenSudoku file is damaged");
    }
}

#[test]
fn a_later_state_is_progress_on_either_side_of_its_puzzle() {
    let text = sample("line-and-candidates.txt").replacen("| 1589 ", "| 5    ", 1);
    let (line, candidates) = text.split_once('\n').unwrap();
    assert_eq!(progress(&text)[0], "r1c1=5 ");
    assert_eq!(progress(&format!("{candidates}\n{line}")), progress(&text));
    let state = rows(&NINE.replacen('.', "4", 1), ".", "");
    assert_eq!(
        progress(&format!("[Puzzle]\n{}[State]\n{state}", rows(NINE, ".", "")))[0],
        "r1c1=4 "
    );
}

#[test]
fn a_puzzle_with_one_more_given_is_another_puzzle() {
    let easier = NINE.replacen('.', "4", 1);
    assert_reads(format!("{NINE}\n{easier}\n{OTHER}\n{NINE}"), &[NINE, &easier, OTHER]);
}

#[test]
fn several_solutions_are_left_out_on_either_side_of_their_puzzle() {
    let (open, solutions) = ("..343412..434321", "1234341221434321\n2134341212434321");
    assert_reads(format!("{FOUR}\n{solutions}\n{open}"), &[FOUR, open]);
    assert_reads(format!("{open}\n{solutions}\n{FOUR}"), &[open, FOUR]);
}

#[test]
fn a_plus_is_an_entry_or_a_border_but_never_makes_a_given() {
    let entered = rows(NINE, ".", "").replacen('.', "+4", 1);
    assert_eq!(progress(&entered)[0], "r1c1=4 ");
    let bordered = map_rows(NINE, |_, row| format!("{}+{}+{}", &row[..3], &row[3..6], &row[6..]));
    assert_reads(bordered, &[NINE]);
    assert_reads(drawn(NINE).replace('|', "+"), &[NINE]);
    let labelled = map_rows(NINE, |number, row| format!("r{number}: {}", spaced(row, " ")));
    assert_eq!(progress(&labelled.replacen('.', "+4", 1))[0], "r1c1=4 ");
    let bordered = |_, row: &str| format!("{}+{}+{}", &row[..3], &row[3..6], &row[6..]);
    assert_reads(
        map_rows(SOLVED, bordered).replacen("+1", "+0", 1),
        &[&SOLVED.replacen('1', ".", 1)],
    );
    assert_reads(map_rows(&CLASSIC.replace('.', "0"), bordered), &[CLASSIC]);
}

#[test]
fn entries_are_entries_in_every_form_and_with_every_blank() {
    let line = CLASSIC.replacen("..", "AB", 1);
    let mut forms = vec![
        line.clone(),
        format!("http://localhost/?q={line}"),
        drawn(CLASSIC).replacen(". | .", "A | B", 1),
    ];
    for between in ["", " ", ",", "\t", "|", " | "] {
        forms.extend([rows(&line, ".", between), spaced(&line, between)]);
    }
    for blank in [".", "0", "-", "_", "x", "*"] {
        let write = |form: &str| form.replace('A', "+4").replace('B', "+6").replace('.', blank);
        let sentence = format!("Stuck: {}. Help", write(&line));
        for text in forms.iter().map(|form| write(form)).chain([sentence]) {
            assert_reads(&text, &[CLASSIC]);
            assert_eq!(progress(&text)[0], "r1c3=4 r1c4=6 ", "{text}");
        }
    }
    assert_eq!(progress(&rows(CLASSIC, "", ",").replacen(",,", ",+4,", 1))[0], "r1c3=4 ");
    assert!(parse(drawn(CLASSIC).replace('|', "+").replacen('.', "+4", 1)).is_err());
}

#[test]
fn a_grid_with_blanks_is_not_one_of_candidates() {
    for blank in [".", "0"] {
        let grid = rows(CLASSIC, blank, " ");
        assert_reads(grid.replacen('5', "<5>", 1), &[CLASSIC]);
        assert_reads(grid.replace('7', "<7>"), &[CLASSIC]);
        assert_refuses(grid.replacen('5', "*5*", 1), "row 1, column 1 holds other text");
        assert_refuses(grid.replacen('5', "**5**", 1), "row 1, column 1 holds other text");
        let slips = grid.replacen('5', "52", 1).replacen('9', "92", 2);
        assert_refuses(slips, "row 1, column 1 holds \"52\"");
    }
    let mark = |cell: char| if cell.is_ascii_digit() { format!("<{cell}>") } else { cell.into() };
    let marked: String = rows(CLASSIC, ".", " ").chars().map(mark).collect();
    assert_eq!(progress(&marked.replacen('.', "*4*", 1))[0], "r1c3=4 ");
}

#[test]
fn candidates_may_have_commas_and_remarks() {
    let boxed = drawn(CLASSIC).replace('.', "124");
    let mut texts = [",", ", ", ";"].map(|between| rows(CLASSIC, "124", between)).to_vec();
    texts.push(rows(CLASSIC, "\"1,2,4\"", ","));
    texts.extend([rows(CLASSIC, "1,2,4", " "), boxed.replace("124", "1,2,4")]);
    for remark in [" <- r4c2 | here", " r4c2 | here", " stuck at 5"] {
        texts.push(boxed.replacen("|\n", &format!("|{remark}\n"), 1));
        texts.push(rows(CLASSIC, "124", " ").replacen('\n', &format!("{remark}\n"), 1));
    }
    for text in texts.into_iter().chain([boxed.replacen('5', "<5>", 1)]) {
        assert_reads(&text, &[CLASSIC]);
        assert!(progress(&text)[1].starts_with("r1c3=1 r1c3=2 r1c3=4 r1c4=1 "), "{text}");
    }
}

#[test]
fn a_solo_save_has_the_moves_that_were_not_undone() {
    let moves = ["R5,0,8", "R1,0,3", "R5,0,0", "P3,0,4", "P3,0,9", "P3,0,4", "R4,0,1"];
    let moves = moves.map(|step| format!("MOVE    :6:{step}\n")).concat();
    let save = sample("solo-save.sgtp").replace("STATEPOS:1:1", "STATEPOS:1:7") + &moves;
    assert_eq!(progress(&save), ["r1c2=3 ", "r1c4=9 ", ""]);
    assert_refuses(save.replace(":Solo", ":Keen"), "Solo");
}
