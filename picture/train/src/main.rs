//! Usage: picture-train TYPESET_FONTS HANDWRITING_FONTS WEIGHTS
//!
//! Every cell is drawn afresh and seen once, so the error that is printed is on cells that the network has not met.

mod canvas;
mod cell;
mod chance;
mod glyph;
mod learner;
mod pen;

use std::f32::consts::PI;
use std::path::PathBuf;
use std::{env, fs, io};

use cell::Glyphs;
use chance::Chance;
use learner::Learner;

const SEED: u64 = 1;
const STEPS: usize = 36_000;
const CELLS_A_STEP: usize = 32;
const WARM_UP: f32 = 400.0;
const TOP_RATE: f32 = 0.002;
const STEPS_A_REPORT: usize = 2000;

fn main() -> io::Result<()> {
    let paths: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [typeset, handwriting, weights] = &paths[..] else {
        return Err(io::Error::other("expected two folders of fonts, and the file to write"));
    };
    let mut chance = Chance::new(SEED);
    let glyphs = Glyphs {
        typeset: glyph::packages(typeset)?,
        handwriting: glyph::packages(handwriting)?,
        penned: (0..400).map(|_| pen::digits(&mut chance)).collect(),
    };
    let mut learner = Learner::new(&mut chance);
    let (mut loss, mut wrong) = (0.0, 0);
    for step in 1..=STEPS {
        for _ in 0..CELLS_A_STEP / learner::BATCH {
            let cells: Vec<_> =
                (0..learner::BATCH).map(|_| cell::draw(&glyphs, &mut chance)).collect();
            let outcome = learner.study(&cells);
            loss += outcome.loss;
            wrong += outcome.wrong;
        }
        let decay = (1.0 + (PI * step as f32 / STEPS as f32).cos()) / 2.0;
        learner.adjust(TOP_RATE * decay * (step as f32 / WARM_UP).min(1.0));
        if step % STEPS_A_REPORT == 0 {
            let cells = (STEPS_A_REPORT * CELLS_A_STEP) as f32;
            println!(
                "step {step}: loss {:.4}, {:.2}% wrong",
                loss / cells,
                100.0 * wrong as f32 / cells
            );
            (loss, wrong) = (0.0, 0);
            fs::write(weights, learner.to_bytes())?;
        }
    }
    Ok(())
}
