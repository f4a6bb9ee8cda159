//! The results that a player's presses should lead to, worked out apart from the app.

use std::collections::BTreeMap;

use peg_triangle::game::*;
use peg_triangle::solver::study::Symmetry;
use peg_triangle::solver::{Goal, Hole, Jump, Position, moves_in};

/// The score, the help and the tries.
pub type Outcome = [Option<u32>; 3];
/// By the name that follows `score.`, `helped.` and `tries.`.
pub type Outcomes = BTreeMap<String, Outcome>;

/// What the presses so far say of a game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Facts {
    /// For each jump, whether it came from elsewhere.
    pub given: Vec<bool>,
    pub is_advised: bool,
    pub is_try: bool,
}

impl Facts {
    pub fn is_helped(&self) -> bool {
        self.is_advised || self.given.contains(&true)
    }

    /// Those of a new game with `length` jumps, of which the first `kept` are this game's.
    pub fn branch(&self, kept: usize, length: usize) -> Self {
        let given = (0..length).map(|step| step >= kept || self.given[step]).collect();
        Self { given, is_advised: self.is_advised && kept > 0, is_try: false }
    }
}

#[derive(Clone, Copy, Debug)]
enum Deed {
    Help,
    Try,
    Solve,
    Merge(Outcome),
}

impl Deed {
    fn done_to(self, held @ [score, helped, tries]: Outcome) -> Outcome {
        let rank = |[score, helped, tries]: Outcome| {
            (score.unwrap_or(u32::MAX), tries.unwrap_or(u32::MAX), helped)
        };
        match self {
            Self::Merge([None, other_help, other_tries]) if score.is_none() => {
                [None, helped.max(other_help), tries.max(other_tries)]
            }
            Self::Merge(other) if rank(other) < rank(held) => other,
            Self::Help if score.is_none() => [None, Some(1), tries],
            Self::Try if score.is_none() => [None, helped, Some(tries.unwrap_or(0) + 1)],
            Self::Solve if score.is_none() => [Some(helped.unwrap_or(0)), helped, tries],
            _ => held,
        }
    }
}

#[derive(Default)]
pub struct Ledger {
    outcomes: Outcomes,
    /// For each tab: its deeds that full storage may not have taken yet, by subject.
    waiting: [BTreeMap<String, Vec<Deed>>; 2],
}

impl Ledger {
    pub fn help(&mut self, tab: usize, puzzle: Puzzle) {
        self.note(tab, subject(puzzle), Deed::Help);
    }

    pub fn first_jump(&mut self, tab: usize, game: &Game) {
        if let Some(puzzle @ Puzzle::Daily(_)) = game.puzzle {
            self.note(tab, subject(puzzle), Deed::Try);
        }
    }

    pub fn finish(&mut self, tab: usize, game: &Game, facts: &Facts) {
        let (start, jumps) = (game.line.start(), game.line.jumps());
        let end = start.replay(jumps).unwrap();
        let is_won = match game.puzzle {
            Some(Puzzle::Challenge(challenge)) => {
                meets(challenge, start, jumps) && is_won(game, challenge)
            }
            _ => end.peg_count() == 1,
        };
        if let Some(puzzle) = game.puzzle.filter(|_| is_won) {
            self.note(tab, subject(puzzle), Deed::Solve);
        }
        if facts.is_helped() {
            return;
        }
        let score = if game.goal.is_met(end) { 0 } else { end.peg_count() as u32 };
        self.note(tab, problem_name(game), Deed::Merge([Some(score), None, None]));
        for challenge in Challenge::all().filter(|&challenge| meets(challenge, start, jumps)) {
            self.note(tab, subject(Puzzle::Challenge(challenge)), Deed::Solve);
        }
    }

    pub fn restore(&mut self, tab: usize, outcomes: Outcomes) {
        for (subject, outcome) in outcomes {
            self.note(tab, subject, Deed::Merge(outcome));
        }
    }

    /// A page that closes takes with it what storage had refused.
    pub fn close(&mut self, tab: usize) {
        self.waiting[tab].clear();
    }

    /// Requires `stored` to follow from the tab's deeds: from all of them, unless it `is_behind`.
    pub fn check(&mut self, tab: usize, stored: &Outcomes, is_behind: bool) {
        for (subject, deeds) in &mut self.waiting[tab] {
            let held = self.outcomes.get(subject).copied().unwrap_or_default();
            let after = |count| deeds[..count].iter().fold(held, |held, deed| deed.done_to(held));
            let found = stored.get(subject).copied().unwrap_or_default();
            let done = (0..=deeds.len()).rfind(|&count| !is_behind || after(count) == found);
            let done = done.unwrap_or(0);
            self.outcomes.insert(subject.clone(), after(done));
            deeds.drain(..done);
        }
        self.outcomes.retain(|_, outcome| *outcome != Outcome::default());
        assert_eq!(*stored, self.outcomes);
    }

    fn note(&mut self, tab: usize, subject: String, deed: Deed) {
        self.waiting[tab].entry(subject).or_default().push(deed);
    }
}

fn subject(puzzle: Puzzle) -> String {
    match puzzle {
        Puzzle::Graded(_, start) => format!("{}.{start}", puzzle.name()),
        _ => puzzle.name(),
    }
}

fn problem_name(game: &Game) -> String {
    let start = game.line.start();
    let side = Some(start.triangle().side()).filter(|&side| side != 5);
    format!(
        "{}{}&goal={}",
        side.map(|side| format!("side={side}&")).unwrap_or_default(),
        sole_vacancy(start).map_or(format!("pegs={start}"), |hole| format!("start={hole}")),
        if let Goal::Hole(hole) = game.goal { hole.to_string() } else { "any".to_owned() },
    )
}

/// A challenge's own game must end at its flag, though a mirror image meets it as well.
fn is_won(game: &Game, challenge: Challenge) -> bool {
    !matches!(challenge, Challenge::Finish { .. }) || game.goal.is_met(game.line.end())
}

fn meets(challenge: Challenge, start: Position, jumps: &[Jump]) -> bool {
    let (triangle, end) = (start.triangle(), start.replay(jumps).unwrap());
    let Some(vacancy) = sole_vacancy(start) else { return false };
    match challenge {
        Challenge::Side(side) => triangle == side && end.peg_count() == 1,
        _ if triangle.side() != 5 => false,
        Challenge::Strand { pegs, .. } => end.peg_count() == pegs,
        Challenge::Moves { moves, .. } => end.peg_count() == 1 && moves_in(jumps) <= moves,
        Challenge::Finish { empty, last } => Symmetry::all().any(|by| {
            by.hole(triangle, empty) == vacancy && end.pegs().eq([by.hole(triangle, last)])
        }),
    }
}

fn sole_vacancy(start: Position) -> Option<Hole> {
    let mut gaps = start.triangle().holes().filter(|&hole| !start.has_peg(hole));
    gaps.next().filter(|_| gaps.next().is_none())
}
