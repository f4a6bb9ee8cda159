//! The app's rules, state and words, driven through a stand-in for the browser.

#![cfg(all(feature = "app", not(target_arch = "wasm32")))]

mod history;
mod lessons;
mod links;
mod play;
mod properties;
mod puzzles;
mod setup;
mod solutions;
mod tab;
mod work;
