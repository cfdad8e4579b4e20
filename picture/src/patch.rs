//! One cell in grey, and how it is made to look the same in any light before the network sees it.

use std::array;

/// The pixels along a side of a patch.
pub const SIDE: usize = 32;

/// A cell from the middle of one grid line to the middle of the next, row by row.
pub type Patch = [f32; SIDE * SIDE];

/// How ink differs from its paper.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Polarity {
    /// Dark on light, as in print.
    Dark,
    /// Light on dark.
    Light,
}

impl Polarity {
    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Dark => Self::Light,
            Self::Light => Self::Dark,
        }
    }
}

/// The greys of a patch, from 0 to 255.
#[derive(Clone, Copy, Debug)]
pub struct Shades {
    pub(crate) paper: f32,
    darkest: f32,
    lightest: f32,
}

impl Shades {
    /// Takes the paper from most of the cell, and the extremes from its middle, clear of any line.
    pub fn of(patch: &Patch) -> Self {
        let (mut most, mut middle) = (within(patch, 3), within(patch, 8));
        Self {
            paper: quantile(&mut most, 0.5),
            darkest: quantile(&mut middle, 0.02),
            lightest: quantile(&mut middle, 0.98),
        }
    }

    /// How much of the way from the paper to full black, or white, a grey lies. A shadow leaves it the same.
    pub(crate) fn depth_of(self, grey: f32, polarity: Polarity) -> f32 {
        /// Keeps noise small where the paper is nearly as extreme as any ink could be.
        const LEAST_RANGE: f32 = 40.0;
        match polarity {
            Polarity::Dark => (self.paper - grey) / self.paper.max(LEAST_RANGE),
            Polarity::Light => (grey - self.paper) / (255.0 - self.paper).max(LEAST_RANGE),
        }
    }

    /// The depth of the strongest ink in the middle of the cell.
    pub fn depth(self, polarity: Polarity) -> f32 {
        self.depth_of(self.extreme(polarity), polarity)
    }

    pub(crate) fn contrast(self, polarity: Polarity) -> f32 {
        (self.extreme(polarity) - self.paper).abs()
    }

    fn extreme(self, polarity: Polarity) -> f32 {
        match polarity {
            Polarity::Dark => self.darkest,
            Polarity::Light => self.lightest,
        }
    }

    /// Makes paper 0 and ink 1. What is far fainter than the grid's `usual` depth of ink stays faint, so that print
    /// which shows through from the other side does not become a digit.
    pub fn normalise(self, patch: &Patch, polarity: Polarity, usual: f32) -> Patch {
        let full = self.depth(polarity).max(usual / 2.0).max(0.02);
        patch.map(|grey| (self.depth_of(grey, polarity) / full).clamp(-1.0, 1.5))
    }
}

fn within(patch: &Patch, margin: usize) -> Vec<f32> {
    let rows = patch.chunks_exact(SIDE).skip(margin).take(SIDE - 2 * margin);
    rows.flat_map(|row| &row[margin..SIDE - margin]).copied().collect()
}

/// The value that `share` of the others lie below, or 0 if there are none.
pub(crate) fn quantile(values: &mut [f32], share: f32) -> f32 {
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((last as f32 * share).round() as usize, f32::total_cmp).1
}

/// The patch after a quarter turn clockwise.
pub fn turned(patch: &Patch) -> Patch {
    array::from_fn(|index| patch[(SIDE - 1 - index % SIDE) * SIDE + index / SIDE])
}
