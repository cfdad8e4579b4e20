//! A lattice is holes that lie in rows and columns. Each has a place: its column and row, counted from the first.

use std::ops::Range;

use crate::geometry::{Perspective, Point, point};
use crate::holes::Hole;
use crate::mesh::Mesh;

/// How far a lattice grows from its first hole: across the largest grid, and enough to see that one is larger still.
const REACH: f32 = 10.0;
/// How far a hole may lie from its place, in cells.
const SLACK: f32 = 0.2;
const FEWEST_HOLES: usize = 5;
/// A picture of graph paper has far more, and each is compared with every other.
const MOST_HOLES: usize = 4000;

pub struct Lattice {
    /// The place and the centre of each hole.
    members: Vec<(Point, Point)>,
    /// The side of a cell, roughly.
    pitch: f32,
}

/// The lattices among some holes, those that cover most first.
pub fn find(mut holes: Vec<Hole>) -> Vec<Lattice> {
    holes.sort_by(|a, b| b.side().total_cmp(&a.side()));
    holes.truncate(MOST_HOLES);
    let mut taken = vec![false; holes.len()];
    let mut lattices: Vec<Lattice> = Vec::new();
    for (index, first) in holes.iter().enumerate() {
        if !taken[index] {
            let alike: Vec<_> =
                (0..holes.len()).filter(|&other| is_alike(first, &holes[other])).collect();
            if let Some((lattice, members)) = grow(first, &holes, alike) {
                members.into_iter().for_each(|member| taken[member] = true);
                lattices.push(lattice);
            }
        }
    }
    let cover = |lattice: &Lattice| lattice.members.len() as f32 * lattice.pitch.powi(2);
    lattices.sort_by(|a, b| cover(b).total_cmp(&cover(a)));
    lattices
}

fn is_alike(first: &Hole, other: &Hole) -> bool {
    (0.6..1.6).contains(&(other.side() / first.side()))
        && (other.centre - first.centre).length() < 2.0 * REACH * first.side()
}

/// Starts from a hole and a neighbour each way, and takes in ever farther holes, so that each fit need only hold a
/// little beyond the last. Also gives the holes that it took.
fn grow(first: &Hole, holes: &[Hole], mut others: Vec<usize>) -> Option<(Lattice, Vec<usize>)> {
    let step = |side: Point| {
        let steps = others.iter().map(|&other| holes[other].centre - first.centre);
        let beside = steps.flat_map(|step| [step, step * -1.0]).filter(|&step| {
            let ratio = step.length() / side.length();
            (1.0..1.9).contains(&ratio) && (step - side * ratio).length() < SLACK * step.length()
        });
        beside.min_by(|a, b| a.length().total_cmp(&b.length()))
    };
    let (across, down) = (step(first.sides[0])?, step(first.sides[1])?);
    let pitch = across.cross(down).sqrt();
    let origin = (Point::default(), first.centre);
    let guess =
        [origin, (point(1.0, 0.0), first.centre + across), (point(0.0, 1.0), first.centre + down)];
    let mut to_place = inverse(&guess, pitch)?;
    let (mut lattice, mut taken) = (Lattice { members: vec![origin], pitch }, Vec::new());
    for reach in 1..=REACH as usize {
        others.retain(|&other| {
            let joined = lattice.admit(holes[other].centre, &to_place, reach as f32);
            taken.extend(joined.then_some(other));
            !joined
        });
        to_place = inverse(&lattice.members, pitch)?;
    }
    (lattice.members.len() >= FEWEST_HOLES).then_some((lattice, taken))
}

/// As stiff as about a dozen holes.
fn stiffness(pitch: f32) -> f32 {
    12.0 * pitch * pitch
}

fn inverse(members: &[(Point, Point)], pitch: f32) -> Option<Perspective> {
    Perspective::fit(
        &members.iter().map(|&(place, centre)| (centre, place)).collect::<Vec<_>>(),
        stiffness(pitch),
    )
}

impl Lattice {
    /// Measures from the nearest member, so that the lattice can follow a page that curves.
    fn admit(&mut self, centre: Point, to_place: &Perspective, reach: f32) -> bool {
        let rough = to_place.apply(centre);
        if rough.x.abs().max(rough.y.abs()) > reach + 0.5 {
            return false;
        }
        let distance = |member: &(Point, Point)| (member.1 - centre).length();
        let Some(&(known, beside)) =
            self.members.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))
        else {
            return false;
        };
        let step = rough - to_place.apply(beside);
        let fits = (step - step.rounded()).length() < SLACK && step.length() < 3.3;
        if fits && step.length() > 0.5 {
            self.members.push((known + step.rounded(), centre));
        }
        fits
    }

    /// A mesh with room for any grid that these holes could be part of, and the cells of it that they are.
    pub fn mesh(&self) -> Option<(Mesh, Vec<(usize, usize)>)> {
        let to_picture = Perspective::fit(&self.members, stiffness(self.pitch))?;
        let (columns, rows) = (self.span(|place| place.x), self.span(|place| place.y));
        let first = point(columns.start, rows.start);
        let mesh = Mesh::new(
            (columns.end - columns.start) as usize,
            (rows.end - rows.start) as usize,
            |node| to_picture.apply(first + node - point(0.5, 0.5)),
        );
        let cell =
            |&(place, _): &(Point, Point)| ((place - first).x as usize, (place - first).y as usize);
        Some((mesh, self.members.iter().map(cell).collect()))
    }

    fn span(&self, along: fn(Point) -> f32) -> Range<f32> {
        let places = self.members.iter().map(|&(place, _)| along(place));
        let (least, most) =
            places.fold((0.0, 0.0), |(least, most), place| (place.min(least), place.max(most)));
        let margin = (9.0 - (most - least)).max(2.0);
        least - margin..most + 1.0 + margin
    }
}
