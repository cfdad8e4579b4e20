//! Weak links through pairs and small sums: candidates of different cells that cannot both be true,
//! other than as twins. With a 3 in a two-cell cage of 10, the other cell is not 5.

use super::Candidates;
use super::cages::open_cages;
use super::fillings::for_each_way;
use super::open_part::OpenPart;
use super::partners::partners;
use crate::core::rules::parts::{Pair, Sum};
use crate::core::rules::{Kind, Part};
use crate::core::{Candidate, Cell, Digit, DigitSet};

/// In a sum with more empty cells, two digits seldom settle anything.
const MOST_CELLS: usize = 4;

const DIGITS: usize = Digit::MAX as usize;

/// For each digit of one cell, some digits of another.
type ByDigit = [DigitSet; DIGITS];

/// For each cell, the cells that it is tied to.
#[derive(Default)]
pub(crate) struct Ties(Vec<Vec<Tie>>);

/// Another cell, and what each digit of this one rules out there.
#[derive(Clone)]
struct Tie {
    other: Cell,
    denied: ByDigit,
    /// The kind of the clue that ties them, unless it is a cage.
    kind: Option<&'static Kind>,
}

impl Ties {
    pub fn of(position: &Candidates) -> Self {
        let (layout, digest) = (position.layout(), position.layout().digest());
        if digest.cages.is_empty() && digest.pieces.is_empty() {
            return Self::default();
        }
        let mut ties = Self(vec![Vec::new(); layout.cells().len()]);
        for line in &digest.lines {
            (0..line.len()).for_each(|start| ties.add_line(position, &line[start..]));
        }
        for open in open_cages(position).filter(|open| open.cells.len() <= MOST_CELLS) {
            ties.add_sum(position, &open.total().as_sum(), None);
        }
        for open in OpenPart::all(position).filter(|open| open.blanks.len() <= MOST_CELLS) {
            if let Part::Sum(sum) = open.part {
                ties.add_sum(position, &open.rest_of(sum), Some(open.clue.kind));
            }
        }
        ties
    }

    /// The candidates that are false if this one is true, other than as its twins.
    pub(super) fn denied_by(
        &self,
        Candidate { cell, digit }: Candidate,
    ) -> impl Iterator<Item = Candidate> {
        self.0.get(cell.index()).into_iter().flatten().flat_map(move |tie| {
            tie.denied[digit.index()].iter().map(|digit| Candidate { cell: tie.other, digit })
        })
    }

    /// The kind of a clue, other than a cage, that keeps the two from both being true.
    pub fn kind_between(&self, a: Candidate, b: Candidate) -> Option<&'static Kind> {
        let denies =
            |tie: &&Tie| tie.other == b.cell && tie.denied[a.digit.index()].contains(b.digit);
        self.0.get(a.cell.index())?.iter().filter(denies).find_map(|tie| tie.kind)
    }

    /// Ties the first cell of a line to each of the next, by what the pairs between them let through.
    fn add_line(&mut self, position: &Candidates, line: &[usize]) {
        let layout = position.layout();
        let pair = |&id: &usize| match layout.part(id) {
            (clue, Part::Pair(pair)) => Some((clue.kind, pair)),
            _ => None,
        };
        let Some((_, &Pair { cells: [first, _], .. })) = line.first().and_then(pair) else {
            return;
        };
        let mut reached = ByDigit::default();
        position.of(first).iter().for_each(|digit| reached[digit.index()] = digit.into());
        for (kind, pair) in line.iter().take(layout.side()).filter_map(pair) {
            for digit in position.of(first) {
                reached[digit.index()] =
                    partners(layout, pair, pair.cells[0], reached[digit.index()]);
            }
            if pair.cells[1] != first {
                self.add(position, [first, pair.cells[1]], &reached, Some(kind));
            }
        }
    }

    fn add_sum(&mut self, position: &Candidates, sum: &Sum, kind: Option<&'static Kind>) {
        let mut partners = [[ByDigit::default(); MOST_CELLS]; MOST_CELLS];
        for_each_way(position, sum, &mut |way| {
            pairs(way.len()).for_each(|(a, b)| partners[a][b][way[a].index()].insert(way[b]));
        });
        for (a, b) in pairs(sum.terms.len()) {
            self.add(position, [sum.terms[a].0, sum.terms[b].0], &partners[a][b], kind);
        }
    }

    /// Each digit of `a` goes only with its `partners` in `b`.
    fn add(
        &mut self,
        position: &Candidates,
        [a, b]: [Cell; 2],
        partners: &ByDigit,
        kind: Option<&'static Kind>,
    ) {
        let [mut from_a, mut from_b] =
            [b, a].map(|other| Tie { other, denied: ByDigit::default(), kind });
        let are_peers = position.layout().peers(a).contains(b);
        for x in position.of(a) {
            for y in (position.of(b) - partners[x.index()]).iter().filter(|&y| y != x || !are_peers)
            {
                from_a.denied[x.index()].insert(y);
                from_b.denied[y.index()].insert(x);
            }
        }
        if from_a.denied != ByDigit::default() {
            self.0[a.index()].push(from_a);
            self.0[b.index()].push(from_b);
        }
    }
}

/// Each two numbers below `count`, the lower first.
fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(move |high| (0..high).map(move |low| (low, high)))
}
