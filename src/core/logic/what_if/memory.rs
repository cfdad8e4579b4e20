//! What clues have ruled out before. A search meets the same few cells in the same state again and
//! again, and working a clue out is most of its work.

use std::rc::Rc;

use crate::core::Candidate;
use crate::core::logic::Candidates;
use crate::core::logic::watch::Watch;

/// The memory has two to this power of slots. A new entry replaces whatever was in its slot.
const SLOT_BITS: u32 = 14;
/// An odd number near 2^64 over the golden ratio, which spreads small changes over all the bits.
const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;

/// In each slot, the fingerprint of a clue and the state of its cells, and what it ruled out then.
#[derive(Default)]
pub(super) struct Memory(Vec<Option<(u64, Rc<[Candidate]>)>>);

impl Memory {
    /// As [`Watch::rule_out`]. Outside the clue's own cells, the list may lack a candidate that was
    /// gone when it was made, or have one that is gone now.
    pub fn rule_out(&mut self, watch: &Watch, clue: usize, now: &Candidates) -> Rc<[Candidate]> {
        let mix = |print: u64, state: u64| (print.rotate_left(23) ^ state).wrapping_mul(SPREAD);
        let print = watch.scopes()[clue].iter().fold(mix(SPREAD, clue as u64), |print, cell| {
            let digit = now.grid()[cell].map_or(0, |digit| digit.value());
            mix(print, u64::from(digit) << u16::BITS | u64::from(now.of(cell).bits()))
        });
        self.0.resize(1 << SLOT_BITS, None);
        match &mut self.0[(print >> (u64::BITS - SLOT_BITS)) as usize] {
            Some((known, gone)) if *known == print => gone.clone(),
            slot => {
                let mut gone = Vec::new();
                watch.rule_out(clue, now, &mut gone);
                slot.insert((print, gone.into())).1.clone()
            }
        }
    }
}
