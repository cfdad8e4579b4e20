//! What a hint makes of the player's notes, and what it does to them.

use std::collections::HashSet;

use super::hinting::LONG_WAY;
use super::*;
use crate::app::jobs::Situation;
use crate::app::settings;
use crate::core::logic::Step;
use crate::core::{Candidate, Technique};

impl Tab {
    fn strike_out(&mut self, Candidate { cell, digit }: Candidate) {
        self.note(cell.index(), digit.value());
    }
}

#[test]
fn what_the_player_has_struck_out_by_hand_is_not_offered_again() {
    let (mut tab, mut steps) = Tab::stuck_before(Technique::XyWing, 2);
    let needed = steps.pop().unwrap();
    tab.send(play::Msg::FillNotes);
    steps.iter().flat_map(Step::removals).for_each(|&candidate| tab.strike_out(candidate));
    tab.hint();
    tab.press("Show why");
    assert_eq!(tab.text("#hint-technique"), "XY-wing");

    tab.press("Apply");
    for Candidate { cell, digit } in steps.iter().chain([&needed]).flat_map(Step::removals) {
        assert!(!tab.game().board().notes(*cell).contains(*digit));
    }
}

#[test]
fn a_note_that_is_struck_out_without_proof_is_not_relied_on() {
    let (mut tab, steps) = Tab::stuck_before(Technique::XyWing, 1);
    tab.send(play::Msg::FillNotes);
    steps[steps.len() - 1].removals().iter().for_each(|&candidate| tab.strike_out(candidate));
    let unaided = Situation::of(&Tab::stuck_before(Technique::XyWing, 1).0.game().clone(), false);
    assert_eq!(Situation::of(tab.game(), false).way_to_a_digit(), unaided.way_to_a_digit());
}

#[test]
fn an_answer_struck_out_of_full_notes_is_a_mistake_that_can_be_put_back() {
    let mut tab = Tab::small();
    tab.send(play::Msg::FillNotes);
    tab.note(0, 4);
    tab.hint();
    assert_eq!(tab.text("#status"), "The notes in row 1, column 1 have lost the right digit.");
    assert_eq!(tab.cells_of_class("flagged"), [0]);
    tab.press("Put it back");
    assert_eq!(tab.name(0), "Row 1, column 1, empty, notes 2 3 4");
    tab.hint();
    assert_eq!(tab.text("#hint-action"), "Show why");
}

#[test]
fn notes_that_are_partial_or_tidied_away_are_never_called_wrong() {
    let plays: [fn(&mut Tab); 3] = [
        |tab| [4, 4, 2, 3].into_iter().for_each(|value| tab.note(0, value)),
        |tab| [3, 4, 4].into_iter().for_each(|value| tab.note(0, value)),
        |tab| {
            tab.send(play::Msg::FillNotes);
            [4, 3, 2].into_iter().for_each(|value| tab.note(0, value));
        },
    ];
    for play in plays {
        let mut tab = Tab::small();
        play(&mut tab);
        assert!(!tab.name(0).contains('4'));
        tab.hint();
        assert_eq!(tab.text("#hint-action"), "Show why");
    }
}

#[test]
fn after_a_removal_a_cell_with_partial_notes_shows_all_that_is_left() {
    let mut tab = Tab::small();
    [2, 3].into_iter().for_each(|value| tab.note(0, value));
    tab.send(play::Msg::RuleOut(vec![Candidate { cell: cell(0), digit: digit(2) }]));
    assert_eq!(tab.name(0), "Row 1, column 1, empty, notes 3 4");
}

#[test]
fn hints_alone_finish_a_puzzle_without_repeating_whatever_the_notes_say() {
    for level in ["medium", "hard", "expert"] {
        let mut tab = Tab::open(&format!("size=9&level={level}&seed=3"));
        tab.jobs.clear();
        for index in 0..81 {
            tab.note(index, 5);
        }
        let mut given = HashSet::new();
        while !tab.game().grid().is_solved() {
            tab.hint();
            tab.press("Show why");
            tab.press("Apply");
            let game = tab.game();
            assert!(given.insert(format!("{:?}", game.history()[game.played() - 1])), "{level}");
        }
        assert!(tab.text("#status").starts_with("You are brilliant!"));
    }
}

#[test]
fn a_removal_leaves_notes_that_show_it_to_a_player_who_keeps_none() {
    let mut tab = Tab::small();
    let removed = Candidate { cell: cell(0), digit: digit(3) };
    tab.send(play::Msg::RuleOut(vec![removed]));
    assert_eq!(tab.name(0), "Row 1, column 1, empty, notes 2 4");
}

#[test]
fn an_answer_that_full_notes_leave_out_is_a_mistake_however_they_came_to_be_full() {
    let fills: [fn(&mut Tab); 4] = [
        |tab| tab.send(play::Msg::FillNotes),
        |tab| tab.send(crate::app::settings::Msg::Automatic(true)),
        |tab| {
            tab.send(play::Msg::FillNotes);
            tab.enter(1, 3);
            tab.press("Erase");
        },
        |tab| {
            for cell in tab.game().grid().blanks() {
                let candidates = tab.game().board().candidates(cell);
                candidates.iter().for_each(|digit| tab.note(cell.index(), digit.value()));
            }
        },
    ];
    for fill in fills {
        let mut tab = Tab::small();
        [4, 3, 2, 4, 3, 2].into_iter().for_each(|value| tab.note(0, value));
        fill(&mut tab);
        tab.hint();
        assert_eq!(tab.text("#status"), "The notes in row 1, column 1 have lost the right digit.");
        tab.press("Put it back");
        assert!(tab.name(0).ends_with('4'));
        tab.hint();
        assert_eq!(tab.text("#hint-action"), "Show why");
    }
}

#[test]
fn a_cell_that_filling_in_leaves_with_no_candidate_is_a_mistake() {
    let mut tab = Tab::open("p=.1232341123434..&moves=x400");
    tab.send(play::Msg::FillNotes);
    tab.hint();
    assert_eq!(tab.text("#hint-action"), "Put it back");
}

#[test]
fn a_hint_never_offers_to_rule_out_only_what_the_notes_lack_already() {
    let fills: [fn(&mut Tab); 2] = [
        |tab| tab.send(play::Msg::FillNotes),
        |tab| tab.send(crate::app::settings::Msg::Automatic(true)),
    ];
    for (is_automatic, fill) in [false, true].into_iter().zip(fills) {
        for rules in ["killer", "thermo"] {
            let mut tab = Tab::open(&format!("size=6&level=medium&rules={rules}&seed=1"));
            tab.run_jobs();
            fill(&mut tab);
            while !tab.game().grid().is_solved() {
                let before = tab.game().board().clone();
                tab.hint();
                ["Show why", "Apply"].into_iter().for_each(|name| tab.press(name));
                let gone = tab.game().history().last().unwrap().refutations();
                let was_shown =
                    |it: &Candidate| before.shown_notes(it.cell, is_automatic).contains(it.digit);
                assert!(gone.is_empty() || gone.iter().any(was_shown), "{rules}: {gone:?}");
            }
        }
    }
}

#[test]
fn what_the_player_has_left_out_of_retyped_notes_is_not_offered_again() {
    let (mut tab, mut steps) = Tab::stuck_before(Technique::XyWing, 2);
    steps.pop();
    tab.send(play::Msg::FillNotes);
    for &Candidate { cell, digit } in steps.iter().flat_map(Step::removals) {
        let kept = tab.game().board().notes(cell) - digit.into();
        tab.board(BoardCommand::Select { cell, extend: false });
        tab.press("Erase");
        kept.iter().for_each(|digit| tab.note(cell.index(), digit.value()));
    }
    tab.hint();
    tab.press("Show why");
    assert_eq!(tab.text("#hint-technique"), "XY-wing");
}

#[test]
fn removing_a_wrong_digit_gives_complete_notes_back_what_it_took() {
    let mut tab = Tab::small();
    tab.send(play::Msg::FillNotes);
    let before = tab.game().board().clone();
    tab.enter(0, 3);
    tab.hint();
    tab.press("Remove");
    assert_eq!(*tab.reopen().game().board(), before);

    let mut tab = Tab::small();
    tab.note(2, 2);
    tab.note(12, 3);
    tab.enter(1, 4);
    tab.hint();
    tab.press("Remove");
    assert_eq!(
        [(0, 1), (3, 0)].map(|(row, column)| tab.game().notes(row, column)),
        [vec![], vec![3]]
    );
}

#[test]
fn every_step_that_a_hint_passed_over_can_be_seen_and_leads_back_to_it() {
    let mut tab = Tab::open(&format!("p={}", LONG_WAY.trim()));
    tab.run_jobs();
    let way = |tab: &Tab| Situation::of(tab.game(), false).way_to_a_digit();
    while way(&tab).len() < 4 {
        ["Hint", "Show why", "Apply"].into_iter().for_each(|name| tab.press(name));
    }
    let (steps, hints) = (way(&tab), tab.model.session().details.hints);
    let (needed, earlier) = steps.split_last().unwrap();
    tab.send(settings::Msg::Automatic(true));
    for &Candidate { cell, digit } in earlier.iter().flat_map(Step::removals) {
        if tab.game().board().shown_notes(cell, true).contains(digit) {
            tab.strike_out(Candidate { cell, digit });
        }
    }
    let played = tab.game().played();
    tab.hint();
    tab.press("Show why");
    for step in earlier.iter().rev() {
        tab.send(pressed(&tab.part("#hint-back")).unwrap().clone());
        assert_eq!(tab.text("#hint-technique"), step.technique.name());
        tab.press("Apply");
    }
    assert!(tab.attribute("#hint-back", "aria-disabled").is_some());
    while tab.game().played() == played {
        tab.hint();
    }
    assert_eq!(tab.game().history()[played].placements(), needed.placement().as_slice());
    assert_eq!(tab.model.session().details.hints, hints + 1);
}

#[test]
fn some_note_in_every_cell_makes_a_hint_pass_over_nothing() {
    let (mut tab, steps) = Tab::stuck_before(Technique::XyWing, 2);
    for cell in tab.game().grid().blanks() {
        let ruled_out = |digit| steps[0].removals().contains(&Candidate { cell, digit });
        let note = tab.game().board().candidates(cell).iter().find(|&digit| !ruled_out(digit));
        tab.note(cell.index(), note.unwrap().value());
    }
    tab.hint();
    tab.press("Show why");
    assert_eq!(tab.text("#hint-technique"), steps[0].technique.name());
    assert!(tab.buttons("Earlier step").is_empty());
}

#[test]
fn a_hint_of_one_frame_has_a_button_for_the_step_before_it() {
    let line = "..8.64..7.6..71.823.75284.67..4836.9649215873.83697.45...85.7.18761329545..74...8";
    let mut tab = Tab::open(&format!("p={line}&moves=an101n107"));
    tab.hint();
    tab.press("Show why");
    assert_eq!(tab.text("#hint-technique"), "Naked pair");
    tab.press("Earlier step");
    assert_eq!(tab.text("#hint-technique"), "X-wing");
}
