use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use super::*;
use crate::core::logic::{Step, Technique, grade, is_carried, steps};
use crate::core::rules::sketch::is_connected;
use crate::core::rules::{Clue, Dealt, Shape};
use crate::core::testing::has_twinned_clues;
use crate::core::{CellSet, Grid, Layout, count_solutions};

fn kinds() -> impl Iterator<Item = (Variant, Size, Level)> {
    let boards = Variant::ALL[1..].iter().flat_map(|&it| Size::ALL.map(|size| (it, size)));
    boards.flat_map(|(it, size)| it.levels(size).iter().map(move |&level| (it, size, level)))
}

/// Checks the puzzle of each seed, and that it was made far inside the budget.
fn checked(variant: Variant, size: Size, level: Level, seeds: Range<u32>) -> Vec<Puzzle> {
    let check = |seed| {
        let mut generator = Generator::new(variant, size, level, seed).unwrap();
        let puzzle =
            std::iter::repeat_with(|| generator.advance().unwrap()).flatten().next().unwrap();
        let givens = puzzle.givens();
        assert!(generator.slices_left > Generator::SLICES / 10 * 9, "{givens}");
        #[cfg(feature = "page")]
        assert_eq!(puzzle.layout().rules().dealt_as(), Some(variant), "{givens}");
        assert_eq!(count_solutions(givens, 2), Ok(1), "{givens}");
        let path: Vec<_> = steps(&puzzle).collect();
        assert_eq!(path.iter().map(|step| step.rating.level()).max(), Some(level), "{givens}");
        assert_eq!(path.iter().filter_map(Step::placement).count(), givens.blanks().len());
        assert!(level == Level::Extreme || path.iter().all(|step| step.proof().is_none()));
        let without_the_rule = count_solutions(&givens.under(Layout::of(size)), 2).unwrap();
        assert!(without_the_rule == 2 || variant == Variant::Jigsaw && without_the_rule == 0);
        assert!(!spread::is_rated(level) || is_carried(givens, &path), "{givens}");
        check_shapes(&puzzle);
        puzzle
    };
    seeds.map(check).collect()
}

fn check_shapes(puzzle: &Puzzle) {
    let (layout, size, givens) = (puzzle.layout(), puzzle.size(), puzzle.givens());
    let zones = layout.houses().iter().filter(|house| house.kind.is_box());
    assert!(zones.map(|zone| zone.cells).all(|cells| is_connected(cells, size)));
    let cages = || layout.cages().iter().map(|cage| cage.cells);
    assert!(cages().all(|cells| is_connected(cells, size) && (2..=6).contains(&cells.len())));
    assert!(cages().count() == 0 || cages().flatten().collect::<CellSet>() == layout.cells());

    let clues = || layout.rules().clues().iter().filter(|clue| !clue.cells.is_empty());
    assert!(clues().all(|clue| !clue.cell_set().is_subset_of(givens.filled())), "{givens}");
    assert!(has_twinned_clues(layout), "{givens}");
    let may_share =
        |clue: &&Clue| matches!(clue.kind.shape, Shape::Edge | Shape::Row | Shape::Slant);
    let taken: Vec<_> = clues().filter(|it| !may_share(it)).flat_map(|it| &it.cells).collect();
    assert_eq!(taken.iter().collect::<HashSet<_>>().len(), taken.len(), "{givens}");
    // Two steps that cross have one middle.
    let lines = clues().filter(|clue| matches!(clue.kind.shape, Shape::Line(_) | Shape::Arrow));
    let mut middles = HashSet::new();
    for step in lines.flat_map(|line| line.cells.windows(2)) {
        let [a, b] = [step[0], step[1]].map(|cell| layout.position(cell));
        assert!(a.touches(b) && middles.insert((a.row + b.row, a.column + b.column)), "{givens}");
    }
}

fn median_givens(puzzles: &[Puzzle]) -> usize {
    let mut counts: Vec<_> = puzzles.iter().map(|it| it.givens().filled().len()).collect();
    counts.sort_unstable();
    counts[counts.len() / 2]
}

#[test]
fn every_variant_size_and_level_is_unique_truly_graded_and_carried_by_its_rule() {
    kinds().for_each(|(variant, size, level)| _ = checked(variant, size, level, 0..1));
}

#[test]
#[ignore = "a wide sweep"]
fn a_wide_sweep_of_variants_has_few_givens_and_spreads_over_the_techniques() {
    for (variant, size, level) in kinds() {
        let deals: usize = if level < Level::Expert { 64 } else { 25 };
        let puzzles = checked(variant, size, level, 1000..1000 + deals as u32);
        let mut counts = BTreeMap::new();
        puzzles.iter().for_each(|it| *counts.entry(grade(it).technique()).or_insert(0) += 1);
        let givens = median_givens(&puzzles);
        println!("{variant:?} {size} {level}: {givens} givens, {counts:?}");
        if spread::is_rated(level) {
            // Half of them, and two standard deviations of so small a sample.
            assert!(counts.values().all(|&count| count <= deals / 2 + deals.isqrt()));
        }
        let most = match variant {
            Variant::OddEven | Variant::Palindrome => 20,
            _ => 10,
        };
        let is_drawn = puzzles[0].layout().rules().kinds().any(givens::is_drawn);
        assert!(level != Level::Hard || !is_drawn || givens <= most);
    }
}

#[test]
fn a_technique_that_ends_nine_in_ten_first_puzzles_ends_under_half_of_the_deals() {
    let random = &mut Random::from_seed(1);
    let mut is_chain = || {
        let mut taste = Taste::draw(Variant::Killer, Level::Expert, random);
        let found = || [Technique::WxyzWing, Technique::AlternatingChain][random.below(10).min(1)];
        let taken = std::iter::repeat_with(found).find(|&it| taste.takes(it, it.rating()));
        taken == Some(Technique::AlternatingChain)
    };
    assert!((4400..4800).contains(&(0..10_000).filter(|_| is_chain()).count()));
}

#[test]
fn killers_lose_their_givens_level_by_level_and_an_easy_one_is_more_than_subtraction() {
    let [easy, medium, hard] = [Level::Easy, Level::Medium, Level::Hard]
        .map(|it| checked(Variant::Killer, Size::Nine, it, 0..5));
    assert!(median_givens(&easy) > median_givens(&medium) && median_givens(&medium) > 0);
    assert!(hard.iter().all(|puzzle| puzzle.givens().filled().is_empty()));
    assert!(easy.iter().all(|it| steps(it).any(|step| step.technique == Technique::UniqueSum)));
}

#[test]
fn the_kinds_that_say_how_they_are_dealt_are_those_that_new_game_offers() {
    for kind in crate::core::rules::kinds::ALL {
        let is_offered = Variant::ALL.iter().any(|variant| variant.kinds().contains(kind));
        assert_eq!(is_offered, !matches!(kind.dealt, Dealt::Never), "{kind:?}");
    }
}

#[test]
fn jigsaws_differ_in_their_zones() {
    let zones = |seed| {
        let puzzle = generate_variant(Variant::Jigsaw, Size::Nine, Level::Easy, seed).unwrap();
        puzzle.layout().rules().to_string()
    };
    assert_eq!((0..30).map(zones).collect::<HashSet<_>>().len(), 30);
}

#[test]
fn what_a_variant_lacks_is_refused() {
    let refusal = |variant, size, level| generate_variant(variant, size, level, 1).unwrap_err();
    assert_eq!(
        refusal(Variant::AntiKnight, Size::Six, Level::Easy).to_string(),
        "Anti-knight has no 6x6 Easy puzzles."
    );
    assert_eq!(
        refusal(Variant::Standard, Size::Four, Level::Hard),
        GenerateError::LevelNotOffered(Size::Four, Level::Hard)
    );
}

#[test]
fn cages_allow_a_swap_only_if_they_have_another_solution_and_mostly_if_they_do() {
    let random = &mut Random::from_seed(1);
    let draw = || Board::draw(&[Variant::Killer], Size::Nine, Level::Hard, random);
    let (mut ambiguous, mut found) = (0, 0);
    for Board { solution, .. } in std::iter::repeat_with(draw).flatten().take(40) {
        let empty = Grid::empty(solution.layout().clone());
        let has_another = count_solutions(&empty, 2) == Ok(2);
        let allows_a_swap = cages::allow_a_swap(&solution, empty.blanks());
        assert!(has_another || !allows_a_swap, "{empty}");
        assert!(!cages::allow_a_swap(&solution, CellSet::EMPTY));
        ambiguous += usize::from(has_another);
        found += usize::from(allows_a_swap);
    }
    assert!(2 * found > ambiguous, "{found} of {ambiguous}");
}
