//! Cuts a straightened grid into cells, and measures what each shows.

use std::array;

use crate::image::{Colour, GREY, Image};
use crate::mesh::CELL;
use crate::network::{Network, Scores, sigmoid};
use crate::patch::{self, Patch, Polarity, SIDE, Shades, quantile};

/// The cells that are asked which way up the grid is.
const VOTERS: usize = 24;

pub struct Cell {
    /// What the network is shown.
    patch: Patch,
    /// The depth of its ink, beside the usual depth in the grid.
    strength: f32,
    pub ink: Colour,
    pub paper: Colour,
    /// The grey of its paper, if that is the same from pixel to pixel.
    pub flat_grey: Option<f32>,
    /// Whether it is light on dark in a grid of dark on light, or the reverse, as the cell under a cursor may be.
    pub inverted: bool,
}

pub fn cut(straightened: &Image) -> Vec<Cell> {
    let (size, small) = (straightened.width / CELL, straightened.halved());
    let patches: Vec<Patch> = (0..size * size)
        .map(|cell| {
            let first = (cell / size * small.width + cell % size) * SIDE;
            array::from_fn(|index| {
                f32::from(small.pixels[first + index / SIDE * small.width + index % SIDE][GREY])
            })
        })
        .collect();
    let shades: Vec<Shades> = patches.iter().map(Shades::of).collect();
    let contrast = |polarity| shades.iter().map(|shades| shades.contrast(polarity)).sum::<f32>();
    let polarity = if contrast(Polarity::Dark) >= contrast(Polarity::Light) {
        Polarity::Dark
    } else {
        Polarity::Light
    };
    // Even the sparsest puzzle fills a fifth of its cells.
    let usual_of = |measure: fn(Shades, Polarity) -> f32| {
        quantile(
            &mut shades.iter().map(|&shades| measure(shades, polarity)).collect::<Vec<_>>(),
            0.85,
        )
    };
    // A killer may have no digit at all, and then its lines show how deep ink is.
    let line_depth = |(patch, shades): (&Patch, &Shades)| {
        quantile(&mut patch.map(|grey| shades.depth_of(grey, polarity)), 0.97)
    };
    let lines = quantile(&mut patches.iter().zip(&shades).map(line_depth).collect::<Vec<_>>(), 0.5);
    let (usual_depth, usual_contrast) =
        (usual_of(Shades::depth).max(0.7 * lines), usual_of(Shades::contrast));

    let cells = patches.iter().zip(&shades).enumerate().map(|(cell, (patch, &shades))| {
        let inverted = shades.contrast(polarity.opposite())
            > (3.0 * shades.contrast(polarity)).max(0.3 * usual_contrast);
        let polarity = if inverted { polarity.opposite() } else { polarity };
        let pixels = middle(straightened, cell % size, cell / size);
        let (ink, paper) = colours(&pixels, shades, polarity);
        let flat = pixels.iter().filter(|pixel| pixel[GREY] == shades.paper).count();
        Cell {
            patch: shades.normalise(patch, polarity, usual_depth),
            strength: shades.depth(polarity) / usual_depth.max(0.01),
            ink,
            paper,
            flat_grey: (flat * 3 > pixels.len()).then_some(shades.paper),
            inverted,
        }
    });
    cells.collect()
}

/// The pixels of a cell that are clear of its lines.
fn middle(straightened: &Image, column: usize, row: usize) -> Vec<Colour> {
    const MARGIN: usize = CELL / 5;
    let rows = straightened
        .pixels
        .chunks_exact(straightened.width)
        .skip(row * CELL + MARGIN)
        .take(CELL - 2 * MARGIN);
    rows.flat_map(|pixels| &pixels[column * CELL + MARGIN..][..CELL - 2 * MARGIN])
        .map(|pixel| pixel.map(f32::from))
        .collect()
}

/// The colours of the heart of the strokes, where the least paper is mixed in, and of the paper.
fn colours(pixels: &[Colour], shades: Shades, polarity: Polarity) -> (Colour, Colour) {
    let depth = |pixel: &Colour| shades.depth_of(pixel[GREY], polarity);
    let heart = quantile(&mut pixels.iter().map(depth).collect::<Vec<_>>(), 0.98);
    let ink = mean(pixels.iter().filter(|pixel| depth(pixel) >= heart));
    (ink, mean(pixels.iter().filter(|pixel| depth(pixel).abs() <= 0.02 + heart / 10.0)))
}

pub fn mean<'a>(colours: impl Iterator<Item = &'a Colour>) -> Colour {
    let add = |(sum, count): (Colour, f32), colour: &Colour| {
        (array::from_fn(|channel| sum[channel] + colour[channel]), count + 1.0)
    };
    let (sum, count) = colours.fold(([0.0; 4], 0.0), add);
    sum.map(|sum| sum / count.max(1.0))
}

impl Cell {
    pub fn score(&self, network: &Network) -> Scores {
        network.score(&self.patch)
    }
}

/// The quarter turns clockwise after which the digits stand upright.
pub fn turns_to_upright(cells: &[Cell], network: &Network) -> usize {
    let inked: Vec<&Cell> = cells.iter().filter(|cell| cell.strength > 0.3).collect();
    let mut votes = [0.0; 4];
    for cell in inked.iter().step_by(inked.len().div_ceil(VOTERS).max(1)) {
        let mut patch = cell.patch;
        let views: [Scores; 4] = array::from_fn(|_| {
            let scores = network.score(&patch);
            patch = patch::turned(&patch);
            scores
        });
        // Pencil marks and handwriting say little about it.
        let say = views
            .iter()
            .map(|view| (1.0 - view.chances[0]) * sigmoid(-view.handwritten))
            .fold(0.1, f32::max);
        votes
            .iter_mut()
            .zip(views)
            .for_each(|(votes, view)| *votes += say * sigmoid(-view.turned).max(0.01).ln());
    }
    (1..4).fold(0, |best, turns| if votes[turns] > votes[best] { turns } else { best })
}
