use std::collections::HashSet;
use std::ops::Range;

use super::shapes::is_connected;
use super::*;
use crate::core::logic::{grade, steps};
use crate::core::{CellSet, Layout, count_solutions};

fn kinds() -> impl Iterator<Item = (Variant, Size, Level)> {
    let boards = Variant::ALL[1..].iter().flat_map(|&it| Size::ALL.map(|size| (it, size)));
    boards.flat_map(|(it, size)| it.levels(size).iter().map(move |&level| (it, size, level)))
}

/// Checks the puzzle of each seed, and gives the most slices that one took.
fn check(variant: Variant, size: Size, level: Level, seeds: Range<u32>) -> u32 {
    let slices = |seed| {
        let mut generator = Generator::new(variant, size, level, seed).unwrap();
        let puzzle =
            std::iter::repeat_with(|| generator.advance().unwrap()).flatten().next().unwrap();
        let (givens, layout) = (puzzle.givens(), puzzle.layout());
        assert!(layout.rules().variants().eq([variant]), "{givens}");
        assert_eq!(count_solutions(givens, 2), Ok(1), "{givens}");
        assert_eq!(grade(&puzzle).level(), level, "{givens}");
        let placed = steps(&puzzle).filter_map(|step| step.placement()).count();
        assert_eq!(placed, givens.blanks().len(), "{givens}");
        let without_the_rule = count_solutions(&givens.under(Layout::of(size)), 2).unwrap();
        assert!(without_the_rule == 2 || variant == Variant::Jigsaw && without_the_rule == 0);
        check_shapes(layout);
        assert!(variant != Variant::Killer || level == Level::Easy || givens.filled().is_empty());
        Generator::SLICES - generator.slices_left
    };
    seeds.map(slices).max().unwrap()
}

fn check_shapes(layout: &Layout) {
    let zones = layout.houses().iter().filter(|house| house.kind.is_box());
    assert!(zones.map(|zone| zone.cells).all(|cells| is_connected(layout, cells)));
    let cages = || layout.cages().iter().map(|cage| cage.cells);
    assert!(cages().all(|cells| is_connected(layout, cells) && cells.len() <= 5));
    assert!(cages().filter(|cells| cells.len() == 1).count() <= 1);
    assert!(cages().count() == 0 || cages().flatten().collect::<CellSet>() == layout.cells());
    let tubes = layout.digest().thermometers.concat();
    assert_eq!(tubes.iter().copied().collect::<CellSet>().len(), tubes.len());
}

#[test]
fn every_variant_size_and_level_is_unique_truly_graded_and_needs_its_rule() {
    kinds().for_each(|(variant, size, level)| _ = check(variant, size, level, 0..2));
}

#[test]
#[ignore = "a wide sweep"]
fn a_wide_sweep_of_variants_is_truly_graded_and_far_inside_the_budget() {
    for (variant, size, level) in kinds() {
        let slices = check(variant, size, level, 1000..1012);
        println!("{variant:?} {size} {level}: at most {slices} slices");
        assert!(slices * 10 < Generator::SLICES);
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
