//! The complete grid, with its rules, that a puzzle is dug from.

use super::cages::Cutting;
use super::{thermometers, zones};
use crate::core::rules::Clue;
use crate::core::rules::kinds::{chess, diagonal};
use crate::core::{Grid, Layout, Level, Random, Size, Variant, search};

/// The branchings allowed for filling a jigsaw. Other zones are quicker to find than a proof that
/// these have no solution.
const JIGSAW_EFFORT: u32 = 400;

/// A rule of shape comes first and the digits follow it. Cages and thermometers follow the digits.
pub(super) fn draw(variant: Variant, size: Size, random: &mut Random) -> Option<Grid> {
    let with = |clues| Layout::with_clues(size, clues);
    let layout = match variant {
        Variant::Diagonal => with(vec![Clue::flag(&diagonal::DIAGONAL)])?,
        Variant::AntiKnight => with(vec![Clue::flag(&chess::ANTIKNIGHT)])?,
        Variant::Jigsaw => {
            let layout = with(vec![zones::draw(size, random)?])?;
            return search::random_solution_within(&layout, JIGSAW_EFFORT, random).ok();
        }
        Variant::Standard | Variant::Killer | Variant::Thermo => Layout::of(size),
    };
    let solution = search::random_solution(&layout, random).ok()?;
    match variant {
        Variant::Killer => {
            let cutting = Cutting::new(solution, Level::Easy, random);
            cutting.solution().filter(|_| cutting.lone_cells().is_empty())
        }
        Variant::Thermo => Some(solution.under(with(thermometers::draw(&solution, random)?)?)),
        _ => Some(solution),
    }
}
