//! The page as plain data. Nothing here touches a browser, so all of it is tested natively.
//!
//! A [`Msg`] goes into the [`Model`], which routes it to a feature and answers with [`Effect`]s.
//! [`Model::view`] then says what the page should show.
//!
//! A feature is a folder with its private state and update in `mod.rs`, its messages in
//! `message.rs` and its markup in `view.rs`. It asks something of another by returning a message.

// What the features share.
mod about;
mod address;
pub(crate) mod board;
mod clock;
mod coach;
mod command;
mod context;
mod effect;
mod fields;
pub(crate) mod jobs;
pub(crate) mod keys;
mod message;
mod notice;
mod progress;
pub(crate) mod saves;
mod session;
mod slides;
mod status;
mod trail;
pub(crate) mod ui;
mod upload;
mod voice;

// The features.
mod daily;
mod deal;
mod help;
mod hint;
pub(crate) mod import;
mod inquiry;
mod learn;
mod library;
mod menu;
pub(crate) mod photo;
pub(crate) mod play;
mod print;
mod rules;
mod settings;
pub(crate) mod share;
mod statistics;

// What puts them together.
mod link;
mod model;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
mod tools;

pub(crate) use address::{AddressError, Location};
pub(crate) use clock::{Millis, Zone};
pub(crate) use effect::{Effect, Reply};
pub(crate) use message::{Msg, StorageNews};
pub(crate) use model::{Model, Startup};
pub(crate) use upload::{Picture, Upload};
