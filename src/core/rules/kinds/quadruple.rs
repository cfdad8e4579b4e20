//! The four cells round a corner hold the digits in its circle, repeats included.

use super::prelude::*;

pub(crate) static QUADRUPLE: Kind = Kind {
    name: "quadruple",
    key: Key::List("quadruple"),
    shape: Shape::Corner,
    value: Value::DigitList,
    look: Look::Token(Token::CircledDigits),
    title: || say!(quadruple_title),
    noun: || say!(quadruple_noun),
    rule: |_| say!(quadruple_rule),
    asks: |clue, _| say!(quadruple_asks, digits = Phrase::and(clue.digits())),
    parts: |clue, setting| {
        vec![Automaton::part(clue.cells.clone(), setting.size, Wanted(clue.numbers.clone()))]
    },
    ideas: &[
        Idea { id: "quadruple-full", applies: |it| it.reason == Reason::Placed },
        Idea { id: "quadruple-place", applies: is_only_place },
        Idea { id: "quadruple-needs", applies: |it| it.reason == Reason::Needed },
    ],
    dealt: Dealt::Drawn(8, draw),
};

/// It takes the corner that faces the middle row, so opposite cells have opposite corners.
fn draw(sketch: &mut Sketch, cell: Cell) -> Option<Clue> {
    let way = if 2 * cell.index() < sketch.size.cell_count() { 1 } else { -1 };
    let steps = [(0, 0), (0, way), (way, 0), (way, way)];
    let four = Position::of(cell, sketch.size).cells_at(&steps, sketch.size) & sketch.free;
    let numbers = four.iter().map(|it| sketch.digit(it)).collect();
    (four.len() == 4).then(|| Clue { numbers, ..Clue::new(&QUADRUPLE, four) })
}

/// The cell is left with a digit of the circle, which none of the other three can hold.
fn is_only_place(circle: &Finding) -> bool {
    let others = (circle.part.cells() - circle.cell.into()).iter().map(circle.options);
    let lone = (circle.kept - DigitSet::union(others)).only().filter(|_| circle.kept.len() == 1);
    circle.reason == Reason::Ways && lone.is_some_and(|it| circle.numbers.contains(&it.amount()))
}

/// It remembers a bit for each of these digits that it has found.
struct Wanted(Vec<usize>);

impl Wanted {
    fn tick_off(&self, found: usize, digit: usize) -> usize {
        let place = (0..self.0.len()).find(|&it| self.0[it] == digit && found >> it & 1 == 0);
        place.map_or(found, |it| found | 1 << it)
    }

    fn missing(&self, found: usize) -> usize {
        self.0.len() - found.count_ones() as usize
    }
}

impl Machine for Wanted {
    fn read(&self, [found, ..]: State, _: usize, digit: usize) -> Option<State> {
        Some([self.tick_off(found, digit), 0, 0])
    }

    fn accepts(&self, [found, ..]: State) -> bool {
        self.missing(found) == 0
    }

    /// More digits are missing than there are empty cells.
    fn at_fault(&self, values: &[Option<Digit>]) -> Option<Range<usize>> {
        let found = values.iter().flatten().fold(0, |found, it| self.tick_off(found, it.amount()));
        let blanks = values.iter().filter(|value| value.is_none()).count();
        (self.missing(found) > blanks).then_some(0..values.len())
    }
}
