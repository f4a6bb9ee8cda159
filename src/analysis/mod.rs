//! Typed requests, their answers, and the slots that hold both: what the worker serves.

pub mod proofs;
pub mod taught;

mod advice;
mod aim;
mod breakdown;
mod counts;
mod filter;
mod goals;
mod kinds;
mod layout;
mod list;
mod map;
mod request;
mod search;
mod tables;
mod text;

use self::filter::Matches;
use crate::solver::study::OnProgress;

pub use crate::solver::study::is_slow_to_count;
pub use advice::{Advice, AdviceRequest, Rescue};
pub use aim::Aim;
pub use breakdown::{Breakdown, BreakdownRequest, FamilyShare};
pub use counts::{BadgeRequest, Chance, CountRequest, StatisticsRequest};
pub use filter::{Filter, LIST_LIMIT};
pub use goals::{default_problem, is_possible, usual_goal};
pub use kinds::{Job, Reply, Slots};
pub use list::{ListRequest, Listing, Pick, Picked, Row, ShortestRequest};
pub use map::{MAP_LIMIT, Map, Spot};
pub use request::{Phase, Request, Slot, Ticket, WorkerId, is_small_board};
pub use search::{Moment, SEARCH_LIMIT, Search, SearchRequest};
pub use tables::Tables;
pub use text::{CheckRequest, ExportRequest, PasteRequest};
