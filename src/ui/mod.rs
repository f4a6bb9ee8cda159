//! The Yew components. Props go in, and actions come out through [`hooks::use_send`].

mod app;
mod board;
mod calendar;
mod card;
mod controls;
mod file;
mod header;
mod hooks;
mod host;
mod map;
mod setup;
mod solutions;
mod stage;
mod store;
mod widgets;

pub use app::App;
