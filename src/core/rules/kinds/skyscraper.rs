//! The number outside says how many digits are higher than all before them.

use super::prelude::*;

pub(crate) static SKYSCRAPER: Kind = Kind {
    name: "skyscraper",
    key: Key::List("skyscraper"),
    shape: Shape::Row,
    value: Value::Total,
    look: Look::Outside(Frame::Square),
    title: || say!(skyscrapers_title),
    noun: || say!(skyscrapers_noun),
    rule: |_| say!(skyscrapers_rule),
    asks: |clue, _| say!(skyscrapers_asks, count = clue.number()),
    parts: |clue, setting| {
        let machine = View { count: clue.number(), side: setting.side() };
        vec![Automaton::part(clue.cells.clone(), setting.size, machine)]
    },
    ideas: &[],
    dealt: Dealt::Never,
};

/// It remembers the highest digit so far, and how many it has seen.
struct View {
    count: usize,
    side: usize,
}

impl Machine for View {
    fn read(&self, [highest, seen, _]: State, place: usize, digit: usize) -> Option<State> {
        if digit > highest {
            // The top digit is always seen, and is the last to be.
            let is_last = seen + 1 == self.count;
            (seen < self.count && is_last == (digit == self.side)).then_some([digit, seen + 1, 0])
        } else {
            // The digits of a house differ, so only so many can hide behind one.
            (digit < highest && place < highest).then_some([highest, seen, 0])
        }
    }

    fn accepts(&self, [highest, ..]: State) -> bool {
        highest == self.side
    }

    /// Only the digits up to the first empty cell show anything: too many seen, or the top too soon.
    fn at_fault(&self, values: &[Option<Digit>]) -> Option<Range<usize>> {
        let (mut highest, mut seen) = (0, 0);
        for (place, value) in values.iter().enumerate() {
            seen += usize::from((*value)?.amount() > highest);
            highest = highest.max((*value)?.amount());
            if seen > self.count || (highest == self.side && seen < self.count) {
                return Some(0..place + 1);
            }
        }
        None
    }
}
