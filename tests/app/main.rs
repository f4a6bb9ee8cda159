//! The app's rules, state and words, driven through a stand-in for the browser.

#![cfg(all(feature = "app", not(target_arch = "wasm32")))]

mod check;
mod counts;
mod daily;
mod history;
mod host;
mod identity;
mod ledger;
mod lessons;
mod links;
mod map;
mod model;
mod play;
mod properties;
mod puzzles;
mod search;
mod setup;
mod solutions;
mod storage;
mod tab;
mod table;
mod views;
mod work;
