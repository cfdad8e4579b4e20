//! Blocks: houses that lie side by side and share no cell, so that together they hold each digit
//! once for each house. The rule of 45 and the law of leftovers both count on that.

use crate::core::rules::sums::house_sum;
use crate::core::{CellSet, House, HouseKind, Position, Size};

/// The most boxes or zones in a block. People seldom add up more.
const MOST_BOXES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Block {
    /// All of one kind.
    pub houses: Vec<House>,
    pub cells: CellSet,
    /// What the digits add up to.
    pub sum: usize,
}

/// Grows each block by each house beside it, so that smaller blocks come first.
pub(super) fn blocks(size: Size, all: &[House]) -> Vec<Block> {
    let block = |houses: Vec<House>| Block {
        cells: House::union(&houses),
        sum: houses.len() * house_sum(size),
        houses,
    };
    let beside = |cell| Position::of(cell, size).cells_at(&Position::SIDES, size);
    let around = |house: &House| house.cells.iter().flat_map(beside).collect();
    let surroundings: Vec<CellSet> = all.iter().map(around).collect();
    let mut blocks: Vec<Block> = all.iter().map(|&house| block(vec![house])).collect();
    let mut next = 0;
    while let Some(Block { houses, cells, .. }) = blocks.get(next).cloned() {
        next += 1;
        let kind = houses[0].kind;
        let most = match kind {
            HouseKind::Row | HouseKind::Column => size.side() - 1,
            HouseKind::Box | HouseKind::Zone => MOST_BOXES,
            HouseKind::Diagonal | HouseKind::Region | HouseKind::Group => 1,
        };
        for house in all.iter().filter(|it| it.kind == kind && houses.len() < most) {
            let is_beside = !(surroundings[house.id] & cells).is_empty() && !houses.contains(house);
            if is_beside && !blocks[next..].iter().any(|it| it.cells == cells | house.cells) {
                let mut houses = houses.clone();
                houses.push(*house);
                houses.sort_by_key(|house| house.id);
                blocks.push(block(houses));
            }
        }
    }
    blocks
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::Layout;

    #[test]
    fn a_9x9_has_every_run_of_lines_and_every_clump_of_up_to_three_boxes() {
        let blocks = blocks(Size::Nine, Layout::of(Size::Nine).houses());
        let count = |kind| blocks.iter().filter(|block| block.houses[0].kind == kind).count();
        assert_eq!(count(HouseKind::Row), (2..=9).sum::<usize>());
        // Single boxes, pairs and bent threes. A straight three is already a run of lines.
        assert_eq!(count(HouseKind::Box), 9 + 12 + 16);
        assert!(blocks.iter().all(|block| block.cells.len() * 5 == block.sum));
    }
}
