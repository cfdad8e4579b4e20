//! Names for cells, houses and candidates that a player can find on the board.

use crate::core::logic::Node;
use crate::core::rules::Cage;
use crate::core::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind, Layout};
use crate::words::{Phrase, say};

const MOST_CELLS_NAMED: usize = 5;

#[derive(Clone, Copy)]
pub(crate) struct Names<'a>(pub &'a Layout);

/// Whether a list of places means all of them, or some one of them.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Quantity {
    All,
    One,
}

impl Names<'_> {
    pub fn cell(self, cell: Cell) -> Phrase {
        self.0.position(cell).into()
    }

    /// As in `row 3, columns 4 and 7`.
    pub fn cells(self, cells: CellSet) -> Phrase {
        self.places(cells, Quantity::All)
    }

    /// As in `row 3, column 4 or 7`.
    pub fn one_of(self, cells: CellSet) -> Phrase {
        self.places(cells, Quantity::One)
    }

    /// Names the cells in this way, unless they are so many that the drawing has to show them.
    pub fn briefly(self, cells: CellSet, name: fn(Self, CellSet) -> Phrase) -> Phrase {
        match cells.len() {
            ..=MOST_CELLS_NAMED => name(self, cells),
            count => say!(name_many_cells, count),
        }
    }

    /// Cells of a house that has been named, so that a line is not named twice.
    pub fn within(self, house: &House, cells: CellSet) -> Phrase {
        match house.kind {
            HouseKind::Row => self.lines(HouseKind::Column, cells, Quantity::All),
            HouseKind::Column => self.lines(HouseKind::Row, cells, Quantity::All),
            _ => self.cells(cells),
        }
    }

    /// A cell, or several that a chain treats as one.
    pub fn node(self, Node { cells, .. }: Node) -> Phrase {
        match cells.only() {
            Some(cell) => self.cell(cell),
            None => say!(name_group, cells = self.cells(cells)),
        }
    }

    pub fn house(self, house: &House) -> Phrase {
        let first = || self.cell(house.cells.first().unwrap_or_default());
        match house.kind {
            HouseKind::Row | HouseKind::Column => {
                self.lines(house.kind, house.cells, Quantity::All)
            }
            HouseKind::Box => self.rectangle(house.cells),
            HouseKind::Zone => say!(name_zone, cell = first()),
            HouseKind::Region => say!(name_region, cell = first()),
            HouseKind::Group => say!(name_disjoint_group, cell = first()),
            HouseKind::Diagonal => say!(name_diagonal, falling = house.is_falling()),
        }
    }

    pub fn cage(self, cage: &Cage) -> Phrase {
        say!(name_cage, cell = self.cell(cage.head()))
    }

    /// As in `rows 1 and 3, column 2 and the middle box`.
    pub fn houses(self, houses: &[House]) -> Phrase {
        const LINES: [HouseKind; 2] = [HouseKind::Row, HouseKind::Column];
        let lines = LINES.into_iter().filter_map(|kind| {
            let of_kind = houses.iter().filter(|house| house.kind == kind);
            let cells = of_kind.map(|house| house.cells).reduce(|all, cells| all | cells)?;
            Some(self.lines(kind, cells, Quantity::All))
        });
        let others = houses.iter().filter(|house| !LINES.contains(&house.kind));
        Phrase::and(lines.chain(others.map(|house| self.house(house))))
    }

    /// As in `5 in row 1, columns 2 and 3; also 7 in row 4, column 2`.
    pub fn candidates(self, candidates: &[Candidate]) -> Phrase {
        let cells_with = |digit| -> CellSet {
            candidates.iter().filter(|it| it.digit == digit).map(|it| it.cell).collect()
        };
        let digits_in = |cell| -> DigitSet {
            candidates.iter().filter(|it| it.cell == cell).map(|it| it.digit).collect()
        };
        let mut left: DigitSet = candidates.iter().map(|candidate| candidate.digit).collect();
        let mut groups = Vec::new();
        while let Some(cells) = left.first().map(cells_with) {
            let digits: DigitSet =
                left.iter().filter(|&digit| cells_with(digit) == cells).collect();
            groups.push((digits, cells));
            left = left - digits;
        }
        // A long list is easier to follow if it names each cell only once.
        if groups.len() > 2 {
            let mut left: CellSet = candidates.iter().map(|candidate| candidate.cell).collect();
            groups.clear();
            while let Some(digits) = left.first().map(digits_in) {
                let cells: CellSet =
                    left.iter().filter(|&cell| digits_in(cell) == digits).collect();
                groups.push((digits, cells));
                left -= cells;
            }
        }
        let groups = groups.into_iter().map(|(digits, cells)| {
            say!(name_candidates, digits = Phrase::and(digits), cells = self.cells(cells))
        });
        Phrase::join(groups.collect(), |others, next| say!(name_more_candidates, others, next))
    }

    /// Goes row by row, or column by column if that makes a shorter list.
    fn places(self, cells: CellSet, quantity: Quantity) -> Phrase {
        let line_count = |kind| self.lines_through(kind, cells).count();
        let (along, across) = match line_count(HouseKind::Column) < line_count(HouseKind::Row) {
            true => (HouseKind::Column, HouseKind::Row),
            false => (HouseKind::Row, HouseKind::Column),
        };
        let in_line = |line: &House| match (cells & line.cells).only() {
            Some(cell) => self.cell(cell),
            None => {
                let crossing = self.lines(across, cells & line.cells, quantity);
                say!(name_cells_of_line, line = self.house(line), crossing)
            }
        };
        let mut groups: Vec<Phrase> = self.lines_through(along, cells).map(in_line).collect();
        let last = groups.pop().unwrap_or_default();
        if groups.is_empty() {
            return last;
        }
        let others = Phrase::join(groups, |others, next| say!(name_more_cells, others, next));
        match quantity {
            Quantity::All => say!(name_all_cells, others, last, count = cells.len()),
            Quantity::One => say!(name_some_cell, others, last, count = cells.len()),
        }
    }

    /// Boxes have no numbers on the board, so one is named for where it lies.
    fn rectangle(self, cells: CellSet) -> Phrase {
        let corner = |cell: Option<Cell>| self.0.position(cell.unwrap_or_default());
        let (first, last) = (corner(cells.first()), corner(cells.iter().last()));
        let edge = self.0.side() - 1;
        let key = |from: usize, to: usize, [near, far]: [&'static str; 2]| match from {
            0 => Some(near),
            _ if to == edge => Some(far),
            _ => (from + to == edge).then_some("middle"),
        };
        let down = key(first.row, last.row, ["top", "bottom"]);
        match down.zip(key(first.column, last.column, ["left", "right"])) {
            Some((down, across)) => {
                say!(name_box, place = Phrase::verbatim(format_args!("{down}-{across}")))
            }
            None => say!(
                name_inner_box,
                top = first.row + 1,
                bottom = last.row + 1,
                left = first.column + 1,
                right = last.column + 1
            ),
        }
    }

    /// The rows, or the columns, that the cells lie in.
    fn lines(self, kind: HouseKind, cells: CellSet, quantity: Quantity) -> Phrase {
        let numbers: Vec<usize> = self.lines_through(kind, cells).map(|it| it.index + 1).collect();
        match quantity {
            Quantity::All => {
                say!(name_lines, kind, count = numbers.len(), numbers = Phrase::and(numbers))
            }
            Quantity::One => say!(name_some_line, kind, numbers = Phrase::or(numbers)),
        }
    }

    fn lines_through(&self, kind: HouseKind, cells: CellSet) -> impl Iterator<Item = &House> {
        let houses = self.0.houses().iter();
        houses.filter(move |house| house.kind == kind && !(house.cells & cells).is_empty())
    }
}

/// As in `1+2+5` and `3+B`.
pub(crate) fn addition(digits: impl IntoIterator<Item = Digit>) -> Phrase {
    let terms = digits.into_iter().map(Phrase::from).collect();
    Phrase::join(terms, |first, second| say!(sum_of_digits, first, second))
}
