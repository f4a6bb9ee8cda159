//! Typed requests and their results: what the worker serves.

pub mod check;
