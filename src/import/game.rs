//! Plays written jumps, and works out which one is to blame if they fail.

use super::tokens::{quote, tokens};
use super::{BadJump, Fault, Written, replay::replay};
use crate::solver::{Jump, Position, Triangle};

/// The more may be passed over, the likelier a whole game is to turn up by chance.
pub const MOST_ASIDES: usize = 5;

/// A written game, played as far as it is legal.
pub struct PlayedOut {
    pub start: Position,
    /// What was written, without the asides that were passed over.
    pub written: Vec<Written>,
    /// Those before the first that can't be played.
    pub jumps: Vec<Jump>,
    pub fault: Option<Fault>,
    /// How many of the written jumps are legal, if one that can't be read is forgiven.
    pub legal: usize,
    /// How many jumps were written, with the asides and however far beyond its end.
    pub length: usize,
}

impl PlayedOut {
    /// Plays `written`, passing over asides only as far as it holds more than a whole game.
    pub fn play(start: Position, written: &[Written]) -> Self {
        let whole = jump_count(start);
        let spare = written.len().saturating_sub(whole).min(whole / 2).min(MOST_ASIDES);
        let game =
            Self::best(start, written[..written.len().min(whole + spare + 1)].into(), 0, spare);
        let lacks_jump = written.len() < whole && !game.is_over();
        let game = lacks_jump.then(|| game.with_unreadable_jump()).flatten().unwrap_or(game);
        Self { length: written.len(), ..game }
    }

    fn new(start: Position, written: Vec<Written>) -> Self {
        let (jumps, fault) = replay(start, written.iter().map(|written| written.jump));
        Self { start, length: written.len(), written, legal: jumps.len(), jumps, fault }
    }

    /// The best game that leaves out up to `spare` asides, none before `first`.
    fn best(start: Position, written: Vec<Written>, first: usize, spare: usize) -> Self {
        let game = Self::new(start, written);
        let asides = (first..=game.legal).filter(|&at| spare > 0 && game.written[at].is_aside);
        let without = |at| [&game.written[..at], &game.written[at + 1..]].concat();
        let others = asides.map(|at| Self::best(start, without(at), at, spare - 1));
        others.max_by_key(Self::rank).filter(|other| other.rank() >= game.rank()).unwrap_or(game)
    }

    /// The game with an odd passage as a jump that can't be read: the first that looks like one,
    /// or in whose place some jump would let play go further.
    fn with_unreadable_jump(&self) -> Option<Self> {
        let Self { start, written, jumps, .. } = self;
        let is_short = self.fault.is_none() && written.len() + 1 < jump_count(*start);
        (0..=jumps.len()).find_map(|at| {
            let trailing = &written.last()?.odd_passages[1];
            let odd = written.get(at).map_or(trailing, |it| &it.odd_passages[0]).as_ref()?;
            let (position, (before, after)) = (start.after(&jumps[..at]), written.split_at(at));
            let onward = position.jumps().map(|jump| legal_run(position.after(&[jump]), after).0);
            let legal = (at + onward.max()?).max(self.legal);
            (legal > self.legal || odd.is_bare && (at > 0 || is_short)).then(|| {
                let unreadable = [Written::new(Err(Fault::Unreadable), odd.span.clone())];
                Self { legal, ..Self::new(*start, [before, &unreadable, after].concat()) }
            })
        })
    }

    pub fn end(&self) -> Position {
        self.start.after(&self.jumps)
    }

    /// Whether it is legal, and goes on until no jump is left.
    pub fn is_over(&self) -> bool {
        self.fault.is_none() && !self.jumps.is_empty() && self.end().is_stuck()
    }

    /// Whether it comes down to one peg, whatever follows.
    pub fn is_won(&self) -> bool {
        !self.jumps.is_empty() && self.jumps.len() == jump_count(self.start)
    }

    /// Whether it is legal, or would be with its bad jump dropped or changed, or one put before it.
    pub fn has_one_slip_at_most(&self) -> bool {
        let rest = &self.written[self.jumps.len()..];
        self.fault.is_none() || [&rest[1..], rest].iter().any(|rest| can_lead_to(self.end(), rest))
    }

    /// Greater for the game that is likelier to be the one meant.
    pub fn rank(&self) -> (bool, usize, bool) {
        (self.fault.is_none(), self.legal, self.is_won())
    }

    pub fn bad_jump(&self, text: &str) -> Option<BadJump> {
        self.blame(self.jumps.len(), self.fault?, text)
    }

    /// The bad jump, if the rest of the game vouches for it. That may be a first that is legal.
    pub fn culprit(&self, text: &str) -> Option<BadJump> {
        let full = Position::full(self.start.triangle());
        let leads_on = |hole| can_lead_to(full.without(hole), &self.written[1..]);
        match self.fault? {
            Fault::NotNext | Fault::AfterWin => self.bad_jump(text),
            _ if self.has_one_slip_at_most() => self.bad_jump(text),
            _ if !full.pegs().any(leads_on) => None,
            _ if self.jumps.is_empty() => self.bad_jump(text),
            _ => self.blame(0, Fault::OtherGame, text),
        }
    }

    fn blame(&self, at: usize, fault: Fault, text: &str) -> Option<BadJump> {
        let bad = self.written.get(at)?;
        let text = &text[bad.span.clone()];
        let holes = Vec::from_iter(tokens(text).into_iter().map(|hole| &text[hole.span]));
        let written = match quote(text) {
            _ if self.written[0].opens.is_some() => String::new(),
            cut if cut.ends_with('…') && fault != Fault::Unreadable => quote(&holes.join("-")),
            whole => whole,
        };
        let ends = bad.jump.map_or(bad.ends, |jump| Some((jump.from(), jump.to())));
        let ends = ends.filter(|&(from, to)| from.max(to).row() < self.start.triangle().side());
        Some(BadJump { number: at + 1, written, fault, ends })
    }
}

/// Whether `rest` is legal play from `position`, or from one jump further on.
fn can_lead_to(position: Position, rest: &[Written]) -> bool {
    let onward = position.jumps().map(|jump| position.after(&[jump]));
    onward.chain([position]).any(|start| {
        let spare = rest.len().saturating_sub(jump_count(start));
        let game = PlayedOut::best(start, rest.to_vec(), 0, spare);
        game.fault.is_none() || game.is_won()
    })
}

/// The jumps in a whole game.
pub fn jump_count(start: Position) -> usize {
    start.peg_count().saturating_sub(1)
}

/// How many of the first jumps are legal, and where they lead.
pub fn legal_run(start: Position, written: &[Written]) -> (usize, Position) {
    let positions = written.iter().scan(start, |position, written| {
        *position = position.play(written.jump.ok()?).ok()?;
        Some(*position)
    });
    (1..).zip(positions).last().unwrap_or((0, start))
}

/// On each board, the start with one empty hole from which `first` can be played.
pub fn implied_starts(first: &Written) -> impl Iterator<Item = Position> {
    Triangle::all().filter_map(|board| Some(Position::full(board).without(first.jump.ok()?.to())))
}
