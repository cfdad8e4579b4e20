//! A step of logic, put into words and pictures for a player.
//!
//! Each kind of evidence has a file that turns it into frames. The words name every cell that
//! they rely on, so they also stand without the drawing.

mod almost_locked;
mod chains;
mod extra_rules;
mod frame;
#[cfg(feature = "page")]
mod glossary;
mod ideas;
mod machines;
mod names;
mod parts;
mod patterns;
mod proofs;
mod shortfall;
mod sides;
mod sight;
mod singles;
#[cfg(feature = "page")]
mod subject;
mod sums;
mod teacher;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
mod uniqueness;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod variant_tests;
mod wings;

pub(crate) use frame::Lesson;
#[cfg(feature = "page")]
pub(crate) use {
    frame::{Arrow, Drawing, Fold, Frame, Imagined, Mark},
    glossary::{glossary, idea, outcome},
    names::addition,
    subject::Subject,
};

use crate::core::logic::{Candidates, Evidence, Step};
use crate::words::Phrase;
use teacher::Teacher;

/// The lesson for a step, given the candidates as they stand before it.
pub(crate) fn teach(step: &Step, candidates: &Candidates) -> Lesson {
    let teacher = Teacher::new(step, candidates);
    let lesson = match &step.evidence {
        Evidence::HiddenSingle { house } => singles::hidden(&teacher, house),
        Evidence::NakedSingle => singles::naked(&teacher),
        Evidence::Direct { pattern, crossed, house } => {
            singles::direct(&teacher, pattern, *crossed, house)
        }
        evidence @ (Evidence::Locked { .. }
        | Evidence::NakedSet(_)
        | Evidence::HiddenSet(_)
        | Evidence::Fish { .. }) => patterns::lesson(&teacher, evidence),
        Evidence::Wing { pivot, pincers, digit } => {
            wings::small(&teacher, *pivot, *pincers, *digit)
        }
        Evidence::LargeWing { set, pair, links } => wings::large(&teacher, set, *pair, *links),
        Evidence::UniqueLoop { cells, digits, extras, escape } => {
            uniqueness::unique_loop(&teacher, *cells, *digits, extras, escape)
        }
        Evidence::Bug { extras, escape } => uniqueness::grave(&teacher, extras, escape),
        Evidence::Chain(chain) => chains::lesson(&teacher, chain),
        Evidence::WhatIf(proof) => proofs::lesson(&teacher, proof, false, teach),
        Evidence::InTheWay(holder) => proofs::in_the_way(&teacher, *holder),
        Evidence::AlignedPair { partner, excluders } => {
            almost_locked::aligned_pair(&teacher, *partner, excluders)
        }
        Evidence::LinkedSets { sets, link, digit } => {
            almost_locked::linked(&teacher, sets, *link, *digit)
        }
        Evidence::SueDeCoq { crossing, sides } => {
            almost_locked::sue_de_coq(&teacher, *crossing, sides)
        }
        Evidence::CommonPeer { digit, cells, house } => {
            extra_rules::common_peer(&teacher, *digit, *cells, house)
        }
        Evidence::Leftovers { lines, zones } => extra_rules::leftovers(&teacher, lines, zones),
        Evidence::Sum(total, used) => sums::lesson(&teacher, total, used),
        Evidence::Difference(difference) => sums::difference(&teacher, difference),
        Evidence::Range(stretch) => extra_rules::range(&teacher, stretch),
        Evidence::Part(index, used) => parts::lesson(&teacher, *index, *used),
    };
    Lesson { idea: ideas::ideas(step, candidates, None).first().copied(), ..lesson }
}

/// The lesson for a step, drawn on the board that it was found on rather than the player's.
#[cfg(any(test, feature = "page"))]
pub(crate) fn teach_under(step: &Step, under: &frame::Imagined) -> Lesson {
    let mut lesson = match step.proof().filter(|_| !under.supposed.is_empty()) {
        Some(inner) => proofs::lesson(&Teacher::new(step, &under.position), inner, true, teach),
        None => teach(step, &under.position),
    };
    let shown = lesson
        .frames
        .iter_mut()
        .map(|it| it.drawing.imagined.get_or_insert_with(|| under.clone().into()));
    for imagined in shown.chain(lesson.folds.iter_mut().map(|fold| &mut fold.under)) {
        imagined.supposed |= under.supposed;
        imagined.following |= under.following;
    }
    lesson
}

/// The same reasoning as one text.
pub(crate) fn summary(step: &Step, candidates: &Candidates) -> Phrase {
    Phrase::sentences(teach(step, candidates).frames.into_iter().map(|frame| frame.text))
}
