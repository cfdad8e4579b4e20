//! A layout, recast as relations between cells, each of which can rule digits out.

use super::board::{Agenda, Board, Broken};
use super::cage::CageSum;
use super::implied::{self, Equation};
use super::mask::has_several;
use crate::core::rules::parts::Sum;
use crate::core::rules::{Cage, Part};
use crate::core::{Cell, CellSet, Layout};

enum Kind<'a> {
    House,
    Part(&'a Part),
    Cage(CageSum),
    Balance(Sum),
}

struct Relation<'a> {
    kind: Kind<'a>,
    cells: Vec<Cell>,
}

pub(super) struct Relations<'a> {
    all: Vec<Relation<'a>>,
    /// How many relations share a bit of the [`Agenda`].
    per_bit: usize,
    peers: Vec<Vec<Cell>>,
    digits: u16,
}

impl<'a> Relations<'a> {
    /// Gives nothing if the cages' sums contradict the houses' at once.
    pub fn of(layout: &'a Layout) -> Option<Self> {
        let over = |kind, cells: CellSet| Relation { kind, cells: cells.iter().collect() };
        let caged = |cage: Cage| over(Kind::Cage(CageSum::new(layout, cage)), cage.cells);
        let (mut all, mut balances) = (Vec::new(), Vec::new());
        for (clue, part) in layout.parts() {
            let is_cage = clue.kind.shape == crate::core::rules::Shape::Cage;
            if !is_cage && !matches!(part, Part::House(..) | Part::Distinct(_)) {
                all.push(over(Kind::Part(part), part.cells()));
            }
        }
        all.extend(layout.cages().iter().copied().map(caged));
        for Equation { added, subtracted, total } in implied::equations(layout)? {
            let sees_the_rest = |cell| (added - layout.peers(cell)).len() == 1;
            if subtracted.is_empty() && added.iter().all(sees_the_rest) {
                all.push(caged(Cage { cells: added, sum: total.max(0) as usize }));
            } else {
                let balance = Sum::new(
                    added.iter().map(|it| (it, 1)).chain(subtracted.iter().map(|it| (it, -1))),
                    total,
                );
                balances.push(over(Kind::Balance(balance), added | subtracted));
            }
        }
        all.extend(layout.houses().iter().map(|house| over(Kind::House, house.cells)));
        all.append(&mut balances);
        let peers = layout.cells().iter().map(|cell| layout.peers(cell).iter().collect()).collect();
        let per_bit = all.len().div_ceil(Agenda::BITS as usize);
        Some(Self { all, per_bit, peers, digits: layout.digits().bits() })
    }

    pub fn houses(&self) -> impl Iterator<Item = &[Cell]> {
        self.all.iter().filter(|it| matches!(it.kind, Kind::House)).map(|it| &it.cells[..])
    }

    pub fn empty_board(&self) -> Board {
        let mut watchers = [0; Cell::LIMIT];
        for (index, relation) in self.all.iter().enumerate() {
            relation
                .cells
                .iter()
                .for_each(|it| watchers[it.index()] |= 1 << (index / self.per_bit));
        }
        Board::new(self.peers.len(), self.digits, watchers)
    }

    /// Rules out digits until no relation finds more, and counts the cells visited as `work`.
    /// A dead end gives the cells of the relation that led to it.
    pub fn propagate(&self, board: &mut Board, work: &mut u32) -> Result<(), &[Cell]> {
        let (mut bit, mut suspects) = (0, &[][..]);
        loop {
            while let Some(cell) = board.next_single() {
                if board.digits(cell) == 0 {
                    return Err(suspects);
                }
                *work += self.peers[cell.index()].len() as u32;
                board.keep_in_all(&self.peers[cell.index()], !board.digits(cell));
            }
            let Some(next) = board.next_on_agenda(bit) else { return Ok(()) };
            bit = next;
            board.done(bit);
            for Relation { kind, cells } in self.all[bit * self.per_bit..].iter().take(self.per_bit)
            {
                suspects = cells;
                let passes = if let Kind::Cage(cage) = kind { cage.passes() } else { 1 };
                *work += (cells.len() * passes) as u32;
                let narrowed = match kind {
                    Kind::House => place_hidden_singles(cells, self.digits, board),
                    Kind::Part(part) => part.narrow(board).map_err(|_| Broken),
                    Kind::Cage(cage) => cage.narrow(cells, board),
                    Kind::Balance(balance) => balance.narrow(board).map_err(|_| Broken),
                };
                narrowed.map_err(|Broken| suspects)?;
                // Only a balance can be broken by its own changes, and so needs another look.
                if self.per_bit == 1 && !matches!(kind, Kind::Balance(_) | Kind::Part(_)) {
                    board.done(bit);
                }
            }
        }
    }
}

fn place_hidden_singles(house: &[Cell], all: u16, board: &mut Board) -> Result<(), Broken> {
    let (mut once, mut twice, mut open) = (0, 0, 0);
    for &cell in house {
        let digits = board.digits(cell);
        twice |= once & digits;
        once |= digits;
        open |= digits * u16::from(has_several(digits));
    }
    let hidden = open & !twice;
    if hidden != 0 {
        for &cell in house {
            let here = board.digits(cell) & hidden;
            if has_several(here) {
                return Err(Broken);
            }
            board.keep(cell, if here == 0 { all } else { here });
        }
    }
    if once == all { Ok(()) } else { Err(Broken) }
}
