//! Each technique on a position made for it, and on a near miss.
//!
//! A position starts as an empty 9x9 where everything is a candidate, and clauses narrow it:
//!
//! | Clause | Meaning |
//! |---|---|
//! | `r1c14=12` | Columns 1 and 4 of row 1 hold only the candidates 1 and 2 |
//! | `box1:5=r1c1,r2c2` | In box 1 (or `row1`, `column1`), 5 fits only those cells |
//! | `given:123` | The board starts with these values |
//! | `~diagonal` | The board has these rules. It comes last |
//! | `16x16` | The board is larger |
//!
//! A conclusion is `r1c1=5` for a placement, or a list such as `r23c4-5` for removals.

use super::{audit, walk};
use crate::core::logic::{Candidates, Goal, Rating, Step, Technique, Technique::*, uniqueness};
use crate::core::testing::{cell, layout, puzzle};
use crate::core::{Candidate, CellSet, Digit, DigitSet, Grid, Layout, Size};

/// A technique, its rating, a position, its conclusion, and an edit that makes a near miss.
type Case = (Technique, u8, &'static str, &'static str, [&'static str; 2]);

#[rustfmt::skip]
const CASES: &[Case] = &[
    (LastCell, 10, "given:12345678", "r1c9=9", ["78", "7"]),
    (CageRemainder, 11, "given:12 ~killer-9_000102", "r1c3=6", ["12 ", "1 "]),
    (ThermometerRange, 13, "~thermo-0001020304050607", "r1c1-3456789 r1c2-1456789 r1c3-1256789 r1c4-1236789 r1c5-1234789 r1c6-1234589 r1c7-1234569 r1c8-1234567", ["thermo-", "killer-36_"]),
    (UniqueSum, 14, "~killer-4_0001", "r1c12-2456789", ["4_", "5_"]),
    (CageCombinations, 21, "~killer-5_0001", "r1c12-56789", ["5_0001", "15_000102"]),
    (CageCombinations, 24, "r1c1=12 r1c2=1234 ~killer-5_0001", "r1c2-12", ["r1c1=12", "r1c1=1234"]),
    (ThermometerSqueeze, 22, "r1c1=34 r1c2=256 ~thermo-0001", "r1c2-2", ["256", "456"]),
    (ClueLimits, 13, "~ratio-2_0001", "r1c12-579", ["ratio-2", "difference-1"]),
    (ClueLimits, 13, "given:9.4 ~arrow-1_000102", "r1c2=5", ["arrow-1_", "cage-"]),
    (MissingPartner, 22, "r1c1=12 ~xv-10_0001", "r1c2-123467", ["=12", "=12346789"]),
    (MissingPartner, 28, "~difference-1_0001-1_0102", "r1c2-1", ["-1_0102", ""]),
    (SumBounds, 22, "r1c2=34 r1c3=45 ~arrow-1_000102", "r1c1-3456", ["r1c2=34 r1c3=45 ", ""]),
    (ClueCombinations, 24, "r1c123=12456789 ~renban-000102", "r1c123-12", ["=124", "=1234"]),
    (NeededDigit, 27, "r1c12=248 ~ratio-2_0001", "r1c3456789-4 r23c123-4", ["=248", "=1248"]),
    (RuleOf45, 18, "~killer-22_00010203~xv-10_0405-5_0607", "r1c9=8", ["-5_0607", ""]),
    (RuleOf45, 18, "~killer-20_00010203-20_04050607", "r1c9=5", ["20_04050607", "15_040506"]),
    (NeededDigit, 27, "~killer-8_000102", "r1c456789-1 r23c123-1", ["8_", "9_"]),
    (CommonPeer, 29, "row1:1=r1c19 ~diagonal", "r5c5-1 r9c19-1", ["r1c19", "r1c149"]),
    (InniesAndOuties, 33, "~killer-20_000102-21_03040506", "r1c89-2456789", ["-21_03040506", ""]),
    (LawOfLeftovers, 35, "r3c1=12 ~jigsaw-111112222111122223233334444333344444555555555666666666777777777888888888999999999", "r2c9-3456789", ["r3c1", "r5c1"]),
    (BlockedCombination, 37, "r1c12=1234 r1c9=14 ~killer-5_0001", "r1c12-14", ["=14", "=145"]),
    (HiddenSingle, 12, "box1:1=r1c1", "r1c1=1", ["r1c1", "r1c1,r2c2"]),
    (HiddenSingle, 15, "row1:1=r1c1", "r1c1=1", ["r1c1", "r1c15"]),
    (DirectPointing, 17, "box1:1=r1c12 box2:1=r1c4,r2c5", "r2c5=1", ["r2c5", "r2c56"]),
    (DirectClaiming, 19, "16x16 row1:1=r1c12 row2:1=r2c35", "r2c5=1", ["r2c35", "r2c359"]),
    (DirectHiddenPair, 20, "row1:12=r1c14 row1:3=r1c17", "r1c7=3", ["r1c17", "r1c178"]),
    (NakedSingle, 23, "r1c1=5", "r1c1=5", ["5", "56"]),
    (DirectHiddenTriple, 25, "row1:123=r1c147 row1:4=r1c148", "r1c8=4", ["c148", "c1489"]),
    (Pointing, 26, "box1:1=r1c12", "r1c456789-1", ["r1c12", "r1c12,r2c3"]),
    (Claiming, 28, "row1:1=r1c12", "r23c123-1", ["r1c12", "r1c124"]),
    (NakedPair, 30, "r1c1=12 r1c4=12", "r1c2356789-12", ["c4=12", "c4=123"]),
    (XWing, 32, "row1:1=r1c14 row4:1=r4c14", "r2356789c14-1", ["r4c14", "r4c147"]),
    (XWing, 32, "column1:1=r14c1 column4:1=r14c4", "r14c2356789-1", ["r14c4", "r147c4"]),
    (HiddenPair, 34, "row1:1=r1c14 row1:2=r1c14", "r1c14-3456789", ["2=r1c14", "2=r1c147"]),
    (NakedTriple, 36, "r1c1=12 r1c4=23 r1c7=13", "r1c235689-123", ["13", "134"]),
    (Swordfish, 38, "row1:1=r1c14 row4:1=r4c47 row7:1=r7c17", "r235689c147-1", ["c17", "c178"]),
    (HiddenTriple, 40, "row1:12=r1c147 row1:3=r1c47", "r1c147-456789", ["c47", "c478"]),
    (Skyscraper, 40, "row1:1=r1c14 row4:1=r4c15", "r23c5-1 r56c4-1", ["c15", "c158"]),
    (TwoStringKite, 41, "row1:1=r1c27 column1:1=r27c1", "r7c7-1", ["c27", "c247"]),
    (TurbotFish, 41, "box1:1=r1c1,r2c2 row5:1=r5c27", "r1c7-1", ["c27", "c37"]),
    (XyWing, 42, "r1c1=12 r1c5=13 r5c1=23", "r5c5-3", ["23", "234"]),
    (GroupedTurbotFish, 43, "row1:1=r1c237 column1:1=r27c1", "r7c7-1", ["c237", "c2347"]),
    (EmptyRectangle, 43, "box1:1=r1c23,r23c1 row5:1=r5c17", "r1c7-1", ["r23c1", "r23c1,r2c2"]),
    (XyzWing, 44, "r1c1=123 r1c5=13 r2c2=23", "r1c23-3", ["r2c2", "r4c1"]),
    (UniqueRectangle, 45, "r1c14=12 r2c1=12", "r2c4-12", ["r2c1", "r4c1"]),
    (UniqueRectangle, 45, "r1c14=12 r2c1=123 r2c4=123", "r2c2356789-3", ["c4=123", "c4=124"]),
    (UniqueRectangle, 45, "r1c14=12 row2:1=r2c14", "r2c14-2", ["r2c14", "r2c147"]),
    (UniqueRectangle, 46, "r1c14=12 r2c1=123 r2c4=124 r2c7=34", "r2c235689-34", ["=34", "=345"]),
    (UniqueLoop, 46, "r1c14=12 r2c47=12 r3c7=12", "r3c1-12", ["r3c7", "r4c7"]),
    (NakedQuad, 50, "r1c124=1234 r1c7=234", "r1c35689-1234", ["=234", "=2345"]),
    (Jellyfish, 52, "row1:1=r1c1247 row2:1=r2c1247 row4:1=r4c1247 row7:1=r7c1247",
        "r35689c1247-1", ["r7c1247", "r7c12478"]),
    (HiddenQuad, 54, "row1:123=r1c1247 row1:4=r1c247", "r1c1247-56789", ["c247", "c2478"]),
    (ThreeStrongLinks, 54, "row1:1=r1c14 row4:1=r4c47 row7:1=r7c27", "r23c2-1 r89c1-1",
        ["c47", "c48"]),
    (WxyzWing, 55, "r1c1=1234 r1c4=24 r1c7=34 r2c2=14", "r1c23-4", ["=34", "=134"]),
    (LargeWing, 62, "r1c1=12345 r1c4=25 r1c5=35 r1c7=45 r2c2=15", "r1c23-5", ["=45", "=456"]),
    (LargeWing, 66, "r1c1=123456 r1c4=26 r1c5=36 r1c7=46 r1c8=56 r2c2=16", "r1c23-6",
        ["=56", "=567"]),
    (XCycle, 66, "row1:1=r1c14 row4:1=r4c47 column8:1=r58c8 box7:1=r8c2,r9c1",
        "r2356789c4-1 r56c79-1 r8c5679-1 r2356c1-1", ["r58c8", "r258c8"]),
    (XyCycle, 66, "r1c1=12 r1c5=23 r5c5=34 r5c1=14",
        "r1c2346789-2 r2346789c5-3 r5c2346789-4 r2346789c1-1", ["14", "145"]),
    (XChain, 68, "row1:1=r1c14 row4:1=r4c47 column8:1=r58c8 row9:1=r9c29", "r23c2-1 r78c1-1",
        ["r58c8", "r258c8"]),
    (XyChain, 72, "r1c1=12 r1c5=23 r5c5=34 r5c8=14", "r1c8-1 r5c1-1", ["34", "345"]),
    (AlternatingCycle, 70, "r1c1=12 row5:1=r5c15 column5:2=r15c5",
        "r2346789c1-1 r5c5-3456789 r1c2346789-2", ["r15c5", "r159c5"]),
    (AlternatingChain, 71, "r1c1=12 r5c5=12 row9:1=r9c15", "r1c5-2 r5c1-2", ["c15", "c159"]),
    (SueDeCoq, 76, "r1c123=1234567 r1c45=123 r2c12=456", "r1c6789-1237 r2c3-4567 r3c123-4567",
        ["=456", "=4568"]),
    (AlignedPairExclusion, 76, "r2c4=2345 r1c5=12 r1c6=13 r2c2=14 r2c3=15", "r1c1-1",
        ["2345", "23456"]),
    (AlsXz, 78, "r1c1=123 r1c5=234 r1c9=23 r5c1=156 r5c6=456 r5c9=56", "r123c6-4 r456c5-4",
        ["=456", "=4567"]),
    (Nishio, 78, "row1:1=r1c147 row4:1=r4c47 row7:1=r7c1478", "r8c7-1", ["r4c47", "r4c247"]),
    (CellForcingChain, 83, "r1c1=123 r1c5=14 r5c1=24 r2c2=35 r2c5=45", "r5c5-4", ["123", "1236"]),
    (HouseForcingChain, 83, "row1:1=r1c149 r4c1=12 r5c4=12 r9c9=13 r9c5=23", "r4c5-2",
        ["c149", "c1479"]),
    (DynamicForcingChain, 89, "r1c5=12 r5c1=13 r5c5=234 r5c9=345 r1c9=15", "r1c1-1",
        ["345", "3456"]),
    (DynamicForcingChainPlus, 97, "r1c4=123 r1c5=123 r2c6=234 r7c6=45 r7c2=56 r4c2=67 r4c1=17",
        "r1c1-1", ["c5=123", "c5=1236"]),
];

fn digits(text: &str) -> DigitSet {
    text.chars().map(|symbol| Digit::from_symbol(symbol).unwrap()).collect()
}

fn cells(layout: &Layout, text: &str) -> CellSet {
    let mut cells = CellSet::EMPTY;
    for (rows, columns) in text.split(',').map(|block| block[1..].split_once('c').unwrap()) {
        for row in digits(rows) {
            for column in digits(columns) {
                cells.insert(layout.cell_at(row.index(), column.index()).unwrap());
            }
        }
    }
    cells
}

fn position(clauses: &str) -> Candidates {
    let size = if clauses.starts_with("16x16") { Size::Sixteen } else { Size::Nine };
    let (clauses, layout) = match clauses.split_once('~') {
        Some((clauses, rules)) => (clauses.trim(), layout(size, rules)),
        None => (clauses, Layout::of(size)),
    };
    let mut grid = Grid::empty(layout.clone());
    for (index, symbol) in clauses.strip_prefix("given:").unwrap_or("").chars().enumerate() {
        grid[cell(index)] = Digit::from_symbol(symbol);
    }
    let mut candidates = Candidates::new(&grid);
    for (left, right) in clauses.split(' ').filter_map(|clause| clause.split_once('=')) {
        let gone = if let Some((name, confined)) = left.split_once(':') {
            let house = layout.houses().iter().find(|it| it.to_string().replace(' ', "") == name);
            candidates.among(house.unwrap().cells - cells(&layout, right), digits(confined))
        } else {
            candidates.among(cells(&layout, left), layout.digits() - digits(right))
        };
        gone.into_iter().for_each(|candidate| candidates.remove(candidate));
    }
    candidates
}

fn assert_concludes(before: &Candidates, step: &Step, conclusion: &str) {
    let listed = |sign| {
        let parts = conclusion.split(' ').filter_map(|part| part.split_once(sign));
        let found =
            parts.map(|(at, which)| before.among(cells(before.layout(), at), digits(which)));
        sorted(found.flatten().collect())
    };
    let found = (Vec::from_iter(step.placement()), sorted(step.removals().to_vec()));
    assert_eq!(found, (listed('='), listed('-')), "{:?}", step.technique);
}

fn sorted(mut candidates: Vec<Candidate>) -> Vec<Candidate> {
    candidates.sort();
    candidates
}

/// The first use of a technique, after whatever easier steps the position allows.
fn first_use(technique: Technique, start: Candidates) -> Option<(Candidates, Step)> {
    walk(start).find(|(_, step)| step.technique == technique)
}

#[test]
fn each_technique_fires_where_it_should() {
    for &(technique, tenths, clauses, conclusion, _) in CASES {
        let (before, step) = first_use(technique, position(clauses)).expect(clauses);
        assert_concludes(&before, &step, conclusion);
        assert_eq!(step.rating, Rating::from_tenths(tenths), "{clauses}");
        audit::evidence(&before, &step);
    }
}

#[test]
#[cfg(feature = "page")]
fn an_instance_is_found_for_what_a_technique_proves_and_not_for_its_opposite() {
    use crate::core::logic::{Fact, instance};
    for &(technique, _, clauses, ..) in CASES {
        let (before, step) = first_use(technique, position(clauses)).expect(clauses);
        let holds = step.placement().is_some();
        let candidate = step.placement().or(step.removals().last().copied()).unwrap();
        let found = instance(&before, technique, Fact { candidate, holds }).expect(clauses);
        audit::evidence(&before, &found);
        assert_eq!(instance(&before, technique, Fact { candidate, holds: !holds }), None);
    }
}

#[test]
fn no_technique_fires_on_its_near_miss() {
    for &(technique, _, clauses, _, [from, to]) in CASES {
        assert_eq!(clauses.matches(from).count(), 1, "{clauses}");
        let near_miss = clauses.replace(from, to);
        assert!(first_use(technique, position(&near_miss)).is_none(), "{near_miss}");
    }
}

#[test]
fn every_technique_has_a_case() {
    let has_case = |technique: &&Technique| CASES.iter().any(|case| case.0 == **technique);
    // A grave and a nested supposition need a whole board, so they have tests of their own.
    assert!(Technique::ALL.iter().filter(|technique| !has_case(technique)).eq(&[Bug, WhatIf]));
}

#[test]
fn techniques_are_listed_easiest_first() {
    assert!(Technique::ALL.is_sorted_by_key(|technique| technique.rating()));
}

const LEADS_TO_A_GRAVE: &str =
    "81..76......13.....4....75.....4.83..36.8.54..98.6.....64....7.....18......69..13";

fn near_grave() -> (Candidates, Step) {
    first_use(Bug, Candidates::new(puzzle(LEADS_TO_A_GRAVE).givens())).unwrap()
}

#[test]
fn the_one_cell_that_averts_a_grave_keeps_only_its_extra() {
    let (mut candidates, step) = near_grave();
    let crowded = (candidates.blanks() - candidates.bivalue_cells()).only().unwrap();
    candidates.apply(&step);
    assert_eq!(step.rating.to_string(), "5.6");
    assert_eq!(candidates.of(crowded).only(), puzzle(LEADS_TO_A_GRAVE).solution()[crowded]);
}

#[test]
fn a_board_that_is_one_candidate_short_of_a_grave_is_none() {
    let (candidates, _) = near_grave();
    for gone in candidates.among(candidates.bivalue_cells(), candidates.layout().digits()) {
        let mut near_miss = candidates.clone();
        near_miss.remove(gone);
        assert_eq!(uniqueness::bug(&near_miss, Goal::Any), None);
    }
}

#[test]
fn a_chain_earns_a_tenth_at_each_mark() {
    let nodes = [4, 6, 7, 8, 9, 10, 11, 14, 15, 18, 19, 26, 27, 98, 99];
    assert_eq!(nodes.map(Rating::for_length), [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 9, 10]);
}
