//! The browser: events in, DOM out.

mod browser;
mod events;
mod mount;
mod page;
mod render;
mod script_api;
mod storage;
mod transfer;
mod workers;

pub use page::start_page;
