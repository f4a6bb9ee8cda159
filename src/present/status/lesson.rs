use super::text::Status;
use crate::game::Exercise;
use crate::lessons::{self, Overlay};
use crate::present::words;

pub fn status(exercise: &Exercise) -> Status {
    let page = exercise.page();
    let latest = exercise.line().played().last().filter(|_| page.overlay == Overlay::Zones);
    let text = match latest {
        Some(_) if exercise.is_done() => {
            let left = words::pegs(exercise.line().position().peg_count());
            format!("{} left. {}", words::capitalised(&left), page.outcome)
        }
        Some(jump) if lessons::is_corner(jump.to()) => "That jump went into a corner.".to_owned(),
        Some(jump) if lessons::is_inner(jump.from()) => "That jump left the middle.".to_owned(),
        Some(_) => "That jump kept the rule. Play on to the end.".to_owned(),
        None if exercise.is_done() => page.outcome.to_owned(),
        None => page.text.to_owned(),
    };
    Status::titled(page.heading, text)
}
