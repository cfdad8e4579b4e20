//! The stages of a hint, and its way to the next digit.

use super::*;
use crate::app::hint;
use crate::app::jobs::{Leg, Situation};
use crate::core::logic::{self, Candidates, Step};
use crate::core::{Technique, explain};

/// A Medium killer, one of whose digits takes ten eliminations by two techniques in turn.
pub(super) const LONG_WAY: &str = include_str!("../../../tests/fixtures/long-way.txt");

impl Tab {
    pub(super) fn hint(&mut self) {
        self.press("Hint");
        self.run_jobs();
    }

    /// A Hard puzzle, played up to its first step of a technique with no note made or hint taken.
    /// Gives the steps since the last digit, which all rule out candidates, and ends with that one.
    pub(super) fn stuck_before(technique: Technique, earlier: usize) -> (Self, Vec<Step>) {
        let stuck = |seed| {
            let mut tab = Self::open(&format!("size=9&level=hard&seed={seed}"));
            tab.jobs.clear();
            let mut grid = tab.game().grid().clone();
            let path = explain(tab.game().puzzle()).take_while(|it| it.technique() != technique);
            let placed: Vec<_> = path.filter_map(|step| step.deduction.placement()).collect();
            placed.iter().for_each(|it| grid[it.cell] = Some(it.digit));
            let (mut candidates, mut steps) = (Candidates::new(&grid), Vec::<Step>::new());
            while steps.last().is_none_or(|step| step.technique != technique) {
                steps.push(logic::next_step(&candidates).filter(|it| it.placement().is_none())?);
                candidates.apply(steps.last()?);
            }
            (steps.len() > earlier).then(|| {
                placed.iter().for_each(|it| tab.enter(it.cell.index(), it.digit.value()));
                (tab, steps)
            })
        };
        (0..500).find_map(stuck).unwrap()
    }
}

#[test]
fn a_hint_says_where_then_what_then_why_and_only_then_moves() {
    let mut tab = Tab::small();
    tab.hint();
    assert_eq!(tab.text("#hint-action"), "Show why");
    assert!(!tab.cells_of_class("area").is_empty());
    tab.hint();
    assert_eq!(tab.text("#status"), "What to look for: Hidden single.");
    assert!(tab.cells_of_class("pattern").is_empty());

    tab.hint();
    assert!(tab.text("#status").starts_with("Only one place for 1 Hidden single The top-left"));
    assert!(!tab.cells_of_class("pattern").is_empty());
    assert_eq!(tab.line(), SMALL);

    tab.hint();
    assert_eq!(tab.text("#game-progress"), "11 to go");
    assert_eq!(tab.model.session().details.hints, 1);
}

#[test]
fn a_wrong_entry_comes_first_with_the_way_back() {
    let mut tab = Tab::small();
    tab.enter(15, 2);
    tab.enter(0, 3);
    tab.enter(11, 4);
    tab.hint();
    assert_eq!(
        tab.text("#status"),
        "The digit in row 1, column 1 is wrong. Remove it, or go back 2 moves to the last board \
         with no wrong digit. Going back also takes away 1 right digit."
    );
    assert_eq!(tab.cells_of_class("flagged"), [0]);

    tab.press("Go back");
    assert_eq!(tab.line(), "......4112.....2");
}

#[test]
fn just_the_wrong_digits_can_be_removed_however_far_back_a_sound_board_lies() {
    let mut tab = Tab::small();
    for (index, value) in [(0, 3), (15, 2), (11, 4), (12, 4), (0, 2), (3, 3), (13, 3)] {
        tab.enter(index, value);
    }
    tab.hint();
    assert_eq!(tab.cells_of_class("flagged"), [0, 12, 13]);
    assert!(tab.text("#status").contains("and so are 2 others. Remove them, or go back 7 moves"));
    assert!(tab.text("#status").ends_with("takes away 3 right digits."));
    tab.press("Remove");
    assert_eq!(tab.line(), "...3..4112.4...2");
}

#[test]
fn hint_steps_through_a_proof_and_moves_only_from_its_last_frame() {
    let (mut tab, mut steps) = Tab::stuck_before(Technique::Skyscraper, 0);
    steps.pop();
    steps.iter().for_each(|step| tab.send(play::Msg::RuleOut(step.removals().to_vec())));
    let played = tab.game().played();
    tab.hint();
    tab.hint();
    for frame in 1..=4 {
        tab.hint();
        assert!(tab.text("#status").starts_with(&format!("Skyscraper {frame} of 4 ")));
        assert_eq!(tab.part("#arrows").children.len(), frame.min(3));
        assert_eq!(tab.game().played(), played);
    }
    tab.hint();
    assert_eq!(tab.game().played(), played + 1);
}

#[test]
fn the_name_of_a_technique_leads_to_its_page_and_the_hint_waits() {
    let mut tab = Tab::small();
    tab.hint();
    tab.press("Show why");
    tab.press("Hidden single");
    assert_eq!(tab.text("#dialog-heading"), "Hidden single");
    tab.press("Close");
    assert_eq!(tab.text("#hint-action"), "Apply");
}

#[test]
fn a_mistake_that_was_put_right_is_not_held_against_the_player() {
    let mut tab = Tab::small();
    tab.enter(0, 3);
    tab.enter(0, 4);
    tab.hint();
    assert_eq!(tab.text("#hint-action"), "Show why");
}

#[test]
fn where_logic_runs_out_one_cell_is_offered() {
    let mut tab = Tab::open("size=9&level=extreme&seed=1");
    tab.press("Hint");
    while tab.text("#status") != "Thinking…" {
        ["Show why", "Apply", "Hint"].into_iter().for_each(|name| tab.press(name));
    }
    let before = tab.game().grid().clone();
    tab.answer(Leg { steps: Vec::new(), rest: None });
    let offered = cell(tab.cells_of_class("flagged")[0]);
    let position = before.layout().position(offered);
    assert_eq!(
        tab.text("#status"),
        format!("Logic has run out here. Reveal the digit in {position}?")
    );

    tab.press("Reveal");
    assert_eq!(tab.game().grid().filled() - before.filled(), offered.into());
    assert_eq!(tab.game().grid()[offered], tab.game().puzzle().solution()[offered]);
}

#[test]
fn a_message_that_replaces_a_lesson_leaves_nothing_to_apply_unseen() {
    let mut tab = Tab::small();
    tab.hint();
    tab.press("Show why");
    tab.input("size", "6");
    tab.hint();
    assert_eq!((tab.line(), tab.text("#hint-action")), (SMALL.into(), "Show why".into()));
}

/// The most hints in a row that place no digit, in a game that is played by hints alone.
fn longest_run(address: &str) -> usize {
    let mut tab = Tab::open(address);
    tab.run_jobs();
    let (mut run, mut longest) = (0, 0);
    while !tab.game().grid().is_solved() {
        let before = tab.game().grid().blanks();
        tab.send(hint::Msg::Advance);
        tab.run_jobs();
        [hint::Msg::ShowWhy, hint::Msg::Apply].into_iter().for_each(|msg| tab.send(msg));
        run = if tab.game().grid().blanks() == before { run + 1 } else { 0 };
        longest = longest.max(run);
    }
    longest
}

#[test]
fn hints_lead_to_a_killers_next_digit_without_bookkeeping() {
    let address = |seed| format!("size=9&level=medium&rules=killer&seed={seed}");
    let mut runs = [1, 2, 3, 4, 5].map(|seed| longest_run(&address(seed)));
    runs.sort_unstable();
    assert!(runs[2] <= 6, "{runs:?}");
}

#[test]
fn a_long_way_is_taken_in_one_hint_that_can_be_gone_through() {
    let mut tab = Tab::open(&format!("p={}", LONG_WAY.trim()));
    tab.run_jobs();
    let way = |tab: &Tab| Situation::of(tab.game(), false).way_to_a_digit();
    while way(&tab).len() < 10 {
        ["Hint", "Show why", "Apply"].into_iter().for_each(|name| tab.press(name));
    }
    let steps = way(&tab);
    let (last, eliminations) = steps.split_last().unwrap();
    ["Hint", "Show why"].into_iter().for_each(|name| tab.press(name));
    assert!(tab.text("#byline").contains(&format!("(step 1 of {})", eliminations.len())));
    ["Apply", "Hint", "Show why", "Apply"].into_iter().for_each(|name| tab.press(name));
    assert_eq!(tab.game().history().last().unwrap().placements(), last.placement().as_slice());
}

#[test]
fn a_child_is_shown_cells_and_is_neither_timed_nor_graded() {
    let mut tab = Tab::open("size=4&level=starter&seed=1");
    assert!(!tab.shows("#timer"));
    tab.send(hint::Msg::WhyNot);
    assert_eq!(tab.text("#status"), "");
    tab.press("Menu");
    assert!(tab.buttons("Why not?").is_empty() && !tab.buttons("Restart").is_empty());
    tab.send(Msg::CloseDialog);
    tab.hint();
    assert_eq!(tab.text("#status"), "Look at the coloured cells.");
    let area = tab.cells_of_class("area");
    tab.hint();
    let words = tab.text("#status");
    assert_eq!(tab.cells_of_class("area"), area);
    tab.press("Apply");
    let placed = tab.game().history()[0].placements()[0];
    assert!(area.contains(&placed.cell.index()));
    assert_eq!(
        words,
        format!("The coloured cells need {}. It fits in just one of them.", placed.digit)
    );
    tab.solve();
    tab.run_jobs();
    assert_eq!(tab.text("#status") + &tab.text("#victory"), "You are brilliant!Next puzzle");
    tab.menu("My games");
    assert!(!tab.text("#games-dialog").contains("00:"));
    tab.menu("Statistics");
    assert!(!tab.text("#statistics-dialog").contains("Average"));
}
