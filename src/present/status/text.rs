use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    pub title: Option<String>,
    pub text: String,
}

impl Status {
    pub(super) fn plain(text: impl Into<String>) -> Self {
        Self { title: None, text: text.into() }
    }

    pub(super) fn titled(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self { title: Some(title.into()), text: text.into() }
    }

    pub(super) fn thinking() -> Self {
        Self::plain("Working it out…")
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.title {
            Some(title) => write!(f, "{title} {}", self.text),
            None => f.write_str(&self.text),
        }
    }
}
