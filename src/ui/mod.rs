//! The Yew components. Props go in, and actions come out through [`hooks::use_send`].

mod app;
mod board;
mod card;
mod controls;
mod header;
mod hooks;
mod learn;
mod play;
mod puzzles;
mod services;
mod setup;
mod share;
mod solutions;
mod stage;
mod widgets;

pub use app::App;
