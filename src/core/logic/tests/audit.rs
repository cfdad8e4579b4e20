//! Checks that a step's evidence is true of the position, and that the step follows from it.
//!
//! A player is shown the evidence, so a right conclusion is not enough.

use super::audit_rules::{self, exclude_each_other};
use crate::core::logic::{Candidates, Chain, Escape, Evidence, Node, Step, Subset};
use crate::core::{Candidate, CellSet, Digit, DigitSet, House};

pub(super) fn evidence(position: &Candidates, step: &Step) {
    assert_eq!(step.placement().is_some(), step.removals().is_empty());
    let is_open = |it: &Candidate| position.of(it.cell).contains(it.digit);
    assert!(step.placement().iter().chain(step.removals()).all(is_open));
    if audit_rules::evidence(position, step) {
        return;
    }
    match (&step.evidence, step.placement()) {
        (Evidence::HiddenSingle { house }, Some(Candidate { cell, digit })) => {
            assert_eq!(position.places_in(house, digit), cell.into());
        }
        (Evidence::NakedSingle, Some(Candidate { cell, digit })) => {
            assert_eq!(position.of(cell), digit.into());
        }
        (Evidence::Direct { pattern, crossed, house }, Some(Candidate { cell, digit })) => {
            assert_eq!(position.places_in(house, digit) - *crossed, cell.into());
            assert!(crossed.iter().all(|cell| removes(
                position,
                pattern,
                Candidate { cell, digit }
            )));
        }
        (Evidence::WhatIf(_), _) => super::checker::check(position, step),
        (pattern, _) => {
            assert!(step.placement().is_none());
            assert!(step.removals().iter().all(|&it| removes(position, pattern, it)), "{step:?}");
        }
    }
}

fn digits_in(position: &Candidates, cells: CellSet) -> DigitSet {
    cells.iter().flat_map(|cell| position.of(cell)).collect()
}

fn clashes(position: &Candidates, victim: Candidate, digit: Digit, cells: CellSet) -> bool {
    if victim.digit == digit {
        cells.is_subset_of(position.layout().peers(victim.cell))
    } else {
        cells == victim.cell.into()
    }
}

/// Whether a pattern is on the board and rules a candidate out.
fn removes(position: &Candidates, pattern: &Evidence, victim: Candidate) -> bool {
    let sees_all = |cells, digit| clashes(position, victim, digit, cells & position.places(digit));
    let covers = |digit, cells: CellSet, bases: &[House], covers: &[House]| {
        bases.len() == covers.len()
            && position.places(digit) & House::union(bases) == cells
            && cells.is_subset_of(House::union(covers))
            && victim.digit == digit
            && (House::union(covers) - cells).contains(victim.cell)
    };
    match *pattern {
        Evidence::Locked { digit, cells, base, cover } => covers(digit, cells, &[base], &[cover]),
        Evidence::Fish { digit, cells, ref bases, covers: ref lines } => {
            covers(digit, cells, bases, lines)
        }
        Evidence::NakedSet(set) => {
            is_naked(position, set, 0)
                && set.digits.contains(victim.digit)
                && (set.house.cells - set.cells).contains(victim.cell)
        }
        Evidence::HiddenSet(Subset { house, cells, digits }) => {
            cells.len() == digits.len()
                && digits.iter().flat_map(|it| position.places_in(&house, it)).collect::<CellSet>()
                    == cells
                && cells.contains(victim.cell)
                && !digits.contains(victim.digit)
        }
        Evidence::Wing { pivot, pincers, digit } => {
            let cells = CellSet::from_iter(pincers);
            let others = pincers.map(|it| (position.of(it) - digit.into()).only().unwrap());
            position.of(pivot) - digit.into() == DigitSet::from_iter(others)
                && cells.is_subset_of(position.layout().peers(pivot) & position.places(digit))
                && sees_all(cells | pivot.into(), digit)
        }
        Evidence::LargeWing { set, pair, links } => {
            let is_link = |digit| {
                clashes(
                    position,
                    Candidate { cell: pair, digit },
                    digit,
                    set.cells & position.places(digit),
                )
            };
            let certain = if links.len() == 2 { set.digits } else { position.of(pair) - links };
            is_naked(position, set, 1)
                && (position.of(pair) & set.digits) == position.of(pair)
                && position.of(pair).len() == 2
                && links.iter().all(is_link)
                && certain.contains(victim.digit)
                && sees_all(set.cells | pair.into(), victim.digit)
        }
        Evidence::UniqueLoop { cells, digits, ref extras, escape } => {
            let mut houses = position.layout().houses().iter();
            houses.all(|house| matches!((house.cells & cells).len(), 0 | 2))
                && *extras == position.among(cells, position.layout().digits() - digits)
                && escapes(position, extras, escape, victim)
        }
        Evidence::Bug { ref extras, escape } => {
            let mut grave = position.clone();
            extras.iter().for_each(|&extra| grave.remove(extra));
            grave.bivalue_cells() == grave.blanks() && escapes(position, extras, escape, victim)
        }
        Evidence::AlignedPair { partner, ref excluders } => {
            let pair = CellSet::from_iter([victim.cell, partner]);
            let is_excluded = |other| {
                let both = DigitSet::from_iter([victim.digit, other]);
                other == victim.digit && position.layout().peers(partner).contains(victim.cell)
                    || both.len() == 2 && excluders.iter().any(|set| both.is_subset_of(set.digits))
            };
            pair.len() == 2
                && excluders.iter().all(|&set| is_naked(position, set, 1))
                && excluders
                    .iter()
                    .all(|set| set.cells.is_subset_of(position.layout().common_peers(pair)))
                && position.of(partner).iter().all(is_excluded)
        }
        Evidence::LinkedSets { sets: [a, b], link, digit } => {
            let links = |set: Subset| set.cells & position.places(link);
            [a, b].iter().all(|&set| is_naked(position, set, 1) && set.digits.contains(digit))
                && [a, b].iter().all(|&set| !links(set).is_empty())
                && links(a).is_subset_of(position.layout().common_peers(links(b)))
                && link != digit
                && victim.digit == digit
                && sees_all(a.cells | b.cells, digit)
        }
        Evidence::SueDeCoq { crossing, sides: [a, b] } => {
            let cells = crossing | a.cells | b.cells;
            let (digits, peers) = (digits_in(position, cells), |it| position.layout().peers(it));
            let goes_once = |digit| {
                let places = cells & position.places(digit);
                places.iter().all(|cell| places - peers(cell) == cell.into())
            };
            [a, b].iter().all(|&set| is_naked(position, set, 1))
                && crossing.is_subset_of(a.house.cells & b.house.cells)
                && digits.len() == cells.len()
                && digits.iter().all(goes_once)
                && digits.contains(victim.digit)
                && sees_all(cells, victim.digit)
        }
        Evidence::Chain(ref chain) => chain_removes(position, chain, victim),
        _ => false,
    }
}

fn is_naked(position: &Candidates, Subset { house, cells, digits }: Subset, spare: usize) -> bool {
    cells.is_subset_of(house.cells)
        && digits_in(position, cells) == digits
        && cells.len() + spare == digits.len()
}

fn escapes(position: &Candidates, extras: &[Candidate], escape: Escape, victim: Candidate) -> bool {
    let cells: CellSet = extras.iter().map(|extra| extra.cell).collect();
    let digits: DigitSet = extras.iter().map(|extra| extra.digit).collect();
    let is_ordinary = cells.contains(victim.cell) && !extras.contains(&victim);
    match escape {
        Escape::OneCell(cell) => cells == cell.into() && is_ordinary,
        Escape::OneDigit(digit) => {
            digits == digit.into() && clashes(position, victim, digit, cells)
        }
        Escape::NakedSet(set) => {
            (cells | set.cells).is_subset_of(set.house.cells)
                && digits_in(position, set.cells) | digits == set.digits
                && (set.cells - cells).len() + 1 == set.digits.len()
                && set.digits.contains(victim.digit)
                && (set.house.cells - set.cells - cells).contains(victim.cell)
        }
        Escape::Locked { house, digit } => {
            position.places_in(&house, digit) == cells
                && cells.len() == 2
                && !digits.contains(digit)
                && is_ordinary
                && victim.digit != digit
        }
    }
}

fn chain_removes(position: &Candidates, chain: &Chain, victim: Candidate) -> bool {
    let count = chain.nodes.len();
    let ends_of = |link: usize| [chain.nodes[link], chain.nodes[(link + 1) % count]];
    for (index, link) in chain.links.iter().enumerate() {
        let [a, b] = ends_of(index);
        assert_eq!(link.strong, index % 2 == 0);
        if let Some(house) = link.house {
            let places = position.places_in(&house, a.digit);
            assert!(a.digit == b.digit && (a.cells & b.cells).is_empty());
            assert!((a.cells | b.cells).is_subset_of(places));
            assert!(!link.strong || a.cells | b.cells == places);
        } else if a.cells != b.cells {
            let each =
                |Node { digit, cells }| cells.iter().map(move |cell| Candidate { cell, digit });
            assert!(!link.strong && !position.layout().is_standard());
            assert!(each(a).all(|a| each(b).all(|b| exclude_each_other(position, a, b))));
        } else {
            assert!(a.cells == b.cells && a.digit != b.digit);
            assert!(!link.strong || position.of(a.cells.only().unwrap()).len() == 2);
        }
    }
    let clashes_with_both = |link| {
        ends_of(link).iter().all(|&Node { digit, cells }| clashes(position, victim, digit, cells))
    };
    let first_weak_link = if chain.is_cycle() { 1 } else { count - 1 };
    count.is_multiple_of(2) && (first_weak_link..count).step_by(2).any(clashes_with_both)
}
