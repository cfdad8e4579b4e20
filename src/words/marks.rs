//! The control characters in a compiled message. `build/` writes them and `template` reads them.
//!
//! With `(` and `)` for [`OPEN`] and [`CLOSE`], `^`, `+` and `~` for [`CAPITAL`], [`LIST`] and
//! [`FORM`], and `0` for the first argument:
//!
//! ```text
//! Look at { $place }.                             Look at 0.
//! { CAPITALIZE($house) } is full.                 (^0) is full.
//! { $count -> [one] a cell *[other] cells }       (0one(a cell)other(cells))
//! { LIST($digits, between: ", ", last: " ni ") }  (+0, + ni )
//! { FORM($house, as: "in") }                      (~0in)
//! { FORM() -> [in] im Block *[label] Block }      (~in(im Block)label(Block))
//! ```
//!
//! Text with a few marks in it gzips a sixth smaller than a serialised tree, and needs no unpacking.

pub const OPEN: u8 = 0x02;
pub const CLOSE: u8 = 0x03;
pub const CAPITAL: u8 = 0x04;
pub const LIST: u8 = 0x05;
pub const FORM: u8 = 0x06;
/// An argument is known by its place among the message's, sorted by name.
pub const ARGUMENTS: std::ops::Range<u8> = 0x10..0x20;
