//! A layout's houses and parts, recast as relations, which rule digits out in turn.

use super::board::{Agenda, Board};
use super::implied::{self, Equation};
use super::links::Ties;
use super::mask::digit_bit;
use super::relation::{Method, Relation};
use crate::core::rules::parts::Unmet;
use crate::core::rules::{Clue, Part};
use crate::core::{Cell, CellSet, DigitSet, Layout};

/// A pair table of up to this many sets is worth asking which digits it cannot do without.
const MOST_SETS_OF_A_PAIR: usize = 8;

pub(crate) struct Relations {
    layout: Layout,
    all: Vec<Relation>,
    /// How many relations share a bit of the [`Agenda`].
    per_bit: usize,
    /// The bits of the relations that are cheap enough to go first.
    cheap: Agenda,
    peers: Vec<Vec<Cell>>,
    /// For each cell, the relations that it is in.
    watchers: [Agenda; Cell::LIMIT],
}

impl Relations {
    /// Gives nothing if the clues' sums contradict the houses' at once.
    pub fn of(layout: &Layout) -> Option<Self> {
        let (mut all, mut costly, mut known) = (Vec::new(), Vec::new(), Vec::new());
        for (id, (_, part)) in layout.parts().enumerate() {
            let plain = || Relation::of_part(id, part);
            match part {
                // Peers, houses, ties and the first board stand for these.
                Part::Distinct(_) | Part::House(..) | Part::Pair(_) | Part::Allowed(..) => {}
                Part::Combination(cells, sets) => all.push(Relation::of_sets(layout, *cells, sets)),
                Part::Sum(sum) => {
                    known.extend(Equation::of(sum));
                    all.push(Relation::of_sum(layout, sum).unwrap_or_else(plain));
                }
                Part::Automaton(_) => {
                    all.extend(Relation::of_needs(layout, part));
                    costly.push(plain());
                }
            }
        }
        all.extend(of_pairs(layout, &mut known));
        for equation in implied::equations(layout, &known) {
            if (equation.added | equation.subtracted).is_empty() {
                return None;
            }
            all.extend(Relation::of_sum(layout, &equation.sum()));
        }
        all.extend(layout.houses().iter().map(|house| Relation::new(Method::House, house.cells)));
        let per_bit = (all.len() + costly.len()).div_ceil(Agenda::BITS as usize);
        let cheap = !Agenda::MAX.unbounded_shl(all.len().div_ceil(per_bit) as u32);
        all.append(&mut costly);
        let peers = layout.cells().iter().map(|cell| layout.peers(cell).iter().collect()).collect();
        let mut watchers = [0; Cell::LIMIT];
        for (index, relation) in all.iter().enumerate() {
            let bit = 1 << (index / per_bit);
            relation.watched().iter().for_each(|cell| watchers[cell.index()] |= bit);
        }
        Some(Self { layout: layout.clone(), all, per_bit, cheap, peers, watchers })
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn houses(&self) -> impl Iterator<Item = &[Cell]> {
        self.all.iter().filter(|it| matches!(it.method, Method::House)).map(|it| &it.cells[..])
    }

    /// The cells of each relation but the houses.
    pub fn clues(&self) -> impl Iterator<Item = &[Cell]> {
        self.all.iter().filter(|it| !matches!(it.method, Method::House)).map(|it| &it.cells[..])
    }

    /// A board that has only what the clues of single cells say, and any setter's answer.
    pub(super) fn empty_board(&self) -> Board {
        let mut board = Board::new(self.peers.len(), self.layout.digits().bits(), self.watchers);
        for (_, part) in self.layout.parts() {
            if let Part::Allowed(cell, digits) = part {
                board.keep(*cell, digits.bits());
            }
        }
        let answer = self.layout.rules().answer().unwrap_or_default();
        self.layout
            .cells()
            .iter()
            .zip(answer)
            .for_each(|(cell, &it)| board.keep(cell, digit_bit(it)));
        board
    }

    /// Rules out digits until no relation finds more, or `work_left` falls below 0. A dead end
    /// gives the cells of the relation that led to it.
    pub(super) fn propagate(&self, board: &mut Board, work_left: &mut i64) -> Result<(), &[Cell]> {
        let (mut turns, mut suspects) = ([0; 2], &[][..]);
        while *work_left >= 0 {
            while let Some(cell) = board.next_single() {
                if board.digits(cell) == 0 {
                    return Err(suspects);
                }
                *work_left -= self.peers[cell.index()].len() as i64;
                board.keep_in_all(&self.peers[cell.index()], !board.digits(cell));
            }
            let Some(bit) = board.next_on_agenda(&mut turns, self.cheap) else { break };
            board.done(bit);
            let first = bit.trailing_zeros() as usize * self.per_bit;
            for relation in self.all[first..].iter().take(self.per_bit) {
                suspects = &relation.cells;
                *work_left -= relation.cost;
                relation.narrow(&self.layout, board).map_err(|Unmet| suspects)?;
                if self.per_bit == 1 && relation.settles_at_once() {
                    board.done(bit);
                }
            }
        }
        Ok(())
    }
}

/// The relations of all the pair tables. Those that state a sum, as an X does, join the `known`.
fn of_pairs(layout: &Layout, known: &mut Vec<Equation>) -> Vec<Relation> {
    let (ties, mut relations) = (ties(layout), Vec::new());
    for (a, b, partners) in ties.each() {
        let cells = [a, b].into_iter().collect();
        let Some(sets) = sets_of_pair(layout, partners) else { continue };
        if let [first, ..] = sets[..]
            && sets.iter().all(|set| set.sum() == first.sum())
        {
            known.push(Equation {
                added: cells,
                subtracted: CellSet::EMPTY,
                total: first.sum() as i32,
            });
        }
        if sets.len() <= MOST_SETS_OF_A_PAIR {
            relations.push(Relation::of_sets(layout, cells, &sets));
        }
    }
    for (cell, links) in layout.cells().iter().zip(ties.links()).filter(|it| !it.1.is_empty()) {
        let cells: Vec<Cell> = [cell].into_iter().chain(links.iter().map(|it| it.other)).collect();
        relations.push(Relation::new(Method::Links(links), cells));
    }
    relations
}

/// The sets of a clue say all that its pairs do, so those pairs are left out.
fn ties(layout: &Layout) -> Ties<'_> {
    let with_sets = layout.parts().filter(|(_, part)| matches!(part, Part::Combination(..)));
    let with_sets: Vec<&Clue> = with_sets.map(|(clue, _)| clue).collect();
    let mut ties = Ties::new(layout);
    for (clue, part) in layout.parts() {
        if let Part::Pair(pair) = part
            && !with_sets.iter().any(|&it| std::ptr::eq(it, clue))
        {
            for side in [0, 1] {
                let allowed = |digit| pair.table.partners(side, DigitSet::from(digit)).bits();
                ties.add(pair.cells[side], pair.cells[1 - side], allowed);
            }
        }
    }
    ties
}

/// The sets of two digits that a pair may hold, if those differ and may change places.
fn sets_of_pair(layout: &Layout, partners: &[u16]) -> Option<Vec<DigitSet>> {
    let mut sets = Vec::new();
    for a in layout.digits() {
        for b in DigitSet::from_bits(partners[a.index()]) {
            if a == b || partners[b.index()] & digit_bit(a) == 0 {
                return None;
            }
            sets.extend((a < b).then(|| DigitSet::from(a) | b.into()));
        }
    }
    Some(sets)
}
