use super::*;
use crate::core::{Grid, Level, Puzzle, PuzzleError, Size, Variant, generate_variant};

/// A 4x4 with two cages and a thermometer.
const MIXED: &str = "p=...4.4.2....4..3~killer-3_0001-5_0809~thermo-000104";

/// These rules have so few solutions that the first takes more than a moment to find.
fn slow_link() -> String {
    format!("p={}~antiknight~diagonal", ".".repeat(81))
}

fn chosen(tab: &Tab) -> [String; 3] {
    ["#rules", "#size", "#level"].map(|id| tab.attribute(id, "value").unwrap())
}

fn killer() -> Puzzle {
    generate_variant(Variant::Killer, Size::Six, Level::Medium, 7).unwrap()
}

#[test]
fn an_address_deals_a_variant_which_is_saved_and_won() {
    let mut tab = Tab::open("size=6&level=medium&rules=killer&seed=7");
    assert_eq!(tab.game().puzzle(), &killer());
    assert_eq!(chosen(&tab), ["killer", "6", "medium"]);
    let sum = killer().layout().cage_of(Default::default()).unwrap().sum;
    assert_eq!(tab.text("#rule"), format!("The cage's digits differ, and add up to {sum}."));
    let blank = killer().givens().blanks().first().unwrap();
    tab.enter(blank.index(), killer().solution()[blank].unwrap().value());
    let mut tab = tab.reopen();
    assert_eq!((tab.game().puzzle(), tab.game().played()), (&killer(), 1));
    tab.solve();
    tab.menu("Statistics");
    assert!(tab.text("#scores").starts_with("Killer 6 × 6 Medium"), "{}", tab.text("#scores"));
}

#[test]
fn an_address_with_rules_that_are_not_offered_says_so() {
    for (fragment, cause) in [
        ("rules=samurai", "does not know the rule \"samurai\"."),
        ("rules=antiknight&size=6", "Anti-knight has no 6x6 Easy puzzles."),
        ("p=................~killer-3_0001-3_0102", "overlap at row 1, column 2."),
    ] {
        let tab = Tab::open(fragment);
        assert!(tab.text("#status").contains(cause), "{}", tab.text("#status"));
    }
}

#[test]
fn the_selects_keep_to_what_is_offered_and_remember_the_level() {
    let mut tab = Tab::open("size=12&level=easy");
    assert!(!tab.shows("#rules-line"));
    tab.input("#level", "hard");
    tab.input("#rules", "thermo");
    assert_eq!(chosen(&tab), ["thermo", "9", "hard"]);
    tab.input("#size", "6");
    assert_eq!(chosen(&tab), ["thermo", "6", "medium"]);
    tab.input("#rules", "antiknight");
    assert_eq!(chosen(&tab), ["antiknight", "9", "hard"]);
    tab.press("New Game");
    tab.run_jobs();
    assert!(tab.game().puzzle().givens().to_string().ends_with("~antiknight"));
}

#[test]
fn the_selects_follow_a_link_once_it_is_graded() {
    let mut tab = Tab::open(&format!("p={}", killer().givens()));
    tab.run_jobs();
    assert_eq!(chosen(&tab), ["killer", "6", "medium"]);
}

#[test]
fn a_puzzle_that_arrives_late_waits_for_the_dialog_to_close() {
    let mut tab = Tab::small();
    tab.input("#size", "9");
    tab.input("#level", "hard");
    tab.press("New Game");
    tab.press("Menu");
    tab.run_jobs();
    assert_eq!((tab.dialog().is_some(), tab.line().len()), (true, 16));
    tab.send(Msg::CloseDialog);
    assert_eq!(tab.line().len(), 81);
}

#[test]
fn a_cell_is_named_with_its_cage_and_thermometer() {
    let mut tab = Tab::open(MIXED);
    tab.enter(0, 1);
    assert_eq!(
        tab.name(1),
        "Row 1, column 2, empty, cage of 2 cells from row 1, column 1, sum 3, 2 left, \
         thermometer, 2 of 3, rising to row 2, column 1"
    );
    assert_eq!(tab.name(2), "Row 1, column 3, empty");
}

#[test]
fn a_wrong_sum_is_refused_and_marks_the_digits_in_the_cage() {
    let mut tab = Tab::open(MIXED);
    tab.enter(8, 2);
    tab.enter(9, 1);
    assert!(tab.text("#status").contains("Sorry, the cage must add up to 5!"));
    assert_eq!(tab.cells_of_class("flagged"), [8]);
}

#[test]
fn the_sets_of_the_selected_cage_are_shown_on_request() {
    let mut tab = Tab::open(MIXED);
    tab.press("Sums");
    tab.note(9, 1);
    assert_eq!(tab.text("#rule"), "5 = 1+4, 2+3");
    tab.enter(8, 2);
    assert_eq!(tab.text("#rule"), "5 = 2+3");
    tab.note(2, 1);
    assert_eq!(tab.text("#rule"), "This cell is in no cage.");
}

#[test]
fn a_link_that_is_slow_to_check_is_checked_by_a_job() {
    let mut tab = Tab::small();
    tab.go(&slow_link());
    assert!(tab.text("#waiting").starts_with("Checking the puzzle"));
    tab.answer(Err::<Puzzle, _>(PuzzleError::SeveralSolutions));
    assert!(tab.text("#status").contains("several solutions") && tab.find("#waiting").is_none());

    tab.go(&slow_link());
    tab.answer(Ok::<_, PuzzleError>(killer()));
    assert_eq!(tab.game().puzzle(), &killer());
}

#[test]
fn sets_are_written_as_the_board_writes_its_digits() {
    let grid = format!("{}~killer-23_0001", ".".repeat(144)).parse().unwrap();
    let mut line = crate::app::rules::RuleLine::default();
    line.update(crate::app::rules::Msg::ToggleSets);
    assert_eq!(line.view(&grid, Default::default(), None).children[0].text.to_string(), "23 = B+C");
}

/// A 4x4 with clues of five kinds, and none in its last cell.
const BUSY: &str =
    "p=......4112......~arrow-1_000105~difference-3_0001~even-00~odd-01~sandwich-0_00010203";

#[test]
fn the_line_says_what_the_selected_cell_is_asked_and_a_dialog_has_every_rule() {
    let mut tab = Tab::open(BUSY);
    tab.note(2, 1);
    assert_eq!(tab.text("#rule"), "Row 1: The digits between the 1 and the 4 add up to 0.");
    tab.note(15, 1);
    assert_eq!(tab.text("#rule"), "Arrow, White dots, Even, Odd, Sandwich");
    tab.press("All rules");
    for kind in tab.game().puzzle().layout().rules().kinds() {
        assert!(
            tab.text("#rules-dialog")
                .contains(&(kind.rule)(tab.game().grid().layout().scope()).to_string())
        );
    }
}

#[test]
fn a_cell_is_named_with_each_clue_that_touches_it() {
    assert_eq!(
        Tab::open(BUSY).name(0),
        "Row 1, column 1, empty, arrow, 1 of 3, on to row 1, column 2, white dot (3) with row 1, \
         column 2, even square, sandwich (0) from row 1, column 1"
    );
}

#[test]
fn a_refusal_with_no_digit_in_the_way_marks_its_own_cell() {
    let mut tab = Tab::open(BUSY);
    tab.enter(0, 3);
    assert_eq!(tab.cells_of_class("flagged"), [0]);
}

#[test]
fn a_label_of_many_kinds_is_short_and_a_win_keeps_them_all() {
    let mut tab = Tab::open(BUSY);
    tab.run_jobs();
    assert!(tab.text("#game-level").starts_with("Arrow (+4) "));
    tab.solve();
    tab.send(Msg::Show(crate::app::message::Dialog::Statistics));
    assert!(tab.text("#statistics-dialog").contains("Arrow White dots Even Odd Sandwich 4"));
}

#[test]
fn a_rule_is_stated_with_only_the_exceptions_that_the_puzzle_has() {
    let (white, unmarked) =
        ("The digits at a white dot differ by 1", "Such pairs may also be unmarked.");
    let cases = [
        ("whispers-2_0001", "Neighbours on a narrow green line differ by at least 2.".into()),
        ("difference-1_0001", format!("{white}. {unmarked}")),
        ("difference-2_0001", format!("{white}, or by the number in it.")),
        ("nonconsecutive", "Side neighbours are not consecutive.".into()),
        (
            "difference-1_0001~nonconsecutive",
            format!(
                "{white}. Side neighbours are not consecutive, unless a dot lies between them."
            ),
        ),
        (
            "difference-1_0001~ratio-2_0203",
            format!("{white}. At a black dot, one digit is double the other. {unmarked}"),
        ),
        (
            "xv-5_0001",
            format!("The digits at an X add up to 10, and those at a V to 5. {unmarked}"),
        ),
    ];
    for (rules, words) in cases {
        let grid: Grid = format!("{}~{rules}", ".".repeat(16)).parse().unwrap();
        assert_eq!(crate::app::board::legend(grid.layout()).to_string(), words);
    }
}
