//! The game never makes a note false, and older saves keep the notes that they had.

use proptest::prelude::*;

use super::*;
use crate::app::saves::moves;
use crate::app::settings;
use crate::core::game::Move;
use crate::core::testing::seeded;
use crate::core::{Candidate, Level, Size, Variant, generate, generate_variant};

const VERSION_3: &str = include_str!("../../../tests/fixtures/saves/version-3.txt");

fn small_after(moves: &str) -> Tab {
    let tab = Tab::open(&format!("p={SMALL}&moves={moves}"));
    assert_eq!(moves::encode(tab.game().history()), moves);
    tab
}

fn shared(sender: &Tab, is_automatic: bool) -> Tab {
    small_after(&moves::encode(&sender.game().progress(is_automatic)))
}

fn rule_out(index: usize, value: u8) -> play::Msg {
    play::Msg::RuleOut(vec![Candidate { cell: cell(index), digit: digit(value) }])
}

#[test]
fn the_notes_that_a_digit_took_come_back_by_whichever_route_it_goes() {
    let routes: [fn(&mut Tab); 6] = [
        |tab| tab.press("Erase"),
        |tab| tab.press("2"),
        |tab| tab.press("Undo"),
        |tab| tab.enter(0, 4),
        |tab| ["Hint", "Remove"].into_iter().for_each(|name| tab.press(name)),
        |tab| {
            *tab = shared(tab, false);
            tab.enter(0, 4);
        },
    ];
    for route in routes {
        let mut tab = Tab::small();
        tab.send(play::Msg::FillNotes);
        tab.enter(0, 2);
        assert_eq!(tab.game().notes(1, 0), [3]);
        route(&mut tab);
        assert_eq!(tab.reopen().game().notes(1, 0), [2, 3]);
    }
}

#[test]
fn a_cells_own_marks_come_back_and_a_second_erase_clears_them() {
    let mut tab = small_after("n100n400k300k301");
    tab.enter(0, 3);
    assert_eq!([tab.name(0), tab.name(1)], ["Row 1, column 1, 3", "Row 1, column 2, empty"]);
    tab.press("Erase");
    assert_eq!(tab.name(0), "Row 1, column 1, empty, notes 1 4, corner marks 3");
    assert_eq!(tab.name(1), "Row 1, column 2, empty, corner marks 3");
    tab.press("Erase");
    assert_eq!(tab.name(0), "Row 1, column 1, empty");
}

#[test]
fn a_note_written_and_taken_back_is_no_strike() {
    let mut tab = Tab::open("size=9&level=hard&seed=5");
    tab.run_jobs();
    [7, 7].into_iter().for_each(|value| tab.note(2, value));
    tab.send(play::Msg::FillNotes);
    assert!(tab.game().notes(0, 2).contains(&7));

    // Among partial notes, and where the slip happens to complete them.
    for values in [&[4, 2, 4][..], &[2, 3, 4, 4], &[2, 3, 4, 4, 4, 4]] {
        let mut tab = Tab::small();
        values.iter().for_each(|&value| tab.note(0, value));
        tab.send(play::Msg::FillNotes);
        assert_eq!(tab.game().notes(0, 0), [2, 3, 4], "{values:?}");
    }
}

#[test]
fn a_strike_that_was_put_back_and_made_again_stands() {
    let mut tab = small_after("a");
    [3, 3, 3].into_iter().for_each(|value| tab.note(0, value));
    tab.send(play::Msg::FillNotes);
    assert_eq!(tab.game().notes(0, 0), [2, 4]);
}

#[test]
fn an_automatic_candidate_that_is_brought_back_returns_to_the_notes_beneath() {
    let mut tab = small_after("a");
    tab.send(settings::Msg::Automatic(true));
    [4, 4].into_iter().for_each(|value| tab.note(0, value));
    assert_eq!(tab.game().notes(0, 0), [2, 3, 4]);
}

#[test]
fn apply_takes_out_corner_marks_and_brings_back_nothing_that_was_rightly_left_out() {
    let mut tab = small_after("n300n400k300k400");
    tab.send(rule_out(0, 3));
    assert_eq!(tab.name(0), "Row 1, column 1, empty, notes 4, corner marks 4");
}

#[test]
fn a_friend_is_shown_the_senders_automatic_candidates() {
    let mut sender = Tab::small();
    sender.send(settings::Msg::Automatic(true));
    sender.enter(15, 2);
    sender.note(0, 3);
    sender.send(rule_out(1, 4));
    let link = sender.link_with_progress();
    let friend = Tab::open(&link);
    assert_eq!(friend.game().notes(0, 0), [2, 4]);
    assert!((0..16).all(|index| friend.name(index) == sender.name(index)));
    sender.go(&link);
    assert!(sender.buttons("Use theirs").is_empty());
}

#[test]
fn the_moves_of_earlier_releases_do_what_they_did() {
    for (moves, notes) in [
        ("cp002e00", [&[][..], &[3]]),
        ("cm0020F3e00", [&[], &[3]]),
        ("p002ce00", [&[], &[3]]),
        ("n400n400c", [&[2, 3], &[2, 3]]),
        ("n400n400f", [&[2, 3, 4], &[2, 3]]),
        ("n400t003", [&[2, 4], &[]]),
        ("n400r003", [&[4], &[]]),
    ] {
        let tab = small_after(moves).reopen();
        assert_eq!([0, 1].map(|row| tab.game().notes(row, 0)), notes, "{moves}");
    }
}

#[test]
fn version_3_opens_whole_from_storage_and_from_a_backup() {
    let entries = VERSION_3.lines().skip(1).filter_map(|line| line.split_once(' '));
    let from_storage = Tab::open_with("", entries.map(|(k, v)| (k.into(), v.into())).collect());
    assert_eq!(from_storage.attribute("#root", "data-mode").as_deref(), Some("notes"));
    let mut from_backup = Tab::open("");
    assert_eq!(from_backup.restore(VERSION_3), "Restored 1 game.");
    from_backup.press("Resume");

    for mut tab in [from_storage, from_backup] {
        assert_eq!((tab.line(), tab.text("#clock")), ("3.....4112....12".into(), "01:23".into()));
        assert_eq!(tab.name(0), "Row 1, column 1, 3, wrong");
        assert_eq!(tab.name(1), "Row 1, column 2, empty, notes 1 4");
        tab.press("Redo");
        assert_eq!(tab.name(14), "Row 4, column 3, empty, notes 1 3");
        tab.board(BoardCommand::Select { cell: cell(0), extend: false });
        tab.press("Erase");
        assert_eq!(tab.name(1), "Row 1, column 2, empty, notes 1 3 4, corner marks 3");
        assert_eq!([(0, 3), (3, 0)].map(|(row, column)| tab.game().notes(row, column)), [[3], [3]]);
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn filled_notes_stay_just_what_the_rules_allow_for_the_player_and_a_friend(
        variant in prop::sample::select(&[None, Some(Variant::Killer), Some(Variant::Thermo)][..]),
        filled_at in 0..20usize,
        entries in prop::collection::vec((0..36usize, 0..7u8), 60),
    ) {
        let puzzle = match variant {
            Some(variant) => generate_variant(variant, Size::Six, Level::Easy, 1),
            None => generate(Size::Six, Level::Easy, 1),
        };
        let mut game = Game::new(puzzle.unwrap());
        for (turn, (index, value)) in entries.into_iter().enumerate() {
            if turn == filled_at {
                game.play(Move::FillCandidates(Vec::new())).unwrap();
            }
            if turn == 40 {
                let moves = game.progress(false);
                game = crate::app::saves::game::replay(game.puzzle().clone(), moves).unwrap();
            }
            if value > 0 || game.grid()[cell(index)].is_some() {
                let _ = game.guess(index / 6, index % 6, value);
            }
            for cell in game.grid().blanks().iter().filter(|_| turn >= filled_at) {
                prop_assert_eq!(game.board().notes(cell), game.grid().allowed_in(cell));
            }
        }
    }
}

/// Its first cell could be 2, 3 or 4, but the cage can only be 1+2+4.
const CAGED: &str = "p=......4112......~killer-7_000104";

#[test]
fn filled_and_automatic_candidates_keep_to_a_cages_sets() {
    let mut tab = Tab::open(CAGED);
    tab.send(play::Msg::FillNotes);
    assert_eq!(tab.reopen().game().notes(0, 0), [4]);
    let mut tab = Tab::open(CAGED);
    tab.send(crate::app::settings::Msg::Automatic(true));
    assert!(tab.name(0).contains("notes 4,"), "{}", tab.name(0));
    assert_eq!(Tab::open(&format!("{CAGED}&moves=a")).game().notes(0, 0), [2, 3, 4]);
}

/// Each backup has a killer and a thermo, with candidates filled in, hints taken and digits erased.
/// Beside it are their boards as the page that wrote it showed them: a cell's notes, or `=` and its digit.
#[test]
fn games_with_clues_from_before_the_stronger_fill_show_the_notes_that_they_did() {
    let saved = [
        (
            include_str!("../../../tests/fixtures/saves/version-2-clues.txt"),
            include_str!("../../../tests/fixtures/saves/version-2-clues.boards.txt"),
        ),
        (
            include_str!("../../../tests/fixtures/saves/version-3-clues.txt"),
            include_str!("../../../tests/fixtures/saves/version-3-clues.boards.txt"),
        ),
    ];
    for (backup, boards) in saved {
        let mut tab = Tab::small();
        assert_eq!(tab.restore(backup), "Restored 2 games.");
        let lines =
            backup.lines().filter_map(|it| Some(it.strip_prefix("game:")?.split_once(' ')?.0));
        let replayed = lines.map(|line| {
            tab.go(&format!("p={line}"));
            let board = tab.game().board();
            let shown = |cell| match (board.grid()[cell], board.notes(cell)) {
                (Some(digit), _) => format!("={digit}"),
                (None, notes) if notes.is_empty() => "-".to_owned(),
                (None, notes) => notes.iter().map(|it| it.symbol()).collect(),
            };
            Vec::from_iter(board.grid().layout().cells().iter().map(shown)).join(" ")
        });
        assert_eq!(Vec::from_iter(replayed), Vec::from_iter(boards.lines()));
    }
}

#[test]
fn what_a_wrong_entry_kept_out_of_filled_notes_comes_back_when_it_goes() {
    let mut tab = Tab::open(CAGED);
    tab.enter(0, 2);
    tab.send(play::Msg::FillNotes);
    assert!(!tab.game().notes(0, 1).contains(&1));
    tab.press("Erase");
    for cell in tab.game().grid().blanks() {
        let answer = tab.game().puzzle().solution()[cell].unwrap();
        assert!(tab.game().board().notes(cell).contains(answer));
    }
}

#[test]
fn a_link_cannot_keep_an_answer_out_of_the_candidates() {
    assert_eq!(Tab::open(&format!("{CAGED}&moves=a003004")).game().notes(0, 0), [2, 4]);
}
