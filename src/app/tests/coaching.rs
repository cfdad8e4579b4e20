//! Playing feeds learning, and a win says what to do next.

use super::*;
use crate::core::logic::{Step, steps};
use crate::core::{Candidate, Technique, grade};

const SKILLS: &str = include_str!("../../../tests/fixtures/saves/skill-1.txt");
const X_WING: &str =
    "4.87..2.....85......7.3.1.4..24..86.........51...82..75.........71.6.3..3..1.7..8";
const DAY: Millis = 24 * 60 * 60;

impl Tab {
    fn win(&mut self) {
        self.wait(1);
        self.solve();
        self.run_jobs();
    }

    fn win_by_hints(&mut self) {
        self.run_jobs();
        while !self.game().grid().is_solved() {
            self.wait(1);
            ["Hint", "Show why", "Apply"].into_iter().for_each(|name| self.press(name));
        }
        self.run_jobs();
    }

    /// The techniques that Statistics lists as needing help, and as mastered.
    pub(super) fn skills(&mut self) -> [String; 2] {
        self.menu("Statistics");
        let lists = ["#troubles", "#mastered"].map(|id| self.find(id).map(|it| text_of(&it)));
        self.send(Msg::CloseDialog);
        lists.map(Option::unwrap_or_default)
    }
}

#[test]
fn a_hint_is_remembered_until_a_puzzle_that_needs_it_is_won_without() {
    let mut tab = Tab::small();
    tab.press("Hint");
    let mut tab = tab.reopen();
    tab.win();
    assert_eq!(tab.skills(), ["Hidden single", "Last cell"]);
    tab.press("You needed help with “Hidden single”. Practise it");
    assert_eq!(tab.text("#dialog-heading"), "Hidden single");
    tab.press("All lessons");
    assert_eq!(tab.buttons("Next: Hidden single").len(), 1);

    tab.go("p=......4121......");
    tab.win();
    assert!(tab.find("#advice").is_none());
    assert_eq!(tab.skills(), ["", "Last cellHidden single"]);
    tab.press("Hardest step: Hidden single");
    tab.press("All lessons");
    assert_eq!(tab.buttons("Next: Naked single").len(), 1);
}

#[test]
fn an_old_win_that_is_opened_again_masters_nothing_anew() {
    let mut tab = Tab::small();
    tab.win();
    tab.go("p=......4121......");
    tab.wait(1);
    tab.press("Hint");
    tab.wait(1);
    tab.go(&format!("p={SMALL}"));
    tab.run_jobs();
    assert_eq!(tab.skills()[0], "Hidden single");
}

#[test]
fn skills_come_back_from_a_backup_and_the_later_news_counts() {
    let mut tab = Tab::small();
    tab.press("Hint");
    tab.restore(SKILLS);
    assert_eq!(tab.skills(), ["X-wing", "Hidden single"]);
    let mut other = Tab::small();
    other.restore(&tab.backup());
    assert_eq!(other.skills(), ["X-wing", "Hidden single"]);
}

#[test]
fn every_third_unaided_win_offers_a_step_up() {
    for (start, above) in [("starter", "4 × 4 Easy"), ("easy", "6 × 6 Easy")] {
        let mut tab = Tab::open(&format!("size=4&level={start}&seed=1"));
        for _ in 0..2 {
            tab.win();
            assert!(tab.find("#advice").is_none());
            tab.press("Next puzzle");
        }
        tab.win();
        tab.press(&format!("Ready for more? Try {above}"));
        let session = tab.model.session();
        let label = crate::app::ui::labels::puzzle(session.puzzle().size(), session.details.level);
        assert_eq!(label.to_string(), above);
        assert!(!tab.game().grid().is_solved());
    }
}

#[test]
fn a_new_day_offers_its_daily_and_a_daily_leads_to_those_that_are_left() {
    let mut tab = Tab::small();
    tab.win();
    tab.sleep(DAY);
    tab.press("Play today’s daily puzzle");
    assert!(tab.text("#standing").contains("Easy"));
    tab.win();
    tab.press("Next puzzle");
    assert_eq!(tab.attribute("#standing", "data-daily").as_deref(), Some("true"));
    assert_eq!(tab.text("#game-level"), "Medium");
}

#[test]
fn the_variant_of_the_day_leads_round_to_easy_and_a_day_later_to_the_next_variant() {
    let mut tab = Tab::open("daily=1970-01-01&level=variant");
    tab.run_jobs();
    tab.win();
    let mut later = tab.reopen();
    tab.press("Next puzzle");
    assert_eq!(tab.text("#game-level"), "Easy");

    later.run_jobs();
    later.sleep(DAY);
    later.press("Play today’s daily puzzle");
    assert!(later.text("#standing").contains("2 January"));
    assert!(!later.game().grid().layout().is_standard());
}

#[test]
fn a_daily_that_came_solved_leads_to_another() {
    let mut tab = Tab::open("daily=1970-01-01&level=easy");
    tab.solve();
    let moves = crate::app::saves::moves::encode(&tab.game().progress(false));
    let mut tab = Tab::open(&format!("p={}&moves={moves}", tab.game().puzzle().givens()));
    tab.press("Next puzzle");
    assert_eq!(tab.text("#game-level"), "Medium");
}

#[test]
fn every_variant_steps_up_within_its_own_rules() {
    for (rules, above) in [("kropki", "Kropki 6 × 6 Medium"), ("mix", "Mix 6 × 6 Medium")] {
        let mut tab = Tab::small();
        for seed in 1..=3 {
            tab.go(&format!("size=6&level=easy&rules={rules}&seed={seed}"));
            tab.run_jobs();
            tab.win();
        }
        assert_eq!(tab.text("#advice"), format!("Ready for more? Try {above}"));
    }
}

#[test]
fn a_game_played_by_hints_masters_nothing_and_learn_proposes_its_hardest() {
    let mut tab = Tab::open(
        "p=......1......................5......~killer-11_0001-12_020809-6_030405\
         -9_06070C-9_0A10-9_0B1117-9_0D0E0F-9_1213-7_1415-10_161C1D-7_1819-12_1\
         A1B20-3_1E1F-13_212223",
    );
    tab.win_by_hints();
    assert_eq!(tab.skills()[1], "");
    let hardest = tab.model.session().details.shown.hardest().unwrap().parent();
    tab.go("learn=");
    assert_eq!(tab.buttons(&format!("Next: {}", hardest.name())).len(), 1);
}

#[test]
fn help_with_a_direct_form_counts_for_its_parent_but_ranks_as_the_easier_step() {
    let mut tab = Tab::open("size=9&level=hard&seed=2");
    tab.win_by_hints();
    assert_eq!(tab.text("#advice"), "You needed help with “X-wing”. Practise it");
    assert!(tab.skills()[0].contains("Hidden pair"));
    tab.go("learn=");
    assert_eq!(tab.buttons("Next: X-wing").len(), 1);
}

#[test]
fn a_lot_counts_as_help_only_with_the_steps_that_were_seen_or_applied() {
    let shown_after = |presses: &[&str]| {
        let mut tab = Tab::open("size=9&level=hard&rules=killer&seed=2");
        tab.run_jobs();
        presses.iter().for_each(|name| tab.press(name));
        tab.model.session().details.shown.iter().count()
    };
    assert_eq!(shown_after(&["Hint", "Show why"]), 1);
    assert!(shown_after(&["Hint", "Show why", "Apply"]) > 1);
}

#[test]
fn easy_hints_however_many_leave_a_hard_technique_to_be_mastered() {
    let mut tab = Tab::open(&format!("p={X_WING}"));
    for _ in 0..4 {
        tab.press("Hint");
        tab.send(Msg::Dismiss);
    }
    tab.win();
    assert_eq!(tab.skills()[0], "Hidden single");
    assert!(tab.skills()[1].contains("X-wing"));
}

#[test]
fn a_technique_that_why_not_showed_is_not_mastered() {
    let mut tab = Tab::open(&format!("p={X_WING}"));
    let steps: Vec<_> = steps(tab.game().puzzle()).collect();
    let at = steps.iter().position(|step| step.technique == Technique::XWing).unwrap();
    for placed in steps[..at].iter().filter_map(Step::placement) {
        tab.enter(placed.cell.index(), placed.digit.value());
    }
    tab.ask_about(Candidate { cell: cell(5), digit: digit(9) });
    assert_eq!(tab.text("#hint-technique"), "X-wing");
    tab.send(Msg::Dismiss);
    tab.win();
    assert_eq!(tab.skills()[0], "X-wing");
}

#[test]
fn learn_proposes_a_page_of_the_level_that_the_player_wins_unaided() {
    let mut tab = Tab::open(&format!("p={X_WING}"));
    tab.run_jobs();
    tab.win();
    tab.go("learn=");
    assert_eq!(tab.buttons("Next: Naked pair").len(), 1);
}

#[test]
fn learn_deals_a_whole_puzzle_for_a_technique() {
    let mut tab = Tab::open("learn=x-wing");
    tab.press("A puzzle to learn from");
    assert_eq!(tab.text("#learn-dealing"), "Making a puzzle");
    tab.run_jobs();
    assert_eq!(tab.dialog(), None);
    assert_eq!(grade(tab.game().puzzle()).technique(), Technique::XWing.name());
    assert_eq!(tab.text("#status"), "The hardest step of this puzzle: X-wing.");
}

#[test]
fn a_direct_form_is_reached_from_its_parent_and_not_from_the_contents() {
    let mut tab = Tab::open("learn=");
    assert!(tab.buttons("Direct pointing").is_empty());
    tab.press("Pointing");
    tab.press("Without notes: Direct pointing");
    assert_eq!(tab.text("#dialog-heading"), "Direct pointing");
}
