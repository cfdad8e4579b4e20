use std::collections::HashSet;

use super::*;
use crate::core::testing::has_twinned_clues;
use crate::core::{Cell, Puzzle, Variant, generate, grade};

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

fn dailies(first: &str, last: &str) -> impl Iterator<Item = Daily> {
    (date(first).0..=date(last).0)
        .map(Date)
        .flat_map(Daily::all_on)
        .filter(|it| it.level().is_some())
}

fn assert_sound(daily: Daily) {
    let givens = daily.givens();
    let is_given = |index| givens[Cell::from_index(index)].is_some();
    assert!((0..81).all(|index| is_given(index) == is_given(80 - index)), "{givens}");
    assert_eq!(Daily::with_givens(&givens), Some(daily));
    let puzzle = Puzzle::new(givens).unwrap();
    assert_eq!(Some(grade(&puzzle).level()), daily.level(), "{}", puzzle.givens());
}

/// Players have these puzzles. If this fails, mend the code and never the test.
#[test]
fn the_puzzles_never_change() {
    let line = |day, level| Daily::named(date(day), level).unwrap().givens().to_string();
    assert_eq!(
        [line("2027-01-31", "easy"), line("2028-02-29", "medium"), line("9999-12-31", "hard")],
        [
            ".3..1.8..6.8593...14...63...7.82....392...584....35.1...43...78...7426.5..3.6..9.",
            ".46......1..58..6.7..32.....1....9.4.5.....8.9.7....1.....91..8.6..75..3......54.",
            "8..7.9.....4.2...6.59.8....4..6.......6.1.5.......8..2....7.86.7...5.3.....2.1..7"
        ]
    );
    let bytes =
        dailies("2000-01-01", "2149-12-31").flat_map(|it| it.givens().to_string().into_bytes());
    let digest =
        bytes.fold(0u64, |sum, byte| sum.wrapping_mul(1_000_003).wrapping_add(byte.into()));
    assert_eq!(digest, 13_788_260_679_926_916_890);
}

#[test]
fn each_has_one_solution_its_level_and_a_symmetric_pattern() {
    let ends = dailies("0000-01-01", "0000-01-02").chain(dailies("9999-12-30", "9999-12-31"));
    dailies("2026-12-01", "2027-11-30").chain(ends).for_each(assert_sound);
}

#[test]
#[ignore = "grades a century of puzzles"]
fn each_of_a_century_has_one_solution_its_level_and_a_symmetric_pattern() {
    dailies("2020-01-01", "2119-12-31").for_each(assert_sound);
}

#[test]
fn no_two_are_equal_and_no_pattern_of_givens_returns_within_two_months() {
    let all: Vec<Grid> = dailies("2026-01-01", "2045-12-31").map(Daily::givens).collect();
    assert_eq!(all.iter().map(Grid::to_string).collect::<HashSet<_>>().len(), all.len());
    let patterns: Vec<_> = all.iter().map(Grid::filled).collect();
    assert!(patterns.windows(3 * 62).all(|run| !run[1..].contains(&run[0])));
}

fn variants(first: &str, last: &str) -> impl Iterator<Item = Daily> {
    (date(first).0..=date(last).0).map(|day| Daily::named(Date(day), "variant").unwrap())
}

/// Players have these too.
#[test]
fn the_variants_never_change_and_never_repeat() {
    let lines: Vec<_> =
        variants("2026-01-01", "2045-12-31").map(|it| it.givens().to_string()).collect();
    assert_eq!(lines.iter().collect::<HashSet<_>>().len(), lines.len());
    let digest = lines
        .concat()
        .bytes()
        .fold(0u64, |sum, byte| sum.wrapping_mul(1_000_003).wrapping_add(byte.into()));
    assert_eq!(digest, 2_223_095_761_495_668_423);
}

fn assert_sound_variant(daily: Daily) {
    let givens = daily.givens();
    assert_eq!(Daily::with_givens(&givens), Some(daily));
    assert_eq!(givens.layout().rules().dealt_as().unwrap().title(), daily.title());
    assert!(has_twinned_clues(givens.layout()), "{givens}");
    assert_eq!(grade(&Puzzle::new(givens).unwrap()).level(), daily.grade(), "{daily:?}");
}

/// The last hundred days of 2025 have every spare digit, and the first of 2026 have none.
#[test]
fn each_variant_is_medium_and_known_by_its_givens() {
    let ends = variants("0000-01-01", "0000-01-02").chain(variants("9999-12-30", "9999-12-31"));
    variants("2025-09-23", "2026-04-10").chain(ends).for_each(assert_sound_variant);
}

#[test]
#[ignore = "grades fifteen years of puzzles"]
fn each_variant_of_fifteen_years_is_medium_and_known_by_its_givens() {
    variants("2023-01-01", "2037-12-31").for_each(assert_sound_variant);
}

#[test]
fn the_variants_take_turns_and_no_base_returns_within_a_hundred_days() {
    let days: Vec<_> = variants("2027-01-01", "2027-04-10").collect();
    let variant = |daily: &Daily| daily.givens().layout().rules().dealt_as().unwrap();
    for run in days.chunks(20) {
        assert_eq!(run.iter().map(variant).collect::<HashSet<_>>().len(), Variant::ALL.len() - 1);
    }
    // No turn changes how far each digit lies from the middle.
    let fingerprint = |daily: &Daily| {
        let solution = Puzzle::new(daily.givens()).unwrap().solution().rows().concat();
        let mut rings = [0; 10];
        for (index, digit) in solution.into_iter().enumerate() {
            rings[usize::from(digit)] += (index / 9).abs_diff(4).max((index % 9).abs_diff(4));
        }
        rings
    };
    assert_eq!(days.iter().map(fingerprint).collect::<HashSet<_>>().len(), 100);
}

#[test]
fn other_puzzles_are_not_taken_for_dailies() {
    let line = Daily::named(date("2027-01-31"), "hard").unwrap().givens().to_string();
    let generated = generate(Size::Nine, Level::Easy, 7).unwrap().givens().to_string();
    let one_fewer = line.trim_end_matches('.');
    let one_fewer = format!("{:.<81}", &one_fewer[..one_fewer.len() - 1]);
    for other in [generated, one_fewer, line + "~diagonal", ".".repeat(81), "G".repeat(256)] {
        assert_eq!(Daily::with_givens(&other.parse().unwrap()), None, "{other}");
    }
}

#[test]
fn dates_follow_the_gregorian_calendar() {
    assert_eq!(date("2027-01-31"), Date::START_OF_1970.plus(20_849));
    let weekdays = ["1970-01-01", "2000-02-29", "2027-01-31", "2100-03-01"];
    assert_eq!(weekdays.map(|day| date(day).weekday()), [4, 2, 7, 1]);
    assert_eq!(date("2028-02-10").month(), (date("2028-02-01"), date("2028-02-29")));
    assert_eq!(date("2100-02-28").plus(1), date("2100-03-01"));
    assert_eq!([Date(0).plus(-1), Date::LAST.plus(1)], ["0000-01-01", "9999-12-31"].map(date));
    for day in (0..=Date::LAST.0).step_by(97).map(Date) {
        assert_eq!(date(&day.to_string()), day);
    }
}

#[test]
fn a_bad_date_is_refused_with_its_cause() {
    for text in ["2027-02-30", "2027-02-29", "2100-02-29", "2027-13-01", "2027-00-10", "2027-04-00"]
    {
        assert_eq!(text.parse::<Date>(), Err(DailyError::NoSuchDate(text.into())));
    }
    for text in ["", "2027-1-31", "31-01-2027", "+027-01-31", "2027-01-31T00", "２０２７-01-31"]
    {
        assert_eq!(text.parse::<Date>(), Err(DailyError::DateShape), "{text}");
    }
}
