//! Each stretch of a line within a box has the same sum.

use super::prelude::*;

pub(crate) static REGION_SUM: Kind = Kind {
    name: "regionsum",
    key: Key::List("regionsumline"),
    shape: Shape::Line(Path::Free),
    value: Value::None,
    look: Look::Line(Colour::Blue, Stroke::Double, [End::Plain, End::Plain]),
    title: || say!(regionsum_title),
    noun: || say!(regionsum_noun),
    rule: |_| say!(regionsum_rule),
    asks: Clue::rule,
    parts: |clue, setting| Sum::all_equal(&stretches(&clue.cells, setting)),
    ideas: &[],
    dealt: Dealt::Never,
};

fn stretches(line: &[Cell], setting: &Setting) -> Vec<Vec<Cell>> {
    let share_a_box = |a: &Cell, b: &Cell| setting.box_of(*a) == setting.box_of(*b);
    let mut stretches: Vec<_> = line.chunk_by(share_a_box).map(<[Cell]>::to_vec).collect();
    // A loop's last stretch runs on into its first.
    if line.first() == line.last()
        && let [first, .., last] = &mut stretches[..]
    {
        first.extend(&last[..last.len() - 1]);
        stretches.pop();
    }
    stretches
}
