//! What each kind of rule means, said plainly of a full grid. Nothing here uses a part.

use crate::core::rules::Clue;
use crate::core::{Grid, Size};

/// Whether a full grid keeps its rows, its columns, its boxes or zones, and every clue.
pub(crate) fn all_hold(grid: &Grid) -> bool {
    hold(grid, grid.layout().rules().clues())
}

/// The same, for these clues in place of its own.
pub(crate) fn hold(grid: &Grid, clues: &[Clue]) -> bool {
    let board = Board::of(grid, clues);
    let has_no_twins = |groups: Vec<Vec<usize>>| groups.iter().all(|it| differ(&board.at(it)));
    let lines = |line: &dyn Fn(usize) -> usize| {
        (0..board.side).map(|it| board.cells().filter(|&c| line(c) == it).collect()).collect()
    };
    has_no_twins(lines(&|cell| board.row(cell)))
        && has_no_twins(lines(&|cell| board.column(cell)))
        && has_no_twins(board.boxes.clone())
        && clues.iter().all(|clue| holds(clue, &board))
}

fn holds(clue: &Clue, board: &Board) -> bool {
    let (cells, side): (Vec<usize>, _) = (indices(clue), board.side);
    let (digits, number) = (board.at(&cells), clue.number());
    let sum = |digits: &[usize]| digits.iter().sum::<usize>();
    let last = digits.len().saturating_sub(1);
    let steps =
        |test: &dyn Fn(usize, usize) -> bool| digits.windows(2).all(|it| test(it[0], it[1]));
    let falling = || differ(&board.at(&(0..side).map(|it| it * side + it).collect::<Vec<_>>()));
    let rising = || differ(&board.at(&(1..=side).map(|it| it * side - it).collect::<Vec<_>>()));
    let classes_differ = |class: &dyn Fn(usize) -> usize| {
        let pairs = (0..=last).flat_map(|a| (a + 1..=last.min(a + 2)).map(move |b| (a, b)));
        pairs
            .filter(|&(a, b)| cells[a] != cells[b])
            .all(|(a, b)| class(digits[a]) != class(digits[b]))
    };
    let once_each = || {
        let mut once = cells.clone();
        once.sort();
        once.dedup();
        let mut digits = board.at(&once);
        digits.sort();
        digits
    };
    let indexes = |house: Vec<usize>| {
        let own = house.iter().position(|&cell| cell == cells[0]).map(|place| place + 1);
        house.get(digits[0] - 1).is_some_and(|&cell| Some(board.digits[cell]) == own)
    };
    match clue.kind.name {
        "jigsaw" | "zones" => true,
        "diagonal" => falling() && rising(),
        "falling" => falling(),
        "rising" => rising(),
        "antiknight" => board.all_apart(&[(1, 2), (2, 1)], &[], &|a, b| a != b),
        "antiking" => board.all_apart(&[(1, 1)], &[], &|a, b| a != b),
        "disjointgroups" => (0..side).all(|place| {
            let group: Vec<_> =
                board.boxes.iter().filter_map(|it| it.get(place).copied()).collect();
            differ(&board.at(&group))
        }),
        "extraregion" => differ(&digits),
        "odd" => digits[0] % 2 == 1,
        "even" => digits[0] % 2 == 0,
        "pencilmark" => clue.numbers.contains(&digits[0]),
        "minimum" | "maximum" => board.cells().all(|other| {
            let is_lower = digits[0] < board.digits[other];
            !SIDES.contains(&board.distance(cells[0], other))
                || board.is_marked(&[clue.kind.name], &[other])
                || is_lower == (clue.kind.name == "minimum")
        }),
        "difference" => digits[0].abs_diff(digits[1]) == number,
        "ratio" => digits[0].max(digits[1]) == digits[0].min(digits[1]) * number,
        "xv" => sum(&digits) == number,
        "nonconsecutive" => board.all_apart(&SIDES, &DOTS, &|a, b| a.abs_diff(b) != 1),
        "allratios" => {
            let dots = board.clues.iter().filter(|it| it.kind.name == "ratio");
            let ratios: Vec<_> = dots.map(Clue::number).collect();
            let ratios = if ratios.is_empty() { vec![2] } else { ratios };
            board.all_apart(&SIDES, &DOTS, &|a, b| ratios.iter().all(|ratio| a != b * ratio))
        }
        "allxv" => board.all_apart(&SIDES, &["xv"], &|a, b| ![5, 10].contains(&(a + b))),
        "killer" | "cage" => differ(&digits) && (number == 0 || sum(&digits) == number),
        "littlekiller" => sum(&digits) == number,
        "arrow" => {
            let mut bulb = cells[..number].to_vec();
            bulb.sort();
            board.at(&bulb).iter().fold(0, |read, digit| 10 * read + digit)
                == sum(&digits[number..])
        }
        "doublearrow" => digits[0] + digits[last] == sum(&digits[1..last]),
        "zipper" => {
            let pair = |it: usize| digits[it] + if 2 * it == last { 0 } else { digits[last - it] };
            (0..=last).all(|it| pair(it) == pair(0))
        }
        "regionsum" => {
            let mut cells = cells.clone();
            if cells[0] == cells[last] {
                cells.pop();
                let start = (0..last).find(|&it| board.zone(cells[it]) != board.zone(cells[0]));
                cells.rotate_left(start.unwrap_or(0));
            }
            let stretches = cells.chunk_by(|&a, &b| board.zone(a) == board.zone(b));
            let sums: Vec<_> = stretches.map(|it| sum(&board.at(it))).collect();
            sums.iter().all(|&it| it == sums[0])
        }
        "thermo" => steps(&|a, b| a < b),
        "slowthermo" => steps(&|a, b| a <= b),
        "whispers" => steps(&|a, b| a.abs_diff(b) >= number),
        "renban" => once_each().windows(2).all(|it| it[1] == it[0] + 1),
        "nabner" => once_each().windows(2).all(|it| it[1] > it[0] + 1),
        "palindrome" => digits.iter().eq(digits.iter().rev()),
        "between" => digits[1..last]
            .iter()
            .all(|&it| digits[0].min(digits[last]) < it && it < digits[0].max(digits[last])),
        "lockout" => {
            let locked = digits[0].min(digits[last])..=digits[0].max(digits[last]);
            digits[0].abs_diff(digits[last]) >= side / 2
                && !digits[1..last].iter().any(|digit| locked.contains(digit))
        }
        "entropic" => {
            let outer = [(4, 1), (6, 2), (9, 3), (12, 4), (16, 5)]
                .iter()
                .find(|it| it.0 == side)
                .unwrap()
                .1;
            classes_differ(&|digit| usize::from(digit > outer) + usize::from(digit + outer > side))
        }
        "modular" => classes_differ(&|digit| digit % 3),
        "clone" => digits[..digits.len() / 2] == digits[digits.len() / 2..],
        "quadruple" => {
            let count = |list: &[usize], digit| list.iter().filter(|&&it| it == digit).count();
            clue.numbers.iter().all(|&it| count(&digits, it) >= count(&clue.numbers, it))
        }
        "sandwich" => {
            let crusts: Vec<_> = (0..side).filter(|&it| [1, side].contains(&digits[it])).collect();
            sum(&digits[crusts[0] + 1..crusts[1]]) == number
        }
        "xsum" => sum(&digits[..digits[0]]) == number,
        "skyscraper" => {
            (0..side).filter(|&it| digits[..it].iter().all(|&low| low < digits[it])).count()
                == number
        }
        "columnindexer" => {
            indexes(board.cells().filter(|&it| board.row(it) == board.row(cells[0])).collect())
        }
        "rowindexer" => indexes(
            board.cells().filter(|&it| board.column(it) == board.column(cells[0])).collect(),
        ),
        "boxindexer" => indexes(board.zone(cells[0]).cloned().unwrap_or_default()),
        name => panic!("the kind {name} needs a predicate"),
    }
}

const SIDES: [(usize, usize); 2] = [(0, 1), (1, 0)];
const DOTS: [&str; 2] = ["difference", "ratio"];

fn differ(digits: &[usize]) -> bool {
    (0..digits.len()).all(|it| !digits[..it].contains(&digits[it]))
}

fn indices(clue: &Clue) -> Vec<usize> {
    clue.cells.iter().map(|cell| cell.index()).collect()
}

struct Board<'a> {
    side: usize,
    digits: Vec<usize>,
    boxes: Vec<Vec<usize>>,
    clues: &'a [Clue],
}

impl<'a> Board<'a> {
    fn of(grid: &Grid, clues: &'a [Clue]) -> Self {
        let (side, digits) = (grid.size().side(), grid.rows().concat());
        let map = clues.iter().find(|clue| ["jigsaw", "zones"].contains(&clue.kind.name));
        let zones = map.map_or_else(|| usual_boxes(grid.size()), |map| map.numbers.clone());
        let boxes =
            (1..=side).map(|zone| (0..side * side).filter(|&it| zones[it] == zone).collect());
        Self {
            side,
            digits: digits.into_iter().map(usize::from).collect(),
            boxes: boxes.collect(),
            clues,
        }
    }

    fn cells(&self) -> std::ops::Range<usize> {
        0..self.digits.len()
    }

    fn at(&self, cells: &[usize]) -> Vec<usize> {
        cells.iter().map(|&cell| self.digits[cell]).collect()
    }

    fn row(&self, cell: usize) -> usize {
        cell / self.side
    }

    fn column(&self, cell: usize) -> usize {
        cell % self.side
    }

    fn zone(&self, cell: usize) -> Option<&Vec<usize>> {
        self.boxes.iter().find(|cells| cells.contains(&cell))
    }

    fn distance(&self, a: usize, b: usize) -> (usize, usize) {
        (self.row(a).abs_diff(self.row(b)), self.column(a).abs_diff(self.column(b)))
    }

    fn is_marked(&self, kinds: &[&str], cells: &[usize]) -> bool {
        let is_there = |clue| cells.iter().all(|cell| indices(clue).contains(cell));
        self.clues.iter().any(|clue| kinds.contains(&clue.kind.name) && is_there(clue))
    }

    /// Whether the test holds of all cells that lie so far apart, and have no such mark.
    fn all_apart(
        &self,
        distances: &[(usize, usize)],
        marks: &[&str],
        test: &dyn Fn(usize, usize) -> bool,
    ) -> bool {
        self.cells().all(|a| {
            let mut others = self.cells().filter(|&b| distances.contains(&self.distance(a, b)));
            others.all(|b| test(self.digits[a], self.digits[b]) || self.is_marked(marks, &[a, b]))
        })
    }
}

/// Each cell's box, from 1.
pub(crate) fn usual_boxes(size: Size) -> Vec<usize> {
    let ((rows, columns), side) = (size.box_shape(), size.side());
    (0..side * side).map(|cell| 1 + cell / side / rows * rows + cell % side / columns).collect()
}
