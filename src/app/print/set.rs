//! The puzzles of a set. Each level has its own endless row of them, which follows from the seed,
//! and a set takes as many as it needs from the start of each row.

use crate::app::deal::Choice;
use crate::app::saves::exchange::Order;
use crate::core::{Level, Puzzle};

/// The last of 16 Classic games is missed this often in a row about once in 400,000 times.
const MAX_REPEATS: u32 = 200;

#[derive(Default)]
pub(super) struct Stock(Vec<Row>);

/// The different puzzles of one kind that have been made so far.
pub(super) struct Row {
    pub choice: Choice,
    pub puzzles: Vec<Puzzle>,
    tries: u32,
    /// How many tries in a row gave a puzzle that was here already.
    repeats: u32,
}

impl Row {
    pub fn next_seed(&self, order: &Order) -> u32 {
        // Seeds one apart would give neighbouring sets the same puzzles.
        let seed = order.seed ^ self.tries.wrapping_mul(0x9E37_79B9) ^ self.choice.level as u32;
        // A sheet states its rules once, so all its puzzles have the same.
        self.choice.variant.seed_like(seed, order.seed)
    }

    pub fn add(&mut self, puzzle: Puzzle) {
        self.tries += 1;
        self.repeats = if self.puzzles.contains(&puzzle) { self.repeats + 1 } else { 0 };
        self.puzzles.extend((self.repeats == 0).then_some(puzzle));
    }

    pub fn is_exhausted(&self) -> bool {
        self.repeats > MAX_REPEATS
    }
}

impl Stock {
    /// The first row that is too short for the order.
    pub fn lacking(&mut self, order: &Order) -> Option<&mut Row> {
        let (choice, _) =
            shares(order).into_iter().find(|&(choice, count)| self.of(choice).len() < count)?;
        if self.0.iter().all(|row| row.choice != choice) {
            self.0.push(Row { choice, puzzles: Vec::new(), tries: 0, repeats: 0 });
        }
        self.0.iter_mut().find(|row| row.choice == choice)
    }

    /// As many of the order's puzzles as there are, each with its level.
    pub fn puzzles(&self, order: &Order) -> Vec<(Level, &Puzzle)> {
        let mut all = Vec::new();
        for (choice, count) in shares(order) {
            all.extend(self.of(choice).iter().take(count).map(|puzzle| (choice.level, puzzle)));
        }
        all
    }

    fn of(&self, choice: Choice) -> &[Puzzle] {
        self.0.iter().find(|row| row.choice == choice).map_or(&[], |row| &row.puzzles)
    }
}

pub(super) fn choice(order: &Order, level: Level) -> Choice {
    Choice::nearest(order.rules, order.size, level)
}

/// How many puzzles each level gets: the same number, and one more for the easiest if it is uneven.
/// So that each number keeps its puzzle, a later count only cuts the set short or adds to its end.
fn shares(order: &Order) -> Vec<(Choice, usize)> {
    let [first, last] = order.levels;
    // Classic is a way to make puzzles, and no step between two levels.
    let is_a_step = |&&level: &&Level| {
        order.levels.contains(&level) || (first < level && level < last && level != Level::Classic)
    };
    let levels: Vec<_> = order.rules.levels(order.size).iter().filter(is_a_step).collect();
    let (spread, steps, mut left) =
        (order.spread.unwrap_or(order.count), levels.len(), order.count);
    let share = |(index, &&level): (usize, &&Level)| {
        let even = (spread + steps - 1 - index) / steps;
        let count = if index + 1 == steps { left } else { even.min(left) };
        left -= count;
        (choice(order, level), count)
    };
    levels.iter().enumerate().map(share).collect()
}
