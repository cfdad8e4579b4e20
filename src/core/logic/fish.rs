//! X-wings, swordfish and jellyfish.

use super::pigeonhole::Table;
use super::{Candidates, Evidence, Goal, Step, Technique};
use crate::core::{House, HouseKind};

/// If a digit's places in some rows lie in as many columns, it leaves the rest of those columns.
/// The same goes with rows and columns exchanged.
pub(super) fn find(candidates: &Candidates, size: usize, goal: Goal) -> Option<Step> {
    let technique = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish][size - 2];
    let layout = candidates.layout();
    let lines = |kind: HouseKind, indices: u16| -> Vec<House> {
        let is_chosen = |house: &&House| house.kind == kind && indices >> house.index & 1 == 1;
        layout.houses().iter().filter(is_chosen).copied().collect()
    };
    goal.digits(layout).iter().find_map(|digit| {
        let places = candidates.places(digit);
        let (mut by_row, mut by_column) = (Table::default(), Table::default());
        for at in places.iter().map(|cell| layout.position(cell)) {
            by_row.allow(at.row, at.column);
            by_column.allow(at.column, at.row);
        }
        let search = |table: &Table, base_kind, cover_kind| {
            table.find(size, size, 0, &mut |bases, covers| {
                let (bases, covers) = (lines(base_kind, bases), lines(cover_kind, covers));
                let cells = places & House::union(&bases);
                let remove = candidates.among(House::union(&covers) - cells, digit.into());
                let evidence = Evidence::Fish { digit, cells, bases, covers };
                goal.accept(Step::removing(technique, remove, evidence))
            })
        };
        search(&by_row, HouseKind::Row, HouseKind::Column)
            .or_else(|| search(&by_column, HouseKind::Column, HouseKind::Row))
    })
}
