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
