//! The lessons in Learn, all on the classic board. `tests/app/lessons.rs` checks every line and figure.

use crate::solver::{Hole, Position};

#[derive(Debug, PartialEq)]
pub struct Lesson {
    /// Its name in links.
    pub id: &'static str,
    pub title: &'static str,
    pub pages: &'static [Page],
}

#[derive(Debug, PartialEq)]
pub struct Page {
    pub heading: &'static str,
    pub text: &'static str,
    /// What is said in its place once the task is done.
    pub outcome: &'static str,
    pub task: Task,
    pub overlay: Overlay,
}

/// What the reader does. `empty` is the hole that starts empty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    /// Make the jumps of `line` from step `from` to step `to`, following the arrows.
    Follow {
        empty: u8,
        line: &'static str,
        from: usize,
        to: usize,
    },
    Watch {
        empty: u8,
        line: &'static str,
    },
    /// Make any jumps.
    Explore {
        empty: u8,
    },
    /// Win from a random hole. Only a jump that loses is refused.
    Win,
}

/// What is drawn on the board besides the pegs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Overlay {
    #[default]
    None,
    /// The corners and the inner holes.
    Zones,
    /// The three colours of the colour rule.
    Thirds,
}

pub fn is_corner(hole: Hole) -> bool {
    matches!(hole.number(), 1 | 11 | 15)
}

pub fn is_inner(hole: Hole) -> bool {
    matches!(hole.number(), 5 | 8 | 9)
}

/// The chunks of the taught win from `start`.
pub fn reminder(start: Position) -> &'static str {
    if start.sole_vacancy().is_some_and(is_inner) {
        "three in, one along, pinch, pinch, drop, shuttle"
    } else {
        "bend, pinch, pinch, lap, shuttle"
    }
}

pub static ALL: [&Lesson; 5] = [&RULES, &WIN, &THUMB, &COLOURS, &RECORDS];

/// The opening from a corner, and the ending that every edge and corner start shares.
const CORNER_WIN: &str = "4-1 6-4 7-2 1-4 15-6 3-10 13-6 6-15 15-13 12-14 4-13 14-12 11-13";
const INNER_WIN: &str = "12-5 10-8 2-9 14-12 3-10 15-6 7-2 1-4 6-13 12-14 4-13 14-12 11-13";

const fn page(
    heading: &'static str,
    text: &'static str,
    outcome: &'static str,
    task: Task,
) -> Page {
    Page { heading, text, outcome, task, overlay: Overlay::None }
}

const fn follow(empty: u8, line: &'static str, from: usize, to: usize) -> Task {
    Task::Follow { empty, line, from, to }
}

pub static RULES: Lesson = Lesson {
    id: "rules",
    title: "The rules",
    pages: &[
        page(
            "Jump",
            "A peg jumps over its neighbour into an empty hole. Tap the peg, then the hole, or drag it there.",
            "The peg that you jumped over leaves the board.",
            follow(1, "4-1", 0, 1),
        ),
        page(
            "Any direction",
            "Jumps go in a straight line: across, up or down. Follow the arrows.",
            "Every jump takes exactly one peg.",
            follow(1, "4-1 6-4 1-6", 1, 3),
        ),
        page(
            "Leave one",
            "The game ends when no peg can jump. Finish this one.",
            "One peg left wins. Ending in the hole with the flag, if there is one, is the higher honour.",
            follow(1, CORNER_WIN, 11, 13),
        ),
    ],
};

pub static WIN: Lesson = Lesson {
    id: "win",
    title: "Win from any hole",
    pages: &[
        page(
            "The bend",
            "Fill the empty corner, then jump across into the hole that you left.",
            "Three gaps now bend round the top corner. Remember this shape: one ending wins from it.",
            follow(1, CORNER_WIN, 0, 2),
        ),
        page(
            "Two pinches",
            "On one side, jump up into the gap. Then jump down, over the peg that just landed. Do the same on the other side.",
            "Up, down; up, down. The top is clear.",
            follow(1, CORNER_WIN, 2, 6),
        ),
        page(
            "The lap",
            "The middle peg of the bottom row runs a lap: up to the side, down into the empty corner, and home.",
            "Three jumps with one peg. Five pegs are left.",
            follow(1, CORNER_WIN, 6, 9),
        ),
        page(
            "The shuttle",
            "Along the bottom, jump towards the empty corner. Drop the top peg in behind, jump back, and finish from the other corner.",
            "Bend, pinch, pinch, lap, shuttle. That is the whole win.",
            follow(1, CORNER_WIN, 9, 13),
        ),
        page(
            "Beside a corner",
            "Fill the gap along its edge, then jump into the middle of that edge. That is the bend, turned and mirrored. Play the ending from it.",
            "The bend can point to any corner, and face left or right. The ending is the same shapes.",
            follow(2, "7-2 13-4 2-7 11-4 15-13 12-14 6-13 13-15 15-6 3-10 4-6 10-3 1-6", 0, 13),
        ),
        page(
            "The middle of an edge",
            "Fill the gap from across the board, then fill the inner hole that this emptied.",
            "The bend again, round the bottom right corner. So 12 of the 15 starts share one ending.",
            follow(4, "6-4 14-5", 0, 2),
        ),
        page(
            "An inner hole",
            "These three starts have their own opening. Fill the gap from below, then the inner holes that empty, one after another. Then jump once along the bottom.",
            "Three in, one along. For the other two inner holes, turn the board.",
            follow(5, INNER_WIN, 0, 4),
        ),
        page(
            "The inner ending",
            "Pinch the right side, down first, and then the left. There is no lap: drop one peg to the bottom row, and shuttle.",
            "Three in, one along, pinch, pinch, drop, shuttle.",
            follow(5, INNER_WIN, 4, 13),
        ),
        page(
            "Your turn",
            "A hole at random, and no arrows. Any jump that can still win is fine.",
            "You did it! Try a few more, and you won’t need the phone.",
            Task::Win,
        ),
    ],
};

pub static THUMB: Lesson = Lesson {
    id: "thumb",
    title: "A rule of thumb",
    pages: &[
        Page {
            overlay: Overlay::Zones,
            ..page(
                "Corners and middle",
                "George Bell’s advice: don’t jump into a corner, or out of the three inner holes, unless you must. Try it.",
                "From this start, random jumps win 1 game in 146. Random jumps that keep the rule win 1 in 24.",
                Task::Explore { empty: 1 },
            )
        },
        Page {
            overlay: Overlay::Zones,
            ..page(
                "Better odds",
                "From this start, random jumps win 1 game in 141. With the rule they win 1 in 12, and you can do better by looking ahead.",
                "The rule is no promise. It keeps pegs out of the corners, where nothing can jump over them.",
                Task::Explore { empty: 4 },
            )
        },
    ],
};

pub static COLOURS: Lesson = Lesson {
    id: "colours",
    title: "Why only some holes",
    pages: &[
        Page {
            overlay: Overlay::Thirds,
            ..page(
                "Three colours",
                "Any three holes in a line are an A, a B and a C. So a jump changes all three counts by one. Watch them as you jump.",
                "The three counts switch between odd and even together, every time.",
                follow(1, CORNER_WIN, 0, 4),
            )
        },
        Page {
            overlay: Overlay::Thirds,
            ..page(
                "The last peg",
                "B and C start alike and switch together, so they are both odd or both even. One last peg on a B or a C would break that. Finish the game.",
                "From this start the last peg can only stand on an A. The board’s shape forbids the other ten holes.",
                follow(1, CORNER_WIN, 9, 13),
            )
        },
        page(
            "The pegs’ own colours",
            "A jump goes two holes, so each peg keeps to its own few. The usual colours show which: follow the red peg.",
            "A red peg only ever visits six holes: the corners, and the middle of each edge. Each other colour has three.",
            follow(1, CORNER_WIN, 6, 9),
        ),
    ],
};

pub static RECORDS: Lesson = Lesson {
    id: "records",
    title: "Records",
    pages: &[
        page(
            "Fewest moves",
            "A move is a run of jumps by one peg. No win on this board takes fewer than these 9.",
            "On sides 4 to 10, the records are 5, 9, 9, 12, 13, 16 and 18 moves (OEIS A127500).",
            Task::Watch {
                empty: 13,
                line: "11-13 14-12 4-11 11-13 13-4 10-8 2-7 3-10 15-6 6-4 7-2 1-4 4-13",
            },
        ),
        page(
            "Most pegs stranded",
            "Losing well is hard too. From an inner hole, four jumps can leave 10 pegs stuck.",
            "Only 2 of this start’s 137,846 games leave 10 pegs. From a corner the most is 8.",
            Task::Watch { empty: 5, line: "12-5 3-8 14-5 8-3" },
        ),
        page(
            "The easiest start",
            "Leave the middle of an edge empty, and 85,258 games end with one peg.",
            "85,258 ways to win: nearly three times as many as from a corner.",
            Task::Watch {
                empty: 4,
                line: "1-4 6-1 4-6 10-3 1-6 13-4 7-2 15-13 12-14 14-5 6-4 2-7 11-4",
            },
        ),
        page(
            "The hardest start",
            "Leave an inner hole empty, and only 1,550 games end with one peg.",
            "All 1,550 end in the same hole: the middle of the far edge.",
            Task::Watch { empty: 5, line: INNER_WIN },
        ),
    ],
};
