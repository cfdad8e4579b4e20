//! Standard Sudoku, just enough of it to judge a reading. A grid is its cells row by row, with 0 for an empty one.

/// The cells that one search may look at. A puzzle that needs more counts as having no answer.
const BUDGET: usize = 400_000;

/// A cell's row, column and box, numbered apart.
fn houses(size: usize, cell: usize) -> [usize; 3] {
    let (row, column, tall) = (cell / size, cell % size, size.isqrt());
    [row, size + column, 2 * size + row / tall * tall + column / (size / tall)]
}

/// The cells whose digit is in one of their houses twice.
pub fn clashes(grid: &[u8]) -> impl Iterator<Item = usize> {
    let size = grid.len().isqrt();
    let sees = move |cell, other| {
        houses(size, cell).into_iter().zip(houses(size, other)).any(|(a, b)| a == b)
    };
    (0..grid.len()).filter(move |&cell| {
        grid[cell] != 0
            && (0..grid.len())
                .any(|other| other != cell && grid[other] == grid[cell] && sees(cell, other))
    })
}

pub fn has_one_solution(grid: &[u8]) -> bool {
    let size = grid.len().isqrt();
    let mut search =
        Search { digits: (2 << size) - 2, used: [0; 27], empty: Vec::new(), budget: BUDGET };
    for (cell, &digit) in grid.iter().enumerate() {
        let houses = houses(size, cell);
        match digit {
            0 => search.empty.push(houses),
            _ if search.candidates(houses) & 1 << digit == 0 => return false,
            _ => search.toggle(houses, 1 << digit),
        }
    }
    search.count() == Some(1)
}

/// Sets of digits are bits.
struct Search {
    digits: u16,
    used: [u16; 27],
    empty: Vec<[usize; 3]>,
    budget: usize,
}

impl Search {
    fn candidates(&self, houses: [usize; 3]) -> u16 {
        houses.iter().fold(self.digits, |left, &house| left & !self.used[house])
    }

    fn toggle(&mut self, houses: [usize; 3], digit: u16) {
        houses.iter().for_each(|&house| self.used[house] ^= digit);
    }

    /// 0 or 1. It gives up at a second solution, and when the budget is spent.
    fn count(&mut self) -> Option<usize> {
        self.budget = self.budget.checked_sub(self.empty.len())?;
        let Some(tightest) = (0..self.empty.len())
            .min_by_key(|&index| self.candidates(self.empty[index]).count_ones())
        else {
            return Some(1);
        };
        let houses = self.empty.swap_remove(tightest);
        let (candidates, mut solutions) = (self.candidates(houses), 0);
        for digit in (1..=9).map(|digit| 1 << digit).filter(|digit| candidates & digit != 0) {
            self.toggle(houses, digit);
            solutions = Some(solutions + self.count()?).filter(|&solutions| solutions < 2)?;
            self.toggle(houses, digit);
        }
        self.empty.push(houses);
        Some(solutions)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grid(line: &str) -> Vec<u8> {
        line.chars().map(|cell| cell.to_digit(10).unwrap_or(0) as u8).collect()
    }

    #[test]
    fn one_solution_is_told_from_none_and_from_many() {
        assert!(has_one_solution(&grid("12.43.12.143432.")));
        assert!(!has_one_solution(&grid("12..............")));
        assert!(!has_one_solution(&grid("12....3...4.....")));
    }

    #[test]
    fn a_box_of_a_6x6_is_two_rows_by_three_columns() {
        let clashing = |line: &str| clashes(&grid(&format!("{line:.<36}"))).collect::<Vec<_>>();
        assert_eq!(clashing("1.......1"), [0, 8]);
        assert_eq!(clashing("1............1"), []);
    }
}
