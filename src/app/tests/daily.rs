//! The daily puzzles, the calendar and the streak.

use super::*;
use crate::app::board::Motion;
use crate::app::{Upload, daily, library};
use crate::core::daily::{Daily, Date};

const MINUTE: Millis = 60_000;
const HOUR: Millis = 60 * MINUTE;
/// 2027-01-01 at 00:00 UTC, a Friday.
const NEW_YEAR: Millis = 20_819 * 24 * HOUR;

fn line(date: &str, level: &str) -> String {
    Daily::named(date.parse::<Date>().unwrap(), level).unwrap().givens().to_string()
}

impl Tab {
    fn on_day(day: Millis) -> Self {
        let mut tab = Self::small();
        tab.travel(day, 12 * HOUR, 0);
        tab
    }

    /// Sets the clock to a local time on a day of January 2027, in a zone so many hours ahead.
    fn travel(&mut self, day: Millis, time: Millis, hours: i32) {
        let local = NEW_YEAR + (day - 1) * 24 * HOUR + time;
        self.now = local.strict_sub_signed(i64::from(hours) * HOUR as i64);
        self.send(Msg::ZoneChanged(hours * 60));
    }

    fn do_daily(&mut self, day: Millis, hours: i32) {
        self.travel(day, 12 * HOUR, hours);
        self.go("daily");
        self.solve();
    }

    fn streak(&mut self) -> usize {
        self.menu("Daily");
        let text = self.text("#streak");
        self.send(Msg::CloseDialog);
        text.split(' ').find_map(|word| word.parse().ok()).unwrap_or(0)
    }

    fn backup_file(&mut self) -> Upload {
        self.menu("My games");
        self.press("Back up to a file");
        let Some(Effect::Download { text, .. }) = self.effects.pop() else { panic!("no backup") };
        Upload::Bytes(text.into())
    }
}

#[test]
fn an_address_opens_any_date_and_alone_the_local_one() {
    let mut tab = Tab::open("daily=2027-01-31&level=hard");
    assert_eq!(tab.line(), line("2027-01-31", "hard"));
    assert_eq!(tab.text("#standing").split_once("Hard").unwrap().0, "Daily · 31 January 2027");
    for hours in [14, -11] {
        tab.travel(5, 12 * HOUR + if hours < 0 { 11 * HOUR } else { 0 }, hours);
        tab.go("daily");
        assert_eq!(tab.line(), line("2027-01-05", "easy"));
    }
    tab.go("level=medium&daily");
    assert_eq!(tab.line(), line("2027-01-05", "medium"));
}

#[test]
fn a_bad_address_names_its_fault_and_the_game_stays() {
    for (fragment, cause) in [
        ("daily=2027-02-30", "There is no such date as 2027-02-30."),
        ("daily=tomorrow", "YYYY-MM-DD"),
        ("daily=", "YYYY-MM-DD"),
        ("daily&level=expert", "easy, medium, hard or variant"),
        ("daily&size=4", "rules of its own"),
        ("daily&rules=killer", "rules of its own"),
    ] {
        let mut tab = Tab::small();
        tab.go(fragment);
        assert!(tab.text("#status").contains(cause), "{fragment}");
        assert_eq!(tab.line(), SMALL);
    }
}

#[test]
fn a_daily_is_named_however_it_came_and_shares_no_spoiler() {
    let mut tab = Tab::open(&format!("p={}", line("2027-01-31", "hard")));
    tab.wait(65);
    tab.solve();
    let mut tab = tab.reopen();
    assert!(tab.text("#status").contains("Daily Hard, 31 January 2027. Solved in 01:05"));
    tab.press("Share result");
    let Some(Effect::CopyWords(words, _)) = tab.effects.pop() else { panic!("nothing is copied") };
    assert_eq!(
        words.to_string(),
        "Sudoku, Daily Hard, 31 January 2027. Solved in 01:05 with no hints. \
         https://example.org/#daily=2027-01-31&level=hard"
    );
    tab.menu("My games");
    assert!(tab.text("#solved-games").contains("Daily Hard, 31 January 2027"));
}

#[test]
fn the_calendar_opens_past_days_and_shows_what_is_solved() {
    let mut tab = Tab::on_day(5);
    tab.menu("Daily");
    assert_eq!(tab.text("#daily-date"), "Today, 5 January 2027");
    let rows = tab.part("#calendar").children.clone();
    assert_eq!(text_of(&rows[0]), "MonTueWedThuFriSatSun");
    assert_eq!(rows[1].children.iter().map(text_of).collect::<Vec<_>>().join(","), ",,,,1,2,3");
    tab.press("Wednesday, 6 January 2027");
    tab.press("Next month");
    assert_eq!(tab.text("#daily-date"), "Today, 5 January 2027");

    tab.press("Previous month");
    tab.press("Thursday, 31 December 2026");
    tab.press("MediumPlay");
    assert_eq!(tab.line(), line("2026-12-31", "medium"));
    tab.solve();
    tab.go("daily=2026-12-31&level=hard");
    tab.send(play::Msg::FillNotes);
    tab.menu("Daily");
    tab.press("Previous month");
    tab.press("Thursday, 31 December 2026, solved: Medium");
    assert_eq!(tab.text("#daily-levels"), "EasyPlayMediumSolvedHardResumeSandwichPlay");
    assert_eq!(tab.streak(), 0);
}

#[test]
fn keys_walk_the_calendar_and_stop_at_today() {
    let mut tab = Tab::on_day(31 + 28 + 31);
    tab.menu("Daily");
    for (motion, date) in [
        (Motion::Right, "Today, 31 March 2027"),
        (Motion::ColumnStart, "28 February 2027"),
        (Motion::Right, "1 March 2027"),
        (Motion::Up, "22 February 2027"),
        (Motion::Left, "21 February 2027"),
        (Motion::RowStart, "15 February 2027"),
        (Motion::ColumnEnd, "15 March 2027"),
        (Motion::RowEnd, "21 March 2027"),
        (Motion::Down, "28 March 2027"),
        (Motion::Down, "Today, 31 March 2027"),
    ] {
        tab.send(daily::Msg::Move(motion));
        assert_eq!(tab.text("#daily-date"), date);
    }
}

#[test]
fn a_streak_stands_until_a_day_is_missed_and_catching_up_does_not_mend_it() {
    let mut tab = Tab::small();
    (1..=3).for_each(|day| tab.do_daily(day, 0));
    assert!(tab.text("#victory").contains("3 daysin a row"));
    tab.go("daily&level=hard");
    tab.solve();
    tab.travel(4, 23 * HOUR + 59 * MINUTE, 0);
    assert_eq!(tab.streak(), 3);
    tab.travel(5, 0, 0);
    assert_eq!(tab.streak(), 0);
    tab.go("daily=2027-01-04");
    tab.solve();
    tab.do_daily(5, 0);
    assert_eq!(tab.streak(), 1);
}

#[test]
fn a_puzzle_begun_before_midnight_counts_until_the_next_day_ends() {
    for (finished_on, streak) in [(3, 2), (4, 0)] {
        let mut tab = Tab::small();
        tab.do_daily(1, 0);
        tab.travel(2, 23 * HOUR + 55 * MINUTE, 0);
        tab.go("daily");
        tab.travel(3, 2 * MINUTE, 0);
        assert_eq!(tab.streak(), 1);
        let mut tab = Tab::open_with("", tab.disk);
        tab.travel(finished_on, 5 * MINUTE, 0);
        tab.solve();
        assert_eq!(tab.streak(), streak);
    }
}

#[test]
fn the_calendar_says_for_how_long_yesterdays_puzzle_can_save_the_streak() {
    let says_so = |tab: &mut Tab| {
        tab.menu("Daily");
        tab.text("#streak").ends_with("it still counts for your streak.")
    };
    let mut tab = Tab::on_day(1);
    tab.go("daily");
    let said = [1, 2, 3].map(|day| {
        tab.travel(day, 12 * HOUR, 0);
        says_so(&mut tab)
    });
    assert_eq!(said, [false, true, false]);
    tab.do_daily(4, 0);
    tab.travel(5, 12 * HOUR, 0);
    assert!(!says_so(&mut tab));
}

#[test]
fn a_link_to_a_solved_daily_adds_nothing_to_the_streak() {
    let (mut sender, mut friend) = (Tab::small(), Tab::on_day(1));
    sender.do_daily(1, 0);
    friend.go(&sender.link_with_progress());
    assert_eq!((friend.line(), friend.streak()), (sender.line(), 0));
}

#[test]
fn a_date_that_a_journey_skips_breaks_nothing() {
    for (from, to, streaks) in
        [(-8, 11, [2, 3]), (-11, 14, [2, 3]), (0, 1, [0, 1]), (11, -8, [0, 1])]
    {
        let mut tab = Tab::small();
        (1..=2).for_each(|day| tab.do_daily(day, from));
        tab.travel(4, 6 * HOUR, to);
        let on_landing = tab.streak();
        tab.do_daily(4, to);
        assert_eq!([on_landing, tab.streak()], streaks, "{from} to {to}");
        tab.do_daily(5, from);
        assert_eq!(tab.streak(), streaks[1] + 1);
    }
}

#[test]
fn a_date_that_comes_twice_counts_once() {
    let mut tab = Tab::small();
    (1..=3).for_each(|day| tab.do_daily(day, 13));
    tab.travel(2, 14 * HOUR, -10);
    assert_eq!(tab.streak(), 3);
    tab.travel(3, 9 * HOUR, -10);
    tab.go("daily&level=medium");
    tab.solve();
    assert_eq!(tab.streak(), 3);
    tab.do_daily(4, -10);
    assert_eq!(tab.streak(), 4);
}

#[test]
fn a_future_date_counts_only_when_its_day_comes() {
    let mut tab = Tab::on_day(1);
    tab.go("daily=2027-01-02");
    tab.solve();
    assert_eq!(tab.streak(), 0);
    tab.travel(2, HOUR, 0);
    assert_eq!(tab.streak(), 1);
}

#[test]
fn backups_add_up_and_clearing_games_loses_nothing() {
    let (mut phone, mut desk) = (Tab::small(), Tab::small());
    [1, 3].into_iter().for_each(|day| phone.do_daily(day, 0));
    desk.do_daily(2, 0);
    desk.travel(3, HOUR, 0);
    desk.go("daily&level=hard");
    let backup = phone.backup_file();
    desk.send(library::Msg::Restore(backup.clone()));
    let restored = desk.disk.clone();
    desk.send(library::Msg::Restore(backup));
    assert_eq!(desk.disk, restored);
    phone.send(library::Msg::Restore(desk.backup_file()));
    assert_eq!([desk.streak(), phone.streak()], [3, 3]);

    desk.menu("My games");
    desk.press("Clear solved");
    let mut desk = desk.reopen();
    desk.travel(3, 20 * HOUR, 0);
    assert_eq!(desk.streak(), 3);
    desk.menu("Daily");
    assert_eq!(desk.buttons("Saturday, 2 January 2027, solved: Easy").len(), 1);
}

#[test]
fn a_tab_that_has_not_heard_of_a_win_does_not_undo_it() {
    let (mut winner, mut stale) = (Tab::small(), Tab::on_day(1));
    winner.do_daily(1, 0);
    stale.disk = winner.disk;
    stale.go("daily&level=hard");
    assert_eq!(stale.disk["daily:2027-01-01"], "v=1&zone=0&counts=true&end");
    assert_eq!(stale.streak(), 1);
}

#[test]
fn the_calendar_starts_its_week_and_runs_as_the_language_does() {
    // 13 January 2027 is a Wednesday.
    for (code, week_start, to_the_right) in [("de", 11, 12), ("ja", 10, 11), ("ar", 9, 8)] {
        let mut tab = Tab::on_day(13);
        tab.go(&format!("lang={code}"));
        tab.menu("Daily");
        for (motion, day) in [(Motion::RowStart, week_start), (Motion::Right, to_the_right)] {
            tab.send(daily::Msg::Move(motion));
            assert_eq!(tab.text("#daily-date"), format!("{day} January 2027"), "{code}");
        }
    }
}
