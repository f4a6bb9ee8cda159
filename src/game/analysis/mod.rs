//! What the state wants to know about a problem, and the [`Analyst`] who works it out.
//!
//! Questions and answers are plain data, so the analyst can live in the page or in a worker.

mod analyst;
mod answer;
mod listing;
mod maps;
mod outlook;
mod question;
mod survey;

pub use analyst::Analyst;
pub use answer::{About, Answer, Chance, Facets, Outlook, Plan, Reply, Rescue, Row, Rows};
pub use question::{Filter, LIST_LIMIT, Pick, Query, Question, Topic, is_quick_to_count};
