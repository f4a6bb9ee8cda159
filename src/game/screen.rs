//! Which screen is showing. This is the only place that works it out.

use super::{Draft, Drawer, Exercise, LessonPage, Line, Manner, Practice, Run, State, Tool, View};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screen<'a> {
    // In Play and in Puzzles.
    Playing,
    Result,
    Watching(&'a Line),
    Following(&'a Line),
    Practising(&'a Line, Practice),
    Card,

    Solutions,

    // In Learn.
    Lessons,
    Lesson(&'a Exercise),
    Search(&'a Run),

    // In Set up.
    SetUp(&'a Draft),
    ChoosingHole(&'a Draft),
    CopyingBoard(&'a Draft),
}

impl State {
    pub fn screen(&self) -> Screen<'_> {
        match (&self.setup, self.view(), &self.learn.page) {
            (Some(draft), ..) => match draft.tool {
                Tool::WinFrom => Screen::ChoosingHole(draft),
                Tool::Copy => Screen::CopyingBoard(draft),
                Tool::EmptyHole | Tool::Goal | Tool::Pegs => Screen::SetUp(draft),
            },
            (_, View::Learn, None) => Screen::Lessons,
            (_, View::Learn, Some(LessonPage::Exercise(exercise))) => Screen::Lesson(exercise),
            (_, View::Learn, Some(LessonPage::Search(run))) => Screen::Search(run),
            (_, View::Solutions, _) => Screen::Solutions,
            _ if self.drawer() == Some(Drawer::Card) => Screen::Card,
            _ => self.screen_at_table(),
        }
    }

    /// The screen of Play or Puzzles, apart from a card that may lie over it.
    pub fn screen_at_table(&self) -> Screen<'_> {
        let own = &self.game().line;
        match &self.table().board.watched {
            Some((line, Manner::Follow)) => Screen::Following(line),
            Some((line, Manner::Practise(practice))) => Screen::Practising(line, *practice),
            Some((line, _)) => Screen::Watching(line),
            None if own.is_over() && own.cursor() > 0 => Screen::Result,
            None => Screen::Playing,
        }
    }
}
