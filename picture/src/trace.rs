//! Moves a mesh onto the lines in the picture, and says how clearly each is there.
//!
//! A line is looked for along its arms: the half cell of it on each side of a node. A digit's stroke may be stronger
//! than the line, but it never reaches the node, so an arm is only as strong as its weakest third.
//!
//! ```text
//!   ────┼────   node
//!       │ ┐
//!       │ ├ arm, sought in steps to the left and right
//!       │ ┘
//! ```

use std::array;

use crate::geometry::Point;
use crate::image::{Level, Pyramid};
use crate::mesh::Mesh;
use crate::patch::quantile;

/// The steps across a cell.
const STEPS: f32 = 32.0;
/// The steps to each side in which a line is sought.
const REACH: usize = 10;
const SHIFTS: usize = 2 * REACH + 1;
/// The steps from the middle of a line to the paper beside it.
const FLANK: usize = 4;
/// Where each third of an arm is sampled, in cells from the node.
const THIRDS: [[f32; 3]; 3] = [[0.11, 0.16, 0.21], [0.26, 0.31, 0.36], [0.4, 0.45, 0.5]];
/// What it costs, by the square of the steps, for a line to bend between two nodes, and to lie off the mesh. A clear
/// line earns about 1.3 at each node.
const BENDING: f32 = 0.03;
const STRAYING: f32 = 0.003;

/// For each shift, how much darker the arm is than both its flanks. It is negative if lighter than both.
type Arm = [f32; SHIFTS];

/// How clearly each upright line runs beside each row, from 0 to 1.
pub type Edges = Vec<Vec<f32>>;

pub struct Tracer<'a> {
    pyramid: &'a Pyramid,
    level: Level<'a>,
    /// The strength of a usual arm of this grid, with its sign.
    usual: f32,
}

impl<'a> Tracer<'a> {
    /// Learns what the lines look like from beside some cells that are known to be in the grid.
    pub fn new(pyramid: &'a Pyramid, mesh: &Mesh, cells: &[(usize, usize)]) -> Self {
        let mut tracer = Self { pyramid, level: pyramid.level_for(mesh.pitch(), 24.0), usual: 0.0 };
        let transposed = mesh.transposed();
        let arms: Vec<Arm> = cells
            .iter()
            .flat_map(|&(column, row)| {
                [
                    tracer.arm(mesh, column, row, row + 1),
                    tracer.arm(&transposed, row, column, column + 1),
                ]
            })
            .collect();
        let [dark, light] = [1.0, -1.0].map(|sign| {
            let strongest =
                |arm: &Arm| arm.iter().fold(0.0, |most, ridge| (ridge * sign).max(most));
            quantile(&mut arms.iter().map(strongest).collect::<Vec<_>>(), 0.25).max(1.5)
        });
        tracer.usual = if dark >= light { dark } else { -light };
        tracer
    }

    /// The mesh moved onto the lines, with the edges of it and of its transpose.
    pub fn trace(&self, mesh: &Mesh) -> (Mesh, [Edges; 2]) {
        let (mut mesh, mut edges) = (mesh.clone(), [Vec::new(), Vec::new()]);
        for edges in &mut edges {
            let (nodes, found): (Vec<_>, _) =
                (0..=mesh.columns).map(|column| self.follow(&mesh, column)).unzip();
            mesh = Mesh::from_fn(mesh.rows, mesh.columns, |row, column| nodes[column][row]);
            *edges = found;
        }
        (mesh, edges)
    }

    /// The nodes of one upright line, and its edges.
    fn follow(&self, mesh: &Mesh, column: usize) -> (Vec<Point>, Vec<f32>) {
        let evidence = |row: usize, towards: Option<usize>| match towards
            .filter(|&other| other <= mesh.rows)
        {
            Some(other) => self.arm(mesh, column, row, other).map(|ridge| self.evidence(ridge)),
            None => [0.0; SHIFTS],
        };
        let arms: Vec<_> = (0..=mesh.rows)
            .map(|row| (evidence(row, row.checked_sub(1)), evidence(row, Some(row + 1))))
            .collect();
        let gains = arms.iter().map(|(up, down)| {
            array::from_fn(|shift| up[shift] + down[shift] - STRAYING * offset(shift).powi(2))
        });
        let path = best_path(gains);
        let near = |arm: &Arm, shift: usize| {
            let best = arm[shift.saturating_sub(1)..SHIFTS.min(shift + 2)]
                .iter()
                .copied()
                .fold(0.0, f32::max);
            ((best - 0.15) / 0.25).clamp(0.0, 1.0)
        };
        let nodes = (0..=mesh.rows)
            .map(|row| mesh.node(column, row) + sideways(mesh, column, row) * offset(path[row]));
        let edges = (0..mesh.rows).map(|row| {
            (near(&arms[row].1, path[row]) + near(&arms[row + 1].0, path[row + 1])) / 2.0
        });
        (nodes.collect(), edges.collect())
    }

    /// Levels off towards 1, so that a strong line nearby does not draw the mesh from a faint one. Some apps have
    /// both dark lines and light, so the rarer kind counts too, for less.
    fn evidence(&self, ridge: f32) -> f32 {
        let strength = ridge / self.usual;
        let weight = if strength > 0.0 { 1.0 } else { 0.5 };
        weight * strength.abs() / (strength.abs() + 0.5)
    }

    fn arm(&self, mesh: &Mesh, column: usize, row: usize, towards: usize) -> Arm {
        let (node, next, step) =
            (mesh.node(column, row), mesh.node(column, towards), sideways(mesh, column, row));
        if !self.pyramid.contains(node.towards(next, 0.25)) {
            return [0.0; SHIFTS];
        }
        let thirds = THIRDS.map(|shares| {
            let greys: [f32; SHIFTS + 2 * FLANK] = array::from_fn(|index| {
                let aside = step * (offset(index) - FLANK as f32);
                shares
                    .iter()
                    .map(|&share| self.level.grey(node.towards(next, share) + aside))
                    .sum::<f32>()
                    / 3.0
            });
            array::from_fn::<_, SHIFTS, _>(|shift| {
                weakest(
                    [greys[shift], greys[shift + 2 * FLANK]]
                        .map(|flank| flank - greys[shift + FLANK]),
                )
            })
        });
        array::from_fn(|shift| weakest([thirds[0][shift], thirds[1][shift], thirds[2][shift]]))
    }
}

/// The value nearest to zero, or zero if their signs differ.
fn weakest<const COUNT: usize>(values: [f32; COUNT]) -> f32 {
    values.into_iter().fold(f32::MAX, f32::min).max(0.0)
        + values.into_iter().fold(f32::MIN, f32::max).min(0.0)
}

fn offset(shift: usize) -> f32 {
    shift as f32 - REACH as f32
}

/// One step to the right of a node.
fn sideways(mesh: &Mesh, column: usize, row: usize) -> Point {
    let (left, right) = (column.saturating_sub(1), mesh.columns.min(column + 1));
    (mesh.node(right, row) - mesh.node(left, row)) * (STEPS * (right - left) as f32).recip()
}

/// The shift at each node that gains most in all, less what the bends cost: Viterbi's algorithm.
fn best_path(gains: impl Iterator<Item = [f32; SHIFTS]>) -> Vec<usize> {
    let best_before = |totals: &[f32; SHIFTS], next: Option<usize>| {
        let bend = |shift: usize| {
            next.map_or(0.0, |next| BENDING * (offset(next) - offset(shift)).powi(2))
        };
        let options = (0..SHIFTS).map(|shift| (shift, totals[shift] - bend(shift)));
        options
            .fold((REACH, f32::MIN), |best, option| if option.1 > best.1 { option } else { best })
    };
    let mut totals: Vec<[f32; SHIFTS]> = Vec::new();
    for gains in gains {
        let before =
            |shift: usize| totals.last().map_or(0.0, |last| best_before(last, Some(shift)).1);
        totals.push(array::from_fn(|shift| gains[shift] + before(shift)));
    }
    let mut path = Vec::new();
    for totals in totals.iter().rev() {
        path.push(best_before(totals, path.last().copied()).0);
    }
    path.reverse();
    path
}
