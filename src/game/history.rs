//! The game in hand and those before it. Nothing here forgets a game, but for lack of room.

use std::cmp::Reverse;
use std::mem;

use super::archive::Archive;
use super::own_game::{Game, Help};
use super::record::{GameKey, Record};
use crate::solver::{Jump, Problem};

/// How many games are stored.
pub const CAPACITY: usize = 100;

/// How many jumps into a new game the way back to the old one stays on offer.
const GRACE_JUMPS: usize = 3;

/// Trying another jump after Undo drops this many on purpose. A longer line is kept as a game.
const DISPOSABLE_JUMPS: usize = 2;

#[derive(Clone, Debug)]
struct Entry {
    game: Game,
    /// Where it is stored, if it is.
    key: Option<GameKey>,
    /// The step at which Undo leaves for the game before: the start, or where the goal changed.
    floor: usize,
}

impl Entry {
    fn new(game: Game) -> Self {
        Self { game, key: None, floor: 0 }
    }

    fn stored((key, game): (GameKey, Game)) -> Self {
        Self { game, key: Some(key), floor: 0 }
    }
}

#[derive(Clone, Debug)]
pub struct History {
    /// Where Undo leads, the nearest last.
    behind: Vec<Entry>,
    current: Entry,
    /// Where Redo leads, the nearest last.
    ahead: Vec<Entry>,
    /// The step at which the current game displaced another, if it came from elsewhere.
    arrived_at: Option<usize>,
    /// Counts the changes to the current game.
    revision: u32,
    archive: Archive,
}

/// Whether Undo or Redo stayed in the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Reached {
    SameGame,
    AnotherGame,
}

impl History {
    pub(super) fn new(tab: u32, mut stored: Vec<(GameKey, Game)>, last: Option<Game>) -> Self {
        stored.sort_unstable_by_key(|&(key, _)| key);
        let mut archive = Archive::new(tab);
        stored.iter().for_each(|&(key, _)| archive.note_key(key));
        let mut behind: Vec<Entry> = stored.into_iter().map(Entry::stored).collect();
        let game = last.unwrap_or_else(|| Game::new(Problem::CLASSIC));
        let current = match behind.iter().rposition(|entry| entry.game == game) {
            Some(index) => behind.remove(index),
            None => Entry::new(game),
        };
        Self { behind, current, ahead: Vec::new(), arrived_at: None, revision: 0, archive }
    }

    pub fn game(&self) -> &Game {
        &self.current.game
    }

    pub fn can_undo(&self) -> bool {
        self.game().line.cursor() > 0 || !self.behind.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.game().line.upcoming().is_some() || !self.ahead.is_empty()
    }

    /// Whether a link, a puzzle, Paste or a take-over has just displaced a game.
    pub fn has_set_aside(&self) -> bool {
        self.arrived_at.is_some_and(|step| self.game().line.cursor() <= step + GRACE_JUMPS)
    }

    /// The stored games but the current one, newest first.
    pub fn earlier(&self) -> Vec<(GameKey, &Game)> {
        let stored = self.others().filter_map(|entry| Some((entry.key?, &entry.game)));
        let mut games: Vec<_> = stored.collect();
        games.sort_unstable_by_key(|&(key, _)| Reverse(key));
        games
    }

    pub(super) fn games(&self) -> impl Iterator<Item = &Game> {
        self.others().chain([&self.current]).map(|entry| &entry.game)
    }

    pub(super) fn revision(&self) -> u32 {
        self.revision
    }

    pub(super) fn take_unsaved(&mut self) -> Vec<Record> {
        self.archive.take_unsaved()
    }

    /// Plays `jump` if it is legal.
    pub(super) fn play(&mut self, jump: Jump) {
        let before = self.game().clone();
        if !self.current.game.line.play(jump) {
            return;
        }
        let undone = before.line.jumps().len() - before.line.cursor();
        let branched = before.line.upcoming().is_some_and(|upcoming| upcoming != jump);
        let abandoned = Game { line: before.line.at_end(), ..before };
        if branched && (undone > DISPOSABLE_JUMPS || abandoned.line.is_over()) {
            // A game that was set aside stays nearest, for My game.
            let set_aside = self.arrived_at.and_then(|_| self.behind.pop());
            self.shelve(Entry::new(abandoned));
            self.behind.extend(set_aside);
        }
        self.shelve_ahead();
        self.save_as_new();
    }

    pub(super) fn seek(&mut self, step: usize) {
        self.current.game.line.seek(step);
        if step < self.current.floor {
            self.current.floor = 0;
        }
        self.save();
    }

    pub(super) fn undo(&mut self) -> Reached {
        let step = self.game().line.cursor();
        if step == self.current.floor && self.go_back() {
            return Reached::AnotherGame;
        }
        if step > 0 {
            self.seek(step - 1);
        }
        Reached::SameGame
    }

    pub(super) fn redo(&mut self) -> Reached {
        if self.game().line.upcoming().is_some() {
            self.seek(self.game().line.cursor() + 1);
        } else if let Some(next) = self.ahead.pop() {
            let left = self.switch_to(next);
            self.behind.push(left);
            self.save();
            return Reached::AnotherGame;
        }
        Reached::SameGame
    }

    /// Returns to the game before this one, if there is one.
    pub(super) fn go_back(&mut self) -> bool {
        let Some(previous) = self.behind.pop() else {
            return false;
        };
        let left = self.switch_to(previous);
        self.ahead.push(left);
        self.save();
        true
    }

    /// Starts a game that the player asked for. The old one stays behind it.
    pub(super) fn begin(&mut self, game: Game) {
        if game != *self.game() {
            let floor = game.line.cursor();
            self.push(Entry { floor, ..Entry::new(game) });
            self.save();
        }
    }

    /// Like [`begin`](Self::begin), for one more edit of a game that was only a draft.
    pub(super) fn redraft(&mut self, game: Game) {
        self.begin(game);
        self.archive.remove(self.behind.last_mut().and_then(|draft| draft.key.take()));
    }

    /// Starts a game from elsewhere, and offers a way back to the old one.
    pub(super) fn interrupt(&mut self, game: Game) {
        if game != *self.game() {
            self.interrupt_with(Entry::new(game));
            self.save();
        }
    }

    /// Brings up a link's game, as the history knows it if it does. That is not yet a change.
    pub(super) fn open(&mut self, linked: Game) {
        if !describes(&linked, self.game()) {
            let known = self.take(|entry| describes(&linked, &entry.game));
            self.interrupt_with(known.unwrap_or_else(|| Entry::new(linked.clone())));
        }
        self.current.game.line.seek(linked.line.cursor());
        self.current.floor = 0;
    }

    /// Takes over a game that an older release stored. Undo goes through all its jumps.
    pub(super) fn adopt(&mut self, game: Game) {
        if self.game().is_worth_keeping() {
            self.push(Entry::new(game));
        } else {
            self.current = Entry::new(game);
        }
        self.save();
    }

    pub(super) fn reopen(&mut self, key: GameKey) {
        if let Some(mut entry) = self.take(|entry| entry.key == Some(key)) {
            entry.game.line.seek(usize::MAX);
            self.interrupt_with(Entry { floor: 0, ..entry });
            self.save_as_new();
        }
    }

    pub(super) fn note_help(&mut self, help: Help) {
        if help > self.game().help && !self.game().is_won() {
            self.current.game.help = help;
            if self.current.key.is_some() || self.game().puzzle.is_some() {
                self.save();
            }
        }
    }

    /// Takes in what another tab has stored under `key`, or removed. The game in hand stays.
    pub(super) fn merge(&mut self, key: GameKey, game: Option<Game>) {
        self.archive.note_key(key);
        if self.current.key == Some(key) {
            self.current.key = game.and(Some(key));
            return;
        }
        let known = self.behind.iter_mut().chain(&mut self.ahead).find(|e| e.key == Some(key));
        match (known, game) {
            (Some(entry), Some(game)) => *entry = Entry::stored((key, game)),
            (None, Some(game)) => self.behind.insert(0, Entry::stored((key, game))),
            (_, None) => drop(self.take(|entry| entry.key == Some(key))),
        }
    }

    fn others(&self) -> impl Iterator<Item = &Entry> {
        self.behind.iter().chain(&self.ahead)
    }

    /// Removes the nearest entry that is `wanted`.
    fn take(&mut self, wanted: impl Fn(&Entry) -> bool) -> Option<Entry> {
        [&mut self.behind, &mut self.ahead].into_iter().find_map(|entries| {
            entries.iter().rposition(&wanted).map(|index| entries.remove(index))
        })
    }

    fn switch_to(&mut self, entry: Entry) -> Entry {
        self.arrived_at = None;
        self.revision += 1;
        mem::replace(&mut self.current, entry)
    }

    fn interrupt_with(&mut self, entry: Entry) {
        let displaces = self.game().is_worth_keeping();
        self.push(entry);
        self.arrived_at = displaces.then_some(self.game().line.cursor());
    }

    fn push(&mut self, entry: Entry) {
        self.shelve_ahead();
        let left = self.switch_to(entry);
        self.shelve(left);
    }

    /// A new change ends Redo, but the games that it led to remain.
    fn shelve_ahead(&mut self) {
        self.behind.append(&mut self.ahead);
    }

    fn shelve(&mut self, mut entry: Entry) {
        if entry.key.is_none() && entry.game.is_worth_keeping() {
            entry.key = Some(self.archive.put(None, &entry.game));
        }
        self.behind.push(entry);
        self.trim();
    }

    /// Stores the current game under a key of its own, since another tab may share the old one.
    fn save_as_new(&mut self) {
        let old = self.current.key.take();
        self.save();
        self.archive.remove(old);
    }

    fn save(&mut self) {
        self.revision += 1;
        let Entry { game, key, .. } = &mut self.current;
        if game.is_worth_keeping() {
            *key = Some(self.archive.put(*key, game));
        }
        self.archive.set_last_game(game);
    }

    fn trim(&mut self) {
        let surplus: Vec<GameKey> = self.earlier().iter().skip(CAPACITY).map(|e| e.0).collect();
        for key in surplus {
            self.take(|entry| entry.key == Some(key));
            self.archive.remove(Some(key));
        }
        if self.behind.len() > 2 * CAPACITY
            && let Some(oldest) = self.behind.iter().position(|entry| entry.key.is_none())
        {
            self.behind.remove(oldest);
        }
    }
}

/// Whether a link's game stands for `known`. A link to a solution leaves out undone jumps.
fn describes(linked: &Game, known: &Game) -> bool {
    (linked.problem(), linked.puzzle) == (known.problem(), known.puzzle)
        && [known.line.jumps(), known.line.played()].contains(&linked.line.jumps())
}
