//! The convolutional network that says what a patch holds. `scripts/train` makes its weights.
//!
//! ```text
//! 32x32 -> 15x15x16 -> 13x13x32 -> 6x6x48 -> 4x4x48 -> 64 -> 16 scores
//! ```
//!
//! Values lie row by row, with a pixel's channels together. Every layer but the last ends in a ReLU.

use std::array;

use wide::f32x16;

use crate::patch::{Patch, SIDE};

/// Channels are worked on this many at a time.
pub const LANES: usize = 16;

/// The shape of a square convolution with no padding.
#[derive(Clone, Copy)]
pub struct Shape {
    /// The side of its input.
    pub side: usize,
    /// The channels of its input.
    pub inputs: usize,
    /// The side of its window.
    pub window: usize,
    /// How far the window moves.
    pub stride: usize,
    /// The channels of its output: a multiple of [`LANES`].
    pub outputs: usize,
}

/// The layers, from the patch to the scores.
pub const LAYERS: [Shape; 6] = [
    Shape { side: SIDE, inputs: 1, window: 4, stride: 2, outputs: 16 },
    Shape { side: 15, inputs: 16, window: 3, stride: 1, outputs: 32 },
    Shape { side: 13, inputs: 32, window: 3, stride: 2, outputs: 48 },
    Shape { side: 6, inputs: 48, window: 3, stride: 1, outputs: 48 },
    Shape { side: 4, inputs: 48, window: 4, stride: 1, outputs: 64 },
    Shape { side: 1, inputs: 64, window: 1, stride: 1, outputs: 16 },
];

/// The first scores are for no digit, and then for each digit.
pub const CLASSES: usize = 10;
/// The score that is the log-odds that the digit was written by hand.
pub const HANDWRITTEN: usize = 10;
/// The score that is the log-odds that the digit is not upright.
pub const TURNED: usize = 11;
/// The score that is the log-odds that a killer's cage runs through the cell.
pub const CAGED: usize = 12;

impl Shape {
    /// The pixels of its output.
    pub fn pixels(self) -> usize {
        self.output_side().pow(2)
    }

    /// The values in a window.
    pub fn taps(self) -> usize {
        self.window * self.window * self.inputs
    }

    fn output_side(self) -> usize {
        (self.side - self.window) / self.stride + 1
    }

    /// Where in the input each row of each window lies, in the order of the output's pixels.
    pub fn window_rows(self) -> impl Iterator<Item = std::ops::Range<usize>> {
        (0..self.pixels()).flat_map(move |pixel| {
            let (top, left) = (
                pixel / self.output_side() * self.stride,
                pixel % self.output_side() * self.stride,
            );
            (top..top + self.window).map(move |row| {
                let start = (row * self.side + left) * self.inputs;
                start..start + self.window * self.inputs
            })
        })
    }
}

/// What the network makes of a patch.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scores {
    /// How likely no digit is, and then each digit.
    pub chances: [f32; CLASSES],
    pub handwritten: f32,
    pub turned: f32,
    pub caged: f32,
}

struct Layer {
    shape: Shape,
    biases: Vec<f32x16>,
    /// For each group of outputs, a weight for each tap.
    weights: Vec<f32x16>,
}

pub(crate) struct Network(Vec<Layer>);

impl Network {
    /// For each output of each layer the file has a bias and a scale, as `f32`s, and then an `i8` for each tap.
    pub fn load() -> Self {
        let mut rest: &[u8] = include_bytes!("weights.bin");
        let float = |bytes: &[u8]| f32::from_le_bytes(array::from_fn(|index| bytes[index]));
        let layers = LAYERS.map(|shape| {
            let mut layer = Layer { shape, biases: Vec::new(), weights: Vec::new() };
            for _ in 0..shape.outputs / LANES {
                let group: [&[u8]; LANES] = array::from_fn(|_| {
                    rest.split_off(..8 + shape.taps()).expect("the weights fit the layers")
                });
                let scales = f32x16::from_array(group.map(|output| float(&output[4..])));
                let weight = |tap: usize| {
                    f32x16::from_array(group.map(|output| f32::from(output[8 + tap] as i8)))
                        * scales
                };
                layer.biases.push(f32x16::from_array(group.map(float)));
                layer.weights.extend((0..shape.taps()).map(weight));
            }
            layer
        });
        Self(layers.into())
    }

    pub fn score(&self, patch: &Patch) -> Scores {
        let mut values = self.0[0].apply(patch);
        for layer in &self.0[1..] {
            values.iter_mut().for_each(|value| *value = value.max(0.0));
            values = layer.apply(&values);
        }
        Scores {
            chances: softmax(&values),
            handwritten: values[HANDWRITTEN],
            turned: values[TURNED],
            caged: values[CAGED],
        }
    }
}

impl Layer {
    fn apply(&self, input: &[f32]) -> Vec<f32> {
        let taps = self.shape.taps();
        let mut windows = Vec::with_capacity(self.shape.pixels() * taps);
        self.shape.window_rows().for_each(|row| windows.extend_from_slice(&input[row]));
        let mut output = Vec::with_capacity(self.shape.pixels() * self.shape.outputs);
        for window in windows.chunks_exact(taps) {
            for (weights, &bias) in self.weights.chunks_exact(taps).zip(&self.biases) {
                // Two sums, so that one addition need not wait for the last.
                let (mut even, mut odd) = (bias, f32x16::ZERO);
                for (weights, values) in
                    weights.as_chunks::<2>().0.iter().zip(window.as_chunks::<2>().0)
                {
                    even += weights[0] * f32x16::splat(values[0]);
                    odd += weights[1] * f32x16::splat(values[1]);
                }
                output.extend((even + odd).to_array());
            }
        }
        output
    }
}

/// The chance of each class, from the scores.
pub fn softmax(scores: &[f32]) -> [f32; CLASSES] {
    let top = scores[..CLASSES].iter().copied().fold(f32::MIN, f32::max);
    let odds: [f32; CLASSES] = array::from_fn(|class| (scores[class] - top).exp());
    let total: f32 = odds.iter().sum();
    odds.map(|odds| odds / total)
}

/// The chance that log-odds stand for.
pub fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
