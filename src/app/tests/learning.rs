use super::*;
use crate::app::saves::Store;
use crate::app::{Upload, import, learn};
use crate::core::practice::Exercise;
use crate::core::{Candidate, Technique};
use crate::words::Catalogue;

impl Tab {
    fn lesson_cells(&self) -> Vec<Node> {
        self.part("#learn-board").children.iter().flat_map(|row| row.children.clone()).collect()
    }

    fn lesson_values(&self) -> Vec<String> {
        self.lesson_cells().iter().map(|cell| attribute(cell, "data-value").unwrap()).collect()
    }

    fn caption(&self) -> String {
        self.text("#learn-caption")
    }

    /// Tries each digit in each empty cell, as a learner with no idea would, until one is right.
    fn guess_until_right(&mut self) {
        let values = self.lesson_values();
        for index in (0..values.len()).filter(|&index| values[index].is_empty()) {
            for value in 1..=9 {
                self.enter(index, value);
                if self.caption().starts_with("Right!") {
                    return;
                }
                assert!(self.caption().starts_with("Not that one."));
            }
        }
        panic!("no answer was right");
    }

    fn finish_first_moves(&mut self) {
        self.go("learn=first-moves");
        ["3", "1", "2"].into_iter().for_each(|digit| self.press(digit));
    }
}

#[test]
fn every_technique_has_an_address_an_idea_and_an_example_that_ends_in_its_step() {
    let mut tab = Tab::small();
    for &technique in Technique::ALL {
        tab.go(&format!("learn={}", technique.id()));
        assert_eq!(tab.text("#dialog-heading"), technique.name());
        assert!(tab.text("#learn-idea").len() > 80);
        tab.send(learn::Msg::Turn(isize::MAX));
        let step = Exercise::example(technique).unwrap().step;
        let cells = tab.lesson_cells();
        if let Some(proof) = step.proof() {
            let classes = attribute(&cells[proof.supposed.cell.index()], "class").unwrap();
            assert!(classes.contains("supposed") && tab.text("#learn-caption").contains("But now"));
            continue;
        }
        let mark = if step.placement().is_some() { "note placed" } else { "note removed" };
        for Candidate { cell, digit } in step.placement().iter().chain(step.removals()) {
            let is_it = |note: &Node| {
                text_of(note).trim() == digit.to_string()
                    && attribute(note, "class").unwrap() == mark
            };
            assert!(cells[cell.index()].children.iter().any(is_it), "{technique}");
        }
    }
}

#[test]
fn the_contents_list_every_technique_once_but_for_the_direct_forms() {
    let mut tab = Tab::small();
    tab.menu("Learn");
    let names: Vec<_> = shown_within(tab.part("#learn-dialog"))
        .iter()
        .filter(|node| node.tag == "button")
        .map(text_of)
        .collect();
    for technique in Technique::ALL {
        let count = names.iter().filter(|name| *name == technique.name()).count();
        assert_eq!(count, usize::from(technique.parent() == *technique), "{technique}");
    }
}

#[test]
fn an_address_that_names_no_lesson_says_so_over_the_contents() {
    let tab = Tab::open("learn=y-wing");
    assert_eq!(tab.text("#learn-not-found"), "The link names no lesson. Here are all of them.");
    assert_eq!(tab.buttons("X-wing").len(), 1);
}

#[test]
fn the_first_page_takes_three_moves_and_leads_to_a_starter_puzzle() {
    let mut tab = Tab::small();
    tab.menu("Learn");
    tab.press("Next: First moves");
    assert_eq!(tab.caption(), "A row has 1, 2, 3, 4.Which one is missing?");
    tab.press("2");
    assert!(tab.caption().ends_with("This row has its 2. Try again!"));
    tab.board(BoardCommand::Enter { digit: digit(9), as_note: false });
    tab.press("3");
    assert!(tab.caption().starts_with("A column"));
    tab.press("1");
    assert!(tab.caption().starts_with("A box"));
    tab.press("2");
    assert!(tab.caption().starts_with("You did it!"));

    tab.press("Play a puzzle");
    tab.run_jobs();
    assert_eq!((tab.dialog(), tab.text("#game-level")), (None, "Starter".into()));
}

#[test]
fn a_right_answer_is_saved_as_progress_and_a_shown_one_is_not() {
    let mut tab = Tab::small();
    tab.finish_first_moves();
    tab.press("Next lesson");
    ["Practise", "Where to look", "Show me"].into_iter().for_each(|name| tab.press(name));
    assert!(tab.caption().starts_with("One answer"));
    tab.press("All lessons");
    tab.press("Next: Last cell");
    tab.press("Practise");
    tab.guess_until_right();

    let mut tab = tab.reopen();
    tab.menu("Learn");
    assert_eq!(tab.buttons("Next: Hidden single").len(), 1);
    assert!(tab.text("#learn-dialog").contains("Singles1 of 3 done"));
}

#[test]
fn progress_from_a_backup_adds_to_what_is_here() {
    let mut elsewhere = Tab::small();
    elsewhere.finish_first_moves();
    let mut tab = Tab::open("learn=naked-pair");
    tab.press("Practise");
    tab.guess_until_right();
    let backup = Store::open(elsewhere.disk.into_iter().collect(), 0).back_up().0;
    tab.send(import::Msg::Upload(Upload::Bytes(backup.into())));
    assert_eq!(tab.disk["learned"], "v=1&pages=first-moves,naked-pair&end");
}

#[test]
fn each_practice_is_a_new_position() {
    let mut tab = Tab::open("learn=jellyfish");
    tab.press("Practise");
    let mut seen = std::collections::HashSet::new();
    for _ in 0..20 {
        assert!(seen.insert(tab.lesson_values()));
        tab.press("Another");
    }
}

#[test]
fn lessons_leave_the_open_game_and_its_clock_alone() {
    let mut tab = Tab::small();
    tab.enter(0, 4);
    tab.wait(5);
    let before = tab.model.session().clone();
    tab.finish_first_moves();
    tab.go("learn=hidden-single");
    tab.press("Practise");
    tab.guess_until_right();
    tab.wait(60);
    tab.press("Close");
    assert_eq!(*tab.model.session(), before);
}

#[test]
fn a_walk_through_lists_the_steps_left_shows_any_of_them_and_counts_as_a_hint() {
    let mut tab = Tab::small();
    tab.enter(0, 4);
    tab.enter(15, 3);
    tab.menu("Learn");
    tab.press("Walk through my puzzle");
    tab.run_jobs();
    assert_eq!(tab.model.session().details.hints, 1);
    assert!(tab.text("#learn-dialog").contains("1 digit on your board is wrong"));
    let steps = tab.part("#learn-steps").children.clone();
    assert_eq!(steps.len(), 11);

    tab.press(&text_of(&steps[10]));
    assert_eq!(tab.lesson_values().iter().filter(|value| value.is_empty()).count(), 1);
    assert!(tab.caption().starts_with("Last cell"));
    tab.press("Previous step");
    assert!(tab.text("#learn-dialog").contains("Step 10 of 11"));
    assert_eq!(tab.line(), "4.....4112.....3");
}

#[test]
fn a_paused_game_cannot_be_seen_through_a_walk_through() {
    let mut tab = Tab::small();
    tab.press("Pause");
    tab.menu("Learn");
    tab.press("Walk through my puzzle");
    assert_eq!(tab.text("#dialog-heading"), "Learn");
}

#[test]
fn no_page_of_learn_bypasses_the_catalogue() {
    let (mut tab, pseudo) = (Tab::small(), Catalogue::pseudo());
    let mut pages = Vec::new();
    tab.finish_first_moves();
    pages.extend(tab.nodes());
    for name in ["Next lesson", "Practise", "1", "Where to look", "Show me", "All lessons"] {
        tab.press(name);
        pages.extend(tab.nodes());
    }
    tab.press("Walk through my puzzle");
    tab.run_jobs();
    for node in pages.into_iter().chain(tab.nodes()) {
        let text = pseudo.word(&node.text);
        let mut words = text.split(|letter: char| !letter.is_ascii_alphabetic());
        assert!(words.all(|word| word.len() < 2), "{}", node.text);
    }
}

#[test]
fn a_walk_through_opens_after_what_the_player_has_struck_out_and_still_lists_it() {
    let mut tab = Tab::open(
        "p=..8.64..7.6..71.823.75284.67..4836.9649215873.83697.45...85.7.18761329545..74...8",
    );
    let walk = |tab: &mut Tab| {
        tab.menu("Learn");
        tab.press("Walk through my puzzle");
        tab.run_jobs();
        tab.part("#learn-steps").children.iter().map(text_of).collect::<Vec<_>>()
    };
    let all = walk(&mut tab);
    assert!(all[0].starts_with("X-wing rules out 1"));
    tab.menu("Fill in candidates");
    [1, 7].into_iter().for_each(|index| tab.note(index, 1));
    assert_eq!(walk(&mut tab), all);
    assert!(tab.text("#learn-dialog").contains("Step 2 of"));
    assert!(matches!(tab.effects.last(), Some(Effect::ScrollList("#learn-steps"))));
    let cells = tab.lesson_cells();
    assert!([1, 7].iter().all(|&index| !text_of(&cells[index]).contains('1')));
}

#[test]
fn the_legend_says_what_a_cell_sees_under_the_rules_of_the_example() {
    for (page, ending) in [
        ("x-wing", "its column and its box. A band"),
        ("common-peer", "and on any long diagonal through it."),
        ("law-of-leftovers", "its column and its zone."),
        ("needed-digit", "its box and its cage."),
        ("thermometer-squeeze", "and on its thermometer."),
    ] {
        assert!(
            Tab::open(&format!("learn={page}")).text("#learn-dialog").contains(ending),
            "{page}"
        );
    }
}

#[test]
fn in_practice_a_digit_lights_its_like_and_its_candidates_after_a_miss_too() {
    let mut tab = Tab::open("learn=x-wing");
    tab.press("Practise");
    let values = tab.lesson_values();
    let is_open_to = |cell: &Node, value: &str| {
        cell.children.iter().any(|candidate| text_of(candidate).trim() == value)
    };
    let cells = tab.lesson_cells();
    let is_unfinished = |value: &String| cells.iter().any(|cell| is_open_to(cell, value));
    let tapped = values.iter().position(is_unfinished).unwrap();
    let value = &values[tapped];
    let alike: Vec<_> = (0..81).filter(|&it| it != tapped && values[it] == *value).collect();
    let places: Vec<_> = (0..81).filter(|&it| is_open_to(&cells[it], value)).collect();
    let shut = (0..81).find(|&it| values[it].is_empty() && !places.contains(&it)).unwrap();
    for _ in 0..2 {
        tab.board(BoardCommand::Select { cell: cell(tapped), extend: false });
        assert_eq!(tab.tinted_on("#learn-tints", 9, "match"), alike);
        assert_eq!(tab.tinted_on("#learn-tints", 9, "matching-note"), places);
        tab.enter(shut, value.parse().unwrap());
        assert!(tab.caption().starts_with("Not that one."));
    }
}
