//! Share, and the links that it writes.

use super::*;
use crate::app::share;
use crate::core::{Level, Size, Variant, generate_variant};

impl Tab {
    fn copied(&mut self, button: &str) -> String {
        self.menu("Share");
        self.press(button);
        let Some(Effect::Copy(text)) = self.effects.pop() else { panic!("nothing was copied") };
        self.send(Msg::CloseDialog);
        text
    }

    pub(super) fn link_with_progress(&mut self) -> String {
        self.copied("Copy link with progress").replace("https://example.org/#", "")
    }
}

fn sender() -> Tab {
    let mut sender = Tab::small();
    sender.enter(0, 4);
    sender.note(1, 3);
    sender
}

#[test]
fn everything_that_share_copies_imports_again() {
    let mut tab = sender();
    for button in ["Copy as a line", "Copy as a grid", "Copy link", "Copy link with progress"] {
        let mut friend = Tab::open("");
        friend.paste(&tab.copied(button));
        friend.press("Play");
        assert_eq!(friend.game().puzzle().givens().to_string(), SMALL, "{button}");
        assert_eq!(friend.game().board() == tab.game().board(), button.ends_with("progress"));
    }
}

#[test]
fn a_link_ends_in_nothing_that_a_link_detector_would_leave_off() {
    for button in ["Copy link", "Copy link with progress"] {
        assert_eq!(Tab::small().copied(button), "https://example.org/#v=2&p=0000004112000000&end");
    }
}

#[test]
fn a_link_opens_with_the_punctuation_of_its_sentence() {
    let mut sender = sender();
    for end in [".", ")", ",", ").", "!", "\"", "。"] {
        for line in [SMALL.into(), SMALL.replace('.', "0")] {
            let is_a_cell_too_many = end == "." && line == SMALL;
            assert_eq!(Tab::open(&format!("p={line}{end}")).line() != SMALL, is_a_cell_too_many);
        }
        assert_eq!(Tab::open(&format!("size=4&level=easy{end}")).line().len(), 16);
        let friend = Tab::open(&(sender.link_with_progress() + end));
        assert_eq!(friend.game().board(), sender.game().board());
    }
}

#[test]
fn a_released_link_keeps_its_rules_and_moves_however_it_is_escaped() {
    let (line, rules) = (OTHER.replace('.', "0"), "~killer-4_080C~thermo-0100");
    for tilde in ["~", "&#126;", "&#x7e;", ":", "/"] {
        for and in ["&", "&amp;"] {
            let rules_as_sent = rules.replace('~', tilde);
            let mut tab =
                Tab::open(&format!("p={line}{rules_as_sent}{and}length=4{and}moves=p002)"));
            tab.run_jobs();
            assert_eq!(tab.game().puzzle().givens().to_string(), format!("{OTHER}{rules}"));
            assert!(tab.line().starts_with("21"), "{tilde} {and}");
        }
    }
}

#[test]
fn a_link_that_was_cut_short_says_so_wherever_it_was_cut() {
    let mut killer = Tab::open("size=9&level=easy&rules=killer&seed=7");
    killer.run_jobs();
    let whole = killer.game().puzzle().clone();
    for link in [sender().link_with_progress(), killer.link_with_progress()] {
        let mut friend = Tab::open("");
        for end in 1..link.len() {
            friend.go(&link[..end]);
            let (status, opened) = (friend.text("#status"), friend.game().puzzle().clone());
            assert!(status.contains("cut short"), "{}: {status}", &link[..end]);
            assert!(opened == whole || opened.givens().layout().is_standard());
        }
    }
}

#[test]
fn a_released_link_says_so_if_it_was_cut_in_its_cells_or_its_moves() {
    let link = "p=0000004112000000&length=8&moves=p004n301";
    let in_the_moves = link.find('&').unwrap() + 1;
    for end in ("p=0".len().."p=".len() + SMALL.len()).chain(in_the_moves..link.len()) {
        let status = Tab::open(&link[..end]).text("#status");
        assert!(status.contains("cut short"), "{}: {status}", &link[..end]);
    }
    assert!(Tab::open("p=......4112").text("#status").contains("cut short"));
}

#[test]
fn a_link_cut_among_its_cages_or_thermometers_says_so_unless_what_is_left_is_a_puzzle() {
    for (variant, level) in [
        (Variant::Killer, Level::Easy),
        (Variant::Killer, Level::Medium),
        (Variant::Thermo, Level::Medium),
    ] {
        let whole = generate_variant(variant, Size::Six, level, 1).unwrap();
        let line = whole.givens().to_string();
        for end in line.find('~').unwrap() + 1..line.len() {
            let mut tab = Tab::open(&format!("p={}", &line[..end]));
            tab.run_jobs();
            let status = tab.text("#status");
            if tab.game().puzzle().givens().to_string() != line[..end] {
                assert!(status.contains("cut short"), "{}: {status}", &line[..end]);
            }
        }
    }
}

#[test]
fn a_link_is_said_to_be_cut_short_only_where_that_could_be_the_cause() {
    let nine = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
    let is_cut = |line: &str| Tab::open(&format!("p={line}")).text("#status").contains("cut short");
    assert!((1..81).all(|end| is_cut(&nine[..end])));
    for end in
        ["~", "~anti", "~killer", "~killer-7_000", "~killer-7_00", "~jigsaw-11", "~thermo-00"]
    {
        assert!(is_cut(&format!("{SMALL}{end}")), "{end}");
    }
    for end in [".", ")", "~fog", "~diagonal~diagonal", "~killer-3_0001-7_0102", "~killer~diagonal"]
    {
        assert!(!is_cut(&format!("{nine}{end}")), "{end}");
    }
    assert!(!is_cut(&format!("{}&moves=p004", &nine[1..])));
}

#[test]
fn an_address_that_works_takes_back_the_word_on_one_that_did_not() {
    let mut tab = Tab::open("lang=xx");
    assert!(tab.text("#status").contains("did not open"));
    tab.go("lang=en");
    assert!(!tab.text("#status").contains("did not open"));
}

#[test]
fn a_friend_who_made_no_move_gets_the_newer_link() {
    let mut sender = sender();
    let friend = Tab::open(&sender.link_with_progress());
    assert_eq!(friend.game().board(), sender.game().board());

    sender.enter(15, 2);
    let friend = Tab::open_with(&sender.link_with_progress(), friend.disk);
    assert_eq!(friend.game().progress(false), sender.game().progress(false));
    assert_eq!(friend.reopen().line(), sender.line());
}

#[test]
fn a_friend_with_moves_of_their_own_chooses_and_can_undo_the_choice() {
    let (link, own) = (sender().link_with_progress(), "......4112.....2");
    let mut friend = Tab::small();
    friend.enter(15, 2);
    friend.go(&link);
    friend.press("Keep mine");
    assert_eq!((friend.line(), friend.buttons("Use theirs").len()), (own.into(), 0));

    friend.go(&link);
    friend.press("Use theirs");
    assert_eq!(friend.reopen().line(), "4.....4112......");
    (0..3).for_each(|_| friend.press("Undo"));
    assert_eq!(friend.line(), own);
}

#[test]
fn progress_that_breaks_a_rule_is_not_used() {
    let cheated = Tab::open(&sender().link_with_progress().replace("d004", "d001"));
    assert_eq!(cheated.line(), SMALL);
    assert!(cheated.text("#status").contains("breaks a rule"));
}

#[test]
fn the_share_sheet_is_offered_only_where_there_is_one() {
    let mut tab = Tab::small();
    tab.menu("Share");
    assert!(tab.buttons("Send with another app…").is_empty());
    tab.send(share::Msg::HasSheet);
    tab.press("Send with another app…");
    assert!(
        matches!(tab.effects.pop(), Some(Effect::Share(link)) if link == tab.copied("Copy link"))
    );
}
