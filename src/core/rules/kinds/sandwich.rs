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
    rule: |Scope { size, .. }| say!(sandwich_rule, top = Digit::from_index(size.side() - 1)),
    asks: |clue, Scope { size, .. }| {
        say!(sandwich_asks, sum = clue.number(), top = Digit::from_index(size.side() - 1))
    },
    parts: |clue, setting| {
        let machine = Sandwich::new(clue.number(), setting.size);
        vec![Automaton::part(clue.cells.clone(), setting.size, machine)]
    },
    ideas: &[
        Idea { id: "far-crusts", applies: |it| is_large(it) && is_of_crusts(it) },
        Idea { id: "other-crust", applies: |it| crusts(it).len() == 1 && is_of_crusts(it) },
        Idea {
            id: "filling",
            applies: |it| matches!(crusts(it)[..], [a, b] if it.cells[a..b].contains(&it.cell)),
        },
    ],
    dealt: Dealt::Drawn(14, draw_sandwich),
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
        let machine = XSum(Adder { total: clue.number(), size: setting.size });
        vec![Automaton::part(clue.cells.clone(), setting.size, machine)]
    },
    ideas: &[],
    dealt: Dealt::Never,
};

/// The clue of the cell's row, on the left, or of its column, on top, as its colour on a
/// chessboard has it. Opposite cells have one colour.
fn draw_sandwich(sketch: &mut Sketch, cell: Cell) -> Option<Clue> {
    let side = sketch.size.side();
    let cells = match (cell.index() / side + cell.index() % side) % 2 {
        0 => sketch.ray(Cell::from_index(cell.index() / side * side), (0, 1)),
        _ => sketch.ray(Cell::from_index(cell.index() % side), (1, 0)),
    };
    let sum = sketch.sum_of(cells.split(|&it| [1, side].contains(&sketch.digit(it))).nth(1)?);
    Some(Clue::new(&SANDWICH, cells).with(sum))
}

/// How many cells can lie between the crusts of a sandwich with this sum.
pub(crate) fn lengths(sum: usize, side: usize) -> Range<usize> {
    let is_too_few = |&count: &usize| (side - count..side).sum::<usize>() < sum;
    let is_not_too_many = |&count: &usize| (2..count + 2).sum::<usize>() <= sum;
    (0..side - 1).filter(is_too_few).count()..(0..side - 1).filter(is_not_too_many).count()
}

/// The places along the row of the crusts that are on the board.
fn crusts(row: &Finding) -> Vec<usize> {
    let is_crust = |digit: Digit| [1, row.side].contains(&digit.amount());
    let holds_one = |cell| !row.blanks.contains(cell) && (row.options)(cell).iter().all(is_crust);
    (0..row.side).filter(|&place| holds_one(row.cells[place])).collect()
}

/// Whether a step keeps the crusts from the cell, or leaves it nothing else.
fn is_of_crusts(row: &Finding) -> bool {
    row.is_of_extremes() || row.kept.iter().all(|digit| [1, row.side].contains(&digit.amount()))
}

/// Neither crust is placed, and the sum leaves no room for one in the middle of the row.
fn is_large(row: &Finding) -> bool {
    crusts(row).is_empty() && lengths(row.numbers[0], row.side).start >= row.side / 2
}

/// Beyond this side, a state for each set of digits would be too many.
const LARGEST_SIDE_WITH_SETS: usize = 9;

/// Adds up different digits to a total.
struct Adder {
    total: usize,
    size: Size,
}

impl Adder {
    /// The sum and the bits of the digits used, with one more digit, unless that overshoots. On a
    /// small board they also have to be on their way to one of the sets. Rows and columns forbid a
    /// repeat anyway, but knowing it here rules out more.
    fn add(&self, [sum, used]: [usize; 2], digit: usize, sets: &[DigitSet]) -> Option<[usize; 2]> {
        if self.size.side() > LARGEST_SIDE_WITH_SETS {
            return (sum + digit <= self.total).then_some([sum + digit, 0]);
        }
        let more = used | 1 << (digit - 1);
        let leads_to = |&set: &DigitSet| DigitSet::from_bits(more as u16).is_subset_of(set);
        (more != used && sets.iter().any(leads_to)).then_some([sum + digit, more])
    }
}

/// It remembers how many crusts it has passed, and the filling so far.
struct Sandwich {
    adder: Adder,
    fillings: Vec<DigitSet>,
}

impl Sandwich {
    fn new(total: usize, size: Size) -> Self {
        let inner = DigitSet::first_n(size.side() - 1) - DigitSet::first_n(1);
        let counts = 0..size.side().min(LARGEST_SIDE_WITH_SETS);
        let sets = counts.flat_map(|count| sums::sets(size, count, total)).copied();
        Self {
            adder: Adder { total, size },
            fillings: sets.filter(|set| set.is_subset_of(inner)).collect(),
        }
    }
}

impl Machine for Sandwich {
    fn read(&self, [crusts, sum, used]: State, _: usize, digit: usize) -> Option<State> {
        match (crusts, digit == 1 || digit == self.adder.size.side()) {
            (1, false) => {
                self.adder.add([sum, used], digit, &self.fillings).map(|[sum, used]| [1, sum, used])
            }
            (_, false) => Some([crusts, 0, 0]),
            (0, true) => Some([1, 0, 0]),
            (_, true) => (crusts == 1 && sum == self.adder.total).then_some([2, 0, 0]),
        }
    }

    fn accepts(&self, [crusts, ..]: State) -> bool {
        crusts == 2
    }

    /// Nothing shows until both crusts are placed.
    fn at_fault(&self, values: &[Option<Digit>]) -> Option<Range<usize>> {
        let place = |crust| values.iter().position(|it| it.map(Digit::amount) == Some(crust));
        let (a, b) = (place(1)?, place(self.adder.size.side())?);
        misses(self.adder.total, &values[a.min(b) + 1..a.max(b)]).then_some(a.min(b)..a.max(b) + 1)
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
        let sets = sums::sets(self.0.size, place + left, self.0.total);
        let [sum, used] = self.0.add([sum, used], digit, sets)?;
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
