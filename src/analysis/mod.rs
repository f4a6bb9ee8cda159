//! Typed requests and their answers: what the worker serves.

mod advice;
mod aim;
mod counts;
mod filter;
mod goals;
mod job;
mod list;
mod request;
mod studies;
mod tables;
mod text;

pub use advice::{Advice, Advise, Rescue};
pub use aim::Aim;
pub use counts::{Chance, Choices, Count, HoleChances, is_quick};
pub use filter::{Filter, LIST_LIMIT};
pub use goals::{default_problem, is_possible, usual_goal};
pub use job::{Job, Reply};
pub use list::{Export, Locate, Location, Page, Pick, Row, Rows, Which};
pub use request::{Request, is_instant};
pub use studies::{About, Group, Groups, Shortest};
pub use tables::Tables;
pub use text::{Check, Paste};
