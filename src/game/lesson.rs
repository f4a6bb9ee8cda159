//! The lessons in Learn, and what each step has the reader do. `present` has their words.

use serde::{Deserialize, Serialize};

use crate::analysis::taught::INNER_WIN;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lesson {
    Rules,
    Win,
    Thumb,
    Colours,
    Records,
    Search,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Step {
    Jump,
    AnyDirection,
    LeaveOne,
    Bend,
    Ending,
    BesideCorner,
    MiddleOfEdge,
    InnerHole,
    YourTurn,
    ThumbFromCorner,
    ThumbFromEdge,
    Guess,
    Colours,
    Score,
    FewestMoves,
    MostStranded,
    EasiestStart,
    HardestStart,
    SmallSearch,
    WholeSearch,
    Remember,
    Sums,
    OwnSearch,
}

/// What the reader does. `empty` is the hole of the classic board that starts empty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    /// Make the jumps of the taught win from step `from` to step `to`, following the arrows.
    Follow { empty: u8, from: usize, to: usize },
    /// Watch these jumps.
    Watch { empty: u8, line: &'static str },
    /// Make any jumps.
    Explore { empty: u8 },
    /// Win from a random hole. Only a jump that loses is refused.
    Win,
    /// Choose the empty hole, and then guess where the last peg can stand.
    Guess,
    /// Make any jumps, in a problem that an argument is about.
    Argue,
    /// Watch a computer search. Such a step is a [`Run`](super::Run), and no exercise.
    Search,
}

impl Lesson {
    /// In order, each with its name in links and storage.
    pub const NAMES: [(&str, Self); 6] = [
        ("rules", Self::Rules),
        ("win", Self::Win),
        ("thumb", Self::Thumb),
        ("colours", Self::Colours),
        ("records", Self::Records),
        ("search", Self::Search),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    pub fn steps(self) -> impl Iterator<Item = Step> {
        Step::all().filter(move |step| step.lesson() == self)
    }

    /// The step at `page`, or the nearest before it.
    pub fn step_at(self, page: usize) -> Step {
        self.steps().filter(|step| step.page() <= page.max(1)).last().unwrap_or(Step::Jump)
    }
}

const NINE_MOVES: &str = "11-13 14-12 4-11 11-13 13-4 10-8 2-7 3-10 15-6 6-4 7-2 1-4 4-13";
const FROM_AN_EDGE: &str = "1-4 6-1 4-6 10-3 1-6 13-4 7-2 15-13 12-14 14-5 6-4 2-7 11-4";

/// Each step with its lesson, its page and its task, in the order of [`Step`].
///
/// A page is the step's number in links, which never changes, so some numbers are passed over.
const STEPS: [(Step, Lesson, usize, Task); 23] = [
    (Step::Jump, Lesson::Rules, 1, Task::Follow { empty: 1, from: 0, to: 1 }),
    (Step::AnyDirection, Lesson::Rules, 2, Task::Follow { empty: 1, from: 1, to: 4 }),
    (Step::LeaveOne, Lesson::Rules, 3, Task::Follow { empty: 1, from: 11, to: 13 }),
    (Step::Bend, Lesson::Win, 1, Task::Follow { empty: 1, from: 0, to: 2 }),
    (Step::Ending, Lesson::Win, 2, Task::Follow { empty: 1, from: 2, to: 13 }),
    (Step::BesideCorner, Lesson::Win, 5, Task::Follow { empty: 2, from: 0, to: 2 }),
    (Step::MiddleOfEdge, Lesson::Win, 6, Task::Follow { empty: 4, from: 0, to: 2 }),
    (Step::InnerHole, Lesson::Win, 7, Task::Follow { empty: 5, from: 0, to: 13 }),
    (Step::YourTurn, Lesson::Win, 9, Task::Win),
    (Step::ThumbFromCorner, Lesson::Thumb, 1, Task::Explore { empty: 1 }),
    (Step::ThumbFromEdge, Lesson::Thumb, 2, Task::Explore { empty: 4 }),
    (Step::Guess, Lesson::Colours, 1, Task::Guess),
    (Step::Colours, Lesson::Colours, 2, Task::Argue),
    (Step::Score, Lesson::Colours, 3, Task::Argue),
    (Step::FewestMoves, Lesson::Records, 1, Task::Watch { empty: 13, line: NINE_MOVES }),
    (Step::MostStranded, Lesson::Records, 2, Task::Watch { empty: 5, line: "12-5 3-8 14-5 8-3" }),
    (Step::EasiestStart, Lesson::Records, 3, Task::Watch { empty: 4, line: FROM_AN_EDGE }),
    (Step::HardestStart, Lesson::Records, 4, Task::Watch { empty: 5, line: INNER_WIN }),
    (Step::SmallSearch, Lesson::Search, 1, Task::Search),
    (Step::WholeSearch, Lesson::Search, 2, Task::Search),
    (Step::Remember, Lesson::Search, 3, Task::Search),
    (Step::Sums, Lesson::Search, 4, Task::Search),
    (Step::OwnSearch, Lesson::Search, 5, Task::Search),
];

impl Step {
    pub fn all() -> impl Iterator<Item = Self> {
        STEPS.iter().map(|&(step, ..)| step)
    }

    pub fn lesson(self) -> Lesson {
        STEPS[self as usize].1
    }

    pub fn page(self) -> usize {
        STEPS[self as usize].2
    }

    pub fn task(self) -> Task {
        STEPS[self as usize].3
    }

    /// The next step, which may be in the next lesson.
    pub fn next(self) -> Option<Self> {
        Self::all().nth(self as usize + 1)
    }

    pub fn previous(self) -> Option<Self> {
        Self::all().nth((self as usize).checked_sub(1)?)
    }

    pub fn ends_lesson(self) -> bool {
        self.next().is_none_or(|next| next.lesson() != self.lesson())
    }
}
