//! Locked candidates: a digit whose places in one house all lie in another.

use super::changes::Changes;
use super::{Candidates, Evidence, Goal, Step, Technique};
use crate::core::{Candidate, CellSet, Digit, House};

/// In `base` the digit fits only `cells`, so it leaves `victims`, the rest of `cover`.
struct Lock<'a> {
    digit: Digit,
    cells: CellSet,
    base: &'a House,
    cover: &'a House,
    victims: CellSet,
}

impl Lock<'_> {
    fn evidence(&self) -> Evidence {
        let Self { digit, cells, base, cover, .. } = *self;
        Evidence::Locked { digit, cells, base: *base, cover: *cover }
    }

    fn technique(&self, pointing: Technique, claiming: Technique) -> Technique {
        if self.base.kind.is_box() { pointing } else { claiming }
    }
}

/// Pointing, from a box along a line, or else claiming, from a line into a box.
pub(super) fn find(candidates: &Candidates, goal: Goal) -> Option<Step> {
    find_lock(candidates, goal, &mut |lock| {
        let technique = lock.technique(Technique::Pointing, Technique::Claiming);
        let remove = candidates.among(lock.victims, lock.digit.into());
        goal.accept(Step::removing(technique, remove, lock.evidence()))
    })
}

/// Takes every lock that one pass over the board meets, and says whether there were any.
pub(super) fn sweep(candidates: &mut Candidates, goal: Goal) -> bool {
    let mut remove = Vec::new();
    find_lock(candidates, goal, &mut |lock| {
        remove.append(&mut candidates.among(lock.victims, lock.digit.into()));
        None
    });
    remove.iter().for_each(|&candidate| candidates.remove(candidate));
    !remove.is_empty()
}

/// A lock that leaves its digit one place in another house of the same kind as its base.
pub(super) fn direct(candidates: &Candidates, goal: Goal) -> Option<Step> {
    // The other house may be the one that has changed.
    let anywhere = match goal {
        Goal::Since(changes) => Goal::Since(Changes { cells: candidates.blanks(), ..changes }),
        _ => goal,
    };
    find_lock(candidates, anywhere, &mut |lock| {
        let technique = lock.technique(Technique::DirectPointing, Technique::DirectClaiming);
        let houses = candidates.layout().houses().iter();
        houses.filter(|house| house.kind == lock.base.kind).find_map(|&house| {
            let places = candidates.places_in(&house, lock.digit);
            let single = Candidate { cell: (places - lock.victims).only()?, digit: lock.digit };
            let crossed = places & lock.victims;
            let evidence = Evidence::Direct { pattern: Box::new(lock.evidence()), crossed, house };
            goal.accept((!crossed.is_empty()).then(|| Step::placing(technique, single, evidence)))
        })
    })
}

/// A cell that sees all of a digit's places in a house cannot hold it. Under standard rules that is
/// always a lock.
pub(super) fn common_peer(candidates: &Candidates, goal: Goal) -> Option<Step> {
    let layout = Some(candidates.layout()).filter(|layout| !layout.is_standard())?;
    layout.houses().iter().filter(|house| goal.looks_at(house.cells)).find_map(|&house| {
        goal.digits(layout).iter().find_map(|digit| {
            let cells = Some(candidates.places_in(&house, digit)).filter(|it| it.len() > 1)?;
            let mut victims = candidates.places(digit) - cells;
            for cell in cells {
                victims = Some(victims & layout.peers(cell)).filter(|it| !it.is_empty())?;
            }
            let remove = candidates.among(victims, digit.into());
            let evidence = Evidence::CommonPeer { digit, cells, house };
            goal.accept(Step::removing(Technique::CommonPeer, remove, evidence))
        })
    })
}

fn find_lock(
    candidates: &Candidates,
    goal: Goal,
    to_step: &mut dyn FnMut(Lock) -> Option<Step>,
) -> Option<Step> {
    let layout = candidates.layout();
    // Boxes come first, as pointing is the easier kind.
    let houses = |boxes| layout.houses().iter().rev().filter(move |it| it.kind.is_box() == boxes);
    for base in houses(true).chain(houses(false)).filter(|it| goal.looks_at(it.cells)) {
        for digit in goal.digits(layout) {
            let cells = candidates.places_in(base, digit);
            if cells.len() < 2 {
                continue;
            }
            for cover in layout.houses_holding(cells) {
                let victims = candidates.places_in(cover, digit) - cells;
                if !victims.is_empty()
                    && let Some(step) = to_step(Lock { digit, cells, base, cover, victims })
                {
                    return Some(step);
                }
            }
        }
    }
    None
}
