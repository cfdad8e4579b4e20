//! The moves of a trial that its dead end rests on.

use std::rc::Rc;

use crate::core::logic::{Candidates, DeadEnd, Technique};
use crate::core::{Candidate, CellSet, DigitSet};

/// What a step on a clue or a pattern adds to a proof's size: as much as a single of three places.
const SIZE_OF_A_REMOVAL: usize = 3;

/// A proof without its evidence.
#[derive(Clone)]
pub(super) struct Outline {
    pub supposed: Candidate,
    pub drafts: Vec<Draft>,
    pub dead_end: DeadEnd,
    /// The moves from before the supposition that it rests on, by index.
    pub premises: Vec<usize>,
}

/// A step without its evidence. It places its one candidate, or rules them all out.
#[derive(Clone)]
pub(super) struct Draft {
    pub candidates: Vec<Candidate>,
    pub why: Why,
}

/// Why a trial places a candidate, or rules it out.
#[derive(Clone)]
pub(super) enum Why {
    Supposed,
    /// It is taken to be false, to see what refuting it would be worth. No proof holds this.
    Denied,
    LastInCell,
    /// It is the digit's last place in the house with this id.
    LastInHouse(usize),
    /// The clue with this index in the [`Watch`] rules it out.
    Clue(usize),
    /// A pattern rules it out, as these cells have lost these digits.
    Pattern(Technique, Rc<(CellSet, DigitSet)>),
    /// Supposing it too leads to a dead end.
    Refuted(Rc<Outline>),
}

impl Why {
    pub fn places(&self) -> bool {
        matches!(self, Self::Supposed | Self::LastInCell | Self::LastInHouse(_))
    }
}

impl Outline {
    /// About how many facts it states: one for each digit that it places, and one for each
    /// candidate whose loss it points to. `start` is the position before any supposition.
    pub fn size(&self, start: &Candidates) -> usize {
        let size_of = |Draft { candidates, why }: &Draft| match why {
            Why::Supposed | Why::Denied => 1,
            Why::LastInCell => start.of(candidates[0].cell).len(),
            Why::LastInHouse(id) => {
                start.places_in(&start.layout().houses()[*id], candidates[0].digit).len()
            }
            Why::Clue(_) | Why::Pattern(..) => SIZE_OF_A_REMOVAL,
            Why::Refuted(inner) => inner.size(start),
        };
        // Each lost option ends a chain of its own, which starts at the supposition.
        let (cells, digits) = self.dead_end.options(start);
        2 * cells.len() * digits.len() + self.drafts.iter().map(size_of).sum::<usize>()
    }

    /// How many suppositions are open at once, at the most.
    pub fn depth(&self) -> usize {
        let inner = self.drafts.iter().filter_map(|draft| match &draft.why {
            Why::Refuted(inner) => Some(inner.depth()),
            _ => None,
        });
        1 + inner.max().unwrap_or(0)
    }
}

impl Draft {
    /// How many steps it is, with those of any proof inside it.
    pub fn length(&self) -> usize {
        match &self.why {
            Why::Refuted(inner) => 1 + inner.drafts.iter().map(Self::length).sum::<usize>(),
            _ => 1,
        }
    }

    pub fn apply(&self, position: &mut Candidates) {
        for &candidate in &self.candidates {
            if self.why.places() { position.place(candidate) } else { position.remove(candidate) }
        }
    }
}
