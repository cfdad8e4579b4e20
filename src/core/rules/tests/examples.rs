use crate::core::testing::{cell, digit};
use crate::core::{Grid, Position, Refusal, count_solutions, solve};

const EMPTY: &str = "................";

fn grid(line: &str) -> Grid {
    line.parse().unwrap()
}

fn fault(rules: &str) -> String {
    format!("{EMPTY}~{rules}").parse::<Grid>().unwrap_err().to_string()
}

/// What a digit in a cell is told, and the cells that are then marked.
fn refusal(line: &str, index: usize, value: u8) -> Option<(String, Vec<usize>)> {
    let grid = grid(line);
    let refusal = grid.check_placement(cell(index), digit(value)).err()?;
    assert!(!grid.allowed_in(cell(index)).contains(digit(value)));
    Some((refusal.to_string(), grid.in_the_way(refusal).iter().map(|it| it.index()).collect()))
}

fn says(text: &str, cells: &[usize]) -> Option<(String, Vec<usize>)> {
    Some((text.into(), cells.into()))
}

#[test]
fn rules_in_any_order_are_written_in_one() {
    let loose =
        "thermo-0c08-0001-0001~killer-7_0302-3_0100~jigsaw-xxx0x000éééqéqqq~diagonal~antiknight";
    let canonical =
        "antiknight~diagonal~jigsaw-1112122233343444~killer-3_0001-7_0203~thermo-0001-0C08";
    let read = grid(&format!("{EMPTY}~{loose}"));
    assert_eq!(read.to_string(), format!("{EMPTY}~{canonical}"));
    assert_eq!(read, grid(&read.to_string()));
}

#[test]
fn a_rule_that_adds_no_house_still_makes_another_puzzle() {
    for rules in ["antiknight", "killer-3_0001", "thermo-0001"] {
        let variant = grid(&format!("{EMPTY}~{rules}"));
        assert!(!variant.layout().is_standard() && variant != grid(EMPTY), "{rules}");
    }
}

#[test]
fn a_malformed_rule_is_refused_with_its_place() {
    let cases = [
        ("killer-3_0001-5_0105", "Two killer cages overlap at row 1, column 2."),
        (
            "killer-8_0405",
            "cage at row 2, column 1 is impossible: no 2 different digits add up to 8.",
        ),
        ("killer-0_04", "cage at row 2, column 1 is impossible: no digit is 0."),
        ("killer-15_0001020304", "no 5 different digits add up to 15."),
        ("killer-3_0000", "The killer cage has row 1, column 1 twice."),
        ("killer-3_0010", "names the cell 10, which is outside the 4x4 grid."),
        ("jigsaw-1122112233443", "gives the zones of 16 cells, but this one gives 13."),
        ("jigsaw-1122112233443343", "zone at row 3, column 1 needs 4 cells, but has 5."),
        (
            "thermo-000103",
            "broken between row 1, column 2 and row 1, column 4, which do not touch.",
        ),
        ("thermo-0304", "broken between row 1, column 4 and row 2, column 1, which do not touch."),
        ("thermo-000100", "The thermometer has row 1, column 1 twice."),
        ("thermo-05", "thermometer at row 2, column 2 needs 2 to 4 cells, but has 1."),
        ("thermo-0001020307", "needs 2 to 4 cells, but has 5."),
        ("diagonal~diagonal", "The rule \"diagonal\" is given twice."),
        ("standard", "does not know the rule \"standard\"."),
        ("diagonal~", "does not know the rule \"\"."),
    ];
    for (rules, ending) in cases {
        assert!(fault(rules).ends_with(ending), "{rules}: {}", fault(rules));
    }
    assert!(
        fault(&format!("thermo{}", "-0001".repeat(17)))
            .ends_with("at most 16 clues of one kind (thermometer).")
    );
}

#[test]
fn a_rule_that_cannot_be_read_is_named() {
    let killers = ["killer", "killer-", "killer-3", "killer-3_", "killer-3_000", "killer-_00"];
    let others = ["killer-99999_00", "killer-3_0é", "thermo", "thermo-0x", "jigsaw", "diagonal-1"];
    for rules in killers.into_iter().chain(others) {
        let name = rules.split('-').next().unwrap();
        assert!(fault(rules).starts_with(&format!("The rule \"{name}\" is malformed.")), "{rules}");
    }
}

#[test]
fn each_rule_refuses_a_twin_and_marks_it() {
    let cases = [
        ("diagonal", 15, "in the diagonal"),
        ("jigsaw-1222111233343444", 6, "in the zone"),
        ("antiknight", 6, "a knight's move away"),
        ("killer-6_00060F", 15, "in the cage"),
    ];
    for (rules, index, place) in cases {
        let text = format!("Sorry, it is already present {place}!");
        assert_eq!(refusal(&format!("1...............~{rules}"), index, 1), says(&text, &[0]));
        assert_eq!(refusal("1...............", index, 1), None);
    }
}

#[test]
fn the_standard_refusals_come_first() {
    let refusal = grid("1...............~diagonal").check_placement(cell(5), digit(1));
    assert!(matches!(refusal, Err(Refusal::InBox(Position { row: 0, column: 0 }, _))));
}

#[test]
fn a_sum_is_refused_only_once_it_is_visibly_wrong() {
    let wrong = |cells| says("Sorry, the cage must add up to 7!", cells);
    assert_eq!(refusal("3...............~killer-7_000102", 1, 4), wrong(&[0]));
    assert_eq!(refusal("12..............~killer-7_000102", 2, 3), wrong(&[0, 1]));
    assert_eq!(refusal("12..............~killer-7_000102", 2, 4), None);
    // No set of three with a 3 makes 7, but that is for the player to see.
    assert_eq!(refusal("................~killer-7_000102", 0, 3), None);
    // The digit that is being replaced does not count.
    assert_eq!(refusal("124.............~killer-7_000102", 2, 4), None);
}

#[test]
fn a_thermometer_refuses_only_digits_out_of_order() {
    let wrong = |cells| says("Sorry, digits must rise from the bulb!", cells);
    assert_eq!(refusal("2...............~thermo-00050A", 10, 1), wrong(&[0]));
    assert_eq!(refusal("2...............~thermo-00050A", 10, 2), wrong(&[0]));
    assert_eq!(refusal("..........2.....~thermo-00050A", 0, 3), wrong(&[10]));
    assert_eq!(refusal("2...............~thermo-00050A", 10, 3), None);
}

#[test]
fn givens_that_break_an_extra_rule_are_located() {
    let clash = |line| grid(line).clash().unwrap().to_string();
    assert_eq!(
        clash("1.....1.........~antiknight"),
        "The 1 at row 1, column 1 and the 1 at row 2, column 3 are a knight's move apart."
    );
    assert_eq!(
        clash(".34.............~killer-7_000102"),
        "The digits in the cage at row 1, column 1 cannot add up to 7."
    );
    assert_eq!(
        clash("12..............~thermo-0100"),
        "The digits at row 1, column 1 and row 1, column 2 do not rise from their thermometer's bulb."
    );
}

#[test]
fn lines_that_mean_the_same_are_written_the_same() {
    let cases = [
        ("whispers-2_0A0500~difference-1_0100", "difference-1_0001~whispers-2_00050A"),
        ("rising~falling", "diagonal"),
        ("clone-0F0E0100", "clone-00010E0F"),
        ("arrow-2_0100050A~quadruple-3_1_3_05000401", "arrow-2_0001050A~quadruple-1_3_3_00010405"),
        ("zones-xx00xx00yy00yy00", "zones-1100110022002200"),
    ];
    for (loose, canonical) in cases {
        assert_eq!(grid(&format!("{EMPTY}~{loose}")).to_string(), format!("{EMPTY}~{canonical}"));
    }
}

#[test]
fn a_bad_clue_of_any_shape_gets_its_cause() {
    let cases = [
        ("renban-0000", "The renban line has row 1, column 1 twice."),
        ("difference-1_0002", "between row 1, column 1 and row 1, column 3, which do not touch."),
        ("xv-7_0001", "The X or V at row 1, column 1 cannot have the number 7."),
        ("sandwich-999_00010203", "cannot have the number 999."),
        ("sandwich-3_00010205", "at row 1, column 1 do not lie as that rule needs."),
        ("littlekiller-3_050A", "at row 2, column 2 do not lie as that rule needs."),
        ("quadruple-1_000104", "has the wrong number of cells: 3 in place of 4."),
        ("quadruple-1_1_2_2_3_00010405", "at row 1, column 1 cannot have the number 3."),
        ("arrow-2_0001", "at row 1, column 1 do not lie as that rule needs."),
        ("answer-1234", "The answer of a 4x4 puzzle must be 16 letters that stand for its digits."),
    ];
    for (rules, ending) in cases {
        assert!(fault(rules).ends_with(ending), "{rules}: {}", fault(rules));
    }
    let flood = format!("odd{}", "-00".repeat(10_000));
    assert_eq!(fault(&flood), "A puzzle's clues may name at most 8192 cells in all.");
}

/// Saves replay through these, so none may change.
#[test]
fn a_clue_refuses_only_what_is_visibly_broken() {
    let marked = |line, index, value| refusal(line, index, value).map(|(_, cells)| cells);
    let cases: [(&str, usize, u8, Option<&[usize]>); 13] = [
        ("3...............~arrow-1_00060B", 6, 3, Some(&[0])),
        ("3...............~arrow-1_00060B", 6, 2, None),
        ("......4.........~arrow-1_00060B", 11, 3, None),
        ("................~even-00", 0, 1, Some(&[])),
        ("................~ratio-2_0001", 0, 3, None),
        ("1...............~renban-000102", 2, 4, Some(&[0])),
        ("14..............~sandwich-0_00010203", 2, 2, None),
        ("1...............~sandwich-2_00010203", 1, 4, Some(&[0])),
        ("................~sandwich-5_00010203", 1, 4, None),
        ("................~skyscraper-2_00010203", 0, 4, Some(&[])),
        ("2...............~xsum-5_00010203", 1, 1, Some(&[0])),
        ("2..4............~between-00060703", 6, 1, Some(&[0, 3])),
        ("3...............~quadruple-1_2_4_00010405", 5, 3, Some(&[0])),
    ];
    for (line, index, value, cells) in cases {
        assert_eq!(marked(line, index, value).as_deref(), cells, "{line}");
    }
    assert_eq!(
        refusal("................~even-00", 0, 1).unwrap().0,
        "Sorry, that breaks a rule (Even)! A grey square holds an even digit."
    );
}

#[test]
fn a_setters_answer_is_the_one_solution_but_refuses_nothing() {
    let drawn = grid(&format!("{EMPTY}~answer-dbdffhjhikmooqoq"));
    assert_eq!(count_solutions(&drawn, 2), Ok(1));
    assert_eq!(solve(&drawn).unwrap().unwrap().cells_text(), "4123234112343412");
    assert_eq!(drawn.check_placement(cell(0), digit(1)), Ok(()));
    assert!(!grid("1342421321343421~answer-dbdffhjhikmooqoq").is_solved());
}
