//! Irregular zones take the place of boxes.

use super::prelude::*;

pub(crate) static JIGSAW: Kind = Kind {
    name: "jigsaw",
    key: Key::OfCell("region"),
    shape: Shape::Map { is_whole: true },
    value: Value::OfShape,
    look: Look::Borders,
    title: || say!(jigsaw_title),
    noun: || say!(jigsaw_noun),
    rule: |_| say!(jigsaw_rule),
    asks: Clue::rule,
    parts: zones,
    ideas: &[
        Idea { id: "zone-confines", applies: |it| it.reason == Reason::Confined },
        Idea::technique("law-of-leftovers"),
    ],
    dealt: Dealt::First(|size, random| Some(vec![draw(size, random)?])),
};

/// Zones that may be small, or leave cells out. With none, the puzzle is a Latin square.
pub(crate) static ZONES: Kind = Kind {
    name: "zones",
    key: Key::OfCell("region"),
    shape: Shape::Map { is_whole: false },
    value: Value::OfShape,
    look: Look::Borders,
    title: || say!(zones_title),
    noun: || say!(zones_noun),
    rule: |_| say!(zones_rule),
    asks: Clue::rule,
    parts: zones,
    ideas: &[],
    dealt: Dealt::Never,
};

/// Makes a jigsaw of a map that is whole, so that equal rules are equal.
pub(crate) fn settle_zones(clues: &mut [Clue], size: Size) {
    for map in clues.iter_mut().filter(|clue| clue.kind == &ZONES) {
        if let Ok(jigsaw) = (Clue { kind: &JIGSAW, ..map.clone() }).checked(size) {
            *map = jigsaw;
        }
    }
}

fn zones(map: &Clue, setting: &Setting) -> Vec<Part> {
    map.zones().into_iter().map(|zone| Part::group(HouseKind::Zone, zone, setting.side())).collect()
}

/// Enough tries that little is left of the boxes.
const TRADES_PER_CELL: usize = 3;

/// Starts from the boxes, and has neighbours trade cells while both stay in one piece. Some such
/// boards have no solution.
fn draw(size: Size, random: &mut Random) -> Option<Clue> {
    let ((rows, columns), count) = (size.box_shape(), size.cell_count());
    let cells = || (0..count).map(Cell::from_index);
    let mut boxes = vec![CellSet::EMPTY; size.side()];
    for cell in cells() {
        let Position { row, column } = Position::of(cell, size);
        boxes[row / rows * rows + column / columns].insert(cell);
    }
    let mut zones = boxes.clone();
    let mut borders: Vec<_> = zones.iter().map(|&zone| border(zone, size)).collect();
    for _ in 0..TRADES_PER_CELL * count {
        let a = random.below(zones.len());
        let taken = pick(borders[a], random)?;
        let b = zones.iter().position(|zone| zone.contains(taken))?;
        let given = pick(borders[b] & zones[a], random)?;
        let traded = [(a, given, taken), (b, taken, given)];
        let [new_a, new_b] = traded.map(|(zone, out, new)| (zones[zone] - out.into()) | new.into());
        if is_shapely(new_a, size) && is_shapely(new_b, size) {
            (zones[a], zones[b]) = (new_a, new_b);
            (borders[a], borders[b]) = (border(new_a, size), border(new_b, size));
        }
    }
    let is_plain = |zone: &CellSet| {
        let mut places = zone.iter().map(|cell| Position::of(cell, size));
        let first = Position::of(zone.first().unwrap_or_default(), size);
        boxes.contains(zone) || places.all(|it| it.row == first.row || it.column == first.column)
    };
    let zone_of = |cell| zones.iter().position(|zone| zone.contains(cell));
    let labels: Vec<_> = cells().map(zone_of).collect();
    (!zones.iter().any(is_plain)).then(|| Clue::map(&JIGSAW, &labels))
}

/// In one piece, and on a 9x9 not all a thin snake, which is hard to follow by eye.
fn is_shapely(zone: CellSet, size: Size) -> bool {
    let joints = zone.iter().map(|it| (border(it.into(), size) & zone).len()).sum::<usize>() / 2;
    (joints >= zone.len() || zone.len() < 9) && is_connected(zone, size)
}
