//! The Yew components. Props go in, and actions come out through [`hooks::use_send`].

mod app;
mod board;
mod calendar;
mod card;
mod controls;
mod earlier;
mod file;
mod hooks;
mod host;
mod map;
mod search;
mod setup;
mod solutions;
mod stage;
mod store;
mod text;
mod widgets;
mod window;

pub use app::App;
