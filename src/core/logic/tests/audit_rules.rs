//! The audit of steps that rest on extra rules. It tries every way to fill the cells in question,
//! and so shares no shortcut with the finders.

use std::collections::HashSet;

use super::audit_parts;
use crate::core::logic::{Candidates, Difference, Evidence, Obstacle, Source, Step};
use crate::core::logic::{Stretch, SumUse, Total};
use crate::core::rules::Cage;
use crate::core::rules::kinds::thermo::THERMO;
use crate::core::{Candidate, Cell, CellSet, DigitSet, House};

type Way = Vec<Candidate>;

/// Says whether the step is one of these, and if so checks it.
pub(super) fn evidence(position: &Candidates, step: &Step) -> bool {
    let (layout, grid) = (position.layout(), position.grid());
    let all_removed = |test: &dyn Fn(Candidate) -> bool| {
        assert!(
            step.placement().is_none() && step.removals().iter().all(|&it| test(it)),
            "{step:?}"
        );
    };
    match step.evidence {
        Evidence::CommonPeer { digit, cells, house } => {
            assert_eq!(position.places_in(&house, digit), cells);
            all_removed(&|it| it.digit == digit && cells.is_subset_of(layout.peers(it.cell)));
        }
        Evidence::Leftovers { ref lines, ref zones } => {
            let [in_lines, in_zones] = [lines, zones].map(|houses| disjoint_union(houses));
            assert_eq!(in_lines.len(), in_zones.len());
            let lacks = |cells: CellSet, digit| {
                ((position.places(digit) | grid.cells_holding(digit)) & cells).is_empty()
            };
            let sides = [in_lines - in_zones, in_zones - in_lines];
            all_removed(&|it| {
                (0..2).any(|at| sides[at].contains(it.cell) && lacks(sides[1 - at], it.digit))
            });
        }
        Evidence::Part(index, used) => audit_parts::evidence(position, step, index, used),
        Evidence::Range(ref stretch) => range(position, step, stretch),
        Evidence::Sum(ref total, ref used) => {
            is_true(position, total);
            sum(position, step, total, used);
        }
        Evidence::Difference(ref difference) => {
            let used = used_to_differ(position, difference);
            all_removed(&|it| difference.cells().contains(it.cell) && !used.contains(&it));
        }
        _ => return false,
    }
    true
}

/// Whether an extra rule, or seeing each other, keeps two candidates from both being true.
pub(crate) fn exclude_each_other(position: &Candidates, a: Candidate, b: Candidate) -> bool {
    a.digit == b.digit && position.layout().peers(a.cell).contains(b.cell)
        || audit_parts::keeps_apart(position, a, b)
}

fn disjoint_union(houses: &[House]) -> CellSet {
    let cells = House::union(houses);
    assert_eq!(cells.len(), houses.iter().map(|house| house.cells.len()).sum::<usize>());
    cells
}

fn is_on_a_thermometer(position: &Candidates, cells: &[Cell]) -> bool {
    let thermometers = position.layout().rules().of(&THERMO);
    thermometers.flat_map(|it| it.cells.windows(cells.len())).any(|window| window == cells)
}

fn range(position: &Candidates, step: &Step, Stretch { cells, below, above }: &Stretch) {
    let all: Vec<Cell> = below.iter().chain(cells).chain(above).copied().collect();
    assert!(is_on_a_thermometer(position, &all));
    let value = |cell: &Cell| position.grid()[*cell].unwrap().amount();
    let floor = below.as_ref().map_or(0, value);
    let ceiling = above.as_ref().map_or(position.layout().side() + 1, value);
    follows(position, step, &|Candidate { cell, digit }| {
        let before = cells.iter().position(|&it| it == cell).unwrap();
        (floor + 1..digit.amount()).len() >= before
            && (digit.amount() + 1..ceiling).len() >= cells.len() - 1 - before
            && (floor + 1..ceiling).contains(&digit.amount())
    });
}

/// The step removes only what is not `possible`, or places the one candidate that is.
fn follows(position: &Candidates, step: &Step, possible: &dyn Fn(Candidate) -> bool) {
    assert!(!step.removals().iter().any(|&it| possible(it)), "{step:?}");
    if let Some(Candidate { cell, digit }) = step.placement() {
        let left = position.of(cell).iter().filter(|&digit| possible(Candidate { cell, digit }));
        assert!(left.eq([digit]), "{step:?}");
    }
}

/// The empty cells of some cages, and what they have to add up to.
fn left_in_cages(position: &Candidates, cages: &[Cage]) -> (CellSet, usize) {
    assert!(cages.iter().all(|cage| audit_parts::has_its_sum(position, cage)));
    let empty = || cages.iter().flat_map(|cage| cage.cells & position.blanks());
    let caged: CellSet = empty().collect();
    assert_eq!(caged.len(), empty().count());
    (caged, cages.iter().map(|cage| cage.sum - position.grid().sum_of(cage.cells)).sum())
}

fn left_in_houses(position: &Candidates, houses: &[House]) -> (CellSet, usize) {
    let (layout, grid) = (position.layout(), position.grid());
    let missing = |house: &House| (layout.digits() - grid.digits_in(house.cells)).sum();
    (disjoint_union(houses) & position.blanks(), houses.iter().map(missing).sum())
}

/// The candidates that some way to make the difference uses. It must follow from what it cites.
fn used_to_differ(position: &Candidates, difference: &Difference) -> HashSet<Candidate> {
    let Difference { innies, outies, excess, .. } = *difference;
    let (inside, of_houses) = left_in_houses(position, &difference.houses);
    let (caged, of_cages) = left_in_cages(position, &difference.cages);
    assert_eq!((innies, outies), (inside - caged, caged - inside));
    assert_eq!(excess, of_houses as i32 - of_cages as i32);

    let are_twins = |a: &Candidate, b: &Candidate| {
        a.digit == b.digit && position.layout().peers(a.cell).contains(b.cell)
    };
    let mut used = HashSet::new();
    for of_outies in 0..=outies.len() * position.layout().side() {
        let Some(of_innies) = of_outies.checked_add_signed(excess as isize) else { continue };
        let inner_ways = ways(position, innies, of_innies);
        for outer in ways(position, outies, of_outies) {
            let fits = |inner: &&Way| !inner.iter().any(|a| outer.iter().any(|b| are_twins(a, b)));
            inner_ways
                .iter()
                .filter(fits)
                .for_each(|inner| used.extend(inner.iter().chain(&outer)));
        }
    }
    used
}

/// The total follows from the cages and houses that it cites.
fn is_true(position: &Candidates, Total { cells, sum, source }: &Total) {
    let of_cages = |cages: &[Cage]| left_in_cages(position, cages);
    let of_houses = |houses: &[House]| left_in_houses(position, houses);
    let (whole, part) = match source {
        Source::Cage(cage) => (of_cages(&[*cage]), (CellSet::EMPTY, 0)),
        Source::Innies { houses, cages } => (of_houses(houses), of_cages(cages)),
        Source::Outies { houses, cages } => (of_cages(cages), of_houses(houses)),
    };
    assert!(part.0.is_subset_of(whole.0));
    assert_eq!((*cells, *sum), (whole.0 - part.0, whole.1 - part.1));
}

fn sum(position: &Candidates, step: &Step, total: &Total, used: &SumUse) {
    let all = || ways(position, total.cells, total.sum);
    let found = sets_of(position, total);
    let are_listed = |sets: &[DigitSet]| {
        assert!(sets.iter().all(|set| found.contains(set)));
        assert!(sets.is_empty() || found.iter().all(|set| sets.contains(set)));
    };
    match *used {
        SumUse::LastCell => assert_eq!(all(), [[step.placement().unwrap()]]),
        SumUse::OneSet(set) => {
            let Source::Cage(cage) = total.source else { panic!("{step:?}") };
            let unused = position.layout().digits() - position.grid().digits_in(cage.cells);
            let sets =
                (0..=unused.bits()).map(DigitSet::from_bits).filter(|it| it.is_subset_of(unused));
            assert!(
                sets.filter(|it| (it.len(), it.sum()) == (total.cells.len(), total.sum)).eq([set])
            );
            follows(position, step, &|it| !total.cells.contains(it.cell) || set.contains(it.digit));
        }
        SumUse::Sets(ref sets) => {
            are_listed(sets);
            follows(position, step, &|it| {
                let mut tried = position.clone();
                let others = position.among(it.cell.into(), position.of(it.cell) - it.digit.into());
                others.into_iter().for_each(|other| tried.remove(other));
                !total.cells.contains(it.cell) || !sets_of(&tried, total).is_empty()
            });
        }
        SumUse::Needed(ref sets, digit) => {
            are_listed(sets);
            assert!(found.iter().all(|set| set.contains(digit)));
            let places = position.places(digit) & total.cells;
            let sees_all = |cell| places.is_subset_of(position.layout().peers(cell));
            assert!(step.removals().iter().all(|it| it.digit == digit && sees_all(it.cell)));
            assert!(
                step.placement().iter().all(|it| it.digit == digit && places == it.cell.into())
            );
        }
        SumUse::Blocked(ref sets, ref blocked) => {
            are_listed(sets);
            let mut all = all();
            for &(set, obstacle) in blocked {
                let out: Vec<Way> = all.extract_if(.., |way| digits(way) == set).collect();
                assert!(out.iter().all(|way| is_stopped(position, way, obstacle)), "{step:?}");
            }
            let is_used = |it| all.iter().any(|way| way.contains(&it));
            follows(position, step, &|it| !total.cells.contains(it.cell) || is_used(it));
        }
    }
}

/// The digits of each way to make the total. A large cage has too many ways to list, but cells that
/// all differ need only be told which digits are used up.
fn sets_of(position: &Candidates, &Total { cells, sum, .. }: &Total) -> HashSet<DigitSet> {
    if cells.iter().any(|cell| cells - position.layout().peers(cell) != cell.into()) {
        return ways(position, cells, sum).iter().map(digits).collect();
    }
    let mut sets = HashSet::from([DigitSet::EMPTY]);
    for cell in cells {
        let grown = |set: DigitSet| (position.of(cell) - set).iter().map(move |it| set | it.into());
        sets = sets.into_iter().flat_map(grown).collect();
    }
    sets.retain(|set| set.sum() == sum);
    sets
}

fn is_stopped(position: &Candidates, way: &Way, obstacle: Obstacle) -> bool {
    let mut after = position.clone();
    way.iter().for_each(|&it| after.place(it));
    match obstacle {
        Obstacle::Cell(cell) => after.blanks().contains(cell) && after.of(cell).is_empty(),
        Obstacle::Cage(cage) => ways_of(&after, &cage).is_empty(),
        Obstacle::House(house, digit) => {
            after.places_in(&house, digit).is_empty()
                && !after.grid().digits_in(house.cells).contains(digit)
        }
    }
}

fn digits(way: &Way) -> DigitSet {
    way.iter().map(|it| it.digit).collect()
}

fn ways_of(position: &Candidates, cage: &Cage) -> Vec<Way> {
    ways(position, cage.cells & position.blanks(), cage.sum - position.grid().sum_of(cage.cells))
}

/// Every choice of a candidate for each cell that makes the sum, with no twins that see each other.
fn ways(position: &Candidates, cells: CellSet, sum: usize) -> Vec<Way> {
    let Some(cell) = cells.first() else { return vec![Vec::new(); usize::from(sum == 0)] };
    let mut found = Vec::new();
    for digit in position.of(cell).iter().filter(|digit| digit.amount() <= sum) {
        let is_twin =
            |it: &Candidate| it.digit == digit && position.layout().peers(cell).contains(it.cell);
        let rest = ways(position, cells - cell.into(), sum - digit.amount()).into_iter();
        for mut way in rest.filter(|way| !way.iter().any(is_twin)) {
            way.push(Candidate { cell, digit });
            found.push(way);
        }
    }
    found
}
