//! Who wrote each digit. The setter's are all alike, so a digit is judged together with those of like ink.

use crate::cells::{Cell, mean};
use crate::image::{Colour, GREY};
use crate::network::{Scores, sigmoid};

/// The difference in [`absorption`] at which two inks are only about a third alike.
const LIKE_INK: f32 = 0.09;
/// People write more like print than the trainer's pen does, so the network's log-odds are low by about this.
const NEATNESS: f32 = 3.0;
/// The least gap between two colours that an app means to differ, in a screenshot and in a photo of a screen.
const SCREEN_GAP: f32 = 24.0;
const PHOTO_GAP: f32 = 45.0;

/// The chance, for each cell, that its digit was written by hand.
pub fn handwritten(cells: &[Cell], scores: &[Scores]) -> Vec<f32> {
    let inks: Vec<_> = cells.iter().map(absorption).collect();
    let chance = |(ink, own): (&Colour, &Scores)| {
        // A digit whose ink is like no other's has only a slight lean towards print to go by.
        let (mut votes, mut voters) = (-0.01, 0.01);
        for (other, scores) in
            inks.iter().zip(scores).filter(|(other, _)| !std::ptr::eq(*other, ink))
        {
            let distance: f32 =
                (0..3).map(|channel| (ink[channel] - other[channel]).powi(2)).sum::<f32>() / 3.0;
            let weight = (1.0 - scores.chances[0]) * (-distance / LIKE_INK.powi(2)).exp();
            votes += weight * by_shape(scores);
            voters += weight;
        }
        sigmoid(by_shape(own) + 3.0 * votes / voters)
    };
    inks.iter().zip(scores).map(chance).collect()
}

/// The log-odds that a digit is handwritten, from its shape alone. No one digit has more than so much say.
fn by_shape(scores: &Scores) -> f32 {
    (scores.handwritten + NEATNESS).clamp(-5.0, 5.0)
}

/// The share of each colour of light that the ink takes from its paper, which is the same in shadow.
fn absorption(cell: &Cell) -> Colour {
    std::array::from_fn(|channel| {
        (cell.paper[channel] - cell.ink[channel])
            / cell.paper[channel].max(cell.ink[channel]).max(1.0)
    })
}

/// Sorts the `typeset` cells into groups that look alike. The likelier that a group is the givens, the earlier it is.
pub fn styles(cells: &[Cell], typeset: &[usize]) -> Vec<Vec<usize>> {
    let is_screenshot = is_screenshot(cells);
    // In a photo the light changes the grey of an ink, but hardly its tint.
    let (gap, grey_weight) = if is_screenshot { (SCREEN_GAP, 0.5) } else { (PHOTO_GAP, 0.0) };
    let mut styles = groups(typeset, |a, b| {
        let (a, b) = (cells[a].ink, cells[b].ink);
        tint_between(a, b) + grey_weight * (a[GREY] - b[GREY]).abs() < gap
    });
    // Givens are the plainest and the strongest.
    let paper = mean(cells.iter().map(|cell| &cell.paper));
    let fancy = |style: &Vec<usize>| {
        let ink = mean(style.iter().map(|&cell| &cells[cell].ink));
        tint_between(ink, [0.0; 4]) - (ink[GREY] - paper[GREY]).abs()
    };
    styles.sort_by(|a, b| fancy(a).total_cmp(&fancy(b)));

    // Cells that are shaded whatever their ink are a highlight.
    let is_plain = |cell: &&usize| styles.first().is_some_and(|plainest| plainest.contains(cell));
    match shaded(cells, typeset).filter(|shaded| {
        is_screenshot && shaded.iter().filter(is_plain).count() * 4 >= shaded.len() * 3
    }) {
        Some(shaded) => {
            let rest = typeset.iter().copied().filter(|cell| !shaded.contains(cell)).collect();
            vec![shaded, rest]
        }
        None => styles,
    }
}

/// On a screen the paper has no grain, and is the very same in many cells.
fn is_screenshot(cells: &[Cell]) -> bool {
    let greys: Vec<f32> = cells.iter().filter_map(|cell| cell.flat_grey).collect();
    greys.iter().any(|grey| greys.iter().filter(|&other| other == grey).count() * 4 >= cells.len())
}

/// Some apps write every digit in one ink, and shade the givens' cells. No empty cell has that shade.
fn shaded(cells: &[Cell], typeset: &[usize]) -> Option<Vec<usize>> {
    let all: Vec<usize> = (0..cells.len()).collect();
    let papers = groups(&all, |a, b| {
        (0..3).all(|channel| (cells[a].paper[channel] - cells[b].paper[channel]).abs() < 4.0)
    });
    let as_many_as_givens = cells.len() / 5 + 1..cells.len() * 11 / 20;
    papers.into_iter().find(|group| {
        as_many_as_givens.contains(&group.len()) && group.iter().all(|cell| typeset.contains(cell))
    })
}

/// How far apart two colours are, their greys aside.
fn tint_between(a: Colour, b: Colour) -> f32 {
    let [red, green, blue] = [0, 1, 2].map(|channel| a[channel] - b[channel]);
    red.max(green).max(blue) - red.min(green).min(blue)
}

/// Puts two cells in one group if a chain of like cells joins them.
fn groups(cells: &[usize], alike: impl Fn(usize, usize) -> bool) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for &cell in cells {
        let joined = groups.extract_if(.., |group| group.iter().any(|&other| alike(cell, other)));
        let group = joined.flatten().chain([cell]).collect();
        groups.push(group);
    }
    groups
}
