//! What each key means, on any keyboard.

use super::Millis;
use super::command::{BoardCommand, Motion};
use crate::core::Digit;

/// The zero of each run of ten decimal digits in Unicode.
const ZEROS: &[u32] = &[
    0x30, 0x660, 0x6F0, 0x7C0, 0x966, 0x9E6, 0xA66, 0xAE6, 0xB66, 0xBE6, 0xC66, 0xCE6, 0xD66,
    0xDE6, 0xE50, 0xED0, 0xF20, 0x1040, 0x1090, 0x17E0, 0x1810, 0x1946, 0x19D0, 0x1A80, 0x1A90,
    0x1B50, 0x1BB0, 0x1C40, 0x1C50, 0xA620, 0xA8D0, 0xA900, 0xA9D0, 0xA9F0, 0xAA50, 0xABF0, 0xFF10,
    0x104A0, 0x10D30, 0x10D40, 0x11066, 0x110F0, 0x11136, 0x111D0, 0x112F0, 0x11450, 0x114D0,
    0x11650, 0x116C0, 0x116D0, 0x116DA, 0x11730, 0x118E0, 0x11950, 0x11BF0, 0x11C50, 0x11D50,
    0x11DA0, 0x11DE0, 0x11F50, 0x16130, 0x16A60, 0x16AC0, 0x16B50, 0x16D70, 0x1CCF0, 0x1D7CE,
    0x1D7D8, 0x1D7E2, 0x1D7EC, 0x1D7F6, 0x1E140, 0x1E2F0, 0x1E4F0, 0x1E5F1, 0x1E950, 0x1FBF0,
];

/// Windows reports Shift as released just before a shifted numpad key. Fingers are slower.
const FALSE_SHIFT_RELEASE: Millis = 100;

/// What a key press means. The region that has the focus decides what to do about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Board(BoardCommand),
    /// A dot or a zero, as a blank is written.
    Blank,
    Undo,
    Redo,
    Hint,
    /// Back a frame in a lesson.
    HintBack,
    WhyNot,
    FillNotes,
    ToggleNotes,
    NextMode,
    SelectAll,
    TogglePause,
    Dismiss,
    Help,
}

/// The parts of a `keydown` event.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct KeyPress<'a> {
    pub key: &'a str,
    pub code: &'a str,
    pub shift: bool,
    /// Ctrl or Cmd.
    pub control: bool,
    pub alt: bool,
    pub num_lock: bool,
    /// Whether the key is being held down.
    pub repeat: bool,
    pub at: Millis,
}

#[derive(Default)]
pub(crate) struct Keyboard {
    shift_released_at: Option<Millis>,
}

impl Keyboard {
    pub fn release(&mut self, key: &str, at: Millis) {
        if key == "Shift" {
            self.shift_released_at = Some(at);
        }
    }

    /// What a key means, or `None` to leave the key to the browser.
    pub fn press(&self, press: KeyPress) -> Option<Key> {
        if press.alt {
            None
        } else if press.control {
            with_control(press)
        } else if let Some((value, as_note)) = self.value(press) {
            let enter = |digit| BoardCommand::Enter { digit, as_note };
            Some(Digit::new(value).map(enter).map_or(Key::Blank, Key::Board))
        } else {
            named_key(press).or_else(|| shortcut(press))
        }
    }

    /// The value that a key stands for, and whether it is meant as a note.
    fn value(&self, press: KeyPress) -> Option<(u8, bool)> {
        let typed = only_char(press.key).and_then(decimal_value);
        let by_position = |prefix: &str| press.code.strip_prefix(prefix)?.parse::<u8>().ok();
        if let Some(value) = by_position("Numpad") {
            // With Num Lock on, only Shift can have turned a digit into an arrow.
            let is_recent = |at: Millis| press.at.saturating_sub(at) <= FALSE_SHIFT_RELEASE;
            let shifted = press.num_lock || self.shift_released_at.is_some_and(is_recent);
            return match typed {
                Some(typed) => Some((typed, press.shift)),
                None => (press.shift || shifted).then_some((value, true)),
            };
        }
        // Shift makes no note of a typed value: AZERTY needs it for digits, anyone for capitals.
        let lettered = || letter(press).and_then(Digit::from_symbol).map(Digit::value);
        let typed = typed.or_else(lettered).map(|value| (value, false));
        typed.or_else(|| Some((by_position("Digit")?, press.shift)))
    }
}

fn with_control(press: KeyPress) -> Option<Key> {
    let go = |motion| Key::Board(BoardCommand::Move { motion, extend: false });
    match (press.key, letter(press)) {
        ("Home", _) => Some(go(Motion::First)),
        ("End", _) => Some(go(Motion::Last)),
        (_, Some('a')) if !press.shift => Some(Key::SelectAll),
        (_, Some('z')) if !press.shift => Some(Key::Undo),
        (_, Some('z' | 'y')) => Some(Key::Redo),
        _ => None,
    }
}

fn named_key(press: KeyPress) -> Option<Key> {
    let motion = match press.key {
        "ArrowUp" => Motion::Up,
        "ArrowDown" => Motion::Down,
        "ArrowLeft" => Motion::Left,
        "ArrowRight" => Motion::Right,
        "Home" => Motion::RowStart,
        "End" => Motion::RowEnd,
        "PageUp" => Motion::ColumnStart,
        "PageDown" => Motion::ColumnEnd,
        " " => return Some(Key::NextMode),
        "Delete" | "Backspace" => return Some(Key::Board(BoardCommand::Erase)),
        "." => return Some(Key::Blank),
        "Escape" => return Some(Key::Dismiss),
        "?" | "\u{61F}" | "\u{FF1F}" => return Some(Key::Help),
        _ => return None,
    };
    Some(Key::Board(BoardCommand::Move { motion, extend: press.shift }))
}

fn shortcut(press: KeyPress) -> Option<Key> {
    // Held down, H would play the whole puzzle.
    match letter(press).filter(|_| !press.repeat)? {
        'h' if press.shift => Some(Key::HintBack),
        'h' => Some(Key::Hint),
        'm' => Some(Key::FillNotes),
        'n' => Some(Key::ToggleNotes),
        'p' => Some(Key::TogglePause),
        'w' => Some(Key::WhyNot),
        _ => None,
    }
}

/// The Latin letter typed. A layout of another script gets the letter at that position.
fn letter(press: KeyPress) -> Option<char> {
    let typed = only_char(press.key)?;
    let letter = if typed.is_ascii() { typed } else { only_char(press.code.strip_prefix("Key")?)? };
    letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase())
}

fn only_char(text: &str) -> Option<char> {
    text.parse().ok()
}

fn decimal_value(symbol: char) -> Option<u8> {
    let mut offsets = ZEROS.iter().filter_map(|&zero| u32::from(symbol).checked_sub(zero));
    offsets.find(|&offset| offset < 10).map(|value| value as u8)
}
