//! Proofs on the board, and Why not?

use super::*;
use crate::app::jobs::{Advise, Leg, Situation};
use crate::app::{hint, learn};
use crate::core::logic::{Candidates, Step, why_not};
use crate::core::{Bond, Candidate, Technique, explain};

/// Arto Inkala's puzzle of 2012.
const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

impl Tab {
    /// Takes hints until one is a proof with suppositions inside it, and shows its first frame.
    fn at_a_nested_proof() -> Self {
        let mut tab = Self::open(&format!("p={INKALA}"));
        loop {
            tab.jobs.clear();
            tab.press("Hint");
            tab.run_jobs();
            tab.press("Show why");
            if tab.text("#hint-technique") == Technique::WhatIf.name() {
                return tab;
            }
            tab.press("Apply");
        }
    }

    pub(super) fn ask_about(&mut self, Candidate { cell, digit }: Candidate) {
        self.board(BoardCommand::Select { cell, extend: false });
        self.menu("Why not?");
        assert_eq!(self.text("#status"), "Select a cell, and pick the digit to ask about.");
        self.board(BoardCommand::Enter { digit, as_note: false });
        self.run_jobs();
    }

    /// A wrong candidate whose reason is of this kind.
    pub(super) fn wrong_digit(&self, is_wanted: fn(&Step) -> bool) -> Candidate {
        let (position, solution) =
            (Candidates::new(self.game().grid()), self.game().puzzle().solution());
        let of = |cell| position.of(cell).iter().map(move |digit| Candidate { cell, digit });
        let mut all = position.blanks().iter().flat_map(of);
        all.find(|&it| {
            solution[it.cell] != Some(it.digit) && is_wanted(&why_not(&position, it).unwrap())
        })
        .unwrap()
    }

    fn hints(&self) -> usize {
        self.model.session().details.hints
    }
}

fn is_a_long_proof(step: &Step) -> bool {
    step.proof().is_some_and(|proof| proof.steps.len() > 2)
}

#[test]
fn a_proof_is_played_on_the_board_and_leaves_the_game_as_it_was() {
    let mut tab = Tab::at_a_nested_proof();
    let (board, played) = (tab.game().board().clone(), tab.game().played());
    let [supposed] = tab.cells_of_class("supposed")[..] else { panic!("one digit is supposed") };
    assert!(tab.name(supposed).contains("empty, supposed "));
    assert_eq!(attribute(&tab.cell(supposed), "data-value").as_deref(), Some(""));
    while !tab.text("#status").contains("But now") {
        tab.press("Next step");
    }
    assert!(tab.cells_of_class("imagined").len() > 1 && !tab.cells_of_class("area").is_empty());

    tab.send(Msg::Dismiss);
    assert_eq!(tab.cells_of_class("imagined"), [0; 0]);
    assert!(*tab.game().board() == board && tab.game().played() == played);
}

#[test]
fn an_inner_supposition_is_one_line_that_unfolds() {
    let mut tab = Tab::at_a_nested_proof();
    while !tab.text("#status").contains("supposing that too") {
        tab.press("Next step");
    }
    let line = tab.text("#status");
    tab.press("Show steps");
    assert_eq!(tab.cells_of_class("supposed").len(), 2);
    assert!(tab.text("#status").contains("Suppose also that"));
    while !tab.text("#status").contains("But now") {
        tab.press("Next step");
    }
    assert!(tab.text("#status").contains("So, with what is already supposed, "));
    assert_eq!(tab.attribute("#hint-action", "aria-disabled").as_deref(), Some("true"));
    tab.press("Back to the proof");
    assert_eq!(tab.text("#status"), line);

    tab.press("Show steps");
    while !tab.buttons("Back to the proof").is_empty() {
        tab.press("Next step");
    }
    tab.send(hint::Msg::Turn(-1));
    assert_eq!(tab.text("#status"), line);
}

#[test]
fn a_slow_hint_shows_its_progress_and_can_be_cancelled() {
    let mut tab = Tab::at_a_nested_proof();
    tab.send(Msg::Dismiss);
    let hints = tab.hints();
    tab.press("Hint");
    let progress = |tab: &Tab| {
        let bar = tab.nodes().into_iter().find(|node| node.tag == "progress");
        bar.and_then(|bar| attribute(&bar, "value"))
    };
    assert_eq!(progress(&tab).as_deref(), Some("1"));
    let job = Advise::to_the_end(Situation::of(tab.game(), false), tab.game());
    let filled = tab.game().grid().filled().len();
    tab.answer(Leg { steps: Vec::new(), rest: Some(job.into()) });
    assert_eq!(progress(&tab), Some(filled.to_string()));

    tab.press("Cancel");
    assert!(matches!(tab.effects.last(), Some(Effect::Cancel(_))) && progress(&tab).is_none());
    assert_eq!((tab.text("#status"), tab.hints()), (String::new(), hints));
}

#[test]
fn the_walk_through_goes_to_the_end_of_a_famous_puzzle() {
    let mut tab = Tab::open(&format!("p={INKALA}"));
    tab.jobs.clear();
    tab.send(learn::Msg::WalkThrough);
    tab.run_jobs();
    assert_eq!(tab.part("#learn-steps").children.len(), explain(tab.game().puzzle()).count());
    assert!(tab.text("#learn-steps").contains("What if"));
}

#[test]
fn why_not_shows_a_peer_or_a_proof_and_counts_as_aid() {
    let mut tab = Tab::small();
    tab.ask_about(Candidate { cell: cell(0), digit: digit(1) });
    assert!(tab.text("#status").ends_with("cannot be 1, because of the 1 in row 3, column 1."));
    assert!(tab.buttons("What if").is_empty());
    assert!(tab.buttons("Apply").is_empty() && tab.game().played() == 0 && tab.hints() == 1);

    let mut tab = Tab::open("size=9&level=hard&seed=1");
    let wrong = tab.wrong_digit(is_a_long_proof);
    tab.ask_about(wrong);
    assert_eq!(tab.cells_of_class("supposed"), [wrong.cell.index()]);
    tab.press("Apply");
    assert!(tab.game().board().ruled_out(wrong.cell).contains(wrong.digit));

    tab.ask_about(wrong);
    assert_eq!(tab.cells_of_class("supposed"), [wrong.cell.index()]);
}

#[test]
fn why_not_is_asked_of_an_entry_that_check_or_hint_has_called_wrong() {
    for caller in ["Check", "Hint"] {
        let mut tab = Tab::open("size=9&level=hard&seed=1");
        let wrong = tab.wrong_digit(is_a_long_proof);
        tab.enter(wrong.cell.index(), wrong.digit.value());
        tab.press(caller);
        tab.press("Why not?");
        tab.run_jobs();
        assert_eq!(tab.cells_of_class("supposed"), [wrong.cell.index()], "{caller}");
        tab.press("Remove");
        assert_eq!(tab.game().grid(), tab.game().puzzle().givens());
    }
}

#[test]
fn where_logic_runs_out_only_a_player_who_has_not_been_told_is_asked() {
    // The first press of Check only counts the wrong digits.
    let cases =
        [(&["Check", "Check"][..], "No, "), (&["Hint"], "No, "), (&["Check"], "Do you want")];
    for (presses, answer) in cases {
        let mut tab = Tab::open("size=9&level=hard&seed=1");
        let wrong = tab.wrong_digit(is_a_long_proof);
        tab.enter(wrong.cell.index(), wrong.digit.value());
        presses.iter().for_each(|button| tab.press(button));
        tab.send(hint::Msg::WhyNot);
        tab.send(hint::Msg::Refuted(None));
        assert!(tab.text("#status").starts_with(answer), "{presses:?}");
    }
}

#[test]
fn a_right_digit_is_told_only_to_a_player_who_wants_to_know() {
    let mut tab = Tab::small();
    assert!(tab.buttons("Why not?").is_empty());
    tab.ask_about(Candidate { cell: cell(0), digit: digit(4) });
    assert_eq!(tab.text("#status"), "Do you want to know whether 4 goes in row 1, column 1?");
    tab.press("Tell me");
    assert_eq!(tab.text("#status"), "Yes, 4 is right in row 1, column 1.");
    assert_eq!((tab.game().played(), tab.hints()), (0, 1));
}

#[test]
fn a_proof_shows_what_it_has_left_in_the_cells_that_it_narrowed() {
    let mut tab = Tab::at_a_nested_proof();
    let with_candidates = |tab: &Tab| -> Vec<_> {
        (0..81).filter(|&cell| tab.name(cell).contains("candidates")).collect()
    };
    while !tab.text("#status").contains("supposing that too") {
        tab.press("Next step");
    }
    let [refuted] = tab.cells_of_class("area")[..] else { panic!("one cell is refuted") };
    tab.press("Next step");
    assert!(with_candidates(&tab).contains(&refuted) || tab.name(refuted).contains("supposed"));
    assert!((1..30).contains(&with_candidates(&tab).len()));
}

#[test]
fn why_not_names_an_extra_rule_and_does_not_offer_to_tell_a_given() {
    let mut tab = Tab::open("size=9&level=easy&rules=antiking&seed=1");
    tab.run_jobs();
    let grid = tab.game().grid().clone();
    let is_by_the_rule = |&wrong: &Candidate| {
        let twins = grid.cells_holding(wrong.digit) & grid.layout().peers(wrong.cell);
        matches!(
            twins.only().and_then(|it| grid.layout().bond(wrong.cell, it)),
            Some(Bond::Rule(_))
        )
    };
    let in_cell = |cell| grid.layout().digits().iter().map(move |digit| Candidate { cell, digit });
    tab.ask_about(grid.blanks().iter().flat_map(in_cell).find(is_by_the_rule).unwrap());
    assert!(tab.text("#status").ends_with("(a king's move away)."), "{}", tab.text("#status"));

    let mut tab = Tab::small();
    tab.ask_about(Candidate { cell: cell(6), digit: digit(4) });
    assert_eq!(tab.text("#status"), "Yes, 4 is right in row 2, column 3.");
}
