//! The time where the player is.

use crate::core::daily::Date;

/// A length of time, or a moment counted from the start of 1970.
pub(crate) type Millis = u64;

pub(super) const DAY: Millis = 24 * 60 * 60 * 1000;

/// How many minutes a time zone is ahead of UTC.
pub(crate) type Zone = i32;

#[derive(Clone, Copy)]
pub(super) struct Clock {
    pub now: Millis,
    pub zone: Zone,
}

impl Clock {
    pub fn today(self) -> Date {
        let minutes = (self.now / 60_000) as i64 + i64::from(self.zone);
        Date::START_OF_1970.plus(minutes.div_euclid(24 * 60) as i32)
    }
}
