//! Buttons as data: most of what a view offers is a row or a grid of these.

use std::rc::Rc;

use crate::analysis::Map;
use crate::game::Action;
use crate::solver::{Goal, Position};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Button {
    pub label: String,
    /// Without one, the button is disabled.
    pub action: Option<Action>,
    /// One of those in `static/sprite.svg`.
    pub icon: Option<&'static str>,
    /// For the stylesheets. With `once`, a double tap counts as one.
    pub class: &'static str,
    /// The button is the likeliest next step.
    pub is_primary: bool,
    /// Makes it a toggle.
    pub is_pressed: Option<bool>,
    /// Quieter words after the label.
    pub note: Option<String>,
    pub picture: Option<Picture>,
    /// What a screen reader says, where the label and the note are too short to make sense alone.
    pub name: Option<String>,
}

/// A picture only repeats the button's words, so it needs no description.
#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    Board(Position, Goal),
    /// These strands of a map.
    Strands(Rc<Map>, Vec<usize>),
    /// A bar behind the note, in percent.
    Bar(u8),
}

/// Buttons under a heading.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Group {
    pub heading: String,
    pub note: Option<String>,
    /// The class that lays the buttons out.
    pub layout: &'static str,
    pub buttons: Vec<Button>,
}

impl Button {
    pub fn new(label: impl Into<String>, action: impl Into<Action>) -> Self {
        Self { label: label.into(), action: Some(action.into()), ..Self::default() }
    }

    pub fn with_icon(icon: &'static str, label: &str, action: impl Into<Action>) -> Self {
        Self { icon: Some(icon), ..Self::new(label, action) }
    }

    pub fn enabled_if(self, is_enabled: bool) -> Self {
        Self { action: self.action.filter(|_| is_enabled), ..self }
    }

    pub fn primary(self) -> Self {
        self.primary_if(true)
    }

    pub fn primary_if(self, is_primary: bool) -> Self {
        Self { is_primary, ..self }
    }

    pub fn pressed_if(self, is_pressed: bool) -> Self {
        Self { is_pressed: Some(is_pressed), ..self }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn note(self, note: impl Into<Option<String>>) -> Self {
        Self { note: note.into(), ..self }
    }

    /// Says beforehand what it would do to a puzzle's result.
    pub fn helps_if(self, is_help: bool) -> Self {
        self.note(is_help.then(|| "counts as help".to_owned()))
    }

    pub fn picture(self, picture: impl Into<Option<Picture>>) -> Self {
        Self { picture: picture.into(), ..self }
    }
}

impl Group {
    pub fn new(heading: impl Into<String>, layout: &'static str, buttons: Vec<Button>) -> Self {
        Self { heading: heading.into(), note: None, layout, buttons }
    }

    pub fn note(self, note: impl Into<String>) -> Self {
        Self { note: Some(note.into()), ..self }
    }
}
