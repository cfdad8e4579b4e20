//! What holds for every kind of rule, and for a setter's drawings.

use super::design::Design;
use super::outside::Margins;
use super::setting::setting;
use super::{Sums, figure};
use crate::app::ui::Node;
use crate::core::presentation::{Drawing, Paint, Pen, Point};
use crate::core::rules::tests::samples::solved_with;
use crate::core::rules::{Kind, Look, kinds};
use crate::core::{Grid, Layout, Random, Size};

/// A grid that has at least one clue of the kind.
fn sample(kind: &'static Kind) -> Grid {
    let mut grids =
        (0..50).map(|seed| solved_with(&[kind], Size::Six, &mut Random::from_seed(seed)));
    let grid = grids.find(|grid| grid.layout().rules().kinds().eq([kind]));
    grid.unwrap_or_else(|| panic!("no grid has {kind:?}"))
}

fn marked_kinds() -> impl Iterator<Item = &'static Kind> {
    kinds::ALL.iter().copied().filter(|kind| kind.look != Look::Unmarked)
}

/// The tag and the geometry or the text of each element that puts ink on the page.
fn ink(node: &Node) -> Vec<String> {
    let geometry = ["d", "r", "rx"].iter().find_map(|name| node.attribute(name));
    let own = Some(geometry.unwrap_or(&node.text).to_string()).filter(|it| !it.is_empty());
    let own = own.map(|it| format!("{} {it}", node.tag));
    own.into_iter().chain(node.children.iter().flat_map(ink)).collect()
}

fn drawn(grid: &Grid, decorations: &[Drawing]) -> Vec<String> {
    ink(&figure(grid, grid, Sums::Usual, decorations, false))
}

#[test]
fn every_kind_that_marks_the_board_draws_something() {
    for kind in marked_kinds() {
        let grid = sample(kind);
        assert_ne!(drawn(&grid, &[]), drawn(&grid.under(Layout::of(Size::Six)), &[]), "{kind:?}");
    }
}

#[test]
fn every_kind_that_marks_the_board_is_in_the_name_of_its_cells() {
    for kind in marked_kinds() {
        let grid = sample(kind);
        let cell = grid.layout().rules().clues()[0].cells.first().copied();
        let cells = cell.map_or(grid.layout().cells(), Into::into);
        let heard: String =
            cells.iter().flat_map(|it| setting(&grid, it)).map(|it| it.to_string()).collect();
        // A killer cage is only called a cage.
        let noun = (kind.noun)().to_string().replace("killer cage", "cage");
        assert!(heard.contains(&noun), "{noun}: {heard}");
    }
}

#[test]
fn no_two_kinds_differ_by_colour_alone() {
    let colourless = |kind: &Kind| match kind.look {
        Look::Shaded(_, token) => Some(format!("{token:?}")),
        Look::Line(_, stroke, ends) => Some(format!("{stroke:?} {ends:?}")),
        _ => None,
    };
    let looks: Vec<_> = marked_kinds().filter_map(colourless).collect();
    for look in &looks {
        assert_eq!(looks.iter().filter(|other| *other == look).count(), 1, "{look}");
    }
}

#[test]
fn a_setters_words_stay_text_and_get_room_outside_the_grid() {
    let grid: Grid = "................".parse().unwrap();
    let (centre, paint) = (Point { x: 50, y: -50 }, Paint([0, 0, 0, 255]));
    let words = [Drawing::Text { centre, text: "<b".into(), size: 50, angle: 0, paint }];
    assert!(drawn(&grid, &words).contains(&"text <b".to_owned()));
    assert_eq!(Margins::of(&Design::new(grid.layout(), &words)), Margins([0, 90, 0, 0]));
}

#[test]
fn drawings_of_any_measure_are_drawn_within_bounded_margins() {
    let grid: Grid = "................".parse().unwrap();
    for far in [i16::MIN, -1, 0, i16::MAX] {
        let (centre, fill) = (Point { x: far, y: far }, Paint([0, 0, 0, 255]));
        let pen = Pen { paint: fill, width: far };
        let drawings = [
            Drawing::Line {
                points: vec![Point::default(), centre],
                pen,
                fill,
                has_arrowhead: true,
            },
            Drawing::Shape { centre, size: [far; 2], angle: far, is_round: true, pen, fill },
            Drawing::Text { centre, text: "x".into(), size: far, angle: far, paint: fill },
        ];
        assert_eq!(drawn(&grid, &drawings).len(), drawn(&grid, &[]).len() + drawings.len());
        assert!(Margins::of(&Design::new(grid.layout(), &drawings)).extra() <= 8 * 120);
    }
}
