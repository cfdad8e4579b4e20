//! A diagonal adds up to the number outside the grid. Its digits may repeat.

use super::prelude::*;

pub(crate) static LITTLE_KILLER: Kind = Kind {
    name: "littlekiller",
    key: Key::List("littlekillersum"),
    shape: Shape::Slant,
    value: Value::Total,
    look: Look::Outside(Frame::Pointer),
    title: || say!(littlekiller_title),
    noun: || say!(littlekiller_noun),
    rule: |_| say!(littlekiller_rule),
    asks: |clue, _| say!(littlekiller_asks, sum = clue.number()),
    parts: |clue, _| vec![Part::Sum(Sum::of(&clue.cells, clue.number()))],
    ideas: &[
        Idea { id: "small-sum", applies: |it| it.is_too_high() },
        Idea { id: "large-sum", applies: |it| it.is_too_low() },
        Idea { id: "diagonal-rest", applies: |it| it.is_the_rest() },
    ],
    dealt: Dealt::Drawn(20, draw),
};

/// The arrows go round the board like a pinwheel, so no two share a place or a diagonal.
fn draw(sketch: &mut Sketch, start: Cell) -> Option<Clue> {
    let (Position { row, column }, side) = (Position::of(start, sketch.size), sketch.size.side());
    let edges = [row == 0, column == 0, row == side - 1, column == side - 1];
    let step = [(1, -1), (1, 1), (-1, 1), (-1, -1)][edges.iter().position(|&is_on| is_on)?];
    let cells = sketch.ray(start, step);
    let sum = sketch.sum_of(&cells);
    (2..side - 1).contains(&cells.len()).then(|| Clue::new(&LITTLE_KILLER, cells).with(sum))
}
