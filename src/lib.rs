//! Triangular peg solitaire: an exact [`solver`], and the browser app built on it.
//!
//! Depend on this crate with `default-features = false` to get the solver alone.

pub mod solver;

// The app. Its binaries and tests need these, but they are no part of the public API.
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod analysis;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod browser;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod game;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod import;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod notation;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod present;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod ui;
