//! The days in a row on which the player did a daily.
//!
//! A date counts if one of its puzzles is opened on that date, and solved by the end of the next.

use crate::app::clock::{Clock, Zone};
use crate::app::context::Context;
use crate::app::saves::{Attendance, Record, Store};
use crate::core::daily::Date;

/// Time zones span 26 hours, so a date that was played can be this many days ahead after a journey.
const FURTHEST_AHEAD: i32 = 2;
/// A journey that puts the clock this far forward can skip a date.
const DATE_SKIPPING: Zone = 12 * 60;

/// Notes that a daily of this date is on the board.
pub(in crate::app) fn attend(date: Date, is_won: bool, cx: &mut Context) {
    let (key, clock) = (Attendance::key(date), cx.clock());
    let saved = cx.store.load(&key);
    let begun = (date == clock.today()).then_some(Attendance { zone: clock.zone, counts: false });
    let Some(mut day) = saved.or(begun) else { return };
    day.counts |= is_won && is_in_time(date, day, clock);
    if saved != Some(day) {
        cx.store.save(&key, &day);
    }
}

/// The length of the run that is still unbroken.
pub(super) fn length(store: &Store, clock: Clock) -> usize {
    let on = |date| attendance(store, date);
    let today = clock.today();
    let (mut length, mut later_zone) = (0, clock.zone);
    for date in (0..).map(|back| today.plus(FURTHEST_AHEAD - back)) {
        let day = on(date);
        if let Some(day) = day.filter(|day| day.counts) {
            (length, later_zone) = (length + 1, day.zone);
            continue;
        }
        let can_still_count = date >= today || day.is_some_and(|day| is_in_time(date, day, clock));
        let was_skipped = on(date.plus(-1))
            .is_some_and(|eve| eve.counts && later_zone.saturating_sub(eve.zone) >= DATE_SKIPPING);
        if !(was_skipped || (length == 0 && can_still_count)) {
            break;
        }
    }
    length
}

/// Whether yesterday does not count yet, but would if one of its puzzles were solved now.
pub(super) fn can_save_yesterday(store: &Store, clock: Clock) -> bool {
    let date = clock.today().plus(-1);
    attendance(store, date).is_some_and(|day| !day.counts && is_in_time(date, day, clock))
}

fn attendance(store: &Store, date: Date) -> Option<Attendance> {
    Attendance::decode(store.get(&Attendance::key(date))?).ok()
}

/// It goes by the zone in which the day was begun, so that a journey takes no time away.
fn is_in_time(date: Date, day: Attendance, clock: Clock) -> bool {
    Clock { zone: day.zone, ..clock }.today() <= date.plus(1)
}
