//! The digits on a line lie strictly between those at its two ends.

use super::prelude::*;

pub(crate) static BETWEEN: Kind = Kind {
    name: "between",
    key: Key::List("betweenline"),
    shape: Shape::Line(Path::Reversible),
    value: Value::None,
    look: Look::Line(Colour::Grey, Stroke::Thin, [End::Circle, End::Circle]),
    title: || say!(between_title),
    noun: || say!(between_noun),
    rule: |_| say!(between_rule),
    asks: Clue::rule,
    parts: |clue, setting| {
        judged_by_ends(clue, setting, 0, |low, high, digit| low < digit && digit < high)
    },
    ideas: &[
        Idea { id: "no-extremes", applies: |it| is_between(it) && it.is_of_extremes() },
        Idea { id: "within-circles", applies: is_between },
        Idea { id: "beyond-line", applies: |it| is_by_order(it) && !is_between(it) },
    ],
    dealt: Dealt::Drawn(14, |sketch, low_end| {
        let line = sketch.line(low_end, 3..=7, &|digits, length| {
            let (before, last) = (&digits[..digits.len() - 1], digits[digits.len() - 1]);
            last > digits[0] && (digits.len() < length || before.iter().all(|&it| it < last))
        })?;
        Some(Clue::new(&BETWEEN, line))
    }),
};

fn is_between(line: &Finding) -> bool {
    is_by_order(line) && line.cells[1..line.cells.len() - 1].contains(&line.cell)
}

/// Whether it rests on more than that the line's digits differ from its circles.
fn is_by_order(line: &Finding) -> bool {
    matches!(line.reason, Reason::Placed | Reason::Candidates | Reason::Ways)
}

/// Whether a digit may stand on a line whose lower and higher ends are these.
type Fits = fn(usize, usize, usize) -> bool;

/// The parts of a line whose ends differ by at least `gap`, and whose other digits have to fit them.
pub(super) fn judged_by_ends(line: &Clue, setting: &Setting, gap: usize, fits: Fits) -> Vec<Part> {
    let (ends, between) = ends_and_between(line);
    let unlike = |&cell: &Cell| ends.map(|end| Part::Distinct([cell, end].into_iter().collect()));
    let ends_first = [&ends, between].concat();
    let whole = Automaton::part(ends_first, setting.size, Ends { gap, fits });
    between.iter().flat_map(unlike).chain([whole]).collect()
}

/// It reads the two ends first, and remembers the lower and the higher.
struct Ends {
    gap: usize,
    fits: Fits,
}

impl Machine for Ends {
    fn read(&self, [low, high, _]: State, place: usize, digit: usize) -> Option<State> {
        match place {
            0 => Some([digit, digit, 0]),
            1 => (low.abs_diff(digit) >= self.gap).then(|| [low.min(digit), high.max(digit), 0]),
            _ => (self.fits)(low, high, digit).then_some([low, high, 0]),
        }
    }

    fn accepts(&self, _: State) -> bool {
        true
    }

    /// Nothing shows until both ends are filled.
    fn at_fault(&self, values: &[Option<Digit>]) -> Option<Range<usize>> {
        let [a, b] = [values[0]?, values[1]?].map(Digit::amount);
        if a.abs_diff(b) < self.gap {
            return Some(0..2);
        }
        let is_stray = |digit: Digit| !(self.fits)(a.min(b), a.max(b), digit.amount());
        Some(0..3 + values[2..].iter().position(|value| value.is_some_and(is_stray))?)
    }
}
