//! Tries the grids in a picture, and keeps the best reading.

use crate::cells::{self, Cell};
use crate::geometry::{Point, area, point};
use crate::image::{Image, Pyramid};
use crate::mesh::Mesh;
use crate::network::{Network, Scores};
use crate::settle::{Options, Settled, settle};
use crate::{Content, Reading, Refusal, frame, holes, ink, lattice};

/// The longer sides of the levels on which a grid is sought.
const SOUGHT_SIDES: std::ops::RangeInclusive<usize> = 100..=2100;
/// These two bound the time that any picture takes.
const LATTICES_A_LEVEL: usize = 5;
const MOST_GRIDS: usize = 6;

struct Attempt {
    reading: Reading,
    is_puzzle: bool,
}

/// Finds the largest grid in a picture, and reads it.
pub fn read(image: Image) -> Result<Reading, Refusal> {
    let (pyramid, network) = (Pyramid::new(image), Network::load());
    let levels = pyramid
        .levels()
        .filter(|level| SOUGHT_SIDES.contains(&level.image.width.max(level.image.height)));
    // Small levels come first: they are quick, and show only large grids.
    let lattices = levels
        .flat_map(|level| lattice::find(holes::find(level)).into_iter().take(LATTICES_A_LEVEL));
    best(&pyramid, &network, lattices.filter_map(|lattice| frame::around(&pyramid, &lattice)))
}

/// Reads the grid between four corners, which need not be exact, and may be in any order.
pub fn read_within(image: Image, mut corners: [Point; 4]) -> Result<Reading, Refusal> {
    let centre = corners.iter().fold(Point::default(), |sum, &corner| sum + corner * 0.25);
    let bearing = |corner: &Point| (corner.y - centre.y).atan2(corner.x - centre.x);
    corners.sort_by(|a, b| bearing(a).total_cmp(&bearing(b)));
    let pyramid = Pyramid::new(image);
    best(&pyramid, &Network::load(), frame::between(&pyramid, corners).into_iter())
}

fn best(
    pyramid: &Pyramid,
    network: &Network,
    grids: impl Iterator<Item = Mesh>,
) -> Result<Reading, Refusal> {
    let mut best: Result<Attempt, Refusal> = Err(Refusal::NoGrid);
    for mesh in grids.take(MOST_GRIDS) {
        // A small grid beside the puzzle is yesterday's solution.
        if best.as_ref().is_ok_and(|best| {
            mesh.columns <= best.reading.size
                && area(mesh.corners()) < 0.6 * area(best.reading.corners)
        }) {
            continue;
        }
        let size = mesh.columns;
        best = match (best, attempt(pyramid, network, mesh)) {
            (Err(_), Err(Refusal::Cages)) if size == 9 => return Err(Refusal::Cages),
            (Err(Refusal::Cages), Err(_)) => Err(Refusal::Cages),
            (Ok(best), Ok(next)) if next.faults() < best.faults() => Ok(next),
            (Ok(best), _) => Ok(best),
            (Err(_), next) => next,
        };
        if best.as_ref().is_ok_and(|best| best.faults() <= (false, 1)) {
            break;
        }
    }
    best.map(|best| best.reading)
}

impl Attempt {
    fn faults(&self) -> (bool, usize) {
        (!self.is_puzzle, self.reading.unsure.len())
    }
}

fn attempt(pyramid: &Pyramid, network: &Network, mut mesh: Mesh) -> Result<Attempt, Refusal> {
    let size = mesh.columns;
    let mut straightened = mesh.straighten(pyramid);
    let mut cells = cells::cut(&straightened);
    let turns = cells::turns_to_upright(&cells, network);
    if turns > 0 {
        mesh = (0..turns).fold(mesh, |mesh, _| mesh.turned());
        straightened = mesh.straighten(pyramid);
        cells = cells::cut(&straightened);
    }
    let scores: Vec<Scores> = cells.iter().map(|cell| cell.score(network)).collect();
    // A 7 in a 6x6 shows that it is only part of a grid.
    if scores.iter().any(|scores| {
        scores.handwritten < -3.0 && scores.chances[size + 1..].iter().sum::<f32>() > 0.99
    }) {
        return Err(Refusal::NoGrid);
    }

    let Settled { cells, mut unsure, is_puzzle } = interpret(&cells, &scores);
    // Dashed lines can pass for cages, and givens that make a puzzle by themselves need none.
    if !is_puzzle && scores.iter().filter(|scores| scores.caged > 0.0).count() > cells.len() / 4 {
        return Err(Refusal::Cages);
    }
    let is_cut_off = |cell: usize| {
        let shares = [point(0.3, 0.3), point(0.7, 0.3), point(0.7, 0.7), point(0.3, 0.7)];
        shares.iter().any(|&share| !pyramid.contains(mesh.within(cell % size, cell / size, share)))
    };
    unsure = (0..cells.len()).filter(|&cell| unsure.contains(&cell) || is_cut_off(cell)).collect();
    let givens = cells.iter().filter_map(|cell| cell.given()).count();
    if givens < size - 1 || unsure.len() > cells.len() / if is_puzzle { 3 } else { 5 } {
        return Err(Refusal::Illegible);
    }
    Ok(Attempt {
        reading: Reading { size, cells, unsure, corners: mesh.corners(), straightened },
        is_puzzle,
    })
}

/// Takes the givens to be the first style of digit that makes a puzzle, and the other styles to be entries.
fn interpret(cells: &[Cell], scores: &[Scores]) -> Settled {
    let size = cells.len().isqrt();
    let chances: Vec<Vec<f32>> = (scores.iter().zip(ink::handwritten(cells, scores)))
        .map(|(scores, handwritten)| {
            let digits = scores.chances[1..=size].iter().map(|chance| chance * (1.0 - handwritten));
            [scores.chances[0] + (1.0 - scores.chances[0]) * handwritten]
                .into_iter()
                .chain(digits)
                .collect()
        })
        .collect();
    let typeset: Vec<usize> = (0..cells.len()).filter(|&cell| chances[cell][0] < 0.5).collect();
    let styles = ink::styles(cells, &typeset);
    let with_givens = |givens: &[usize], certainty: f32| {
        let mut given = vec![1.0; cells.len()];
        for style in styles.iter().filter(|style| *style != givens) {
            // An app may recolour the cell under its cursor, or every 5, whoever wrote them.
            let digit = |cell: usize| {
                (1..=size).max_by(|&a, &b| chances[cell][a].total_cmp(&chances[cell][b]))
            };
            let may_be_highlight = style.iter().all(|&cell| digit(cell) == digit(style[0]));
            for &cell in style {
                given[cell] = match (cells[cell].inverted, may_be_highlight) {
                    (true, _) => 0.7,
                    (false, true) => 0.3,
                    (false, false) => 1.0 - certainty,
                };
            }
        }
        settle(chances.iter().zip(given).map(|(chances, given)| options(chances, given)).collect())
    };
    // Late in a game the entries make a puzzle too, but givens seldom fill half of a 9x9.
    let (many, few): (Vec<_>, Vec<_>) = styles.iter().partition(|style| style.len() > 81 / 2);
    let mut large = few.into_iter().chain(many).filter(|style| style.len() > cells.len() / 6);
    let Some(likeliest) = large.next() else { return with_givens(&[], 0.0) };
    let first = with_givens(likeliest, 1.0);
    if first.is_puzzle || styles.len() == 1 {
        return first;
    }
    // Last, the colours may have been a trick of the light.
    let mut others =
        large.map(|style| with_givens(style, 1.0)).chain([with_givens(likeliest, 0.3)]);
    others.find(|other| other.is_puzzle).unwrap_or(first)
}

/// From the chances of no typeset digit and of each, and the chance that a digit here is a given.
fn options(chances: &[f32], given: f32) -> Options {
    let digits = (1..).zip(&chances[1..]);
    let digits = digits.flat_map(|(digit, chance)| {
        [(Content::Given(digit), chance * given), (Content::Entry(digit), chance * (1.0 - given))]
    });
    digits.chain([(Content::Empty, chances[0])]).collect()
}
