//! A cage's digits differ, and add up to its sum.

use super::prelude::*;

pub(crate) static KILLER: Kind = Kind {
    name: "killer",
    key: Key::List("killercage"),
    shape: Shape::Cage,
    value: Value::Total,
    look: Look::Outline,
    title: || say!(killer_title),
    noun: || say!(killer_noun),
    rule: |_| say!(killer_rule),
    asks,
    parts,
    ideas: &[Idea::technique("unique-sum"), Idea::technique("rule-of-45")],
    dealt: Dealt::Drawn(81, |sketch, _| (0..TRIES).find_map(|_| draw(sketch))),
};

/// A cage that is no killer cage, as it has no sum or overlaps another.
pub(crate) static CAGE: Kind = Kind {
    name: "cage",
    key: Key::List("killercage"),
    shape: Shape::Set,
    value: Value::MaybeTotal,
    look: Look::Outline,
    title: || say!(cage_title),
    noun: || say!(cage_noun),
    rule: |_| say!(cage_rule),
    asks,
    parts,
    ideas: &[],
    dealt: Dealt::Never,
};

/// Makes each cage a killer cage if it can be one, and else not, so that equal rules are equal.
pub(crate) fn settle_cages(clues: &mut [Clue], size: Size) {
    let has_a_sum = |clue: &Clue| clue.kind.key == CAGE.key && !clue.numbers.is_empty();
    if !clues.iter().any(|clue| clue.kind == &CAGE && has_a_sum(clue)) {
        return;
    }
    let as_killer = |clue: &Clue| Clue { kind: &KILLER, ..clue.clone() };
    let cages: Vec<_> = clues.iter().filter(|clue| has_a_sum(clue)).map(as_killer).collect();
    for clue in clues.iter_mut().filter(|clue| has_a_sum(clue)) {
        let (killer, cells) = (as_killer(clue), clue.cell_set());
        let is_alone = cages.iter().all(|it| *it == killer || (it.cell_set() & cells).is_empty());
        clue.kind = if is_alone && killer.checked(size).is_ok() { &KILLER } else { &CAGE };
    }
}

fn asks(cage: &Clue, _: Scope) -> Phrase {
    cage.numbers.first().map_or_else(|| say!(cage_asks), |&sum| say!(killer_asks, sum))
}

fn parts(cage: &Clue, _: &Setting) -> Vec<Part> {
    let sum = cage.numbers.first().map(|&total| Part::Sum(Sum::of(&cage.cells, total)));
    [Part::Distinct(cage.cell_set())].into_iter().chain(sum).collect()
}

/// The cages that are tried for one that leaves no cell alone, which would be a given in all but name.
const TRIES: usize = 12;

/// Larger cages say less, so harder levels have more of them.
fn draw(sketch: &mut Sketch) -> Option<Clue> {
    let sizes = match sketch.level {
        Level::Easy => [2, 2, 2, 2, 3, 3],
        Level::Medium | Level::Hard => [2, 2, 3, 3, 3, 4],
        _ => [2, 2, 3, 3, 4, 4],
    };
    let (size, free) = (sketch.size, sketch.free);
    let room = |cells: CellSet, taken: CellSet| border(cells, size) & (free - taken);
    // The middle cage is its own twin. After it, starting where there is least room strands the fewest cells.
    let rank = |it: Cell| (it != opposite(it, size), room(it.into(), CellSet::EMPTY).len());
    let start = free.iter().take(free.len().div_ceil(2)).min_by_key(|&it| rank(it))?;
    let (mut cage, mut twin) = (CellSet::from(start), CellSet::from(opposite(start, size)));
    let length = if cage == twin { 3 } else { sizes[sketch.random.below(sizes.len())] };
    while cage.len() < length {
        let lacks =
            |cells: CellSet, new| cells.iter().all(|it| sketch.digit(it) != sketch.digit(new));
        let choices = room(cage, cage | twin).iter();
        let choices = choices.filter(|&it| lacks(cage, it) && lacks(twin, opposite(it, size)));
        let cell = CellSet::from(pick(choices.collect(), sketch.random)?);
        cage |= if cage == twin { cell | turned(cell, size) } else { cell };
        twin = turned(cage, size);
    }
    let strands_none =
        room(cage, cage | twin).iter().all(|it| !room(it.into(), cage | twin).is_empty());
    let cage = Clue::new(&KILLER, cage);
    strands_none.then(|| Clue { numbers: vec![sketch.sum_of(&cage.cells)], ..cage })
}
