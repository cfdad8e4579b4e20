//! The parts of a board's clues, sorted as a person sees them. Only the parts decide, never the kind.

use crate::core::rules::parts::{Pair, Sum, Table};
use crate::core::rules::{Cage, Clue, Part};
use crate::core::{Cell, CellSet, DigitSet, Size};

#[derive(Default)]
pub(crate) struct Digest {
    /// The clues whose cells differ and have a sum. They may overlap.
    pub cages: Vec<Cage>,
    /// The cells of each clue whose digits rise from each to the next.
    pub thermometers: Vec<Vec<Cell>>,
    /// The ids of pair parts, in runs of which each starts where the last one ends.
    pub lines: Vec<Vec<usize>>,
    /// The parts that neither a cage nor a cell's peers stand for.
    pub pieces: Vec<Piece>,
    /// For each cell, the pieces that are pairs and have it, each with its other cell.
    pub pairs_by_cell: Vec<Vec<(usize, Cell)>>,
}

pub(crate) struct Piece {
    /// The id of its part.
    pub part: usize,
    pub cells: CellSet,
    /// Whether it is one step of a thermometer.
    pub is_rising: bool,
    /// Of a pair, the sum that it always makes, if there is one.
    pub total: Option<usize>,
    /// Of a sum, its cells in groups that have one weight and all see each other.
    pub groups: Vec<(CellSet, i32)>,
}

impl Digest {
    /// Each part comes with the place of its clue, and `peers` has those of each cell.
    pub(super) fn new(
        size: Size,
        clues: &[Clue],
        parts: &[(usize, Part)],
        peers: &[CellSet],
    ) -> Self {
        let (mut digest, rising) = (Self::default(), Table::new(size, |a, b| a < b));
        let mut first_id = 0;
        for own in parts.chunk_by(|a, b| a.0 == b.0) {
            let (clue, own_parts) =
                (&clues[own[0].0], (first_id..).zip(own.iter().map(|it| &it.1)));
            first_id += own.len();
            if let Some(cage) = cage(own) {
                digest.cages.push(cage);
                continue;
            }
            let line = line(&clue.cells, own_parts.clone());
            let rises = |&id: &usize| matches!(&parts[id].1, Part::Pair(it) if it.table == rising);
            let is_rising = !line.is_empty() && line.iter().all(rises);
            if is_rising {
                digest.thermometers.push(clue.cells.clone());
            }
            for (id, part) in own_parts {
                let (total, groups) = match part {
                    Part::Distinct(_) | Part::House(..) => continue,
                    Part::Pair(pair) if line.contains(&id) => (total(pair, size), Vec::new()),
                    // A thermometer's steps say all that its other pairs do.
                    Part::Pair(pair) if is_rising && pair.table == rising => continue,
                    Part::Pair(pair) => {
                        digest.lines.push(vec![id]);
                        (total(pair, size), Vec::new())
                    }
                    Part::Sum(sum) => (None, groups(sum, peers)),
                    Part::Allowed(..) | Part::Combination(..) | Part::Automaton(_) => {
                        (None, Vec::new())
                    }
                };
                let is_rising = is_rising && line.contains(&id);
                digest.pieces.push(Piece {
                    part: id,
                    cells: part.cells(),
                    is_rising,
                    total,
                    groups,
                });
            }
            digest.lines.extend((!line.is_empty()).then_some(line));
        }
        digest.pairs_by_cell = vec![Vec::new(); peers.len()];
        for (index, piece) in digest.pieces.iter().enumerate() {
            if let Part::Pair(Pair { cells: [a, b], .. }) = parts[piece.part].1 {
                digest.pairs_by_cell[a.index()].push((index, b));
                digest.pairs_by_cell[b.index()].push((index, a));
            }
        }
        digest
    }
}

fn cage(parts: &[(usize, Part)]) -> Option<Cage> {
    let [(_, Part::Distinct(cells)), (_, whole @ Part::Sum(sum))] = parts else { return None };
    let is_plain = whole.cells() == *cells && sum.terms.iter().all(|&(_, weight)| weight == 1);
    is_plain.then_some(Cage { cells: *cells, sum: sum.total.try_into().ok()? })
}

/// The pair that leads from each cell to the next, or none if any is missing.
fn line<'a>(cells: &[Cell], parts: impl Iterator<Item = (usize, &'a Part)> + Clone) -> Vec<usize> {
    let step = |ends: &[Cell]| {
        let joins = |part: &Part| matches!(part, Part::Pair(pair) if pair.cells == ends);
        parts.clone().find_map(|(id, part)| joins(part).then_some(id))
    };
    cells.windows(2).map(step).collect::<Option<_>>().unwrap_or_default()
}

fn total(pair: &Pair, size: Size) -> Option<usize> {
    let mut sums = DigitSet::first_n(size.side()).iter().flat_map(|a| {
        pair.table.partners(0, a.into()).iter().map(move |b| a.amount() + b.amount())
    });
    sums.next().filter(|&first| sums.all(|sum| sum == first))
}

fn groups(sum: &Sum, peers: &[CellSet]) -> Vec<(CellSet, i32)> {
    let mut groups: Vec<(CellSet, i32)> = Vec::new();
    for &(cell, weight) in &sum.terms {
        let seen = peers[cell.index()];
        match groups.iter_mut().find(|it| it.1 == weight && it.0.is_subset_of(seen)) {
            Some((cells, _)) => cells.insert(cell),
            None => groups.push((cell.into(), weight)),
        }
    }
    groups
}
