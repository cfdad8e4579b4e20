//! The browser: events in, DOM out.

mod browser;
mod double_tap;
mod events;
mod history;
mod inbox;
mod journal;
mod mount;
mod page;
mod parts;
mod picture;
mod pointer;
mod render;
mod script_api;
mod start;
mod storage;
mod transfer;
mod workers;

pub use start::start_page;
