//! More groups of cells whose digits differ.

use super::prelude::*;

pub(crate) static EXTRA_REGION: Kind = Kind {
    name: "extraregion",
    key: Key::List("extraregion"),
    shape: Shape::Set,
    value: Value::None,
    look: Look::Shaded(Colour::Grey, None),
    title: || say!(extraregion_title),
    noun: || say!(extraregion_noun),
    rule: |_| say!(extraregion_rule),
    asks: Clue::rule,
    parts: |clue, setting| vec![Part::group(HouseKind::Region, clue.cell_set(), setting.side())],
    ideas: &[
        Idea { id: "region-scan", applies: |it| it.reason == Reason::OnlyPlace },
        Idea { id: "region-confines", applies: |it| it.reason == Reason::Confined },
    ],
    dealt: Dealt::First(|size, _| Some(windows(size))),
};

/// Cells at the same place in their boxes differ.
pub(crate) static DISJOINT_GROUPS: Kind = Kind {
    name: "disjointgroups",
    key: Key::Flags(&["disjointgroups"]),
    shape: Shape::Flag,
    value: Value::None,
    look: Look::Unmarked,
    title: || say!(disjointgroups_title),
    noun: || say!(disjointgroups_noun),
    rule: |_| say!(disjointgroups_rule),
    asks: Clue::rule,
    parts: |_, setting| {
        let at = |place| setting.boxes.iter().filter_map(|cells| cells.iter().nth(place)).collect();
        (0..setting.side())
            .map(|it| Part::group(HouseKind::Group, at(it), setting.side()))
            .collect()
    },
    ideas: &[],
    dealt: Dealt::Never,
};

/// The four regions of a Windoku, which is a 9x9.
pub(crate) fn windows(size: Size) -> Vec<Clue> {
    let window = |(row, column)| {
        let middle = Position { row, column };
        let steps = [&Position::SIDES[..], &Position::CORNERS, &[(0, 0)]].concat();
        Clue::new(&EXTRA_REGION, middle.cells_at(&steps, size))
    };
    [(2, 2), (2, 6), (6, 2), (6, 6)].map(window).into()
}
