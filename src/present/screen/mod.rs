//! One function for each [`Screen`], which gives its words, its buttons and its layout.

mod lesson;
mod play;
mod problem;
mod result;
pub mod search;
mod setup;
pub mod solutions;
mod table;
mod watch;

use super::{Page, alert, notice};
use crate::game::{Alert, Misstep, Notice, Screen, State};

pub fn page(state: &State) -> Page {
    let mut page = page_of(state, state.screen());
    if page.offers.iter().any(|offer| offer.is_primary) {
        page.toolbar.iter_mut().for_each(|button| button.is_primary = false);
    }
    add_message(state, &mut page);
    if let Some(landings) = page.scene.as_ref().and_then(|scene| scene.landings(state.notation())) {
        page.status.unseen = landings;
    }
    page
}

fn page_of(state: &State, screen: Screen) -> Page {
    match screen {
        Screen::Playing => play::playing(state),
        Screen::Result => result::result(state),
        Screen::Watching(line) => watch::watching(state, line),
        Screen::Following(line) => watch::following(state, line),
        Screen::Practising(line, practice) => watch::practising(state, line, practice),
        Screen::Card => watch::card(state, page_of(state, state.screen_at_table())),
        Screen::Solutions => solutions::page(state),
        Screen::Lessons => lesson::contents(),
        Screen::Lesson(exercise) => lesson::lesson(state, exercise),
        Screen::Search(run) => search::waiting(state, run),
        Screen::SetUp(draft) => setup::set_up(state, draft),
        Screen::ChoosingHole(draft) => setup::choosing_hole(state, draft),
        Screen::CopyingBoard(draft) => setup::copying_board(state, draft),
    }
}

/// A message about the player's progress stands beside its buttons, where the screen has them.
fn add_message(state: &State, page: &mut Page) {
    page.warning = alert::warning(state).or(page.warning.take());
    let (notice, alert) = (state.notice(), state.alert());
    let text = notice.and_then(|notice| notice::text(notice, state.notation()));
    let is_about_progress =
        matches!(alert, Some(Alert::Backup(_) | Alert::NotRestored | Alert::FileUnreadable));
    match (&mut page.progress, notice, text) {
        (Some(progress), None, _) if is_about_progress => progress.warning = page.warning.take(),
        (Some(progress), Some(Notice::ProgressSaved | Notice::Restored { .. }), Some(text)) => {
            (progress.notice, page.status.unseen) = (Some(text.clone()), text);
        }
        (_, Some(Notice::Misstep(_)), _) if state.line().is_over() => {}
        // The words beside an arrow already say which peg to pick.
        (_, Some(Notice::Misstep(Misstep::NoPegChosen)), _)
            if page.scene.as_ref().is_some_and(|it| it.arrow.is_some()) => {}
        (.., Some(text)) => {
            // A question is not answered by a notice.
            page.status.title.take_if(|title| title.ends_with('?'));
            (page.status.text, page.status.unseen) = (text, String::new());
        }
        (.., None) => {}
    }
}
