//! A setter's puzzle on the page: its words, its drawings, and opening as drawn.

use super::browser::delete;
use super::*;
use crate::core::rules::kinds;
use crate::core::rules::tests::samples::{solved_with, with_blanks};
use crate::core::{Grid, Layout, Random, Size};

const BACKUP: &str = include_str!("../../../tests/fixtures/saves/presentation-1.txt");
const LINE: &str = "2...............~odd-01~answer-bbffhhgiikmooqpp";
const MONTH: Millis = 31 * 24 * 3_600_000;

fn document(title: &str) -> String {
    let rows = r##"[{"value":2,"given":true},{},{},{"c":"#B0FFB0"}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]"##;
    format!(
        r##"{{"size":4,"grid":[{rows}],"title":"{title}","author":"数独","solution":"2143431212343421",
        "ruleset":"<b>Primes</b> & more\nare lonely.","fogofwar":["R1C1"],"odd":[{{"cell":"R1C2"}}],
        "line":[{{"lines":[["R2C1","R3C2"]],"outlineC":"#FF0000","width":0.4}}],
        "cage":[{{"cells":["R4C4"],"value":"?"}}],"text":[{{"cells":["R1C1","R1C2"],"value":">"}}]}}"##
    )
    .replace("\n", "")
}

fn playing() -> Tab {
    let mut tab = Tab::open("");
    assert!(tab.paste(&document("Lonely")).starts_with("It opens as drawn"));
    tab.press("Play");
    tab.run_jobs();
    tab
}

#[track_caller]
fn assert_shown(tab: &Tab) {
    assert_eq!(tab.game().puzzle().givens().to_string(), LINE);
    let about = tab.text("#about");
    for words in ["Lonely, by 数独", "<b>Primes</b> & more\nare lonely.", "fog", "only part"] {
        assert!(about.contains(words), "{about}");
    }
    assert_eq!(tab.model.drawings().len(), 4);
}

#[test]
fn words_and_drawings_survive_a_reload_my_games_and_a_backup() {
    let mut tab = playing();
    assert_shown(&tab);
    tab.enter(1, 1);
    assert_shown(&tab.reopen());

    tab.go(&format!("p={SMALL}"));
    assert!(!tab.shows("#about") && tab.model.drawings().is_empty());
    tab.menu("My games");
    assert!(tab.text("#games").contains("Lonely, by 数独"));
    tab.press("Resume");
    tab.run_jobs();
    assert_shown(&tab);

    for backup in [&tab.backup(), BACKUP] {
        let mut other = Tab::open("");
        other.restore(backup);
        other.go(&format!("p={LINE}"));
        other.run_jobs();
        assert_shown(&other);
        other.menu("Statistics");
        assert_eq!(other.text("#statistics-dialog").contains("9 × 9 As drawn"), backup == BACKUP);
    }
}

#[test]
fn every_link_of_share_carries_them() {
    let mut tab = playing();
    let own = tab.link_with_progress();
    let mut friend = Tab::open(&own);
    friend.run_jobs();
    assert_shown(&friend);
    let cut = Tab::open(&own[..own.len() - 20]);
    assert!(cut.text("#status").contains("cut short"));

    tab.menu("Share");
    let anchors = shown_within(tab.part("#share-dialog")).into_iter().filter(|it| it.tag == "a");
    let links: Vec<_> = anchors.filter_map(|anchor| attribute(&anchor, "href")).collect();
    assert!(links[0].starts_with("https://sudokupad.app/fpuzzlesN4I"));
    assert!(links[1].starts_with("https://www.f-puzzles.com/?load=N4I"));
    for link in links.into_iter().chain([format!("https://example.org/#{own}")]) {
        let mut friend = Tab::open("");
        friend.paste(&link);
        friend.press("Play");
        assert_eq!(friend.game().puzzle().givens().to_string(), LINE);
        assert!(friend.text("#about").contains("Lonely, by 数独"));
        assert_eq!(friend.model.drawings(), tab.model.drawings());
    }
}

#[test]
fn a_puzzle_as_drawn_has_no_level_anywhere_and_is_won_by_the_setter_s_solution() {
    let mut tab = playing();
    assert_eq!(tab.text("#game-level"), "As drawn");
    tab.solve();
    tab.run_jobs();
    for mut tab in [tab.reopen(), tab] {
        tab.run_jobs();
        assert_eq!(tab.text("#hardest-step"), "Hints know only part of this puzzle's rules.");
        for (dialog, id) in [("Statistics", "#scores"), ("My games", "#games")] {
            tab.menu(dialog);
            assert!(tab.text(id).contains("4 × 4 As drawn"), "{}", tab.text(id));
        }
    }
}

#[test]
fn hints_finish_a_puzzle_as_drawn() {
    let mut tab = playing();
    for _ in 0..200 {
        tab.send(crate::app::hint::Msg::Advance);
        tab.run_jobs();
    }
    assert!(tab.game().grid().is_solved());
}

#[test]
fn a_bare_line_says_that_its_rules_did_not_come() {
    let mut tab = Tab::open(&format!("p={LINE}"));
    tab.run_jobs();
    assert!(tab.text("#about").contains("Its other rules did not come with it."));
}

#[test]
fn the_next_puzzle_of_a_collection_has_its_own_words() {
    let mut tab = Tab::open("");
    tab.paste(&format!("{SMALL}\n\n{}", document("Lonely")));
    tab.press("Play");
    tab.solve();
    let mut tab = tab.reopen();
    tab.press("Next puzzle");
    tab.run_jobs();
    assert_shown(&tab);
}

#[test]
fn words_go_only_when_their_puzzle_is_long_gone() {
    let is_kept_after_a_month = |tab: &Tab| {
        let mut store = crate::app::saves::Store::open(tab.disk.clone().into_iter().collect(), 99);
        store.games(MONTH);
        store.drop_unused_presentations(MONTH);
        store.get(&format!("about:{LINE}")).is_some()
    };
    let mut tab = playing();
    tab.enter(1, 1);
    tab.disk.retain(|key, _| key != "draft" && key != "last");
    assert!(is_kept_after_a_month(&tab));
    delete(&mut tab);
    tab.disk.retain(|key, _| key != "draft" && key != "last");
    assert!(!is_kept_after_a_month(&tab));
}

#[test]
fn an_address_opens_a_line_of_any_kind() {
    let mut random = Random::from_seed(1);
    let last_cell_in_no_zone = format!("{OTHER}~zones-1122112233443340").parse::<Grid>().unwrap();
    let of_each_kind = kinds::ALL.iter().map(|kind| {
        let solution = solved_with(&[kind], Size::Four, &mut random);
        let answer = solution.values().iter().flatten().copied().collect();
        let rules = solution.layout().rules().clone().with_answer(answer);
        with_blanks(&solution, 1, &mut random).under(match random.below(3) {
            0 => Layout::new(Size::Four, rules),
            _ => solution.layout().clone(),
        })
    });
    let mut tab = Tab::small();
    for givens in of_each_kind.chain([last_cell_in_no_zone]) {
        tab.go(&format!("p={givens}"));
        tab.run_jobs();
        assert_eq!(tab.game().puzzle().givens(), &givens, "{}", tab.text("#status"));
    }
}

#[test]
fn a_copy_with_no_drawings_takes_none_away() {
    let mut tab = playing();
    let cells = r#"[{"value":2,"given":true},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]"#;
    let rules = r#""odd":[{"cell":"R1C2"}],"solution":"2143431212343421""#;
    tab.paste(&format!(r#"{{"size":4,"grid":[{cells}],"title":"Bare",{rules}}}"#));
    tab.press("Play");
    tab.run_jobs();
    assert_shown(&tab.reopen());
}

#[test]
fn a_hint_that_runs_out_says_that_it_lacks_rules() {
    let mut tab = playing();
    while !tab.text("#status").starts_with("Logic has run out") {
        assert!(!tab.game().grid().is_solved());
        tab.press("Hint");
        tab.run_jobs();
    }
    assert!(tab.text("#status").contains("Hints know only part of this puzzle's rules."));
}
