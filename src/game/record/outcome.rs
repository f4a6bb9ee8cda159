//! How a puzzle or a problem has gone so far.

/// The three items that hold an outcome begin with these. They are read and written together.
pub const PREFIXES: [&str; 3] = [SCORE, "helped.", "tries."];
pub const SCORE: &str = "score.";

/// One value: a solve never takes the help or the tries of another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outcome {
    /// The lower the better. A puzzle has 0 once it is solved alone, and 1 if that took help.
    pub score: Option<u32>,
    pub is_helped: bool,
    pub tries: Option<u32>,
}

/// What the player has just done with a puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Help,
    Try,
    Solve,
}

impl Outcome {
    /// `get` gives the value of the item with a name.
    pub fn read(subject: &str, get: impl Fn(&str) -> Option<String>) -> Self {
        let [score, helped, tries] = Self::names(subject).map(|name| get(&name)?.parse().ok());
        Self { score, is_helped: helped.is_some(), tries }
    }

    pub fn names(subject: &str) -> [String; 3] {
        PREFIXES.map(|prefix| format!("{prefix}{subject}"))
    }

    /// In the order of [`Self::names`].
    pub fn values(self) -> [Option<u32>; 3] {
        [self.score, self.is_helped.then_some(1), self.tries]
    }

    /// The better of the two, whole. Until there is a score, help and tries only add up.
    pub fn merge(self, other: Self) -> Self {
        if self.score.or(other.score).is_none() {
            let is_helped = self.is_helped || other.is_helped;
            return Self { score: None, is_helped, tries: self.tries.max(other.tries) };
        }
        if self.rank() <= other.rank() { self } else { other }
    }

    /// Nothing counts after the first solve.
    pub fn after(self, deed: Deed) -> Self {
        match deed {
            _ if self.score.is_some() => self,
            Deed::Help => Self { is_helped: true, ..self },
            Deed::Try => Self { tries: Some(self.tries.unwrap_or(0).saturating_add(1)), ..self },
            Deed::Solve => Self { score: Some(self.is_helped.into()), ..self },
        }
    }

    fn rank(self) -> [u64; 3] {
        let last_if_unknown = |number: Option<u32>| number.map_or(u64::MAX, u64::from);
        [last_if_unknown(self.score), last_if_unknown(self.tries), self.is_helped.into()]
    }
}
