//! Parts a file's jumps into games, and gives each the start that it is played from.

use std::cmp::Reverse;
use std::iter::Peekable;

use crate::import::game::{implied_starts, jump_count, legal_run};
use crate::import::{PlayedOut, Written};
use crate::solver::Position;

/// Room for two games on the largest board, and a few asides.
const LOOKAHEAD: usize = 60;

#[derive(Clone)]
pub struct GameBoundaries {
    /// The starts to try before those that a first jump implies. The latest to fit comes first.
    pub starts: Vec<Position>,
    /// The most line ends between two jumps of a game, if games are set further apart than that.
    pub spacing: Option<usize>,
}

pub struct Games<I: Iterator> {
    source: Peekable<I>,
    pending: Vec<Written>,
    boundaries: GameBoundaries,
}

impl<I: Iterator<Item = Written>> Games<I> {
    pub fn new(source: I, boundaries: GameBoundaries) -> Self {
        Self { source: source.peekable(), pending: Vec::new(), boundaries }
    }

    fn starts(&self, first: &Written) -> impl Iterator<Item = Position> {
        let listed = self.boundaries.starts.iter().copied().chain(implied_starts(first));
        first.opens.into_iter().chain(listed.filter(|_| first.opens.is_none()))
    }

    /// The lengths of the legal games that begin at `at` and go on until no jump is left.
    fn games_at(&self, at: usize) -> impl Iterator<Item = usize> {
        let starts = self.pending.get(at).into_iter().flat_map(|first| self.starts(first));
        let runs = starts.map(move |start| legal_run(start, &self.pending[at..]));
        runs.filter(|&(length, end)| length > 0 && end.is_stuck()).map(|(length, _)| length)
    }

    /// How many pending jumps the next game has. `None` if it runs on beyond them all.
    fn length(&self) -> Option<usize> {
        let (spacing, is_last) = (self.boundaries.spacing, self.pending.len() < LOOKAHEAD);
        let is_gap =
            |&at: &usize| self.pending.get(at).map_or(is_last, |it| follows_gap(it, spacing));
        let begins_game = |&at: &usize| self.games_at(at).next().is_some();
        let whole = jump_count(self.boundaries.starts[0]).max(1);
        let is_no_jump = |&at: &usize| at == whole && self.pending[at].jump.is_err();
        let by_rules = self.games_at(0).find(|at| is_gap(at) || begins_game(at) || is_no_jump(at));
        by_rules.or_else(|| match spacing {
            Some(most) => (1..=self.pending.len()).filter(is_gap).find(|at| {
                // A line that can't be read widens the gap, and leaves the game unfinished.
                let follows_unreadable_line =
                    |next: &Written| next.odd_passages[0].is_some() && next.gap <= 2 * most;
                at + 1 >= whole
                    || begins_game(at)
                    || !self.pending.get(*at).is_some_and(follows_unreadable_line)
            }),
            None => (self.games_at(0).max())
                .or_else(|| (1..=whole + whole / 2).find(begins_game))
                .or(Some(whole.min(self.pending.len()))),
        })
    }

    /// Plays from the start that fits best. A game that soon fails starts as the last one did.
    fn play(&self, written: &[Written]) -> Option<PlayedOut> {
        let mut games = self.starts(written.first()?).map(|start| PlayedOut::play(start, written));
        let usual = games.next()?;
        if usual.is_over() {
            return Some(usual);
        }
        [usual].into_iter().chain(games).min_by_key(|game| {
            let whole = jump_count(game.start).max(written.len());
            let telling = Some(game.legal).filter(|legal| 2 * legal > whole);
            Reverse((game.is_over(), telling, game.has_one_slip_at_most()))
        })
    }
}

impl<I: Iterator<Item = Written>> Iterator for Games<I> {
    type Item = PlayedOut;

    fn next(&mut self) -> Option<PlayedOut> {
        self.pending.extend(self.source.by_ref().take(LOOKAHEAD - self.pending.len()));
        let length = self.length().unwrap_or_else(|| {
            let spacing = self.boundaries.spacing;
            while self.source.next_if(|next| !follows_gap(next, spacing)).is_some() {}
            self.pending.len()
        });
        let written: Vec<_> = self.pending.drain(..length).collect();
        let game = self.play(&written)?;
        if game.is_over() && game.start != self.boundaries.starts[0] {
            self.boundaries.starts.retain(|&start| start != game.start);
            self.boundaries.starts.insert(0, game.start);
        }
        Some(game)
    }
}

/// In a heading or a table of jumps, most jumps couldn't follow the one before in any position.
/// A lone legal jump is play only `among_games`, as a table may have one on each line.
pub fn is_play(game: &PlayedOut, among_games: bool) -> bool {
    let can_follow = |pair: &&[Written]| {
        let (Ok(first), Ok(next)) = (pair[0].jump, pair[1].jump) else { return false };
        let is_emptied = |hole| hole == first.from() || hole == first.over();
        !is_emptied(next.from()) && !is_emptied(next.over()) && next.to() != first.to()
    };
    let PlayedOut { start, written, legal, .. } = game;
    let is_sequence = 2 * written.windows(2).filter(can_follow).count() >= written.len()
        || 2 * legal >= written.len() && (*legal > 1 || among_games);
    let is_told = is_sequence && written.iter().any(|jump| !jump.is_aside);
    game.is_over() || 2 * legal > jump_count(*start) || written[0].opens.is_some() || is_told
}

fn follows_gap(written: &Written, spacing: Option<usize>) -> bool {
    written.opens.is_some() || spacing.is_some_and(|most| written.gap > most)
}
