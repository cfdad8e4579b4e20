//! Sums of a stretch of a row or column, which its own digits mark out.

use super::prelude::*;

/// The digits between the lowest and the highest, the *crusts*, add up to the number.
pub(crate) static SANDWICH: Kind = Kind {
    name: "sandwich",
    key: Key::List("sandwichsum"),
    shape: Shape::Row,
    value: Value::Total,
    look: Look::Outside(Frame::Bare),
    title: || say!(sandwich_title),
    noun: || say!(sandwich_noun),
    rule: |size| say!(sandwich_rule, top = Digit::from_index(size.side() - 1)),
    asks: |clue, size| {
        say!(sandwich_asks, sum = clue.number(), top = Digit::from_index(size.side() - 1))
    },
    parts: |clue, setting| {
        let machine = Sandwich(Adder { total: clue.number(), side: setting.side() });
        vec![Automaton::part(clue.cells.clone(), setting.size, machine)]
    },
};

/// The first X digits add up to the number, where X is the first.
pub(crate) static X_SUM: Kind = Kind {
    name: "xsum",
    key: Key::List("xsum"),
    shape: Shape::Row,
    value: Value::Total,
    look: Look::Outside(Frame::Circle),
    title: || say!(xsum_title),
    noun: || say!(xsum_noun),
    rule: |_| say!(xsum_rule),
    asks: |clue, _| say!(xsum_asks, sum = clue.number()),
    parts: |clue, setting| {
        let machine = XSum(Adder { total: clue.number(), side: setting.side() });
        vec![Automaton::part(clue.cells.clone(), setting.size, machine)]
    },
};

/// Beyond this side, a state for each set of digits would be too many.
const LARGEST_SIDE_WITH_SETS: usize = 9;

/// Adds up digits of one house.
struct Adder {
    total: usize,
    side: usize,
}

impl Adder {
    /// The sum and the bits of the digits used, with one more digit, unless that overshoots or
    /// repeats. The house forbids a repeat anyway, but knowing it here rules out more.
    fn add(&self, sum: usize, used: usize, digit: usize) -> Option<(usize, usize)> {
        let bit = if self.side <= LARGEST_SIDE_WITH_SETS { 1 << digit } else { 0 };
        (sum + digit <= self.total && used & bit == 0).then_some((sum + digit, used | bit))
    }
}

/// It remembers the first crust, or [`CLOSED`] after the second, and the filling so far.
struct Sandwich(Adder);

const CLOSED: usize = usize::MAX;

impl Machine for Sandwich {
    fn read(&self, [crust, sum, used]: State, _: usize, digit: usize) -> Option<State> {
        match (crust, digit == 1 || digit == self.0.side) {
            (0 | CLOSED, false) => Some([crust, 0, 0]),
            (0, true) => Some([digit, 0, 0]),
            (CLOSED, true) => None,
            (_, true) => (digit != crust && sum == self.0.total).then_some([CLOSED, 0, 0]),
            (_, false) => self.0.add(sum, used, digit).map(|(sum, used)| [crust, sum, used]),
        }
    }

    fn accepts(&self, [crust, ..]: State) -> bool {
        crust == CLOSED
    }

    /// Nothing shows until both crusts are placed.
    fn at_fault(&self, values: &[Option<Digit>]) -> Option<Range<usize>> {
        let place = |crust| values.iter().position(|it| it.map(Digit::amount) == Some(crust));
        let (a, b) = (place(1)?, place(self.0.side)?);
        misses(self.0.total, &values[a.min(b) + 1..a.max(b)]).then_some(a.min(b)..a.max(b) + 1)
    }
}

/// It remembers how many digits it has yet to add, and those so far.
struct XSum(Adder);

impl Machine for XSum {
    fn read(&self, [left, sum, used]: State, place: usize, digit: usize) -> Option<State> {
        let left = if place == 0 { digit } else { left };
        if left == 0 {
            return Some(State::default());
        }
        let (sum, used) = self.0.add(sum, used, digit)?;
        if left == 1 {
            (sum == self.0.total).then(State::default)
        } else {
            Some([left - 1, sum, used])
        }
    }

    fn accepts(&self, [left, ..]: State) -> bool {
        left == 0
    }

    fn at_fault(&self, values: &[Option<Digit>]) -> Option<Range<usize>> {
        let count = values[0]?.amount();
        misses(self.0.total, &values[..count]).then_some(0..count)
    }
}
