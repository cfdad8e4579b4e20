//! Clues that stand outside the grid, and the room that they take.

use super::decorations;
use super::design::{CELL, Design, Point, Step, arrowhead, circle, path, through, writing};
use crate::app::ui::Node;
use crate::core::Position;
use crate::core::rules::{Clue, Frame, Look};

/// How much room a clue takes, outward from the grid.
const TIER: isize = 90;
/// A drawing may stray this far over the border with no room made for it.
const SLACK: isize = 14;
const WIDEST_MARGIN: isize = 4 * CELL;

/// The room round a grid: on the left, above, on the right and below.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Margins(pub [isize; 4]);

impl Margins {
    pub fn of(design: &Design) -> Self {
        let clues = places(design).into_iter().map(|it| (it.centre, (TIER / 2, TIER / 2)));
        let mut margins = [0; 4];
        for ((x, y), reach) in clues.chain(design.decorations.iter().flat_map(decorations::spread))
        {
            let far = design.width();
            let beyond = [reach.0 - x, reach.1 - y, x + reach.0 - far, y + reach.1 - far];
            for (margin, beyond) in margins.iter_mut().zip(beyond).filter(|(_, it)| *it > SLACK) {
                *margin = beyond.clamp(*margin, WIDEST_MARGIN);
            }
        }
        Self(margins)
    }

    /// What they add to the side of the smallest square that holds the board.
    pub fn extra(self) -> isize {
        let [left, top, right, bottom] = self.0;
        (left + right).max(top + bottom)
    }
}

struct Place<'a> {
    clue: &'a Clue,
    frame: Frame,
    /// The way into the grid.
    step: Step,
    centre: Point,
    /// In sixths. Two pointers that share a place are smaller.
    scale: isize,
}

/// A pointer keeps to its diagonal. Any other clue stands behind those that share its place.
fn places(design: &Design) -> Vec<Place<'_>> {
    let mut places = Vec::new();
    for clue in design.clues() {
        if let Look::Outside(frame) = clue.kind.look {
            let (step, (x, y)) = (inward(design, clue), design.centre(clue.head()));
            let centre = (x - step.1 * CELL, y - step.0 * CELL);
            places.push(Place { clue, frame, step, centre, scale: 6 });
        }
    }
    let spots: Vec<_> = places.iter().map(|it| (it.centre, it.frame == Frame::Pointer)).collect();
    for (index, place) in places.iter_mut().enumerate() {
        let pointers = spots.iter().filter(|&&spot| spot == (place.centre, true)).count();
        let before = spots[..index].iter().filter(|&&spot| spot == (place.centre, false)).count();
        let from_the_edge = if place.frame == Frame::Pointer {
            place.scale = if pointers > 1 { 4 } else { 6 };
            9 * place.scale
        } else {
            TIER / 2 + TIER * (pointers.min(1) + before) as isize
        };
        let nearer = CELL / 2 - from_the_edge;
        place.centre.0 += place.step.1 * nearer;
        place.centre.1 += place.step.0 * nearer;
    }
    places
}

/// A diagonal of one cell only clips a corner of the grid.
fn inward(design: &Design, clue: &Clue) -> Step {
    let fits = |&(down, across): &Step| {
        design.beside(clue.head(), (down, across)) == clue.cells.get(1).copied()
            && design.beside(clue.head(), (-down, -across)).is_none()
    };
    Position::CORNERS.into_iter().chain(Position::SIDES).find(fits).unwrap_or_default()
}

pub(super) fn clues(design: &Design) -> Vec<Node> {
    let mut nodes = Vec::new();
    for Place { clue, frame, step, centre: (x, y), scale } in places(design) {
        let along = |sixths: isize| (x + step.1 * sixths * scale, y + step.0 * sixths * scale);
        let (size, around) = match frame {
            Frame::Bare => (50, None),
            Frame::Circle => (44, Some(circle("border", (x, y), 36))),
            Frame::Square => {
                (44, Some(path("border", &format!("M{} {}h66v66h-66z", x - 33, y - 33))))
            }
            Frame::Pointer => {
                let (tail, tip) = (along(4), along(8));
                let arrow = through(&[tail, tip]) + &arrowhead(tail, tip, 2 * scale - 2);
                (8 * scale, Some(path("border", &arrow)))
            }
        };
        nodes.extend(around);
        nodes.push(writing("outside", (x, y), size, &clue.number().to_string()));
    }
    nodes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::Grid;

    fn design(rules: &str) -> Design {
        Design::new(format!("................~{rules}").parse::<Grid>().unwrap().layout(), &[])
    }

    #[test]
    fn only_the_sides_that_have_clues_get_room() {
        assert_eq!(Margins::of(&design("killer-3_0001")), Margins([0; 4]));
        assert_eq!(Margins::of(&design("sandwich-5_00010203")), Margins([TIER, 0, 0, 0]));
        assert_eq!(Margins::of(&design("xsum-5_0D090501")), Margins([0, 0, 0, TIER]));
    }

    #[test]
    fn clues_that_share_a_place_stand_one_behind_another() {
        let design = design("littlekiller-5_080D-3_00~sandwich-5_04050607~xsum-5_04050607");
        let centres: Vec<_> = places(&design).iter().map(|place| place.centre).collect();
        assert_eq!(centres, [(-36, 156), (-36, 204), (-135, 180), (-225, 180)]);
    }
}
