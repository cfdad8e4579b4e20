//! Which of a kind's first ideas a step is an instance of.

use crate::core::logic::{Candidates, Evidence, OpenPart, PartUse, Step};
use crate::core::rules::{Clue, Finding, Idea, Part, Reason};
use crate::core::{Bond, Candidate, Cell, CellSet, DigitSet, House, Layout};

/// The clue that a step rests on, which of its parts, and how.
type Grounds<'a> = ((&'a Clue, &'a Part), Reason);

/// The ideas that apply to all that a step does, or to `only` one of its removals. The first
/// names it.
pub(super) fn ideas(
    step: &Step,
    position: &Candidates,
    only: Option<Candidate>,
) -> Vec<&'static Idea> {
    let Some(((clue, part), reason)) = grounds(step, position) else { return Vec::new() };
    let options = |cell: Cell| position.grid()[cell].map_or(position.of(cell), DigitSet::from);
    let finding = |Candidate { cell, digit }| {
        let (gone, kept) = outcome(step, position, cell);
        Finding {
            cells: &clue.cells,
            numbers: &clue.numbers,
            side: position.layout().side(),
            part,
            reason,
            blanks: position.blanks(),
            options: &options,
            cell,
            gone: if only.is_some() { digit.into() } else { gone },
            kept,
        }
    };
    let changed = only.or(step.placement()).map_or(step.removals().to_vec(), |it| vec![it]);
    let applies = |idea: &&Idea| changed.iter().all(|&it| (idea.applies)(&finding(it)));
    clue.kind.ideas.iter().filter(applies).collect()
}

/// The digits that the step rules out of a cell, and those that it leaves. A clue places a digit
/// by allowing only a few, of which the rest of the board leaves one.
fn outcome(step: &Step, position: &Candidates, cell: Cell) -> (DigitSet, DigitSet) {
    let Some(placed) = step.placement() else {
        let gone = step.removals().iter().filter(|it| it.cell == cell).map(|it| it.digit).collect();
        return (gone, position.of(cell) - gone);
    };
    let open = match step.evidence {
        Evidence::Part(index, _) => OpenPart::new(position, index),
        _ => None,
    };
    let kept = open.map_or(placed.digit.into(), |open| open.limit(cell));
    (position.layout().digits() - kept, kept)
}

fn grounds<'a>(step: &Step, position: &'a Candidates) -> Option<Grounds<'a>> {
    let layout = Some(position.layout()).filter(|it| !it.is_standard())?;
    let by = |house: &House, reason| Some((owner(layout, house)?, reason));
    match &step.evidence {
        &Evidence::Part(index, used) => {
            let OpenPart { clue, part, .. } = OpenPart::new(position, index)?;
            let reason = match used {
                PartUse::Limits => Reason::Placed,
                PartUse::Partner | PartUse::Bounds => Reason::Candidates,
                PartUse::SharedPartner(_) => Reason::SharedPartner,
                PartUse::Ways => Reason::Ways,
                PartUse::Needed(_) => Reason::Needed,
            };
            Some(((clue, part), reason))
        }
        Evidence::HiddenSingle { house } => by(house, Reason::OnlyPlace).or_else(|| {
            let holders = position.grid().cells_holding(step.placement()?.digit);
            let housed = holders.iter().flat_map(|it| layout.houses_of(it)).map(|it| it.cells);
            let left = housed.fold(house.cells & position.blanks(), |left, cells| left - cells);
            Some((binding(layout, left, holders)?, Reason::Blocks))
        }),
        Evidence::Locked { base, cover, .. } => {
            by(base, Reason::Confined).or_else(|| by(cover, Reason::Sees))
        }
        Evidence::CommonPeer { cells, house, .. } => by(house, Reason::Confined).or_else(|| {
            let onlookers = step.removals().iter().map(|it| it.cell).collect();
            Some((binding(layout, onlookers, *cells)?, Reason::Sees))
        }),
        _ => None,
    }
}

/// The clue that makes a house, unless it is a row, a column or a box.
fn owner<'a>(layout: &'a Layout, house: &House) -> Option<(&'a Clue, &'a Part)> {
    layout.parts().find(|(_, part)| {
        matches!(part, Part::House(kind, cells) if (*kind, *cells) == (house.kind, house.cells))
    })
}

/// A clue by which one of these cells sees one of the others, where they share no house.
fn binding(layout: &Layout, cells: CellSet, others: CellSet) -> Option<(&Clue, &Part)> {
    let mut pairs = cells.iter().flat_map(|cell| others.iter().map(move |other| (cell, other)));
    let (cell, other) = pairs.find(|&(a, b)| matches!(layout.bond(a, b), Some(Bond::Rule(_))))?;
    layout.parts_at(cell).find(|(_, part)| part.forbids_twins() && part.cells().contains(other))
}
