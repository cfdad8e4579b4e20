//! A position made to look new, with its logic unchanged.
//!
//! | Rules | Cells | Digits | Disguises of a 9x9 |
//! |---|---|---|---|
//! | Standard | Lines change places, keeping each box together | Renamed | About a million million |
//! | Diagonal, jigsaw, anti-knight | The board is turned or mirrored | Renamed | About three million |
//! | Clues that read the same from the top, as cages do | The same | Kept, or counted from the top | 16 |
//! | Other clues | The same | Kept | 8 |
//!
//! No kind says which disguises suit it. One is drawn, and kept if each part has its image.

use crate::core::logic::Candidates;
use crate::core::rules::parts::Sum;
use crate::core::rules::{Clue, Part, Path, Shape};
use crate::core::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Layout, Position, Random};

/// At the worst, one disguise in 16 keeps the rules.
const MOST_DRAWS: usize = 512;

pub(super) fn disguised(position: &Candidates, random: &mut Random) -> Option<Candidates> {
    let layout = position.layout();
    let (disguise, image) = (0..MOST_DRAWS).find_map(|_| {
        let disguise = Disguise::draw(layout, random);
        disguise.image().map(|image| (disguise, image))
    })?;
    let mut grid = Grid::empty(image);
    for cell in layout.cells() {
        grid[disguise.cell(cell)] = position.grid()[cell].map(|digit| disguise.digit(digit));
    }
    let mut disguised = Candidates::new(&grid);
    for cell in position.blanks() {
        for digit in layout.digits() - position.of(cell) {
            disguised.remove(Candidate { cell: disguise.cell(cell), digit: disguise.digit(digit) });
        }
    }
    Some(disguised)
}

/// Where each line of a layout goes, and what each digit becomes, all by index.
struct Disguise<'a> {
    layout: &'a Layout,
    rows: Vec<usize>,
    columns: Vec<usize>,
    is_transposed: bool,
    digits: Vec<usize>,
}

impl<'a> Disguise<'a> {
    fn draw(layout: &'a Layout, random: &mut Random) -> Self {
        let (side, (box_rows, box_columns)) = (layout.side(), layout.size().box_shape());
        let [rows, columns] = [box_rows, box_columns].map(|run| match layout.is_standard() {
            true => shuffled(side, run, random),
            false => up_or_down(side, random),
        });
        let digits = match layout.treats_digits_alike() {
            true => shuffled(side, side, random),
            false => up_or_down(side, random),
        };
        let is_transposed = box_rows == box_columns && random.below(2) == 1;
        Self { layout, rows, columns, is_transposed, digits }
    }

    fn cell(&self, cell: Cell) -> Cell {
        let Position { row, column } = self.layout.position(cell);
        let (row, column) = if self.is_transposed { (column, row) } else { (row, column) };
        Cell::from_index(self.rows[row] * self.layout.side() + self.columns[column])
    }

    fn digit(&self, digit: Digit) -> Digit {
        Digit::from_index(self.digits[digit.index()])
    }

    fn digits(&self, digits: DigitSet) -> DigitSet {
        digits.iter().map(|digit| self.digit(digit)).collect()
    }

    /// The layout with every clue moved, unless one would then ask something else.
    fn image(&self) -> Option<Layout> {
        let clues = self.layout.rules().clues().iter().map(|clue| self.clue(clue)).collect();
        let image = Layout::with_clues(self.layout.size(), clues)?;
        let has_image = |(clue, part): (&Clue, &Part)| {
            let cells: CellSet = part.cells().iter().map(|cell| self.cell(cell)).collect();
            let mut near = cells.iter().take(1).flat_map(|cell| image.parts_at(cell));
            near.any(|it| it.0.kind == clue.kind && it.1.cells() == cells && self.turns(part, it.1))
        };
        let is_true =
            image.parts().len() == self.layout.parts().len() && self.layout.parts().all(has_image);
        is_true.then_some(image)
    }

    /// Whether it turns a part into another, which has the right cells.
    fn turns(&self, part: &Part, image: &Part) -> bool {
        match (part, image) {
            (Part::Distinct(_), Part::Distinct(_)) | (Part::House(..), Part::House(..)) => true,
            (Part::Allowed(_, digits), Part::Allowed(_, image)) => self.digits(*digits) == *image,
            (Part::Combination(_, sets), Part::Combination(_, image)) => {
                sets.len() == image.len()
                    && sets.iter().all(|&set| image.contains(&self.digits(set)))
            }
            (Part::Pair(pair), Part::Pair(image)) => {
                let side = usize::from(image.cells[1] == self.cell(pair.cells[0]));
                self.layout.digits().iter().all(|digit| {
                    let partners = self.digits(pair.table.partners(0, digit.into()));
                    partners == image.table.partners(side, self.digit(digit).into())
                })
            }
            (Part::Sum(sum), Part::Sum(image)) => {
                [1, -1].iter().any(|&sign| self.sum(sum, sign) == *image)
            }
            // A machine cannot be compared, but it reads the same digits in the clue's own order.
            (Part::Automaton(_), Part::Automaton(_)) => !self.counts_down(),
            _ => false,
        }
    }

    /// The moved sum, times a sign.
    fn sum(&self, sum: &Sum, sign: i32) -> Sum {
        let weights: i32 = sum.terms.iter().map(|(_, weight)| weight).sum();
        let from_the_top = weights * (self.layout.side() as i32 + 1) - sum.total;
        let terms = sum.terms.iter().map(|&(cell, weight)| (self.cell(cell), sign * weight));
        Sum::new(terms, sign * if self.counts_down() { from_the_top } else { sum.total })
    }

    /// It has a meaning only where digits are not shuffled.
    fn counts_down(&self) -> bool {
        self.digits[0] > 0
    }

    /// Where digits count from the top, so that 1 becomes 9, a sum of 3 in two cells becomes
    /// 2 × 10 − 3, and a thermometer's bulb goes to its other end.
    fn clue(&self, clue: &Clue) -> Clue {
        let mut moved = clue.moved(&|cell| self.cell(cell));
        let counts_down = self.counts_down();
        match clue.kind.shape {
            Shape::Cage | Shape::Slant if counts_down => {
                moved.numbers = vec![clue.cells.len() * (self.layout.side() + 1) - clue.number()];
            }
            Shape::Line(Path::Short | Path::Directed) if counts_down => moved.cells.reverse(),
            _ => {}
        }
        moved
    }
}

/// The numbers below `count` in a random order, in which each run of `run` stays together.
fn shuffled(count: usize, run: usize, random: &mut Random) -> Vec<usize> {
    let mut starts: Vec<usize> = (0..count).step_by(run).collect();
    random.shuffle(&mut starts);
    let mut order: Vec<usize> = starts.into_iter().flat_map(|start| start..start + run).collect();
    order.chunks_mut(run).for_each(|run| random.shuffle(run));
    order
}

/// The numbers below `count`, either rising or falling.
fn up_or_down(count: usize, random: &mut Random) -> Vec<usize> {
    let is_down = random.below(2) == 1;
    (0..count).map(|index| if is_down { count - 1 - index } else { index }).collect()
}
