//! Backpropagation and AdamW. A convolution is a product of matrices, with a row for each window.

use std::array;

use picture::network::{
    CAGED, CLASSES, HANDWRITTEN, LANES, LAYERS, Shape, TURNED, sigmoid, softmax,
};
use wide::f32x16;

use crate::cell::Example;
use crate::chance::Chance;

/// The cells studied at once, and the rows of a product that are worked out at once: both fit the processor well.
pub const BATCH: usize = 4;
/// A weight is stored as a whole number up to this. More levels would only add bytes.
const LEVELS: f32 = 31.0;
const WEIGHT_DECAY: f32 = 0.03;

#[derive(Default)]
pub struct Outcome {
    pub loss: f32,
    /// Upright cells, not written by hand, whose likeliest class was not theirs.
    pub wrong: usize,
}

pub struct Learner(Vec<Layer>);

struct Layer {
    shape: Shape,
    /// A row for each tap, and a column for each output.
    weights: Parameters,
    biases: Parameters,
    transposed: Vec<f32>,
    windows: Vec<f32>,
    output: Vec<f32>,
}

struct Parameters {
    values: Vec<f32>,
    gradients: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Learner {
    pub fn new(chance: &mut Chance) -> Self {
        Self(LAYERS.iter().map(|&shape| Layer::new(shape, chance)).collect())
    }

    /// Adds the gradients of a [`BATCH`] of cells.
    pub fn study(&mut self, cells: &[Example]) -> Outcome {
        let patches: Vec<f32> = cells.iter().flat_map(|cell| cell.patch).collect();
        let mut values = &patches;
        for (index, layer) in self.0.iter_mut().enumerate() {
            layer.forward(values);
            if index + 1 < LAYERS.len() {
                layer.output.iter_mut().for_each(|value| *value = value.max(0.0));
            }
            values = &layer.output;
        }
        let mut outcome = Outcome::default();
        let mut errors: Vec<f32> = cells
            .iter()
            .zip(values.chunks_exact(LANES))
            .flat_map(|(cell, scores)| judge(cell, scores, &mut outcome))
            .collect();
        for index in (1..LAYERS.len()).rev() {
            self.0[index].blame(&errors);
            errors = self.0[index].backward(&errors);
            for (error, &value) in errors.iter_mut().zip(&self.0[index - 1].output) {
                *error = if value > 0.0 { *error } else { 0.0 };
            }
        }
        self.0[0].blame(&errors);
        outcome
    }

    pub fn adjust(&mut self, rate: f32) {
        for layer in &mut self.0 {
            layer.weights.adjust(rate, WEIGHT_DECAY);
            layer.biases.adjust(rate, 0.0);
            layer.transpose();
        }
    }

    /// The file that the reader loads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for layer in &self.0 {
            for (weights, bias) in
                layer.transposed.chunks_exact(layer.shape.taps()).zip(&layer.biases.values)
            {
                let scale =
                    weights.iter().fold(f32::MIN_POSITIVE, |most, weight| most.max(weight.abs()))
                        / LEVELS;
                bytes.extend(bias.to_le_bytes().into_iter().chain(scale.to_le_bytes()));
                bytes.extend(weights.iter().map(|weight| (weight / scale).round() as i8 as u8));
            }
        }
        bytes
    }
}

/// The gradient of the cross-entropy for each score. A score that means nothing for this cell is left free.
fn judge(cell: &Example, scores: &[f32], outcome: &mut Outcome) -> [f32; LANES] {
    let mut errors = [0.0; LANES];
    if !cell.turned {
        let chances = softmax(scores);
        // Handwriting is left out, so which digit it is matters little.
        let weight = if cell.handwritten { 0.3 } else { 1.0 };
        for class in 0..CLASSES {
            errors[class] = weight * (chances[class] - f32::from(class == cell.digit));
        }
        outcome.loss -= weight * chances[cell.digit].max(1e-9).ln();
        outcome.wrong += usize::from(
            !cell.handwritten && chances.iter().any(|&chance| chance > chances[cell.digit]),
        );
    }
    let questions = [
        (HANDWRITTEN, cell.handwritten, cell.digit > 0 && !cell.turned),
        (TURNED, cell.turned, cell.digit > 0),
        (CAGED, cell.caged, true),
    ];
    for (score, truth, _) in questions.into_iter().filter(|(.., asked)| *asked) {
        errors[score] = sigmoid(scores[score]) - f32::from(truth);
        outcome.loss -= (1.0 - errors[score].abs()).max(1e-9).ln();
    }
    // Tiny numbers are slow to multiply, and teach nothing.
    errors.map(|error| if error.abs() < 1e-7 { 0.0 } else { error })
}

impl Layer {
    fn new(shape: Shape, chance: &mut Chance) -> Self {
        let reach = (6.0 / shape.taps() as f32).sqrt();
        let weights =
            (0..shape.taps() * shape.outputs).map(|_| chance.between(-reach, reach)).collect();
        let (weights, biases) =
            (Parameters::new(weights), Parameters::new(vec![0.0; shape.outputs]));
        let transposed = weights.values.clone();
        let mut layer =
            Self { shape, weights, biases, transposed, windows: Vec::new(), output: Vec::new() };
        layer.transpose();
        layer
    }

    fn transpose(&mut self) {
        let taps = self.shape.taps();
        for (tap, weights) in self.weights.values.chunks_exact(self.shape.outputs).enumerate() {
            weights
                .iter()
                .enumerate()
                .for_each(|(output, &weight)| self.transposed[output * taps + tap] = weight);
        }
    }

    fn forward(&mut self, inputs: &[f32]) {
        self.windows.clear();
        for input in inputs.chunks_exact(inputs.len() / BATCH) {
            self.shape.window_rows().for_each(|row| self.windows.extend_from_slice(&input[row]));
        }
        self.output = self.biases.values.repeat(BATCH * self.shape.pixels());
        add_product(&mut self.output, &self.windows, &self.weights.values, self.shape.outputs);
    }

    /// Adds this layer's gradients, from the errors of its output.
    fn blame(&mut self, errors: &[f32]) {
        let (taps, outputs) = (self.shape.taps(), self.shape.outputs);
        for errors in errors.chunks_exact(outputs) {
            self.biases
                .gradients
                .iter_mut()
                .zip(errors)
                .for_each(|(gradient, error)| *gradient += error);
        }
        // A few rows at a time stay in the cache.
        for (windows, errors) in self.windows.chunks(32 * taps).zip(errors.chunks(32 * outputs)) {
            for (block, gradients) in
                self.weights.gradients.chunks_exact_mut(BATCH * outputs).enumerate()
            {
                let columns =
                    windows.chunks_exact(taps).map(|window| window.as_chunks::<BATCH>().0[block]);
                add_block(gradients, columns, errors);
            }
        }
    }

    /// The errors of its input, from those of its output.
    fn backward(&mut self, errors: &[f32]) -> Vec<f32> {
        let Shape { side, inputs, window, .. } = self.shape;
        self.windows.fill(0.0);
        add_product(&mut self.windows, errors, &self.transposed, self.shape.taps());
        let mut rows = self.windows.chunks_exact(window * inputs);
        let mut earlier = vec![0.0; BATCH * side * side * inputs];
        for input in earlier.chunks_exact_mut(side * side * inputs) {
            for (place, row) in self.shape.window_rows().zip(&mut rows) {
                input[place].iter_mut().zip(row).for_each(|(sum, error)| *sum += error);
            }
        }
        earlier
    }
}

impl Parameters {
    fn new(values: Vec<f32>) -> Self {
        let zeros = vec![0.0; values.len()];
        Self { values, gradients: zeros.clone(), means: zeros.clone(), squares: zeros }
    }

    fn adjust(&mut self, rate: f32, decay: f32) {
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((value, gradient), (mean, square)) in
            self.values.iter_mut().zip(&mut self.gradients).zip(moments)
        {
            // The small terms keep an idle weight's moments from sinking to numbers that are slow to multiply.
            *mean = 0.9 * *mean + 0.1 * *gradient + 1e-20;
            *square = 0.995 * *square + 0.005 * *gradient * *gradient + 1e-14;
            *value -= rate * (*mean / square.sqrt() + decay * *value);
            *gradient = 0.0;
        }
    }
}

/// `sum += left * right`, where `sum` and `right` have `width` columns.
fn add_product(sum: &mut [f32], left: &[f32], right: &[f32], width: usize) {
    let depth = right.len() / width;
    let mut columns = vec![[0.0; BATCH]; depth];
    for (sum, left) in sum.chunks_exact_mut(BATCH * width).zip(left.chunks_exact(BATCH * depth)) {
        for (row, values) in left.chunks_exact(depth).enumerate() {
            columns.iter_mut().zip(values).for_each(|(column, &value)| column[row] = value);
        }
        add_block(sum, columns.iter().copied(), right);
    }
}

/// The same for [`BATCH`] rows of `sum`, with the left matrix as its columns.
fn add_block(sum: &mut [f32], columns: impl Iterator<Item = [f32; BATCH]> + Clone, right: &[f32]) {
    let (sum, right) = (sum.as_chunks_mut::<LANES>().0, right.as_chunks::<LANES>().0);
    let groups = sum.len() / BATCH;
    for group in 0..groups {
        let mut totals: [f32x16; BATCH] =
            array::from_fn(|row| f32x16::from_array(sum[row * groups + group]));
        for (column, right) in columns.clone().zip(right.chunks_exact(groups)) {
            let right = f32x16::from_array(right[group]);
            totals = array::from_fn(|row| f32x16::splat(column[row]).mul_add(right, totals[row]));
        }
        totals
            .iter()
            .enumerate()
            .for_each(|(row, total)| sum[row * groups + group] = total.to_array());
    }
}
