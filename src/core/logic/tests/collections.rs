//! Checks against published puzzles and ratings, in the folder that `SUDOKU_PUZZLES` names.

use super::soundness;
use crate::core::logic::{Rating, grade, steps};
use crate::core::testing::puzzle;
use crate::core::{Level, Puzzle};

/// Each puzzle of a file, and its published rating if there is one.
fn collection(name: &str) -> Vec<(Puzzle, Option<f64>)> {
    let folder = std::env::var("SUDOKU_PUZZLES").expect("SUDOKU_PUZZLES names the puzzle folder");
    let text = std::fs::read_to_string(format!("{folder}/{name}")).unwrap();
    let entry = |line: &str| {
        let mut columns = line.split_whitespace();
        (puzzle(columns.next().unwrap()), columns.next().map(|rating| rating.parse().unwrap()))
    };
    text.lines().map(entry).collect()
}

fn share<T>(items: &[T], test: impl Fn(&T) -> bool) -> f64 {
    items.iter().filter(|item| test(item)).count() as f64 / items.len() as f64
}

/// Spearman's coefficient, in which tied values share their mean rank.
fn rank_correlation(pairs: &[[f64; 2]]) -> f64 {
    let centred_rank = |pair: &[f64; 2], side: usize| {
        share(pairs, |it| it[side] < pair[side]) - share(pairs, |it| it[side] > pair[side])
    };
    let ranks: Vec<_> = pairs.iter().map(|pair| [0, 1].map(|it| centred_rank(pair, it))).collect();
    let product = |a: usize, b: usize| ranks.iter().map(|rank| rank[a] * rank[b]).sum::<f64>();
    product(0, 1) / (product(0, 0) * product(1, 1)).sqrt()
}

#[test]
fn rank_correlation_matches_a_worked_example() {
    let pairs = [[1.0, 10.0], [2.0, 30.0], [3.0, 20.0], [4.0, 90.0]];
    assert!((rank_correlation(&pairs) - 0.8).abs() < 1e-9);
}

#[test]
#[ignore = "needs SUDOKU_PUZZLES"]
fn grades_agree_with_published_ratings() {
    let level =
        |rating: f64| -> Level { Rating::from_tenths((rating * 10.0).round() as u8).level() };
    for (name, least_agreement) in [("mixed-rated.txt", 1.0), ("diabolical-rated.txt", 0.998)] {
        let rate =
            |(puzzle, published): &(_, Option<f64>)| [grade(puzzle).rating(), published.unwrap()];
        let pairs: Vec<[f64; 2]> = collection(name).iter().map(rate).collect();
        let levels_apart = |pair: &[f64; 2]| (level(pair[0]) as u8).abs_diff(level(pair[1]) as u8);
        let same_level = share(&pairs, |pair| levels_apart(pair) == 0);
        let same_rating = share(&pairs, |pair| pair[0] == pair[1]);
        let correlation = rank_correlation(&pairs);
        println!("{name}: level {same_level:.4}, rating {same_rating:.4}, rank {correlation:.4}");
        assert!(same_level >= least_agreement && correlation >= 0.98);
        assert!(pairs.iter().all(|pair| levels_apart(pair) < 2));
    }
}

#[test]
#[ignore = "needs SUDOKU_PUZZLES"]
fn logic_finishes_hard_collections() {
    for name in ["mixed-rated.txt", "top1465.txt"] {
        for (puzzle, _) in collection(name) {
            let placed = steps(&puzzle).filter_map(|step| step.placement()).count();
            assert_eq!(placed, puzzle.givens().blanks().len(), "{puzzle:?}");
        }
    }
}

#[test]
#[ignore = "needs SUDOKU_PUZZLES"]
fn sound_steps_finish_published_puzzles() {
    for (name, stride) in [("diabolical-rated.txt", 1), ("top1465.txt", 10), ("other-sizes.txt", 1)]
    {
        for (puzzle, _) in collection(name).iter().step_by(stride) {
            soundness::check(puzzle);
        }
    }
}

#[test]
#[ignore = "needs SUDOKU_PUZZLES"]
fn sound_proofs_finish_the_hardest_puzzles_and_rate_them_about_11() {
    let rate = |(puzzle, _): &(Puzzle, _)| {
        let path = soundness::checked_path(puzzle).unwrap_or_else(|| panic!("{puzzle:?}"));
        path.iter().map(|step| step.rating.tenths()).max().unwrap()
    };
    let mut tenths: Vec<u8> = collection("hardest.txt").iter().step_by(12).map(rate).collect();
    tenths.sort_unstable();
    let [least, median, most] = [0, tenths.len() / 2, tenths.len() - 1].map(|at| tenths[at]);
    println!("hardest.txt: {} puzzles rate {least} to {most}, median {median}", tenths.len());
    assert!(least >= 100 && (108..=114).contains(&median) && most <= 122);
}
