//! A position made to look new, with its logic unchanged.
//!
//! | Rules | Cells | Digits | Disguises of a 9x9 |
//! |---|---|---|---|
//! | Standard | Lines change places, keeping each box together | Renamed | About a million million |
//! | Diagonal, jigsaw, anti-knight | The board is turned or mirrored | Renamed | About three million |
//! | Killer, thermo | The same | Kept, or counted from the top | 16 |

use crate::core::logic::Candidates;
use crate::core::rules::{Clue, Part, Path, Shape};
use crate::core::{Candidate, Cell, Digit, Grid, Layout, Position, Random};

pub(super) fn disguised(position: &Candidates, random: &mut Random) -> Option<Candidates> {
    let layout = position.layout();
    let disguise = Disguise::draw(layout, random);
    let clues = layout.rules().clues().iter().map(|clue| disguise.clue(clue)).collect();
    let mut grid = Grid::empty(Layout::with_clues(layout.size(), clues)?);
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
        let treats_digits_alike = |part: &Part| matches!(part, Part::House(..) | Part::Distinct(_));
        let digits = match layout.parts().all(|(_, part)| treats_digits_alike(part)) {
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

    /// Where digits count from the top, so that 1 becomes 9, a sum of 3 in two cells becomes
    /// 2 × 10 − 3, and a thermometer's bulb goes to its other end.
    fn clue(&self, clue: &Clue) -> Clue {
        let mut moved = clue.clone();
        moved.cells.iter_mut().for_each(|cell| *cell = self.cell(*cell));
        let counts_down = self.digits[0] > 0;
        match clue.kind.shape {
            Shape::Map { .. } => {
                let mut labels = vec![None; clue.numbers.len()];
                for (label, zone) in clue.zones().into_iter().enumerate() {
                    zone.iter().for_each(|cell| labels[self.cell(cell).index()] = Some(label));
                }
                moved = Clue::map(clue.kind, &labels);
            }
            Shape::Cage if counts_down => {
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
