use super::tests::{check_lesson, check_paths};
use super::{summary, teach};
use crate::core::logic::tests::clues::{mixed_puzzles, puzzle_with, setters_steps};
use crate::core::logic::tests::walk;
use crate::core::logic::{
    Candidates, Conclusion, Evidence, Source, Step, SumUse, Technique, Total, next_step, why_not,
};
use crate::core::rules::kinds;
use crate::core::testing::{cell, digit, puzzle, variant_set};
use crate::core::{Candidate, Grid, Level, Size, Variant, explain, generate_variant};

const HARD_ANTIKNIGHT: &str = "\
    ..1.............4....89.1.......6...6..3.7..1...4.......4.85....6.............9..~antikn\
    ight";
const EXPERT_DIAGONAL: &str = "\
    ...2.......3.9....45....9...2..5.....348.156.....6..4...1....86....4.1.......3...~diagon\
    al";
const HARD_JIGSAW: &str = "\
    7..6...9.........86..9.5........9.23.........27.4........8.3..61.........4...2..9~jigsaw\
    -111222333111222333144225553146625553144666653444776655884776999888879999888777799";
const EXPERT_KILLER: &str = "\
    .................................................................................~killer\
    -5_0009-9_010A-22_020B0C-18_03040D-18_050E0F17-21_0607081011-7_1213-18_1415161E-9_1819-2\
    2_1A212223-5_1B-23_1C2425-7_1D262F-22_1F202829-29_2730393A42-19_2A333C45-10_2B34-12_2C35\
    3E-10_2D2E-12_31323B-16_363738-19_3D4647-14_3F4041-20_43444C4D-21_48494A4B-17_4E4F50";

/// Each text is a frame on the way through the puzzle.
fn assert_told(line: &str, texts: &[&str]) {
    let steps = explain(&puzzle(line));
    let frames = steps.flat_map(|step| teach(&step.deduction, &step.before).frames);
    let told: Vec<String> = frames.map(|frame| frame.text.to_string()).collect();
    for text in texts {
        assert!(told.iter().any(|it| it == text), "{text}");
    }
}

/// The frames of the first use of a technique, on a 9x9 that starts with these givens.
fn words(technique: Technique, givens: &str, rules: &str) -> Vec<String> {
    let grid: Grid = format!("{givens:.<81}~{rules}").parse().unwrap();
    let mut candidates = Candidates::new(&grid);
    loop {
        let step = next_step(&candidates).unwrap();
        if step.technique == technique {
            return teach(&step, &candidates).frames.iter().map(|it| it.text.to_string()).collect();
        }
        candidates.apply(&step);
    }
}

#[test]
fn every_step_of_every_variant_gets_a_sound_lesson() {
    let kinds = Variant::ALL[1..]
        .iter()
        .flat_map(|&it| it.levels(Size::Nine).iter().map(move |&level| (it, level)));
    let used =
        check_paths(kinds.map(|(it, level)| generate_variant(it, Size::Nine, level, 1).unwrap()));
    assert!(used.len() >= 25, "{used:?}");
}

#[test]
#[ignore = "needs SUDOKU_SHARED"]
fn published_variants_get_sound_lessons() {
    let lines = ["solo", "diagonal-rated"].into_iter().flat_map(variant_set);
    let lines = lines.chain(variant_set("setters").into_iter().skip(7).step_by(6).take(2));
    assert!(check_paths(lines.map(|columns| puzzle(&columns[0]))).len() >= 35);
}

#[test]
fn every_step_under_any_kind_of_clue_gets_a_sound_lesson() {
    let used = check_paths(
        mixed_puzzles(Size::Six, 100).chain(kinds::ALL.iter().map(|&kind| puzzle_with(kind, 1))),
    );
    assert!(used.len() >= 18, "{used:?}");
}

#[test]
#[ignore = "needs SUDOKU_SHARED"]
fn the_setters_clues_get_sound_lessons() {
    let steps = ["setters", "links", "maker"].into_iter().flat_map(setters_steps);
    assert!(steps.map(|(before, step, _)| check_lesson(&step, &before)).count() > 5_000);
}

#[test]
fn a_sum_says_what_its_other_cells_come_to() {
    assert_eq!(
        words(Technique::ClueLimits, ".4", "arrow-1_00010203"),
        [
            "The digits on an arrow add up to the number in its circle.",
            "Cells that see each other have to differ. The arrow's other cells add up to at least 7, \
             so its circle cannot be 1, 2, 3, 5 or 6.",
            "This rules out 1, 2, 3, 5 and 6 in row 1, column 1."
        ]
    );
    assert_eq!(
        words(Technique::ClueLimits, "", "littlekiller-4_0109")[1],
        "Row 2, column 1 is at least 1."
    );
}

#[test]
fn a_pair_names_the_digits_that_have_no_partner() {
    assert_eq!(
        words(Technique::ClueLimits, "", "whispers-5_000102")[..2],
        ["Neighbours on the line differ by at least 5.", "That leaves no partner for 5."]
    );
    assert_eq!(
        words(Technique::MissingPartner, "", "whispers-5_000102")[1],
        "If row 1, column 2 were 4, then row 1, columns 1 and 3 would both be 9, and they have to \
         differ. This rules out 4 in row 1, column 2."
    );
}

#[test]
fn a_sandwich_says_how_far_apart_its_crusts_are_and_what_lies_between() {
    let told = |givens, sum| {
        words(Technique::ClueCombinations, givens, &format!("sandwich-{sum}_000102030405060708"))
    };
    assert_eq!(
        told("", 35)[..3],
        [
            "The digits between the 1 and the 9 add up to 35.",
            "That takes 7 cells between them.",
            "For the sum to work out, the two have to be in columns 1 and 9."
        ]
    );
    assert_eq!(
        told("", 22)[1..],
        [
            "That takes 4 or 5 cells between them.",
            "From row 1, column 5, there is no room for that on either side. \
             This rules out 1 and 9 in row 1, column 5."
        ]
    );
    assert!(told("1..9", 5)[1].starts_with("The digits between them can be only 2+3. No filling"));
}

#[test]
fn a_between_line_says_which_cell_bounds_which() {
    assert_eq!(
        words(Technique::ClueLimits, "", "between-000102")[1],
        "The lower circle is at least 1, and the higher is at most 9. \
         This rules out 1 and 9 in row 1, column 2."
    );
    assert_eq!(
        words(Technique::ClueLimits, ".46", "between-00010203")[1..3],
        [
            "Row 1, column 2 is 4. So 5 in row 1, column 1 is too high for the lower circle.",
            "Row 1, column 3 is 6. So 5 in row 1, column 1 is too low for the higher circle."
        ]
    );
}

#[test]
fn a_skyscraper_clue_counts_what_could_be_seen() {
    assert!(
        words(Technique::ClueCombinations, "", "skyscraper-4_000102030405060708")[1]
            .starts_with("With 7, 8 or 9 in row 1, column 1, that count would be at most 3.")
    );
}

#[test]
fn an_outside_clue_is_named_by_its_row_and_a_line_by_its_ends() {
    let nudge = |rules| {
        let position = Candidates::new(&format!("{:.<81}~{rules}", "").parse().unwrap());
        teach(&next_step(&position).unwrap(), &position).nudge.text.to_string()
    };
    assert_eq!(nudge("sandwich-35_090A0B0C0D0E0F1011"), "Look at the sandwich of row 2.");
    assert_eq!(
        nudge("between-000102"),
        "Look at the between line from row 1, column 1 to row 1, column 3."
    );
}

#[test]
fn a_dealt_sandwich_or_between_line_seldom_goes_without_a_reason() {
    for variant in [Variant::Sandwich, Variant::Between, Variant::Quadruple] {
        let deal = |(seed, level)| generate_variant(variant, Size::Nine, level, seed).unwrap();
        let puzzles = (1..).zip([Level::Easy, Level::Medium, Level::Medium, Level::Hard]).map(deal);
        let texts: Vec<String> = (puzzles.flat_map(|puzzle| explain(&puzzle)))
            .filter(|step| matches!(step.deduction.evidence, Evidence::Part(..)))
            .map(|step| summary(&step.deduction, &step.before).to_string())
            .collect();
        let bare = texts.iter().filter(|text| text.contains("could not meet that")).count();
        assert!(texts.len() > 20 && 10 * bare <= texts.len(), "{variant:?}: {bare}");
    }
}

#[test]
fn a_cage_does_its_sum_aloud() {
    assert_eq!(
        words(Technique::CageRemainder, "12", "killer-9_000102"),
        ["The cage at row 1, column 1 adds up to 9 and has 3 so far. That leaves 9 − 3 = 6 for \
          its last cell. So 6 goes in row 1, column 3."]
    );
    assert_eq!(
        words(Technique::NeededDigit, "", "killer-8_000102")[1..3],
        [
            "From the candidates left, 8 can be made only as 1+2+5 or 1+3+4. \
             Every way to make 8 uses a 1.",
            "So 1 goes in row 1, column 1, 2 or 3."
        ]
    );
}

#[test]
fn the_rule_of_45_is_worked_out_for_innies_and_outies() {
    assert_eq!(
        words(Technique::RuleOf45, "3", "killer-17_010203-20_04050607"),
        [
            "Row 1 holds each digit once, so it adds up to 45. \
             The digits so far make 3, so the empty cells need 45 − 3 = 42.",
            "The 2 cages with all their empty cells in there still need 17 + 20 = 37.",
            "That leaves 42 − 37 = 5 for row 1, column 9. So 5 goes in row 1, column 9."
        ]
    );
    assert_eq!(
        words(Technique::RuleOf45, "", "killer-20_00010203-14_040506-16_070811")[2],
        "That is 50 − 45 = 5 too much, which belongs to what sticks out: row 2, column 9. \
         So 5 goes in row 2, column 9."
    );
}

#[test]
fn innies_are_weighed_against_outies() {
    let told = |rules: &str| {
        let grid: Grid = format!("{:.<81}~killer-20_00010203-{rules}", "").parse().unwrap();
        let is_wanted = |step: &Step| matches!(step.evidence, Evidence::Difference(_));
        let (before, step) = walk(Candidates::new(&grid)).find(|it| is_wanted(&it.1)).unwrap();
        check_lesson(&step, &before);
        summary(&step, &before).to_string()
    };
    assert_eq!(
        told("28_0405060710"),
        "Row 1 holds each digit once, so it adds up to 45. Some groups of cells with known sums \
         lie in there, wholly or in part. They still need 20 + 28 = 48. So what sticks out \
         (row 2, column 8) comes to 3 more than what is left inside (row 1, column 9). \
         With 7, 8 or 9 in row 1, column 9, that could not work out. \
         With 1, 2 or 3 in row 2, column 8, that could not work out. \
         This rules out 1, 2 and 3 in row 2, column 8; also 7, 8 and 9 in row 1, column 9."
    );
    assert!(told("22_0405060710").contains("column 9) comes to 3 more than what sticks out"));
}

#[test]
fn a_step_within_a_proof_says_so_if_it_leaves_candidates_standing() {
    let start = Candidates::new(puzzle(EXPERT_KILLER).givens());
    let of = |cell| start.of(cell).iter().map(move |digit| Candidate { cell, digit });
    let reasons =
        start.blanks().iter().step_by(9).flat_map(of).filter_map(|it| why_not(&start, it));
    let mut last_cells = 0;
    for reason in reasons.filter(|step| step.proof().is_some()) {
        check_lesson(&reason, &start);
        let (proof, frames) = (reason.proof().unwrap(), teach(&reason, &start).frames);
        for (step, frame) in proof.steps.iter().zip(&frames[1..]) {
            let Evidence::Sum(total, SumUse::Sets(_)) = &step.evidence else { continue };
            let Some(cell) = total.cells.only() else { continue };
            let shown = frame.drawing.imagined.as_ref().unwrap().position.of(cell);
            let misfits = shown.iter().filter(|digit| digit.amount() != total.sum).count();
            let text = frame.text.to_string();
            assert_eq!(text.contains("not needed"), step.removals().len() < misfits, "{text}");
            last_cells += usize::from(step.is_partial);
        }
    }
    assert!(last_cells > 0);
}

#[test]
fn a_thermometer_names_the_range_of_each_cell() {
    assert_eq!(
        words(Technique::ThermometerRange, "3..8", "thermo-00010203")[0],
        "Between its 3 and its 8, the thermometer has to rise through 2 cells, from row 1, \
         column 2. So they can be only 4–6 and 5–7, in that order."
    );
}

#[test]
fn a_single_names_the_digit_that_is_a_knights_move_away_and_the_cells_that_it_rules_out() {
    assert_told(
        HARD_ANTIKNIGHT,
        &["The top-middle box needs a 4. There is already one in row 2 and in column 4. \
           The 4 in row 2, column 8 rules out column 6, rows 1 and 3, a knight's move away. \
           So 4 goes in row 1, column 5."],
    );
}

#[test]
fn a_step_says_how_an_extra_rule_makes_one_cell_see_another() {
    let common_peer = "Row 9, column 2 has to differ from row 8, column 4 (a knight's move away) \
                       and row 9, column 4 (same row).";
    assert_told(HARD_ANTIKNIGHT, &[common_peer]);
    let chain = "Row 7, column 7 has to differ from row 1, column 7 (same column) \
                 and row 4, column 4 (same diagonal).";
    assert_told(EXPERT_DIAGONAL, &[chain]);
}

#[test]
fn a_zone_is_named_once_in_a_sentence() {
    let locked = "The 4 of row 8 has to be in the zone that starts in row 7, column 7, \
                  so the rest of that zone cannot hold a 4.";
    assert_told(HARD_JIGSAW, &[locked]);
}

#[test]
fn a_sum_says_what_a_candidate_would_need_and_what_a_set_would_spoil() {
    assert_told(
        EXPERT_KILLER,
        &[
            "The 3 cages that cover all the empty cells in there still need 16 + 14 + 21 = 51.",
            "Putting 1 or 4 in row 9, column 5 would need 6 or 3 in row 9, column 6 to make 7, \
             and that cell cannot be 6 or 3.",
            "With 7, 8 or 9 in row 9, column 5, nothing of the 7 would be left for the other cell.",
            "To make 24 with 8 in row 3, column 3, the other 2 cells would need 7+9, \
             which their candidates cannot make without a clash.",
            "But 2+4+7 would leave no digit for row 4, column 3, which can be only 2 or 4.",
            "But 1+3+8 would take 1 and 8 from the cage at row 5, column 8, \
             and leave it no way to make 10.",
        ],
    );
}

#[test]
fn half_of_a_sum_cannot_be_its_own_partner() {
    let mut candidates = Candidates::new(&format!("{:.<81}~killer-10_0001", "").parse().unwrap());
    candidates.remove(Candidate { cell: cell(1), digit: digit(7) });
    let total = Total {
        cells: candidates.layout().cages()[0].cells,
        sum: 10,
        source: Source::Cage(candidates.layout().cages()[0]),
    };
    let removals = [3, 5].map(|value| Candidate { cell: cell(0), digit: digit(value) });
    let step = Step {
        technique: Technique::CageCombinations,
        rating: Technique::CageCombinations.rating(),
        conclusion: Conclusion::Remove(removals.into()),
        evidence: Evidence::Sum(total, SumUse::Sets(Vec::new())),
        is_partial: false,
    };
    assert!(summary(&step, &candidates).to_string().contains(
        "and that cell cannot be 7. Putting 5 in row 1, column 1 would need another 5 in \
         row 1, column 2 to make 10, and the two have to differ."
    ));
}
