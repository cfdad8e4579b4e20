//! Only a first solve counts, and its time is all the time that it took.

use super::browser::delete;
use super::*;

impl Tab {
    fn scores(&mut self) -> String {
        self.menu("Statistics");
        let scores = self.find("#scores").map(|scores| text_of(&scores));
        self.send(Msg::CloseDialog);
        scores.unwrap_or_default()
    }
}

#[test]
fn a_second_solve_is_no_win_and_sets_no_time_however_it_was_begun() {
    let routes: [fn(&mut Tab); 3] = [
        |tab| tab.menu("Restart"),
        |tab| {
            tab.press("New Game");
            tab.menu("My games");
            tab.press("Clear solved");
            tab.go(&format!("p={SMALL}"));
        },
        |tab| {
            tab.disk.retain(|key, _| key.starts_with("win:"));
            *tab = Tab::open_with(&format!("p={SMALL}"), tab.disk.clone());
        },
    ];
    for route in routes {
        let mut tab = Tab::small();
        tab.press("Hint");
        tab.wait(30);
        tab.solve();
        route(&mut tab);
        tab.wait(2);
        tab.solve();
        for mut tab in [tab.reopen(), tab] {
            let ending = "00:02 with no hints. Only your first solve of a puzzle counts.";
            assert!(tab.text("#status").ends_with(ending), "{}", tab.text("#status"));
            assert!(!tab.text("#victory").contains("best"));
            assert_eq!(tab.scores(), "4 × 4 Easy1none00:30");
        }
    }
}

#[test]
fn of_two_devices_that_solved_one_puzzle_the_first_counts() {
    let device = |seconds| {
        let mut tab = Tab::small();
        tab.wait(seconds);
        tab.solve();
        tab
    };
    let (mut first, mut second) = (device(30), device(40));
    second.restore(&first.backup());
    assert_eq!(second.scores(), "4 × 4 Easy100:3000:30");
}

#[test]
fn a_game_that_was_deleted_and_begun_again_is_a_win_but_no_best() {
    let mut tab = Tab::small();
    tab.wait(30);
    tab.enter(0, 4);
    delete(&mut tab);
    tab.wait(2);
    tab.solve();
    assert_eq!(tab.scores(), "4 × 4 Easy1none00:02");
}

#[test]
fn the_time_before_the_first_move_is_kept_when_the_game_is_left() {
    let mut tab = Tab::small();
    tab.wait(50);
    tab.press("New Game");
    let mut tab = tab.reopen();
    tab.go(&format!("p={SMALL}"));
    tab.solve();
    assert_eq!(tab.scores(), "4 × 4 Easy100:5000:50");
}

#[test]
fn a_board_that_comes_full_is_not_the_players_win() {
    let mut sender = Tab::small();
    sender.solve();
    let mut friend = Tab::open(&sender.link_with_progress());
    assert_eq!(friend.line(), sender.line());
    [play::Msg::Undo, play::Msg::Redo].into_iter().for_each(|msg| friend.send(msg));
    let mut friend = friend.reopen();
    assert_eq!(friend.text("#status"), "This board came already solved.");
    assert_eq!((friend.scores(), friend.buttons("Share result").len()), (String::new(), 0));

    friend.press("Solve it yourself");
    assert_eq!((friend.line(), friend.text("#status")), (SMALL.into(), "Restarted.".into()));
    friend.wait(2);
    friend.solve();
    assert!(friend.text("#status").ends_with("You had a head start."));
    assert_eq!(friend.scores(), "4 × 4 Easy1none00:02");
}
