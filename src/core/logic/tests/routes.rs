//! The way to the next digit stays sound without the steps that it leaves out.

use super::audit;
use crate::core::logic::{Candidates, quick_step, route};
use crate::core::{Level, Size, Variant, explain, generate_variant};

#[test]
fn a_step_holds_without_those_that_were_left_out_or_put_off() {
    let mut left_out = 0;
    for variant in Variant::ALL {
        let offered = variant.levels(Size::Nine);
        for level in [Level::Medium, Level::Hard].into_iter().filter(|it| offered.contains(it)) {
            let puzzle = generate_variant(variant, Size::Nine, level, 2).unwrap();
            let mut position = Candidates::new(puzzle.givens());
            while !position.blanks().is_empty() {
                let (mut ahead, mut steps) = (position.clone(), Vec::new());
                while ahead.blanks() == position.blanks() {
                    steps.push(quick_step(&ahead).unwrap());
                    ahead.apply(&steps[steps.len() - 1]);
                }
                left_out += steps.len();
                let needed = route::needed(steps, puzzle.layout());
                left_out -= needed.len();
                let mut ahead = position.clone();
                for step in &needed {
                    audit::evidence(&ahead, step);
                    ahead.apply(step);
                }
                for step in &route::first_lot(needed, puzzle.layout(), |_| true).unwrap().0 {
                    audit::evidence(&position, step);
                    position.apply(step);
                }
            }
        }
    }
    assert!(left_out > 100, "{left_out}");
}

#[test]
fn a_whole_solution_takes_the_steps_that_a_hint_finds_afresh() {
    for variant in [Variant::Standard, Variant::Killer, Variant::Kropki, Variant::Jigsaw] {
        let puzzle = generate_variant(variant, Size::Nine, Level::Hard, 2).unwrap();
        for step in explain(&puzzle) {
            assert_eq!(Some(step.deduction), quick_step(&step.before), "{variant:?}");
        }
    }
}
