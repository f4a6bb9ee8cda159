use std::ops::RangeInclusive;

use crate::import::BadJump;
use crate::solver::Triangle;

/// What is wrong with a link.
#[derive(Clone, Debug, PartialEq)]
pub enum LinkError {
    TooLong {
        limit: usize,
    },
    Repeated {
        key: &'static str,
    },
    OutOfRange {
        key: &'static str,
        range: RangeInclusive<u64>,
        value: String,
    },
    Unknown {
        key: &'static str,
        known: Vec<&'static str>,
        value: String,
    },
    UnknownPuzzle(String),
    StartAndPegs,
    BadPegs(Triangle),
    /// The link opens even so, with the jumps before this one.
    BadJump {
        key: &'static str,
        jump: BadJump,
    },
}
