//! A format that we know and do not read, so that the message can say what to copy instead.

use crate::core::format::code::{Answer, Code};
use crate::core::format::error::{Problem, Source};

pub fn read(code: &Code) -> Answer {
    let is_packed = |word: &str| word.starts_with("SCv") && word.len() > 11;
    let is_coach =
        code.text.contains('_') && code.text.split(['/', '=', ',', ';', ':']).any(is_packed);
    is_coach.then_some(Err(Problem::Unread(Source::Coach)))
}
