//! Shorthand for unit tests.

use super::{Digit, Puzzle};

pub(crate) fn digit(value: u8) -> Digit {
    Digit::new(value).expect("a digit is 1 to 16")
}

#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn cell(index: usize) -> super::Cell {
    super::Cell::from_index(index)
}

pub(crate) fn puzzle(line: &str) -> Puzzle {
    Puzzle::new(line.parse().expect("a line")).expect("one solution")
}

/// The techniques that need an extra rule, easiest first.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) const VARIANT_TECHNIQUES: [super::Technique; 15] = {
    use super::Technique::*;
    [
        CageRemainder,
        ThermometerRange,
        ClueLimits,
        UniqueSum,
        RuleOf45,
        CageCombinations,
        ThermometerSqueeze,
        MissingPartner,
        SumBounds,
        ClueCombinations,
        NeededDigit,
        CommonPeer,
        InniesAndOuties,
        LawOfLeftovers,
        BlockedCombination,
    ]
};

/// The layout that a line with these rules has.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn layout(size: super::Size, rules: &str) -> super::Layout {
    super::Layout::new(size, super::rules::Rules::read(size, rules).expect("sound rules"))
}

/// The columns of each line of a file of variant puzzles, in the folder that `SUDOKU_SHARED` names.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn variant_set(name: &str) -> Vec<Vec<String>> {
    let folder = std::env::var("SUDOKU_SHARED").expect("SUDOKU_SHARED names a folder");
    let text = std::fs::read_to_string(format!("{folder}/variants/{name}.txt")).expect("a set");
    assert!(!text.is_empty(), "{name} is empty");
    text.lines().map(|line| line.split(' ').map(String::from).collect()).collect()
}

/// The name, the givens and the solution of each puzzle in `setters`, `links` or `maker`, which are
/// sets of setters' puzzles in the folder that `SUDOKU_SHARED` names.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn setters_set(name: &str) -> Vec<(String, super::Grid, String)> {
    let folder = std::env::var("SUDOKU_SHARED").expect("SUDOKU_SHARED names a folder");
    let text = std::fs::read_to_string(format!("{folder}/variants/{name}.jsonl")).expect("a set");
    assert!(!text.is_empty(), "{name} is empty");
    let read = |line| {
        let row = jzon::parse(line).expect("JSON");
        let source = row[if row.has_key("link") { "link" } else { "fpuzzles" }].to_string();
        let mut grids = super::parse(source).unwrap_or_else(|it| panic!("{}: {it}", row["name"]));
        (row["name"].to_string(), grids.next().expect("a puzzle"), row["solution"].to_string())
    };
    text.lines().map(read).collect()
}

/// Property tests draw the same cases on every run.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A solved grid with a random mix of extra rules, all of which it keeps.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn mixed_rules(size: super::Size, random: &mut super::Random) -> super::Grid {
    use super::rules::Clue;
    use super::rules::kinds::{chess, diagonal, killer, thermo, zones};
    use super::{Cell, CellSet, Layout, search};

    let cells: Vec<Cell> = Layout::of(size).cells().iter().collect();
    let (mut clues, solution) = loop {
        let mut labels = vec!['-'; cells.len()];
        for house in Layout::of(size).houses().iter().filter(|house| house.kind.is_box()) {
            house
                .cells
                .iter()
                .for_each(|it| labels[it.index()] = Digit::from_index(house.index).symbol());
        }
        (0..2).for_each(|_| labels.swap(random.below(cells.len()), random.below(cells.len())));
        let labels: Vec<_> = labels.into_iter().map(Some).collect();
        let mut clues = Vec::new();
        clues.extend((random.below(4) == 0).then(|| Clue::flag(&chess::ANTIKNIGHT)));
        clues.extend((random.below(3) == 0).then(|| Clue::flag(&diagonal::DIAGONAL)));
        clues.extend((random.below(2) == 0).then(|| Clue::map(&zones::JIGSAW, &labels)));
        let layout = Layout::with_clues(size, clues.clone()).expect("sound clues");
        if let Ok(solution) = search::random_solution(&layout, random) {
            break (clues, solution);
        }
    };
    let layout = solution.layout();
    // Grows a group of cells from one, by cells near the last that `may_follow` it.
    let mut grow = |start: Cell, may_follow: &dyn Fn(&[Cell], Cell) -> bool| {
        let mut group = vec![start];
        for _ in 0..random.below(7) {
            let last = layout.position(group[group.len() - 1]);
            let near = layout.cells().iter().filter(|&it| layout.position(it).touches(last));
            let next: Vec<Cell> = near.filter(|&it| may_follow(&group, it)).collect();
            group.extend(next.get(random.below(next.len() + 1)));
        }
        group
    };
    let (mut cages, mut caged, mut thermometers) = (Vec::new(), CellSet::EMPTY, Vec::new());
    for &start in &cells {
        let is_new = |group: &[Cell], cell| {
            !caged.contains(cell) && group.iter().all(|&it| solution[it] != solution[cell])
        };
        if !caged.contains(start) {
            let cells: CellSet = grow(start, &is_new).into_iter().collect();
            cages.push(Clue::new(&killer::KILLER, cells).with(solution.sum_of(cells)));
            caged |= cells;
        }
        thermometers
            .push(grow(start, &|group, it| solution[it] > solution[group[group.len() - 1]]));
    }
    let (share_of_cages, share_of_thermometers) = (random.below(3), random.below(2));
    cages.retain(|_| random.below(2) < share_of_cages);
    thermometers.retain(|cells| cells.len() > 1 && random.below(5) < share_of_thermometers);
    clues.append(&mut cages);
    clues.extend(thermometers.into_iter().map(|cells| Clue::new(&thermo::THERMO, cells)));
    solution.under(Layout::with_clues(size, clues).expect("sound clues"))
}

/// Whether each clue has another, or itself, half a turn of the board away.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn has_twinned_clues(layout: &super::Layout) -> bool {
    use super::rules::{Clue, sketch::turned};
    let places: Vec<_> = layout.rules().clues().iter().map(Clue::cell_set).collect();
    places.iter().all(|&cells| places.contains(&turned(cells, layout.size())))
}
