//! The five rules of the record, held against two tabs that do anything at all: with reloads, missed
//! `storage` events, full storage and Restore. `SEEDS` sets how many runs there are.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use peg_triangle::analysis::Job;
use peg_triangle::game::*;

use crate::properties::{LINKS, any_action};
use crate::tab::*;

const USUAL_SEEDS: u64 = 160;
const STEPS: usize = 80;

/// Items by their names, without the prefix.
type Held = BTreeMap<String, String>;
/// The score, the help and the tries.
type Outcome = [Option<u32>; 3];

fn held(browser: &Browser) -> Held {
    let items = browser.items().into_iter();
    items.map(|(key, value)| (key["peg-triangle.2.".len()..].to_owned(), value)).collect()
}

fn only(held: &Held, starts: &[&str]) -> Held {
    let is_wanted = |name: &String| starts.iter().any(|start| name.starts_with(start));
    held.clone().into_iter().filter(|(name, _)| is_wanted(name)).collect()
}

/// The record, which is all but the settings.
fn record(browser: &Browser) -> Held {
    only(&held(browser), &["game.", "score.", "helped.", "tries.", "lesson.", "finished."])
}

fn outcome(held: &Held, subject: &str) -> Outcome {
    ["score", "helped", "tries"].map(|part| held.get(&format!("{part}.{subject}"))?.parse().ok())
}

fn outcomes(held: &Held) -> BTreeMap<String, Outcome> {
    let names = only(held, &["score.", "helped.", "tries."]).into_keys();
    let subjects = names.map(|name| name.split_once('.').unwrap().1.to_owned());
    subjects.map(|subject| (subject.clone(), outcome(held, &subject))).collect()
}

fn restored(files: &[&String]) -> Held {
    let mut tab = open("");
    for file in files {
        tab.act(Action::RestoreProgress(file.as_str().into()));
    }
    record(&tab.browser())
}

/// What a page has done, as the test sees it from outside.
#[derive(Default)]
struct Page {
    /// On the board of Play and that of Puzzles: the game that the page may still rewrite.
    in_hand: [Option<Game>; 2],
    /// Games that have ended or been left, while storage is yet to take them.
    unsaved: Vec<Game>,
}

#[derive(Default)]
struct Model {
    pages: [Page; 2],
    /// Games that storage must hold for good, just as they are.
    kept: Vec<Game>,
    /// Every game as it stood after any jump, and those of the files.
    made: Vec<Game>,
    /// The outcomes in the files that have been restored.
    imported: BTreeSet<(String, Outcome)>,
}

struct World {
    browser: Browser,
    tabs: [Tab; 2],
    model: Model,
    files: Vec<String>,
    rng: Rng,
}

impl World {
    fn new(seed: u64, files: Vec<String>) -> Self {
        let browser = Browser::with_seed(seed);
        let mut tabs = [browser.open(""), browser.open("view=puzzles")];
        tabs.iter_mut().for_each(|tab| tab.worker_is_prompt = false);
        Self { browser, tabs, model: Model::default(), files, rng: Rng::with_seed(seed) }
    }

    fn run(&mut self, steps: usize) -> String {
        for _ in 0..steps {
            let which = usize::from(self.rng.bool());
            self.take_step(which);
        }
        self.browser.set_room(None);
        for which in 0..2 {
            self.act(which, Action::Dismiss);
        }
        let fresh = self.browser.stored_games();
        for tab in &mut self.tabs {
            assert!(tab.sync().record.games().eq(fresh.clone()), "an event only redraws");
        }
        self.save(0)
    }

    fn take_step(&mut self, which: usize) {
        let (tab, rng) = (&self.tabs[which], &mut self.rng);
        match rng.u8(..24) {
            0 => {
                let link = rng.choice(LINKS).unwrap();
                self.observe(which, false, |tab| _ = tab.follow(link));
            }
            1 => {
                let by = rng.choice([3, 1, 1, -1, -2]).unwrap();
                self.observe(which, false, |tab| _ = tab.back(by));
            }
            2 => self.reload(which),
            // Without this, the other tab's events are missed.
            3 => self.observe(which, false, |tab| _ = tab.sync()),
            4 => {
                self.browser.set_room(rng.choice([None, None, Some(0), Some(1), Some(2)]).unwrap())
            }
            5 => {
                let file = self.save(which);
                self.files.push(file);
            }
            6 if !self.files.is_empty() => {
                let file = rng.choice(&self.files).unwrap().clone();
                self.restore(which, &file);
            }
            7 | 8 => {
                let (is_careful, most) = (rng.bool(), rng.usize(3..20));
                self.play_on(which, is_careful, most);
            }
            9 => (0..rng.usize(1..6)).for_each(|_| self.act(which, Action::Undo)),
            10 => {
                let stored = rng.choice(self.browser.stored_games());
                stored.into_iter().for_each(|game| self.act(which, Play::Reopen(game).into()));
            }
            11 => {
                let day = date(2026, 12, rng.u32(25..=26));
                self.act(which, Play::Puzzle(Puzzle::Daily(day)).into());
            }
            _ => {
                let action = any_action(tab, rng);
                self.act(which, action);
            }
        }
    }

    fn play_on(&mut self, which: usize, is_careful: bool, most: usize) {
        for _ in 0..most {
            let tab = &self.tabs[which];
            let best =
                tab.advice().and_then(|advice| advice.best.get(tab.line().cursor()).copied());
            let any = self.rng.choice(tab.line().position().jumps().collect::<Vec<_>>());
            let Some(jump) = best.filter(|_| is_careful).or(any) else { return };
            self.act(which, Touch::Drop { from: jump.from(), to: jump.to() }.into());
        }
    }

    fn save(&mut self, which: usize) -> String {
        self.act(which, Action::SaveProgress);
        self.tabs[which].window.files.pop().unwrap().1
    }

    fn restore(&mut self, which: usize, file: &str) {
        let mut alone = open("");
        let alone = alone.act(Action::RestoreProgress(file.into())).browser();
        self.model.imported.extend(outcomes(&held(&alone)));
        self.model.made.extend(alone.stored_games());
        self.observe(which, true, |tab| {
            tab.act(Action::RestoreProgress(file.into()));
            assert_eq!(tab.warning().contains("isn’t saved"), tab.record.is_behind());
        });
        if !self.tabs[which].record.is_behind() {
            let stored = self.browser.stored_games();
            assert!(alone.stored_games().iter().all(|game| stored.contains(game)));
        }
    }

    fn reload(&mut self, which: usize) {
        let (tab, page) = (&self.tabs[which], std::mem::take(&mut self.model.pages[which]));
        if !tab.record.is_behind() {
            self.model.kept.extend(page.in_hand.into_iter().flatten());
        }
        let game = tab.game().clone();
        self.observe(which, false, |tab| _ = tab.reload());
        assert_eq!(*self.tabs[which].game(), game, "a reload shows the tab's own board");
    }

    fn act(&mut self, which: usize, action: Action) {
        let tab = &self.tabs[which];
        let (before, position, held_before) =
            (tab.game().clone(), tab.line().position(), held(&self.browser));
        let (was_behind, had_draft) = (tab.record.is_behind(), tab.board.draft().is_some());
        let is_played = matches!(tab.board.shown(), Shown::Game | Shown::Watched(..));
        let is_touch = matches!(action, Action::Touch(_)) && is_played;
        let gives_up = action == Action::Restart
            && tab.board.shows_game()
            && before.line.cursor() > 0
            && !before.line.is_over();

        let mut has_jumped = false;
        self.observe_with(which, is_touch, |tab, model| {
            tab.act(action);
            has_jumped = is_touch && tab.line().position() != position;
            if has_jumped {
                model.note_jump(which, &before, tab.game());
            }
        });

        let (tab, held) = (&self.tabs[which], held(&self.browser));
        let game = tab.game();
        if had_draft && tab.board.draft().is_some() {
            assert_eq!(*game, before, "a draft is not a game");
        }
        if let Some(Puzzle::Daily(day)) = before.puzzle
            && !was_behind
            && !tab.record.is_behind()
        {
            let [score, helped, tries] = outcome(&held_before, &day.to_string());
            let [new_score, new_helped, new_tries] = outcome(&held, &day.to_string());
            let (has_ended, is_same_day) =
                (has_jumped && game.line.is_over(), game.puzzle == before.puzzle);
            let is_shown = tab.board.hint().is_some() || tab.board.watched().is_some();
            if score.is_none() {
                assert_eq!(
                    new_tries.unwrap_or(0),
                    tries.unwrap_or(0) + u32::from(has_ended || gives_up)
                );
                assert_eq!(new_score, (has_ended && game.is_won()).then_some(helped.unwrap_or(0)));
                assert!(new_helped.is_some() || !(is_shown && is_same_day), "help is recorded");
            }
        }
    }

    fn observe(&mut self, which: usize, may_store: bool, step: impl FnOnce(&mut Tab)) {
        self.observe_with(which, may_store, |tab, _| step(tab));
    }

    /// Takes a step, and checks what it did to storage.
    fn observe_with(
        &mut self,
        which: usize,
        may_store: bool,
        step: impl FnOnce(&mut Tab, &mut Model),
    ) {
        let (tab, before) = (&mut self.tabs[which], held(&self.browser));
        let was_behind = tab.record.is_behind();
        step(tab, &mut self.model);
        while let Some(job) = tab.window.jobs.iter().position(|job| matches!(job.2, Job::Paste(_)))
        {
            let (ticket, reply) = tab.window.work(job);
            tab.act(Event::Replied(ticket, reply));
        }
        let after = held(&self.browser);

        let (games_before, games_after) = (only(&before, &["game."]), only(&after, &["game."]));
        assert!(may_store || was_behind || games_before == games_after, "looking writes nothing");
        self.model.note_hand(which, tab);
        if games_before != games_after || may_store {
            self.model.check_games(&self.browser.stored_games(), &self.tabs);
        }
        self.model.check_results(&before, &after);
    }
}

impl Model {
    fn note_jump(&mut self, which: usize, before: &Game, game: &Game) {
        // Making a jump that was undone is a Redo.
        if game.is_same_as(before) && game.date == before.date && game.maker == before.maker {
            return;
        }
        let page = &mut self.pages[which];
        let slot = &mut page.in_hand[usize::from(game.puzzle.is_some())];
        if let Some(old) = slot.replace(game.clone()) {
            let replaced = old.line.jumps().len() as isize - (game.line.cursor() as isize - 1);
            let is_taken_over =
                !old.line.jumps().starts_with(&game.line.jumps()[..game.line.cursor() - 1]);
            page.unsaved.extend((replaced >= 3 || is_taken_over).then_some(old));
        }
        page.unsaved.extend(slot.take_if(|game| game.line.is_over()));
        self.made.push(game.clone());
    }

    fn note_hand(&mut self, which: usize, tab: &Tab) {
        let page = &mut self.pages[which];
        let slot = &mut page.in_hand[usize::from(tab.is_puzzle())];
        page.unsaved.extend(slot.take_if(|game| !game.is_same_as(tab.game())));
        if !tab.record.is_behind() {
            self.kept.append(&mut page.unsaved);
        }
    }

    fn check_games(&self, stored: &[Game], tabs: &[Tab; 2]) {
        let saved = self.pages.iter().zip(tabs).filter(|(_, tab)| !tab.record.is_behind());
        let in_hand = saved.flat_map(|(page, _)| page.in_hand.iter().flatten());
        for game in self.kept.iter().chain(in_hand) {
            assert!(stored.contains(game), "the record only grows, but lacks {game:?}");
        }
        for game in stored {
            assert!(self.made.contains(game), "nobody played {game:?}");
        }
    }

    fn check_results(&self, before: &Held, after: &Held) {
        for (subject, old @ [score, helped, tries]) in outcomes(before) {
            let new @ [new_score, new_helped, new_tries] = outcome(after, &subject);
            let is_imported = self.imported.contains(&(subject.clone(), new));
            let rank = |[score, _, tries]: Outcome| (score, tries.unwrap_or(u32::MAX));
            let is_sound = match (score, new_score) {
                _ if new == old => true,
                (Some(_), None) => false,
                (Some(_), Some(_)) => {
                    rank(new) <= rank(old) && (is_imported || subject.contains('='))
                }
                (None, None) => new_helped >= helped && new_tries >= tries,
                (None, Some(_)) => is_imported || (new_score >= helped && new_tries >= tries),
            };
            assert!(is_sound, "{subject} went from {old:?} to {new:?}");
        }
        for (name, page) in only(before, &["lesson.", "finished."]) {
            assert!(
                after[&name].parse::<u32>().unwrap() >= page.parse().unwrap(),
                "{name} went back"
            );
        }
    }
}

#[test]
fn the_record_keeps_its_five_rules() {
    let seeds = std::env::var("SEEDS").map_or(USUAL_SEEDS, |seeds| seeds.parse().unwrap());
    let mut elsewhere = [u64::MAX, u64::MAX - 1].map(|seed| World::new(seed, vec![]).run(STEPS));
    for seed in 0..seeds {
        println!("seed {seed}");
        // Each run restores the files of another, which restored none, so that they stay small.
        let files = if seed % 2 == 0 { Vec::new() } else { elsewhere.to_vec() };
        let here = World::new(seed, files).run(STEPS);

        let [one, two] = &elsewhere;
        let all = restored(&[&here, one, two]);
        assert_eq!(restored(&[one, &here]), restored(&[&here, one]), "commutative");
        assert_eq!(restored(&[two, one, &here, one, &here]), all, "in any order, and idempotent");
        if seed % 2 == 0 {
            elsewhere = [here, one.clone()];
        }
    }
}
